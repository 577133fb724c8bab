"""The school's blackboard page, and the lines and example hands that are drawn on it."""

from collections.abc import Collection

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach import Grade
from game.core import Action, View
from game.engine import Colour
from game.school.counting.rungs import Rung
from game.school.course import Course, course_at
from game.seat import Seat
from game.ui import art, cards, decor, paint
from game.ui.cards import CardArt, PlacedCard
from game.ui.page import Page
from game.ui.school.widgets import cards_named, mark
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import CHALK, GREEN, GREEN_DARK, GREEN_LIGHT, INK, PAPER, RED_DARK, ROSE, SHADE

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
SMALL_PITCH = 11
"""The spacing of small cards that shows only their corners."""
RUNG_CARDS = dict(zip(Rung, cards_named("As 2h 3c 4d 5s 6h 7c 8d"), strict=True))
BLACKJACK_CARDS = cards_named("As Kh")
_CARDS_APART, _ROOM_FOR_WORDS = 9, 12


class BlackboardPage(Page):
    """A page about one table."""

    backdrop = "blackboard"

    def __init__(self, host: Host, table_name: str) -> None:
        self.table_name, self.venue = table_name, VENUES[table_name]
        self.rules = host.seat.casino.rules_of(table_name)
        self.subheading = f"at {self.venue.title}"
        super().__init__(host)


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


def hand_against(
    canvas: Surface, look: CardArt, view: View, x: int, y: int, ink: Colour = CHALK
) -> None:
    """Small cards centred on `x`: the hand, a "v", and the dealer's card."""
    held, width, pitch = view.hand.cards, cards.SMALL[0], SMALL_PITCH
    span = width + pitch * (len(held) - 1)
    left = x - (span + _CARDS_APART + width) // 2
    if view.hand.from_split and view.hand.pair and Action.SPLIT not in view.legal:
        left += _ROOM_FOR_WORDS  # Or "8 8: stand" would look like the play for a pair.
        paint.lines(canvas, ("can't", "split"), left - 3, y + 9, ink, "right")
    placed = [PlacedCard(card, left + pitch * n, y, small=True) for n, card in enumerate(held)]
    placed.append(PlacedCard(view.up_card, left + span + _CARDS_APART, y, small=True))
    look.draw(canvas, placed)
    paint.text(canvas, "v", left + span + _CARDS_APART // 2, y + 14, ink, "centre")


def play_made(canvas: Surface, graded: Grade, x: int, y: int, align: paint.Align = "left") -> None:
    """Draw a play with a tick, or with a cross and the right play."""
    right = graded.good and not graded.helped
    parts = [(str(graded.played).capitalize(), CHALK if right else ROSE)]
    if not right:
        parts.append(("was looked up" if graded.good else f"→ {graded.advice.action}", PAPER))
    line = paint.runs(canvas, parts, x + (12 if align == "left" else 6), y, align)
    mark(canvas, line.left - 12, y - 1, right=right)


def small_ladder(canvas: Surface, look: CardArt, passed: Collection[Rung], area: Rect) -> None:
    """Draw a small card for each rung, rising across `area`. Those `passed` are face up."""
    steps, (width, height) = len(Rung) - 1, cards.SMALL
    across, up = (area.width - width) // steps, (area.height - height) // steps
    x, y = area.centerx - (across * steps + width) // 2, area.bottom - height
    placed = [
        PlacedCard(card if rung in passed else None, x + across * step, y - up * step, small=True)
        for step, (rung, card) in enumerate(RUNG_CARDS.items())
    ]
    look.draw(canvas, placed)


def diploma(canvas: Surface, look: CardArt, area: Rect, words: str) -> None:
    """A framed certificate, for an exam or a shoe with no errors."""
    decor.frame(canvas, area, catalog.GILT_FRAME, PAPER)
    decor.card(canvas, area.inflate(-8, -8))
    x, y = area.center
    paint.text(canvas, "No errors", x, y - 58, RED_DARK, "centre", catalog.HEADING)
    look.draw_row(canvas, BLACKJACK_CARDS, x, y - 34, art.WIDTH, SHADE)
    for dx, dy in ((-82, -22), (-70, 12), (61, -26), (73, 8)):
        paint.icon(canvas, catalog.SPARKLES[2], x + dx, y + dy, RED_DARK)
    paint.text(canvas, words, x, y + 46, INK, "centre")
