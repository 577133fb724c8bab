"""The discard tray and the shoe, seen from the side, and the cut card."""

import math

from pygame import Rect, Surface

from game.core import DECK, Rules
from game.engine import between
from game.saves.settings import FREE_BACKS
from game.ui import art, paint
from game.ui.table.board import Board
from sprites import catalog, stage
from sprites.palette import GOLD, GOLD_DARK, INK, Felt

_CUT_CARD = Rect(stage.SHOE[0] + 12, stage.SHOE[1] + 30, 26, 12)
_CUT_CARD_OUT = (stage.SHOE[0] - 24, stage.TABLE_TOP + 1)


def tray_height(discards: int) -> int:
    """In pixels. A deck is as high at every table, so that decks can be judged by eye."""
    return math.ceil(discards * stage.DECK_HEIGHT / len(DECK))


def _colour_of(back: int) -> int:
    """The free backs come two to a colour."""
    return max(back // 2, back - FREE_BACKS // 2)


def draw_tray(canvas: Surface, discards: int, at: stage.Point, back: int, felt: Felt) -> None:
    sheet, (x, y) = art.sheet(catalog.HOLDERS), at
    width, height = sheet.tile
    shadow = art.sheet(catalog.HOLDERS, felt.shadow).sprite(catalog.TRAY_GLASS)
    foot = Rect(0, stage.TRAY_FLOOR, width, height)
    canvas.blit(shadow, foot.move(x + 1, y + 2), foot)
    canvas.blit(sheet.sprite(catalog.TRAY), (x, y))
    if stack := tray_height(discards):
        top = stage.TRAY_FLOOR - stack
        canvas.blit(sheet.sprite(catalog.TRAY_CARDS), (x, y + top), (0, top, width, height - top))
        canvas.blit(sheet.sprite(catalog.TRAY_TOPS[_colour_of(back)]), (x, y - stack))
    canvas.blit(sheet.sprite(catalog.TRAY_GLASS), (x, y))


def draw_holders(
    canvas: Surface, board: Board, rules: Rules, back: int, felt: Felt, cut_out: float
) -> None:
    """`cut_out` is how far the cut card has come from the shoe, from 0 to 1."""
    draw_tray(canvas, board.discards, stage.TRAY, back, felt)
    sheet, colour, height = art.sheet(catalog.HOLDERS), _colour_of(back), catalog.HOLDERS.height
    shadows = art.sheet(catalog.HOLDERS, felt.shadow)
    canvas.blit(shadows.sprite(catalog.SHOE_FACES[0]), (stage.SHOE[0] + 1, stage.SHOE[1] + 2))
    canvas.blit(sheet.sprite(catalog.SHOE), stage.SHOE)
    if board.left:
        empty, full = stage.SHOE_CARDS_SPAN
        columns = empty + math.ceil((full - empty) * min(1, board.left / sum(rules.counts)))
        canvas.blit(sheet.sprite(catalog.SHOE_CARDS), stage.SHOE, (0, 0, columns, height))
    canvas.blit(sheet.sprite(catalog.SHOE_FACES[colour]), stage.SHOE)
    if cut_out:
        area = _CUT_CARD.move_to(topleft=between(_CUT_CARD.topleft, _CUT_CARD_OUT, cut_out))
        paint.panel(canvas, area, GOLD, GOLD_DARK)
        paint.text(canvas, "CUT", area.centerx, area.y + 3, INK, "centre")
