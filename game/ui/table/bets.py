"""The chips that lie on the felt, with their amounts."""

from pygame import Rect, Surface, draw

from game.core import dollars
from game.engine import between, ease_out
from game.ui import art, paint
from game.ui.table import layout
from game.ui.table.board import At, ShownSpot
from game.ui.table.chips import draw_chips, stacks_of
from game.ui.table.script import Beat
from sprites import catalog
from sprites.palette import INK, PAPER, Felt
from sprites.stage import Point

_CIRCLE = Rect(0, 0, 44, 26)
_SMALL_CIRCLE = Rect(0, 0, 24, 15)


def draw_bets(canvas: Surface, felt: Felt, beat: Beat, t: float) -> None:
    board = beat.before
    for index, spot in enumerate(board.spots):
        if spot.chair is None:
            _draw_own(canvas, felt, beat, t)
        elif not spot.sits_out:
            _draw_companions(canvas, felt, spot, layout.bet_point(board, At(index)))


def _draw_own(canvas: Surface, felt: Felt, beat: Beat, t: float) -> None:
    spot = beat.before.own
    small, several = layout.has_small_chips(spot), len(spot.hands) > 1
    for index, hand in enumerate(spot.hands):
        at = _sliding_point(beat, index, t)
        if several and hand.outcome and not hand.chips:
            _draw_result(canvas, hand.net, at)
            continue
        area = _draw_bet(canvas, felt, hand.chips, at, small=small)
        if hand.chips and small:
            _write(canvas, felt, dollars(hand.chips), at[0], area.bottom + 1, "centre")
        elif hand.chips:
            _write(canvas, felt, dollars(hand.chips), area.right + 4, at[1] - 3)
    if spot.insurance:
        x, y = layout.insurance_point(spot)
        chips = draw_chips(canvas, spot.insurance, (x, y), small=several)
        if several:
            _write(canvas, felt, "Insured", x, chips.bottom + 2, "centre")
        else:
            words = f"Insurance {dollars(spot.insurance)}"
            _write(canvas, felt, words, chips.left - 4, y - 3, "right")


def _draw_companions(canvas: Surface, felt: Felt, spot: ShownSpot, at: Point) -> None:
    """All their hands' chips are in one circle. Once those are gone, it shows their result."""
    cents = sum(hand.chips for hand in spot.hands)
    if spot.settled and not cents:
        _draw_result(canvas, spot.net, at)
        return
    area = _draw_bet(canvas, felt, cents, at, small=True)
    draw_chips(canvas, spot.insurance, layout.insurance_point(spot), small=True)
    if cents:
        if area.left < art.CENTRE:  # The amount goes on the side away from the rail.
            _write(canvas, felt, dollars(cents), area.right + 3, at[1] - 3)
        else:
            _write(canvas, felt, dollars(cents), area.left - 3, at[1] - 3, "right")


def _draw_result(canvas: Surface, net: int, at: Point) -> None:
    words, colour = paint.result(net)
    paint.tag(canvas, words if net else "Even", at[0], at[1] - 6, INK, colour)


def _sliding_point(beat: Beat, index: int, t: float) -> Point:
    """One of the player's bets, which slides when its hand does or the table is swept."""
    before, after = beat.before, beat.after
    number, later = before.own.hands[index].number, [hand.number for hand in after.own.hands]
    end = layout.bet_point(after, At(after.place, later.index(number) if number in later else 0))
    return between(layout.bet_point(before, At(before.place, index)), end, ease_out(t))


def _draw_bet(canvas: Surface, felt: Felt, cents: int, at: Point, *, small: bool) -> Rect:
    """Chips in their circle. Several stacks hide it, since they would leave only scraps of it."""
    if len(stacks_of(cents)) > 1:
        return draw_chips(canvas, cents, at, small=small)
    circle = (_SMALL_CIRCLE if small else _CIRCLE).move_to(center=at)
    if small:
        draw.ellipse(canvas, felt.print, circle, 1)
    else:
        canvas.blit(art.sheet(catalog.PROPS, felt.print).sprite(catalog.BET_CIRCLE), circle)
    draw_chips(canvas, cents, at, small=small)
    return circle


def _write(
    canvas: Surface, felt: Felt, words: str, x: int, y: int, align: paint.Align = "left"
) -> None:
    paint.text(canvas, words, x, y, PAPER, align, shadow=felt.shadow)
