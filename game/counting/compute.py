"""Indices computed for any rules and system, and what a set of them wins at each count."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.core import ACE, PLAYS, TEN, VALUES, Action, Hand, Rules
from game.core.money import USUAL_LIMITS
from game.counting.by_count import Estimate
from game.counting.count_weights import CountWeights
from game.counting.decision_values import (
    ACTIONS,
    HOLDINGS,
    DecisionValues,
    Progress,
    decision_values,
)
from game.counting.index import (
    INSURANCE,
    TOP,
    Index,
    Kind,
    RankedIndex,
    indexed_play,
    published_indices,
)
from game.counting.index_file import from_csv
from game.counting.plan import BEST_RAMP, IndexSet, MySystem, Plan
from game.counting.plays import Plays
from game.counting.richness import RICHNESSES, CountedShoe, shares_of
from game.counting.systems import HI_LO, System, check_system
from game.odds import ROWS, UPCARDS, Chart, Row, basic_chart
from game.odds.arguments import check_rules
from game.odds.chart import Cell
from game.odds.method.holdings import COUNTS, LONG, Floats, hand_of
from game.odds.method.player import OPENINGS
from game.odds.method.rule_arrays import payoffs

_PLAYING_ON = (Action.HIT, Action.STAND, Action.DOUBLE)
_UPS_IN_THE_GAME = 3
"""How many up cards the game solves at once. All ten would take 16 MiB more, and be quicker."""
_HARMLESS_LOSS = 0.01
"""In units for each 100 rounds."""
_RAREST_ROUND = 1e-6
_TIE = 0.001
"""In bets."""
_SQUARES = {
    Action.HIT: 0.92,
    Action.STAND: 0.9,
    Action.DOUBLE: 3.7,
    Action.SPLIT: 3.3,
    Action.SURRENDER: 0.3,
}
_SQUARE_OF_SPLIT_WITH_DAS = 4.8
"""The measured mean square of a result, by first play. Rules move it little."""


class _Decision(NamedTuple):
    """An opening hand, or all the long hands of one total, against one up card."""

    hand: Hand
    legal: frozenset[Action]
    row: Row
    holdings: list[int]
    """Its indexes in `HOLDINGS`."""
    chances: Floats
    """[count]: the chance that a round reaches this decision."""
    worths: dict[Action, Floats]
    """[count]: those chances, times each action's value."""
    staked: Floats
    """[action, count]: the same worths, times a counter's bet."""


class _Crossover(NamedTuple):
    """The count at which the better of two plays changes."""

    gain: float
    """What switching there gains over the better of the two plays made at every count."""
    place: int
    rising: bool
    """Whether the first play is the better one from there up."""


class SolvedTable:
    """What each play is worth at each count, for one table and system."""

    def __init__(
        self, rules: Rules, system: System, shoe: CountedShoe, values: DecisionValues
    ) -> None:
        self._rules, self._chart, self._values = rules, basic_chart(rules), values
        self._weights = weights = CountWeights(shoe, system, rules.decks, values)
        self._columns: dict[int, _Column] = {}
        for column, up in enumerate(UPCARDS):
            decisions = []
            for hand, holdings in _sample_hands():
                legal = hand.legal_actions(rules, up=up)
                worths, groups = values.worths[holdings, column], weights.groups[holdings, column]
                flat, staked = (
                    np.tensordot(worths, each[groups], axes=((0, 2), (0, 1)))
                    for each in (weights.flat, weights.staked)
                )
                chances = values.chances[holdings, column] @ weights.flat[groups].sum(axis=1)
                row, by_action = self._chart.row(hand, legal), dict(zip(ACTIONS, flat, strict=True))
                decisions.append(_Decision(hand, legal, row, holdings, chances, by_action, staked))
            self._columns[up] = _Column(self._chart, up, decisions, weights, rules.naturals)

    @cached_property
    def ranked(self) -> tuple[RankedIndex, ...]:
        """Every index within reach of the count, with what it adds to the chart, best first."""
        indices = (index for column in self._columns.values() for index in column.indices())
        ranked = (RankedIndex(index, self.worth(index)) for index in indices)
        return tuple(sorted((one for one in ranked if one.worth >= 0), key=lambda one: -one.worth))

    def worth(self, index: Index) -> float:
        """What this index alone adds to the chart, in units for each 100 rounds."""
        departures = self._columns[index.up].departures((index,))
        return 100 * math.fsum(np.vdot(one.staked, each) for one, each in departures)

    def estimate(self, indices: Iterable[Index]) -> Estimate:
        """What a round is worth at each count, to a counter who plays by these indices."""
        weights, indices = self._weights, tuple(indices)
        gains = np.zeros((len(weights.flat), len(weights.counts), len(RICHNESSES)))
        for column, up in enumerate(UPCARDS):
            for one, changes in self._columns[up].departures(indices):
                gained = changes.T @ self._values.worths[one.holdings, column]
                np.add.at(gains, weights.groups[one.holdings, column], gained)
        wins = weights.wins + weights.gains_by_opening(gains)
        met = np.flatnonzero(weights.chances > _RAREST_ROUND)
        kept = slice(met[0], met[-1] + 1)
        # One deck skips some counts. They get the edge between their neighbours'.
        between = np.interp(
            weights.counts[kept], weights.counts[met], wins[met] / weights.chances[met]
        )
        chances, edges = (
            tuple(each.round(8).tolist()) for each in (weights.chances[kept], between)
        )
        return Estimate(int(weights.counts[met[0]]), chances, edges, self._variance())

    def _variance(self) -> float:
        """The variance of a round played by the chart, from how often it opens with each play."""
        rules, shares = self._rules, shares_of(np.array(self._rules.counts, float))
        naturals = 2 * shares[ACE - 1] * shares[TEN - 1] if rules.naturals else 0
        squares = _SQUARES | ({Action.SPLIT: _SQUARE_OF_SPLIT_WITH_DAS} if rules.das else {})
        variance = 0.0
        for (hand, orders), up in product(OPENINGS.items(), UPCARDS):
            chance = orders * math.prod(shares[[up - 1, *(card.value - 1 for card in hand.cards)]])
            if rules.is_natural(hand.total, len(hand.cards)):
                square = payoffs(rules, hand).max() ** 2 * (1 - naturals)
            else:
                legal = hand.legal_actions(rules, up=up) or {Action.STAND}
                square = squares[self._chart.action(hand, up, legal)]
            variance += chance * square
        return round(float(variance), 3)


_last_solved: dict[tuple[Rules, tuple[float, ...]], DecisionValues] = {}


def solve_table(
    rules: Rules,
    system: System = HI_LO,
    progress: Progress | None = None,
    ups_at_once: int = len(UPCARDS),
) -> SolvedTable:
    """Solve a table for a system. It takes a second or two; the last result is cached.

    Fewer up cards at once take less memory and more time, for the same result.
    """
    key, shoe = (rules, system.tags), CountedShoe(rules, system)
    if (values := _last_solved.get(key)) is None:
        _last_solved.clear()
        values = decision_values(rules, shoe, basic_chart(rules), ups_at_once, progress)
        _last_solved[key] = values
    return SolvedTable(rules, system, shoe, values)


@lru_cache(maxsize=1)  # A counter's indices and best ramp come from the same table.
def _solved(rules: Rules, system: System) -> SolvedTable:
    return solve_table(rules, system)


def compute_indices(
    rules: Rules, system: System = HI_LO, progress: Progress | None = None
) -> tuple[RankedIndex, ...]:
    """Every index within reach of the count, with what it adds to basic strategy, best first."""
    check_rules(rules)
    check_system(system)
    return (solve_table(rules, system, progress) if progress else _solved(rules, system)).ranked


def estimate(rules: Rules, system: System, indices: Iterable[Index]) -> Estimate:
    """What a round is worth at each count, to a counter who plays by these indices."""
    return _solved(rules, system).estimate(indices)


def compute_plan(rules: Rules, system: System = HI_LO) -> Plan:
    """The top indices and the best ramp, with what they win and need at a $5 table."""
    plays = Plays(system, top_indices(rules, system))
    by_count = estimate(rules, system, plays.taught)
    return Plan.of(MySystem(ramp=BEST_RAMP), plays, by_count, USUAL_LIMITS)


def compute_plays(
    rules: Rules, mine: MySystem, progress: Progress | None = None
) -> tuple[Plays, Estimate]:
    """A player's indices at a table, and the estimate for them.

    Published indices that lose under these rules are left out, and so are those of the player's
    file that never change a play here.
    """
    solved = solve_table(rules, mine.system, progress, _UPS_IN_THE_GAME)
    computed = tuple(item.index for item in solved.ranked)
    printed = published_indices() if IndexSet.PUBLISHED in mine.index_sets else ()
    worths = {index: solved.worth(index) for index in printed}
    taught = {
        IndexSet.PUBLISHED: tuple(index for index in printed if worths[index] > 0),
        IndexSet.COMPUTED: computed[:TOP],
        IndexSet.NONE: (),
        IndexSet.FILE: tuple(filter(solved.worth, from_csv(mine.file) if mine.file else ())),
    }[mine.index_set]
    harmless = tuple(index for index in printed if worths[index] > -_HARMLESS_LOSS)
    sound = (tuple(one for one in each if one not in taught) for each in (computed, harmless))
    return Plays(mine.system, taught, tuple(sound)), solved.estimate(taught)


def all_indices(rules: Rules, system: System = HI_LO) -> tuple[Index, ...]:
    return tuple(item.index for item in compute_indices(rules, system))


def top_indices(rules: Rules, system: System = HI_LO) -> tuple[Index, ...]:
    """The two dozen that are worth the most."""
    return all_indices(rules, system)[:TOP]


@cache
def _sample_hands() -> list[tuple[Hand, list[int]]]:
    """Each opening hand, and one long hand of each total, with its places in `HOLDINGS`."""
    alike: dict[object, tuple[Hand, list[int]]] = {}
    for place, holding in enumerate(HOLDINGS):
        hand = hand_of(*np.repeat(VALUES, COUNTS[holding]).tolist())
        key = hand if hand.has_few_cards() else hand.key()
        alike.setdefault(key, (hand, []))[1].append(place)
    return list(alike.values())


class _Column:
    """The decisions against one up card."""

    def __init__(
        self,
        chart: Chart,
        up: int,
        decisions: list[_Decision],
        weights: CountWeights,
        insurance: bool,
    ) -> None:
        self._chart, self._up = chart, up
        self._counts, self._within_reach = weights.counts, weights.within_reach
        self._openings = [one for one in decisions if len(one.hand.cards) < LONG]
        self._insurable = self._openings if insurance and up == ACE else []
        self._by_total: dict[Row, list[_Decision]] = {}
        for one in decisions:
            if one.legal:
                self._by_total.setdefault(Row.of(one.hand.total), []).append(one)

    def indices(self) -> Iterator[Index]:
        hands = self._insurable
        if hands and (change := self._crossover(_sum(hands, Action.INSURE), _chances(hands))):
            yield self._index(*INSURANCE[:2], change, (Action.INSURE,), (Action.DECLINE,))
        for row, hands in self._openings_by_row().items():
            yield from self._of_row(row, hands)

    def departures(self, indices: Sequence[Index]) -> Iterator[tuple[_Decision, Floats]]:
        """The decisions that the indices affect, each with its change: [action, count].

        That is 1 for the play that is made, and -1 for the chart's.
        """
        by_total: dict[Row | None, list[Index]] = {}
        for index in indices:
            if index.up == self._up:
                by_total.setdefault(index.row and Row.of(index.row.total), []).append(index)
        for total, here in by_total.items():
            edges = sorted({self._counts[0], *(index.number for index in here)})
            for one in self._by_total.get(total, []) if total else self._insurable:
                legal = one.legal if total else {Action.INSURE, Action.DECLINE}
                changes = np.zeros((len(ACTIONS), len(self._counts)))
                usual = self._chart.action(one.hand, self._up, legal)
                for count in edges:
                    play = indexed_play(count, one.hand, self._up, legal, self._chart, here)
                    change = [(action is play) - (action is usual) for action in ACTIONS]
                    changes[:, self._counts >= count] = np.array(change)[:, None]
                yield one, changes

    def _openings_by_row(self) -> dict[Row, list[_Decision]]:
        """The two-card hands of each row. A pair that is not split is in its total's too."""
        by_row: dict[Row, list[_Decision]] = {row: [] for row in ROWS}
        for one in self._openings:
            splits = Action.SPLIT in self._chart.cells.get((one.row, self._up), ())
            for row in {one.row} if splits else {one.row, Row.of(one.hand.total)}:
                if one.legal and row in by_row:
                    by_row[row].append(one)
        return {row: hands for row, hands in by_row.items() if hands}

    def _of_row(self, row: Row, hands: list[_Decision]) -> Iterator[Index]:
        cell = self._chart.cells[row, self._up]
        worths = {play: _sum(hands, play) for play in PLAYS if play in hands[0].legal}
        playing_on = {play: worths[play] for play in _PLAYING_ON if play in worths}
        best = np.max(list(playing_on.values()), axis=0)
        splits = row.kind == "pair" and Action.SPLIT in cell
        # A pair that is surrendered with its total would be so whatever its own index said.
        may_split = splits or Action.SURRENDER not in cell
        usual = self._chart.action(hands[0].hand, self._up, playing_on)

        chances = _chances(hands)
        kept = np.full(len(self._counts), Action.SURRENDER not in cell)
        if Action.SURRENDER in worths and (splits or row.kind == "hard"):
            rest = np.maximum(best, worths[Action.SPLIT]) if splits else best
            if change := self._crossover(worths[Action.SURRENDER] - rest, chances):
                kind: Kind = "surrender_pair" if splits else "surrender"
                yield (index := self._index(kind, row.number, change, (Action.SURRENDER,), ()))
                kept = (self._counts >= index.number) != change.rising

        def cell_of(play: Action) -> Cell:
            """The play as a cell. A double is followed by the chart's play without doubling."""
            if play is not Action.DOUBLE:
                return (play,)
            return play, self._chart.action(hands[0].hand, self._up, _PLAYING_ON[:2])

        def worth_of(play: Action) -> Floats:
            """The play's worth over long hands, and two-card hands that are not surrendered."""
            worth: Floats = kept * worths[play] + _sum(long, cell_of(play)[-1])
            return worth

        if row.kind != "pair":
            long = [one for one in self._by_total[row] if len(one.hand.cards) >= LONG]
            chances = kept * chances + _chances(long)
            changes = {
                play: change
                for play in playing_on
                if (change := self._crossover(worth_of(play) - worth_of(usual), chances))
            }
            if changes:
                play = max(changes, key=changes.__getitem__)
                yield self._index(
                    row.kind, row.number, changes[play], cell_of(play), cell_of(usual)
                )
        elif may_split and (change := self._crossover(worths[Action.SPLIT] - best, chances)):
            if splits:
                unsplit = change.place - 1 if change.rising else change.place
                usual = max(playing_on, key=lambda play: worths[play][unsplit])
            split = Action.SPLIT, cell_of(usual)[-1]
            yield self._index("pair", row.number, change, split, cell_of(usual))

    def _crossover(self, gains: Floats, chances: Floats) -> _Crossover | None:
        """The best count at which to switch plays, given what the first gains at each count.

        If the plays are nearly tied from there to 0, it is 0, which needs no division.
        """
        within = gains[self._within_reach]
        below, above = np.cumsum(within)[:-1], np.cumsum(within[::-1])[::-1][1:]
        changes = [
            _Crossover(both.max(), self._within_reach.start + 1 + both.argmax(), rising)
            for rising, both in (
                (True, np.minimum(above, -below)),
                (False, np.minimum(-above, below)),
            )
            if len(both) and both.max() > 0
        ]
        if (best := max(changes, default=None)) and 0 in self._counts:
            between = slice(*sorted((best.place, zero := -self._counts[0])))
            if (abs(gains[between]) <= _TIE * chances[between]).all():
                return best._replace(place=zero)
        return best

    def _index(self, kind: Kind, hand: int, change: _Crossover, first: Cell, second: Cell) -> Index:
        plays = (first, second) if change.rising else (second, first)
        return Index(kind, hand, self._up, int(self._counts[change.place]), *plays)


def _sum(decisions: Sequence[_Decision], action: Action) -> Floats:
    total: Floats = np.sum([one.worths[action] for one in decisions], axis=0)
    return total


def _chances(decisions: Sequence[_Decision]) -> Floats:
    total: Floats = np.sum([one.chances for one in decisions], axis=0)
    return total
