"""The daily's ten hands at the table, with the day's rules on show and no help."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.casino.talk import Remark
from game.core import ACE, Table
from game.core.events import Event
from game.daily import HANDS, Attempt, DailyStore, table_on
from game.ui import art, contest, decor, paint
from game.ui.button import Button
from game.ui.daily.common import day_words, rule_phrases
from game.ui.daily.score import ScoreScreen, scored
from game.ui.page import main_button
from game.ui.screen import Host
from game.ui.table.controls import ROW
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen
from sprites.palette import INK

_MAIN = Rect(ROW.right + 8, ROW.y, 110, ROW.height)
"""No play button is ever here, so an extra click makes no decision."""
_HOUSE = Rect(57, 85, 110, 0)
_PLAYS = _HOUSE.move_to(right=art.WIDTH - _HOUSE.left)
_HOUSE_RULES = ("decks", "penetration", "hole_card")


class DailyTable(TableScreen):
    def __init__(self, host: Host, store: DailyStore, attempt: Attempt) -> None:
        self.store, self.attempt = store, attempt
        super().__init__(host, table_on(attempt.day).venue, attempt)
        if not attempt.dealt:
            self.playback.say(
                Remark(VENUES[self.playback.venue].dealer, "Ten hands. Take your time.")
            )

    def tools(self) -> list[Button]:
        return [contest.leave_button(self.host)]

    def buttons_between_rounds(self) -> list[Button]:
        if self.attempt.over:
            return [main_button("Score", self._score, _MAIN, "y")]
        return [main_button("Deal", partial(self.move, self.attempt.deal), _MAIN, "y")]

    def prompt(self) -> Message:
        attempt, table = self.attempt, self.attempt.table
        if table.in_round:
            return Message(f"{_as_dealt(table) if attempt.fresh else ''}{super().prompt().words}")
        if attempt.over:
            return Message("That was the last hand. Now see how well you chose.")
        if not attempt.dealt:
            return Message("Read the day's rules, then deal. You have one try.")
        return Message("Only your choices count, and they are scored at the end.")

    def move(self, make: Callable[[], list[Event]]) -> None:
        """Every move is stored before it is shown."""

        def kept() -> list[Event]:
            happened = make()
            self.store.keep(self.attempt)
            return happened

        super().move(kept)

    def on_landed(self) -> None:
        if self.attempt.over:  # Start on the score, so that it is ready when asked for.
            scored(self.seat, self.store, self.attempt)

    def paint_top_bar(self, canvas: Surface) -> None:
        about = f"{day_words(self.attempt.day)} · {VENUES[self.playback.venue].title}"
        hand = self.attempt.dealt + (0 if self.board.cards or self.moving else 1)
        contest.draw_top_bar(canvas, self.seat, "The daily", about, hand, HANDS)

    def paint_over(self, canvas: Surface) -> None:
        """Draw the rules that are not printed on the felt, in the guests' places."""
        rules = self.attempt.table.rules
        lettered = {name for name, words in rules.in_force().items() if words.felt}
        plays = {name: words for name, words in rule_phrases(rules).items() if name not in lettered}
        house = [plays.pop(name) for name in _HOUSE_RULES if name in plays]
        _paint_placard(canvas, _HOUSE, "The house", house)
        _paint_placard(canvas, _PLAYS, "Your plays", [*plays.values()])

    def _score(self) -> None:
        self.host.back()
        self.host.open(ScoreScreen(self.host, self.store, self.attempt))


def _as_dealt(table: Table) -> str:
    """A note of what was done for the player before they took the hand over."""
    view = table.view
    insurance = "Insurance is declined for you. " if view.up == ACE and view.rules.naturals else ""
    cards = len(view.hand.cards)
    return insurance + (f"This hand starts with {cards} cards. " if cards > 2 else "")


def _paint_placard(canvas: Surface, area: Rect, heading: str, phrases: list[str]) -> None:
    width = area.width - 16
    lines = [line for phrase in phrases for line in art.font().wrap(phrase.capitalize(), width)]
    decor.card(canvas, area.move_to(height=26 + 10 * len(lines)))
    decor.section(canvas, heading, area.x + 9, area.y + 8, width - 2, on_card=True)
    for row, line in enumerate(lines):
        paint.text(canvas, line, area.x + 9, area.y + 20 + 10 * row, INK)
