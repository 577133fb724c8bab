"""An automaton, and the two forms in which the kernel takes it. Nothing here knows blackjack."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from analysis.simulator.kernel import tables

Numbers = NDArray[np.int64]

_MOST_MOVES = 2 ** (32 - tables.GAIN_BITS)


class Automaton(NamedTuple):
    """A round starts in state 0, and is over in the state after the last.

    The tables have a row for each state, and a column for each card or, if it chooses, each band.
    States are in order of stage, and within a stage those that choose come first.
    """

    targets: Numbers
    gains: tables.Words
    stakes: Numbers
    """What a choice adds to the stake."""
    stage: Numbers
    chooses: NDArray[np.bool_]
    kinds: Numbers
    """The kind of each stage."""

    def purses(self) -> list[tables.Walk]:
        """A walk for a player who can add 0 bets to the stake, one who can add 1, and so on.

        The second band decides once those bets are used up, so each state is copied once for each
        number that may be left. The list stops short of a player who can afford all that may come.
        """
        copies, width = self._most_staked(), self.targets.shape[1]
        if not copies:
            return []
        state, left = np.divmod(np.arange(len(self.stage) * copies), copies)
        short = (self.chooses[state] & (left == 0))[:, None]
        targets, gains, stakes = (
            np.where(short, table[state, 1:2], table[state])
            for table in (self.targets, self.gains, self.stakes)
        )
        targets = targets * copies + left[:, None] - stakes
        copied = Automaton(
            targets, gains, stakes, self.stage[state], self.chooses[state], self.kinds
        )
        walk = copied.walk()
        starts = walk.moves[: copies * width].reshape(copies, width)
        return [walk._replace(moves=np.append(start, walk.moves[width:])) for start in starts]

    def walk(self, others: int = 0, others_band: int = 0) -> tables.Walk:
        """For one player, after so many `others` who always choose as in `others_band`."""
        width, stages = self.targets.shape[1], range(len(self.kinds))
        starts = np.searchsorted(self.stage, stages)
        choosers = starts + np.bincount(self.stage[self.chooses], minlength=len(stages))
        ends = np.searchsorted(self.stage, stages, side="right")
        table = np.column_stack([self.kinds, choosers * width, ends * width]).astype(np.uint64)
        moves, gains = _packed(self.targets * width, self.gains)
        theirs = np.append(self.targets, [len(self.stage)] * width).astype(np.uint32)
        foregone = np.append(self.chooses | (self.kinds[self.stage] == tables.HIDE), False)
        while others and (passing := foregone[theirs]).any():
            theirs[passing] = self.targets[theirs[passing], others_band]
        return tables.Walk(moves, gains, table, np.uint64(others), theirs * width)

    def sprint(self, steps: tables.Words, bands: int = 1) -> tables.Sprint | None:
        """Fold each choice and each use of the held card into the draw before it.

        To remember the held card, the states that hold one are copied once for each value.
        `steps` has each card's step of the tally. None if the table would be too large.
        """
        cards = np.arange(len(steps))
        kinds = self.kinds[self.stage]
        draws = ~self.chooses & (kinds < tables.LOOK)
        hides = np.cumsum((self.kinds == tables.HIDE) | (self.kinds == tables.SHOW)) == 1
        holds = np.append(np.roll(hides, 1)[self.stage], False)

        original, held = np.nonzero(draws[:, None] & (holds[:-1, None] | (cards == 0)))
        copy_of = np.zeros((len(holds), len(cards)), np.int64)
        copy_of[original, held] = np.arange(len(original)) * len(cards)

        # These have an entry for each copy and each card that it may draw.
        after, gained = (t[original, : len(cards)].ravel() for t in (self.targets, self.gains))
        held = np.where((kinds == tables.HIDE)[original, None], cards, held[:, None]).ravel()
        waits = np.append(draws, True)

        def settled(entries: Numbers, band: Numbers) -> tuple[Numbers, NDArray[Any]]:
            """Where entries lead, and with what gain, once the next step needs a new card."""
            state, gain, card = after[entries], gained[entries], held[entries]
            moving = np.flatnonzero(~waits[state])
            while len(moving):
                at = state[moving]
                symbol = np.where(self.chooses[at], band[moving], card[moving])
                gain[moving] += self.gains[at, symbol]
                state[moving] = self.targets[at, symbol]
                moving = moving[~waits[state[moving]]]
            return copy_of[state, card * holds[state]], gain

        targets, gains = settled(np.arange(len(after)), np.zeros_like(after))
        undecided = np.flatnonzero(~waits[after] & (bands > 1))
        # Entries that reach one state, with one card held and one gain, share their fork.
        firsts, case_of = _cases(after[undecided] * len(cards) + held[undecided], gained[undecided])
        if len(after) + len(firsts) * bands > _MOST_MOVES:
            return None
        entries, each_band = np.meshgrid(undecided[firsts], range(bands), indexing="ij")
        by_band = settled(entries.ravel(), each_band.ravel())
        band_targets, band_gains = (table.reshape(-1, bands) for table in by_band)
        differ = (band_targets != band_targets[:, :1]) | (band_gains != band_gains[:, :1])
        forking = differ.any(axis=1)
        forks = undecided[forking[case_of]]
        fork_numbers = (forking.cumsum() - 1)[case_of][forking[case_of]]

        moves, distinct = _packed(
            np.append(targets, band_targets[forking]), np.append(gains, band_gains[forking])
        )
        hidden = np.where(holds[after[forks]], held[forks], len(cards))
        moves[forks] = _moves(len(after) + fork_numbers * bands, tables.FORK + hidden)
        unused = np.zeros(tables.FORK - len(distinct), np.uint64)
        return tables.Sprint(moves, np.concatenate([distinct, unused, steps, unused[:1]]))

    def _most_staked(self) -> int:
        """The most that the first band's choices can add to the stake in one round."""
        targets = np.where(self.chooses[:, None], self.targets[:, :1], self.targets)
        most = np.zeros(len(targets) + 1, np.int64)
        while ((more := most[targets].max(axis=1) + self.stakes[:, 0]) > most[:-1]).any():
            most[:-1] = more
        return int(most[0])


def _cases(places: Numbers, gains: NDArray[Any]) -> tuple[Numbers, Numbers]:
    """The first entry with each distinct place and gain, and which of those each entry is like."""
    distinct, gain_numbers = np.unique(gains, return_inverse=True)
    keys = places * len(distinct) + gain_numbers
    _, firsts, case_of = np.unique(keys, return_index=True, return_inverse=True)
    return firsts, case_of


def _packed(targets: Numbers, gains: tables.Words) -> tuple[tables.Moves, tables.Words]:
    """The moves, and the distinct gains that they refer to, of which 0 is the first."""
    ordered = np.sort(np.append(gains[gains > 0], np.uint64(0)))
    distinct = ordered[np.append(True, ordered[1:] > ordered[:-1])]
    assert len(distinct) < tables.FORK
    return _moves(targets, np.searchsorted(distinct, gains)).ravel(), distinct


def _moves(targets: Numbers, gain_numbers: Numbers) -> tables.Moves:
    if targets.max(initial=0) >= _MOST_MOVES:
        raise ValueError("this way to play has too many different cases to simulate")
    return (targets << tables.GAIN_BITS | gain_numbers).astype(np.uint32)
