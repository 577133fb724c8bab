"""The four functions of the classroom exercise, as thin uses of the rules core.

Cards are numbered 1 to 52: 1 to 40 are four runs of ace to 10, and 41 to 52 are the faces.
`shuffled` lists such numbers from the top of the deck: two for the player, then the dealer's.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from game.core import DECK, TABLES, Rank, Total, total_of

BUST = 999
KEEP_DRAWING = -999

_RULES = TABLES["classic"]
_PLAYER_CARDS = 2
_VALUES: dict[object, int] = {
    number: card.value
    for number, card in enumerate(sorted(DECK, key=lambda card: card.rank > Rank.TEN), start=1)
}


@overload
def card_value(n: int) -> int: ...
@overload
def card_value(n: NDArray[Any]) -> NDArray[np.int_]: ...
@overload
def card_value(n: Sequence[int]) -> list[int]: ...
def card_value(n: Any) -> Any:
    """What card number `n` counts, with an ace as 1. An array or a list gives one of values."""
    if np.ndim(n) == 0:
        return _values(np.ravel(n))[0]
    values = np.array(_values(np.ravel(n)), int).reshape(np.shape(n))
    return values.tolist() if isinstance(n, Sequence) else values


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


def _values(cards: Iterable[Any]) -> list[int]:
    numbers = cards.tolist() if isinstance(cards, np.ndarray) else cards
    try:
        return [_VALUES[number] for number in numbers]
    except KeyError as error:
        (number,) = error.args
        problem = f"a card is a whole number from 1 to {len(_VALUES)}, not {number!r}"
        cure = "Add 1 to a deck that starts at 0, as in np.random.permutation(52) + 1"
        raise ValueError(f"{problem}. {cure}" if number == 0 else problem) from None
    except TypeError:
        raise ValueError(f"a deck is a flat list of numbers from 1 to {len(_VALUES)}") from None


def _deal(shuffled: Iterable[int]) -> Iterator[int]:
    """The values of the cards from the top down. The whole deck is checked before the first."""
    yield from _values(shuffled)
    raise ValueError("the deck ran out before the hand was finished")
