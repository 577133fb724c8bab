"""The school's blackboard page, and the lines and example hands that are drawn on it."""

import re
from collections.abc import Callable, Collection

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach import Grade
from game.core import Action, View
from game.engine import Colour
from game.school.counting.rungs import Rung
from game.school.course import Course, course_at
from game.seat import Seat
from game.ui import art, cards, decor, paint
from game.ui.button import Button
from game.ui.cards import CardArt, PlacedCard
from game.ui.page import Page
from game.ui.school.widgets import cards_named, mark
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import CHALK, FELTS, GOLD, GREEN, GREEN_DARK, INK, PAPER, RED_DARK, ROSE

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


def stroke(canvas: Surface, area: Rect) -> None:
    """Draw a chalk line along the top of `area`, with small gaps."""
    for x in range(area.left, area.right):
        canvas.set_at((x, area.y), CHALK if (7 * x + area.y) * x % 101 > 11 else GREEN)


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


def box(
    label: str, area: Rect, press: Callable[[], None], draw: Callable[[Surface, Rect], None]
) -> Button:
    """A button that is a chalk box around what `draw` draws. It is dark enough for red text."""

    def look(canvas: Surface, _: Button, focused: bool) -> None:
        if focused:
            paint.block(canvas, area, INK)
        paint.outline(canvas, area, PAPER if focused else GREEN)
        draw(canvas, area)

    return Button(("box", area.topleft), label, area, press, guarded=True, look=look)


def rule_lines(rule: str, width: int) -> list[str]:
    """Wrap a rule of thumb. Two lines break between its phrases if they can."""
    lines = art.font().wrap(rule, width)
    for gap in (r"(?<=:) ", r"(?<=,) (?=and|but)", r" (?=when)", r" (?=against)"):
        halves = re.split(gap, rule, maxsplit=1)
        if len(lines) == 2 and max(map(art.font().width, halves)) <= width:
            return halves
    return lines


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


def diploma(canvas: Surface, look: CardArt, area: Rect, table_name: str, words: str) -> None:
    """A framed certificate, for an exam or a shoe with no errors."""
    decor.frame(canvas, area, catalog.GILT_FRAME, PAPER)
    decor.card(canvas, area.inflate(-8, -8))
    x, y = area.center
    paint.text(canvas, "No errors", x, y - 68, RED_DARK, "centre", catalog.HEADING)
    decor.felt(canvas, Rect(0, 0, 220, 96).move_to(center=area.center), table_name)
    look.draw_row(canvas, BLACKJACK_CARDS, x, y - 33, art.WIDTH, FELTS[table_name].shadow)
    for dx, dy in ((-88, -24), (-72, 12), (63, -26), (79, 10)):
        paint.icon(canvas, catalog.SPARKLES[2], x + dx, y + dy, GOLD)
    paint.text(canvas, words, x, y + 58, INK, "centre")
