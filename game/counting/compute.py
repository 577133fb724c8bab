"""Indices computed for any rules and system, and ranked by what each is worth."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.core import ACE, PLAYS, VALUES, Action, Hand, Rules
from game.counting.best_ramp import best_ramp
from game.counting.count_weights import CountWeights, count_weights
from game.counting.decision_values import ACTIONS, HOLDINGS, Progress, decision_values
from game.counting.index import INSURANCE, TOP, Index, Kind, RankedIndex, indexed_cell
from game.counting.plan import Plan
from game.counting.ramp import USUAL_SPREAD
from game.counting.richness import CountedShoe
from game.counting.systems import HI_LO, System, check_system
from game.odds import ROWS, UPCARDS, Chart, Row, basic_chart
from game.odds.chart import Cell
from game.odds.method.holdings import COUNTS, LONG, Floats, hand_of

_PLAYING_ON = (Action.HIT, Action.STAND, Action.DOUBLE)
_UPS_IN_THE_GAME = 3
"""How many up cards a plan solves at once. All ten would take 16 MiB more, and 0.8 s less."""


class _Decision(NamedTuple):
    """An opening hand, or all the long hands of one total, against one up card."""

    hand: Hand
    legal: frozenset[Action]
    row: Row
    worths: dict[Action, Floats]
    """[count]: for each action, in units for each round."""


class _Change(NamedTuple):
    """Where the better of two plays changes."""

    gain: float
    """Over making the better one at every count."""
    place: int
    rising: bool
    """Whether it is the first play that is better from there up."""


def compute_indices(
    rules: Rules, system: System = HI_LO, progress: Progress | None = None
) -> tuple[RankedIndex, ...]:
    """Every index within reach of the count, with what it adds to basic strategy, best first."""
    return _ranked(rules, system, len(UPCARDS), progress)[0]


def compute_plan(rules: Rules, system: System = HI_LO, progress: Progress | None = None) -> Plan:
    """The indices of `compute_indices`, and the best ramp from 1 to `USUAL_SPREAD` units."""
    ranked, weights = _ranked(rules, system, _UPS_IN_THE_GAME, progress)
    indices, often = tuple(item.index for item in ranked), weights.within_reach
    chances = weights.chances[often]
    # A round's variance changes little with the count, so it is taken to be the same at all.
    wins = chances * weights.edges[often]
    counts = weights.counts[often].tolist()
    ramp = best_ramp(counts, wins, chances, USUAL_SPREAD)
    bets = np.array([ramp.bet(count) for count in counts])
    # What the indices gain is shared evenly among the units that are bet.
    gain = sum(item.worth for item in ranked[:TOP]) / 100 / (chances @ bets)
    yields = (float((wins + gain * chances)[bets == step.bet].sum()) for step in ramp.steps)
    return Plan(system, ramp, indices[:TOP], indices[TOP:], tuple(yields))


def _ranked(
    rules: Rules, system: System, ups_at_once: int, progress: Progress | None
) -> tuple[tuple[RankedIndex, ...], CountWeights]:
    check_system(system)
    chart, shoe = basic_chart(rules), CountedShoe(rules, system)
    values = decision_values(rules, shoe, chart, ups_at_once, progress)
    weights = count_weights(shoe, system, rules.decks, values)
    alike = _alike()
    ranked: list[RankedIndex] = []
    for column, up in enumerate(UPCARDS):
        decisions = []
        for hand, holdings in alike:
            legal = hand.legal_actions(rules, up=up)
            worths, groups = values.worths[holdings, column], weights.groups[holdings, column]
            by_count = np.tensordot(worths, weights.weights[groups], axes=((0, 2), (0, 1)))
            sums = dict(zip(ACTIONS, by_count, strict=True))
            decisions.append(_Decision(hand, legal, chart.row(hand, legal), sums))
        ranked += _Column(chart, up, decisions, weights).indices(insurance=rules.naturals)
    return tuple(sorted(ranked, key=lambda item: -item.worth)), weights


def all_indices(rules: Rules, system: System = HI_LO) -> tuple[Index, ...]:
    return tuple(item.index for item in compute_indices(rules, system))


def top_indices(rules: Rules, system: System = HI_LO) -> tuple[Index, ...]:
    """The two dozen that are worth the most."""
    return all_indices(rules, system)[:TOP]


def _alike() -> list[tuple[Hand, list[int]]]:
    """Each opening hand, and one long hand of each total, with its places in `HOLDINGS`."""
    alike: dict[object, tuple[Hand, list[int]]] = {}
    for place, holding in enumerate(HOLDINGS):
        hand = hand_of(*np.repeat(VALUES, COUNTS[holding]).tolist())
        key = hand if hand.is_young() else hand.key()
        alike.setdefault(key, (hand, []))[1].append(place)
    return list(alike.values())


class _Column:
    """The decisions against one up card."""

    def __init__(
        self, chart: Chart, up: int, decisions: list[_Decision], weights: CountWeights
    ) -> None:
        self._chart, self._up = chart, up
        self._counts, self._within_reach = weights.counts, weights.within_reach
        self._openings = [one for one in decisions if len(one.hand.cards) < LONG]
        self._by_total: dict[Row, list[_Decision]] = {}
        for one in decisions:
            if one.legal:
                self._by_total.setdefault(Row.of(one.hand.total), []).append(one)

    def indices(self, *, insurance: bool) -> Iterator[RankedIndex]:
        if insurance and self._up == ACE:
            yield from self._insurance()
        for row, hands in self._openings_by_row().items():
            for index in self._of_row(row, hands):
                if (worth := self._worth(index, Row.of(hands[0].hand.total))) >= 0:
                    yield RankedIndex(index, 100 * worth)

    def _openings_by_row(self) -> dict[Row, list[_Decision]]:
        """Those that set each row's indices. A pair that is not split sets its total's too."""
        by_row: dict[Row, list[_Decision]] = {row: [] for row in ROWS}
        for one in self._openings:
            splits = Action.SPLIT in self._chart.cells.get((one.row, self._up), ())
            for row in {one.row} if splits else {one.row, Row.of(one.hand.total)}:
                if one.legal and row in by_row:
                    by_row[row].append(one)
        return {row: hands for row, hands in by_row.items() if hands}

    def _insurance(self) -> Iterator[RankedIndex]:
        gains = _sum(self._openings, Action.INSURE)
        if change := self._change(gains):
            index = self._index(*INSURANCE[:2], change, (Action.INSURE,), (Action.DECLINE,))
            taken = (self._counts >= index.number) == change.rising
            yield RankedIndex(index, 100 * float(gains[taken].sum()))

    def _of_row(self, row: Row, hands: list[_Decision]) -> Iterator[Index]:
        cell = self._chart.cells[row, self._up]
        worths = {play: _sum(hands, play) for play in PLAYS if play in hands[0].legal}
        playing_on = {play: worths[play] for play in _PLAYING_ON if play in worths}
        best = np.max(list(playing_on.values()), axis=0)
        splits = row.kind == "pair" and Action.SPLIT in cell
        # A pair that is surrendered with its total would be so whatever its own index said.
        may_split = splits or Action.SURRENDER not in cell
        usual = self._chart.action(hands[0].hand, self._up, playing_on)

        def cell_of(play: Action) -> Cell:
            """With what the chart does where the hand can't double."""
            if play is not Action.DOUBLE:
                return (play,)
            return play, self._chart.action(hands[0].hand, self._up, _PLAYING_ON[:2])

        if row.kind != "pair":
            changes = {
                play: change
                for play in playing_on
                if (change := self._change(worths[play] - worths[usual]))
            }
            if changes:
                play = max(changes, key=changes.__getitem__)
                yield self._index(
                    row.kind, row.number, changes[play], cell_of(play), cell_of(usual)
                )
        elif may_split and (change := self._change(worths[Action.SPLIT] - best)):
            if splits:
                unsplit = change.place - 1 if change.rising else change.place
                usual = max(playing_on, key=lambda play: worths[play][unsplit])
            split = Action.SPLIT, cell_of(usual)[-1]
            yield self._index("pair", row.number, change, split, cell_of(usual))

        if Action.SURRENDER in worths and (splits or row.kind == "hard"):
            rest = np.maximum(best, worths[Action.SPLIT]) if splits else best
            if change := self._change(worths[Action.SURRENDER] - rest):
                kind: Kind = "surrender_pair" if splits else "surrender"
                yield self._index(kind, row.number, change, (Action.SURRENDER,), ())

    def _change(self, gains: Floats) -> _Change | None:
        """The best count at which to change between two plays, given what the first gains."""
        gains = gains[self._within_reach]
        below, above = np.cumsum(gains)[:-1], np.cumsum(gains[::-1])[::-1][1:]
        changes = [
            _Change(both.max(), self._within_reach.start + 1 + both.argmax(), rising)
            for rising, both in (
                (True, np.minimum(above, -below)),
                (False, np.minimum(-above, below)),
            )
            if len(both) and both.max() > 0
        ]
        return max(changes, default=None)

    def _index(self, kind: Kind, hand: int, change: _Change, first: Cell, second: Cell) -> Index:
        plays = (first, second) if change.rising else (second, first)
        return Index(kind, hand, self._up, int(self._counts[change.place]), *plays)

    def _worth(self, index: Index, total: Row) -> float:
        """What this index alone adds to the chart, over all the hands that follow it."""
        above = self._counts >= index.number
        worth = 0.0
        for one in self._by_total[total]:
            usual = self._chart.action(one.hand, self._up, one.legal)
            for counts, play in ((above, index.at_or_above), (~above, index.below)):
                if (one.row, self._up) in self._chart.cells:
                    cell = indexed_cell(self._chart, one.row, self._up, {index.place: play})
                    action = next((action for action in cell if action in one.legal), usual)
                    worth += (one.worths[action] - one.worths[usual])[counts].sum()
        return float(worth)


def _sum(decisions: Sequence[_Decision], action: Action) -> Floats:
    total: Floats = np.sum([one.worths[action] for one in decisions], axis=0)
    return total
