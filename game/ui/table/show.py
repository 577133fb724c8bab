"""The game as it is seen: its moves played out in time, with the talk and the idle motion."""

import random
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.casino.talk import Remark, Talk
from game.core import Action
from game.core.events import Event
from game.engine import Timeline
from game.ui.screen import Host
from game.ui.table import people, speech
from game.ui.table.board import At, Board
from game.ui.table.choreography import Choreographer, hand_in_turn
from game.ui.table.game import Game
from game.ui.table.picture import Picture
from game.ui.table.script import Beat

_PACE = {"slow": 1.6, "normal": 1, "fast": 0.5, "instant": 0}


class Show:
    def __init__(self, host: Host, game: Game) -> None:
        self.host, self.game = host, game
        self.timeline: Timeline[Beat] = Timeline(self._start_beat)
        self.script = Choreographer.joining(game.table, game.today, game.company.names)
        self.talk = Talk(random.Random(host.seat.seed))
        self.remark: Remark | None = None
        """What somebody is saying."""
        self.answer = ""
        """The coach's answer to a remark on the last round."""
        self._due: Remark | None = None
        self._remark_left = 0.0
        self._idle = people.Idle()
        self._stirring: list[Rect] = []
        self._people = people.areas(game.table_name, self.board)
        if not game.table.in_round and not game.broke:
            venue = VENUES[game.table_name]
            self.say(Remark(venue.dealer, venue.welcome))

    @property
    def board(self) -> Board:
        """What is on show."""
        beat = self.timeline.current
        return beat.before if beat else self.script.board

    @property
    def moving(self) -> bool:
        return self.timeline.current is not None

    def deal(self, bet: int) -> None:
        self._follow(partial(self._deal, bet))

    def play(self, action: Action) -> None:
        self._follow(partial(self.game.play, action))

    def restake(self, stake: int) -> None:
        """Chips go down at once, so that a bet can be built as fast as keys are pressed."""
        self.script.sweep()
        self.script.take_beats()
        board = self.script.board._replace(bankroll=self.game.table.bankroll)
        self.script.board = board.with_chips(At(board.place), stake)

    def say(self, remark: Remark | None) -> None:
        self.remark, self._remark_left = remark, speech.SECONDS

    def advance(self, dt: float) -> bool:
        """Let the cards move; an infinite `dt` lands them. True if any did."""
        moved = self.timeline.update(dt)
        if moved and not self.moving and self._due:  # Nobody speaks of what is not yet seen.
            self.answer = self._due.coach
            self.say(self._due)
            self._due = None
        return moved

    def stir(self, dt: float) -> bool:
        """Let people blink and fall silent. True if the whole picture must be drawn again."""
        self._stirring = []
        if self.host.seat.settings.idle_motion:
            self._stirring = self._idle.update(dt, self._people)
            for area in self._stirring:
                self.host.redraw(area)
        if self.remark:
            self._remark_left -= min(dt, speech.SECONDS / 4)  # A stall does not cut it short.
            if self._remark_left <= 0:
                self.remark = None
                return True
        return False

    def draw(self, canvas: Surface) -> None:
        self._picture().draw(canvas)

    def draw_stirring(self, canvas: Surface) -> bool:
        """Draw the room alone if the canvas is clipped to a part that has stirred, and say so."""
        if self.remark or canvas.get_clip() not in self._stirring:
            return False
        self._picture().draw_room(canvas)
        return True

    def draw_remark(self, canvas: Surface) -> None:
        if self.remark and (speaker := self._people.get(self.remark.speaker)):
            speech.draw_remark(canvas, self.remark, speaker, self.board)

    def _picture(self) -> Picture:
        table, board = self.game.table, self.board
        beat = self.timeline.current or Beat(board, board)
        venue, cards, t = self.game.table_name, self.host.cards, self.timeline.progress
        return Picture(venue, table.rules, table.limits, cards, self._idle, beat, t)

    def _deal(self, bet: int) -> list[Event]:
        happened = self.game.deal(bet)
        self.script.seat(self.game.company.names)
        known, self._people = self._people, people.areas(self.game.table_name, self.script.board)
        self.remark, self.answer = None, ""
        for name in self._people.keys() - known.keys():
            self._due = self.talk.on_arrival(name)
        return happened

    def _follow(self, move: Callable[[], list[Event]]) -> None:
        """Make a move in the game, and set the table catching up with it."""
        self.script.board = self.script.board._replace(today=self.game.today)  # Midnight passes.
        happened, table, settings = move(), self.game.table, self.host.seat.settings
        self.script.follow(happened, hand_in_turn(table))
        for beat in self.script.take_beats():
            hold = beat.dealers_card and settings.step_dealer
            self.timeline.add(beat, 0 if hold else beat.seconds * _PACE[settings.speed], hold=hold)
        if not table.in_round:
            self._due = self._due or self.talk.on_round(table)

    def _start_beat(self, beat: Beat) -> None:
        if beat.sound:
            self.host.sound(beat.sound)
