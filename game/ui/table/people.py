"""The dealer and the company: their faces, their speech bubbles, and the idle animation."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pygame import Rect, Surface, transform

from game.casino import VENUES
from game.casino.talk import Remark
from game.engine import Blink, Layer, SpriteSheet
from game.ui import art, paint
from game.ui.table import layout
from game.ui.table.board import Board, ShownSpot, showing
from sprites import catalog, stage
from sprites.palette import GOLD, INK, SHADE

DEALER = Rect(stage.DEALER, (catalog.DEALERS.width, catalog.DEALERS.height))
_SCENERY = Rect(stage.IDLE, (catalog.IDLE.width, catalog.IDLE.height))
_TICK_SECONDS = 0.5
_BLINK_EVERY, _BLINK_LASTS = 6, 0.14
_BUBBLE_PADDING = 5
_BUBBLE_MARGIN = 2
_DEALERS_BUBBLE = Rect(DEALER.right + paint.TAIL, DEALER.top + 3, 164, 25)
"""The wall that is free for the dealer's words: above the sign, and short of the count."""


def companions_face(spot: ShownSpot) -> str:
    """A companion's expression, from the chips won or lost so far."""
    if spot.sits_out:
        return "sour"
    if not any(hand.outcome for hand in spot.hands) or not spot.net:
        return "calm"
    return "pleased" if spot.net > 0 else "sour"


def dealers_face(board: Board) -> str:
    """The dealer's expression: pleased at a celebrated win, and sour on busting."""
    if board.banner and board.banner.celebrated:
        return "pleased"
    return "sour" if showing(board.dealer).bust else "calm"


def chair_areas(board: Board) -> dict[str, Rect]:
    """Where each companion is drawn."""
    return {s.name: layout.chair_area(s.chair) for s in board.spots if s.chair is not None}


def areas(venue: str, board: Board) -> dict[str, Rect]:
    return {VENUES[venue].dealer: DEALER, **chair_areas(board)}


class IdleAnimation:
    """The state of people's blinks and of the room's one animated detail."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._blinks: dict[str, Blink] = {}

    @property
    def tick(self) -> int:
        return int(self._seconds / _TICK_SECONDS)

    def blinking(self, name: str) -> bool:
        return name in self._blinks and self._blinks[name].on

    def update(self, dt: float, people: dict[str, Rect]) -> list[Rect]:
        """Let time pass, and give the areas that have changed."""
        tick = self.tick
        self._seconds += dt
        changed = [] if tick == self.tick else [_SCENERY]
        for name, area in people.items():
            if name not in self._blinks:
                self._blinks[name] = Blink(_BLINK_EVERY, _BLINK_LASTS, seed=name)
            if self._blinks[name].update(dt):
                changed.append(area)
        return changed


def scenery_layer(venue: str, idle: IdleAnimation) -> Layer:
    return art.layer(art.sheet(catalog.IDLE), catalog.idle_frame(venue, idle.tick), stage.IDLE)


def people_layers(
    venue: str, dealers_face: str, board: Board, idle: IdleAnimation
) -> Iterator[Layer]:
    yield _person(VENUES[venue].dealer, dealers_face, DEALER, idle)
    for spot in board.spots:
        if spot.chair is not None:
            yield _person(spot.name, companions_face(spot), layout.chair_area(spot.chair), idle)


def draw_name_plates(canvas: Surface, board: Board) -> None:
    for index, spot in enumerate(board.spots):
        if spot.chair is not None:
            plate = Rect(stage.NAME_PLATE).move(stage.SEATS[spot.chair])
            paint.panel(canvas, plate.inflate(2, 2), INK)
            colour = GOLD if board.active and board.active.spot == index else SHADE
            paint.text(canvas, spot.name.title(), plate.centerx, plate.y + 2, colour, "centre")


def _person(name: str, face: str, area: Rect, idle: IdleAnimation) -> Layer:
    blinks = face == "calm" and idle.blinking(name)
    entry, sprite = catalog.portrait(name, "blink" if blinks else face)
    on_the_left = area.right < art.CENTRE  # People are drawn facing left.
    return art.layer(_mirrored(entry) if on_the_left else art.sheet(entry), sprite, area.topleft)


@cache
def _mirrored(entry: catalog.Sheet) -> SpriteSheet:
    sheet = art.sheet(entry)
    return sheet.changed(sheet.tile, lambda sprite: transform.flip(sprite, True, False))


class Bubble(NamedTuple):
    area: Rect
    lines: list[str]
    speaker: stage.Point | None
    """What its tail points to."""


def bubble(remark: Remark, speaker: Rect, board: Board) -> Bubble:
    """Place a bubble: by the dealer, over a companion's head, or on the rail with their name."""
    if speaker == DEALER:
        lines = paint.even_lines(remark.line, _DEALERS_BUBBLE.width - 2 * _BUBBLE_PADDING)
        area = _sized(lines).move_to(midleft=_DEALERS_BUBBLE.midleft)
        return Bubble(area, lines, (DEALER.right, area.bottom - 3))
    on_left = speaker.centerx < art.CENTRE
    area = _at_side([remark.line], on_left).move_to(bottom=speaker.top - paint.TAIL)
    if area.inflate(2, 2).collidelist(layout.taken(board)) < 0:
        return Bubble(area, [remark.line], (speaker.centerx - 2, speaker.top))
    lines = [f"{remark.speaker.title()}: {remark.line}"]
    return Bubble(_at_side(lines, on_left).move_to(top=stage.TABLE_TOP - 2), lines, None)


def draw_remark(canvas: Surface, remark: Remark, speaker: Rect, board: Board) -> None:
    area, lines, tail = bubble(remark, speaker, board)
    paint.bubble(canvas, area, tail)
    for row, line in enumerate(lines):
        paint.text(canvas, line, area.left + _BUBBLE_PADDING, area.y + 3 + row * paint.LINE, INK)


def _sized(lines: list[str]) -> Rect:
    width = max(map(art.font().width, lines)) + 2 * _BUBBLE_PADDING
    return Rect(0, 0, width, 2 + paint.LINE * len(lines))


def _at_side(lines: list[str], on_left: bool) -> Rect:
    area = _sized(lines)
    return (
        area.move_to(left=_BUBBLE_MARGIN)
        if on_left
        else area.move_to(right=art.WIDTH - _BUBBLE_MARGIN)
    )
