"""The tour's rooms, in order, and who plays in them."""

from typing import NamedTuple

from game.casino import VENUES
from game.core.money import DOLLAR
from game.tour.angles import Angle, effect_of, named
from game.tour.terms import YOU, Entrant, Kind, Terms

HANDS = 10
STACK = 20
"""What an entrant starts with, in minimum bets."""
LAPS = 2
_BETS = (1, 2, 3)
_PURSES = {Kind.DUEL: 10, Kind.HEAT: 30}
_SECOND_LAP_START = 2
"""What every rival's head start grows by on the second lap."""


class Rival(NamedTuple):
    name: str
    style: str
    sharp_hands: int = 0
    head_start: int = 0
    """Extra starting chips, in minimum bets."""
    angles: tuple[str, ...] = ()
    """The names of their angles. The last is held only on the second lap."""


class Room(NamedTuple):
    name: str
    """The name of its venue."""
    minimum: int
    heat: tuple[Rival, Rival, Rival]
    champion: Rival

    @property
    def title(self) -> str:
        return VENUES[self.name].title

    def purse(self, kind: Kind) -> int:
        return _PURSES[kind] * self.minimum

    def terms(self, kind: Kind, angles: tuple[Angle, ...] = (), lap: int = 1) -> Terms:
        """The terms of a match here, for a player who holds these angles."""
        if lap not in range(1, LAPS + 1):
            raise ValueError(f"the tour has {LAPS} laps, so there is no lap {lap!r}")
        rules = VENUES[self.name].rules
        if rules.decks == 1:  # So that the next card is always in the shoe.
            rules = rules.without_cut_card()
        entrants = [Entrant(YOU, self._chips(angles), angles)]
        for rival in self.heat if kind is Kind.HEAT else (self.champion,):
            own = named(rival.angles[:-1] if lap == 1 else rival.angles)
            chips = self._chips(own, rival.head_start + _SECOND_LAP_START * (lap - 1))
            entrants.append(Entrant(rival.name, chips, own, rival.style, rival.sharp_hands))
        bets = tuple(self.minimum * bet for bet in _BETS)
        button = (ROOMS.index(self) + lap - 1) % len(entrants)
        return Terms(self.name, kind, lap, rules, HANDS, bets, tuple(entrants), button)

    def _chips(self, angles: tuple[Angle, ...], head_start: int = 0) -> int:
        return (STACK + head_start + effect_of(angles).head_start) * self.minimum


ROOMS = (
    Room(
        "classic",
        10 * DOLLAR,
        (Rival("mabel", "timid"), Rival("gus", "steady"), Rival("duke", "presses")),
        Rival("rosa", "chases", 0, 0, ("charlie", "rebate")),
    ),
    Room(
        "tourist",
        20 * DOLLAR,
        (
            Rival("gus", "echoes", 0, 4),
            Rival("zelda", "whims", 0, 3),
            Rival("rosa", "chases", 0, 2),
        ),
        Rival("kofi", "leaps", 0, 0, ("two_to_one", "rebate")),
    ),
    Room(
        "european",
        50 * DOLLAR,
        (Rival("zelda", "whims", 0, 2), Rival("theo", "steady", 1), Rival("duke", "presses")),
        Rival("mabel", "timid", 1, 3, ("ties", "rebate")),
    ),
    Room(
        "riverboat",
        100 * DOLLAR,
        (
            Rival("kofi", "presses", 1, 9),
            Rival("rosa", "chases", 1, 9),
            Rival("zelda", "whims", 1, 8),
        ),
        Rival("priya", "echoes", 1, 4, ("tell", "redraw")),
    ),
    Room(
        "downtown",
        200 * DOLLAR,
        (
            Rival("theo", "steady", 2, 10),
            Rival("priya", "echoes", 2, 9),
            Rival("duke", "presses", 1, 8),
        ),
        Rival("wen", "steady", 3, 5, ("flash", "twenty_two")),
    ),
    Room(
        "strip",
        500 * DOLLAR,
        (
            Rival("wen", "timid", 4, 12),
            Rival("priya", "echoes", 3, 11),
            Rival("kofi", "presses", 2, 10),
        ),
        Rival("ines", "steady", HANDS, 4, ("flash", "rebate", "ties")),
    ),
)
ROOM_NAMED = {room.name: room for room in ROOMS}
