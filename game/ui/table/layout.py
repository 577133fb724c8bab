"""Where things lie on the felt."""

from game.ui import cards
from game.ui.art import CENTRE
from game.ui.table.board import Board, Laid

Point = tuple[int, int]

TRAY: Point = (14, 24)
SHOE: Point = (562, 24)
IN_TRAY: Point = (TRAY[0] + 8, TRAY[1] + 6)
IN_SHOE: Point = (SHOE[0] + 8, SHOE[1] + 6)

DEALER_Y = 41
PLAYER_Y = 181
TAG_ABOVE = 17
"""From the top of a hand's label to the top of its cards."""
BET_Y = 270

DEALERS_CHIPS: Point = (CENTRE, 4)
PLAYERS_CHIPS: Point = (CENTRE, 330)
INSURANCE_CHIPS: Point = (CENTRE - 96, BET_Y)

_SPACING = {1: 400, 2: 220, 3: 180, 4: 144}
_BETWEEN_HANDS = 12
_DEALER_ROOM = 186


def spot_x(index: int, spots: int) -> int:
    return CENTRE + (2 * index + 1 - spots) * _SPACING[spots] // 2


def bet_point(board: Board, index: int) -> Point:
    return spot_x(index, len(board.spots)), BET_Y


def fan(count: int, x: int, y: int, room: int, pitch: int) -> list[Point]:
    """The corners of overlapping cards centred on `x`, drawn closer if they need more room."""
    pitch = min(pitch, (room - cards.WIDTH) // max(1, count - 1))
    left = x - (cards.WIDTH + pitch * (count - 1)) // 2
    return [(left + pitch * index, y) for index in range(count)]


def spot_fan(board: Board, index: int, pitch: int) -> list[Point]:
    spots = len(board.spots)
    count = max(1, len(board.spots[index].cards))
    return fan(count, spot_x(index, spots), PLAYER_Y, _SPACING[spots] - _BETWEEN_HANDS, pitch)


def card_places(board: Board, pitch: int) -> dict[int, tuple[Laid, Point]]:
    """Every card on the felt by its number, bottom first."""
    points = fan(len(board.dealer), CENTRE, DEALER_Y, _DEALER_ROOM, pitch)
    for index, spot in enumerate(board.spots):
        points += spot_fan(board, index, pitch)[: len(spot.cards)]
    return {laid.number: (laid, point) for laid, point in zip(board.cards, points, strict=True)}
