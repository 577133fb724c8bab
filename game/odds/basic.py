"""Basic strategy: the chart for a fresh shoe."""

from functools import cache, lru_cache

import numpy as np

from game.core import PLAYS, Action, Rules
from game.odds.arguments import check_rules
from game.odds.chart import UPCARDS, Cell, Chart, Row
from game.odds.edges import round_player
from game.odds.method.holdings import SPLIT, Flags, Floats, hand_of
from game.odds.method.player import OPENING_HANDS, OPENING_ORDERS, OPENINGS, PlayerOdds
from game.odds.method.rule_arrays import allowed

_NOT_SPLIT = np.arange(len(PLAYS))[:, None] != SPLIT

_Line = dict[int, Cell]
"""One row's cell against each up card."""


def basic_chart(rules: Rules) -> Chart:
    """Basic strategy: each cell is best for its two-card hands, if the chart is followed."""
    check_rules(rules)
    return _basic_chart(rules.without_cut_card())


@lru_cache(maxsize=32)
def _basic_chart(rules: Rules) -> Chart:
    """Start from the best play, and choose each cell again until the chart stops changing.

    That converges, since a cell depends only on the totals that its hands can draw to. Every
    draft splits all pairs, so that each split is priced with its resplits.
    """
    totals = _totals(rules, round_player(rules, None))
    while True:
        splits = {
            value: {up: (Action.SPLIT, *cell) for up, cell in _line_of(value, totals).items()}
            for value in UPCARDS
        }
        player = round_player(rules, _chart(totals, splits))
        last, totals = totals, _totals(rules, player)
        if totals == last:
            return _chart(totals, _pairs(rules, player, totals))


def _chart(totals: dict[Row, _Line], pairs: dict[int, _Line]) -> Chart:
    lines = totals | {Row("pair", value): line for value, line in pairs.items()}
    # No two cards make hard 21, where there is nothing to decide.
    return Chart.from_rule(lambda row, up: lines[row][up] if row in lines else (Action.STAND,))


def _totals(rules: Rules, player: PlayerOdds) -> dict[Row, _Line]:
    """Each two-card total's line. Pairs that may split are used only if no other hand has it."""
    worths = player.opening_worths(splitting=False) * OPENING_ORDERS[:, None, None]
    options = allowed(rules, UPCARDS, OPENING_HANDS, 1)
    members: dict[Row, list[int]] = {}
    for place, hand in enumerate(OPENINGS):
        members.setdefault(Row.of(hand.total), []).append(place)
    lines = {}
    for row, places in members.items():
        plain = [place for place in places if not options[place, SPLIT].any()] or places
        lines[row] = _best(worths[plain].sum(axis=0), options[plain[0]] & _NOT_SPLIT)
    return lines


def _pairs(rules: Rules, player: PlayerOdds, totals: dict[Row, _Line]) -> dict[int, _Line]:
    """Each pair's line. The play after P in a cell is that of the pair's total."""
    lines = {value: _line_of(value, totals) for value in UPCARDS}
    options = allowed(rules, UPCARDS, OPENING_HANDS, 1)
    for hand, worths, legal in zip(OPENINGS, player.opening_worths(), options, strict=True):
        if hand.pair and legal[SPLIT].any():
            lines[hand.pair] = {
                up: (*cell[:-1], lines[hand.pair][up][-1]) if Action.SPLIT in cell else cell
                for up, cell in _best(worths, legal).items()
            }
    return lines


def _line_of(value: int, totals: dict[Row, _Line]) -> _Line:
    """The line of the total that a pair of `value` makes."""
    return totals[Row.of(hand_of(value, value).total)]


def _best(worths: Floats, options: Flags) -> _Line:
    """A line, from two arrays of [play, up]."""
    rankings = np.where(options, -worths, np.inf).T.argsort(kind="stable").tolist()
    return {up: _cell(tuple(ranking)) for up, ranking in zip(UPCARDS, rankings, strict=True)}


@cache
def _cell(places: tuple[int, ...]) -> Cell:
    """The cell for plays ranked best first: the best, a split if it is next, then hit or stand."""
    ranking = [PLAYS[place] for place in places]
    last = next(action for action in ranking if action in (Action.HIT, Action.STAND))
    better = ranking[: ranking.index(last)]
    return (*(action for action in better if action in (better[0], Action.SPLIT)), last)
