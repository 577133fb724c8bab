"""The stars won in each room, and the prizes that stars unlock: card backs and felts."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Literal, NamedTuple, Self

from game.tour.rooms import ROOM_NAMED, ROOMS
from game.tour.terms import Terms

CLEAN_STREAK = {1: 20, 2: 40}
"""How many sound decisions in a row, in one room, win clean play on each lap."""


class Star(StrEnum):
    DUEL = "duel"
    HEAT = "heat"
    CLEAN = "clean"


STARS_A_LAP = len(ROOMS) * len(Star)


class RoomProgress(NamedTuple):
    """How the player has done in one room on one lap."""

    stars: frozenset[Star] = frozenset()
    streak: int = 0
    """The latest decisions without a mistake. It carries over from match to match."""
    matches: int = 0


class Progress(NamedTuple):
    rooms: dict[tuple[int, str], RoomProgress]
    """The progress in each room, by lap and room name."""

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        """The stored progress, without any rows that this version cannot read."""
        rooms = {}
        for row in stored if isinstance(stored, list) else ():
            match row:
                case [int(lap), str(room), list(stars), int(streak), int(matches), *_]:
                    if lap in CLEAN_STREAK and room in ROOM_NAMED:
                        known = frozenset(star for star in Star if star in stars)
                        rooms[lap, room] = RoomProgress(known, max(0, streak), max(0, matches))
        return cls(rooms)

    def to_json(self) -> list[list[object]]:
        return [
            [*key, sorted(each.stars), each.streak, each.matches]
            for key, each in self.rooms.items()
        ]

    @property
    def matches(self) -> int:
        return sum(each.matches for each in self.rooms.values())

    @property
    def trophies(self) -> list[tuple[int, str]]:
        """The lap and room of each duel that has been won."""
        return [key for key, each in self.rooms.items() if Star.DUEL in each.stars]

    def at(self, lap: int, room: str) -> RoomProgress:
        return self.rooms.get((lap, room), RoomProgress())

    def clean_streak(self, lap: int, room: str) -> int:
        """The streak to show for clean play. Once the star is won, it stays full."""
        stars, streak, _ = self.at(lap, room)
        return CLEAN_STREAK[lap] if Star.CLEAN in stars else min(streak, CLEAN_STREAK[lap] - 1)

    def stars(self, lap: int | None = None) -> int:
        """The number of stars on one lap, or on all."""
        return sum(len(each.stars) for (on, _), each in self.rooms.items() if lap in (None, on))

    def after(self, terms: Terms, *, won: bool, decisions: Iterable[bool]) -> Self:
        """The progress after a match. `decisions` has True for each sound one, in order."""
        stars, streak, matches = self.at(terms.lap, terms.room)
        for sound in decisions:
            streak = streak + 1 if sound else 0
            if streak >= CLEAN_STREAK[terms.lap]:
                stars |= {Star.CLEAN}
        if won:
            stars |= {Star(terms.kind)}
        played = {(terms.lap, terms.room): RoomProgress(stars, streak, matches + 1)}
        return self._replace(rooms=self.rooms | played)


class Prize(NamedTuple):
    stars: int
    """How many stars win it, over both laps."""
    title: str
    setting: Literal["card_back", "felt"]
    value: int | str
    """The setting's value that puts it on the table."""

    @property
    def kind(self) -> str:
        return self.setting.replace("_", " ")


PRIZES = (
    Prize(1, "Alley cat", "card_back", 8),
    Prize(3, "Clover", "felt", "clover"),
    Prize(5, "Lagoon", "card_back", 9),
    Prize(7, "Gilded", "card_back", 10),
    Prize(9, "Saddle", "felt", "saddle"),
    Prize(11, "Paddle wheel", "card_back", 11),
    Prize(14, "Starlight", "felt", "starlight"),
    Prize(18, "Neon", "card_back", 12),
    Prize(24, "Skyline", "card_back", 13),
    Prize(30, "Black tie", "felt", "black_tie"),
)
