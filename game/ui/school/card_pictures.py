"""The trip card as pictures: two for a phone, and one to print for a wallet."""

import io
import struct
import zlib
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.core import PLAYS, dollars
from game.odds.chart import UPCARDS, code_of
from game.school.card import TripCard
from game.ui import art, paint
from game.ui.school import grid
from sprites import catalog
from sprites.palette import GOLD, GOLD_DARK, GREEN, INK, LEMON, PAPER, RED_DARK, STEEL, WOOD

WALLET = (324, 204)
"""The size of a bank card, at `_PER_INCH` pixels an inch."""
_PER_INCH = 96
_PRINT, _PRINT_ZOOM = (4 * _PER_INCH, 6 * _PER_INCH), 4
_PHONE, _PHONE_ZOOM = (216, 468), 5
"""A phone picture is 1080 by 2340 pixels when zoomed."""
_WHITE = (255, 255, 255)
_FRONT = "Basic strategy"
_LABEL = 31
_PNG_HEADER = 33
_INCHES_IN_A_METRE = 39.3701

PictureFile = tuple[str, Surface, int]
"""A file's name, its picture, and the zoom to save it at."""


def picture_files(card: TripCard, title: str) -> tuple[PictureFile, ...]:
    return (
        (f"{title} - phone, chart.png", phone_chart(card), _PHONE_ZOOM),
        (f"{title} - phone, notes.png", phone_notes(card), _PHONE_ZOOM),
        (f"{title} - wallet, print at 4x6 inches.png", wallet_print(card), _PRINT_ZOOM),
    )


def wallet_front(card: TripCard) -> Surface:
    face, left, right = _wallet_face()
    left.height = right.height = _insurance(face, left.union(right), card).height
    top = _banner(face, left, _FRONT) + 2
    key = 2 * paint.LINE + paint.height(card.second_choices, left.width) + 2
    bottom = _chart(face, left.move_to(top=top, height=left.bottom - top - key), card, ["hard"], 12)
    _key(face, left.move_to(top=bottom + 3), card)
    _chart(face, right, card, ["soft", "pair"], 12)
    return face


def wallet_back(card: TripCard) -> Surface:
    face, left, right = _wallet_face()
    _signals(face, left, card, 1 if card.held_cards else 7)
    bottom = _money(face, right, card)
    _sign(face, right.move_to(top=bottom + 3), card, 2)
    return face


def wallet_print(card: TripCard) -> Surface:
    """Both faces on one page. The back is upside down, so that it is upright when folded."""
    page = Surface(_PRINT)
    page.fill(_WHITE)
    both = Rect(0, 0, WALLET[0], 2 * WALLET[1]).move_to(center=page.get_rect().center)
    page.blit(wallet_front(card), both)
    page.blit(pygame.transform.rotate(wallet_back(card), 180), (both.x, both.centery))
    for x in (both.left - 20, both.right + 4):
        for dash in range(0, 16, 4):
            page.fill(STEEL, (x + dash, both.centery, 2, 1))
    words = "Cut it out, and fold it between the dashes."
    paint.text(page, words, both.centerx, both.top - 22, STEEL, "centre")
    return page


def phone_chart(card: TripCard) -> Surface:
    face, area = _phone_face(_FRONT)
    area = _insurance(face, area, card)
    bottom = _chart(face, area.move_to(height=area.height - 38), card, [*card.chart], 16)
    _key(face, area.move_to(top=bottom + 5), card)
    return face


def phone_notes(card: TripCard) -> Surface:
    face, area = _phone_face("At the casino")
    bottom = _money(face, area.move(0, 8), card)
    bottom = _sign(face, area.move_to(top=bottom + 16), card, 6)
    _signals(face, area.move_to(top=bottom + 12), card, 5 if card.held_cards else 18)
    return face


def _blank(size: tuple[int, int]) -> Surface:
    face = Surface(size)
    face.fill(RED_DARK)
    paint.panel(face, face.get_rect().inflate(-6, -6), PAPER, GOLD_DARK)
    return face


def _wallet_face() -> tuple[Surface, Rect, Rect]:
    """A blank face of the wallet card, and its two columns."""
    left = Rect(8, 7, _LABEL + 12 * len(UPCARDS), WALLET[1] - 14)
    return _blank(WALLET), left, left.move_to(right=WALLET[0] - 8)


def _phone_face(title: str) -> tuple[Surface, Rect]:
    """A blank phone picture, and the area under its banner. It leaves room for a camera."""
    face = Surface(_PHONE)
    face.fill(RED_DARK)
    face.blit(_blank((_PHONE[0], _PHONE[1] - 24)), (0, 18))
    area = Rect(9, 26, _PHONE[0] - 18, _PHONE[1] - 40)
    top = _banner(face, area, title) + 5
    return face, area.move_to(top=top, height=area.bottom - top)


def _banner(face: Surface, area: Rect, title: str) -> int:
    """Draw a title. Like the other parts, it returns the `y` at which it ends."""
    band = area.move_to(height=18)
    paint.block(face, band, RED_DARK)
    paint.heading(face, title, band.centerx, band.y + 3)
    return band.bottom


def _chart(face: Surface, area: Rect, card: TripCard, kinds: Sequence[str], tallest: int) -> int:
    """Draw the chart, with a line of up cards above each kind of hand."""
    rows = sum(len(card.chart[kind]) + 1 for kind in kinds)
    gap = 3 * (len(kinds) - 1)
    down, across = min(tallest, (area.height - gap) // rows), (area.width - _LABEL) // len(UPCARDS)
    cell = Rect(area.right - across * len(UPCARDS), area.y, across - 1, down - 1)
    for kind in kinds:
        paint.text(face, kind.title(), cell.x - 3, cell.centery - 3, RED_DARK, "right")
        for column, up in enumerate(UPCARDS):
            x = cell.centerx + column * across
            paint.text(face, grid.rank(up), x, cell.centery - 3, RED_DARK, "centre")
        for line in card.chart[kind]:
            cell.y += down
            paint.text(face, line.label, cell.x - 3, cell.centery - 3, INK, "right")
            for column, code in enumerate(line.codes):
                grid.draw_cell(face, cell.move(column * across, 0), code)
        cell.y += down + 3
    return cell.y - 3


def _key(face: Surface, area: Rect, card: TripCard) -> None:
    """What the letters mean."""
    x, y = area.topleft
    for play in card.signals:
        name = str(play)
        if x + 13 + art.font().width(name) > area.right:
            x, y = area.x, y + paint.LINE
        grid.draw_cell(face, Rect(x, y - 1, 9, 9), code_of((play,)))
        x = paint.text(face, name, x + 12, y, INK).right + 6
    paint.paragraph(face, card.second_choices, area.move_to(top=y + paint.LINE + 1), WOOD)


def _insurance(face: Surface, area: Rect, card: TripCard) -> Rect:
    """Draw the insurance line at the bottom of `area`, and return the area above it."""
    if not card.insurance:
        return area
    band = area.move_to(height=11, bottom=area.bottom)
    paint.block(face, band, LEMON)
    paint.text(face, card.insurance, band.centerx, band.y + 2, RED_DARK, "centre")
    return area.move_to(height=area.height - band.height - 2)


def _heading(face: Surface, area: Rect, words: str) -> int:
    band = area.move_to(height=13)
    paint.block(face, band, RED_DARK)
    paint.text(face, words.upper(), band.centerx, band.y + 3, GOLD, "centre")
    return band.bottom + 4


def _signals(face: Surface, area: Rect, card: TripCard, gap: int) -> None:
    y = _heading(face, area, "Hand signals")
    for play, words in card.signals.items():
        tile = Rect(area.x, y, catalog.SIGNALS.width + 4, catalog.SIGNALS.height + 4)
        paint.block(face, tile, GREEN)
        paint.sprite(face, catalog.SIGNALS, PLAYS.index(play) + 1, center=tile.center)
        name, left = str(play).capitalize(), tile.right + 4
        lines = art.font().wrap(f"{name}: {words}", area.right - left)
        top = tile.centery - (len(lines) * paint.LINE - 3) // 2
        paint.lines(face, lines, left, top, INK)
        paint.text(face, f"{name}:", left, top, RED_DARK)
        y = tile.bottom + gap + 2
    paint.paragraph(face, card.held_cards, area.move_to(top=y + 3), WOOD)


def _sign(face: Surface, area: Rect, card: TripCard, gap: int) -> int:
    y = _heading(face, area, "Read the sign")
    for number, words in enumerate(card.sign):
        y = paint.paragraph(face, words, area.move_to(top=y), INK if number else RED_DARK) + gap
    return y


def _money(face: Surface, area: Rect, card: TripCard) -> int:
    y = _heading(face, area, "Money to bring")
    plate = Rect(area.x, y - 2, area.width, 20)
    paint.block(face, plate, LEMON)
    paint.text(face, dollars(card.bring), area.centerx, y + 2, INK, "centre", catalog.HEADING)
    return paint.paragraph(face, card.money, area.move_to(top=plate.bottom + 4), INK)


def png(picture: Surface, zoom: int) -> bytes:
    """Encode a picture with its resolution, which pygame omits, so it prints at true size."""
    file = io.BytesIO()
    pygame.image.save(pygame.transform.scale_by(picture, zoom), file, "png")
    per_metre = round(zoom * _PER_INCH * _INCHES_IN_A_METRE)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    chunk = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    data = file.getvalue()
    return data[:_PNG_HEADER] + chunk + data[_PNG_HEADER:]
