"""The tour's rooms, in order, and who plays in them."""

from enum import StrEnum
from typing import NamedTuple

from game.casino import VENUES, Venue
from game.core import Limits
from game.core.money import DOLLAR
from game.tour.rivals import CLOSING_HANDS, Rival

HANDS = 12
CHIPS = 1000 * DOLLAR
LIMITS = Limits(10 * DOLLAR, 500 * DOLLAR)
LAPS = 2
_SHARPER = 3
"""How many more closing hands each rival bets well on the second lap."""


class Kind(StrEnum):
    HEAT = "heat"
    DUEL = "duel"


class Fixture(NamedTuple):
    room: str
    kind: Kind
    lap: int
    """From 1."""
    rivals: tuple[Rival, ...]

    @property
    def venue(self) -> Venue:
        return VENUES[self.room]

    def first_button(self, seed: int) -> int:
        """How many chairs from the player the button starts. It moves one with each hand.

        On the first lap it is drawn by lot. On the second it reaches the player on the last hand,
        so that every rival sees the last bet before making their own.
        """
        return (seed if self.lap == 1 else 1 - HANDS) % (len(self.rivals) + 1)


class Room(NamedTuple):
    name: str
    """That of its venue."""
    stars_to_open: int
    heat: tuple[Rival, Rival, Rival]
    champion: Rival

    def fixture(self, kind: Kind, lap: int = 1) -> Fixture:
        rivals = self.heat if kind is Kind.HEAT else (self.champion,)
        if lap not in range(1, LAPS + 1):
            raise ValueError(f"the tour has {LAPS} laps, so there is no lap {lap!r}")
        return Fixture(self.name, kind, lap, rivals if lap == 1 else tuple(map(_wiser, rivals)))


def _wiser(rival: Rival) -> Rival:
    """On the second lap everybody knows the chart, and watches the standings sooner."""
    sharp_hands = min(rival.sharp_hands + _SHARPER, CLOSING_HANDS)
    return rival._replace(sharp_hands=max(sharp_hands, rival.sharp_hands), studied=True)


ROOMS = (
    Room(
        "classic",
        0,
        (Rival("mabel", "timid"), Rival("gus", "steady"), Rival("duke", "presses")),
        Rival("rosa", "chases"),
    ),
    Room(
        "tourist",
        2,
        (Rival("gus", "echoes"), Rival("zelda", "whims"), Rival("rosa", "chases")),
        Rival("kofi", "leaps"),
    ),
    Room(
        "european",
        5,
        (Rival("zelda", "whims"), Rival("theo", "steady", 1), Rival("duke", "presses")),
        Rival("mabel", "timid", 1),
    ),
    Room(
        "riverboat",
        8,
        (Rival("kofi", "presses", 1), Rival("rosa", "chases", 1), Rival("zelda", "whims", 1)),
        Rival("priya", "echoes", 1),
    ),
    Room(
        "downtown",
        11,
        (Rival("theo", "steady", 2), Rival("priya", "echoes", 2), Rival("duke", "presses", 1)),
        Rival("wen", "timid", 2),
    ),
    Room(
        "strip",
        13,
        (Rival("wen", "timid", 4), Rival("priya", "echoes", 3), Rival("kofi", "presses", 2)),
        Rival("ines", "timid", 9),
    ),
)
ROOM_NAMED = {room.name: room for room in ROOMS}
