"""Beats, the short movements from one board to the next, and the script that strings them."""

from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from game.core import Action
from game.ui.table.board import Board
from sprites.stage import Point

DEAL, SLIDE, FLIP, PAUSE, BRISK = 0.21, 0.28, 0.26, 0.3, 0.11
"""Seconds at normal speed."""
LONGEST_TURN = 0.9
"""A companion's whole turn, however many hands and cards it has."""


class Effect(Enum):
    SHUFFLE = auto()
    PEEK = auto()
    SHAKE = auto()
    CELEBRATE = auto()


class Flight(NamedTuple):
    """Chips on their way."""

    cents: int
    start: Point
    end: Point
    small: bool = False


class Beat(NamedTuple):
    """Cards move from `before` to `after`. Every figure stays as in `before` until they land."""

    before: Board
    after: Board
    seconds: float = 0
    sound: str | None = None
    flights: tuple[Flight, ...] = ()
    effect: Effect | None = None
    note: str = ""
    call: Action | None = None
    """What the companion in turn has chosen."""
    dealers_card: bool = False
    """It is one of the cards that a player may step through by key."""

    @property
    def companion(self) -> int | None:
        """The spot of the companion whose turn it is part of."""
        active = self.before.active
        return active.spot if active and active.spot not in self.before.places else None

    def splits(self, spot: int) -> bool:
        """Whether it moves a pair apart at that spot."""
        return len(self.after.spots[spot].hands) > len(self.before.spots[spot].hands)


class Script:
    """Keeps the board as it will be when every beat handed out so far has played."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._beats: list[Beat] = []

    def beat(
        self,
        seconds: float,
        after: Board | None = None,
        sound: str | None = None,
        flights: tuple[Flight, ...] = (),
        *,
        effect: Effect | None = None,
        note: str = "",
        call: Action | None = None,
        dealers_card: bool = False,
    ) -> None:
        before, self.board = self.board, after or self.board
        self._beats.append(
            Beat(before, self.board, seconds, sound, flights, effect, note, call, dealers_card)
        )

    def take_beats(self) -> list[Beat]:
        """The beats that have not been handed out yet, with each long turn hurried along."""
        beats: list[Beat] = []
        for companion, group in groupby(self._beats, lambda beat: beat.companion):
            turn = list(group)
            seconds = sum(beat.seconds for beat in turn)
            pace = 1 if companion is None else LONGEST_TURN / max(seconds, LONGEST_TURN)
            beats += (beat._replace(seconds=beat.seconds * pace) for beat in turn)
        self._beats = []
        return beats
