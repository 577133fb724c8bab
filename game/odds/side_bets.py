"""The exact chances of a side bet, summed over every way to deal the cards that decide it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from game.core import ACE, DECK, TEN, Card, Rank
from game.core.side_bets import SideBet

CARDS_NEEDED = 4
"""A spot's first card, the up card, the spot's second card and the dealer's second."""

_Cards = NDArray[np.intp]
"""Cards by their places in `DECK`."""
_RANKS = np.array([card.rank for card in DECK])
_VALUES = np.array([card.value for card in DECK])
_MAKES_21 = {ACE: TEN, TEN: ACE}


class Pile:
    """Shuffled cards. `gone` lists the ranks of cards that were removed with unknown suits."""

    def __init__(self, cards: Iterable[Card], gone: Iterable[Rank] = ()) -> None:
        counts = Counter(cards)
        self._cards = np.array([counts[card] for card in DECK])
        self._ranks = np.bincount(_RANKS, self._cards)
        self._left = self._ranks - np.bincount(np.array([*gone], int), minlength=len(self._ranks))

    def chance_of(self, card: _Cards, drawn: Sequence[_Cards]) -> NDArray[np.float64]:
        """The chance that `card` comes next after `drawn`: its rank, then its suit."""
        rank = _RANKS[card]
        same_rank = sum(_RANKS[each] == rank for each in drawn)
        same_card = sum(each == card for each in drawn)
        of_rank = (self._left[rank] - same_rank) / (self._left.sum() - len(drawn))
        of_suit = (self._cards[card] - same_card) / np.maximum(self._ranks[rank] - same_rank, 1)
        return np.asarray(of_rank * of_suit)

    def chance_of_value(self, value: _Cards, drawn: Sequence[_Cards]) -> NDArray[np.float64]:
        left = np.bincount([0, *(rank.points for rank in Rank)], self._left)
        same = sum(_VALUES[each] == value for each in drawn)
        return np.asarray((left[value] - same) / (left.sum() - len(drawn)))


def line_chances(side_bet: SideBet, piles: Sequence[Pile]) -> dict[str, float]:
    """The chance of each line of the pay table.

    `piles` says where each of the `CARDS_NEEDED` comes from. It is the same pile four times,
    unless the shoe runs out during the deal.
    """
    cards, lines = _winning_deals(side_bet)

    def drawn(turn: int) -> list[_Cards]:
        return [cards[earlier] for earlier in range(turn) if piles[earlier] is piles[turn]]

    first, up, second = (piles[n].chance_of(card, drawn(n)) for n, card in enumerate(cards))
    deals = first * up * second
    needed = np.array([_MAKES_21.get(card.value, 0) for card in DECK])[cards[1]]
    blackjack = deals * piles[-1].chance_of_value(needed, drawn(len(cards)))
    weights = np.stack([deals - blackjack, blackjack])
    chances = np.bincount(lines.ravel(), weights.ravel(), len(side_bet.lines) + 1)
    return dict(zip(side_bet.lines, chances[1:].tolist(), strict=True))


@cache
def _winning_deals(side_bet: SideBet) -> tuple[tuple[_Cards, ...], NDArray[np.int8]]:
    """The first cards, up cards and second cards of all deals that can win, and the line of each.

    Lines count from 1, with 0 for a loss. They have a row without a dealer blackjack, and one with.
    """
    numbers = {line: number for number, line in enumerate((None, *side_bet.lines))}
    lines, judge = np.zeros((2, *[len(DECK)] * 3), np.int8), side_bet.judge
    for blackjack in (False, True):
        places = [n for n, up in enumerate(DECK) if up.value in _MAKES_21 or not blackjack]
        ups, table = [DECK[n] for n in places], lines[int(blackjack)]
        for (i, first), (j, second) in combinations_with_replacement(enumerate(DECK), 2):
            won = [numbers[judge(first, second, up, blackjack)] for up in ups]
            table[i, places, j] = table[j, places, i] = won
    wins = lines.any(axis=0)
    return np.nonzero(wins), lines[:, wins]


def house_edge(chances: Iterable[float], odds: Iterable[float]) -> float:
    """The mean loss of a bet of 1, given the chance of each line and what it pays to 1."""
    return 1 - sum(chance * (pays + 1) for chance, pays in zip(chances, odds, strict=True))
