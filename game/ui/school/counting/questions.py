"""The screen that asks the questions of the first seven rungs."""

from collections.abc import Callable
from itertools import accumulate

from pygame import Rect, Surface

from game.coach.count import count_text
from game.core import DECK, Card, View, dollars
from game.counting.estimates import decks_judged
from game.counting.ramp import USUAL_SPREAD
from game.engine import Input, between, ease_out
from game.school.counting.questions import Answer, RungAttempt
from game.school.counting.rungs import DECK_SECONDS, Rung
from game.ui import art, cards, paint
from game.ui.button import Button
from game.ui.cards import CardArt, PlacedCard
from game.ui.labels import total_text
from game.ui.page import main_button
from game.ui.school import widgets
from game.ui.school.blackboard import SMALL_PITCH
from game.ui.school.counting import room
from game.ui.school.counting.room import LessonTable, plaque
from game.ui.table import layout
from game.ui.table.controls import WIDE, view_buttons
from game.ui.table.number_line import HOW_TO_ANSWER, NumberLine
from game.ui.table.panels import Message
from game.ui.table.tray_and_shoe import draw_shoe, tray_height
from sprites import catalog, stage
from sprites.palette import GOLD, INK, LIME, ROSE, Felt

_LEAD_IN = 1.2
"""The shortest wait before the first card is shown."""
_SLIDE = 0.1
_CARDS_Y, _PLAQUES_Y, _TRAY_FOOT = 190, 222, 192
_RECOUNT_ROWS = 106, 196


class CardSequence:
    """Shows a question's cards in turns: every `pace` seconds, or with 0 at a key press."""

    def __init__(self, turns: list[tuple[Card, ...]], pace: float) -> None:
        self._turns, self.pace = turns, pace
        self._since = min(0, pace - _LEAD_IN)
        self.turned = 0
        self.seconds = 0.0
        """The time since the first card was turned."""

    @property
    def over(self) -> bool:
        return not self._turns or self.turned > len(self._turns)

    @property
    def to_come(self) -> int:
        return sum(map(len, self._turns[self.turned :]))

    @property
    def gone(self) -> int:
        """The cards that have been seen and taken away."""
        return sum(map(len, self._turns[: max(0, self.turned - 1)]))

    def turn(self) -> None:
        self.turned, self._since = self.turned + 1, 0

    def update(self, dt: float) -> bool:
        """Let time pass, showing at most one new turn. True if the picture has changed."""
        sliding, second = self._since < _SLIDE, int(self.seconds)
        self._since += dt
        if self.turned:
            self.seconds += dt
        if self.pace and self._since >= self.pace:
            self.turn()
            return True
        return self.turned > 0 and (sliding or int(self.seconds) != second)

    def draw(self, canvas: Surface, look: CardArt, felt: Felt) -> None:
        """Draw the current turn, offset from the last so that two alike can be told apart."""
        if not self.turned:
            look.draw_slot(canvas, art.CENTRE - cards.WIDTH // 2, _CARDS_Y, felt.print)
            return
        turn, t = self._turns[self.turned - 1], ease_out(min(1, self._since / _SLIDE))
        x, start = art.CENTRE + (4 if self.turned % 2 else -4), layout.IN_SHOE.area.topleft
        places = zip(turn, cards.fan(len(turn), x, _CARDS_Y, art.WIDTH), strict=True)
        look.draw(canvas, [PlacedCard(c, *between(start, at, t)) for c, at in places], felt.shadow)


class QuestionScreen(LessonTable):
    """Asks an attempt's questions. A wrong answer stays on the screen until it is read.

    `finish` is called at the last answer, so that leaving before the result loses nothing.
    """

    def __init__(
        self, lesson: LessonTable, attempt: RungAttempt, finish: Callable[[RungAttempt], None]
    ) -> None:
        super().__init__(lesson.host, lesson.table_name)
        self.title, self.attempt, self._finish = lesson.title, attempt, finish
        self._ask()

    @property
    def takes_a_number(self) -> bool:
        return self.wrong is None and self.turning.over and self.question.view is None

    def main_buttons(self) -> list[Button]:
        view = self.question.view
        if self.wrong is not None:
            return [main_button("Go on", self._go_on, WIDE)]
        if self.takes_a_number:
            return [self.line.button(self._answer)]
        if view is None:
            turn = main_button("Turn two cards", self._turn, WIDE)._replace(guarded=False)
            wait = turn._replace(label="Answer", refusal="Count the cards first.")
            return [wait if self.turning.pace else turn]
        return view_buttons(view, self._answer)

    def handle(self, event: Input) -> None:
        if not (self.takes_a_number and self.line.takes(event, self)):
            super().handle(event)

    def update(self, dt: float) -> bool:
        changed, turned = super().update(dt), self.turning.turned
        if not self.turning.over:
            changed |= self.turning.update(dt)
            if self.turning.turned != turned:
                self._turned()
        return changed

    def speech(self) -> str:
        if self.wrong is not None:
            return self.attempt.verdict
        if self.turning.over:
            return self.question.ask
        start = f"Count from {count_text(self.question.start)}."
        if self.turning.pace:
            return f"{start} I'll ask after {len(self.question.cards)} cards."
        return f"{start} The clock starts with your first card."

    def face(self) -> str:
        return "calm" if self.wrong is None else "sour"

    def prompt(self) -> Message:
        marks = self.attempt.marks
        if self.wrong is not None:
            return Message(self.question.why, "WRONG", ROSE)
        if marks and marks[-1] and self.turning.turned <= 1:
            return Message(self.attempt.verdict, "RIGHT", LIME)
        return Message(HOW_TO_ANSWER if self.takes_a_number else "")

    def paint_top_bar(self, canvas: Surface) -> None:
        marks, total = self.attempt.marks, len(self.attempt.questions)
        current = min(len(marks) - (self.wrong is not None), total - 1)
        widgets.top_bar(canvas, self.title, "", "Question", f"{current + 1} of {total}")
        widgets.pips(canvas, marks, total, current)

    def paint_felt(self, canvas: Surface) -> None:
        question, rung, marked = self.question, self.attempt.rung, self.wrong is not None
        shown = self.attempt.shown(question.right[0]) if marked else self.line.text
        if question.view:
            self._paint_hand(canvas, question.view, question.given)
        elif question.cards and marked:
            (self._paint_held_back if question.held else self._paint_recount)(canvas)
        elif question.cards:
            self._paint_dealing(canvas, shown)
        elif rung is Rung.TRAY:
            self._paint_decks_left(canvas, shown)
        elif rung is Rung.TRUE_COUNT:
            self._paint_true_count(canvas, question.given, shown)
        else:
            self._paint_bet(canvas, question.given)

    def _ask(self) -> None:
        self.question = question = self.attempt.question
        self.wrong: Answer | None = None
        paced = question.cards and not question.held
        self.turning = CardSequence(question.turns, self.seat.settings.drill_pace if paced else 0)
        if self.attempt.rung is Rung.TRAY:
            self.line = NumberLine(0, 0.5, (0.5, self.syllabus.shoe_rules.decks))
        elif self.attempt.rung is Rung.BETS and (plan := self.syllabus.plan):
            self.line = NumberLine(0, 1, (0, max(USUAL_SPREAD, plan.ramp.steps[-1].bet)))
        else:
            step = 1 / self.syllabus.system.scale if question.cards else 1
            self.line = NumberLine(question.start, step)
        self.prompt_afresh()

    def _turn(self) -> None:
        self.turning.turn()
        self._turned()

    def _turned(self) -> None:
        if self.turning.over:
            self.prompt_afresh()
        else:
            self.host.sound("card")

    def _answer(self, answer: Answer) -> None:
        right = self.attempt.answer(answer, self.turning.pace or self.turning.seconds)
        self.host.sound("chip" if right else "lose")
        if self.attempt.finished:
            self._finish(self.attempt)
        if right:
            self._go_on()
        else:
            self.wrong = answer
            self.prompt_afresh()

    def _go_on(self) -> None:
        if not self.attempt.finished:
            self._ask()
            return
        self.host.back()
        if self.attempt.result.passed:
            self.host.sound("win")

    # What lies on the felt

    def _paint_dealing(self, canvas: Surface, shown: str) -> None:
        """Draw cards going from the shoe to the tray."""
        question, turning, look = self.question, self.turning, self.host.cards
        whole, gone = sum(self.syllabus.shoe_rules.counts), question.discards + turning.gone
        left = turning.to_come if question.held else whole - gone
        self.draw_tray(canvas, gone, *stage.TRAY)
        draw_shoe(canvas, left / whole, stage.SHOE, look.back, self.felt)
        if question.held:
            self.draw_cards(
                canvas, [None] * len(question.held), art.CENTRE, layout.DEALER_Y + 4, 90
            )
            seconds = f"{turning.seconds:.1f}" if turning.over else str(int(turning.seconds))
            colour = ROSE if turning.seconds > DECK_SECONDS else GOLD
            plaque(canvas, "Seconds", seconds, art.CENTRE - 150, _PLAQUES_Y, colour)
            plaque(canvas, "Cards to go", str(turning.to_come), art.CENTRE + 150, _PLAQUES_Y)
        if turning.over:
            plaque(canvas, "Running count", shown, art.CENTRE, _PLAQUES_Y)
        else:
            turning.draw(canvas, look, self.felt)

    def _paint_recount(self, canvas: Surface) -> None:
        """Draw all the cards again, in two rows, with their tags and the count so far."""
        turns = self.question.turns
        tags = [sum(map(self.syllabus.system.tag, turn)) for turn in turns]
        counts = list(accumulate(tags, initial=self.question.start))[1:]
        width = cards.SMALL[0] + SMALL_PITCH * (self.question.at_once - 1)
        places = room.across((len(turns) + 1) // 2, width + 14)
        for y in _RECOUNT_ROWS:
            for name, below in (("Tags", 46), ("Count", 61)):
                paint.text(canvas, name, places[0] - 26, y + below, self.felt.print, "right")
        for place, (turn, tag, count) in enumerate(zip(turns, tags, counts, strict=True)):
            x, y = places[place % len(places)], _RECOUNT_ROWS[place // len(places)]
            left = x - width // 2
            fan = [PlacedCard(c, left + SMALL_PITCH * n, y, small=True) for n, c in enumerate(turn)]
            self.host.cards.draw(canvas, fan, self.felt.shadow)
            paint.tag(canvas, count_text(tag), x, y + 43, colour=room.sign_colour(tag))
            paint.text(canvas, count_text(count), x, y + 61, GOLD, "centre", shadow=INK)

    def _paint_held_back(self, canvas: Surface) -> None:
        held = self.question.held
        paint.heading(canvas, "The cards held back", art.CENTRE, 118)
        for x, card in zip(room.across(len(held), cards.WIDTH + 10), held, strict=True):
            self.draw_cards(canvas, [card], x, 148)
            room.count_plate(canvas, self.syllabus.system.tag(card), x, 157 + cards.HEIGHT)

    def _paint_decks_left(self, canvas: Surface, shown: str) -> None:
        """Draw the subtraction as trays. A wrong answer is marked at its height on the tray."""
        decks, discards, gone = self.syllabus.shoe_rules.decks, self.question.discards, "?"
        whole, (first, middle, last) = decks * len(DECK), room.across(3, room.EQUATION_PITCH)
        self.draw_tray(canvas, whole, first, _TRAY_FOOT)
        self.draw_tray(canvas, discards, middle, _TRAY_FOOT)
        corner = last - catalog.SHOE.width // 2, _TRAY_FOOT - catalog.SHOE.height
        draw_shoe(canvas, 1 - discards / whole, corner, self.host.cards.back, self.felt)
        if isinstance(wrong := self.wrong, int | float):
            tenths = round(discards / len(DECK), 1)
            gone, shown = f"{tenths:g}", f"{decks - tenths:.3g}"
            floor = _TRAY_FOOT - catalog.TRAY.height + stage.TRAY_FLOOR
            level = Rect(middle - 18, floor - tray_height(whole - round(wrong * len(DECK))), 56, 1)
            canvas.fill(INK, level.inflate(2, 2))
            canvas.fill(ROSE, level)
            paint.tag(canvas, f"{wrong:g} left", middle + 54, level.y - 6, colour=ROSE)
        figures = ("Whole shoe", str(decks)), ("In the tray", gone), ("Decks left", shown)
        room.equation(canvas, figures, "-", _TRAY_FOOT + 32)

    def _paint_true_count(self, canvas: Surface, running: float, shown: str) -> None:
        rules, discards = self.syllabus.shoe_rules, self.question.discards
        self.draw_tray(canvas, discards, art.CENTRE, _TRAY_FOOT)
        self.draw_note(canvas, f"The tray of a {rules.decks}-deck shoe", _TRAY_FOOT + 9)
        decks = "?" if self.wrong is None else f"{decks_judged(sum(rules.counts) - discards):g}"
        room.division(canvas, running, decks, shown, 246)

    def _paint_bet(self, canvas: Surface, count: float) -> None:
        """Draw the bet that is picked, or after a wrong answer the ramp."""
        (plan, _), units = self.syllabus.solved, round(self.line.picked or 0)
        if self.wrong is not None:
            right = plan.ramp.bet(int(count))
            pages = widgets.paged(plan.ramp.steps, room.RAMP_STEPS_A_PAGE)
            self.draw_ramp(canvas, next(p for p in pages if right in dict(p).values()), right)
            return
        x, floor = art.CENTRE, 250
        self._paint_given_count(canvas, count, x, 130)
        paint.sprite(canvas, catalog.PROPS, catalog.BET_CIRCLE, self.felt.print, center=(x, 243))
        room.unit_chips(canvas, units, max(1, units, plan.ramp.steps[-1].bet), x, floor)
        words = f"{units} × {dollars(plan.unit)} = {dollars(units * plan.unit)}"
        if not units:
            words = f"A unit is {dollars(plan.unit)}, and 0 sits out"
        paint.tag(canvas, words, x, floor + 13, colour=GOLD)

    def _paint_hand(self, canvas: Surface, view: View, count: float) -> None:
        dealers = (view.up_card, None) if view.rules.hole_card else (view.up_card,)
        self.draw_cards(canvas, dealers, art.CENTRE, layout.DEALER_Y + 4)
        self.draw_cards(canvas, view.hand.cards, art.CENTRE, layout.PLAYER_Y)
        paint.tag(canvas, total_text(view.total), art.CENTRE, layout.PLAYER_Y - layout.TAG_ABOVE)
        self._paint_given_count(canvas, count, art.CENTRE - 135, 174)

    def _paint_given_count(self, canvas: Surface, count: float, x: int, y: int) -> None:
        plaque(canvas, self.syllabus.system.count_name.capitalize(), count_text(count), x, y)
