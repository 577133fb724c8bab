"""What the core allows and what a chart chooses, as arrays. Each kind of hand is asked once."""

from functools import lru_cache

import numpy as np

from game.core import PLAYS, Action, Hand, Rules
from game.odds.chart import Chart
from game.odds.method.holdings import HIT, KINDS, LONG, SAMPLES, Flags, Hands, Ints, per_holding

_Options = tuple[frozenset[Action], ...]
"""Against each up card."""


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
    """The up card bears only on surrender. A finished hand stands."""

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
    """[up]. A chart sees no difference between a split hand and the same cards unsplit."""
    choices = map(chart.action, [SAMPLES[kind]] * len(ups), ups, options)
    return np.array(list(map(PLAYS.index, choices)))
