"""Chips, stacked to the real amount, and the bets on the felt."""

from functools import lru_cache
from itertools import zip_longest

from pygame import Rect, Surface, draw

from game.core import SIDE_BETS, dollars
from game.core.money import DOLLAR
from game.engine import Layer, between, ease_out
from game.ui import art, paint
from game.ui.table import layout
from game.ui.table.animator import Transition
from game.ui.table.board import Board, HandIndex, ShownSideBet
from sprites import catalog
from sprites.palette import INK, PAPER, Felt
from sprites.stage import Point

_TALLEST = 5
_MOST_CHIPS = 3 * _TALLEST
"""A bet that needs more is shown by its largest chips, and its figure."""


def chips_for(cents: int) -> list[int]:
    """The fewest chips that make an amount, largest first. Odd cents are one chip of change."""
    sprites: list[int] = []
    for sprite, worth in reversed(list(enumerate(catalog.CHIP_CENTS, 1))):
        count, cents = divmod(cents, worth)
        sprites += [sprite] * count
    return sprites + [1] * (cents > 0 and 1 not in sprites)


@lru_cache(maxsize=32)
def stacks_of(cents: int) -> list[list[int]]:
    sprites = chips_for(cents)[:_MOST_CHIPS]
    return [sprites[start : start + _TALLEST] for start in range(0, len(sprites), _TALLEST)]


def draw_chips(canvas: Surface, cents: int, at: Point, *, small: bool = False) -> Rect:
    """Draw short stacks side by side, centred on `at`, and give the area of their bottom chips.

    A taller stack stands further forward, which keeps its top clear of the cards behind it.
    """
    layer, area = _pile(cents, at, small)
    layer.draw(canvas)
    return area


@lru_cache(maxsize=32)
def _pile(cents: int, at: Point, small: bool) -> tuple[Layer, Rect]:
    sheet = art.sheet(catalog.SMALL_CHIPS if small else catalog.CHIPS)
    (width, height), rise, stacks = sheet.tile, 2 if small else 3, stacks_of(cents)
    levels = list(zip_longest(*stacks, fillvalue=0))
    area = Rect(0, 0, width * len(stacks), height).move_to(center=at)
    area.y += rise * max(0, len(levels) - 1) // 2
    return Layer(levels, origin=area.topleft, pitch=(width, -rise), sheet=sheet), area


CIRCLE = Rect(0, 0, 44, 26)
_SMALL_CIRCLE = Rect(0, 0, 24, 15)


def draw_bets(canvas: Surface, felt: Felt, transition: Transition, t: float) -> None:
    board = transition.before
    for index, spot in enumerate(board.spots):
        if spot.chair is None:
            _draw_side_bets(canvas, felt, board, index)
            if layout.pools_bets(board):
                _draw_pooled(canvas, felt, board, index)
            else:
                _draw_each_hands(canvas, felt, transition, t)
            _draw_insurance(canvas, felt, board, index)
        elif not spot.sits_out:
            _draw_companions(canvas, felt, board, index)


def _draw_each_hands(canvas: Surface, felt: Felt, transition: Transition, t: float) -> None:
    board = transition.before
    (spot,), small = board.own, layout.has_small_chips(board, board.place)
    for index, hand in enumerate(spot.hands):
        at = _sliding_point(transition, index, t)
        if len(spot.hands) > 1 and hand.outcome and not hand.chips:
            _draw_result(canvas, hand.net, at)
            continue
        area = _draw_bet(canvas, felt, hand.chips, at, small=small)
        if hand.chips and small:
            _write(canvas, felt, dollars(hand.chips), at[0], area.bottom + 1, "centre")
        elif hand.chips:
            _write(canvas, felt, dollars(hand.chips), area.right + 4, at[1] - 3)


def _draw_pooled(canvas: Surface, felt: Felt, board: Board, index: int) -> None:
    """Draw a spot's chips in one circle. Several stacks use small chips, to save room."""
    spot, at = board.spots[index], layout.bet_point(board, HandIndex(index))
    cents = sum(hand.chips for hand in spot.hands)
    if spot.settled and not cents:
        net = sum(hand.net for hand in spot.hands)
        wider = art.font().width(dollars(net, signed=True)) + 10 - CIRCLE.width
        _draw_result(canvas, net, (at[0] + max(0, wider // 2), at[1]))
        return
    _draw_bet(canvas, felt, cents, at, small=len(stacks_of(cents)) > 1)
    if cents:
        _write(canvas, felt, _short(cents), at[0] + CIRCLE.width // 2 + 4, at[1] - 3)


def _draw_side_bets(canvas: Surface, felt: Felt, board: Board, index: int) -> None:
    """Draw a circle for each side bet on offer, with any stake or result beside it."""
    made = {bet.name: bet for bet in board.spots[index].side}
    for name, circle in layout.side_circles(board, index).items():
        bet, y = made.get(name), circle.centery - 3
        draw.rect(canvas, felt.print, circle, 1, border_radius=4)
        if bet and bet.chips:
            two_largest = sum(catalog.CHIP_CENTS[n - 1] for n in chips_for(bet.chips)[:2])
            draw_chips(canvas, two_largest, circle.center, small=True)  # No more would fit.
        else:
            paint.text(canvas, SIDE_BETS[name].mark, circle.centerx, y, felt.print, "centre")
        if bet:
            _draw_side_amount(canvas, felt, bet, circle)


def _draw_side_amount(canvas: Surface, felt: Felt, bet: ShownSideBet, circle: Rect) -> None:
    """The stake, or else the result. That has a dark plate, since red is faint on some felts."""
    x, y = circle.left - 4, circle.centery - 3
    if not bet.net:
        _write(canvas, felt, _short(bet.chips), x, y, "right")
        return
    words = _short(bet.net, signed=True)
    paint.block(canvas, circle.move_to(width=art.font().width(words) + 4).move_to(right=x + 2), INK)
    paint.text(canvas, words, x, y, paint.result(bet.net)[1], "right")


def _draw_insurance(canvas: Surface, felt: Felt, board: Board, index: int) -> None:
    if cents := board.spots[index].insurance:
        (x, y), aside = layout.insurance_point(board, index), layout.insures_aside(board)
        chips = draw_chips(canvas, cents, (x, y), small=aside)
        if aside:
            _write(canvas, felt, "Insured", x, chips.bottom + 2, "centre")
        else:
            _write(canvas, felt, f"Insurance {dollars(cents)}", chips.left - 4, y - 3, "right")


def _draw_companions(canvas: Surface, felt: Felt, board: Board, index: int) -> None:
    """Draw a companion's chips in one circle, or their result once the chips are gone."""
    spot, at = board.spots[index], layout.bet_point(board, HandIndex(index))
    cents = sum(hand.chips for hand in spot.hands)
    if spot.settled and not cents:
        _draw_result(canvas, spot.net, at)
        return
    area = _draw_bet(canvas, felt, cents, at, small=True)
    draw_chips(canvas, spot.insurance, layout.insurance_point(board, index), small=True)
    if cents:
        if area.left < art.CENTRE:  # The amount goes on the side away from the rail.
            _write(canvas, felt, dollars(cents), area.right + 3, at[1] - 3)
        else:
            _write(canvas, felt, dollars(cents), area.left - 3, at[1] - 3, "right")


def _draw_result(canvas: Surface, net: int, at: Point) -> None:
    words, colour = paint.result(net)
    words = words if net else "Even"
    area = layout.on_felt(Rect(0, 0, art.font().width(words) + 12, 13).move_to(center=at))
    paint.tag(canvas, words, area.centerx, area.y, INK, colour)


def _sliding_point(transition: Transition, index: int, t: float) -> Point:
    """Where one of the player's bets is, as it slides with its hand."""
    before, after = transition.before, transition.after
    number, later = before.own[0].hands[index].number, [hand.number for hand in after.own[0].hands]
    end = layout.bet_point(
        after, HandIndex(after.place, later.index(number) if number in later else 0)
    )
    return between(layout.bet_point(before, HandIndex(before.place, index)), end, ease_out(t))


def _draw_bet(canvas: Surface, felt: Felt, cents: int, at: Point, *, small: bool) -> Rect:
    """Draw chips in their circle. Several stacks would cover it, so then it is left out."""
    if len(stacks_of(cents)) > 1:
        return draw_chips(canvas, cents, at, small=small)
    circle = (_SMALL_CIRCLE if small else CIRCLE).move_to(center=at)
    if small:
        draw.ellipse(canvas, felt.print, circle, 1)
    else:
        sheet = art.sheet(catalog.PROPS, felt.print)
        art.layer(sheet, catalog.BET_CIRCLE, circle.topleft).draw(canvas)
    draw_chips(canvas, cents, at, small=small)
    return circle


def _short(cents: int, *, signed: bool = False) -> str:
    """An amount that fits between two spots. The banner has the exact sum.

    >>> _short(9_995_00), _short(12_500_00, signed=True), _short(-5_000_000_00)
    ('$9,995', '+$12.5k', '-$5M')
    """
    for unit, letter, least in ((10**6, "M", 999_500), (10**3, "k", 10_000)):
        if abs(cents) >= least * DOLLAR:
            sign = "-" if cents < 0 else "+" * signed
            return f"{sign}${abs(cents) / DOLLAR / unit:.3g}{letter}"
    return dollars(cents, signed=signed)


def _write(
    canvas: Surface, felt: Felt, words: str, x: int, y: int, align: paint.Align = "left"
) -> None:
    paint.text(canvas, words, x, y, PAPER, align, shadow=felt.shadow)
