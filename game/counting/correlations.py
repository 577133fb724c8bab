"""How closely a system's tags follow what the cards are worth: 1 is perfectly."""

from collections.abc import Sequence
from statistics import correlation

from game.core import DECK, TEN, VALUES
from game.counting.systems import System, check_system


def betting_correlation(system: System, effects: Sequence[float]) -> float:
    """The correlation of the tags with the `effects` of removal, ace to ten."""
    check_system(system)
    if len(effects) != len(VALUES):
        raise ValueError(f"give ten effects, as removal_effects does, not {len(effects)}")
    return correlation(list(map(system.tag, DECK)), [effects[card.value - 1] for card in DECK])


def insurance_correlation(system: System) -> float:
    """The correlation of the tags with not being a ten, which is all that counts."""
    check_system(system)
    return correlation(list(map(system.tag, DECK)), [card.value != TEN for card in DECK])
