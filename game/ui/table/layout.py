"""Where things lie on the felt."""

from game.ui.art import CENTRE
from game.ui.cards import fan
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

_SPACING = {1: 330, 2: 240, 3: 190, 4: 146}
_BETWEEN_HANDS = 22
_DEALER_ROOM = 202


def hand_x(index: int, hands: int) -> int:
    return CENTRE + (2 * index + 1 - hands) * _SPACING[hands] // 2


def bet_point(board: Board, index: int) -> Point:
    return hand_x(index, len(board.hands)), BET_Y


def hand_fan(board: Board, index: int) -> list[Point]:
    hands, count = len(board.hands), max(1, len(board.hands[index].cards))
    return fan(count, hand_x(index, hands), PLAYER_Y, _SPACING[hands] - _BETWEEN_HANDS)


def card_places(board: Board) -> dict[int, tuple[Laid, Point]]:
    """Every card on the felt by its number, bottom first."""
    points = fan(len(board.dealer), CENTRE, DEALER_Y, _DEALER_ROOM)
    for index, shown in enumerate(board.hands):
        points += hand_fan(board, index)[: len(shown.cards)]
    return {laid.number: (laid, point) for laid, point in zip(board.cards, points, strict=True)}
