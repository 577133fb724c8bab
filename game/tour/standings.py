"""The state of a match, as one entrant sees it."""

from typing import NamedTuple, Self

from game.core import Limits, Record

YOU = "you"
"""The player's name among the entrants."""


class Entrant(NamedTuple):
    name: str
    chips: int
    """In cents, before this hand's bet."""
    bet: int | None = None
    """None until it is made."""
    ceiling: int | None = None
    """The most that their habit may bet, if that is known and the bet is not."""


class Standings(NamedTuple):
    entrants: tuple[Entrant, ...]
    """Those in this hand, in the order of betting and play."""
    place: int
    """Which of them is looking."""
    hands_left: int
    """This one included."""
    limits: Limits

    @classmethod
    def of(cls, record: Record, hands_left: int) -> Self:
        """The player's, once a hand has been dealt."""
        entrants = [Entrant(guest.name, guest.bankroll, guest.bet) for guest in record.company]
        entrants.insert(record.place, Entrant(YOU, record.bankroll, record.bet))
        return cls(tuple(entrants), record.place, hands_left, record.limits)

    @property
    def own(self) -> Entrant:
        return self.entrants[self.place]

    @property
    def others(self) -> tuple[Entrant, ...]:
        return self.entrants[: self.place] + self.entrants[self.place + 1 :]

    @property
    def threat(self) -> Entrant:
        """The other entrant who would have most after a win."""
        return max(
            self.others, key=lambda other: (other.chips + self.likely_bet(other), other.chips)
        )

    @property
    def lead(self) -> int:
        """The chips ahead of the best of the others, or behind them if it is negative."""
        return self.own.chips - max(other.chips for other in self.others)

    @property
    def reach(self) -> int:
        """The most that any of the others would have after winning two of their largest bets."""
        return max(other.chips + 2 * (other.bet or self.most(other)) for other in self.others)

    def legal(self, cents: int) -> int:
        """The nearest bet to this that the looker may make."""
        return max(self.limits.minimum, self.limits.largest(min(cents, self.own.chips)))

    def most(self, entrant: Entrant) -> int:
        """The largest bet that somebody may make."""
        return entrant.ceiling or self.limits.largest(entrant.chips)

    def likely_bet(self, other: Entrant) -> int:
        """Their bet. One to come is taken as all they can on the last hand, and little before."""
        return other.bet or (self.most(other) if self.hands_left == 1 else self.limits.minimum)

    def with_bet(self, cents: int) -> Self:
        """The standings that the next entrant sees after this one's bet, made legal."""
        entrants = list(self.entrants)
        entrants[self.place] = self.own._replace(bet=self.legal(cents))
        return self._replace(entrants=tuple(entrants), place=self.place + 1)
