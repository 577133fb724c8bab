"""What lies on the felt for a question: before it is answered, and after a wrong answer."""

from itertools import accumulate

from pygame import Rect, Surface

from game.coach.count import Count, count_text
from game.core import DECK, Card, Shoe, View, dollars
from game.counting.estimates import decks_judged
from game.engine import between, ease_out
from game.school.counting.questions import Answer, CountQuestion
from game.school.counting.rungs import DECK_SECONDS
from game.ui import art, cards, paint
from game.ui.cards import CardArt, PlacedCard
from game.ui.labels import total_text
from game.ui.school.counting import props
from game.ui.school.counting.room import LessonTable
from game.ui.table import layout
from game.ui.table.board import Board
from game.ui.table.tray_and_shoe import draw_shoe, draw_tray_and_shoe, tray_height
from sprites import catalog, stage
from sprites.palette import GOLD, INK, ROSE, Felt

_LEAD_IN = 1.2
"""The shortest wait before the first card is shown."""
_SLIDE = 0.1
_Y = 190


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
            look.draw_slot(canvas, art.CENTRE - cards.WIDTH // 2, _Y, felt.print)
            return
        turn, t = self._turns[self.turned - 1], ease_out(min(1, self._since / _SLIDE))
        places = cards.fan(len(turn), art.CENTRE + (4 if self.turned % 2 else -4), _Y, art.WIDTH)
        flying = (between(layout.IN_SHOE.area.topleft, place, t) for place in places)
        look.draw(
            canvas, [PlacedCard(c, *at) for c, at in zip(turn, flying, strict=True)], felt.shadow
        )


_PLAQUES_Y = 222
_TRAY_FOOT, _EQUATION_Y = 190, 246
_SUM_FOOT = 192
_RECOUNT_ROWS = 106, 196


def running(
    canvas: Surface, room: LessonTable, question: CountQuestion, turning: CardSequence, shown: str
) -> None:
    """Draw cards going from the shoe to the tray. `shown` is the answer typed so far."""
    rules, look, felt = room.syllabus.shoe_rules, room.host.cards, room.felt
    gone = question.discards + turning.gone
    left = turning.to_come if question.held else sum(rules.counts) - gone
    board = Board(Count.before(rules, Shoe((), 0, 0)), left=left, discards=gone)
    draw_tray_and_shoe(canvas, board, rules, look.back, felt, 0)
    if question.held:
        backs = [None] * len(question.held)
        look.draw_row(canvas, backs, art.CENTRE, layout.DEALER_Y + 4, 90, felt.shadow)
        seconds = f"{turning.seconds:.1f}" if turning.over else str(int(turning.seconds))
        colour = ROSE if turning.seconds > DECK_SECONDS else GOLD
        props.plaque(canvas, "Seconds", seconds, art.CENTRE - 150, _PLAQUES_Y, colour)
        props.plaque(canvas, "Cards to go", str(turning.to_come), art.CENTRE + 150, _PLAQUES_Y)
    if turning.over:
        props.plaque(canvas, "Running count", shown, art.CENTRE, _PLAQUES_Y)
    else:
        turning.draw(canvas, look, felt)


def recount(canvas: Surface, room: LessonTable, question: CountQuestion) -> None:
    """Every turn again, in two rows, with its tags and the count so far."""
    turns, tag = question.turns, room.syllabus.system.tag
    tags = [sum(map(tag, turn)) for turn in turns]
    counts = list(accumulate(tags, initial=question.start))[1:]
    width = cards.SMALL[0] + 14 * (question.at_once - 1)
    places = props.across((len(turns) + 1) // 2, width + 14)
    for y in _RECOUNT_ROWS:
        for name, below in (("Tags", 44), ("Count", 60)):
            paint.text(canvas, name, places[0] - 26, y + below, room.felt.print, "right")
    for place, turn in enumerate(turns):
        x, y = places[place % len(places)], _RECOUNT_ROWS[place // len(places)]
        fan = [
            PlacedCard(card, x - width // 2 + 14 * n, y, small=True) for n, card in enumerate(turn)
        ]
        room.host.cards.draw(canvas, fan, room.felt.shadow)
        colour = props.sign_colour(tags[place])
        paint.text(canvas, count_text(tags[place]), x, y + 44, colour, "centre", shadow=INK)
        paint.tag(canvas, count_text(counts[place]), x, y + 57, colour=GOLD)


def held_back(canvas: Surface, room: LessonTable, question: CountQuestion) -> None:
    props.headline(canvas, "The cards held back", art.CENTRE, 118)
    held = question.held
    places = room.host.cards.draw_row(canvas, held, art.CENTRE, 148, art.WIDTH, room.felt.shadow)
    for (x, y), card in zip(places, held, strict=True):
        tag = room.syllabus.system.tag(card)
        props.count_plate(canvas, tag, x + cards.WIDTH // 2, y + cards.HEIGHT + 9)


def decks_left(
    canvas: Surface, room: LessonTable, question: CountQuestion, shown: str, wrong: Answer | None
) -> None:
    """Draw the subtraction as trays. A wrong answer is marked at its height on the tray."""
    decks, gone = room.syllabus.shoe_rules.decks, "?"
    whole, (first, _, last) = decks * len(DECK), props.across(3, props.EQUATION_PITCH)
    props.tray(canvas, room, whole, first, _SUM_FOOT)
    props.tray(canvas, room, question.discards, art.CENTRE, _SUM_FOOT)
    corner = last - catalog.SHOE.width // 2, _SUM_FOOT - catalog.SHOE.height
    draw_shoe(canvas, 1 - question.discards / whole, corner, room.host.cards.back, room.felt)
    if isinstance(wrong, int | float):
        tenths = round(question.discards / len(DECK), 1)
        gone, shown = f"{tenths:g}", f"{decks - tenths:.3g}"
        floor = _SUM_FOOT - catalog.TRAY.height + stage.TRAY_FLOOR
        level = Rect(art.CENTRE - 18, floor - tray_height(whole - round(wrong * len(DECK))), 56, 1)
        canvas.fill(INK, level.inflate(2, 2))
        canvas.fill(ROSE, level)
        paint.tag(canvas, f"{wrong:g} left", art.CENTRE + 54, level.y - 6, colour=ROSE)
    figures = ("Whole shoe", str(decks)), ("In the tray", gone), ("Decks left", shown)
    props.equation(canvas, figures, "-", _SUM_FOOT + 32)


def true_count(
    canvas: Surface, room: LessonTable, question: CountQuestion, shown: str, marked: bool
) -> None:
    assert question.given is not None
    rules = room.syllabus.shoe_rules
    props.tray(canvas, room, question.discards, art.CENTRE, _TRAY_FOOT)
    words = f"The tray of a {rules.decks}-deck shoe"
    paint.text(canvas, words, art.CENTRE, _TRAY_FOOT + 9, room.felt.print, "centre")
    decks = f"{decks_judged(sum(rules.counts) - question.discards):g}" if marked else "?"
    props.division(canvas, question.given, decks, shown, _EQUATION_Y)


def bet(canvas: Surface, room: LessonTable, question: CountQuestion, units: int) -> None:
    _given_count(canvas, room, question, art.CENTRE, 130)
    plan, x, floor = room.syllabus.plan, art.CENTRE, 250
    assert plan is not None
    circle = art.sheet(catalog.PROPS, room.felt.print).sprite(catalog.BET_CIRCLE)
    canvas.blit(circle, circle.get_rect(center=(x, floor - 7)))
    props.unit_chips(canvas, units, max(1, units, plan.ramp.steps[-1].bet), x, floor)
    words = f"{units} × {dollars(plan.unit)} = {dollars(units * plan.unit)}"
    if not units:
        words = f"A unit is {dollars(plan.unit)}, and 0 sits out"
    paint.tag(canvas, words, x, floor + 13, colour=GOLD)


def hand(canvas: Surface, room: LessonTable, question: CountQuestion, view: View) -> None:
    """Draw a hand with its given count, and no tray or shoe."""
    look, shadow = room.host.cards, room.felt.shadow
    dealers = (view.up_card, None) if view.rules.hole_card else (view.up_card,)
    look.draw_row(canvas, dealers, art.CENTRE, layout.DEALER_Y + 4, art.WIDTH, shadow)
    look.draw_row(canvas, view.hand.cards, art.CENTRE, layout.PLAYER_Y, art.WIDTH, shadow)
    paint.tag(canvas, total_text(view.total), art.CENTRE, layout.PLAYER_Y - layout.TAG_ABOVE)
    _given_count(canvas, room, question, art.CENTRE - 135, 174)


def _given_count(
    canvas: Surface, room: LessonTable, question: CountQuestion, x: int, y: int
) -> None:
    assert question.given is not None
    name = room.syllabus.system.count_name.capitalize()
    props.plaque(canvas, name, count_text(question.given), x, y)
