"""The shoe: an order of cards, and how far it has been dealt."""

import random
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from typing import NamedTuple

from game.core.cards import DECK, TEN, Card, CardName, Rank, parse_cards
from game.core.rules import Rules

SEEDS = range(10**15)
"""The seeds that a table draws for its own shoes. Any other whole number works too."""


def shuffled(cards: Iterable[Card], seed: str) -> tuple[Card, ...]:
    """Shuffle by `random()` alone, the one method that Python keeps the same in every version."""
    source = random.Random(seed)
    return tuple(sorted(cards, key=lambda _: source.random()))


def shoe_seeds(first: int | None = None, start: int = 0) -> Iterator[int]:
    """An endless series of shoe seeds: random, or derived from `first` if it is given.

    `start` skips that many, to resume a series.
    """
    source = random.SystemRandom() if first is None else random.Random(f"after {first}")
    drawn = (int(source.random() * len(SEEDS)) for _ in count())
    return drawn if first is None else islice(chain([first], drawn), start, None)


class Shoe(NamedTuple):
    cards: tuple[Card, ...]
    seed: int
    cut: int
    """Where the cut card sits: no round starts once this many cards are gone."""
    position: int = 0
    """How many cards are gone."""

    @classmethod
    def seeded(cls, rules: Rules, seed: int) -> "Shoe":
        return cls(shuffled(DECK * rules.decks, str(seed)), seed, rules.cut)

    @staticmethod
    def stacked(cards: str) -> "StackedCards":
        """Name the first cards, suits optional. No shuffle comes before they are all dealt."""
        return StackedCards(tuple(parse_cards(cards)))

    @property
    def left(self) -> int:
        return len(self.cards) - self.position

    @property
    def finished(self) -> bool:
        """Whether the next round needs a new shoe."""
        return self.position >= self.cut

    def draw(self) -> tuple[Card, "Shoe"]:
        cards, seed, cut, position = self
        return cards[position], Shoe(cards, seed, cut, position + 1)

    def refilled(self, in_play: int) -> "Shoe":
        """This empty shoe with its discards shuffled back in. The cards in play count as gone.

        If a crowded table holds every card, a fresh deck is opened to finish the round.
        """
        discards, kept = self.cards[:-in_play], self.cards[-in_play:]
        cards = kept + shuffled(discards or DECK, f"{self.seed} {discards}")
        return self._replace(cards=cards, position=in_play)


class StackedCards(NamedTuple):
    """The first cards of a stacked shoe. `fill` adds the rest once the rules are known."""

    names: tuple[CardName, ...]

    def fill(self, rules: Rules, seed: int) -> Shoe:
        """The whole shoe: the named cards, then the rest of the table's decks, shuffled."""
        rest = list(shuffled(DECK * rules.decks, str(seed)))
        top: dict[int, Card] = {}
        # The most exact names choose first, so that a bare T never takes a card named later.
        for place, name in sorted(enumerate(self.names), key=lambda item: _vagueness(item[1])):
            top[place] = _find(name, rest, rules)
            rest.remove(top[place])
        cards = (*(top[place] for place in sorted(top)), *rest)
        return Shoe(cards, seed, max(rules.cut, len(top)))


def _vagueness(name: CardName) -> int:
    return 0 if name.suit else 1 + (name.rank is Rank.TEN)


def _find(name: CardName, cards: list[Card], rules: Rules) -> Card:
    """A card that matches `name`. Once the tens are used up, a bare T matches a face card."""
    found = [card for card in cards if card.rank is name.rank and name.suit in (None, card.suit)]
    if not found and name == (Rank.TEN, None):
        found = [card for card in cards if card.value == TEN]
    if not found:
        raise ValueError(f"the stack names more of {name} than {rules.phrase('decks')} can supply")
    return found[0]
