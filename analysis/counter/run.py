"""Simulating a card counter."""

import math
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from typing import Any

import numpy as np

from analysis.arguments import whole
from analysis.counter.job import CounterJob, CounterSums, Floats
from analysis.counter.player import CardCounter, card_counter
from analysis.counter.results import AtCount, CounterResults, Figures, jackknife
from analysis.simulator import chunks
from analysis.simulator.chunks import Follow, to_the_end
from analysis.simulator.kernel.tables import POSITIONS, ROUNDS, SQUARES, WINS
from game import odds
from game.core import UNIT, Rules
from game.counting import HI_LO, System

_CHUNK = 200_000
_FEWEST_ROUNDS, _MOST_ROUNDS = 1_000_000, 200_000_000
_PRECISION = 0.01
_LEAST_SCORE = 9
_FEWEST_GROUPS = 30
_RARE = 0.002
_PRIOR_POSITIONS = 100
"""Added to both sides of a count's weight, so that a count seldom seen keeps a weight near 1."""
_CARDS_FOR_A_HAND = 3


def simulate_counter(
    rules: Rules,
    system: System = HI_LO,
    *,
    rounds: int | None = None,
    seed: int,
    threads: int | None = None,
    **choices: Any,
) -> CounterResults:
    """`measure_counter`, for the counter that `card_counter` makes of the other `choices`."""
    counter = card_counter(rules, system, **choices)
    return measure_counter(rules, counter, rounds=rounds, seed=seed, threads=threads)


def measure_counter(
    rules: Rules,
    counter: CardCounter,
    *,
    rounds: int | None = None,
    beside: float = 0,
    seed: int,
    threads: int | None = None,
    follow: Follow[CounterSums] = to_the_end,
) -> CounterResults:
    """Simulate a counter. With no `rounds`, until the SCORE or the loss is known to 1%.

    Near break-even that is out of reach, so it stops at 1% of a SCORE of 9, or of `beside` if that
    is larger.
    """
    seed, most = (
        whole("seed", seed, 0),
        whole("rounds", _MOST_ROUNDS if rounds is None else rounds, 1),
    )
    job = CounterJob.of(rules, odds.basic_chart(rules), counter)
    so_far = chunks.running_sums(job.play, chunks.even(most, seed, 0, _CHUNK), threads)
    if rounds is None:
        needed = partial(_rounds_needed, job, counter, max(beside, _LEAST_SCORE))
        # The first chunk only estimates what is needed, so the bar allows for some more.
        most = min(_CHUNK * math.ceil(1.3 * needed(next(so_far)) / _CHUNK), most)
        so_far = _until(needed, so_far)
    sums = follow(so_far, most)

    resampled = _resampled(job, counter, sums)
    whole_run, *resamples = _figures(job, counter, resampled)
    common = np.flatnonzero(resampled[0, :, ROUNDS] >= _RARE * sums.rounds)
    return CounterResults(
        **vars(whole_run),
        rounds=sums.rounds,
        seed=seed,
        counter=counter,
        rules=rules,
        by_count=_by_count(job, counter, sums, resampled, 0, len(job.counts) - 1),
        common_counts=_by_count(job, counter, sums, resampled, common[0], common[-1]),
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
    """The rounds needed for that precision. The SCORE is (win / deviation) squared."""
    ratio, *resampled = (
        10 * each.win_per_100 / (each.std_dev or 1)
        for each in _figures(job, counter, _resampled(job, counter, sums))
    )
    wanted = math.sqrt(ratio**2 + _PRECISION * max(ratio**2, score)) - abs(ratio)
    wanted = max(wanted, -_PRECISION * ratio)
    return max(sums.rounds * ((jackknife(resampled) or 0) / wanted) ** 2, _FEWEST_ROUNDS)


def _resampled(job: CounterJob, counter: CardCounter, sums: CounterSums) -> Floats:
    """[sample, label, sum]: for the whole run, and then with each group of shoes left out.

    These shoes will have been at each count a little more or less than all shoes are, and its
    rounds are weighted to make up for that. A shoe that is likely to be refilled goes on at
    counts that its first cards say nothing of, so its rounds stay as they are.
    """
    groups = sums.sums[sums.sums[..., ROUNDS].any(axis=1)]
    total = groups.sum(axis=0, keepdims=True)
    samples: Floats = (
        np.concatenate([total, total - groups]) if len(groups) >= _FEWEST_GROUPS else total
    )
    if len(job.shoe.cards) - job.shoe.cut >= _CARDS_FOR_A_HAND * (counter.hands + 1):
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


def _by_count(
    job: CounterJob, counter: CardCounter, sums: CounterSums, samples: Floats, low: int, high: int
) -> tuple[AtCount, ...]:
    """A row for each label that came up. Those beyond `low` and `high` are added to them."""
    rows, all_rounds = [], samples[..., ROUNDS].sum(axis=1)
    for label in range(low, high + 1):
        pooled = slice(0 if label == low else label, None if label == high else label + 1)
        by_group = sums.sums[:, pooled, ROUNDS].sum(axis=1)
        if not by_group.any():
            continue
        known = np.count_nonzero(by_group) >= _FEWEST_GROUPS
        here = samples[: None if known else 1, pooled].sum(axis=1)
        rounds = here[:, ROUNDS]
        frequency, *frequencies = (rounds / all_rounds[: len(rounds)]).tolist()
        edge, *edges = (here[:, WINS] / rounds / UNIT / counter.spots).tolist()
        variance = here[0, SQUARES] / rounds[0] / UNIT**2 - (edge * counter.spots) ** 2
        bets, weights = job.bets[pooled], samples[0, pooled, ROUNDS]
        bet = float(bets[0] + np.average(bets - bets[0], weights=weights))
        figures = frequency, edge, math.sqrt(max(variance, 0)), bet
        margins = jackknife(frequencies), jackknife(edges)
        rows.append(AtCount(job.counts[label], int(by_group.sum()), *figures, *margins))
    return tuple(rows)
