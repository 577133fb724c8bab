"""What the core pays and allows, and what a chart chooses, as arrays. Payoffs are in bets."""

from collections.abc import Hashable
from functools import lru_cache

import numpy as np

from game.core import ACE, PLAYS, TEN, UNIT, Action, DealerResult, Hand, Round, Rules, payoff
from game.odds.chart import Chart
from game.odds.method.holdings import (
    DOUBLE,
    HIT,
    KINDS,
    LONG,
    SAMPLES,
    STAND,
    SURRENDER,
    Flags,
    Floats,
    Hands,
    Ints,
    hand_of,
    per_holding,
)

_RESULTS = tuple(DealerResult)
BUST_HAND = hand_of(TEN, TEN, TEN)
SURRENDERED_HAND = hand_of(TEN, 6)._replace(surrendered=True)


def payoffs(rules: Rules, hand: Hand) -> Floats:
    """[result]: what the hand wins if it takes no more cards."""
    known, key = _known(rules), hand.key()
    if key not in known:
        known[key] = np.array([payoff(rules, hand, result) / UNIT for result in _RESULTS])
    return known[key]


@lru_cache(maxsize=16)
def _known(rules: Rules) -> dict[Hashable, Floats]:
    """A cache of payoffs, by `Hand.key`."""
    return {}


@lru_cache(maxsize=16)
def played_out(rules: Rules) -> Floats:
    """[result]: 1 if the player gets to play against it, 0 if the peek ends the round first."""
    peeks = Round(rules, dealer=hand_of(ACE)).peeks
    return np.array([not (peeks and end is DealerResult.NATURAL) for end in DealerResult], float)


def played_payoffs(rules: Rules, hand: Hand) -> Floats:
    """[result]: the same as `payoffs`, but 0 where the hand would never have been played."""
    return payoffs(rules, hand) * played_out(rules)


@lru_cache(maxsize=64)
def base_payoffs(rules: Rules, hands: Hands) -> Floats:
    """[hand, play, result]: what each play pays if any card that it takes is a bust.

    A split is priced elsewhere, and is 0 here.
    """
    paid = np.zeros((len(hands.each), len(PLAYS), len(DealerResult)))
    paid[:, HIT] = payoffs(rules, BUST_HAND)
    paid[:, DOUBLE] = payoffs(rules, BUST_HAND._replace(doubled=True))
    paid[:, STAND] = [payoffs(rules, hand) for hand in hands.each]
    paid[:, SURRENDER] = payoffs(rules, SURRENDERED_HAND)
    return paid * played_out(rules)


@lru_cache(maxsize=4)
def gains_over_bust(rules: Rules, *, doubled: bool) -> Floats:
    """[kind, result]: how much more a long hand wins by standing than it would by going bust."""
    hands = (hand if len(hand.cards) >= LONG else BUST_HAND for hand in (BUST_HAND, *SAMPLES))
    bust, *paid = (payoffs(rules, hand._replace(doubled=doubled)) for hand in hands)
    gains: Floats = (np.array(paid) - bust) * played_out(rules)
    return gains


_Options = tuple[frozenset[Action], ...]
"""The legal actions against each up card."""


@lru_cache(maxsize=64)
def allowed(rules: Rules, ups: tuple[int, ...], hands: Hands, among: int) -> Flags:
    """[hand, play, up]: what each hand may do, at a spot that has `among` hands."""
    return np.array(list(map(_flags, _options(rules, ups, hands, among))))


@lru_cache(maxsize=64)
def chart_choices(
    rules: Rules, chart: Chart, ups: tuple[int, ...], hands: Hands, among: int
) -> Ints:
    """[hand, up]: the index in `PLAYS` of the chart's play, at a spot of `among` hands."""
    asked = zip(KINDS[hands.holdings].tolist(), _options(rules, ups, hands, among), strict=True)
    return np.array([_line(chart, ups, kind, options) for kind, options in asked])


@lru_cache(maxsize=32)
def long_hits(rules: Rules, chart: Chart | None, ups: tuple[int, ...]) -> Flags:
    """[holding, up]: where a long hand hits by the chart, or with no chart, where it may."""
    hits = np.zeros((len(SAMPLES), len(ups)), dtype=bool)
    for kind, hand in enumerate(SAMPLES):
        if len(hand.cards) >= LONG and Action.HIT in (legal := hand.legal_actions(rules)):
            hits[kind] = chart is None or _line(chart, ups, kind, (legal,) * len(ups)) == HIT
    return per_holding(hits)


@lru_cache(maxsize=64)
def _options(rules: Rules, ups: tuple[int, ...], hands: Hands, among: int) -> list[_Options]:
    """Each hand's legal actions. Only surrender depends on the up card. A finished hand stands."""

    def options(hand: Hand) -> _Options:
        legal = hand.legal_actions(rules, among) or frozenset([Action.STAND])
        if Action.SURRENDER not in legal:
            return (legal,) * len(ups)
        rest = legal - {Action.SURRENDER}
        refusals = (hand.refusal(Action.SURRENDER, rules, among, up) for up in ups)
        return tuple(rest if refusal else legal for refusal in refusals)

    return list(map(options, hands.each))


@lru_cache(maxsize=64)
def _flags(options: _Options) -> Flags:
    return np.array([[play in legal for legal in options] for play in PLAYS])


@lru_cache(maxsize=1024)
def _line(chart: Chart, ups: tuple[int, ...], kind: int, options: _Options) -> Ints:
    """[up]: the chart's play. It is the same for a split hand and the same cards unsplit."""
    choices = map(chart.action, [SAMPLES[kind]] * len(ups), ups, options)
    return np.array(list(map(PLAYS.index, choices)))
