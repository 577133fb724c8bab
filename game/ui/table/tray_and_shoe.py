"""The discard tray and the shoe, seen from the side, and the cut card."""

import math
from functools import lru_cache

from pygame import Rect, Surface

from game.core import DECK, Rules
from game.engine import SpriteSheet, between
from game.saves.settings import FREE_BACKS
from game.ui import art, paint
from game.ui.table.board import Board
from sprites import catalog, stage
from sprites.palette import GOLD, GOLD_DARK, INK, Felt

_CUT_CARD = Rect(stage.SHOE[0] + 12, stage.SHOE[1] + 16, 26, 12)
_CUT_CARD_OUT = (stage.SHOE[0] + 26, stage.FELT_TOP + 5)


def tray_height(discards: int) -> int:
    """The discards' height in pixels. It is the same at every table, to judge decks by."""
    return math.ceil(discards * stage.DECK_HEIGHT / len(DECK))


def _colour_of(back: int) -> int:
    """The free backs come two to a colour."""
    return max(back // 2, back - FREE_BACKS // 2)


@lru_cache(maxsize=16)
def _cropped(entry: catalog.Sheet, x: int, y: int, width: int, height: int) -> SpriteSheet:
    part = Rect(x, y, width, height)
    return art.sheet(entry).changed(part.size, lambda sprite: sprite.subsurface(part))


def draw_tray(
    canvas: Surface,
    discards: int,
    decks: int,
    foot: stage.Point,
    back: int,
    felt: Felt,
    *,
    marks: bool = True,
) -> None:
    """A tray that holds `decks`, with the middle of its bottom at `foot`."""
    sheet = art.sheet(catalog.TRAY)
    tile = Rect((0, 0), sheet.tile).move_to(midbottom=foot)
    paint.block(canvas, Rect(tile.x + 2, tile.bottom - 6, tile.width, 8), felt.shadow)
    frame = catalog.TRAY_FRAME if marks else catalog.PLAIN_TRAY_FRAME
    layers = [(frame, catalog.TRAY_RIM, decks * stage.DECK_HEIGHT)]
    if discards:
        top_card = catalog.TRAY_TOPS[_colour_of(back)]
        layers.append((catalog.TRAY_CARDS, top_card, tray_height(discards)))
    for body, cap, height in layers:
        top = stage.TRAY_FLOOR - height
        lower_part = _cropped(catalog.TRAY, 0, top, tile.width, tile.height - top)
        art.layer(lower_part, body, (tile.x, tile.y + top)).draw(canvas)
        art.layer(sheet, cap, (tile.x, tile.y - height)).draw(canvas)


def draw_shoe(canvas: Surface, share: float, corner: stage.Point, back: int, felt: Felt) -> None:
    """A shoe with this `share` of its cards left, and its top left at `corner`."""
    sheet, colour, height = art.sheet(catalog.SHOE), _colour_of(back), catalog.SHOE.height
    shadows = art.sheet(catalog.SHOE, felt.shadow)
    art.layer(shadows, catalog.SHOE_FACES[0], (corner[0] + 1, corner[1] + 2)).draw(canvas)
    art.layer(sheet, catalog.SHOE_TROUGH, corner).draw(canvas)
    if share:
        empty, full = stage.SHOE_CARDS_SPAN
        columns = empty + math.ceil((full - empty) * min(1, share))
        left_part = _cropped(catalog.SHOE, 0, 0, columns, height)
        art.layer(left_part, catalog.SHOE_CARDS, corner).draw(canvas)
    art.layer(sheet, catalog.SHOE_FACES[colour], corner).draw(canvas)


def draw_tray_and_shoe(
    canvas: Surface,
    board: Board,
    rules: Rules,
    back: int,
    felt: Felt,
    cut_out: float,
    *,
    marks: bool = True,
) -> None:
    """Draw the tray, the shoe and the cut card, which is `cut_out` of the way out."""
    draw_tray(canvas, board.discards, rules.decks, stage.TRAY, back, felt, marks=marks)
    draw_shoe(canvas, board.left / sum(rules.counts), stage.SHOE, back, felt)
    if cut_out:
        area = _CUT_CARD.move_to(topleft=between(_CUT_CARD.topleft, _CUT_CARD_OUT, cut_out))
        paint.panel(canvas, area, GOLD, GOLD_DARK)
        paint.text(canvas, "CUT", area.centerx, area.y + 3, INK, "centre")
