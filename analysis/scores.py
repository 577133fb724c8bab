"""How often each two-card score won: the numbers behind the figure."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from analysis.simulator.results import Z95, Results
from game.core import BLACKJACK

if TYPE_CHECKING:
    from game.odds import StandOdds

SCORES = range(4, BLACKJACK + 1)

Exact = Mapping[int, "StandOdds"]
"""Each score's exact chances, as `stand_on_two` gives them."""


class Proportion(NamedTuple):
    """`hits` out of `games`, which is at least 1."""

    hits: int
    games: int

    @property
    def value(self) -> float:
        return self.hits / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds for few games and near 0 or 1 as well."""
        hits, games = self
        middle = hits + Z95**2 / 2
        reach = Z95 * math.sqrt(hits * (games - hits) / games + Z95**2 / 4)
        low, high = ((middle + side) / (games + Z95**2) for side in (-reach, reach))
        return min(max(low, 0), self.value), max(min(high, 1), self.value)


class ScoreShares(NamedTuple):
    win: Proportion
    win_or_push: Proportion


def by_score(results: Results) -> dict[int, ScoreShares]:
    """The shares of each score that came up."""
    games, wins, kept = Counter[int](), Counter[int](), Counter[int]()
    for (score, net), count in results.counts.items():
        games[score] += count
        wins[score] += count * (net > 0)
        kept[score] += count * (net >= 0)
    return {
        score: ScoreShares(
            Proportion(wins[score], games[score]), Proportion(kept[score], games[score])
        )
        for score in sorted(games)
    }


def score_records(results: Results, exact: Exact | None = None) -> list[dict[str, float | None]]:
    """A record for each score, so that a `pandas.DataFrame` of them is a tidy table."""
    shares, records = by_score(results), []
    for score in SCORES:
        found = shares.get(score)
        record: dict[str, float | None] = {"score": score, "games": found.win.games if found else 0}
        for name in ScoreShares._fields:
            share = getattr(found, name, None)
            figures = (share.value, *share.interval) if share else (None, None, None)
            record.update(zip((name, f"{name}_low", f"{name}_high"), figures, strict=True))
            record[f"{name}_exact"] = getattr(exact[score], name) if exact else None
        records.append(record)
    return records


def to_csv(results: Results, exact: Exact | None) -> str:
    """A line for each score. What is not known is left empty."""
    records = score_records(results, exact)
    lines = [records[0], *(["" if n is None else n for n in each.values()] for each in records)]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)
