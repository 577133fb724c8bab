"""The school's blackboard page, and the lines, marks and example hands drawn on it."""

from pygame import Rect, Surface

from game.core import Action, Card, Hand, View, dollars
from game.core.cards import parse_cards
from game.engine import Colour
from game.school.course import Course, course_at
from game.seat import Seat
from game.ui import art, cards, paint
from game.ui.cards import CardArt, PlacedCard
from game.ui.page import Page
from sprites import catalog
from sprites.palette import (
    CHALK,
    FELTS,
    GOLD,
    GREEN,
    GREEN_DARK,
    GREEN_LIGHT,
    INK,
    LIME,
    PAPER,
    ROSE,
)

MEANINGS = {
    "double": "To double is to bet twice as much, and take just one more card.",
    "surrender": "To surrender is to give up the hand and half the bet.",
    "split": "To split is to play a pair as two hands, with a bet on each.",
    "insurance": "Insurance is a side bet, offered with an ace, that the dealer has a blackjack.",
    "pair": "A pair is two cards of equal value.",
    "soft": "Soft: an ace counts 11, and can drop to 1.",
    "hard": "Hard: no ace, or only aces that count 1.",
}
"""The words that a learner may not know, each with its explanation."""


WORKING = "Working out the chart…"
RAIL = 319
"""The `y` of the rail under the board, which a teacher stands behind."""
_CARD_PITCH = 11
_CARDS_APART = 9
_ROOM_FOR_WORDS = 12


class BlackboardPage(Page):
    backdrop = "blackboard"


def course_of(seat: Seat, table_name: str) -> Course | None:
    """A table's course, or None until the worker has built it."""
    return seat.odds.get(course_at, seat.casino.rules_of(table_name))


def stroke(canvas: Surface, area: Rect, colour: Colour = CHALK) -> None:
    """Draw a chalk line, 1 px thick and with small gaps."""
    for along in range(max(area.size)):
        x, y = (area.x + along, area.y) if area.width > area.height else (area.x, area.y + along)
        canvas.set_at((x, y), colour if (x * x * 7 + y * y * 5 + x * y) % 101 > 11 else GREEN_LIGHT)


def heading(canvas: Surface, words: str, area: Rect) -> None:
    """Centred at the top of `area`, and underlined."""
    paint.text(canvas, words, area.centerx, area.y, PAPER, "centre", catalog.HEADING)
    stroke(canvas, Rect(area.x, area.y + 15, area.width, 1))


def plate(canvas: Surface, area: Rect, focused: bool, *, always: bool = False) -> None:
    """Draw an item's background when it has the focus. With `always`, faintly otherwise too."""
    if focused or always:
        paint.block(canvas, area, GREEN if focused and always else GREEN_DARK)
    if focused:
        paint.outline(canvas, area, PAPER)


def meter(canvas: Surface, area: Rect, share: float, colour: Colour = GOLD) -> None:
    paint.block(canvas, area, INK)
    inside = area.inflate(-2, -2)
    canvas.fill(GREEN, inside)
    if share > 0:
        canvas.fill(colour, inside.move_to(width=max(1, round(inside.width * min(1, share)))))


def mark(canvas: Surface, x: int, y: int, *, right: bool) -> None:
    """A tick or a cross, 9 px square."""
    paint.icon(canvas, catalog.LEARNED if right else catalog.MISSED, x, y, LIME if right else ROSE)


def stamp(canvas: Surface, centre: tuple[int, int], *, passed: bool) -> None:
    words, colour = ("Passed", LIME) if passed else ("Not yet", ROSE)
    area = Rect(0, 0, art.font(catalog.HEADING).width(words) + 16, 23).move_to(center=centre)
    paint.outline(canvas, area, colour)
    paint.outline(canvas, area.inflate(-4, -4), colour)
    paint.text(canvas, words, area.centerx, area.y + 6, colour, "centre", catalog.HEADING)


def hand_against(
    canvas: Surface, look: CardArt, view: View, x: int, y: int, ink: Colour = CHALK
) -> None:
    """Small cards centred on `x`: the hand, a "v", and the dealer's card."""
    held, width, pitch = view.hand.cards, cards.SMALL[0], _CARD_PITCH
    span = width + pitch * (len(held) - 1)
    left = x - (span + _CARDS_APART + width) // 2
    if view.hand.from_split and view.hand.pair and Action.SPLIT not in view.legal:
        left += _ROOM_FOR_WORDS  # Or "8 8: stand" would look like the play for a pair.
        for row, word in enumerate(("can't", "split")):
            paint.text(canvas, word, left - 3, y + 9 + row * paint.LINE, ink, "right")
    placed = [PlacedCard(card, left + pitch * n, y, small=True) for n, card in enumerate(held)]
    look.draw(
        canvas, [*placed, PlacedCard(view.up_card, left + span + _CARDS_APART, y, small=True)]
    )
    paint.text(canvas, "v", left + span + _CARDS_APART // 2, y + 14, ink, "centre")


def named_hand(canvas: Surface, look: CardArt, names: str, x: int, y: int, felt: str) -> Hand:
    """Large cards, overlapping, with the shadow that they cast on a table's felt."""
    row = [Card(rank, suit, rank.points) for rank, suit in parse_cards(names) if suit]
    look.draw_row(canvas, row, x, y, 84, FELTS[felt].shadow)
    return Hand.of(*row)


def play_made(canvas: Surface, played: Action, advised: Action | None, x: int, y: int) -> None:
    """Draw a play centred on `x`, with a tick, or with a cross and the `advised` play."""
    parts = [(str(played).capitalize(), ROSE if advised else CHALK)]
    if advised:
        parts.append((f"→ {advised}", PAPER))
    line = paint.runs(canvas, parts, x + 6, y, "centre")
    mark(canvas, line.left - 11, y - 1, right=not advised)


def rough(cents: float) -> str:
    """An estimate as money, without cents from $10 up."""
    return dollars(round(cents, -2)) if abs(cents) >= 10_00 else dollars(cents, exact=True)
