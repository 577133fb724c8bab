"""Practice counts. They have their own cards, and no money."""

import random

from game.core import DECK, Card

_COUNT_CARDS = range(20, 31)


def counting_drill(source: random.Random) -> list[Card]:
    """Part of a deck. A whole one would always count 0."""
    return source.sample(DECK, source.choice(_COUNT_CARDS))
