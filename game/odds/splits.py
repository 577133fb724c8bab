"""What a split is worth, from one of its hands with the other pair cards dealt aside.

Write `z` for "some other hand's second card is of the pair's value", and `1 - z` for "it is not".
The ways to resplit then add up to a polynomial in `z`, whose term in `z ** k` says: price this hand
with `k` more pair cards aside. No other card of the other hands matters: they are played without
regard to this one, so on average they leave its odds as they were.
"""

from functools import cache
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

import numpy as np

from game.core import BLACKJACK, PLAYS, TEN, VALUES, Action, Rules
from game.odds.chances import Chances, usual_scoring
from game.odds.holdings import (
    AFTER,
    BUSTED,
    Flags,
    Floats,
    Ints,
    by_size,
    extensions,
    hand_of,
    holding_of,
)
from game.odds.jobs import Aside, Job
from game.odds.worths import Hands, gains_over_bust, sure_payoffs

SPLIT_HANDS = {
    value: Hands(hand_of(value, second, from_split=True) for second in VALUES) for value in VALUES
}
"""For each value that is split, the hand that each second card makes."""

_PLAYED = (Action.HIT, Action.STAND, Action.DOUBLE)


class _Growth(NamedTuple):
    """The holdings that a split hand can grow into, numbered from 0, its two-card hands first."""

    holdings: Ints
    before: Ints
    """[value, number]: the number of the holding with one such card fewer, or -1 if none."""
    long_levels: list[slice]
    """The numbers of each size from three cards up."""


@cache
def hands_kept(resplits: int, *, paired: bool, waiting: int = 2) -> tuple[int, ...]:
    """How many of the `waiting` hands, or of those split from them, would keep a second card.

    The card is `paired` if it has the pair's value; then it is kept only once no resplit is left.
    The result is the polynomial's coefficients, from `z ** 0` up.
    """
    if not waiting or not resplits:
        return (waiting,)
    kept = hands_kept(resplits, paired=paired, waiting=waiting - 1)
    resplit = hands_kept(resplits - 1, paired=paired, waiting=waiting + 1)
    # The next hand, plus (1 - z) * kept, plus z * resplit.
    terms = [0 if paired else 1], kept, [0, *(-weight for weight in kept)], [0, *resplit]
    return tuple(map(sum, zip_longest(*terms, fillvalue=0)))


def split_jobs(rules: Rules, value: int, resplits: int, *, draws: bool) -> list[Job]:
    """For the hands that take another second card, and for those that pair again."""
    return [
        Job(
            holding_of(hand_of(*[value] * cards)),
            usual_scoring(rules),
            BLACKJACK if draws else TEN * (2 - cards),
            # The pair's other half is always aside, which multiplies the polynomial by z.
            Aside(value, (0, *hands_kept(resplits, paired=cards == 2))),
        )
        for cards in (1, 2)
    ]


def split_worth(
    rules: Rules, value: int, chances: list[Chances], choices: Ints, hits: Flags
) -> Floats:
    """[up]: the worth of all the hands that a pair splits into, from the chances of its two jobs.

    `choices[second card, up]` is each two-card hand's play, by its place in `PLAYS`, and
    `hits[holding, up]` says where a long hand hits.
    """
    hands, growth = SPLIT_HANDS[value], _growth(value)
    is_pair = np.equal(VALUES, value)
    jobs = np.stack([~is_pair, is_pair], axis=1)[..., None]
    plays = {action: (choices == PLAYS.index(action))[:, None] & jobs for action in _PLAYED}
    stands = _stands(growth, plays[Action.HIT], hits[growth.holdings, None])
    three = growth.long_levels[0]
    doubles = _padded(plays[Action.DOUBLE], three.stop).take(growth.before[:, three], 0).sum(0)
    doubled, long = growth.holdings[three], growth.holdings[: len(stands)]

    # Each way to end has a holding, a payoff, and the times that it comes up in each job.
    holdings = np.concatenate([*(hands.holdings for _ in plays), doubled, long])
    times = np.concatenate([*plays.values(), doubles, stands])
    paid = np.concatenate(
        [
            *(sure_payoffs(rules, hands, action) for action in plays),
            gains_over_bust(rules, doubled=True)[doubled],
            gains_over_bust(rules, doubled=False)[long],
        ]
    )
    worth = np.zeros(hits.shape[1])
    for job, own in enumerate(chances):
        ends = np.flatnonzero(times[:, job] @ np.ones(hits.shape[1]))
        worth += np.einsum("eu,eu->u", own.worths(holdings[ends], paid[ends]), times[ends, job])
    return worth


def _stands(growth: _Growth, first_hits: Flags, hits: Flags) -> Floats:
    """[number, job, up]: the orders in which hitting comes to each long hand that then stands."""
    drawing = _padded(first_hits, len(growth.holdings))
    stands = np.zeros_like(drawing[:-1])
    for level in growth.long_levels:
        orders = drawing.take(growth.before[:, level], axis=0).sum(axis=0)
        np.multiply(orders, hits[level], out=drawing[level])
        np.subtract(orders, drawing[level], out=stands[level])
        if not drawing[level].any():
            return stands[: level.stop]
    return stands


def _padded(two_card_hands: Flags, holdings: int) -> Floats:
    """With noughts for the longer holdings, and a last row of them for -1 to find."""
    padded = np.zeros((holdings + 1, *two_card_hands.shape[1:]))
    padded[: len(VALUES)] = two_card_hands
    return padded


@cache
def _growth(value: int) -> _Growth:
    _, _, *long = by_size(extensions(hand_of(value)))
    levels = [SPLIT_HANDS[value].holdings, *long]
    holdings = np.concatenate(levels)
    before = np.full((len(VALUES), BUSTED + 1), -1)
    for place, after in enumerate(AFTER[holdings].T):
        before[place, after] = np.arange(len(holdings))
    ends = accumulate(map(len, levels))
    return _Growth(holdings, before[:, holdings], [slice(*pair) for pair in pairwise(ends)])
