"""Beats, which are short animations from one board to the next, and a script of them."""

from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from game.core import Action
from game.ui.table.board import Board
from sprites.stage import Point

DEAL, SLIDE, FLIP, PAUSE, BRISK = 0.21, 0.28, 0.26, 0.3, 0.11
"""Seconds at normal speed."""
LONGEST_TURN = 0.9
"""The most seconds that a companion's whole turn takes."""


class BeatEffect(Enum):
    SHUFFLE = auto()
    PEEK = auto()
    SHAKE = auto()
    CELEBRATE = auto()


class ChipFlight(NamedTuple):
    """Chips in motion."""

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
    flights: tuple[ChipFlight, ...] = ()
    effect: BeatEffect | None = None
    note: str = ""
    call: Action | None = None
    """What the companion in turn has chosen."""
    dealers_card: bool = False
    """Whether it is one of the dealer's cards that a player may step through."""

    @property
    def companion(self) -> int | None:
        """The spot of the companion whose turn it is part of."""
        active = self.before.active
        return active.spot if active and active.spot not in self.before.places else None

    def splits(self, spot: int) -> bool:
        """Whether it moves a pair apart at that spot."""
        return len(self.after.spots[spot].hands) > len(self.before.spots[spot].hands)


class Script:
    """A list of beats to play. `board` is the board after the last of them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._beats: list[Beat] = []

    def beat(
        self,
        seconds: float,
        after: Board | None = None,
        sound: str | None = None,
        flights: tuple[ChipFlight, ...] = (),
        *,
        effect: BeatEffect | None = None,
        note: str = "",
        call: Action | None = None,
        dealers_card: bool = False,
    ) -> None:
        before, self.board = self.board, after or self.board
        self._beats.append(
            Beat(before, self.board, seconds, sound, flights, effect, note, call, dealers_card)
        )

    def take_beats(self) -> list[Beat]:
        """Remove and return the beats, with each companion's long turn sped up."""
        beats: list[Beat] = []
        for companion, group in groupby(self._beats, lambda beat: beat.companion):
            turn = list(group)
            seconds = sum(beat.seconds for beat in turn)
            pace = 1 if companion is None else LONGEST_TURN / max(seconds, LONGEST_TURN)
            beats += (beat._replace(seconds=beat.seconds * pace) for beat in turn)
        self._beats = []
        return beats
