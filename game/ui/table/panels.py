"""The bars and panels around the felt: money, odds, the count and the message."""

import math
from typing import NamedTuple

from pygame import Rect, Surface

from game.coach import Advice
from game.coach.count import count_text
from game.coach.reasons import percent
from game.core import Action, DealerResult
from game.counting import HI_LO
from game.engine import Colour
from game.seat import Seat
from game.ui import art, paint
from game.ui.table.board import Board
from game.ui.table.game import Game
from sprites import stage
from sprites.palette import BLUE, GOLD, GOLD_DARK, INK, LIME, MIST, NIGHT, PAPER, ROSE, SHADE, SKY

TOP_BAR_Y = 4
"""Where the top bar's text goes."""
BETWEEN_BARS = Rect(0, stage.WALL_TOP, art.WIDTH, 288)
"""What shows of the room, from the top bar to the message."""
_ODDS = Rect(3, stage.WALL_TOP + 2, 184, 50)
FIGURES = Rect(art.WIDTH - 119, _ODDS.top, 116, 0)
_MESSAGE_WIDTH, _MESSAGE_BOTTOM = 620, 318
_ROW = 10
_TALLEST_BAR = 12

Figure = tuple[str, str]


class Message(NamedTuple):
    words: str
    label: str = ""
    colour: Colour = GOLD
    """The label's colour."""


def clear_bars(canvas: Surface) -> None:
    """The dark strips above the room and under the buttons. Chips vanish into them."""
    canvas.fill(INK, (0, 0, art.WIDTH, stage.WALL_TOP))
    canvas.fill(INK, (0, stage.TABLE_BOTTOM, art.WIDTH, art.HEIGHT))


def draw_unsaved(canvas: Surface, seat: Seat) -> None:
    """A warning in the middle of the top bar, if what is played will not be kept."""
    if seat.seed is not None:
        paint.text(canvas, "Practice: not saved", art.CENTRE, TOP_BAR_Y, SKY, "centre")
    elif not seat.save.saving:
        paint.text(canvas, "NOT SAVING", art.CENTRE, TOP_BAR_Y, ROSE, "centre")


def draw_aids(
    canvas: Surface, game: Game, board: Board, *, odds: bool, count: bool, moving: bool
) -> None:
    table, figures = game.table, []
    advice = game.advice()  # Asked for during the motion, it is ready when the cards land.
    if count:
        figures += _count_figures(board, table.shoe.finished and not (moving or table.in_round))
    if advice and odds and not moving:
        _draw_dealers_odds(canvas, advice)
        if Action.HIT in table.legal_actions:
            figures.append(("A hit busts you", percent(advice.bust)))
    if figures:
        _draw_figures(canvas, figures)


def _draw_dealers_odds(canvas: Surface, advice: Advice) -> None:
    """A column for each total that the dealer may end on, if the coach knows them exactly."""
    if not advice.dealer:
        return
    results = [r for r in DealerResult if r is not DealerResult.NATURAL or advice.dealer[r]]
    paint.panel(canvas, _ODDS)
    paint.text(canvas, "Dealer ends on", _ODDS.centerx, _ODDS.y + 4, MIST, "centre")
    likeliest, floor = max(advice.dealer.values()), _ODDS.bottom - 13
    pitch = (_ODDS.width - 6) // len(results)
    for column, result in enumerate(results):
        x = _ODDS.centerx + pitch * (2 * column + 1 - len(results)) // 2
        chance = advice.dealer[result]
        height = math.ceil(_TALLEST_BAR * chance / likeliest)
        canvas.fill(
            LIME if result is DealerResult.BUST else BLUE, (x - 8, floor - height, 16, height)
        )
        paint.text(canvas, percent(chance), x, floor - height - 9, PAPER, "centre")
        name = "BJ" if result is DealerResult.NATURAL else str(result)
        paint.text(canvas, name, x, floor + 3, SHADE, "centre")


def _count_figures(board: Board, shuffle_next: bool) -> list[Figure]:
    """The count of the cards shown since the shuffle. An unbalanced one has no true count."""
    count = board.live_count
    name = "Running" if count.system is HI_LO else str(count.system)
    figures = [(f"{name} count", count_text(count.running))]
    if count.system.balanced:
        short_of_the_next = math.floor(count.true) + 0.9  # Or +3.97 would be shown as +4.
        figures.append(("True count", count_text(min(count.true, short_of_the_next))))
    decks = ("Decks unseen", f"{count.decks:.1f}")
    return [*figures, ("Next hand", "new shoe") if shuffle_next else decks]


def _draw_figures(canvas: Surface, figures: list[Figure]) -> None:
    area = FIGURES.move_to(height=6 + paint.LINE * len(figures))
    paint.panel(canvas, area)
    for row, (name, figure) in enumerate(figures):
        y = area.y + 5 + row * paint.LINE
        paint.text(canvas, name, area.x + 6, y, MIST)
        paint.text(canvas, figure, area.right - 6, y, PAPER, "right")


def draw_message(canvas: Surface, message: Message) -> None:
    """The strip above the buttons. It has room for one line, and grows for a second."""
    font = art.font()
    indent = font.width(message.label) + 7 if message.label else 0
    lines = paint.even_lines(message.words, _MESSAGE_WIDTH - indent)
    top = _MESSAGE_BOTTOM - 6 - _ROW * max(1, len(lines))
    canvas.fill(INK, (0, top, art.WIDTH, stage.TABLE_BOTTOM - top))
    canvas.fill(NIGHT, (0, top, art.WIDTH, _MESSAGE_BOTTOM - top))
    canvas.fill(GOLD_DARK, (0, top - 1, art.WIDTH, 1))
    for row, line in enumerate(lines):
        left, y = art.CENTRE - (indent + font.width(line)) // 2, top + 4 + row * _ROW
        if indent:
            paint.text(canvas, message.label, left, y, message.colour)
        paint.text(canvas, line, left + indent, y)
        indent = 0  # Only the first line has the label.
