import random

import numpy as np
import pytest

from game.counting import SYSTEMS, published_indices, read_indices
from game.counting.by_count import best_ramp
from game.counting.winnings import Winnings
from tests.odds.reference import DATA, rows


def outside_table():
    """Counts, and the sums of results and of squares, from a simulation that is not ours."""
    lines = [r for r in rows("by_count") if r["play"] != "basic" and r["true_count"] != "all"]
    often, edges, variances = (
        np.array([float(line[name]) for line in lines])
        for name in ("frequency_pct", "player_edge_pct", "variance")
    )
    counts = [int(line["true_count"].lstrip("<=>")) for line in lines]
    return counts, often * edges / 1e4, often * variances / 100


def test_the_published_indices_are_those_in_print():
    assert published_indices() == read_indices(DATA / "i18_fab4.csv")
    with pytest.raises(ValueError, match="are for Hi-Lo, not for KO"):
        published_indices(SYSTEMS["ko"])


def test_the_risk_of_ruin_is_that_of_the_gamblers_ruin():
    """Even bets won 51 times in 100 ever lose n units with the chance (49 / 51) ** n."""
    winnings = Winnings(0.02, 1 - 0.02**2)
    assert winnings.risk_of_ruin(40) == pytest.approx((49 / 51) ** 40, rel=1e-3)
    assert winnings.risk_of_ruin(1000 / winnings.unit_for(1000, 0.01)) == pytest.approx(0.01)


def test_a_loser_is_ruined_whatever_the_bankroll():
    loser = Winnings(-0.004, 1.3, margin=0.002)
    assert (loser.wins, loser.risk_of_ruin(1e9), loser.unit_for(1e9)) == (False, 1, None)
    assert loser._replace(margin=0.005).wins is None


def test_no_ramp_that_sits_out_scores_clearly_more_than_the_best():
    counts, wins, squares = outside_table()

    def score(bets):
        return Winnings(bets @ wins, bets**2 @ squares).score

    best = best_ramp(counts, wins, squares, 12, sit_out=True)
    assert [best.bet(count) for count in (-5, 0, 1)] == [0, 0, 1]
    source = random.Random(1)
    rivals = (np.array([0] * 11 + sorted(source.choices(range(13), k=10))) for _ in range(2000))
    assert 1.005 * score(np.array(list(map(best.bet, counts)))) > max(map(score, rivals))
