"""Widgets for the school's screens: the top bar, speech bubbles, meters, marks and paging."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface

from game.core import Card
from game.core.cards import parse_cards
from game.engine import Colour
from game.ui import art, decor, paint
from game.ui.button import LIT, PLAIN, Button
from game.ui.page import footer
from game.ui.table.panels import TOP_BAR_Y
from game.ui.table.people import DEALER
from sprites import catalog
from sprites.palette import GOLD, GREEN, INK, LIME, MIST, PAPER, RED_DARK, ROSE, SLATE

Item = TypeVar("Item")

(CORNER,) = footer(84)
"""The place of a small button at a table's bottom right."""
SPEECH = Rect(DEALER.right + paint.TAIL, DEALER.top + 3, 280, 25)
"""The wall between the dealer and the edge of the room, which has space for two lines."""
WORKING_OUT_PLAN = "Working out this table's bets and plays…"
_PIP, _BUBBLE_MARGIN = 12, 6


class Pager:
    """Which of several pages is on show. After the last comes the first."""

    def __init__(self) -> None:
        self._turns = 0

    def page(self, pages: Sequence[Item]) -> Item:
        return pages[self._turns % len(pages)]

    def buttons(self, pages: Sequence[object], area: Rect) -> list[Button]:
        """The button that turns the page, if there is more than one."""
        label = f"Page {self._turns % len(pages) + 1} of {len(pages)}"
        return [Button("page", label, area, self._turn, ("m", "page down"))] if pages[1:] else []

    def _turn(self) -> None:
        self._turns += 1


def paged(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """The items in pages of `size`. No items make one empty page."""
    return [items[first : first + size] for first in range(0, max(1, len(items)), size)]


def tabs(
    choices: Mapping[str, Item],
    places: Sequence[Rect],
    chosen: Item,
    choose: Callable[[Item], None],
) -> list[Button]:
    """A button for each labelled choice, with its first letter as its key."""
    buttons = []
    for (label, tab), place in zip(choices.items(), places, strict=True):
        style = LIT if tab == chosen else PLAIN
        buttons.append(Button(tab, label, place, partial(choose, tab), (label[0].lower(),), style))
    return buttons


def printable(text: str) -> str:
    """Text from outside the game in the font's letters: without accents, and "?" for the rest."""
    plain = unicodedata.normalize("NFD", text)
    kept = (each for each in plain if not unicodedata.combining(each))
    return "".join(each if each in art.font().letters else "?" for each in kept)


def cards_named(names: str) -> list[Card]:
    return [Card(rank, suit, rank.points) for rank, suit in parse_cards(names) if suit]


def top_bar(canvas: Surface, title: str, subject: str, label: str = "", figure: str = "") -> None:
    """Draw `title` and `subject` at the left, and `label` and `figure` at the right."""
    paint.runs(canvas, [(title.upper(), GOLD), (f" {subject}", MIST)], 6, TOP_BAR_Y)
    paint.runs(canvas, [(label, MIST), (figure, GOLD)], art.WIDTH - 6, TOP_BAR_Y, "right")


def pips(canvas: Surface, marks: Sequence[bool], total: int, current: int) -> None:
    """In the top bar, a tick or a cross for each answer, and a block for each question to come."""
    for index in range(total):
        x = art.CENTRE - _PIP * total // 2 + _PIP * index + 2
        if index < len(marks):
            mark(canvas, x, 3, right=marks[index])
        else:
            paint.block(canvas, Rect(x + 1, 3, 6, 9), GOLD if index == current else SLATE)


def mark(canvas: Surface, x: int, y: int, *, right: bool) -> None:
    """A tick or a cross, 9 px square."""
    paint.icon(canvas, catalog.LEARNED if right else catalog.MISSED, x, y, LIME if right else ROSE)


def stamp(canvas: Surface, *, passed: bool, **anchor: tuple[int, int]) -> None:
    words, colour = ("Passed", LIME) if passed else ("Not yet", ROSE)
    area = Rect(0, 0, art.font(catalog.HEADING).width(words) + 16, 23).move_to(**anchor)
    paint.block(canvas, area, INK)
    paint.outline(canvas, area, colour)
    paint.outline(canvas, area.inflate(-4, -4), colour)
    paint.heading(canvas, words, area.centerx, area.y + 6, colour)


def meter(canvas: Surface, area: Rect, share: float, colour: Colour = GOLD) -> None:
    paint.block(canvas, area, INK)
    inside = area.inflate(-2, -2)
    canvas.fill(GREEN, inside)
    if share > 0:
        canvas.fill(colour, inside.move_to(width=max(1, round(inside.width * min(1, share)))))


def progress(
    canvas: Surface,
    share: float,
    centre: tuple[int, int] = (art.CENTRE, 210),
    words: str = WORKING_OUT_PLAN,
) -> None:
    """A panel that says what the game is waiting for, and how much of it is done."""
    area = Rect(0, 0, 260, 40).move_to(center=centre)
    paint.panel(canvas, area)
    paint.text(canvas, words, area.centerx, area.y + 9, PAPER, "centre")
    meter(canvas, Rect(area.x + 14, area.y + 23, area.width - 28, 8), share)


def speech_lines(words: str, width: int) -> list[str]:
    return paint.even_lines(words, width - 2 * _BUBBLE_MARGIN)


def say(canvas: Surface, words: str, space: Rect = SPEECH, padding: int = 1) -> None:
    """Draw a bubble at the left of `space`, for a speaker just to its left."""
    lines = speech_lines(words, space.width)
    area = _bubble_size(lines, padding).move_to(midleft=space.midleft)
    _draw_bubble(canvas, lines, area, (area.left - paint.TAIL, area.bottom - 3))


def teacher(canvas: Surface, name: str, words: str, space: Rect, *, pleased: bool) -> None:
    """Draw a dealer at the bottom of `space`, under a bubble."""
    x, lines = space.x + 52, speech_lines(words, space.width)
    decor.portrait(canvas, name, x, space.bottom, "pleased" if pleased else "calm")
    area = _bubble_size(lines, 4).move_to(bottomleft=(space.x, space.bottom - 60))
    _draw_bubble(canvas, lines, area, (x + 6, space.bottom))


def _bubble_size(lines: list[str], padding: int) -> Rect:
    width = max(map(art.font().width, lines)) + 2 * _BUBBLE_MARGIN
    return Rect(0, 0, width, len(lines) * paint.LINE + 2 * padding)


def _draw_bubble(canvas: Surface, lines: list[str], area: Rect, speaker: tuple[int, int]) -> None:
    """A word in capitals is a new term, and is drawn in red."""
    paint.bubble(canvas, area, speaker)
    top = area.centery - (len(lines) * paint.LINE - 4) // 2
    for row, line in enumerate(lines):
        parts = [(word, RED_DARK if _is_term(word) else INK) for word in line.split()]
        paint.runs(canvas, parts, area.x + _BUBBLE_MARGIN, top + row * paint.LINE)


def _is_term(word: str) -> bool:
    return word.isupper() and sum(map(str.isalpha, word)) > 2
