"""An automaton, and the forms in which the kernel takes it. Nothing here knows blackjack."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from analysis.simulator.kernel import tables

Numbers = NDArray[np.int64]

_MAX_MOVES = 2 ** (32 - tables.PAYOFF_BITS)
_WIDEST = 40
"""The widest range of card values in one row. A wider one only removes less luck."""


class Automaton(NamedTuple):
    """A state machine for one round. It starts in state 0, and ends past the last state.

    The tables have a row for each state, and a column for each card or, if it chooses, each
    strategy. States are in order of stage, and within a stage those that choose come first.
    """

    targets: Numbers
    payoffs: tables.Words
    stakes: Numbers
    """What a choice adds to the stake."""
    possible: NDArray[np.bool_]
    """False where a state rules out that its held card is this one."""
    stage: Numbers
    chooses: NDArray[np.bool_]
    kinds: Numbers
    """The kind of each stage."""

    def solo(self) -> tables.SoloAutomaton | None:
        """The automaton for `play_solo`, or None if its table would be too large.

        The first strategy's choices, and each use of the held card, are merged into the previous
        draw. To remember the held card, states that hold one are copied once for each value.
        """
        cards = np.arange(min(self.targets.shape[1], tables.VALUES))
        kinds = self.kinds[self.stage]
        draws = ~self.chooses & (kinds < tables.LOOK)
        hides = np.cumsum((self.kinds == tables.HIDE) | (self.kinds == tables.SHOW)) == 1
        holds = np.append(np.roll(hides, 1)[self.stage], False)

        original, held = np.nonzero(draws[:, None] & (holds[:-1, None] | (cards == 0)))
        if len(original) * len(cards) > _MAX_MOVES:
            return None
        copy_of = np.zeros((len(holds), len(cards)), np.int64)
        copy_of[original, held] = np.arange(len(original)) * len(cards)

        # These have an entry for each copy and each card that it may draw.
        state = self.targets[original, : len(cards)].ravel()
        paid = self.payoffs[original, : len(cards)].ravel()
        held = np.where((kinds == tables.HIDE)[original, None], cards, held[:, None]).ravel()
        waits = np.append(draws, True)
        moving = np.flatnonzero(~waits[state])
        while len(moving):
            at = state[moving]
            symbol = np.where(self.chooses[at], 0, held[moving])
            paid[moving] += self.payoffs[at, symbol]
            state[moving] = self.targets[at, symbol]
            moving = moving[~waits[state[moving]]]
        return tables.SoloAutomaton(*_packed(copy_of[state, held * holds[state]], paid))

    def staged(self, spots: int = 1, others: int = 0) -> tables.StagedAutomaton:
        """The automaton for a player with `spots` spots, who acts after `others` others."""
        width, stages = self.targets.shape[1], range(len(self.kinds))
        starts = np.searchsorted(self.stage, stages)
        choosers = starts + np.bincount(self.stage[self.chooses], minlength=len(stages))
        ends = np.searchsorted(self.stage, stages, side="right")
        table = np.column_stack([self.kinds, choosers * width, ends * width]).astype(np.uint64)
        moves, payoffs = _packed(self.targets * width, self.payoffs)
        theirs = np.append(self.targets, [len(self.stage)] * width).astype(np.uint32)
        skipped = np.append(self.chooses | (self.kinds[self.stage] == tables.HIDE), False)
        while others and (passing := skipped[theirs]).any():
            theirs[passing] = self.targets[theirs[passing], 0]
        players = np.uint64(spots), np.uint64(others)
        return tables.StagedAutomaton(moves, payoffs, table, *players, theirs * width)

    def by_reserve(self) -> list[tables.StagedAutomaton]:
        """An automaton for each reserve: 0 extra bets to double or split with, 1, and so on.

        The second strategy decides once those bets are used up, so each state is copied once for
        each number that may be left. The list stops short of a player who can afford everything.
        """
        copies, width = self._most_staked(), self.targets.shape[1]
        if not copies:
            return []
        state, left = np.divmod(np.arange(len(self.stage) * copies), copies)
        short = (self.chooses[state] & (left == 0))[:, None]
        targets, payoffs, stakes = (
            np.where(short, table[state, 1:2], table[state])
            for table in (self.targets, self.payoffs, self.stakes)
        )
        game = self._replace(
            targets=targets * copies + left[:, None] - stakes,
            payoffs=payoffs,
            stage=self.stage[state],
            chooses=self.chooses[state],
        ).staged()
        starts = game.moves[: copies * width].reshape(copies, width)
        return [game._replace(moves=np.append(start, game.moves[width:])) for start in starts]

    def card_values(self, mix: NDArray[np.float64], most_cards: int) -> tables.CardValues:
        """The value of each card in each state, by the first strategy, for a shoe of this `mix`."""
        states, width = self.targets.shape
        cards = np.pad(mix, (0, width - len(mix)))
        chances = np.where(self.chooses[:, None], np.arange(width) == 0, cards * self.possible)
        chances = chances / chances.sum(axis=1, keepdims=True)

        distinct, numbers = _numbered(self.payoffs)
        ends = np.isin(np.arange(len(distinct)), numbers[self.targets == states])
        nets, endings = tables.unpacked(distinct, ends)
        # [state, card, ending] and [state, card]: how the round may end, and its mean result.
        ways = np.eye(tables.MAX_ENDINGS)[endings][numbers] * ends[numbers, None]
        of_moves = np.zeros((states, width))
        state_ways, of_states = np.zeros((states + 1, tables.MAX_ENDINGS)), np.zeros(states + 1)
        for now in self._from_the_end():
            ways[now] += state_ways[self.targets[now]]
            paid = (nets[numbers[now]] * ways[now]).sum(axis=2)
            of_moves[now] = paid + of_states[self.targets[now]]
            state_ways[now] = (chances[now, :, None] * ways[now]).sum(axis=1)
            of_states[now] = (chances[now] * of_moves[now]).sum(axis=1)

        # A payoff that is the same under every ending has no luck, so only differences are pending.
        pending = nets - nets[:, :1]
        shared = self.kinds[self.stage] != tables.OWN
        of_pending = np.moveaxis(ways[shared] @ pending.T, 2, 0)
        most = tables.FIELD_MASK // most_cards

        def in_steps(
            values: NDArray[np.float64], possible: NDArray[np.bool_]
        ) -> NDArray[np.float64]:
            """Luck depends only on the differences within a row, so each row starts from 0."""
            lowest = np.where(possible, values, np.inf).min(axis=-1, keepdims=True)
            return np.asarray(((values - lowest) / _WIDEST * most).round().clip(0, most) * possible)

        of_moves = in_steps(of_moves, self.possible)
        own_before = np.append(0, (~shared).cumsum())
        offsets = own_before[np.searchsorted(self.stage, range(len(self.kinds)))] * width
        return tables.CardValues(
            _WIDEST / most,
            tables.in_fields(of_moves),
            tables.in_fields(in_steps(of_pending, self.possible[shared])),
            tables.in_fields(self.possible[shared]),
            (np.arange(len(pending)) * pending.any(axis=1) * of_pending[0].size).astype(np.uint64),
            offsets.astype(np.uint64),
            np.bincount(self.stage, of_moves.sum(axis=1)) > 0,
        )

    def _from_the_end(self) -> Iterator[Numbers]:
        """The states in reverse topological order, in groups."""
        waiting = np.arange(len(self.stage))
        done = np.append(np.zeros_like(self.chooses), True)
        while len(waiting):
            ready = done[self.targets[waiting]].all(axis=1)
            yield waiting[ready]
            done[waiting[ready]] = True
            waiting = waiting[~ready]

    def _most_staked(self) -> int:
        """The most that the first strategy's choices can add to the stake in one round."""
        targets = np.where(self.chooses[:, None], self.targets[:, :1], self.targets)
        most = np.zeros(len(targets) + 1, np.int64)
        for now in self._from_the_end():
            most[now] = most[targets[now]].max(axis=1) + self.stakes[now, 0]
        return int(most[0])


def _numbered(payoffs: tables.Words) -> tuple[tables.Words, Numbers]:
    """The distinct payoffs, of which 0 is the first, and the number of each payoff among them."""
    ordered = np.sort(np.append(payoffs[payoffs > 0], np.uint64(0)))
    distinct = ordered[np.append(True, ordered[1:] > ordered[:-1])]
    return distinct, np.searchsorted(distinct, payoffs)


def _packed(targets: Numbers, payoffs: tables.Words) -> tuple[tables.Moves, tables.Words]:
    """The moves, and the distinct payoffs that they refer to."""
    distinct, numbers = _numbered(payoffs)
    if targets.max(initial=0) >= _MAX_MOVES or len(distinct) > tables.PAYOFF_MASK:
        raise ValueError("this way to play has too many different cases to simulate")
    return (targets << tables.PAYOFF_BITS | numbers).astype(np.uint32).ravel(), distinct
