"""Cards that go by to be counted, and the same cards laid out afterwards."""

from itertools import accumulate

from pygame import Surface

from game.coach.count import count_text
from game.counting import System
from game.engine import between, ease_out
from game.school.counting.questions import Question
from game.ui import art, cards, paint
from game.ui.cards import CardArt, Placed
from game.ui.school.counting import props
from game.ui.table import layout
from sprites.palette import GOLD, INK, Felt

_SLIDE = 0.1
_TURNS_Y = 190
_LONGEST_ROW = 11


class Flash:
    """With a `pace`, the cards turn by themselves. With none, the player turns them."""

    def __init__(self, question: Question, pace: float | None) -> None:
        size, row = question.at_once, question.cards
        self._turns = [row[start : start + size] for start in range(0, len(row), size)]
        self._pace, self._since = pace, 0.0
        self.turned = 0
        self.seconds = 0.0
        """Since the first card was turned."""

    @property
    def over(self) -> bool:
        return self.turned > len(self._turns)

    @property
    def showing(self) -> tuple[object, ...]:
        """It changes whenever the picture does."""
        return self.turned, min(self._since, _SLIDE), 0 if self._pace else int(self.seconds)

    @property
    def to_come(self) -> int:
        return sum(map(len, self._turns[self.turned :]))

    @property
    def gone(self) -> int:
        """The cards that have been seen and taken away."""
        return sum(map(len, self._turns[: max(0, self.turned - 1)]))

    def turn(self) -> None:
        self.turned, self._since = self.turned + 1, 0

    def update(self, dt: float) -> None:
        """However long a frame takes, no card is passed over."""
        self._since += dt
        self.seconds += dt * bool(self.turned)
        if self._pace and self._since >= self._pace:
            self.turn()

    def draw(self, canvas: Surface, look: CardArt, felt: Felt) -> None:
        """Each turn lands a little aside from the last, so that two alike are seen as two."""
        if not 0 < self.turned <= len(self._turns):
            look.draw_slot(canvas, art.CENTRE - cards.WIDTH // 2, _TURNS_Y, felt.print)
            return
        turn, t = self._turns[self.turned - 1], ease_out(min(1, self._since / _SLIDE))
        places = cards.fan(len(turn), art.CENTRE + (self.turned % 2 * 8 - 4), _TURNS_Y, art.WIDTH)
        flying = (between(layout.IN_SHOE.area.topleft, place, t) for place in places)
        look.draw(canvas, [Placed(c, *at) for c, at in zip(turn, flying, strict=True)], felt.shadow)


def draw_recount(
    canvas: Surface, question: Question, system: System, look: CardArt, felt: Felt
) -> None:
    """Every card again, with its tag and the count so far."""
    row, tags = question.cards, [system.tag(card) for card in question.cards]
    counts = list(accumulate(tags, initial=question.start))[1:]
    across = min(_LONGEST_ROW, (len(row) + 1) // 2)
    for place, card in enumerate(row):
        line, column = divmod(place, across)
        x, y = art.CENTRE + 36 * (2 * column + 1 - across) // 2, 156 + 69 * line
        look.draw(canvas, [Placed(card, x - cards.SMALL[0] // 2, y, small=True)], felt.shadow)
        colour = props.sign_colour(tags[place])
        paint.text(canvas, count_text(tags[place]), x, y + 42, colour, "centre", shadow=INK)
        paint.tag(canvas, count_text(counts[place]), x, y + 52, colour=GOLD)


def draw_held(
    canvas: Surface, question: Question, system: System | None, look: CardArt, felt: Felt
) -> None:
    """The cards held back from a deck: face down, or with a `system` face up and tagged."""
    if system is None:
        look.draw_row(
            canvas, [None] * len(question.held), art.CENTRE, layout.DEALER_Y + 2, 90, felt.shadow
        )
        return
    places = look.draw_row(canvas, question.held, art.CENTRE, 170, art.WIDTH, felt.shadow)
    for (x, y), card in zip(places, question.held, strict=True):
        props.tag_plate(canvas, system.tag(card), x + cards.WIDTH // 2, y + cards.HEIGHT + 9)
