"""Any number of spots, taken through a round one stage after another."""

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel.compiling import cached, inlined
from analysis.simulator.kernel.shoe import (
    MOST_CLAIMS,
    Run,
    begin_round,
    begin_shoe,
    draw,
    end_batch,
    end_flat_round,
    end_round,
    net_at,
    settle,
    shoe_goes_on,
    take_back_round,
)
from analysis.simulator.kernel.tables import (
    FIELD_BITS,
    FIELD_MASK,
    FIELDS,
    HIDE,
    LOOK,
    MOST_SPOTS,
    OWN,
    PAYOFF_BITS,
    PAYOFF_MASK,
    POSITIONS,
    ROUNDS,
    ROW_WORDS,
    SHOW,
    SQUARES,
    WINS,
    CardValues,
    CountTables,
    KernelOutput,
    StagedAutomaton,
    Words,
)

_NOBODY = 2**32
"""Later than any state."""


@cached
def play_flat(runs: NDArray[np.void], game: StagedAutomaton, out: KernelOutput) -> None:
    """Deal shoes to one spot until the run has counted the rounds that it wants."""
    run = runs[0]
    while run.wanted:
        wanted, goes_on = run.wanted, True
        begin_shoe(run)
        while goes_on:
            begin_round(run)
            play_round(run, game, None, None)
            goes_on = end_flat_round(run, run.collected[0], out)
        end_batch(run, wanted)


@cached
def play_counter(
    runs: NDArray[np.void],
    game: StagedAutomaton,
    count: CountTables,
    worths: CardValues,
    deals: NDArray[np.int64],
    sums: NDArray[np.float64],
    out: KernelOutput,
) -> None:
    """Deal shoes to a counter. `sums` is by group and label, and the shoes join groups in turn.

    `deals` says, by label, how often a round is dealt from the same cards left. It counts as the
    mean of those deals, and the shoe goes on from the last.
    """
    run, group = runs[0], 0
    while run.wanted:
        goes_on = True
        begin_shoe(run)
        while goes_on:
            begin_round(run)
            label = u64(count.labels[run.key])
            dealt, wins, squares = 0, 0.0, 0.0
            while True:
                net, luck = play_round(run, game, count, worths)
                dealt, wins, squares = dealt + 1, wins + net - luck, squares + net * net
                if dealt == deals[label]:
                    break
                take_back_round(run)
            sums[u64(group), label, ROUNDS] += 1
            sums[u64(group), label, WINS] += wins / dealt
            sums[u64(group), label, SQUARES] += squares / dealt
            goes_on = end_round(run, label, net, out)
        if not shoe_goes_on(run):
            key = run.fresh_key
            for place in range(run.cut):
                sums[u64(group), count.labels[key], POSITIONS] += 1
                key -= run.steps[run.history[place]]
        group = group + 1 if group + 1 < len(sums) else 0


@inlined
def play_round(
    run: Run, game: StagedAutomaton, count: CountTables | None, worths: CardValues | None
) -> tuple[int, float]:
    """The net result and the luck of the player's spots together.

    With no `count` they go by the first strategy, and with no `worths` their luck is 0.
    """
    for spot in range(MOST_SPOTS):
        run.others[spot] = run.states[spot] = run.collected[spot] = run.claimed[spot] = 0
    earliest = held = held_step = u64(0)
    luck, refills = 0.0, run.refills
    for stage in range(u64(len(game.stages))):
        kind, choosers, end = game.stages[stage, 0], game.stages[stage, 1], game.stages[stage, 2]
        if kind == OWN and earliest < end:
            earliest = _others_draw(run, end, game)
            for spot in range(game.spots):
                state = run.states[spot]
                while state < end:
                    if state >= choosers:
                        symbol = draw(run)
                        if worths is not None:
                            luck += _lead(run, worths.of_moves, state, symbol, run.left) / (
                                np.int64(run.left) + 1
                            )
                    elif count is None:
                        symbol = u64(0)
                    else:
                        symbol = u64(count.strategies[run.key + held_step])
                    state = _move(run, spot, state + symbol, game, worths)
                earliest = min(earliest, state)
        while earliest < end:
            card = draw(run) if kind < LOOK else held
            if kind == HIDE:
                held, held_step = card, run.steps[card]
            elif kind == SHOW:
                held_step = u64(0)
            # After a refill, the cards left say nothing of what the held one might have been.
            lucky = kind != HIDE and (kind < LOOK or run.refills == refills)
            earliest = _others_see(run, end, card, game)
            for spot in range(game.spots):
                state = run.states[spot]
                if state < end:
                    if worths is not None and lucky:
                        luck += _shared_luck(run, spot, card, stage, kind >= LOOK, worths)
                    state = _move(run, spot, state + card, game, worths)
                earliest = min(earliest, state)
    net = 0
    for spot in range(game.spots):
        net += net_at(settle(run.collected[spot])[1])
    return net, 0.0 if worths is None else luck * worths.step


@inlined
def _move(run: Run, spot: int, entry: u64, game: StagedAutomaton, worths: CardValues | None) -> u64:
    """Returns the spot's new state."""
    move = u64(game.moves[entry])
    run.states[spot] = move >> u64(PAYOFF_BITS)
    run.collected[spot] += game.payoffs[move & u64(PAYOFF_MASK)]
    if worths is not None:
        claim, claimed = worths.claims[move & u64(PAYOFF_MASK)], run.claimed[spot]
        run.claims[spot, claimed] = claim
        run.claimed[spot] = (claimed + u64(claim > 0)) % u64(MOST_CLAIMS)
    return move >> u64(PAYOFF_BITS)


@inlined
def _shared_luck(
    run: Run, spot: int, card: u64, stage: int, was_held: bool, worths: CardValues
) -> float:
    """The luck of a card that moves every spot, including its effect on earlier payoffs."""
    state = run.states[spot]
    shared = state - worths.offsets[stage]
    rivals = _over_cards_left(run, worths.possible, shared) if was_held else run.left
    lead = _lead(run, worths.of_moves, state, card, rivals) if worths.pays[stage] else 0
    for place in range(run.claimed[spot]):
        lead += _lead(run, worths.of_claims, run.claims[spot, place] + shared, card, rivals)
    return float(lead / (np.int64(rivals) + 1))


@inlined
def _lead(run: Run, worths: Words, row: u64, card: u64, rivals: u64) -> int:
    """How much more a card is worth than each of its `rivals` among the cards left, summed.

    Divided by their number and 1 more, that is its luck.
    """
    shift = card % u64(FIELDS) * u64(FIELD_BITS)
    worth = worths[(row + card) // u64(FIELDS)] >> shift & u64(FIELD_MASK)
    return int(np.int64(worth * rivals - _over_cards_left(run, worths, row)))


@inlined
def _over_cards_left(run: Run, table: Words, row: u64) -> u64:
    """The sum of a row's entries for all the cards left.

    The counts run backwards, so the top field of a product of two words sums four products.
    """
    total = u64(0)
    for word in range(ROW_WORDS):
        total += run.counts[word] * table[row // u64(FIELDS) + u64(word)]
    return total >> u64(64 - FIELD_BITS)


@inlined
def _others_draw(run: Run, end: u64, game: StagedAutomaton) -> u64:
    """Play each other player to the `end` of a stage. Returns their earliest state."""
    earliest = u64(_NOBODY)
    for other in range(game.others):
        state = run.others[other]
        while state < end:
            state = u64(game.others_moves[state + draw(run)])
        run.others[other], earliest = state, min(earliest, state)
    return earliest


@inlined
def _others_see(run: Run, end: u64, card: u64, game: StagedAutomaton) -> u64:
    """Move those who are not at the `end` of a stage by one card. Returns their earliest state."""
    earliest = u64(_NOBODY)
    for other in range(game.others):
        state = run.others[other]
        moved = u64(game.others_moves[state + card])  # Looked up first, so as to need no branch.
        run.others[other] = state = moved if state < end else state
        earliest = min(earliest, state)
    return earliest
