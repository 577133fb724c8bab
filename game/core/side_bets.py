"""Each side bet, declared once with its winning hands and its pay tables.

The dealer's payouts, the exact odds, the `side` command, the custom table's choices and the felt
all follow from here.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from game.core.cards import VALUES, Card, Rank, Suit
from game.core.totals import total_of

Judge = Callable[[Card, Card, Card, bool], str | None]
"""Takes the spot's first two cards, in either order, the up card, and whether the dealer's first
two cards make 21. Gives the line of the pay table that wins, or None."""


class SideBet(NamedTuple):
    name: str
    """Its key in a save and on the command line."""
    title: str
    mark: str
    """An abbreviation of up to four characters, for its circle on the felt."""
    help: str
    lines: tuple[str, ...]
    """The hands that win, the best first."""
    odds: tuple[tuple[int, ...], ...]
    """What the lines pay to 1, in each pay table that a room may offer. The usual one is first."""
    judge: Judge

    @property
    def pay_tables(self) -> tuple["PayTable", ...]:
        return tuple(PayTable(self.name, odds) for odds in self.odds)


class PayTable(NamedTuple):
    """A side bet as a table offers it.

    >>> offer = SIDE_BETS["pairs"].pay_tables[0]
    >>> print(offer, offer.pays)
    Perfect Pairs 25-12-6 {'Same suit': 25, 'Same colour': 12, 'Mixed pair': 6}
    """

    name: str
    odds: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.side_bet.title} {self.odds_text}"

    @property
    def odds_text(self) -> str:
        return "-".join(map(str, self.odds))

    @property
    def side_bet(self) -> SideBet:
        return SIDE_BETS[self.name]

    @property
    def pays(self) -> dict[str, int]:
        """What each line pays to 1."""
        return dict(zip(self.side_bet.lines, self.odds, strict=True))


SIDE_BETS: dict[str, SideBet] = {}
"""The side bets by name, in the order in which they are listed."""


def side_bet(
    name: str, title: str, mark: str, help_: str, pays: dict[str, tuple[int, ...]]
) -> Callable[[Judge], Judge]:
    """A decorator that declares a side bet. `pays` has a column for each pay table."""

    def declare(judge: Judge) -> Judge:
        odds = tuple(zip(*pays.values(), strict=True))
        SIDE_BETS[name] = SideBet(name, title, mark, help_, tuple(pays), odds, judge)
        return judge

    return declare


_RED = (Suit.HEARTS, Suit.DIAMONDS)
_STRAIGHTS = {frozenset(Rank(n % 13 + 1) for n in range(low, low + 3)) for low in range(12)}
"""From A-2-3 to Q-K-A."""
_TWENTIES = {two for two in product(VALUES, repeat=2) if total_of(two).points == 20}


@side_bet(
    "pairs",
    "Perfect Pairs",
    "PP",
    "Wins if your first two cards are of the same rank.",
    {"Same suit": (25, 30), "Same colour": (12, 10), "Mixed pair": (6, 5)},
)
def _pairs(first: Card, second: Card, up: Card, dealer_blackjack: bool) -> str | None:
    if first.rank is not second.rank:
        return None
    if first.suit is second.suit:
        return "Same suit"
    return "Same colour" if (first.suit in _RED) == (second.suit in _RED) else "Mixed pair"


@side_bet(
    "21+3",
    "21+3",
    "21+3",
    "Wins if your first two cards and the dealer's up card make a poker hand.",
    {
        "Suited trips": (100, 9),
        "Straight flush": (40, 9),
        "Three of a kind": (30, 9),
        "Straight": (10, 9),
        "Flush": (5, 9),
    },
)
def _poker(first: Card, second: Card, up: Card, dealer_blackjack: bool) -> str | None:
    flush = first.suit is second.suit is up.suit
    if first.rank is second.rank is up.rank:
        return "Suited trips" if flush else "Three of a kind"
    if {first.rank, second.rank, up.rank} in _STRAIGHTS:
        return "Straight flush" if flush else "Straight"
    return "Flush" if flush else None


@side_bet(
    "ladies",
    "Lucky Ladies",
    "LL",
    "Wins if your first two cards make 20.",
    {
        "Queens of hearts, dealer blackjack": (1000, 1000),
        "Queens of hearts": (125, 200),
        "Matched 20": (19, 25),
        "Suited 20": (9, 10),
        "Any 20": (4, 4),
    },
)
def _ladies(first: Card, second: Card, up: Card, dealer_blackjack: bool) -> str | None:
    if (first.value, second.value) not in _TWENTIES:
        return None
    if first != second:
        return "Suited 20" if first.suit is second.suit else "Any 20"
    if (first.rank, first.suit) != (Rank.QUEEN, Suit.HEARTS):
        return "Matched 20"
    return "Queens of hearts, dealer blackjack" if dealer_blackjack else "Queens of hearts"
