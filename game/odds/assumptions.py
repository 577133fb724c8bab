"""What the solver and the simulator assume of the rules, checked by asking the core.

A new rule that breaks an assumption is refused, since it would otherwise get a wrong answer.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from game.core import (
    ACE,
    BLACKJACK,
    TEN,
    VALUES,
    Action,
    DealerResult,
    Hand,
    Rules,
    Total,
    card_of,
    dealer_result,
    payoff,
)

_OPENINGS = ((ACE, ACE), (ACE, 6), (4, 5), (5, 6), (8, 8), (TEN, 6), (TEN, TEN))


class UnsupportedRules(ValueError):  # noqa: N818
    def __init__(self, who: str, assumption: str) -> None:
        super().__init__(f"the {who} can't follow these rules: it assumes that {assumption}")


def dealer_results(rules: Rules) -> list[DealerResult]:
    """Every way in which the dealer's hand can end, in order."""
    hands = [*_openings(), _hand(ACE, TEN), *(hand for pair in _long_hands() for hand in pair)]
    results = {dealer_result(rules, hand.total, len(hand.cards)) for hand in hands}
    return [result for result in DealerResult if result in results]


@lru_cache(maxsize=64)
def check_keys(rules: Rules, who: str = "simulator") -> None:
    """Check that hands with equal keys behave alike, as the solver and simulator assume."""
    for short, long in _long_hands():
        if short.key() == long.key() and _behaviour(rules, short) != _behaviour(rules, long):
            raise UnsupportedRules(who, "hands with equal keys play and pay alike (see Hand.key)")
        if len({dealer_result(rules, hand.total, len(hand.cards)) for hand in (short, long)}) > 1:
            raise UnsupportedRules(who, "a dealer with three cards or more goes by the total alone")


def check_solvable(rules: Rules) -> None:
    check_keys(rules, "solver")
    for assumption, holds in _solver_assumptions(rules):
        if not holds:
            raise UnsupportedRules("solver", assumption)


def _solver_assumptions(rules: Rules) -> Iterator[tuple[str, bool]]:
    longs = [short for short, _ in _long_hands()]
    busts = [hand for hand in longs if hand.total.bust]
    live = [hand for hand in longs if not hand.total.bust]
    ends = {dealer_result(rules, hand.total, len(hand.cards)) for hand in busts}
    yield "all the dealer's busts are alike", ends == {DealerResult.BUST}
    yield "all the player's busts are alike", len({_behaviour(rules, hand) for hand in busts}) == 1
    for hand in live:
        legal, paid = _behaviour(rules, hand)
        yield "a hand of three cards can only hit or stand", legal <= {Action.HIT, Action.STAND}
        alike = (legal, paid) == _behaviour(rules, hand._replace(from_split=True))
        yield "a hand of three cards plays and pays the same after a split", alike
        yield "a double takes one card", hand._replace(doubled=True).is_finished(rules)
        totals = (Total(points) for points in range(BLACKJACK - 4, hand.total.points))
        beaten = {dealer_result(rules, total, len(hand.cards)) for total in totals}
        alike = all(paid[end] == paid[DealerResult.BUST] for end in beaten if end is not None)
        yield "a hand that outscores the dealer is paid as if the dealer had bust", alike
    for hand in _openings():
        legal = hand._replace(from_split=True).legal_actions(rules)
        yield "a split hand can't surrender", Action.SURRENDER not in legal
        by_up = {hand.legal_actions(rules, up=up) - {Action.SURRENDER} for up in VALUES}
        yield "the up card limits no action but surrender", len(by_up) == 1


def _behaviour(rules: Rules, hand: Hand) -> tuple[frozenset[Action], tuple[int, ...]]:
    """What a hand may do, and what it is paid against each of the dealer's results."""
    return hand.legal_actions(rules), tuple(payoff(rules, hand, end) for end in DealerResult)


def _hand(*values: int) -> Hand:
    return Hand.of(*map(card_of, values))


@cache
def _openings() -> list[Hand]:
    return [_hand(*values) for values in _OPENINGS]


@cache
def _long_hands() -> list[tuple[Hand, Hand]]:
    """For each total that three cards can make: a three-card hand, and the longest hand."""
    shortest: dict[Total, Hand] = {}
    for opening in (_hand(first, second) for first in (2, 6, TEN) for second in (2, TEN, ACE)):
        for hand in (opening.plus(card_of(value)) for value in VALUES):
            shortest.setdefault(hand.total, hand)
    longest = dict(shortest)
    for aces in range(2, BLACKJACK + 1):
        opening = _hand(*[ACE] * aces)
        longest |= {hand.total: hand for hand in (opening.plus(card_of(value)) for value in VALUES)}
    return [(hand, longest[total]) for total, hand in shortest.items()]
