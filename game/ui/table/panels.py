"""The bars and panels around the felt: money, odds, the count and the message."""

import math
from typing import NamedTuple

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach import Advice
from game.coach.count import count_text
from game.coach.reasons import percent
from game.core import DealerResult, dollars
from game.engine import Colour
from game.seat import Seat
from game.ui import art, paint
from game.ui.table.board import Board
from game.ui.table.game import Game
from sprites import stage
from sprites.palette import BLUE, GOLD, INK, LIME, MIST, PAPER, ROSE, SHADE, SKY

_TOP_BAR = Rect(0, 0, art.WIDTH, stage.WALL_TOP)
_ODDS = Rect(3, stage.WALL_TOP + 2, 184, 50)
_FIGURES = Rect(art.WIDTH - 119, _ODDS.top, 116, 0)
_MESSAGE = Rect(0, 0, 600, 0).move_to(centerx=art.CENTRE, bottom=318)
_ROW = 10
_TALLEST_BAR = 12

Figure = tuple[str, str]


class Message(NamedTuple):
    words: str
    label: str = ""
    colour: Colour = GOLD
    """The label's colour."""


def draw_top_bar(canvas: Surface, seat: Seat, game: Game, board: Board) -> None:
    rules, y = game.table.rules, 4
    canvas.fill(INK, _TOP_BAR)
    decks = f"{rules.decks} deck" if rules.decks == 1 else f"{rules.decks} decks"
    facts = f" {decks} · {paint.edge_text(seat.edge(rules))}"
    paint.runs(canvas, [(VENUES[game.table_name].title.upper(), GOLD), (facts, MIST)], 6, y)
    if seat.seed is not None:
        paint.text(canvas, "Practice: not saved", art.CENTRE, y, SKY, "centre")
    elif not seat.saving:
        paint.text(canvas, "NOT SAVING", art.CENTRE, y, ROSE, "centre")
    money = [("Today", MIST), paint.result(board.today, exact=True), ("    Bankroll", MIST)]
    paint.runs(
        canvas, [*money, (dollars(board.bankroll, exact=True), GOLD)], art.WIDTH - 6, y, "right"
    )


def draw_floor(canvas: Surface) -> None:
    """The dark strip under the buttons, which hides chips that have reached the player."""
    canvas.fill(INK, (0, stage.TABLE_BOTTOM, art.WIDTH, art.HEIGHT))


def draw_dealers_odds(canvas: Surface, advice: Advice) -> None:
    """A column for each total that the dealer may end on."""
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


def bust_figure(advice: Advice) -> Figure:
    return "A hit busts you", percent(advice.bust)


def count_figures(board: Board, *, shuffle_next: bool) -> list[Figure]:
    """The count of the cards shown since the shuffle."""
    count = board.live_count
    return [
        ("Running count", count_text(count.running)),
        ("True count", count_text(count.true)),
        ("Next hand", "new shoe") if shuffle_next else ("Decks unseen", f"{count.decks:.1f}"),
    ]


def draw_figures(canvas: Surface, figures: list[Figure]) -> None:
    if not figures:
        return
    area = _FIGURES.move_to(height=6 + paint.LINE * len(figures))
    paint.panel(canvas, area)
    for row, (name, figure) in enumerate(figures):
        y = area.y + 5 + row * paint.LINE
        paint.text(canvas, name, area.x + 6, y, MIST)
        paint.text(canvas, figure, area.right - 6, y, PAPER, "right")


def draw_message(canvas: Surface, message: Message) -> None:
    """One or two centred lines above the buttons."""
    font = art.font()
    indent = font.width(message.label) + 7 if message.label else 0
    lines = font.wrap(message.words, _MESSAGE.width - 16 - indent)
    if not lines:
        return
    width = max(map(font.width, lines)) + indent
    area = Rect(0, 0, max(width + 16, 240), 6 + _ROW * len(lines) + 1)
    area.midbottom = _MESSAGE.midbottom
    paint.panel(canvas, area)
    x = art.CENTRE - width // 2
    paint.text(canvas, message.label, x, area.y + 5, message.colour)
    for row, line in enumerate(lines):
        paint.text(canvas, line, x + indent, area.y + 5 + row * _ROW)
