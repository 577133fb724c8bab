"""The table screen. The seat settles and saves at once; this screen catches up."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.core import PLAYS, Action, Phase
from game.core.events import Event, Shuffled
from game.engine import Click, Input, Key, Pointer, Timeline
from game.ui.button import BRIGHT, Button
from game.ui.places import Place
from game.ui.screen import Host, Screen
from game.ui.table import messages, panels
from game.ui.table.betting import betting_buttons
from game.ui.table.board import Board
from game.ui.table.choreography import Beat, Choreographer, empty_board
from game.ui.table.controls import KEYS, ROW, action_button
from game.ui.table.panels import Message
from game.ui.table.picture import Picture
from game.ui.table.tools import tool_buttons

_PACE = {"slow": 1.6, "normal": 1, "fast": 0.5, "instant": 0}
_WAIT = "Wait for the cards, or press any key to hurry them."


class TableScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        table = self.seat.table
        self.timeline: Timeline[Beat] = Timeline(self._start_beat)
        self.hinted = False
        if table.in_round:
            board = empty_board(table.opening_shoe, table.opening_bankroll, self.seat.today)
            self.script = Choreographer(table.rules, board)
            # The opening shoe is already shuffled.
            start = isinstance(table.events[0], Shuffled)
            self.script.follow(table.events[start:], self._active)
            self.script.beats()
        else:
            board = empty_board(table.shoe, table.bankroll, self.seat.today)
            self.script = Choreographer(table.rules, board)

    @property
    def board(self) -> Board:
        """What is on show."""
        beat = self.timeline.current
        return beat.before if beat else self.script.board

    @property
    def moving(self) -> bool:
        return self.timeline.current is not None

    def buttons(self) -> list[Button]:
        tools = tool_buttons(self.host, self._hint)
        if not self.moving:
            return [*self._prompt_buttons(), *tools]
        # While cards move, nothing may tell whether the hand is over.
        tools[1:] = [t._replace(refusal=_WAIT if self.timeline.held else None) for t in tools[1:]]
        if self.timeline.held:
            area = ROW.inflate(-240, 0)
            return [Button("Next card", area, self.timeline.release, ("space",), BRIGHT), *tools]
        return [*(action_button(play, self._play, _WAIT) for play in PLAYS), *tools]

    def handle(self, event: Input) -> None:
        if not self.moving:
            super().handle(event)
        elif isinstance(event, Pointer):
            return
        elif not self.timeline.held:
            self._hurry(event)
        elif tool_buttons(self.host, self._hint)[0].pressed_by(event):
            self.host.back()
        else:
            self.timeline.release()

    def on_key(self, name: str) -> None:
        """A play's key, pressed while insurance is on offer, is told why it must wait."""
        for action in PLAYS:
            if name in KEYS[action] and self.seat.table.in_round:
                self.refuse(self.seat.table.refusal(action) or "")

    def update(self, dt: float) -> bool:
        super().update(dt)
        return self._advance(dt)

    def paint(self, canvas: Surface) -> None:
        seat, board, settings = self.seat, self.board, self.seat.settings
        beat = self.timeline.current or Beat(board, board)
        advice = seat.advice()  # Asked for during the motion, it is ready when the cards land.
        picture = Picture(
            seat.table_name, seat.table.rules, self.host.cards, beat, self.timeline.progress
        )
        picture.draw(canvas)
        panels.draw_top_bar(canvas, seat, board)
        if settings.show_odds and advice and not self.moving:
            panels.draw_odds(canvas, advice)
        if settings.show_count:
            waiting = not self.moving and not seat.table.in_round
            panels.draw_count(canvas, board, shuffle_next=waiting and seat.table.shoe.finished)
        panels.draw_floor(canvas)
        panels.draw_message(canvas, self.message())

    def message(self) -> Message:
        if beat := self.timeline.current:
            review = messages.on_last_play(self.seat)
            return Message(beat.note) if beat.note or not review else review
        if self.tip:
            return Message(self.tip)
        if self.seat.table.in_round:
            return messages.at_decision(self.seat, self.board, hinted=self.hinted)
        return messages.between_rounds(self.seat, self.board)

    def focused(self, buttons: list[Button]) -> Button | None:
        return None if self.moving and not self.timeline.held else super().focused(buttons)

    @property
    def _active(self) -> int | None:
        table = self.seat.table
        return table.spot.active if table.in_round else None

    def _prompt_buttons(self) -> list[Button]:
        seat, table = self.seat, self.seat.table
        if table.round is None or not table.in_round:
            return betting_buttons(
                seat,
                self.board.hands[0].chips,
                restake=self._restake,
                deal=lambda bet: self._follow(partial(seat.deal, bet)),
                rebuy=self._rebuy,
                leave=partial(self.host.visit, Place.QUIT),
            )
        advice = seat.advice()
        shown = (
            advice.action if advice and (self.hinted or seat.settings.coach == "guide") else None
        )
        insurance = table.round.phase is Phase.INSURANCE
        buttons = [
            action_button(
                action,
                self._play,
                table.refusal(action),
                advised=action is shown,
                priced=advice if seat.settings.show_odds else None,
                bet=table.bet,
            )
            for action in ((Action.DECLINE, Action.INSURE) if insurance else PLAYS)
        ]
        if insurance and table.spot.even_money(table.rules):
            buttons[1] = buttons[1]._replace(label="Even money")
        return sorted(
            buttons, key=lambda button: (button.style is not BRIGHT, bool(button.refusal))
        )

    def _hurry(self, event: Key | Click) -> None:
        """Any press finishes the motion. One that is meant for a tool then works it too."""
        self._advance(math.inf)
        tools = tool_buttons(self.host, self._hint)
        if not self.moving and any(t.pressed_by(event) and not t.refusal for t in tools):
            super().handle(event)
        elif isinstance(event, Click):
            self.host.presses.mean("hurry")

    def _hint(self) -> None:
        self.hinted = True
        self.focus_on(None)

    def _play(self, action: Action) -> None:
        self._follow(partial(self.seat.play, action))

    def _restake(self, stake: int) -> None:
        """Chips go down at once, so that a bet can be built as fast as keys are pressed."""
        self.script.sweep()
        self.script.beats()
        board = self.script.board
        self.script.board = board.with_hand(0, board.hands[0]._replace(chips=stake))
        self.host.sound("chip")

    def _rebuy(self) -> None:
        self.seat.rebuy()
        self._restake(0)
        self.script.board = self.script.board._replace(bankroll=self.seat.table.bankroll)
        self.new_prompt()

    def _follow(self, move: Callable[[], list[Event]]) -> None:
        """Make a move at the seat, and set the table catching up with it."""
        self.script.board = self.script.board._replace(today=self.seat.today)  # Midnight passes.
        events, settings = move(), self.seat.settings
        self.hinted = False
        self.focus_on(None)
        self.script.follow(events, self._active)
        for beat in self.script.beats():
            hold = beat.dealers_card and settings.step_dealer
            self.timeline.add(beat, 0 if hold else beat.seconds * _PACE[settings.speed], hold=hold)
        self._advance(0)

    def _advance(self, dt: float) -> bool:
        moved = self.timeline.update(dt)
        if moved and not self.moving:
            self.new_prompt()
        return moved

    def _start_beat(self, beat: Beat) -> None:
        if beat.sound:
            self.host.sound(beat.sound)
