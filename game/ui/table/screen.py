"""The table screen, for any game. The game settles each move at once; this screen catches up."""

import math
from abc import abstractmethod
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.casino import CAST
from game.core import PLAYS, Action
from game.counting import HI_LO, System
from game.engine import Click, Input, Key, Pointer
from game.saves.settings import CoachMode
from game.ui.button import BRIGHT, Button
from game.ui.places import Place
from game.ui.screen import Host, Screen
from game.ui.table import controls, messages, panels, people
from game.ui.table.board import Board, Chairs
from game.ui.table.game import Game
from game.ui.table.panels import Message
from game.ui.table.picture import Look
from game.ui.table.show import Show
from game.ui.table.tools import tool_buttons

_WAIT = "Wait for the cards, or press any key to hurry them."


class Aids(NamedTuple):
    """The help that is switched on. By default, none is."""

    coach: CoachMode = "off"
    odds: bool = False
    count_panel: bool = False


class TableScreen(Screen):
    """A subclass paints the top bar, and may replace any other part under "What a game may set"."""

    def __init__(self, host: Host, game: Game, system: System = HI_LO) -> None:
        super().__init__(host)
        self.game = game
        self.show = Show(host, game, self.chairs, system)
        self.hinted = self._helped = False
        self._introduction = ""
        if not self.seat.settings.welcomed:
            self.seat.change_settings(welcomed=True)

    # What a game may set

    @abstractmethod
    def paint_top_bar(self, canvas: Surface) -> None:
        """Its figures should come from `board`, so that none is early."""

    def paint_over(self, canvas: Surface) -> None:
        """Anything more, over the felt and under the talk, the message and the buttons."""

    def chairs(self) -> Chairs:
        """Who sits where. It is read on opening and after each `Game.deal`."""
        return ()

    def look(self) -> Look:
        return Look(self.game.table_name, self.host.cards, self.seat.settings.felt)

    def aids(self) -> Aids:
        settings = self.seat.settings
        return Aids(settings.coach, settings.show_odds, settings.show_count)

    def introduction(self, name: str) -> str:
        """What is said of a companion who is pointed at."""
        return f"{CAST[name].title} {CAST[name].about}."

    def tools(self) -> list[Button]:
        """The small buttons. The first is the way out."""
        return tool_buttons(self.host, self.hint, mid_hand=self.game.table.in_round)

    def buttons_in_round(self) -> list[Button]:
        advice = self.game.advice()
        advised = advice.action if advice and self._shows_the_play else None
        priced = advice if self.aids().odds else None
        return controls.decision_buttons(self.game.table, self.play, advised, priced)

    def buttons_between_rounds(self) -> list[Button]:
        leave, stake = partial(self.host.visit, Place.QUIT), self.board.own.hands[0].chips
        return controls.betting_buttons(self.game, stake, self._restake, self.deal, leave)

    def prompt(self) -> Message:
        """What is said while the table waits."""
        game, aids = self.game, self.aids()
        if game.table.in_round:
            return messages.at_decision(
                game, aids.coach, self.board, hinted=self.hinted, odds=aids.odds
            )
        return messages.between_rounds(game, aids.coach, self.board, self.show.answer)

    def on_landed(self) -> None:
        """The cards of a move have landed, at the player's next decision or the round's end."""

    # What a game may call

    @property
    def board(self) -> Board:
        return self.show.board

    @property
    def moving(self) -> bool:
        return self.show.moving

    def deal(self, bet: int) -> None:
        self.show.deal(bet)
        self._moved()

    def play(self, action: Action) -> None:
        self._note_help()
        self.show.play(action)
        self._moved()

    def hint(self) -> None:
        self.hinted = True
        self.focus_on(None)

    def clear_table(self) -> None:
        """Sweep the last round away at once, for a new prompt."""
        self.show.restake(0)
        self.focus_on(None)
        self.new_prompt()

    # The screen itself

    def buttons(self) -> list[Button]:
        tools, timeline = self.tools(), self.show.timeline
        if not self.moving:
            in_round = self.game.table.in_round
            return (self.buttons_in_round() if in_round else self.buttons_between_rounds()) + tools
        # While cards move, nothing may tell whether the hand is over.
        tools[1:] = [tool._replace(refusal=_WAIT if timeline.held else None) for tool in tools[1:]]
        if timeline.held:
            return [
                Button(
                    "next card", "Next card", controls.WIDE, timeline.release, ("space",), BRIGHT
                ),
                *tools,
            ]
        plays = controls.plays_at(self.game.table.rules)
        return [controls.action_button(p, self.play, _WAIT, among=plays) for p in plays] + tools

    def handle(self, event: Input) -> None:
        if not self.moving:
            super().handle(event)
            if isinstance(event, Pointer):
                self._introduce(event)
        elif isinstance(event, Pointer):
            return
        elif not self.show.timeline.held:
            self._hurry(event)
        elif (way_out := self.tools()[0]).pressed_by(event):
            way_out.press()
        else:
            self.show.timeline.release()

    def on_key(self, name: str) -> None:
        """The key of a play that has no button just now is told why not."""
        for action in PLAYS:
            if name in controls.KEYS[action] and self.game.table.in_round:
                self.refuse(self.game.table.refusal(action) or "")

    def update(self, dt: float) -> bool:
        super().update(dt)
        beat, changed = self.show.timeline.current, self._advance(dt)
        if changed and beat and beat is self.show.timeline.current and not beat.effect:
            self.host.redraw(panels.BETWEEN_BARS)  # No figure or button changes within a beat.
            changed = False
        changed |= self.show.stir(dt)
        self._note_help()
        return changed

    def draw(self, canvas: Surface) -> None:
        if self.show.only_stirs(canvas.get_clip()):
            self.show.picture(self.look()).draw_room(canvas)
        else:
            super().draw(canvas)

    def paint(self, canvas: Surface) -> None:
        self.show.picture(self.look()).draw(canvas)
        panels.clear_bars(canvas)
        self.paint_top_bar(canvas)
        _, odds, count = self.aids()
        panels.draw_aids(canvas, self.game, self.board, odds=odds, count=count, moving=self.moving)
        self.paint_over(canvas)
        self.show.draw_remark(canvas)
        panels.draw_message(canvas, self.message())

    def message(self) -> Message:
        if beat := self.show.timeline.current:
            review = messages.on_last_play(self.game, self.aids().coach)
            return Message(beat.note) if beat.note or not review else review
        return Message(self.tip) if self.tip else self.prompt()

    def focused(self, buttons: list[Button]) -> Button | None:
        return None if self.moving and not self.show.timeline.held else super().focused(buttons)

    @property
    def _shows_the_play(self) -> bool:
        return self.hinted or self.aids().coach == "guide"

    def _hurry(self, event: Key | Click) -> None:
        """Any press finishes the motion. One that is meant for a tool then works it too."""
        self._advance(math.inf)
        waits = self.host.screen is self and not self.moving
        if waits and any(tool.pressed_by(event) and not tool.refusal for tool in self.tools()):
            super().handle(event)
        elif isinstance(event, Click):
            self.host.presses.mean("hurry")

    def _introduce(self, pointer: Pointer) -> None:
        """Say how the companion under the pointer plays."""
        chairs = people.chair_areas(self.board).items()
        words = next((self.introduction(n) for n, at in chairs if at.collidepoint(*pointer)), "")
        if words or self.tip == self._introduction:
            self.tip = self._introduction = words

    def _note_help(self) -> None:
        """A decision whose answer has been on show, marked or priced, earns no credit."""
        if self._helped or self.moving or not self.game.table.in_round:
            return
        if (self._shows_the_play or self.aids().odds) and (advice := self.game.advice()):
            self._helped = self._shows_the_play or advice.priced
            if self._helped:
                self.game.note_help()

    def _moved(self) -> None:
        self.hinted = self._helped = False
        self.focus_on(None)
        self._advance(0)

    def _restake(self, stake: int) -> None:
        self.show.restake(stake)
        self.host.sound("chip")

    def _advance(self, dt: float) -> bool:
        moved = self.show.advance(dt)
        if moved and not self.moving:
            self.new_prompt()
            self.on_landed()
        return moved
