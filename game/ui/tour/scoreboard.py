"""What is always in view during a match: the standings, the hands left and the gap."""

from collections.abc import Mapping

from pygame import Rect, Surface

from game.core import dollars
from game.tour import YOU
from game.tour.rooms import HANDS
from game.ui import art, paint
from game.ui.table import layout
from game.ui.table.board import At, Board, ShownSpot
from game.ui.tour.badges import badge
from sprites import catalog, stage
from sprites.palette import (
    GOLD,
    GOLD_DARK,
    INK,
    LIME,
    MIST,
    PAPER,
    RED,
    RED_DARK,
    ROSE,
    SHADE,
    SLATE,
    STEEL,
)

_STANDINGS = Rect(3, stage.WALL_TOP + 2, 176, 0)
_CLOCK = Rect(art.WIDTH - 119, _STANDINGS.top, 116, 50)
_CALL = Rect(0, 0, 304, 42).move_to(center=(art.CENTRE, 173))
_PIP = 9


def draw_standings(canvas: Surface, chips: Mapping[str, int], board: Board) -> None:
    """`chips` are everybody's before the hand in play, or after it once it has been paid."""
    area = _STANDINGS.move_to(height=6 + paint.LINE * len(chips))
    paint.panel(canvas, area)
    spots = {spot.name or YOU: spot for spot in board.spots}
    for row, name in enumerate(sorted(chips, key=lambda name: (-chips[name], name != YOU))):
        y, spot = area.y + 5 + row * paint.LINE, spots[name]
        colour = GOLD if name == YOU else MIST if spot.sits_out else PAPER
        place = 1 + sum(other > chips[name] for other in chips.values())
        paint.text(canvas, str(place), area.x + 8, y, MIST, "centre")
        paint.text(canvas, name.capitalize(), area.x + 16, y, colour)
        if spot is board.spots[0]:
            badge(canvas, catalog.BUTTON, area.x + 47, y - 2)
        paint.text(canvas, dollars(chips[name]), area.x + 112, y, colour, "right")
        words, colour = _stake(spot)
        paint.text(canvas, words, area.right - 6, y, colour, "right")


def _stake(spot: ShownSpot) -> paint.Run:
    if spot.sits_out:
        return "out", MIST
    if spot.settled:
        return paint.result(spot.net) if spot.net else ("push", SHADE)
    cents = sum(hand.chips for hand in spot.hands if not hand.outcome)
    return f"bet {dollars(cents)}" if cents else "", SHADE


def gap_words(chips: Mapping[str, int]) -> paint.Run:
    best = max((name for name in chips if name != YOU), key=chips.__getitem__)
    lead = chips[YOU] - chips[best]
    if not lead:
        return f"Level with {best.capitalize()}", PAPER
    return (
        (f"Ahead by {dollars(lead)}", LIME) if lead > 0 else (f"Behind by {dollars(-lead)}", ROSE)
    )


def hand_title(hand: int) -> str:
    """`hand` counts from 0."""
    if hand >= HANDS:
        return "Tie-break"
    return "Last hand" if hand == HANDS - 1 else f"{HANDS - hand} to play"


def draw_clock(canvas: Surface, chips: Mapping[str, int], hand: int, heading: str) -> None:
    """A pip for each hand, and the gap to the leader or from the nearest chaser."""
    last = hand >= HANDS - 1
    paint.panel(canvas, _CLOCK, edge=RED if last else SLATE)
    paint.text(canvas, heading, _CLOCK.centerx, _CLOCK.y + 6, GOLD, "centre", catalog.HEADING, INK)
    for number in range(HANDS):
        pip = Rect(_CLOCK.centerx - _PIP * HANDS // 2 + 1 + _PIP * number, _CLOCK.y + 22, 7, 9)
        if number < min(hand, HANDS - 1):
            paint.outline(canvas, pip, STEEL)
        else:
            paint.block(canvas, pip, GOLD if number <= hand else PAPER)
    words, colour = gap_words(chips)
    paint.text(canvas, words, _CLOCK.centerx, _CLOCK.y + 37, colour, "centre")


def draw_button(canvas: Surface, board: Board) -> None:
    """Before the deal, it lies by the bet of whoever goes first."""
    x, y = layout.bet_point(board, At(0))
    badge(canvas, catalog.BUTTON, *((x - 52, y - 5) if board.place == 0 else (x - 5, y - 32)))


def draw_call(canvas: Surface, heading: str, words: str) -> None:
    """The last hand is called across the felt."""
    paint.panel(canvas, _CALL, RED_DARK, GOLD)
    paint.panel(canvas, _CALL.inflate(-12, -12), INK, GOLD_DARK)
    for x in range(_CALL.left + 7, _CALL.right - 6, 8):
        for y in (_CALL.top + 2, _CALL.bottom - 4):
            canvas.fill(PAPER if x // 8 % 2 else GOLD, (x, y, 2, 2))
    paint.text(canvas, heading, art.CENTRE, _CALL.y + 10, GOLD, "centre", catalog.HEADING)
    paint.text(canvas, words, art.CENTRE, _CALL.y + 24, PAPER, "centre")
    for x in (_CALL.left + 16, _CALL.right - 25):
        paint.icon(canvas, catalog.SPARKLES[2], x, _CALL.centery - 4, GOLD)
