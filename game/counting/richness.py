"""What a count says of the unseen cards, on a scale that all systems share.

Richness is how far the mean tag of the unseen cards lies below that of a full shoe, in standard
deviations of a tag. For Hi-Lo, a richness of 0.1 is a true count of 4.6.
"""

import numpy as np

from game.core import DECK, Rules
from game.counting.systems import System
from game.odds.method.holdings import Floats, Ints

RICHNESSES: Floats = np.linspace(-0.36, 0.36, 13, dtype=np.float64).round(2)
"""Where a shoe is solved."""

_DEPTHS = 48
"""How many places between the shuffle and the cut card stand for them all."""
_FEWEST_LEFT = 12
_ONE_COUNT = 0.02
"""About how much richer one true count is than the last."""


def shares_of(counts: Floats) -> Floats:
    shares: Floats = counts / counts.sum(axis=-1, keepdims=True)
    return shares


class CountedShoe:
    """A table's shoe, dealt to its cut card, as one system sees it."""

    def __init__(self, rules: Rules, system: System) -> None:
        self.full: Floats = np.array(rules.counts, float)
        self.size = rules.decks * len(DECK)
        tags = np.repeat(system.tags, rules.counts)
        self.tag_spread = float(tags.std())
        self.scores = (tags.mean() - np.array(system.tags)) / self.tag_spread
        """[value]: the richness of some cards is the mean of these."""
        cut = min(rules.cut, self.size - _FEWEST_LEFT)
        places = min(cut, _DEPTHS)
        self.depths: Ints = ((np.arange(places) + 0.5) * cut / places).astype(int)
        """Numbers of cards dealt, at which a round is taken to start equally often."""

    def scatter(self, richness: float) -> float:
        """The variance of the richness, at the depths where this one comes up."""
        variances = self.depths / (self.size - self.depths) / (self.size - 1)
        widths = variances + _ONE_COUNT**2 / 4
        often = np.exp(-0.5 * richness**2 * (1 / widths - 1 / widths.max())) / np.sqrt(widths)
        return float(np.average(variances, weights=often))

    def bend(self, richness: float) -> Floats:
        """[value]: how its share departs from a straight line, on the way to this richness.

        The chance that a card is still unseen is a logistic function of its tag. This is its
        second-order term, which vanishes where half of the cards are gone.
        """
        gone_per_unseen = max(self.scatter(richness) * self.size, 0.5)
        bend: Floats = np.exp((1 - 1 / gone_per_unseen) * (richness * self.scores) ** 2 / 2)
        return bend

    def tilted(self, counts: Floats, richness: Floats) -> Floats:
        """[..., value]: the cards' shares, each changed in line with its tag to this richness."""
        shares = shares_of(counts)
        mean = (shares @ self.scores)[..., None]
        variance = (shares * (self.scores - mean) ** 2).sum(axis=-1, keepdims=True).clip(min=0.1)
        tilt: Floats = 1 + (self.scores - mean) * (richness[..., None] - mean) / variance
        return shares * tilt
