"""The table screen. The game settles each move at once; this screen catches up."""

import math
from functools import partial

from pygame import Surface

from game.core import PLAYS, Action, Phase
from game.engine import Click, Input, Key, Pointer
from game.ui.button import BRIGHT, Button
from game.ui.places import Place
from game.ui.screen import Host, Screen
from game.ui.table import broke, messages, panels, people
from game.ui.table.betting import betting_buttons
from game.ui.table.board import Board
from game.ui.table.controls import KEYS, WIDE, action_button, plays_at
from game.ui.table.game import Game
from game.ui.table.panels import Message
from game.ui.table.show import Show
from game.ui.table.tools import tool_buttons

_WAIT = "Wait for the cards, or press any key to hurry them."


class TableScreen(Screen):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self.game = game
        self.show = Show(host, game)
        self.hinted = False
        self._introduction = ""

    @property
    def board(self) -> Board:
        return self.show.board

    @property
    def moving(self) -> bool:
        return self.show.moving

    def buttons(self) -> list[Button]:
        tools, held = self._tools(), self.show.timeline.held
        if not self.moving:
            return [*self._prompt_buttons(), *tools]
        # While cards move, nothing may tell whether the hand is over.
        tools[1:] = [tool._replace(refusal=_WAIT if held else None) for tool in tools[1:]]
        if held:
            return [
                Button("Next card", WIDE, self.show.timeline.release, ("space",), BRIGHT),
                *tools,
            ]
        plays = plays_at(self.game.table.rules)
        return [*(action_button(play, self._play, _WAIT, among=plays) for play in plays), *tools]

    def handle(self, event: Input) -> None:
        if not self.moving:
            super().handle(event)
            if isinstance(event, Pointer):
                self._introduce(event)
        elif isinstance(event, Pointer):
            return
        elif not self.show.timeline.held:
            self._hurry(event)
        elif self._tools()[0].pressed_by(event):
            self.host.back()
        else:
            self.show.timeline.release()

    def on_key(self, name: str) -> None:
        """The key of a play that has no button just now is told why not."""
        for action in PLAYS:
            if name in KEYS[action] and self.game.table.in_round:
                self.refuse(self.game.table.refusal(action) or "")

    def update(self, dt: float) -> bool:
        super().update(dt)
        changed = self._advance(dt) | self.show.stir(dt)
        self._note_help()
        return changed

    def draw(self, canvas: Surface) -> None:
        if not self.show.draw_stirring(canvas):
            super().draw(canvas)

    def paint(self, canvas: Surface) -> None:
        game, board, settings = self.game, self.board, self.seat.settings
        advice = game.advice()  # Asked for during the motion, it is ready when the cards land.
        self.show.draw(canvas)
        panels.draw_top_bar(canvas, self.seat, game, board)
        odds = advice if settings.show_odds and not self.moving else None
        if odds and odds.dealer:
            panels.draw_dealers_odds(canvas, odds)
        figures = []
        if settings.show_count:
            waiting = not self.moving and not game.table.in_round
            figures += panels.count_figures(
                board, shuffle_next=waiting and game.table.shoe.finished
            )
        if odds and Action.HIT in game.table.legal_actions:
            figures.append(panels.bust_figure(odds))
        panels.draw_figures(canvas, figures)
        self.show.draw_remark(canvas)
        if self._offers_rebuy:
            broke.draw_offer(canvas, game.table)
        panels.draw_floor(canvas)
        panels.draw_message(canvas, self.message())

    def message(self) -> Message:
        game, mode = self.game, self.seat.settings.coach
        if beat := self.show.timeline.current:
            review = messages.on_last_play(game, mode)
            return Message(beat.note) if beat.note or not review else review
        if self.tip or self._offers_rebuy:
            return Message(self.tip)
        if game.table.in_round:
            return messages.at_decision(game, mode, self.board, hinted=self.hinted)
        aside = "" if game.table.round else self.host.full_screen_hint
        return messages.between_rounds(game, mode, self.board, self.show.answer, aside)

    def focused(self, buttons: list[Button]) -> Button | None:
        return None if self.moving and not self.show.timeline.held else super().focused(buttons)

    @property
    def _offers_rebuy(self) -> bool:
        return self.game.broke and not self.moving and not self.board.cards

    @property
    def _shows_the_play(self) -> bool:
        return self.hinted or self.seat.settings.coach == "guide"

    def _tools(self) -> list[Button]:
        return tool_buttons(self.host, self._hint, mid_hand=self.game.table.in_round)

    def _prompt_buttons(self) -> list[Button]:
        game, leave = self.game, partial(self.host.visit, Place.QUIT)
        if game.table.in_round:
            return self._decision_buttons()
        if self._offers_rebuy:
            return broke.rebuy_buttons(self._rebuy, leave)
        if game.broke:
            return broke.last_hand_buttons(self._go_on)
        stake = self.board.own.hands[0].chips
        return betting_buttons(game, stake, restake=self._restake, deal=self._deal, leave=leave)

    def _decision_buttons(self) -> list[Button]:
        table, advice = self.game.table, self.game.advice()
        insurance = table.round is not None and table.round.phase is Phase.INSURANCE
        actions = (Action.INSURE, Action.DECLINE) if insurance else plays_at(table.rules)
        buttons = [
            action_button(
                action,
                self._play,
                table.refusal(action),
                among=actions,
                advised=self._shows_the_play and advice is not None and action is advice.action,
                priced=advice if self.seat.settings.show_odds else None,
                bet=table.bet,
            )
            for action in actions
        ]
        if insurance:
            insure, decline = buttons
            if table.spot.even_money(table.rules):
                insure = insure._replace(label="Even money")
            buttons = [decline, insure]
        return sorted(buttons, key=lambda each: (each.style is not BRIGHT, bool(each.refusal)))

    def _hurry(self, event: Key | Click) -> None:
        """Any press finishes the motion. One that is meant for a tool then works it too."""
        self._advance(math.inf)
        if not self.moving and any(t.pressed_by(event) and not t.refusal for t in self._tools()):
            super().handle(event)
        elif isinstance(event, Click):
            self.host.presses.mean("hurry")

    def _introduce(self, pointer: Pointer) -> None:
        """Say how the companion under the pointer plays."""
        words = people.introduction(self.board, (pointer.x, pointer.y))
        if words or self.tip == self._introduction:
            self.tip = self._introduction = words

    def _hint(self) -> None:
        self.hinted = True
        self.focus_on(None)

    def _note_help(self) -> None:
        """A decision whose answer has been on show, marked or priced, earns no credit."""
        prices = self.seat.settings.show_odds
        if (self._shows_the_play or prices) and not self.moving:
            advice = self.game.advice()
            if advice and (self._shows_the_play or advice.values):
                self.game.note_help()

    def _deal(self, bet: int) -> None:
        self.show.deal(bet)
        self._moved()

    def _play(self, action: Action) -> None:
        self._note_help()
        self.show.play(action)
        self._moved()

    def _moved(self) -> None:
        self.hinted = False
        self.focus_on(None)
        self._advance(0)

    def _restake(self, stake: int) -> None:
        self.show.restake(stake)
        self.host.sound("chip")

    def _go_on(self) -> None:
        self.show.restake(0)
        self.focus_on(None)
        self.new_prompt()

    def _rebuy(self) -> None:
        self.game.rebuy()
        self._go_on()
        self.host.sound("chip")

    def _advance(self, dt: float) -> bool:
        moved = self.show.advance(dt)
        if moved and not self.moving:
            self.new_prompt()
        return moved
