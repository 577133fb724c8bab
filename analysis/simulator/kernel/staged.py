"""Any number of spots, taken through a round one stage after another."""

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel import shoe, tables
from analysis.simulator.kernel.compiling import cached, inlined
from analysis.simulator.kernel.shoe import Run
from analysis.simulator.kernel.tables import CardValues, CountTables, KernelOutput, StagedAutomaton

_NOBODY = 2**32
"""Later than any state."""


@cached
def play_flat(runs: NDArray[np.void], game: StagedAutomaton, out: KernelOutput) -> None:
    """Deal shoes to one spot until the run has counted the rounds that it wants."""
    run = runs[0]
    while run.wanted:
        wanted, goes_on = run.wanted, True
        shoe.begin_shoe(run)
        while goes_on:
            shoe.begin_round(run)
            play_round(run, game, None, None)
            goes_on = shoe.end_flat_round(run, run.collected[0], out)
        shoe.end_batch(run, wanted)


@cached
def play_counter(
    runs: NDArray[np.void],
    game: StagedAutomaton,
    count: CountTables,
    values: CardValues,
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
        shoe.begin_shoe(run)
        while goes_on:
            shoe.begin_round(run)
            label = u64(count.labels[run.key])
            dealt, wins, squares = 0, 0.0, 0.0
            while True:
                net, luck = play_round(run, game, count, values)
                dealt, wins, squares = dealt + 1, wins + net - luck, squares + net * net
                if dealt == deals[label]:
                    break
                shoe.take_back_round(run)
            sums[u64(group), label, tables.ROUNDS] += 1
            sums[u64(group), label, tables.WINS] += wins / dealt
            sums[u64(group), label, tables.SQUARES] += squares / dealt
            goes_on = shoe.end_round(run, label, net, out)
        if not shoe.shoe_goes_on(run):
            key = run.fresh_key
            for place in range(run.cut):
                sums[u64(group), count.labels[key], tables.POSITIONS] += 1
                key -= run.steps[run.history[place]]
        group = group + 1 if group + 1 < len(sums) else 0


@inlined
def play_round(
    run: Run, game: StagedAutomaton, count: CountTables | None, values: CardValues | None
) -> tuple[int, float]:
    """The net result and the luck of the player's spots together.

    With no `count` they follow the first strategy, and with no `values` their luck is 0.
    """
    for spot in range(tables.MAX_SPOTS):
        run.others[spot] = run.states[spot] = run.collected[spot] = run.pending_count[spot] = 0
    earliest = held = held_step = u64(0)
    luck, refills = 0.0, run.refills
    for stage in range(u64(len(game.stages))):
        kind, choosers, end = game.stages[stage, 0], game.stages[stage, 1], game.stages[stage, 2]
        if kind == tables.OWN and earliest < end:
            earliest = _others_draw(run, end, game)
            for spot in range(game.spots):
                state = run.states[spot]
                while state < end:
                    if state >= choosers:
                        symbol = shoe.draw(run)
                        if values is not None:
                            excess = _excess(run, values.of_moves, state, symbol, run.left)
                            luck += excess / (np.int64(run.left) + 1)
                    elif count is None:
                        symbol = u64(0)
                    else:
                        symbol = u64(count.strategies[run.key + held_step])
                    state = _move(run, spot, state + symbol, game, values)
                earliest = min(earliest, state)
        while earliest < end:
            card = shoe.draw(run) if kind < tables.LOOK else held
            if kind == tables.HIDE:
                held, held_step = card, run.steps[card]
            elif kind == tables.SHOW:
                held_step = u64(0)
            # After a refill, the cards left say nothing of what the held one might have been.
            has_luck = kind != tables.HIDE and (kind < tables.LOOK or run.refills == refills)
            earliest = _others_see(run, end, card, game)
            for spot in range(game.spots):
                state = run.states[spot]
                if state < end:
                    if values is not None and has_luck:
                        luck += _shared_luck(run, spot, card, stage, kind >= tables.LOOK, values)
                    state = _move(run, spot, state + card, game, values)
                earliest = min(earliest, state)
    net = 0
    for spot in range(game.spots):
        net += shoe.net_at(shoe.settle(run.collected[spot])[1])
    return net, 0.0 if values is None else luck * values.step


@inlined
def _move(run: Run, spot: int, entry: u64, game: StagedAutomaton, values: CardValues | None) -> u64:
    """Returns the spot's new state."""
    move = u64(game.moves[entry])
    run.states[spot] = move >> u64(tables.PAYOFF_BITS)
    run.collected[spot] += game.payoffs[move & u64(tables.PAYOFF_MASK)]
    if values is not None:
        offset, pending_count = (
            values.pending[move & u64(tables.PAYOFF_MASK)],
            run.pending_count[spot],
        )
        run.pending[spot, pending_count] = offset
        run.pending_count[spot] = (pending_count + u64(offset > 0)) % u64(shoe.MAX_PENDING)
    return move >> u64(tables.PAYOFF_BITS)


@inlined
def _shared_luck(
    run: Run, spot: int, card: u64, stage: int, was_held: bool, values: CardValues
) -> float:
    """The luck of a card that moves every spot, including its effect on earlier payoffs."""
    state = run.states[spot]
    shared = state - values.offsets[stage]
    alternatives = _over_cards_left(run, values.possible, shared) if was_held else run.left
    excess = _excess(run, values.of_moves, state, card, alternatives) if values.pays[stage] else 0
    for place in range(run.pending_count[spot]):
        excess += _excess(
            run, values.of_pending, run.pending[spot, place] + shared, card, alternatives
        )
    return float(excess / (np.int64(alternatives) + 1))


@inlined
def _excess(run: Run, values: tables.Words, row: u64, card: u64, alternatives: u64) -> int:
    """The sum, over its `alternatives` among the cards left, of a card's value less theirs.

    Divided by `alternatives + 1`, that is the card's luck.
    """
    shift = card % u64(tables.FIELDS) * u64(tables.FIELD_BITS)
    value = values[(row + card) // u64(tables.FIELDS)] >> shift & u64(tables.FIELD_MASK)
    return int(np.int64(value * alternatives - _over_cards_left(run, values, row)))


@inlined
def _over_cards_left(run: Run, table: tables.Words, row: u64) -> u64:
    """The sum of a row's entries for all the cards left.

    The counts run backwards, so the top field of a product of two words sums four products.
    """
    total = u64(0)
    for word in range(tables.ROW_WORDS):
        total += run.counts[word] * table[row // u64(tables.FIELDS) + u64(word)]
    return total >> u64(64 - tables.FIELD_BITS)


@inlined
def _others_draw(run: Run, end: u64, game: StagedAutomaton) -> u64:
    """Play each other player to the `end` of a stage. Returns their earliest state."""
    earliest = u64(_NOBODY)
    for other in range(game.others):
        state = run.others[other]
        while state < end:
            state = u64(game.others_moves[state + shoe.draw(run)])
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
