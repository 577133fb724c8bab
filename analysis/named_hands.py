"""Hands as people name them: by their cards, or by a total such as "16" or "soft 18"."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement

from game.core import ACE, BLACKJACK, VALUES, Rank, Total, parse_cards, total_of
from game.core.cards import CardName

_TOTAL = re.compile(r"(hard|soft|h|s)?[\s-]*([0-9]{1,2})", re.IGNORECASE)
_RANGE = re.compile(r"(\w+)\s*(?:[-\u2013]|\.\.|\bto\b)\s*(\w+)", re.IGNORECASE)
_LOWEST = {False: Total(4), True: Total(12, soft=True)}


def named_total(text: str) -> Total | None:
    """The total that the text names, or None if it names cards. "88" is a pair of eights."""
    named = _TOTAL.fullmatch(text.strip())
    if not named or (not named[1] and int(named[2]) > BLACKJACK):
        return None
    total = Total(int(named[2]), soft=(named[1] or "").lower().startswith("s"))
    lowest = _LOWEST[total.soft]
    if not lowest.points <= total.points <= BLACKJACK:
        raise ValueError(f"no hand is {total}: the totals run from {lowest} to {BLACKJACK}")
    return total


def named_values(text: str) -> frozenset[int]:
    """The values of some cards, which may be given as ranges. An ace is at either end of one.

    >>> sorted(named_values("2-4, 9 to A"))
    [1, 2, 3, 4, 9, 10]
    """
    text = re.sub(r"\b11?\b", "A", text)
    if re.search(r"-\w+-", text):  # Such as 7-8-9: a list.
        text = text.replace("-", " ")
    values = {card.value for card in parse_cards(_RANGE.sub(r"\1 \2", text))}
    for first, last in _RANGE.findall(text):
        low, high = parse_cards(first)[-1].value, parse_cards(last)[0].value
        low, high = sorted((low, VALUES[-1] if high == ACE != low else high))
        values.update(range(low, high + 1))
    if not values:
        raise ValueError('a known card needs some values, such as T, "7 8 9" or 2-6')
    return frozenset(values)


def cards_for(total: Total, available: Sequence[int]) -> list[CardName]:
    """Typical cards for a total, from ten counts: two if possible, no pair, and one of them high.

    >>> [str(card) for card in cards_for(Total(16), [4] * 10)]
    ['10', '6']
    """
    for size in (2, 3):
        hands = [
            values
            for values in combinations_with_replacement((ACE, *reversed(VALUES[1:])), size)
            if total_of(values) == total
            and all(available[value - 1] >= count for value, count in Counter(values).items())
        ]
        if hands:
            typical = min(hands, key=lambda values: (len(set(values)) < size, ACE in values))
            return parse_cards(" ".join(str(Rank(value)) for value in typical))
    raise ValueError(f"no two or three of the cards left make {total}")
