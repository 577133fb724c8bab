"""A table view at which whole rounds are played."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.casino import CAST
from game.core import PLAYS, Action, Phase, Table, dollars
from game.core.events import Event
from game.core.outcomes import INSURANCE_PAYS
from game.counting import HI_LO, System
from game.engine import Input, Pointer
from game.english import listed
from game.ui.button import BRIGHT, Button
from game.ui.screen import Host
from game.ui.table import controls, people
from game.ui.table.animator import Animator, side_bet_news
from game.ui.table.board import Board, Chairs
from game.ui.table.panels import Message
from game.ui.table.picture import TableLook
from game.ui.table.playback import Playback
from game.ui.table.view import TableView

_WAIT = "Wait for the cards, or press any key to hurry them."
_SOFT = "Soft means that an ace counts 11, and can drop to 1."
_REFILLED = "The shoe ran out: the discards were shuffled, and the count started again."


class Game(Protocol):
    """What is played at the table, such as a `Seat`. It settles each move at once."""

    @property
    def table(self) -> Table:
        """The current table. A deal may replace it."""

    def play(self, action: Action) -> list[Event]:
        """All that happens up to the player's next decision, or to the end of the round."""


class TableScreen(TableView):
    """A table with buttons for the plays. A mode adds those between rounds."""

    def __init__(self, host: Host, venue: str, game: Game, system: System = HI_LO) -> None:
        self.game, table = game, game.table
        animator = Animator.joining(table, self.chairs(), system)
        super().__init__(host, Playback(host, venue, animator))
        self._table, self._introduction = table, ""

    # What a mode overrides, besides the methods of `TableView`

    def buttons_between_rounds(self) -> list[Button]:
        return []

    def buttons_in_round(self) -> list[Button]:
        return controls.decision_buttons(self.game.table, self.play, self.plays())

    def plays(self) -> tuple[Action, ...]:
        """The plays that have a button."""
        return controls.plays_at(self.game.table.rules)

    def chairs(self) -> Chairs:
        """Who sits where. It is read on opening, before `seat` is set, and after each deal."""
        return ()

    def introduction(self, name: str) -> str:
        """The tip for a companion under the pointer."""
        return f"{CAST[name].title} {CAST[name].about}."

    def prompt(self) -> Message:
        table, board, totals = self.game.table, self.board, self.picture().look.totals
        words = _question(table, board, totals=totals) if table.in_round else ""
        return with_refill(Message(words), board)

    def look(self) -> TableLook:
        return TableLook(self.host.cards, self.seat.settings.felt)

    # What a mode may call

    def move(self, make: Callable[[], list[Event]]) -> None:
        """Make a deal or a play by calling `make`, and show the events that it gives."""
        dealing = not self.game.table.in_round
        for part in self.parts:
            part.before_move()
        happened, table = make(), self.game.table
        if not dealing:
            self.playback.play(table, happened)
        elif table is self._table:
            self.playback.deal(table, self.chairs(), happened)
        else:
            self.playback.deal_at(table, self.chairs())
        self._table = table
        for part in self.parts:
            part.after_move()
        self.focus_on(None)
        self._advance(0)

    def play(self, action: Action) -> None:
        self.move(partial(self.game.play, action))

    def clear_table(self) -> None:
        """Sweep the last round away at once, for a new prompt."""
        self.playback.clear(self.game.table.bankroll)
        self.prompt_afresh()

    # The screen itself

    def main_buttons(self) -> list[Button]:
        in_round = self.game.table.in_round
        return self.buttons_in_round() if in_round else self.buttons_between_rounds()

    def buttons(self) -> list[Button]:
        if not self.moving:
            return super().buttons()
        # While cards move, nothing may tell whether the hand is over.
        timeline, (way_out, *others) = self.playback.timeline, self._all_tools()
        tools = [way_out, *(b._replace(refusal=_WAIT if timeline.held else None) for b in others)]
        if timeline.held:
            step = Button("step", "Next card", controls.WIDE, timeline.release, ("space",), BRIGHT)
            return [step, *tools]
        rules = self.game.table.rules
        return controls.play_buttons(rules, self.play, lambda _: _WAIT, None, self.plays()) + tools

    def message(self) -> Message:
        if transition := self.playback.timeline.current:
            return Message(transition.note) if transition.note else self._with_parts(Message(""))
        return super().message()

    def handle(self, event: Input) -> None:
        if not self.playback.timeline.held:
            super().handle(event)
            if isinstance(event, Pointer) and not self.moving:
                self._introduce(event)
        elif isinstance(event, Pointer):
            return
        elif (way_out := self.tools()[0]).pressed_by(event):
            way_out.press()
        else:
            self.playback.timeline.release()

    def on_key(self, name: str) -> None:
        """Explain why a play is not allowed, if its key is pressed while it has no button."""
        for action in PLAYS:
            if name in controls.KEYS[action] and self.game.table.in_round:
                self.refuse(self.game.table.refusal(action) or "")

    def focused(self, buttons: list[Button]) -> Button | None:
        return None if self.moving and not self.playback.timeline.held else super().focused(buttons)

    def _land(self) -> None:
        self.new_prompt()
        super()._land()

    def _introduce(self, pointer: Pointer) -> None:
        """Say how the companion under the pointer plays."""
        chairs = people.chair_areas(self.board).items()
        words = next((self.introduction(n) for n, at in chairs if at.collidepoint(*pointer)), "")
        if words or self.tip == self._introduction:
            self.tip = self._introduction = words


def with_refill(message: Message, board: Board) -> Message:
    """The message, and then the news if the shoe ran out in this round."""
    return message.then(_REFILLED) if board.refilled else message


def _question(table: Table, board: Board, *, totals: bool) -> str:
    """The prompt for a decision: which hand, any side bet won, and the choices."""
    assert table.round is not None
    spot, turn, which = table.spot, table.round.turn, []
    if len(table.places) > 1:
        which.append("right spot" if turn == table.place else "left spot")
    if len(spot.hands) > 1:
        which.append(f"split hand {spot.active + 1} of {len(spot.hands)}")
    news = side_bet_news(board, [board.spots[turn]]) if spot.hand.as_dealt else ""
    hand = f"{', '.join(which).capitalize()}." if which else ""
    soft = totals and spot.hand.total.soft and table.round.phase is not Phase.INSURANCE
    return " ".join(filter(None, (hand, news, _SOFT if soft else "", _choice(table))))


def _choice(table: Table) -> str:
    state = table.round
    assert state is not None
    if state.phase is Phase.INSURANCE:
        cost = dollars(table.cost(Action.INSURE))
        if Action.INSURE not in table.legal_actions:
            return f"Insurance would take {cost}, which is more than you have left."
        if table.spot.even_money(table.rules):
            return f"Even money? Take a sure {dollars(table.bet)}, or risk a push for more."
        return f"Insurance? Bet {cost} that the dealer has blackjack. It pays {INSURANCE_PAYS}."
    choices = listed([str(action) for action in Action if action in table.legal_actions], "or")
    return f"{choices.capitalize()}?"
