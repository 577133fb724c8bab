"""Richness: how favourable the unseen cards are, on a scale that all systems share.

Richness is how far the mean tag of the unseen cards lies below that of a full shoe, in standard
deviations of a tag. For Hi-Lo, a richness of 0.1 is a true count of 4.6.
"""

import numpy as np

from game.core import DECK, Rules
from game.counting.systems import System
from game.odds.method.holdings import Floats, Ints

RICHNESSES: Floats = np.linspace(-0.36, 0.36, 13, dtype=np.float64).round(2)
"""The richnesses at which a shoe is solved."""

_DEPTHS = 48
"""How many depths are sampled between the shuffle and the cut card."""
_MIN_LEFT = 12
_ONE_COUNT = 0.02
"""About the richness that one true count adds."""
_ROUND_LENGTHS = (0, 0, 0, 0, 0.24, 0.35, 0.24, 0.11, 0.04, 0.02)
"""The chance that a round with one player takes no cards, one card, and so on."""
_LENGTHENING = np.array([0, 0.62, 0.49, 0.35, 0.21, 0.11, 0, -0.09, -0.19, -0.37])
"""[value]: how much longer a round gets, as a fraction, for each rise of 1 in a value's share.
Both are measured from basic strategy, and are much the same under any rules."""


def shares_of(counts: Floats) -> Floats:
    shares: Floats = counts / counts.sum(axis=-1, keepdims=True)
    return shares


def _round_starts(cut: int) -> tuple[Ints, Floats]:
    """The sampled depths, and how many rounds start near each. Depth 0 stands alone."""
    starts = np.zeros(cut + len(_ROUND_LENGTHS))
    starts[0] = 1
    for depth in range(cut):
        starts[depth : depth + len(_ROUND_LENGTHS)] += starts[depth] * np.array(_ROUND_LENGTHS)
    later = np.flatnonzero(starts[:cut])[1:]
    spans = [np.array([0]), *(span for span in np.array_split(later, _DEPTHS) if len(span))]
    depths = [span[(len(span) - place % 2) // 2] for place, span in enumerate(spans)]
    return np.array(depths), np.array([starts[span].sum() for span in spans])


class CountedShoe:
    """A table's shoe, dealt to its cut card, as one system sees it."""

    def __init__(self, rules: Rules, system: System) -> None:
        self.full: Floats = np.array(rules.counts, float)
        self.size = rules.decks * len(DECK)
        tags = np.repeat(system.tags, rules.counts)
        self.tag_spread = float(tags.std())
        self.scores = (tags.mean() - np.array(system.tags)) / self.tag_spread
        """[value]: the richness of some cards is the mean of these."""
        self.lengthening = float(shares_of(self.full) @ (self.scores * _LENGTHENING))
        """The same as `_LENGTHENING`, for a rise of 1 in the richness."""
        self.depths, self.rounds = _round_starts(min(rules.cut, self.size - _MIN_LEFT))
        """Numbers of cards dealt, and how many of a shoe's rounds start at about each."""

    def variance_at(self, richness: float) -> float:
        """The variance of the richness, at the depths where this one comes up."""
        variances = self.depths / (self.size - self.depths) / (self.size - 1)
        widths = variances + _ONE_COUNT**2 / 4
        often = np.exp(-0.5 * richness**2 * (1 / widths - 1 / widths.max())) / np.sqrt(widths)
        return float(np.average(variances, weights=often * self.rounds))

    def correction(self, richness: float) -> Floats:
        """[value]: the second-order correction to its share of the cards at this richness.

        The chance that a card is still unseen is a logistic function of its tag. The correction
        vanishes where half of the cards are gone.
        """
        gone_per_unseen = max(self.variance_at(richness) * self.size, 0.5)
        correction: Floats = np.exp((1 - 1 / gone_per_unseen) * (richness * self.scores) ** 2 / 2)
        return correction

    def tilted(self, counts: Floats, richness: Floats) -> Floats:
        """[..., value]: the cards' shares, each changed in line with its tag to this richness."""
        shares = shares_of(counts)
        mean = (shares @ self.scores)[..., None]
        variance = (shares * (self.scores - mean) ** 2).sum(axis=-1, keepdims=True).clip(min=0.1)
        tilt: Floats = 1 + (self.scores - mean) * (richness[..., None] - mean) / variance
        return shares * tilt
