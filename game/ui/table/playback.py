"""Plays a table's transitions in time, with the talk and the idle animation."""

from collections.abc import Mapping, Sequence
from typing import Self

from pygame import Rect, Surface

from game.casino.talk import Remark, Talk
from game.coach.count import Count
from game.core import Shoe, Table, Wager
from game.core.events import Event
from game.engine import Timeline
from game.saves.settings import Speed
from game.ui.screen import Host
from game.ui.table import people
from game.ui.table.animator import Animator, Transition, deal_order, hand_in_turn
from game.ui.table.board import Board, Chairs, HandIndex, ShownSideBet, empty_spots
from game.ui.table.picture import TableLook, TablePicture

PACE = {"slow": 1.6, "normal": 1, "fast": 0.5, "instant": 0}
REMARK_SECONDS = 4.5


class Playback:
    """The animation of one table. It starts from `animator`'s board."""

    def __init__(self, host: Host, venue: str, animator: Animator) -> None:
        self.host, self.venue, self.animator = host, venue, animator
        self.timeline: Timeline[Transition] = Timeline(self._start_transition)
        self.talk: Talk | None = None
        """The source of remarks. With None, people speak only through `say`."""
        self.may_step = True
        """Whether the setting to step through the dealer's cards applies."""
        self.speed: Speed | None = None
        """A speed that overrides the setting."""
        self.may_idle = True
        """Whether the setting for idle motion applies."""
        self.remark: Remark | None = None
        """What somebody is saying."""
        self.answer = ""
        """The coach's answer to a remark on the last round."""
        self._due: Remark | None = None
        self._remark_left = 0.0
        self._idle = people.IdleAnimation()
        self._idle_areas: list[Rect] = []
        self._people = people.areas(venue, self.board)

    @classmethod
    def still(cls, host: Host, venue: str, chairs: Chairs = ()) -> Self:
        """A venue's table with a full shoe and no idle motion, for a mode that deals no rounds."""
        rules, limits = host.seat.casino.rules_of(venue), host.seat.casino.limits_of(venue)
        count = Count.before(rules, Shoe((), 0, 0))
        board = Board(count, left=sum(rules.counts), spots=empty_spots(chairs))
        playback = cls(host, venue, Animator(rules, limits, board))
        playback.may_idle = False
        return playback

    @property
    def board(self) -> Board:
        """What is on show."""
        transition = self.timeline.current
        return transition.before if transition else self.animator.board

    @property
    def moving(self) -> bool:
        return self.timeline.current is not None

    def deal(self, table: Table, chairs: Chairs, happened: list[Event]) -> None:
        """Show the start of the table's next round."""
        self.animator.seat(chairs, deal_order(table))
        self.animator.follow(happened, hand_in_turn(table))
        self._begin_round(table)

    def deal_at(self, table: Table, chairs: Chairs) -> None:
        """Like `deal`, for a new table that replaces the one shown."""
        self.sweep()
        self.animator = Animator.dealing(table, chairs, self.board.live_count.system)
        self._begin_round(table)

    def play(self, table: Table, happened: list[Event]) -> None:
        self.animator.follow(happened, hand_in_turn(table))
        self._catch_up(table)

    def sweep(self) -> None:
        """Slide the last round's cards into the tray."""
        self.animator.sweep()
        self._queue_transitions()

    def slide_to(self, board: Board, seconds: float) -> None:
        """Move the cards to where a board has them, in a time that no setting changes."""
        self.timeline.add(Transition(self.animator.board, board), seconds)
        self.animator.board = board

    def clear(self, bankroll: int) -> None:
        """Take the last round's cards away at once."""
        self.animator.sweep()
        self.animator.take_transitions()
        self.animator.board = self.animator.board._replace(bankroll=bankroll)

    def lay_bets(self, chairs: Chairs, wagers: Sequence[Wager], bankroll: int) -> None:
        """Put bets on the felt with no animation, so that they keep up with the keys."""
        self.clear(bankroll)
        board = self.animator.board._replace(spots=empty_spots(chairs, len(wagers)))
        for index, wager in zip(board.places, wagers, strict=True):
            board = board.with_chips(HandIndex(index), wager.bet)
            for pay_table, stake in wager.side:
                board = board.with_side(index, ShownSideBet(pay_table.name, stake))
        self.animator.board, self._people = board, people.areas(self.venue, board)

    def open_betting(self, chairs: Chairs, order: Sequence[str], bets: Mapping[str, int]) -> None:
        """Line people up for the next deal, and slide in the bets that come before the player's."""
        self.animator.seat(chairs, order)
        for name, cents in bets.items():
            self.animator.bet_early(name, cents)
        self._queue_transitions()

    def say(self, remark: Remark, seconds: float = REMARK_SECONDS) -> None:
        """Show a remark for `seconds`, or until the next deal."""
        self.remark, self._remark_left = remark, seconds

    def advance(self, dt: float) -> bool:
        """Let the cards move; an infinite `dt` lands them. True if any did."""
        moved = self.timeline.update(dt)
        if moved and not self.moving and self._due:  # Nobody speaks of what is not yet seen.
            self.answer = self._due.coach
            self.say(self._due)
            self._due = None
        return moved

    def animate_idle(self, dt: float) -> bool:
        """Advance blinks and remarks. True if the whole picture must be drawn again."""
        self._idle_areas = []
        if self.may_idle and self.host.seat.settings.idle_motion:
            self._idle_areas = self._idle.update(dt, self._people)
            for area in self._idle_areas:
                self.host.redraw(area)
        if self.remark:
            self._remark_left -= min(dt, REMARK_SECONDS / 4)  # A stall does not cut it short.
            if self._remark_left <= 0:
                self.remark = None
                return True
        return False

    def only_idles(self, area: Rect) -> bool:
        """Whether an area needs only the room drawn again, for its idle animation."""
        return area in self._idle_areas and not self.remark

    def picture(self, look: TableLook) -> TablePicture:
        animator, board, t = self.animator, self.board, self.timeline.progress
        transition = self.timeline.current or Transition(board, board)
        return TablePicture(
            self.venue, look, animator.rules, animator.limits, self._idle, transition, t
        )

    def draw_remark(self, canvas: Surface) -> None:
        if self.remark and (speaker := self._people.get(self.remark.speaker)):
            people.draw_remark(canvas, self.remark, speaker, self.board)

    def _begin_round(self, table: Table) -> None:
        known, self._people = self._people, people.areas(self.venue, self.animator.board)
        self.remark, self.answer = None, ""
        if self.talk and (newcomers := sorted(self._people.keys() - known.keys())):
            self._due = self.talk.on_arrival(newcomers[0])
        self._catch_up(table)

    def _catch_up(self, table: Table) -> None:
        self._queue_transitions()
        if self.talk and not table.in_round:
            self._due = self._due or self.talk.on_round(table)

    def _queue_transitions(self) -> None:
        """Queue the transitions. An empty last one ends even a move in which nothing moves."""
        settings = self.host.seat.settings
        pace = PACE[self.speed or settings.speed]
        self.animator.add(0)
        for transition in self.animator.take_transitions():
            hold = transition.dealers_card and settings.step_dealer and self.may_step
            self.timeline.add(transition, 0 if hold else transition.seconds * pace, hold=hold)

    def _start_transition(self, transition: Transition) -> None:
        if transition.sound:
            self.host.sound(transition.sound)
