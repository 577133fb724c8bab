"""The docs' recipe for a side bet needs nothing but its one file."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
TRIAL = """
import sys
from pathlib import Path
from game.core import side_bets

exec(sys.stdin.read(), vars(side_bets))

from analysis.main import main
from game.core import Shoe, Table, Wager
from game.ui.places import Place
from scripts.robot import Robot

robot = Robot(Path(sys.argv[1]))
robot.app.visit(Place.CUSTOM)
next(each for each in robot.app.screen.buttons() if each.id == ("side bet", 0)).adjust(-1)
robot.press("space")
seat = robot.seat
(royal,) = seat.table.side_bets
seat.change_settings(companions=0)
seat.table = Table(seat.table.rules, shoe=Shoe.stacked("Ks A Qs K"), side_bets=[royal])
seat.deal(Wager(10_00).with_side(royal, 2_00))
robot.app.go_to_table()
robot.settle()
robot.press("n", "l", "h")
assert robot.app.screen.heading == "Recent hands"
robot.close()
main(["side", "royal", "--decks", "1", "--json"])
print("---")
main(["history", "--data-dir", sys.argv[1], "--json"])
"""


def test_a_fourth_side_bet_is_offered_paid_priced_and_saved(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    page = (ROOT / "docs" / "internals" / "extending.md").read_text("utf-8")
    (recipe,) = re.findall(r"```python\n(@side_bet.*?)```", page, re.DOTALL)
    command = [sys.executable, "-c", TRIAL, str(tmp_path)]
    ran = subprocess.run(
        command, input=recipe, cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert ran.returncode == 0, ran.stderr
    priced, ledger = map(json.loads, ran.stdout.split("---"))
    assert priced["house_edge"] == pytest.approx(1 - (4 * 11 + 308 * 4) / 1326)
    assert (ledger["side_staked"], ledger["side_net"]) == (2_00, 20_00)
    assert ledger["side_house"] != 0
