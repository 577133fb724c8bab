"""Where things lie on the felt. The room's own geometry is in `sprites.stage`."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from pygame import Rect

from game.ui import cards
from game.ui.art import CENTRE
from game.ui.cards import Placed
from game.ui.table.board import At, Board, Laid, ShownHand, ShownSpot
from sprites import catalog, stage
from sprites.stage import Point

IN_TRAY = Placed(None, stage.TRAY[0] - 14, stage.TRAY[1] - 46, small=True)
IN_SHOE = Placed(None, stage.SHOE[0] + 2, stage.SHOE[1] + 6, small=True)

DEALER_Y = 82
DEALERS_TOTAL = Rect(224, 98, 36, 36)
PLAYER_Y = 197
BET_Y = 278
TAG_ABOVE = 17
"""From the top of a hand's label to the top of its cards."""
ROW_TAG_WIDTH = 17
"""The label beside each of a companion's split hands."""

DEALERS_CHIPS: Point = Rect(stage.RACK).center
_PLAYERS_CHIPS: Point = (CENTRE, 336)
_INSURANCE_CHIPS: Point = (CENTRE - 48, BET_Y)
_INSURANCE_ASIDE: Point = (190, 162)
"""Where it waits, at a table with no peek, while split hands take up the row of bets."""

_DEALERS_ROOM = Rect(DEALERS_TOTAL.right + 4, 0, 140, 0)
_ROOM_ALONE, _ROOM_IN_COMPANY = 400, 284
_ELBOW_ROOM = 6
"""The least felt between the player's cards and a neighbour's."""
_RAIL_MARGIN = 3
_NARROWEST_HAND = 56
_MOST_LARGE_BETS = 2
_SMALL_BETS_RISE = 6
"""It keeps the amounts under small chips clear of a message of two lines."""
_GAPS = (8, 44)
"""The least and the most felt between two of the player's hands."""
_SMALL_PITCHES = (11, 20)
"""At the first, a small card still shows all of its index."""
_COMPANY_X = (526, 508, 132, 114)
_COMPANY_ROOMS = (88, 74, 74, 88)
_CARDS_BELOW_SEAT = 18
_ROW_STEPS = {1: 0, 2: 24, 3: 18, 4: 13}


class HandPlace(NamedTuple):
    cards: tuple[Placed, ...]
    tag: Point
    """The middle of the top of its label."""
    bet: Point


def bet_point(board: Board, at: At) -> Point:
    return hand_places(board, at.spot)[at.hand].bet


def insurance_point(spot: ShownSpot) -> Point:
    if spot.chair is None:
        return _INSURANCE_CHIPS if len(spot.hands) == 1 else _INSURANCE_ASIDE
    x, y = _company_bet(spot.chair)
    return x + (20 if x > CENTRE else -20), y - 3


def purse_point(spot: ShownSpot) -> Point:
    """Where a spot's stakes come from, and its winnings go."""
    return _PLAYERS_CHIPS if spot.chair is None else chair_area(spot.chair).midbottom


def has_small_chips(spot: ShownSpot) -> bool:
    return spot.chair is not None or len(spot.hands) > _MOST_LARGE_BETS


def chair_area(chair: int) -> Rect:
    return Rect(stage.SEATS[chair], (catalog.PLAYERS.width, catalog.PLAYERS.height))


def area_of(placed: tuple[Placed, ...]) -> Rect:
    return placed[0].area.unionall([each.area for each in placed])


def card_places(board: Board) -> dict[int, Placed]:
    """Every card on the felt by its number, bottom first."""
    placed = _dealers_cards(board.dealer)
    for spot in range(len(board.spots)):
        placed += chain.from_iterable(hand.cards for hand in hand_places(board, spot))
    return {laid.number: each for laid, each in zip(board.cards, placed, strict=True)}


def taken(board: Board) -> list[Rect]:
    """What no talk may cover: the cards, the labels above them, the tray and the shoe."""
    tags = (hand.tag for spot in range(len(board.spots)) for hand in hand_places(board, spot))
    return [
        *(placed.area for placed in card_places(board).values()),
        *(Rect(0, 0, _NARROWEST_HAND, 13).move_to(midtop=tag) for tag in tags),
        Rect(0, 0, catalog.TRAY.width, catalog.TRAY.height).move_to(midbottom=stage.TRAY),
        Rect(stage.SHOE, (catalog.SHOE.width, catalog.SHOE.height)),
    ]


def hand_places(board: Board, index: int) -> list[HandPlace]:
    spot, active = board.spots[index], board.active
    if spot.chair is not None:
        return _companions_hands(spot.hands, spot.chair)
    in_play = active.hand if active and active.spot == index else None
    return _own_hands(spot.hands, in_play, *_own_room(board))


def _own_room(board: Board) -> tuple[int, int]:
    """From where to where the player's hands may lie. A neighbour's long hand takes some of it."""
    half = (_ROOM_IN_COMPANY if board.company else _ROOM_ALONE) // 2
    left, right = CENTRE - half, CENTRE + half
    for spot in board.spots:
        if spot.chair is not None and (area := _companions_area(spot.hands, spot.chair)):
            if area.bottom > PLAYER_Y and area.centerx < CENTRE:
                left = max(left, area.right + _ELBOW_ROOM)
            elif area.bottom > PLAYER_Y:
                right = min(right, area.left - _ELBOW_ROOM)
    return left, right


def _dealers_cards(dealer: tuple[Laid, ...]) -> list[Placed]:
    """They are centred for as long as they keep clear of the dealer's total."""
    corners = cards.fan(len(dealer), CENTRE, DEALER_Y, _DEALERS_ROOM.width)
    shift = max(0, _DEALERS_ROOM.left - corners[0][0]) if corners else 0
    return [Placed(laid.card, x + shift, y) for laid, (x, y) in zip(dealer, corners, strict=True)]


@lru_cache(maxsize=8)
def _own_hands(
    hands: tuple[ShownHand, ...], in_play: int | None, left: int, right: int
) -> list[HandPlace]:
    """Side by side, as large and as loosely fanned as there is room for."""
    for rows in _ways_to_lay(hands, in_play):
        widths = [max(_NARROWEST_HAND, area_of(row).width if row else 0) for row in rows]
        spare = right - left - sum(widths)
        if spare >= _GAPS[0] * (len(rows) - 1) or max(widths) == _NARROWEST_HAND:
            break
    gap = max(_GAPS[0], min(_GAPS[1], spare // (len(rows) + 1)))
    span = sum(widths) + gap * (len(rows) - 1)
    block = Rect(CENTRE - span // 2, 0, span, 1).clamp(left, 0, right - left, 1)
    x, places = block.left, []
    bet_y = BET_Y - (_SMALL_BETS_RISE if len(hands) > _MOST_LARGE_BETS else 0)
    for row, width in zip(rows, widths, strict=True):
        middle, size = x + width // 2, area_of(row).size if row else cards.LARGE
        top = PLAYER_Y + (cards.HEIGHT - size[1]) // 2
        laid = _moved(row, middle - size[0] // 2, top)
        places.append(HandPlace(laid, (middle, top - TAG_ABOVE), (middle, bet_y)))
        x += width + gap
    return places


def _ways_to_lay(
    hands: tuple[ShownHand, ...], in_play: int | None
) -> Iterator[list[tuple[Placed, ...]]]:
    """Roomiest first: all large, then only the hand in play, and last all small, in two rows."""
    for pitch in cards.PITCHES[min(2, len(hands) - 1) :]:
        yield [_row(hand, pitch) for hand in hands]
    small = [_row(hand, _SMALL_PITCHES[0], small=True) for hand in hands]
    for rows in (small, map(_fold, small)):
        yield [
            _row(hand, cards.PITCHES[-1]) if index == in_play else row
            for index, (hand, row) in enumerate(zip(hands, rows, strict=True))
        ]
    for pitch in range(_SMALL_PITCHES[0], 0, -1):
        yield [_fold(_row(hand, pitch, small=True)) for hand in hands]


@lru_cache(maxsize=16)
def _companions_hands(hands: tuple[ShownHand, ...], chair: int) -> list[HandPlace]:
    """Split hands lie one above another, each showing its ranks, with its label to its left."""
    tags = (ROW_TAG_WIDTH + 2) * (len(hands) > 1)
    longest = max(len(hand.cards) + hand.doubled for hand in hands)
    loosest = (_COMPANY_ROOMS[chair] - tags - cards.SMALL[0]) // max(1, longest - 1)
    pitch = max(_SMALL_PITCHES[0], min(_SMALL_PITCHES[1], loosest))
    rows = [_row(hand, pitch, small=True, level=len(hands) > 1) for hand in hands]
    block = Rect(0, 0, tags + max(area_of(row).width if row else 0 for row in rows), 0)
    block.centerx = _COMPANY_X[chair]
    lowest, step = stage.SEATS[chair][1] + _CARDS_BELOW_SEAT, _ROW_STEPS[len(hands)]
    tops = [lowest - step * above for above in reversed(range(len(rows)))]
    for row, y in zip(rows, tops, strict=True):  # A long hand moves inward, to keep off the rail.
        if row:
            area = area_of(_moved(row, block.left + tags, y)).union(block.left, y, tags, 1)
            reach = _felts_reach(area.bottom)
            block.x += area.clamp(CENTRE - reach, area.y, 2 * reach, area.height).x - area.x
    places = []
    for row, y in zip(rows, tops, strict=True):
        tag = (block.left + ROW_TAG_WIDTH // 2, y) if tags else (block.centerx, y - TAG_ABOVE + 2)
        places.append(HandPlace(_moved(row, block.left + tags, y), tag, _company_bet(chair)))
    return places


@lru_cache(maxsize=16)
def _companions_area(hands: tuple[ShownHand, ...], chair: int) -> Rect | None:
    places = _companions_hands(hands, chair)
    if not (placed := tuple(chain.from_iterable(place.cards for place in places))):
        return None
    return area_of(placed).union(Rect(0, 0, ROW_TAG_WIDTH, 1).move_to(midtop=places[0].tag))


def _felts_reach(y: int) -> int:
    """How far from the centre a card may lie at this height, where the rail curves in."""
    radius = stage.CORNER_RADIUS - stage.RAIL_WIDTH - _RAIL_MARGIN
    down = max(0, y - (stage.TABLE_BOTTOM - stage.CORNER_RADIUS))
    return CENTRE - stage.TABLE_SIDE - stage.CORNER_RADIUS + math.isqrt(radius**2 - down**2)


def _company_bet(chair: int) -> Point:
    return _COMPANY_X[chair], stage.SEATS[chair][1] + _CARDS_BELOW_SEAT + cards.SMALL[1] + 11


def _row(
    hand: ShownHand, pitch: int, *, small: bool = False, level: bool = False
) -> tuple[Placed, ...]:
    """A hand's cards from the origin. A double's card lies across, `level` with their tops."""
    width, height = cards.SMALL if small else cards.LARGE
    row = [Placed(laid.card, pitch * n, 0, small=small) for n, laid in enumerate(hand.cards)]
    if hand.doubled and len(row) > 2:
        row[2] = row[2]._replace(y=0 if level else (height - width) // 2, sideways=True)
    return tuple(row)


def _fold(row: tuple[Placed, ...]) -> tuple[Placed, ...]:
    """A long row of small cards as two, which are together as high as a large card."""
    if len(row) <= 3:
        return row
    half = math.ceil(len(row) / 2)
    return (*row[:half], *_moved(row[half:], -row[half].x, cards.HEIGHT - cards.SMALL[1]))


def _moved(row: tuple[Placed, ...], dx: int, dy: int) -> tuple[Placed, ...]:
    return tuple(each._replace(x=each.x + dx, y=each.y + dy) for each in row)
