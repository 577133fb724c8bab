"""The bars and panels around the felt: money, odds, the count and the message."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.coach import Advice
from game.coach.count import count_text, true_count
from game.coach.reasons import percent
from game.core import DECK, Action, DealerResult, dollars
from game.engine import Colour
from game.seat import Seat
from game.ui import art, paint
from game.ui.table.board import Board
from sprites.palette import BLUE, GOLD, INK, LIME, MIST, PAPER, ROSE, SKY

_TOP_BAR = Rect(0, 0, art.WIDTH, 18)
_ODDS = Rect(88, 25, 126, 0)
_COUNT = Rect(426, 25, 126, 0)
_MESSAGE = Rect(0, 0, 600, 0).move_to(centerx=art.CENTRE, bottom=316)
_ROW = 10
_LONGEST_BAR = 46


class Message(NamedTuple):
    words: str
    label: str = ""
    colour: Colour = GOLD
    """The label's colour."""


def draw_top_bar(canvas: Surface, seat: Seat, board: Board) -> None:
    rules, y = seat.table.rules, 6
    canvas.fill(INK, _TOP_BAR)
    facts = f" {rules.summary()[0]} · {paint.edge_text(seat.edge(rules))}"
    paint.runs(canvas, [(seat.table_name.upper(), GOLD), (facts, MIST)], 8, y)
    if seat.seed is not None:
        paint.text(canvas, "Practice: not saved", art.CENTRE, y, SKY, "centre")
    elif not seat.save.saving:
        paint.text(canvas, "NOT SAVING", art.CENTRE, y, ROSE, "centre")
    money = [("Today", MIST), paint.result(board.today, exact=True), ("    Bankroll", MIST)]
    paint.runs(
        canvas, [*money, (dollars(board.bankroll, exact=True), GOLD)], art.WIDTH - 8, y, "right"
    )


def draw_floor(canvas: Surface) -> None:
    """The dark strip under the buttons, which hides chips that have reached the player."""
    canvas.fill(INK, (0, _MESSAGE.bottom + 2, art.WIDTH, art.HEIGHT))


def draw_odds(canvas: Surface, advice: Advice) -> None:
    """The dealer's final totals, and the chance that a hit busts."""
    results = [r for r in DealerResult if r is not DealerResult.NATURAL or advice.dealer[r]]
    area = _ODDS.copy()
    area.height = 21 + _ROW * len(results)
    paint.panel(canvas, area)
    paint.text(canvas, "Dealer ends on", area.x + 6, area.y + 5, MIST)
    likeliest = max(advice.dealer.values())
    for row, result in enumerate(results):
        y, chance = area.y + 17 + row * _ROW, advice.dealer[result]
        name = "BJ" if result is DealerResult.NATURAL else str(result)
        paint.text(canvas, name, area.x + 6, y)
        bar = (area.x + 32, y + 1, round(_LONGEST_BAR * chance / likeliest), 5)
        canvas.fill(LIME if result is DealerResult.BUST else BLUE, bar)
        paint.text(canvas, percent(chance), area.right - 6, y, PAPER, "right")
    if Action.HIT in advice.values:
        _draw_figures(canvas, _COUNT.move(0, 46), [("A hit busts you", percent(advice.bust))])


def draw_count(canvas: Surface, board: Board, *, shuffle_next: bool) -> None:
    """The Hi-Lo count of the cards shown since the shuffle."""
    decks = ("Decks unseen", f"{board.unseen / len(DECK):.1f}")
    rows = [
        ("Running count", count_text(board.running_count)),
        ("True count", count_text(true_count(board.running_count, board.unseen))),
        ("Next hand", "new shoe") if shuffle_next else decks,
    ]
    _draw_figures(canvas, _COUNT, rows)


def _draw_figures(canvas: Surface, place: Rect, rows: list[tuple[str, str]]) -> None:
    area = Rect(place.topleft, (place.width, 7 + paint.LINE * len(rows)))
    paint.panel(canvas, area)
    for row, (name, figure) in enumerate(rows):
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
