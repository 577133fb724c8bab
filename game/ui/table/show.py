"""The game as it is seen: its moves played out in time, with the talk and the idle motion."""

from collections.abc import Callable, Mapping, Sequence

from pygame import Rect, Surface

from game.casino.talk import Remark, Talk
from game.core import Action
from game.counting import System
from game.engine import Timeline
from game.ui.screen import Host
from game.ui.table import people, speech
from game.ui.table.board import At, Board, Chairs
from game.ui.table.choreography import Choreographer, deal_order, hand_in_turn
from game.ui.table.game import Game
from game.ui.table.picture import Look, Picture
from game.ui.table.script import Beat

PACE = {"slow": 1.6, "normal": 1, "fast": 0.5, "instant": 0}


class Show:
    def __init__(
        self, host: Host, game: Game, chairs: Callable[[], Chairs], system: System
    ) -> None:
        self.host, self.game, self._chairs, self._system = host, game, chairs, system
        self.timeline: Timeline[Beat] = Timeline(self._start_beat)
        self.script = Choreographer.joining(game.table, chairs(), system)
        self.talk: Talk | None = None
        """With none, people say only what they are told to."""
        self.may_step = True
        """Whether the setting to step through the dealer's cards applies."""
        self.remark: Remark | None = None
        """What somebody is saying."""
        self.answer = ""
        """The coach's answer to a remark on the last round."""
        self._due: Remark | None = None
        self._remark_left = 0.0
        self._table = game.table
        self._idle = people.Idle()
        self._stirring: list[Rect] = []
        self._people = people.areas(game.table_name, self.board)

    @property
    def board(self) -> Board:
        """What is on show."""
        beat = self.timeline.current
        return beat.before if beat else self.script.board

    @property
    def moving(self) -> bool:
        return self.timeline.current is not None

    def deal(self, bet: int) -> None:
        happened, table, chairs = self.game.deal(bet), self.game.table, self._chairs()
        if table is self._table:
            self.script.seat(chairs, deal_order(table))
            self.script.follow(happened, hand_in_turn(table))
        else:
            self.script.sweep()
            self._queue_beats()
            self._table, self.script = table, Choreographer.dealing(table, chairs, self._system)
        known, self._people = self._people, people.areas(self.game.table_name, self.script.board)
        self.remark, self.answer = None, ""
        if self.talk and (newcomers := sorted(self._people.keys() - known.keys())):
            self._due = self.talk.on_arrival(newcomers[0])
        self._catch_up()

    def play(self, action: Action) -> None:
        self.script.follow(self.game.play(action), hand_in_turn(self.game.table))
        self._catch_up()

    def restake(self, stake: int) -> None:
        """Chips go down at once, so that a bet can be built as fast as keys are pressed."""
        self.script.sweep()
        self.script.take_beats()
        board = self.script.board._replace(bankroll=self.game.table.bankroll)
        self.script.board = board.with_chips(At(board.place), stake)

    def open_betting(self, order: Sequence[str], bets: Mapping[str, int]) -> None:
        """Line people up for the next deal, and slide in the bets that come before the player's."""
        self.script.seat(self._chairs(), order)
        for name, cents in bets.items():
            self.script.bet_early(name, cents)
        self._queue_beats()

    def say(self, remark: Remark, seconds: float = speech.SECONDS) -> None:
        """It lasts so long, or until the next deal."""
        self.remark, self._remark_left = remark, seconds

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

    def only_stirs(self, area: Rect) -> bool:
        """Whether an area is one that has just stirred, and holds nothing but the room."""
        return area in self._stirring and not self.remark

    def picture(self, look: Look) -> Picture:
        table, board = self.game.table, self.board
        beat = self.timeline.current or Beat(board, board)
        return Picture(look, table.rules, table.limits, self._idle, beat, self.timeline.progress)

    def draw_remark(self, canvas: Surface) -> None:
        if self.remark and (speaker := self._people.get(self.remark.speaker)):
            speech.draw_remark(canvas, self.remark, speaker, self.board)

    def _catch_up(self) -> None:
        self._queue_beats()
        if self.talk and not self.game.table.in_round:
            self._due = self._due or self.talk.on_round(self.game.table)

    def _queue_beats(self) -> None:
        """A last beat of no length makes every move land, even one that moves no card."""
        settings = self.host.seat.settings
        self.script.beat(0)
        for beat in self.script.take_beats():
            hold = beat.dealers_card and settings.step_dealer and self.may_step
            self.timeline.add(beat, 0 if hold else beat.seconds * PACE[settings.speed], hold=hold)

    def _start_beat(self, beat: Beat) -> None:
        if beat.sound:
            self.host.sound(beat.sound)
