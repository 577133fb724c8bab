"""The aids that a player switches on: the odds of the waiting decision, and the count."""

import math

from pygame import Rect, Surface

from game.coach import Advice
from game.coach.count import count_text
from game.coach.reasons import percent
from game.core import Action, DealerResult, dollars
from game.counting import HI_LO
from game.ui import art, paint
from game.ui.button import Button
from game.ui.table.board import Board
from game.ui.table.coach import Coach
from game.ui.table.panels import Figure, Message
from game.ui.table.screen import TableScreen
from game.ui.table.view import Part
from sprites import stage
from sprites.palette import BLUE, LIME, MIST, PAPER, SHADE

_ODDS = Rect(3, stage.WALL_TOP + 2, 184, 50)
FIGURES = Rect(art.WIDTH - 119, _ODDS.top, 116, 0)
_TALLEST_BAR = 12
_FIGURES_ARE = "Each button shows what its play wins or loses on average."
_INSURANCE_FIGURES_ARE = "Its button shows the average gain or loss against declining."


class Aids(Part):
    """Shows the odds and the count, if their settings are on. Seeing the odds counts as help."""

    def __init__(self, screen: TableScreen, coach: Coach) -> None:
        self._screen, self._coach = screen, coach

    def main_buttons(self, usual: list[Button]) -> list[Button]:
        advice, bet = self._shown_odds(), self._screen.game.table.bet
        values = advice.values if advice else {}
        return [
            each._replace(note=dollars(values[each.id] * bet, signed=True, exact=True))
            if isinstance(each.id, Action) and each.id in values
            else each
            for each in usual
        ]

    def message(self, usual: Message) -> Message:
        if usual.label or not self._shows_odds:
            return usual
        insuring = Action.DECLINE in self._screen.game.table.legal_actions
        return usual.then(_INSURANCE_FIGURES_ARE if insuring else _FIGURES_ARE)

    def paint(self, canvas: Surface) -> None:
        screen, table, figures = self._screen, self._screen.game.table, []
        if screen.seat.settings.show_count:
            shuffle_next = table.shoe.finished and not (screen.moving or table.in_round)
            figures += _count_figures(screen.board, shuffle_next)
        if advice := self._shown_odds():
            _draw_dealers_odds(canvas, advice)
            if Action.HIT in table.legal_actions:
                figures.append(("A hit busts you", percent(advice.bust)))
            if advice.priced:
                self._coach.note_help()
        if figures:
            _draw_figures(canvas, figures)

    @property
    def _shows_odds(self) -> bool:
        screen = self._screen
        return screen.seat.settings.show_odds and screen.game.table.in_round and not screen.moving

    def _shown_odds(self) -> Advice | None:
        return self._screen.seat.advice() if self._shows_odds else None


def _draw_dealers_odds(canvas: Surface, advice: Advice) -> None:
    """A column for each total that the dealer may end on, if the coach knows them exactly."""
    if not advice.dealer:
        return
    results = [r for r in DealerResult if r is not DealerResult.NATURAL or advice.dealer[r]]
    paint.panel(canvas, _ODDS)
    paint.text(canvas, "Dealer ends on", _ODDS.centerx, _ODDS.y + 4, MIST, "centre")
    likeliest, floor = round(max(advice.dealer.values()), 2), _ODDS.bottom - 13
    pitch = (_ODDS.width - 6) // len(results)
    for column, result in enumerate(results):
        x = _ODDS.centerx + pitch * (2 * column + 1 - len(results)) // 2
        chance = advice.dealer[result]
        height = math.ceil(round(chance, 2) / likeliest * _TALLEST_BAR)  # Equal figures are level.
        canvas.fill(
            LIME if result is DealerResult.BUST else BLUE, (x - 8, floor - height, 16, height)
        )
        figure = percent(chance).replace("under ", "<").replace("over ", ">")
        paint.text(canvas, figure, x, floor - height - 9, PAPER, "centre")
        name = "BJ" if result is DealerResult.NATURAL else str(result)
        paint.text(canvas, name, x, floor + 3, SHADE, "centre")


def _count_figures(board: Board, shuffle_next: bool) -> list[Figure]:
    """The count of the cards shown since the shuffle. An unbalanced one has no true count."""
    count = board.live_count
    name = "Running" if count.system.tags == HI_LO.tags else count.system.title
    figures = [(f"{name} count", count_text(count.running))]
    if not count.system.counts_aces:
        figures.append(("No ace side count", ""))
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
