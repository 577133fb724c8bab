"""A card counter at one table: their system, bets, index plays and company."""

import reprlib
from collections.abc import Iterable
from dataclasses import dataclass

from game import counting
from game.core import Rules
from game.core.round import MOST_SPOTS
from game.counting import HI_LO, Index, System
from game.counting.ramp import LARGEST_BET, USUAL_SPREAD, Ramp, RampStep
from game.counting.systems import MAX_COUNT, check_system
from game.counting.winnings import rounds_an_hour
from game.odds.arguments import check_rules, checked_whole

MAX_OWN_SPOTS = 2


@dataclass(frozen=True)
class CardCounter:
    """Make one with `card_counter`."""

    system: System
    ramp: Ramp
    """The bet on each spot."""
    indices: tuple[Index, ...]
    shift: int = 0
    """How far above the system's usual start the count starts. The ramp and indices use it too."""
    spots: int = 1
    others: int = 0
    spread: int | None = None
    """The spread for which the ramp was optimised. None if the ramp was given."""

    def __str__(self) -> str:
        return (
            f"System: {self.system}. Index plays: {len(self.indices) or 'none'}. "
            f"{'Spots: 2. ' * (self.spots > 1)}Other players: {self.others or 'none'}."
        )

    @property
    def hands(self) -> int:
        """The spots in play at the table."""
        return self.spots + self.others

    @property
    def pace(self) -> int:
        """The usual rounds an hour at such a table."""
        return rounds_an_hour(self.hands)

    def start(self, rules: Rules) -> float:
        """The running count after a shuffle."""
        return self.system.start(rules.decks) + self.shift


def card_counter(
    rules: Rules,
    system: System = HI_LO,
    *,
    ramp: Ramp | str | None = None,
    spread: int | None = None,
    sit_out: bool = False,
    indices: Iterable[Index] | None = None,
    start: int | None = None,
    spots: int = 1,
    others: int = 0,
) -> CardCounter:
    """Make a counter. By default it has the best ramp for `spread`, and the top indices.

    An unbalanced count may `start` from any number, and `ramp` and `indices` use that count.
    """
    check_rules(rules)
    check_system(system)
    if ramp is not None and spread is not None:
        raise ValueError("give a ramp or a spread, not both")
    if ramp is not None and sit_out:
        raise ValueError('a ramp sits out where it bets 0, as in "0:0 1:1 3:4", and nowhere else')
    if not isinstance(ramp, Ramp | str | None):
        raise TypeError(f'ramp must be text, such as "0:1 2:4 4:12", not {ramp!r}')
    ramp = Ramp.from_text(ramp) if isinstance(ramp, str) else ramp
    spread = checked_whole("spread", USUAL_SPREAD if spread is None else spread, 1, LARGEST_BET)
    spots = checked_whole("spots", spots, 1, MAX_OWN_SPOTS)
    others = checked_whole("others", others, 0, MOST_SPOTS - 1)
    if spots + others > MOST_SPOTS:
        raise ValueError(
            f"a table has {MOST_SPOTS} spots: {spots} and {others} others are too many"
        )
    shift = shift_for(rules, system, start)

    if indices is None:
        indices = shifted(counting.top_indices(rules, system), shift)
    indices = _checked(indices)
    if ramp is not None:
        return CardCounter(system, ramp, indices, shift, spots, others)

    from game.counting.compute import estimate

    best = estimate(rules, system, shifted(indices, -shift)).best_ramp(spread, sit_out=sit_out)
    ramp = Ramp(tuple(RampStep(count + shift, bet) for count, bet in best.steps))
    return CardCounter(system, ramp, indices, shift, spots, others, spread)


def shift_for(rules: Rules, system: System, start: int | None) -> int:
    """How far `start` is above the system's usual start."""
    if start is None:
        return 0
    if system.balanced and start:
        raise ValueError(f"{system.title} is balanced, so its count starts at 0, not at {start}")
    farthest = MAX_COUNT // 2
    return checked_whole("start", start, -farthest, farthest) - int(system.start(rules.decks))


def shifted(indices: Iterable[Index], shift: int) -> tuple[Index, ...]:
    return tuple(index._replace(number=index.number + shift) for index in indices)


def _checked(given: Iterable[Index]) -> tuple[Index, ...]:
    indices = tuple(given) if isinstance(given, Iterable) else (given,)
    if not all(isinstance(index, Index) for index in indices):
        raise TypeError(
            "indices must be those of top_indices, all_indices or read_indices, or () for none, "
            f"not {reprlib.repr(given)}"
        )
    return indices
