"""The terms of a match. They are stored with it, so it ends as it began."""

from dataclasses import asdict
from enum import StrEnum
from typing import Any, NamedTuple, Self

from game.casino import VENUES, Venue
from game.core import Limits, Rules
from game.tour.angles import Angle, effect_of

YOU = "you"
"""The player's name among the entrants."""


class Kind(StrEnum):
    HEAT = "heat"
    DUEL = "duel"


class Entrant(NamedTuple):
    name: str
    chips: int
    """Their starting chips, in cents."""
    angles: tuple[Angle, ...] = ()
    style: str = ""
    """A rival's habit of betting."""
    sharp_hands: int = 0
    """In this many closing hands, a rival makes the best bet instead."""
    by_the_book: bool = False
    """The rival plays by the chart, whatever their habit is elsewhere."""


class Terms(NamedTuple):
    room: str
    kind: Kind
    lap: int
    rules: Rules
    hands: int
    bets: tuple[int, ...]
    """The bets that anybody may choose from, in ascending order."""
    entrants: tuple[Entrant, ...]
    """The entrants in their order round the table, the player first."""
    button: int
    """Which of them bets first on the first hand. It moves on by one with each hand."""
    player_last: bool = True
    """The player's hand is played last. If not, hands are played in the order of betting."""
    ends_early: bool = True
    """A lead that is out of reach ends the match."""

    @property
    def venue(self) -> Venue:
        return VENUES[self.room]

    @property
    def player(self) -> Entrant:
        return self.entrants[0]

    @property
    def rivals(self) -> tuple[Entrant, ...]:
        return self.entrants[1:]

    @property
    def limits(self) -> Limits:
        return Limits(self.bets[0], max(self.bets_of(each)[-1] for each in self.entrants))

    def of(self, name: str) -> Entrant:
        return next(each for each in self.entrants if each.name == name)

    def bets_of(self, entrant: Entrant) -> tuple[int, ...]:
        higher = effect_of(entrant.angles).higher_bet
        return (*self.bets, self.bets[-1] + higher * self.bets[0]) if higher else self.bets

    def to_json(self) -> dict[str, object]:
        entrants = [
            each._asdict() | {"angles": [angle.to_json() for angle in each.angles]}
            for each in self.entrants
        ]
        return self._asdict() | {"rules": asdict(self.rules), "entrants": entrants}

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        entrants = tuple(
            Entrant(**each | {"angles": tuple(map(Angle.from_json, each["angles"]))})
            for each in stored["entrants"]
        )
        return cls(**stored)._replace(
            room=VENUES[stored["room"]].name,
            kind=Kind(stored["kind"]),
            rules=Rules(**stored["rules"]),
            bets=tuple(stored["bets"]),
            entrants=entrants,
        )
