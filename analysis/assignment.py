"""The four functions of the classroom exercise, as thin uses of the rules core.

Cards are numbered 1 to 52: 1 to 40 are four runs of ace to 10, and 41 to 52 are the faces.
`shuffled` lists such numbers from the top of the deck: two for the player, then the dealer's.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.core import DECK, TABLES, Rank, Total, total_of

BUST = 999
KEEP_DRAWING = -999

_RULES = TABLES["classic"]
_PLAYER_CARDS = 2
_CARDS = dict(enumerate(sorted(DECK, key=lambda card: card.rank > Rank.TEN), start=1))


def card_value(n: int) -> int:
    """What card number `n` counts, with an ace as 1."""
    if n not in _CARDS:
        raise ValueError(f"a card is a whole number from 1 to {len(_CARDS)}, not {n!r}")
    return _CARDS[n].value


def player(shuffled: Iterable[int]) -> int:
    """The score of the first two cards."""
    return total_of(islice(_deal(shuffled), _PLAYER_CARDS)).points


def check_possibilities(scores: Iterable[int]) -> int:
    """999 if every score is over 21, else the largest from 17 to 21, else -999."""
    live = [score for score in scores if not Total(score).bust]
    if not live:
        return BUST
    return max((score for score in live if _RULES.dealer_stops(Total(score))), default=KEEP_DRAWING)


def dealer(shuffled: Iterable[int]) -> int:
    """The dealer's final score, drawing from the third card on, or 999 for a bust."""
    values = islice(_deal(shuffled), _PLAYER_CARDS, None)
    total = Total()
    while not _RULES.dealer_stops(total):
        total = total.plus(next(values))
    return BUST if total.bust else total.points


def _deal(shuffled: Iterable[int]) -> Iterator[int]:
    """The values of the cards from the top down. The whole deck is checked before the first."""
    yield from [card_value(n) for n in shuffled]
    raise ValueError("the deck ran out before the hand was finished")
