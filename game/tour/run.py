"""A run: six rooms in order, on three lives, with an angle to pick before each."""

import random
from typing import Any, NamedTuple, Self

from game.core import IllegalAction
from game.tour.angles import ANGLES, Angle, AngleEffect, effect_of, named
from game.tour.rooms import HANDS, LAPS, ROOMS, Room
from game.tour.terms import Kind, Terms

LIVES = 3
MOST_ANGLES = 4
_OFFERED = 3


class Run(NamedTuple):
    seed: int
    lap: int = 1
    won: int = 0
    """How many rooms have been won."""
    lives: int = LIVES
    purse: int = 0
    held: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()
    """The angles on offer, until one is chosen."""
    lost_to_champion: bool = False
    """Whether the player has lost a duel in the current room."""

    @classmethod
    def start(cls, seed: int, lap: int, stars: int) -> Self:
        return cls(seed, lap)._with_offer(stars)

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        """A stored run. Raises LookupError, TypeError or ValueError if it is invalid."""
        run = cls(**stored)
        numbers = run.seed, run.lap, run.won, run.lives, run.purse
        if not all(isinstance(number, int) and number >= 0 for number in numbers):
            raise ValueError("a run's figures are whole numbers")
        if run.won > len(ROOMS) or run.lap not in range(1, LAPS + 1):
            raise ValueError("the run is in a room that the tour does not have")
        held, offer = (tuple(each.name for each in named(names)) for names in (run.held, run.offer))
        return run._replace(held=held, offer=offer)

    @property
    def finished(self) -> bool:
        return self.won == len(ROOMS)

    @property
    def over(self) -> bool:
        return self.finished or not self.lives

    @property
    def room(self) -> Room:
        """The current room."""
        return ROOMS[min(self.won, len(ROOMS) - 1)]

    @property
    def angles(self) -> tuple[Angle, ...]:
        return named(self.held)

    @property
    def rank(self) -> tuple[int, ...]:
        """A sort key, higher for a better run."""
        return self.won, self.purse, self.lives

    def terms(self, kind: Kind) -> Terms:
        return self.room.terms(kind, self.angles, self.lap)

    def choose(self, name: str | None, drop: str | None = None) -> Self:
        """Take one of the offer, in place of `drop` if no more can be held. None takes nothing."""
        held = [each for each in self.held if each != drop]
        if not self.offer or name not in (*self.offer, None):
            raise IllegalAction("That angle is not on offer.")
        if name and len(held) >= MOST_ANGLES:
            raise IllegalAction(f"You can hold {MOST_ANGLES} angles. Choose one to give up.")
        return self._replace(held=(*held, name) if name else self.held, offer=())

    def after(self, kind: Kind, *, won: bool, stars: int) -> Self:
        """The run after a match. A won heat restores a life. `stars` unlock angles to offer."""
        if not won:
            again = self.lost_to_champion or kind is Kind.DUEL
            return self._replace(lives=self.lives - 1, lost_to_champion=again)
        lives = min(LIVES, self.lives + (kind is Kind.HEAT))
        purse = self.purse + self.room.purse(kind)
        run = self._replace(won=self.won + 1, lives=lives, purse=purse, lost_to_champion=False)
        return run if run.finished else run._with_offer(stars)

    def _with_offer(self, stars: int) -> Self:
        """Draw an offer. Each angle adds something new, and at least one shows cards."""
        held = self.angles
        pool = [angle for angle in ANGLES.values() if angle.stars <= stars and _adds(angle, held)]
        random.Random(f"{self.seed} {self.won}").shuffle(pool)
        offer = [angle for angle in pool if angle.shows_cards][:1]
        for angle in pool:
            if len(offer) < _OFFERED and all(
                _adds(angle, (other,)) and _adds(other, (angle,)) for other in offer
            ):
                offer.append(angle)
        return self._replace(offer=tuple(angle.name for angle in pool if angle in offer))


def _adds(angle: Angle, others: tuple[Angle, ...]) -> bool:
    """Whether it tells, pays or allows anything that the others do not."""

    def effects(angles: tuple[Angle, ...]) -> list[AngleEffect]:
        return [effect_of(angles, hand)._replace(head_start=0) for hand in range(1, HANDS + 1)]

    return angle not in others and effects((*others, angle)) != effects(others)
