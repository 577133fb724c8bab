"""Basic strategy: the chart for a fresh shoe."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from game.core import PLAYS, Action, Hand, Rules
from game.odds.chart import UPCARDS, Cell, Chart, Row
from game.odds.edges import round_player
from game.odds.holdings import hand_of
from game.odds.player import OPENINGS, Player

_Line = dict[int, Cell]
"""One row's cell against each up card."""


def basic_chart(rules: Rules) -> Chart:
    """The chart whose every cell is best for the two-card hands in it, if it is followed after."""
    return _basic_chart(rules.without_cut_card())


@lru_cache(maxsize=32)
def _basic_chart(rules: Rules) -> Chart:
    """Start from the best play, and rewrite the totals for a player who follows the last draft.

    The drafts settle, since a cell depends only on the totals that its hands can draw to. They
    split every pair, so that the last one's player prices a split with its resplits.
    """
    draft = None
    while True:
        player = round_player(rules, draft)
        totals = _totals(rules, player)
        splits = {
            value: {up: (Action.SPLIT, *cell) for up, cell in _line_of(value, totals).items()}
            for value in UPCARDS
        }
        last, draft = draft, _chart(totals, splits)
        if draft == last:
            return _chart(totals, {value: _pair(rules, player, value, totals) for value in UPCARDS})


def _chart(totals: dict[Row, _Line], pairs: dict[int, _Line]) -> Chart:
    lines = totals | {Row("pair", value): line for value, line in pairs.items()}
    # No two cards make hard 21, where there is nothing to decide.
    return Chart.from_rule(lambda row, up: lines[row][up] if row in lines else (Action.STAND,))


def _totals(rules: Rules, player: Player) -> dict[Row, _Line]:
    """Each two-card total's line. Pairs that may split count only where no other hand does."""
    members: dict[Row, list[Hand]] = {}
    for hand in OPENINGS:
        members.setdefault(Row.of(hand.total), []).append(hand)
    lines = {}
    for row, hands in members.items():
        plain = [hand for hand in hands if Action.SPLIT not in hand.legal_actions(rules)] or hands
        lines[row] = _best(player, plain, hands[0].legal_actions(rules) - {Action.SPLIT})
    return lines


def _pair(rules: Rules, player: Player, value: int, totals: dict[Row, _Line]) -> _Line:
    """A pair's line. After a split comes what its total does, as that is what will be played."""
    hand = hand_of(value, value)
    total = _line_of(value, totals)
    legal = hand.legal_actions(rules)
    if Action.SPLIT not in legal:
        return total
    return {
        up: (*cell[:-1], total[up][-1]) if Action.SPLIT in cell else cell
        for up, cell in _best(player, [hand], legal).items()
    }


def _line_of(value: int, totals: dict[Row, _Line]) -> _Line:
    """The line of the total that a pair of `value` makes."""
    return totals[Row.of(hand_of(value, value).total)]


def _best(player: Player, hands: list[Hand], legal: Collection[Action]) -> _Line:
    actions = [action for action in PLAYS if action in legal] or [Action.STAND]
    worths = np.array(
        [sum(OPENINGS[hand] * player.worth(hand, action) for hand in hands) for action in actions]
    )
    rankings = np.argsort(-worths.T, kind="stable").tolist()
    return {
        up: _cell([actions[place] for place in ranking])
        for up, ranking in zip(UPCARDS, rankings, strict=True)
    }


def _cell(ranking: list[Action]) -> Cell:
    """The best action; then a split, if that beats hit and stand; then the better of those."""
    last = next(action for action in ranking if action in (Action.HIT, Action.STAND))
    better = ranking[: ranking.index(last)]
    return (*(action for action in better if action in (better[0], Action.SPLIT)), last)
