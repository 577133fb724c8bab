"""A counter's indices at one table, and the other index sets that are accepted too."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Self

from game.core import Action, View
from game.counting.index import Index, indexed_play
from game.counting.systems import ROUNDINGS, System
from game.odds.chart import Chart


class Plays(NamedTuple):
    """The indices by which a counter is graded."""

    system: System
    taught: tuple[Index, ...]
    """The counter's own indices, best first."""
    sound: tuple[tuple[Index, ...], ...] = ()
    """Other sets of indices, whose plays are also accepted as right."""

    @property
    def text(self) -> str:
        """These plays as JSON, which is stored with each round that is graded by the count."""
        from game.counting.index_file import to_csv  # A table opens without the reader.

        sets = [to_csv(each) if each else "" for each in (self.taught, *self.sound)]
        return json.dumps([self.system.tags, self.system.rounding, *sets], separators=(",", ":"))

    def against(self, up: int) -> Self:
        """Only the indices against this up card."""
        sets = (self.taught, *self.sound)
        taught, *sound = (tuple(index for index in each if index.up == up) for each in sets)
        return self._replace(taught=taught, sound=tuple(filter(None, sound)))

    def right(self, counts: Iterable[int], view: View, chart: Chart) -> dict[Action, Index | None]:
        """Every play that is right at one of these counts, with the index that decides it.

        The first is the play of the counter's own indices at the first count.
        """
        taught, *sound = (
            tuple(index for index in each if affects(index, view, chart))
            for each in (self.taught, *self.sound)
        )
        known = [taught]
        for each in sound:
            known += [*((*taught, index) for index in each), taught + each]
        right: dict[Action, Index | None] = {}
        counts = list(counts)
        for indices in known:
            for count in counts:
                action = play_at(count, view, chart, indices)
                right.setdefault(action, _deciding(count, view, chart, indices))
        return right


@lru_cache(maxsize=32)
def read_plays(text: str) -> Plays | None:
    """Read `Plays.text`. Returns None if the text is empty or cannot be read.

    Rounds from save format 2 have a ramp in the place of the rounding, which was always down.
    """
    from game.counting.index_file import from_csv

    try:
        tags, rounding, *sets = json.loads(text)
        taught, *sound = (from_csv(str(each)) if each else () for each in sets)
        system = System.from_text(str(tags))
    except (ValueError, TypeError):
        return None
    system = replace(system, rounding=rounding) if rounding in ROUNDINGS else system
    return Plays(system, taught, tuple(sound))


def play_at(count: int, view: View, chart: Chart, indices: tuple[Index, ...]) -> Action:
    return indexed_play(count, view.hand, view.up, view.legal, chart, indices)


def affects(index: Index, view: View, chart: Chart) -> bool:
    """Whether the index affects this decision."""
    if index.up != view.up:
        return False
    below, above = (play_at(index.number + step, view, chart, (index,)) for step in (-1, 0))
    return below is not above


def _deciding(count: int, view: View, chart: Chart, indices: tuple[Index, ...]) -> Index | None:
    """The index that decides the play, or else the one that is worth most."""
    action = play_at(count, view, chart, indices)
    for place, index in enumerate(indices):
        if play_at(count, view, chart, indices[:place] + indices[place + 1 :]) is not action:
            return index
    return indices[0] if indices else None
