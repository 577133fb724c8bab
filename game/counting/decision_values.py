"""What each play is worth in each situation, on average over all the shoes of a given richness.

Averaging the solver over real shoes would take hours. Instead it solves the average shoe of each
richness, and corrects for the two ways in which the real ones differ from it.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core import ACE, PLAYS, TEN, UNIT, VALUES, Action, DealerResult, Rules, Suit
from game.core.outcomes import insurance_payoff
from game.counting.richness import RICHNESSES, CountedShoe, shares_of
from game.odds import UPCARDS, Chart
from game.odds.method.chances import DealChances
from game.odds.method.dealer import dealer_of
from game.odds.method.holdings import (
    AFTER,
    BUSTED,
    COUNTS,
    SIZES,
    Floats,
    Ints,
    by_size,
    holding_of,
)
from game.odds.method.player import OPENING_HANDS, OPENINGS, PlayerOdds
from game.odds.method.rule_arrays import long_hits, played_out

Progress = Callable[[int, int], object]
"""Is called with the steps done and the steps in all. It may raise to stop the work."""
_Step = Callable[[], object] | None
_Ups = tuple[int, ...]

ACTIONS = (*PLAYS, Action.INSURE)
HOLDINGS: Ints = np.flatnonzero((SIZES >= 2) & (SIZES <= 5))
"""Longer hands are too rare to matter to an index."""
IN_PLAY: Ints = COUNTS[HOLDINGS][:, None] + np.eye(len(VALUES), dtype=int)[np.subtract(UPCARDS, 1)]
"""[holding, up, value]: how many such cards the hand and the up card have."""

_INSURE = ACTIONS.index(Action.INSURE)
_SCARCEST = 0.25
"""Each value keeps at least this share of its cards, however extreme the tags."""
_WIDE_STEP = 0.18
_CURVATURE_WEIGHTS = {-_WIDE_STEP: 1, 0: -2, _WIDE_STEP: 1}
"""The curvature is the second difference at these three of `RICHNESSES`."""


class DecisionValues(NamedTuple):
    worths: NDArray[np.float32]
    """[holding, up, action, richness]: the action's value, times the chance that a round by the
    chart comes to that decision. The holdings are `HOLDINGS`, and the actions `ACTIONS`."""
    richnesses: Floats
    """[holding, up, richness]: each of `RICHNESSES`, as it is once the cards in play are out."""
    chances: Floats
    """[holding, up]: the chance that a round by the chart reaches that decision."""
    advantages: Floats
    """[richness]: the edge of a player who keeps to the chart."""


class _SolvedShoe(NamedTuple):
    shares: Floats
    """[holding, up, value]: of the unseen cards."""
    values: Floats
    """[holding, up, action]"""
    dealt: Floats
    """[holding, up, action]: the chance of these cards in one order, and of being asked."""


def decision_values(
    rules: Rules, shoe: CountedShoe, chart: Chart, ups_at_once: int, progress: Progress | None
) -> DecisionValues:
    """Solve every decision. Fewer `ups_at_once` take less memory and more time."""
    rules = rules.without_cut_card()
    parts = [slice(first, first + ups_at_once) for first in range(0, len(UPCARDS), ups_at_once)]
    steps, total = count(1), len(parts) * (1 + len(VALUES) + len(RICHNESSES))
    step = (lambda: progress(next(steps), total)) if progress else None
    worths = np.empty((*IN_PLAY.shape[:2], len(ACTIONS), len(RICHNESSES)), np.float32)
    richnesses = np.empty((*IN_PLAY.shape[:2], len(RICHNESSES)))
    advantages, chances = np.zeros(len(RICHNESSES)), _orders(rules, chart)
    for part in parts:
        columns = DecisionValues(worths[:, part], richnesses[:, part], chances[:, part], advantages)
        _fill(columns, rules, shoe, chart, UPCARDS[part], step)
    return DecisionValues(worths, richnesses, chances, advantages)


def _fill(
    columns: DecisionValues, rules: Rules, shoe: CountedShoe, chart: Chart, ups: _Ups, step: _Step
) -> None:
    """Fill in some up cards' columns. `chances` starts as `_orders`; `advantages` is added to."""
    values, richnesses, chances, advantages = columns
    fresh, slopes = (_fresh_and_slopes if step else _cached_slopes)(rules, ups, step)
    curvature, splitting = np.zeros_like(fresh.values), _splitting(chart)
    for place, richness in enumerate(RICHNESSES):
        deal = _deal(rules, ups, _average(shoe, richness), step)
        average = _solve(rules, deal, None) if richness else fresh
        richnesses[..., place] = average.shares @ shoe.scores
        advantages[place] -= PlayerOdds(rules, deal, chart).house_edge()
        # The cards in play came out of the full shoe, before the count thinned some values.
        shares = shoe.tilted(fresh.shares * shoe.correction(richness), richnesses[..., place])
        errors = (shares - average.shares).astype(np.float32)
        values[..., place] = average.values + np.einsum("huav,huv->hua", slopes, errors)
        if weight := _CURVATURE_WEIGHTS.get(richness):
            curvature += weight * _solve(rules, deal, splitting).values / _WIDE_STEP**2

    # Fewer cards are left than in a full shoe, so each one drawn changes the richness more. That
    # takes off half the curvature times the variance, for a player who keeps to one strategy.
    for place, richness in enumerate(RICHNESSES):
        values[..., place] -= curvature / 2 * shoe.variance_at(richness)
    values *= (fresh.dealt * chances[..., None])[..., None]
    chances *= fresh.dealt[..., ACTIONS.index(Action.STAND)]


def _fresh_and_slopes(
    rules: Rules, ups: _Ups, step: _Step
) -> tuple[_SolvedShoe, NDArray[np.float32]]:
    """The full shoe solved, and [holding, up, action, value]: the slope with that value's share."""
    full = np.array(rules.counts, float)
    fresh = _solve(rules, _deal(rules, ups, full, step), None)
    unseen = (full.sum() - SIZES[HOLDINGS])[:, None, None]
    slopes = np.empty((*fresh.values.shape, len(VALUES)), np.float32)
    for value, one_more in enumerate(full + np.eye(len(VALUES))):
        changed = _solve(rules, _deal(rules, ups, one_more, step), None)
        slopes[..., value] = unseen * (changed.values - fresh.values)
    return fresh, slopes


_cached_slopes = lru_cache(maxsize=1)(_fresh_and_slopes)  # The same for any system and cut card.


def _deal(rules: Rules, ups: _Ups, counts: Floats, step: _Step) -> DealChances:
    if step:
        step()
    return DealChances(dealer_of(rules, ups), tuple(counts.tolist()))


def _splitting(chart: Chart) -> Chart:
    """The chart, with any pair that it ever splits now split against every up card.

    `PlayerOdds` assumes that for resplits, but only among the up cards that are solved together.
    """
    split = {row for (row, _), cell in chart.cells.items() if Action.SPLIT in cell}
    pairs = {
        (row, up): (Action.SPLIT, *(play for play in cell if play is not Action.SPLIT))
        for (row, up), cell in chart.cells.items()
        if row in split
    }
    return Chart({**chart.cells, **pairs})


def _average(shoe: CountedShoe, richness: float) -> Floats:
    """The average shoe of that richness, made larger if it would lack a deck's worth of a value."""
    shares = shoe.tilted(shoe.full * shoe.correction(richness), np.array(richness))
    counts = (shares * shoe.size).clip(min=shoe.full * _SCARCEST)
    enlarged: Floats = counts * max(1, len(Suit) / counts.min())
    return enlarged.round(9)


def _solve(rules: Rules, deal: DealChances, chart: Chart | None) -> _SolvedShoe:
    player, ups = PlayerOdds(rules, deal, chart), deal.dealer.ups
    worths = np.zeros((len(HOLDINGS), len(ups), len(ACTIONS)))
    for action in (Action.HIT, Action.STAND):
        worths[..., ACTIONS.index(action)] = player.unsplit.of_long(HOLDINGS, action)
    openings = HOLDINGS.searchsorted(OPENING_HANDS.holdings)
    worths[openings, :, : len(PLAYS)] = player.opening_worths().transpose(0, 2, 1)
    dealt = np.repeat(
        player.chances.worths(HOLDINGS, played_out(rules))[..., None], len(ACTIONS), axis=-1
    )
    values = np.divide(worths, dealt, out=np.zeros_like(worths), where=dealt > 0)

    in_play = IN_PLAY[:, list(map(UPCARDS.index, ups))]
    shares = shares_of((np.array(deal.shoe) - in_play).clip(min=0))
    tens = shares[..., TEN - 1]
    won, lost = (insurance_payoff(natural) / UNIT for natural in (True, False))
    values[..., _INSURE] = tens * won + (1 - tens) * lost
    before_the_peek = player.chances.worths(HOLDINGS, np.ones(len(DealerResult)))
    dealt[..., _INSURE] = before_the_peek * np.equal(ups, ACE)
    return _SolvedShoe(shares, values, dealt)


def _orders(rules: Rules, chart: Chart) -> Floats:
    """[holding, up]: in how many orders of its cards the chart reaches it, without a split."""
    orders = np.zeros((BUSTED + 1, len(UPCARDS)))
    hits = long_hits(rules, chart, UPCARDS).copy()
    for hand, ways in OPENINGS.items():
        orders[holding_of(hand)] = ways
        hits[holding_of(hand)] = [
            bool(legal := hand.legal_actions(rules, up=up))
            and chart.action(hand, up, legal) is Action.HIT
            for up in UPCARDS
        ]
    for level in by_size(HOLDINGS):
        for after in AFTER[level].T:
            orders[after] += orders[level] * hits[level]
    return orders[HOLDINGS]
