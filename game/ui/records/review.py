"""What the records and the daily's review share: a list of hands, and sums of money."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.core import Card, Record, dollars, events
from game.engine import Colour, Input, Key
from game.ui import art, decor, paint
from game.ui.button import Button
from game.ui.cards import SMALL, PlacedCard
from game.ui.labels import OUTCOME_COLOURS, total_text
from game.ui.page import Page, grid, row_plate
from sprites import catalog
from sprites.palette import FELTS, GOLD, GREEN, INK, NIGHT, PAPER, RED_DARK, WOOD
from sprites.stage import Point

_ACROSS = 3
"""With more hands than this, the cards are small and the dealer has a row alone."""
_SMALL_ACROSS = 5
"""With more than this, each spot has a row, and the dealer shares the first."""
_LARGE_ROW, _SMALL_ROW = 86, 58


class ReviewedHand(NamedTuple):
    cards: tuple[Card, ...]
    caption: str
    short_caption: str
    colours: tuple[Colour, Colour] = (NIGHT, PAPER)
    spot: int | None = None
    """None for the dealer's."""


def hands_of(record: Record) -> list[ReviewedHand]:
    """The dealer's hand, then the player's own."""
    table = record.replay()
    assert table.round is not None
    dealer, total = table.round.dealer.cards, table.round.dealer.total
    words = "blackjack" if table.rules.is_natural(total, len(dealer)) else total_text(total).lower()
    laid = [ReviewedHand(dealer, f"Dealer {words}", f"Dealer {total.points}")]
    results = {(e.spot, e.hand): e for e in table.events if isinstance(e, events.HandSettled)}
    for place, spot in zip(table.places, table.spots, strict=True):
        for number, hand in enumerate(spot.hands):
            result, points = results[place, number], hand.total.points
            outcome, net = result.outcome.value.capitalize(), dollars(result.net, signed=True)
            caption = f"{points} · {outcome} {net}" if result.net else f"{points} · {outcome}"
            colours = OUTCOME_COLOURS[result.outcome]
            laid.append(ReviewedHand(hand.cards, caption, f"{points} · {net}", colours, place))
    return laid


class HandList(Page):
    """A list of rounds, beside the chosen one.

    A click or an arrow key chooses a row. Pointing does not, so the pointer can cross the list.
    """

    chosen = 0

    @abstractmethod
    def paint_row(self, canvas: Surface, area: Rect, index: int) -> None: ...

    def choose(self, index: int) -> None:
        self.chosen = index

    def rows(self, first: Rect, labels: list[str]) -> list[Button]:
        """The rows' buttons. The chosen one comes first, so it has the focus."""
        rows = [
            Button(n, label, grid(first, n, 1, 2), partial(self.choose, n), look=self._draw_row)
            for n, label in enumerate(labels)
        ]
        return sorted(rows, key=lambda row: row.id != self.chosen)

    def handle(self, event: Input) -> None:
        super().handle(event)
        row = self.focused(self.buttons())
        if isinstance(event, Key) and row and isinstance(row.id, int) and row.id != self.chosen:
            if event.name in ("up", "down", "left", "right"):
                self.choose(row.id)
            elif event.name != "tab" and not self.tip:
                self.focus_on(None)

    def paint_hands(self, canvas: Surface, hands: list[ReviewedHand], room: str, area: Rect) -> int:
        """Draw a round's hands on a room's felt at the top of `area`, and give the `y` below."""
        small, felt, cards = len(hands) > _ACROSS, FELTS[room], self.host.cards
        first_row = 1 if small else len(hands)
        if len(hands) > _SMALL_ACROSS:
            first_row = sum(hand.spot != hands[-1].spot for hand in hands)
        two_spots = len({hand.spot for hand in hands[1:]}) > 1
        cloth = area.move_to(height=18 + (2 * _SMALL_ROW if small else _LARGE_ROW))
        decor.felt(canvas, cloth, room)
        for index, row in enumerate(filter(None, (hands[:first_row], hands[first_row:]))):
            width, y = (cloth.width - 12) // len(row), cloth.y + 10 + index * _SMALL_ROW
            for column, hand in enumerate(row):
                left = cloth.x + 6 + width * column
                x, fits = left + width // 2, art.font().width(hand.caption) + 12 <= width
                if two_spots and column and hand.spot != row[column - 1].spot:
                    canvas.fill(felt.print, (left, y, 1, (_SMALL_ROW if small else _LARGE_ROW) - 4))
                paint.tag(canvas, hand.caption if fits else hand.short_caption, x, y, *hand.colours)
                if small:
                    cards.draw(canvas, small_row(hand.cards, x, y + 16, width - 8), felt.shadow)
                else:
                    cards.draw_row(canvas, hand.cards, x, y + 16, width - 8, felt.shadow)
        return cloth.bottom

    def _draw_row(self, canvas: Surface, row: Button, focused: bool) -> None:
        assert isinstance(row.id, int)
        row_plate(canvas, row.rect, focused)
        if row.id == self.chosen:
            paint.icon(canvas, catalog.POINTER, row.rect.x + 1, row.rect.centery - 4, GOLD)
        self.paint_row(canvas, row.rect, row.id)


def small_row(row: Sequence[Card], x: int, y: int, room: int) -> list[PlacedCard]:
    """Small cards centred on `x`, which overlap if they must to fit `room`."""
    width, gaps = SMALL[0], len(row) - 1
    pitch = min(width + 2, (room - width) // max(1, gaps))
    left = x - (width + pitch * gaps) // 2
    return [PlacedCard(card, left + pitch * index, y, small=True) for index, card in enumerate(row)]


def paint_sum(
    canvas: Surface, area: Rect, heading: str, parts: Mapping[str, int], pitch: int
) -> int:
    """Draw amounts and their total on a light panel, and give the `y` below."""
    decor.section(canvas, heading, *area.topleft, area.width, on_card=True)
    row = area.move(0, 15)
    for name, cents in parts.items():
        paint.text(canvas, name, *row.topleft, WOOD)
        paint_amount(canvas, cents, row)
        row.y += pitch
    row.y += max(0, 13 - pitch)  # Close rows would touch the rule.
    for y in (row.y - 1, row.y + 1):
        canvas.fill(WOOD, (row.x, y, row.width, 1))
    paint.text(canvas, "Net result", row.x, row.y + 7, INK)
    paint_amount(canvas, sum(parts.values()), row.move(0, 7))
    return row.y + 11 + pitch


def paint_amount(canvas: Surface, cents: int, row: Rect) -> None:
    paint.text(canvas, dollars(cents, signed=True, exact=True), *row.topright, _ink(cents), "right")


def paint_bars(canvas: Surface, amounts: list[int], first: Point, pitch: int, longest: int) -> None:
    """A bar on each row: left of a line for a loss, and right of it for a gain."""
    (x, y), largest = first, max(1, *map(abs, amounts))
    canvas.fill(WOOD, (x, y - 3, 1, pitch * (len(amounts) - 1) + paint.CAPITALS + 5))
    for row, cents in enumerate(amounts):
        length = -(-longest * abs(cents) // largest)
        left = x + 1 if cents > 0 else x - length
        canvas.fill(_ink(cents), (left, y + pitch * row, length, paint.CAPITALS))


def _ink(cents: int) -> Colour:
    return GREEN if cents > 0 else RED_DARK if cents < 0 else INK
