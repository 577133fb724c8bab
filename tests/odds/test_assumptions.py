"""A trial rule gets the right answer or a refusal, from the solver and from the simulator.

Each is tried on a copy of the source, changed as somebody who adds the rule would change it.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.odds.assumptions import check_solvable
from tests.strategies import PINNED

ROOT = Path(__file__).parents[2]
ASK = """
from analysis.simulator.explorer import explore_charts
from game.core import TABLES, Action
from game.odds import solve

def stand(view):
    return Action.STAND

for ask in (solve, lambda rules: explore_charts(rules, (stand,))):
    for table in ("downtown", "tourist"):
        try:
            ask(TABLES[table])
            print("answered")
        except ValueError as error:
            print(error)
"""
BEFORE_OUTCOME = "    if lost := forfeit(hand):\n        return lost\n"
BEFORE_PAYOFF = "    match outcome(rules, hand, dealer):\n"
PUSH_22 = [
    ("    NATURAL = 6\n", "    NATURAL = 6\n    TWENTY_TWO = 7\n"),
    (
        "    return DealerResult.BUST if total.bust",
        "    if rules.decks == 1 and total.points == 22:\n        return DealerResult.TWENTY_TWO\n"
        "    return DealerResult.BUST if total.bust",
    ),
    (
        BEFORE_OUTCOME,
        f"{BEFORE_OUTCOME}    if dealer is DealerResult.TWENTY_TWO:\n        return Outcome.PUSH\n",
    ),
]


def paying(condition, tenths):
    rule = f"    if rules.decks == 1 and {condition}:\n        return {tenths}\n"
    return [(BEFORE_PAYOFF, rule + BEFORE_PAYOFF)]


@pytest.mark.parametrize(
    ("edits", "solver", "simulator"),
    [
        (PUSH_22, "dealer's busts are alike", "at most 7 ways"),
        (paying("len(hand.cards) > 4 and not hand.total.bust", 10), "equal keys", "equal keys"),
        (paying("hand.total.points == 22", 0), "player's busts are alike", "answered"),
        (paying("dealer == 0 and hand.total.points == 20", 20), "outscores", "answered"),
        (paying("hand.is_natural(rules)", 500), "answered", "at most 11.7 bets"),
    ],
    ids=["dealer's 22 pushes", "Charlie", "player's 22 pushes", "20 on 17 pays double", "jackpot"],
)
def test_a_trial_rule_at_one_deck(tmp_path, edits, solver, simulator):
    for package in ("game", "analysis"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("ui"))
    path = tmp_path / "game/core/outcomes.py"
    source = path.read_text("utf-8")
    for old, new in edits:
        assert source.count(old) == 1
        source = source.replace(old, new)
    path.write_text(source, "utf-8")
    ran = subprocess.run([sys.executable, "-c", ASK], cwd=tmp_path, capture_output=True, text=True)
    answers = ran.stdout.splitlines()
    assert answers[::2] == ["answered", "answered"], ran.stderr
    assert solver in answers[1]
    assert simulator in answers[3]


def test_every_choice_of_every_rule_is_within_the_assumptions():
    assert [check_solvable(rules) for rules in PINNED.values()] == [None] * len(PINNED)
