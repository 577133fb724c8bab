"""Where things lie on the felt. The room's own geometry is in `sprites.stage`."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from pygame import Rect

from game.ui import cards
from game.ui.art import CENTRE
from game.ui.cards import PlacedCard
from game.ui.table.board import Board, HandIndex, ShownCard, ShownHand, ShownSpot
from sprites import catalog, stage
from sprites.stage import Point

IN_TRAY = PlacedCard(None, stage.TRAY[0] - 14, stage.TRAY[1] - 46, small=True)
IN_SHOE = PlacedCard(None, stage.SHOE[0] + 2, stage.SHOE[1] + 6, small=True)

DEALER_Y = 82
DEALERS_TOTAL = Rect(224, 98, 36, 36)
PLAYER_Y = 197
BET_Y = 279
TAG_ABOVE = 17
"""From the top of a hand's label to the top of its cards."""
_ROW_TAG_WIDTH, _OWN_ROW_TAG_WIDTH = 17, 25
"""The label beside each of a companion's split hands, and of the player's stacked ones."""

DEALERS_CHIPS: Point = Rect(stage.RACK).center
_PLAYERS_CHIPS: Point = (CENTRE, 336)
_INSURANCE_CHIPS: Point = (CENTRE - 48, BET_Y)
_INSURANCE_ASIDE: Point = (180, 162)
"""Where insurance goes when splits, side bets or a second spot fill the bets' row."""
_SIDE_CIRCLE = Rect(-59, 267, 33, 11)
"""The first side bet's, with its x from the middle of its spot. The second is under it."""
_SIDE_CIRCLE_PITCH = 13
_SPOTS_APART = 82
"""From the centre to the middle of each of two spots."""
_SECOND_SPOTS_EDGE = 104
_SPLITS_EXTRA = 28
"""The width that the right spot takes from the left on a split, and on a resplit."""

_DEALERS_ROOM = Rect(DEALERS_TOTAL.right + 4, 0, 140, 0)
_ROOM_ALONE, _ROOM_IN_COMPANY = 400, 284
_NEIGHBOUR_GAP = 6
"""The least felt between the player's cards and a neighbour's."""
_RAIL_MARGIN = 3
_NARROWEST_HAND = 56
_MOST_LARGE_BETS = 2
_SMALL_BETS_RISE = 5
"""How far small chips move up, so that a two-line message misses their amounts."""
_GAPS = (8, 44)
"""The least and the most felt between two of the player's hands."""
_SMALL_PITCHES = (11, 20)
"""The tightest and loosest spacing of small cards. The first still shows the index."""
_COMPANY_X = (526, 508, 132, 114)
_COMPANY_ROOMS = (88, 74, 74, 88)
_CARDS_BELOW_SEAT = 18
_ROW_STEPS = {1: 0, 2: 24, 3: 18, 4: 13}


class HandPlace(NamedTuple):
    cards: tuple[PlacedCard, ...]
    tag: Point
    """The middle of the top of its label."""
    bet: Point
    row_tag: int = 0
    """If it lies in a stack of hands, the width of its label, which is then beside it."""


def bet_point(board: Board, at: HandIndex) -> Point:
    return hand_places(board, at.spot)[at.hand].bet


def pools_bets(board: Board) -> bool:
    """Whether each of the player's spots keeps all its hands' chips in one circle.

    Two spots, or side bets, leave no room for a circle under each split hand.
    """
    own = board.own
    return len(own) > 1 or bool(own[0].side)


def spot_middle(board: Board, index: int) -> int:
    """The middle `x` of one of the player's spots. The first is on the right."""
    places = board.places
    return CENTRE if len(places) == 1 else CENTRE + _SPOTS_APART * (1 if index == places[0] else -1)


def side_circles(board: Board, index: int) -> dict[str, Rect]:
    """A spot's circle for each side bet, by name. Unused ones give way to splits and insurance."""
    spot = board.spots[index]
    if not pools_bets(board) and (len(spot.hands) > 1 or spot.insurance):
        return {}
    first = _SIDE_CIRCLE.move(spot_middle(board, index), 6 * (len(board.side_bets) == 1))
    rows = enumerate(board.side_bets)
    return {each.name: first.move(0, _SIDE_CIRCLE_PITCH * row) for row, each in rows}


def insures_aside(board: Board) -> bool:
    return pools_bets(board) or len(board.own[0].hands) > 1


def insurance_point(board: Board, index: int) -> Point:
    if (chair := board.spots[index].chair) is not None:
        x, y = _company_bet(chair)
        return x + (20 if x > CENTRE else -20), y - 3
    if not insures_aside(board):
        return _INSURANCE_CHIPS
    x, y = _INSURANCE_ASIDE
    return (2 * CENTRE - x if spot_middle(board, index) > CENTRE else x), y


def owner_point(spot: ShownSpot) -> Point:
    """Where a spot's stakes come from, and its winnings go."""
    return _PLAYERS_CHIPS if spot.chair is None else chair_area(spot.chair).midbottom


def has_small_chips(board: Board, index: int) -> bool:
    spot = board.spots[index]
    return spot.chair is not None or (len(spot.hands) > _MOST_LARGE_BETS and not pools_bets(board))


def spot_divider(board: Board) -> int:
    """The x between the cards of the player's two spots."""
    right, left = (len(spot.hands) for spot in board.own)
    return CENTRE - _SPLITS_EXTRA * ((right > 1) + (right > 2 and left == 1))


def chair_area(chair: int) -> Rect:
    return Rect(stage.SEATS[chair], (catalog.PLAYERS.width, catalog.PLAYERS.height))


def area_of(placed: tuple[PlacedCard, ...]) -> Rect:
    return placed[0].area.unionall([each.area for each in placed])


def on_felt(area: Rect) -> Rect:
    """The area, moved inward if it would touch the rail where that curves in."""
    radius = stage.CORNER_RADIUS - stage.RAIL_WIDTH - _RAIL_MARGIN
    down = max(0, area.bottom - (stage.TABLE_BOTTOM - stage.CORNER_RADIUS))
    reach = CENTRE - stage.TABLE_SIDE - stage.CORNER_RADIUS + math.isqrt(radius**2 - down**2)
    return area.clamp(CENTRE - reach, area.y, 2 * reach, area.height)


def card_places(board: Board) -> dict[int, PlacedCard]:
    """Every card on the felt by its number, bottom first."""
    placed = _dealers_cards(board.dealer)
    for spot in range(len(board.spots)):
        placed += chain.from_iterable(hand.cards for hand in hand_places(board, spot))
    return {laid.number: each for laid, each in zip(board.cards, placed, strict=True)}


def taken(board: Board) -> list[Rect]:
    """The areas that speech must not cover: the cards, their labels, the tray and the shoe."""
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
    (left, right), middle = _own_room(board), spot_middle(board, index)
    if middle > CENTRE:
        left = spot_divider(board) + _NEIGHBOUR_GAP
    elif middle < CENTRE:
        left, right = _SECOND_SPOTS_EDGE, spot_divider(board) - _NEIGHBOUR_GAP
    return _own_hands(spot.hands, in_play, (left, middle, right), pools_bets(board))


def _own_room(board: Board) -> tuple[int, int]:
    """The left and right limits of the player's hands, less a neighbour's long hand."""
    half = (_ROOM_IN_COMPANY if board.company else _ROOM_ALONE) // 2
    left, right = CENTRE - half, CENTRE + half
    for spot in board.spots:
        if spot.chair is not None and (area := _companions_area(spot.hands, spot.chair)):
            if area.bottom > PLAYER_Y and area.centerx < CENTRE:
                left = max(left, area.right + _NEIGHBOUR_GAP)
            elif area.bottom > PLAYER_Y:
                right = min(right, area.left - _NEIGHBOUR_GAP)
    return left, right


def _dealers_cards(dealer: tuple[ShownCard, ...]) -> list[PlacedCard]:
    """The dealer's cards, centred unless they would cover the dealer's total."""
    corners = cards.fan(len(dealer), CENTRE, DEALER_Y, _DEALERS_ROOM.width)
    shift = max(0, _DEALERS_ROOM.left - corners[0][0]) if corners else 0
    return [
        PlacedCard(laid.card, x + shift, y) for laid, (x, y) in zip(dealer, corners, strict=True)
    ]


@lru_cache(maxsize=16)
def _own_hands(
    hands: tuple[ShownHand, ...], in_play: int | None, room: tuple[int, int, int], pooled: bool
) -> list[HandPlace]:
    """Lay the player's hands side by side, as large and as loosely fanned as fits.

    `room` is a left edge, a middle and a right edge. Hands with pooled bets are stacked rather than
    shrinking the one in play.
    """
    left, middle, right = room
    may_stack = pooled and len(hands) > 1
    for rows in _ways_to_lay(hands, in_play, squeeze=not may_stack):
        widths = [max(_NARROWEST_HAND, area_of(row).width if row else 0) for row in rows]
        spare = right - left - sum(widths)
        if spare >= _GAPS[0] * (len(rows) - 1):
            break
        if max(widths) == _NARROWEST_HAND and not may_stack:
            break
    else:
        if may_stack:
            return _stacked_hands(hands, in_play, room)
    gap = max(_GAPS[0], min(_GAPS[1], spare // (len(rows) + 1)))
    span = sum(widths) + gap * (len(rows) - 1)
    block = Rect(middle - span // 2, 0, span, 1).clamp(left, 0, right - left, 1)
    x, places = block.left, []
    bet_y = BET_Y - (_SMALL_BETS_RISE if len(hands) > _MOST_LARGE_BETS else 0)
    for row, width in zip(rows, widths, strict=True):
        bet = (middle, BET_Y) if pooled else (x + width // 2, bet_y)
        places.append(_centred(row, x + width // 2, bet))
        x += width + gap
    return places


def _centred(row: tuple[PlacedCard, ...], x: int, bet: Point) -> HandPlace:
    width, height = area_of(row).size if row else cards.LARGE
    top = PLAYER_Y + (cards.HEIGHT - height) // 2
    return HandPlace(_moved(row, x - width // 2, top), (x, top - TAG_ABOVE), bet)


def _stacked_hands(
    hands: tuple[ShownHand, ...], in_play: int | None, room: tuple[int, int, int]
) -> list[HandPlace]:
    """Lay hands one above another, with the one in play beside them if it fits."""
    left, middle, right = room
    tags, bet = _OWN_ROW_TAG_WIDTH + 2, (middle, BET_Y)

    def stack_width(stacked: Sequence[ShownHand], pitch: int) -> int:
        return tags + max(area_of(_row(h, pitch, small=True, level=True)).width for h in stacked)

    def stack(stacked: Sequence[ShownHand], pitch: int, x: int) -> list[HandPlace]:
        lowest, step = PLAYER_Y + cards.HEIGHT - cards.SMALL[1], _ROW_STEPS[len(stacked)]
        places = []
        for below, hand in enumerate(stacked, 1 - len(stacked)):
            row, y = _row(hand, pitch, small=True, level=below < 0), lowest + step * below
            tag = x + _OWN_ROW_TAG_WIDTH // 2, y
            places.append(HandPlace(_moved(row, x + tags, y), tag, bet, _OWN_ROW_TAG_WIDTH))
        return places

    def left_edge(span: int) -> int:
        return max(left, min(middle - span // 2, right - span))

    pitch = _SMALL_PITCHES[0]
    if in_play is not None:
        hand, others = hands[in_play], hands[:in_play] + hands[in_play + 1 :]
        beside = stack_width(others, pitch) + _GAPS[0]
        large = (_row(hand, each) for each in cards.PITCHES[-2:])
        for row in (*large, _fold(_row(hand, pitch, small=True))):
            width = max(_NARROWEST_HAND, area_of(row).width)
            if beside + width <= right - left:
                x = left_edge(beside + width)
                places = stack(others, pitch, x)
                places.insert(in_play, _centred(row, x + beside + width // 2, bet))
                return places
    pitches = range(_SMALL_PITCHES[1], 0, -1)
    pitch = next((each for each in pitches if stack_width(hands, each) <= right - left), 1)
    return stack(hands, pitch, left_edge(stack_width(hands, pitch)))


def _ways_to_lay(
    hands: tuple[ShownHand, ...], in_play: int | None, *, squeeze: bool
) -> Iterator[list[tuple[PlacedCard, ...]]]:
    """Layouts, roomiest first: all large, only the hand in play, or with `squeeze` none."""
    for pitch in cards.PITCHES[min(2, len(hands) - 1) :]:
        yield [_row(hand, pitch) for hand in hands]
    small = [_row(hand, _SMALL_PITCHES[0], small=True) for hand in hands]
    for rows in (small, map(_fold, small)):
        yield [
            _row(hand, cards.PITCHES[-1]) if index == in_play else row
            for index, (hand, row) in enumerate(zip(hands, rows, strict=True))
        ]
    for pitch in range(_SMALL_PITCHES[0], 0, -1) if squeeze else ():
        yield [_fold(_row(hand, pitch, small=True)) for hand in hands]


@lru_cache(maxsize=16)
def _companions_hands(hands: tuple[ShownHand, ...], chair: int) -> list[HandPlace]:
    """Split hands lie one above another, each showing its ranks, with its label to its left."""
    tags = (_ROW_TAG_WIDTH + 2) * (len(hands) > 1)
    longest = max(len(hand.cards) + hand.doubled for hand in hands)
    loosest = (_COMPANY_ROOMS[chair] - tags - cards.SMALL[0]) // max(1, longest - 1)
    pitch = max(_SMALL_PITCHES[0], min(_SMALL_PITCHES[1], loosest))
    rows = [_row(hand, pitch, small=True, level=hand is not hands[-1]) for hand in hands]
    block = Rect(0, 0, tags + max(area_of(row).width if row else 0 for row in rows), 0)
    block.centerx = _COMPANY_X[chair]
    lowest, step = stage.SEATS[chair][1] + _CARDS_BELOW_SEAT, _ROW_STEPS[len(hands)]
    tops = [lowest - step * above for above in reversed(range(len(rows)))]
    for row, y in zip(rows, tops, strict=True):  # A long hand moves inward, to keep off the rail.
        if row:
            area = area_of(_moved(row, block.left + tags, y)).union(block.left, y, tags, 1)
            block.x += on_felt(area).x - area.x
    places = []
    for row, y in zip(rows, tops, strict=True):
        tag = (block.left + _ROW_TAG_WIDTH // 2, y) if tags else (block.centerx, y - TAG_ABOVE + 2)
        laid = _moved(row, block.left + tags, y)
        places.append(HandPlace(laid, tag, _company_bet(chair), _ROW_TAG_WIDTH * bool(tags)))
    return places


@lru_cache(maxsize=16)
def _companions_area(hands: tuple[ShownHand, ...], chair: int) -> Rect | None:
    places = _companions_hands(hands, chair)
    if not (placed := tuple(chain.from_iterable(place.cards for place in places))):
        return None
    return area_of(placed).union(Rect(0, 0, _ROW_TAG_WIDTH, 1).move_to(midtop=places[0].tag))


def _company_bet(chair: int) -> Point:
    return _COMPANY_X[chair], stage.SEATS[chair][1] + _CARDS_BELOW_SEAT + cards.SMALL[1] + 11


@lru_cache(maxsize=64)
def _row(
    hand: ShownHand, pitch: int, *, small: bool = False, level: bool = False
) -> tuple[PlacedCard, ...]:
    """A hand's cards from the origin.

    A double's card lies sideways and low. `level` lifts it, so that a hand below won't cover it.
    """
    width, height = cards.SMALL if small else cards.LARGE
    row = [PlacedCard(laid.card, pitch * n, 0, small=small) for n, laid in enumerate(hand.cards)]
    if hand.doubled:
        row[-1] = row[-1]._replace(y=0 if level else height - width, sideways=True)
    return tuple(row)


def _fold(row: tuple[PlacedCard, ...]) -> tuple[PlacedCard, ...]:
    """A long row of small cards as two, which are together as high as a large card."""
    if len(row) <= 3:
        return row
    half = math.ceil(len(row) / 2)
    return (*row[:half], *_moved(row[half:], -row[half].x, cards.HEIGHT - cards.SMALL[1]))


def _moved(row: tuple[PlacedCard, ...], dx: int, dy: int) -> tuple[PlacedCard, ...]:
    return tuple(each.moved(dx, dy) for each in row)
