"""Simulating a card counter."""

import math
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache, partial
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from analysis.counter.player import CardCounter, card_counter
from analysis.counter.results import AtCount, CounterResults, Figures, jackknife
from analysis.simulator import chunks
from analysis.simulator.chunks import Follow, to_the_end
from analysis.simulator.explorer import explore_charts
from analysis.simulator.kernel import tables
from analysis.simulator.kernel.shoe import new_run
from analysis.simulator.kernel.staged import play_counter
from analysis.simulator.kernel.tables import POSITIONS, ROUNDS, SQUARES, WINS
from analysis.simulator.run import shoe_of
from game import odds
from game.core import DECK, UNIT, Rules
from game.core.cards import counts_of
from game.counting import HI_LO, IndexStrategy, System
from game.odds import Chart
from game.odds.arguments import checked_whole

Floats = NDArray[np.float64]

_GROUPS, _MIN_GROUPS = 100, 30
"""Shoes are summed in groups, for the jackknife. With too few groups there are no margins."""
_CHUNK = 200_000
_MIN_ROUNDS, _MAX_ROUNDS = 1_000_000, 200_000_000
_PRECISION = 0.01
_MIN_SCORE = 9
_RARE = 0.002
_MAX_DEALS = 16
_PRIOR_POSITIONS = 100
"""Added to both sides of a count's weight, so that a count seldom seen keeps a weight near 1."""
_CARDS_PER_HAND = 3
_CROWDED_DECKS = 3
"""A crowded table may add fresh decks to a small shoe, but it can never hold this many."""


@dataclass(frozen=True, eq=False)
class CounterSums:
    sums: Floats
    """[group, count, sum], where a sum is `tables.ROUNDS`, `WINS`, `SQUARES` or `POSITIONS`."""
    rounds: int

    def __add__(self, more: "CounterSums") -> "CounterSums":
        return CounterSums(self.sums + more.sums, self.rounds + more.rounds)


@dataclass(frozen=True, eq=False)
class CounterJob:
    """A counter's game, prepared for the kernel."""

    shoe: tables.KernelShoe
    game: tables.StagedAutomaton
    count: tables.CountTables
    values: tables.CardValues
    counts: range
    """The count that each label stands for."""
    bets: Floats
    """The bet for each label."""
    shares: Floats
    """Each label's exact share of the positions before the cut card, over all shuffles."""

    @classmethod
    @lru_cache(maxsize=8)
    def of(cls, rules: Rules, chart: Chart, counter: CardCounter) -> "CounterJob":
        """Other players follow `chart`, and so does the counter wherever no index applies."""
        decks = max(rules.decks, _CROWDED_DECKS if counter.hands > 1 else 1)
        empty, steps, by_key = _counts_by_key(counter.system, decks)
        by_key += counter.shift
        counts = range(int(by_key.min()), int(by_key.max()) + 1)

        numbers = sorted({index.number for index in counter.indices if index.number in counts[1:]})
        plays = [IndexStrategy.at(count, chart, counter.indices) for count in (counts[0], *numbers)]
        automaton, shoe = explore_charts(rules, (chart, *plays)), shoe_of(rules)
        labels = (by_key - counts[0]).astype(np.uint16)
        strategies = 1 + np.searchsorted(numbers, by_key, side="right").astype(np.uint16)
        chances = _chances_by_key(shoe, int(empty), steps, labels.shape)
        bets = np.array([counter.ramp.bet(count) for count in counts], np.float64)
        return cls(
            shoe,
            automaton.staged(counter.spots, counter.others),
            tables.CountTables(empty, steps, labels.ravel(), strategies.ravel()),
            automaton.card_values(
                _usual_mix(counter.system, int(empty), chances * bets[labels]), len(shoe.cards)
            ),
            counts,
            bets,
            np.bincount(labels.ravel(), chances.ravel()) / shoe.cut,
        )

    def play(
        self, rounds: int, seed: np.random.SeedSequence, trace: tables.KernelOutput | None = None
    ) -> CounterSums:
        """Play one chunk. Rounds with larger bets are dealt more often, as they add more noise."""
        least = max(self.bets.min(), self.bets.max() / _MAX_DEALS) or 1
        deals = (self.bets / least).round().clip(1).astype(np.int64)
        sums, runs = (
            np.zeros((_GROUPS, len(deals), 4)),
            new_run(self.shoe, self.count, rounds, seed),
        )
        out = trace or tables.new_output(0)
        play_counter(runs, self.game, self.count, self.values, deals, sums, out)
        return CounterSums(sums, rounds)


def _counts_by_key(system: System, decks: int) -> tuple[np.uint64, tables.Words, NDArray[np.int64]]:
    """The count key with no card unseen, each value's step, and the count at each key.

    A key is a place in a table with a row for each number of unseen cards, and a column for each
    sum of their tags.
    """
    tags = np.array([system.tag(card) * system.scale for card in DECK * decks], np.int64)
    sums = np.arange(tags[tags < 0].sum(), tags[tags > 0].sum() + 1)
    unseen = np.arange(len(tags) + 1)[:, None]
    possible = sums.clip(tags.min() * unseen, tags.max() * unseen)
    counts = system.exact_count(system.imbalance - possible / system.scale, unseen.clip(1))
    steps = len(sums) + np.array(system.tags) * system.scale
    return np.uint64(-sums[0]), steps.astype(np.uint64), system.rounded(counts).astype(np.int64)


def _chances_by_key(
    shoe: tables.KernelShoe, empty: int, steps: tables.Words, shape: tuple[int, ...]
) -> Floats:
    """The chance of each key, given its row; 0 in the rows that are past the cut card."""
    sets = np.ones(1)  # How many sets of the shoe's cards there are, by the sum of their steps.
    for step, cards in Counter(steps[shoe.cards].tolist()).most_common():
        fewer, sets = sets, np.zeros(len(sets) + cards * step)
        for taken in range(cards + 1):
            sets[taken * step :][: len(fewer)] += float(comb(cards, taken)) * fewer
    chances = np.zeros(shape)
    chances.flat[empty : empty + len(sets)] = sets
    size = len(shoe.cards)
    chances[: size - shoe.cut + 1] = 0
    chances[: size + 1] /= np.array([[float(comb(size, unseen))] for unseen in range(size + 1)])
    return chances


def _usual_mix(system: System, empty: int, staked: Floats) -> Floats:
    """The typical mix of cards left, weighted by the money bet at each key.

    Card values for this mix remove more luck than those for a full shoe.
    """
    unseen, sums = np.indices(staked.shape)
    tags, deck = np.array(system.tags) * system.scale, np.array(counts_of(DECK))
    usual = np.average(tags, weights=deck)
    tilt = (staked * ((sums - empty) / unseen.clip(1) - usual)).sum() / (staked.sum() or 1)
    more = tilt * (tags - usual) / np.average((tags - usual) ** 2, weights=deck)
    return np.asarray(deck * (1 + more.clip(-0.5, 0.5)))


def simulate_counter(
    rules: Rules,
    system: System = HI_LO,
    *,
    rounds: int | None = None,
    seed: int,
    threads: int | None = None,
    **choices: Any,
) -> CounterResults:
    """Simulate a counter. `choices` are the keyword arguments of `card_counter`."""
    counter = card_counter(rules, system, **choices)
    return measure_counter(rules, counter, rounds=rounds, seed=seed, threads=threads)


def measure_counter(
    rules: Rules,
    counter: CardCounter,
    *,
    rounds: int | None = None,
    best_score: float = 0,
    seed: int,
    threads: int | None = None,
    follow: Follow[CounterSums] = to_the_end,
) -> CounterResults:
    """Simulate a counter. With no `rounds`, until the SCORE or the loss is known to 1%.

    Near break-even that would take too long, so the margin need never be less than 1% of a SCORE
    of 9, or of `best_score`, the best among games that are being compared.
    """
    seed = checked_whole("seed", seed, 0)
    most = checked_whole("rounds", _MAX_ROUNDS if rounds is None else rounds, 1)
    job = CounterJob.of(rules, odds.basic_chart(rules), counter)
    so_far = chunks.running_sums(job.play, chunks.even(most, seed, 0, _CHUNK), threads)
    if rounds is None:
        needed = partial(_rounds_needed, job, counter, max(best_score, _MIN_SCORE))
        # The first chunk only estimates what is needed, so the bar allows for some more.
        most = min(_CHUNK * math.ceil(1.3 * needed(next(so_far)) / _CHUNK), most)
        so_far = _until(needed, so_far)
    sums = follow(so_far, most)

    resampled = _resampled(job, counter, sums)
    whole_run, *resamples = _figures(job, counter, resampled)
    row, by_label = partial(_at_count, job, counter.spots, sums, resampled), resampled[0, :, ROUNDS]
    rows = {at: row(at, slice(at, at + 1)) for at in np.flatnonzero(by_label).tolist()}
    low, high = np.flatnonzero(by_label >= _RARE * sums.rounds)[[0, -1]].tolist()
    common = {at: rows[at] for at in rows if low <= at <= high}
    for end in (low, high):  # The rare counts beyond each end are added to it.
        common[end] = row(end, slice(end if end > low else 0, end + 1 if end < high else None))
    return CounterResults(
        **vars(whole_run),
        rounds=sums.rounds,
        seed=seed,
        counter=counter,
        rules=rules,
        by_count=tuple(rows.values()),
        common_counts=tuple(common.values()),
        resamples=tuple(resamples),
    )


def _until(
    needed: Callable[[CounterSums], float], so_far: Generator[CounterSums, None, None]
) -> Generator[CounterSums, None, None]:
    with closing(so_far):
        for sums in so_far:
            yield sums
            if sums.rounds >= needed(sums):
                return


def _rounds_needed(job: CounterJob, counter: CardCounter, score: float, sums: CounterSums) -> float:
    """The rounds needed for `_PRECISION`. The SCORE is (win / deviation) squared."""
    ratio, *resampled = (
        10 * each.win_per_100 / (each.std_dev or 1)
        for each in _figures(job, counter, _resampled(job, counter, sums))
    )
    wanted = math.sqrt(ratio**2 + _PRECISION * max(ratio**2, score)) - abs(ratio)
    wanted = max(wanted, -_PRECISION * ratio)
    return max(sums.rounds * ((jackknife(resampled) or 0) / wanted) ** 2, _MIN_ROUNDS)


def _resampled(job: CounterJob, counter: CardCounter, sums: CounterSums) -> Floats:
    """[sample, label, sum]: for the whole run, and then with each group of shoes left out.

    By chance, each count comes up a little more or less often than its exact share, so its rounds
    are weighted to correct that. If the shoe is likely to be refilled they are not, since the
    counts after a refill have no exact share.
    """
    groups = sums.sums[sums.sums[..., ROUNDS].any(axis=1)]
    total = groups.sum(axis=0, keepdims=True)
    samples: Floats = (
        np.concatenate([total, total - groups]) if len(groups) >= _MIN_GROUPS else total
    )
    if len(job.shoe.cards) - job.shoe.cut >= _CARDS_PER_HAND * (counter.hands + 1):
        seen = samples[..., POSITIONS]
        due = job.shares * seen.sum(axis=1, keepdims=True)
        samples *= ((due + _PRIOR_POSITIONS) / (seen + _PRIOR_POSITIONS))[..., None]
    return samples


def _figures(job: CounterJob, counter: CardCounter, samples: Floats) -> list[Figures]:
    rounds = samples[..., ROUNDS].sum(axis=1)

    def mean(column: int, weights: Floats) -> list[float]:
        return list(((samples[..., column] * weights).sum(axis=1) / rounds).tolist())

    return [
        Figures(
            win_per_100=100 * win,
            std_dev=math.sqrt(max(square - win**2, 0)) if rounds[0] > 1 else None,
            mean_bet=played and staked / played,
            played=played,
            player_edge=staked and win / staked / counter.spots,
        )
        for win, square, staked, played in zip(
            mean(WINS, job.bets / UNIT),
            mean(SQUARES, (job.bets / UNIT) ** 2),
            mean(ROUNDS, job.bets),
            mean(ROUNDS, np.sign(job.bets)),
            strict=True,
        )
    ]


def _at_count(
    job: CounterJob, spots: int, sums: CounterSums, samples: Floats, label: int, pooled: slice
) -> AtCount:
    """The row for one label, with the rounds of the `pooled` labels."""
    by_group = sums.sums[:, pooled, ROUNDS].sum(axis=1)
    samples = samples if np.count_nonzero(by_group) >= _MIN_GROUPS else samples[:1]
    here = samples[:, pooled].sum(axis=1)
    rounds = here[:, ROUNDS]
    frequency, *frequencies = (rounds / samples[..., ROUNDS].sum(axis=1)).tolist()
    edge, *edges = (here[:, WINS] / rounds / UNIT / spots).tolist()
    variance = here[0, SQUARES] / rounds[0] / UNIT**2 - (edge * spots) ** 2
    bets = job.bets[pooled]
    bet = float(bets[0] + np.average(bets - bets[0], weights=samples[0, pooled, ROUNDS]))
    figures = frequency, edge, math.sqrt(max(variance, 0)), bet
    margins = jackknife(frequencies), jackknife(edges)
    return AtCount(job.counts[label], int(by_group.sum()), *figures, *margins)
