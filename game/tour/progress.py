"""Stars: how they are won, and what they open."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple, Self

from game.tour.rooms import LAPS, ROOM_NAMED, ROOMS, Fixture, Kind, Room

CLEAN_RUN = {1: 20, 2: 40}
"""By lap, the decisions in a row, in one room and without a mistake, that make clean play."""


class Star(StrEnum):
    HEAT = "heat"
    DUEL = "duel"
    CLEAN = "clean"


STARS_A_LAP = len(ROOMS) * len(Star)


class RoomProgress(NamedTuple):
    """How the player has done in one room on one lap."""

    stars: frozenset[Star] = frozenset()
    run: int = 0
    """The latest decisions without a mistake. It carries over from match to match."""
    matches: int = 0


class Progress(NamedTuple):
    rooms: dict[tuple[int, str], RoomProgress]
    """By lap and room."""

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        """What this version can read of it."""
        rooms = {}
        for row in stored if isinstance(stored, list) else ():
            match row:
                case [int(lap), str(room), list(stars), int(run), int(matches), *_]:
                    if lap in CLEAN_RUN and room in ROOM_NAMED:
                        known = frozenset(star for star in Star if star in stars)
                        rooms[lap, room] = RoomProgress(known, max(0, run), max(0, matches))
        return cls(rooms)

    def to_json(self) -> list[list[object]]:
        return [
            [*key, sorted(each.stars), each.run, each.matches] for key, each in self.rooms.items()
        ]

    @property
    def lap(self) -> int:
        """The highest lap that is open."""
        return next((lap for lap in range(1, LAPS) if not self.has_finished(lap)), LAPS)

    @property
    def matches(self) -> int:
        return sum(each.matches for each in self.rooms.values())

    @property
    def trophies(self) -> list[tuple[int, str]]:
        """The lap and room of each duel that has been won."""
        return [key for key, each in self.rooms.items() if Star.DUEL in each.stars]

    def at(self, lap: int, room: str) -> RoomProgress:
        return self.rooms.get((lap, room), RoomProgress())

    def clean_run(self, lap: int, room: str) -> int:
        """How far toward the star for clean play the player is. Once won, it stays full."""
        stars, run, _ = self.at(lap, room)
        return CLEAN_RUN[lap] if Star.CLEAN in stars else min(run, CLEAN_RUN[lap] - 1)

    def stars(self, lap: int | None = None) -> int:
        """Those of one lap, or of all."""
        return sum(len(each.stars) for (on, _), each in self.rooms.items() if lap in (None, on))

    def has_finished(self, lap: int) -> bool:
        return Star.DUEL in self.at(lap, ROOMS[-1].name).stars

    def refusal(self, lap: int, room: Room, kind: Kind) -> str | None:
        """Why a match is not open yet; None if it is."""
        if lap > self.lap:
            return "Win the last duel to open the second lap."
        if (short := room.stars_to_open - self.stars(lap)) > 0:
            return f"Win {more_stars(short)} to open this room."
        if kind is Kind.DUEL and not self.at(lap, room.name).stars:
            return "Win this room's heat, or its star for clean play, to meet the champion."
        return None

    def next_fixture(self) -> Fixture:
        """The match that leads on: toward the first champion who is still to be beaten."""
        lap = self.lap
        opened = [room for room in ROOMS if not self.refusal(lap, room, Kind.HEAT)]
        for wanted in (Star.DUEL, Star.HEAT, Star.CLEAN):
            for room in opened:
                if wanted not in (stars := self.at(lap, room.name).stars):
                    kind = Kind.DUEL if stars and wanted is Star.DUEL else Kind.HEAT
                    return room.fixture(kind, lap)
        return ROOMS[-1].fixture(Kind.DUEL, lap)

    def after(self, fixture: Fixture, *, won: bool, decisions: Iterable[bool]) -> Self:
        """The progress after a match. `decisions` say of each, in order, whether it was sound."""
        stars, run, matches = self.at(fixture.lap, fixture.room)
        for sound in decisions:
            run = run + 1 if sound else 0
            if run >= CLEAN_RUN[fixture.lap]:
                stars |= {Star.CLEAN}
        if won:
            stars |= {Star(fixture.kind)}
        played = {(fixture.lap, fixture.room): RoomProgress(stars, run, matches + 1)}
        return self._replace(rooms=self.rooms | played)


def more_stars(count: int) -> str:
    return "1 more star" if count == 1 else f"{count} more stars"
