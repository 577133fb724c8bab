"""Playing cards, and how people write them."""

import re
from collections.abc import Iterable
from enum import Enum, IntEnum
from typing import NamedTuple

ACE = 1
TEN = 10
VALUES = range(ACE, TEN + 1)
"""What a card can count, with an ace as 1. Lists of ten counts follow this order."""


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    def __str__(self) -> str:
        return self.name[0] if self is Rank.ACE or self > Rank.TEN else str(self.value)

    @property
    def points(self) -> int:
        """What the rank counts, with an ace as 1."""
        return min(self.value, TEN)


class Suit(Enum):
    HEARTS = "♥"
    DIAMONDS = "♦"
    CLUBS = "♣"
    SPADES = "♠"

    __hash__ = object.__hash__  # Whole shoes are keys of caches, and Enum's own hash is slow.


class Card(NamedTuple):
    rank: Rank
    suit: Suit
    value: int
    """What the card counts, with an ace as 1."""

    def __repr__(self) -> str:
        return f"{self.rank}{self.suit.value}"


DECK = tuple(Card(rank, suit, rank.points) for suit in Suit for rank in Rank)


def card_of(value: int) -> Card:
    """Any card with this value, for code that ignores suits and faces."""
    return DECK[VALUES.index(value)]


def counts_of(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many of the cards there are of each value, ace to ten."""
    values = [card.value for card in cards]
    return tuple(map(values.count, VALUES))


def value_name(value: int) -> str:
    """A value as strategy charts write it: A, 2 to 9, or T."""
    return {ACE: "A", TEN: "T"}.get(value, str(value))


class CardName(NamedTuple):
    """A card as someone typed it, perhaps without its suit."""

    rank: Rank
    suit: Suit | None

    def __str__(self) -> str:
        return f"{self.rank}{self.suit.value if self.suit else ''}"

    @property
    def value(self) -> int:
        return self.rank.points


_RANKS = {name: rank for rank in Rank for name in (rank.name, str(rank))} | {"T": Rank.TEN}
_SUITS = {
    name: suit
    for suit, outline in zip(Suit, "♡♢♧♤", strict=True)
    for name in (suit.name[0], suit.value, outline)
}
_CARD = re.compile(f"({'|'.join(sorted(_RANKS, key=len, reverse=True))})([{''.join(_SUITS)}]?)")
_BETWEEN_CARDS = re.compile(r"[\s,;/+\ufe0e\ufe0f-]+")  # Emoji suits end in a selector.


def parse_cards(text: str) -> list[CardName]:
    """Read cards as people type them.

    >>> [str(card) for card in parse_cards("10,6 t K♠ 6h A7")]
    ['10', '6', '10', 'K♠', '6♥', 'A', '7']
    """
    names = []
    for word in _BETWEEN_CARDS.split(text):
        if _CARD.sub("", word.upper()):
            raise ValueError(
                f"{word!r} is not a card: write A, 2 to 10, T, J, Q or K, with a suit if you like"
            )
        names += [
            CardName(_RANKS[rank], _SUITS.get(suit)) for rank, suit in _CARD.findall(word.upper())
        ]
    return names
