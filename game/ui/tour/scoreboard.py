"""What is in view all through a match: the standings, the gap and the run of clean play."""

from collections.abc import Mapping

from pygame import Rect, Surface

from game.core import dollars
from game.tour import YOU
from game.ui import art, paint
from game.ui.table import layout
from game.ui.table.board import At, Board, ShownSpot
from game.ui.tour.pictures import badge
from sprites import catalog, stage
from sprites.palette import GOLD, GOLD_DARK, INK, LIME, MIST, PAPER, RED_DARK, ROSE, SHADE

_STANDINGS = Rect(3, stage.WALL_TOP + 2, 176, 0)
_GAP = Rect(art.WIDTH - 119, _STANDINGS.top, 116, 35)
_CALL = Rect(0, 149, 304, 29).move_to(centerx=art.CENTRE)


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
        paint.runs(canvas, [_stake(spot)], area.right - 6, y, "right")


def _stake(spot: ShownSpot) -> paint.Run:
    if spot.sits_out:
        return "out", MIST
    if spot.settled:
        return paint.result(spot.net) if spot.net else ("even", SHADE)
    cents = sum(hand.chips for hand in spot.hands if not hand.outcome)
    return f"bet {dollars(cents)}" if cents else "", SHADE


def draw_gap(canvas: Surface, chips: Mapping[str, int], run: int, needed: int) -> None:
    """The gap to the leader or from the nearest chaser, over the run of clean play."""
    lead = chips[YOU] - max(cents for name, cents in chips.items() if name != YOU)
    way, colour = ("ahead", LIME) if lead > 0 else ("behind", ROSE) if lead else ("", PAPER)
    amount = dollars(abs(lead)) if lead else "Tied"
    paint.panel(canvas, _GAP)
    x = _GAP.centerx - art.font().width(way) // 2
    right = paint.heading(canvas, amount, x, _GAP.y + 6, colour).right
    paint.text(canvas, way, right + 4, _GAP.y + 10, colour)
    clean = ("✓", LIME) if run == needed else (f"{run} of {needed}", PAPER)
    paint.runs(canvas, [("Clean play", MIST), clean], _GAP.centerx, _GAP.y + 23, "centre")


def draw_button(canvas: Surface, board: Board) -> None:
    """Before the deal, it lies by the bet of whoever goes first."""
    x, y = layout.bet_point(board, At(0))
    badge(canvas, catalog.BUTTON, *((x - 52, y - 5) if board.place == 0 else (x - 5, y - 32)))


def draw_call(canvas: Surface, words: str) -> None:
    """The last hand, and then the winner, are called in lights across the felt."""
    paint.panel(canvas, _CALL, RED_DARK, GOLD)
    paint.panel(canvas, _CALL.inflate(-12, -10), INK, GOLD_DARK)
    for x in range(_CALL.left + 7, _CALL.right - 6, 8):
        for y in (_CALL.top + 2, _CALL.bottom - 3):
            canvas.fill(PAPER if x // 8 % 2 else GOLD, (x, y, 2, 1))
    paint.heading(canvas, words, art.CENTRE, _CALL.y + 9)
    for x in (_CALL.left + 16, _CALL.right - 25):
        paint.icon(canvas, catalog.SPARKLES[2], x, _CALL.centery - 4, GOLD)
