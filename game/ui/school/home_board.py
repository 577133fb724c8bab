"""The layout and drawing of the school's main screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.casino.venues import CLASSIC
from game.odds import parse_cell
from game.school.first_hands import LESSONS
from game.school.student import Goal
from game.ui import art, decor, paint
from game.ui.button import Button, focus_ring, key_cap
from game.ui.cards import CardArt
from game.ui.school import blackboard, grid
from sprites import catalog, stage
from sprites.palette import (
    CHALK,
    GOLD,
    GOLD_DARK,
    GREEN,
    INK,
    LIME,
    PAPER,
    RED_DARK,
    ROSE,
    SHADE,
    WOOD_DARK,
)

_BOARD = Rect(stage.BLACKBOARD).inflate(-12, -16)
PANEL = _BOARD.move_to(width=190)
"""The part of the board that depends on the player's goal."""
_STRATEGY = _BOARD.move_to(left=PANEL.right + 14, width=_BOARD.right - PANEL.right - 14)
_UNDER_HEADING = 21
_ROW = 17
_SECTIONS = ("Learn", "Drill", "Are you ready?")
_SECTION_HEADING = 10
_EMPTY_ROOM = Rect(136, stage.WALL_TOP, 140, 70)
"""The part of a room's backdrop that is shown as a picture on the wall."""
_SMALL_CHART = (
    "HHHHHHHHHH HDDDDHHHHH DDDDDDDDHH DDDDDDDDDH HHSSSHHHHH SSSSSHHHHH SSSSSHHRRR SSSSSSSSSS",
    "HHHDDHHHHH HHDDDHHHHH SDDDDSSHHH SSSSSSSSSS PPPPPPHHHH PPPPPHHHHH PPPPPSPPSS PPPPPPPPPP",
)

Picture = Callable[[Surface, Rect], None]

PICTURE = Rect(10, 28, 148, 118)
PANEL_PICTURE = PANEL.move_to(top=PANEL.top + _UNDER_HEADING, height=170)
PANEL_LINE = PANEL.move_to(top=PANEL_PICTURE.bottom + 8, height=_ROW)
TRIP_CARD = PANEL_PICTURE.move_to(height=132)
TRIP_OPTIONS = [PANEL.move_to(top=TRIP_CARD.bottom + 8 + 24 * row, height=18) for row in range(2)]
_GOAL = _BOARD.move_to(top=_BOARD.top + _UNDER_HEADING + 6, width=140, height=186)
GOALS = {goal: _GOAL.move(150 * column, 0) for column, goal in enumerate(Goal)}


class MenuLine(NamedTuple):
    """A menu line on the board, with the player's progress in it."""

    label: str
    key: str
    press: Callable[[], None]
    help: str
    note: str = ""
    share: float | None = None
    done: bool = False
    urgent: bool = False
    refusal: str | None = None

    def scored(self, score: int, of: int, pass_mark: int = 0) -> "MenuLine":
        score = min(max(0, score), of)
        done = score >= (pass_mark or of)
        return self._replace(note=f"{score}/{of}", share=score / of, done=done)

    def button(self, area: Rect) -> Button:
        plain = Button(self.key, self.label, area, self.press, (self.key,), help=self.help)
        return plain._replace(refusal=self.refusal, look=partial(_draw_line, self))


def column(sections: Sequence[Sequence[MenuLine]]) -> list[Button]:
    """The lines of basic strategy, under `_SECTIONS`."""
    return [
        line.button(_STRATEGY.move_to(top=top + _SECTION_HEADING + _ROW * row, height=_ROW))
        for top, lines in zip(_tops(sections), sections, strict=True)
        for row, line in enumerate(lines)
    ]


def paint_question(canvas: Surface) -> None:
    blackboard.heading(canvas, "What have you come for?", _BOARD)


def paint_headings(canvas: Surface, panel: str, sections: Sequence[Sequence[MenuLine]]) -> None:
    blackboard.heading(canvas, panel, PANEL)
    blackboard.heading(canvas, "Basic strategy", _STRATEGY)
    for words, top in zip(_SECTIONS, _tops(sections), strict=False):
        paint.text(canvas, words, _STRATEGY.x + 4, top + 1, GOLD)


def _tops(sections: Sequence[Sequence[MenuLine]]) -> list[int]:
    """The `y` of each section, spread evenly down the board."""
    heights = [_SECTION_HEADING + _ROW * len(lines) for lines in sections]
    gap = (_STRATEGY.height - _UNDER_HEADING - sum(heights)) // len(sections)
    top = _STRATEGY.y + _UNDER_HEADING + gap // 3
    return [top + sum(heights[:index]) + gap * index for index in range(len(sections))]


def paint_room(canvas: Surface, name: str) -> None:
    canvas.blit(art.backdrop(f"room_{name}"), PICTURE.move(4, 4), _EMPTY_ROOM)
    decor.frame(canvas, PICTURE.move_to(height=78), catalog.GILT_FRAME)


def draw_table(name: str, canvas: Surface, button: Button, focused: bool) -> None:
    area = button.rect
    plaque = Rect(area.x + 8, area.y + 76, area.width - 16, 42)
    paint.panel(canvas, plaque, WOOD_DARK, GOLD_DARK)
    paint_room(canvas, name)
    paint.text(canvas, button.label, plaque.centerx, plaque.y + 5, GOLD, "centre")
    paint.text(canvas, button.note, plaque.centerx, plaque.y + 16, SHADE, "centre")
    cap = key_cap(canvas, button.keys[0], plaque.x + 15, plaque.y + 32)
    paint.text(canvas, "Study another table", cap.right + 4, cap.y + 2)
    if focused:
        focus_ring(canvas, area)


def draw_panel(
    picture: Picture, always: bool, canvas: Surface, button: Button, focused: bool
) -> None:
    """Draw a button as a label, a picture and a note. With `always`, on a background."""
    area = button.rect
    blackboard.plate(canvas, area, focused, always=always)
    _label(canvas, button, area.y + _ROW // 2 + 2 * always, focused)
    lines = paint.even_lines(button.note, area.width - 12)
    top = area.bottom - paint.LINE * (3 if always else 1) - 2
    picture(canvas, Rect(area.x, area.y + _ROW + 4, area.width, top - area.y - _ROW - 8))
    for row, line in enumerate(lines):
        paint.text(canvas, line, area.centerx, top + row * paint.LINE, CHALK, "centre")


def paint_first_hands(cards: CardArt, played: int | None, canvas: Surface, area: Rect) -> None:
    """Draw two cards, and a box for each lesson unless `played` is None."""
    top = area.centery - catalog.CARDS.height // 2 - (0 if played is None else 12)
    blackboard.named_hand(canvas, cards, "As Kh", area.centerx, top, CLASSIC)
    for index in range(0 if played is None else len(LESSONS)):
        x, y, done = (
            area.centerx - 13 * len(LESSONS) // 2 + 13 * index + 1,
            top + 80,
            index < (played or 0),
        )
        paint.outline(canvas, Rect(x, y, 11, 11), GREEN if done else CHALK)
        if done:
            blackboard.mark(canvas, x + 1, y + 1, right=True)


def paint_small_card(canvas: Surface, area: Rect) -> None:
    """The card to carry in miniature, with blocks of colour for its chart."""
    card = Rect(0, 0, 122, 78).move_to(center=area.center)
    paint.block(canvas, card.move(1, 2), INK)
    decor.card(canvas, card)
    paint.block(canvas, Rect(card.x + 7, card.y + 7, card.width - 14, 13), RED_DARK)
    paint.text(canvas, "BLACKJACK", card.centerx, card.y + 10, GOLD, "centre")
    for left, rows in zip((card.x + 9, card.x + 63), _SMALL_CHART, strict=True):
        for row, codes in enumerate(rows.split()):
            for column, code in enumerate(codes):
                fill = grid.COLOURS[parse_cell(code)[0]][0]
                canvas.fill(fill, (left + 5 * column, card.y + 24 + 6 * row, 4, 5))


def paint_ladder(passed: Sequence[bool], canvas: Surface, area: Rect) -> None:
    """A chip lies on each rung that has been passed."""
    ladder = Rect(0, 0, 44, area.height - 4).move_to(center=area.center)
    for x in (ladder.left, ladder.left + 1, ladder.right - 2, ladder.right - 1):
        blackboard.stroke(canvas, Rect(x, ladder.top, 1, ladder.height))
    for rung, done in enumerate(passed):
        y = ladder.bottom - 8 - rung * (ladder.height - 8) // len(passed)
        blackboard.stroke(canvas, Rect(ladder.left, y, ladder.width, 1), GOLD if done else CHALK)
        paint.text(canvas, str(rung + 1), ladder.left - 6, y - 4, CHALK, "right")
        if done:
            chip = 1 + min(rung * 6 // len(passed), 5)
            canvas.blit(art.sheet(catalog.SMALL_CHIPS).sprite(chip), (ladder.centerx - 7, y - 9))
            blackboard.mark(canvas, ladder.right + 5, y - 5, right=True)


def _label(canvas: Surface, button: Button, middle: int, focused: bool) -> None:
    key_cap(canvas, button.keys[0], button.rect.x + 4, middle)
    colour = CHALK if button.refusal else GOLD if focused else PAPER
    paint.text(canvas, button.label, button.rect.x + 21, middle - 3, colour)


def _draw_line(line: MenuLine, canvas: Surface, button: Button, focused: bool) -> None:
    area, y = button.rect, button.rect.centery - 3
    blackboard.plate(canvas, area, focused)
    _label(canvas, button, area.centery, focused)
    if line.share is not None:
        blackboard.meter(
            canvas, Rect(area.x + 100, y, 60, 7), line.share, LIME if line.done else GOLD
        )
    if line.done:
        blackboard.mark(canvas, area.x + 165, y - 1, right=True)
    paint.text(canvas, line.note, area.right - 5, y, ROSE if line.urgent else CHALK, "right")
