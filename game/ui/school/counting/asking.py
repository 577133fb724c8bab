"""A go at one of the first seven rungs: cards go by, the dealer asks, and the answer is marked."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.coach.count import Count, count_text
from game.core import DECK, Action, Shoe, View, dollars
from game.counting.ramp import USUAL_SPREAD
from game.school.counting.attempt import Attempt
from game.school.counting.progress import Result
from game.school.counting.questions import Answer, Syllabus
from game.school.counting.rungs import DECK_SECONDS, Rung
from game.ui import art, paint
from game.ui.button import BRIGHT, Button
from game.ui.labels import total_text
from game.ui.school.chalk import mark
from game.ui.school.counting import props
from game.ui.school.counting.dial import ANSWER, HOW_TO_ANSWER, Dial, going_on
from game.ui.school.counting.flash import Flash, draw_held, draw_recount
from game.ui.school.counting.lessons import draw_division
from game.ui.school.counting.room import Room
from game.ui.screen import Host
from game.ui.table import layout
from game.ui.table.board import Board
from game.ui.table.controls import WIDE, action_button, plays_at
from game.ui.table.holders import draw_holders
from game.ui.table.panels import Message
from sprites import catalog
from sprites.palette import DUSK, GOLD, LIME, ROSE

Finish = Callable[[Result, Sequence[tuple[str, str]], Sequence[str]], None]
"""Takes a result, the figures to show with it, and what went wrong."""

_PLAQUE = (art.CENTRE - 140, 222)


class Asking(Room):
    def __init__(
        self, host: Host, syllabus: Syllabus, title: str, attempt: Attempt, finish: Finish
    ) -> None:
        super().__init__(host, syllabus.table_name)
        self.attempt, self._title, self._finish = attempt, title, finish
        self._against_clock = attempt.rung is Rung.DECK
        self._ask()

    @property
    def title(self) -> str:
        return self._title

    @property
    def dealing(self) -> bool:
        return bool(self.question.cards) and not self.flash.over

    def buttons(self) -> list[Button]:
        back, view = [self.back_button()], self.question.view
        if self.given is not None:
            label = "Finish" if self.attempt.finished else "Next"
            return going_on(self, label, self._go_on, *back)
        if self.dealing:
            turn = Button("Turn two cards", WIDE, self._turn, ("space", "pad x"), BRIGHT)
            wait = turn._replace(label="Answer", rect=ANSWER, refusal="Count the cards first.")
            return [turn if self._against_clock else wait, *back]
        if view is None:
            return self.dial.buttons(self, self._answer, back)
        plays = (Action.INSURE, Action.DECLINE) if view.is_insurance else plays_at(view.rules)
        barred = {
            p: view.spot.refusal(p, view.rules, view.up) for p in plays if p not in view.legal
        }
        return [*(action_button(p, self._answer, barred.get(p), among=plays) for p in plays), *back]

    def on_key(self, name: str) -> None:
        if self.given is None and not self.dealing and self.dial.type(name):
            self.focus_on(None)
        else:
            super().on_key(name)

    def update(self, dt: float) -> bool:
        changed, flash = super().update(dt), self.flash
        if not self.dealing:
            return changed
        before, turned = flash.showing, flash.turned
        flash.update(dt)
        if flash.turned != turned:
            self._turned()
        return changed or flash.showing != before

    def speech(self) -> str:
        question = self.question
        if self.given is not None:
            return self.attempt.verdict
        if not self.dealing:
            return question.ask
        if self._against_clock:
            return "" if self.flash.turned else "The clock starts with your first card."
        return f"Count from {count_text(question.start)}."

    def face(self) -> str:
        return "calm" if self.given is None else "pleased" if self.attempt.marks[-1] else "sour"

    def prompt(self) -> Message:
        if self.given is not None:
            label, colour = ("RIGHT", LIME) if self.attempt.marks[-1] else ("WRONG", ROSE)
            return Message(self.question.why, label, colour)
        return Message("" if self.dealing or self.question.view else HOW_TO_ANSWER)

    def paint_top_bar(self, canvas: Surface) -> None:
        marks, asked = self.attempt.marks, len(self.attempt.questions)
        for place in range(asked):
            x = art.WIDTH - 4 - 11 * (asked - place)
            if place < len(marks):
                mark(canvas, x, 3, right=marks[place])
            else:
                paint.block(canvas, Rect(x + 2, 5, 5, 5), GOLD if place == len(marks) else DUSK)

    def paint_felt(self, canvas: Surface) -> None:
        question, syllabus, look, felt = self.question, self.syllabus, self.host.cards, self.felt
        name, marked = syllabus.system.count_name.capitalize(), self.given is not None
        given, right = question.given or 0, question.right[0]
        if question.cards:
            self._paint_cards(canvas)
        elif question.view:
            self._paint_hand(canvas, question.view)
            props.plaque(canvas, name, count_text(given), *_PLAQUE)
        elif self.attempt.rung is Rung.BETS and marked and syllabus.plan:
            props.ramp(canvas, syllabus.plan, syllabus.limits, felt, given)
        elif self.attempt.rung is Rung.BETS:
            props.plaque(canvas, name, count_text(given), art.CENTRE - 64, 184)
            self._paint_bet(canvas, art.CENTRE + 64, 204)
        elif self.attempt.rung is Rung.TRAY:
            decks = syllabus.shoe_rules.decks
            props.plaque(canvas, "Decks in all", str(decks), art.CENTRE - 110, 176)
            props.tray(canvas, question.discards, decks, art.CENTRE, 142, look, felt)
            left = f"{decks - question.discards / len(DECK):.1f}" if marked else "?"
            props.plaque(canvas, "Decks left", left, art.CENTRE + 110, 176)
        else:
            true = (
                self.attempt.shown(self.given if self.given in question.right else right)
                if marked
                else "?"
            )
            draw_division(canvas, syllabus, look, 176, given, question.discards, true)
            words = f"what is left of {syllabus.shoe_rules.decks} decks"
            paint.text(canvas, words, art.CENTRE, 215, felt.print, "centre")

    def _paint_cards(self, canvas: Surface) -> None:
        question, flash, look, felt = self.question, self.flash, self.host.cards, self.felt
        rules, system = self.syllabus.shoe_rules, self.syllabus.system
        gone, marked = question.discards + flash.gone, self.given is not None
        left = flash.to_come if self._against_clock else sum(rules.counts) - gone
        board = Board(Count.before(rules, Shoe((), 0, 0)), left=left, discards=gone)
        draw_holders(canvas, board, rules, look.back, felt, 0)
        if self._against_clock:
            draw_held(canvas, question, system if marked else None, look, felt)
            seconds = f"{int(flash.seconds)}" if self.dealing else f"{flash.seconds:.1f}"
            colour = ROSE if flash.seconds > DECK_SECONDS else GOLD
            props.plaque(canvas, "Seconds", seconds, _PLAQUE[0] - 20, _PLAQUE[1], colour)
            props.plaque(
                canvas, "Cards to go", str(flash.to_come), art.WIDTH - _PLAQUE[0] + 20, _PLAQUE[1]
            )
        elif marked:
            draw_recount(canvas, question, system, look, felt)
        if self.dealing:
            flash.draw(canvas, look, felt)
        elif not marked:
            props.plaque(canvas, "Running count", "?", art.CENTRE, _PLAQUE[1])

    def _paint_hand(self, canvas: Surface, view: View) -> None:
        """With no tray or shoe, since the count is given."""
        look, felt, rules = self.host.cards, self.felt, view.rules
        dealers = (view.up_card, None)[: 1 + rules.hole_card]
        look.draw_row(canvas, dealers, art.CENTRE, layout.DEALER_Y, art.WIDTH, felt.shadow)
        look.draw_row(canvas, view.hand.cards, art.CENTRE, layout.PLAYER_Y, art.WIDTH, felt.shadow)
        paint.tag(canvas, total_text(view.total), art.CENTRE, layout.PLAYER_Y - layout.TAG_ABOVE)

    def _paint_bet(self, canvas: Surface, x: int, y: int) -> None:
        circle = art.sheet(catalog.PROPS, self.felt.print).sprite(catalog.BET_CIRCLE)
        canvas.blit(circle, circle.get_rect(center=(x, y - 7)))
        units = 0 if self.dial.blank else round(self.dial.value)
        props.unit_chips(canvas, units, x, y)
        paint.tag(canvas, dollars(units * self.syllabus.limits.minimum), x, y + 12, colour=GOLD)

    def _ask(self) -> None:
        self.question = question = self.attempt.question
        self.given: Answer | None = None
        self.flash = Flash(question, None if self._against_clock else self.seat.settings.drill_pace)
        if self.attempt.rung is Rung.TRAY:
            decks = self.syllabus.shoe_rules.decks
            self.dial = Dial(decks, 0.5, (0.5, decks))
        elif self.attempt.rung is Rung.BETS:
            self.dial = Dial(0, 1, (1, USUAL_SPREAD))
        else:
            self.dial = Dial(
                question.start, 1 / self.syllabus.system.scale if question.cards else 1
            )
        self.focus_on(None)
        self.new_prompt()

    def _turn(self) -> None:
        self.flash.turn()
        self._turned()

    def _turned(self) -> None:
        if self.dealing:
            self.host.sound("card")
        else:
            self.focus_on(None)
            self.new_prompt()

    def _answer(self, answer: Answer) -> None:
        attempt, pace = self.attempt, self.seat.settings.drill_pace * bool(self.question.cards)
        self.given = answer
        right = attempt.answer(answer, self.flash.seconds if self._against_clock else pace)
        self.host.sound("chip" if right else "lose")
        self.focus_on(None)
        self.new_prompt()
        if attempt.finished:
            self._finish(attempt.result, attempt.figures, attempt.slips)

    def _go_on(self) -> None:
        if not self.attempt.finished:
            self._ask()
            return
        self.host.back()
        if self.attempt.result.passed:
            self.host.sound("win")
