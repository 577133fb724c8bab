"""The docs' recipe for adding a column, followed on a copy of the game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from game.saves.folder import BACKUP, SAVE
from game.saves.migrations import STEPS
from game.saves.schema import VERSION
from tests.saves.helpers import query, released

ROOT = Path(__file__).parents[2]
OPEN_EACH = """
import pathlib, sys
from game.saves import SaveFile
for name in sys.argv[1:]:
    for _ in range(2):
        save = SaveFile(pathlib.Path(name), choose=None)
        assert save.saving and not save.take_notices()
        save.close()
"""


def test_there_are_steps_to_each_format():
    assert list(STEPS) == list(range(2, VERSION + 1))


def test_the_recipe_for_adding_a_column(tmp_path, played):
    page = (ROOT / "docs" / "internals" / "save-format.md").read_text("utf-8")
    field, step = re.search(r"add the field `(.*?)`.*\n.*add `(.*?)` to `STEPS`", page).groups()
    code = tmp_path / "code"
    for package in ("game", "sprites"):
        shutil.copytree(
            ROOT / package, code / package, ignore=shutil.ignore_patterns("*.png", "sounds")
        )
    for name, old, new in (
        ("schema.py", "\n\nclass TallyRow", f"    {field}\n\n\nclass TallyRow"),
        ("schema.py", f"VERSION = {VERSION}", f"VERSION = {VERSION + 1}"),
        ("migrations.py", "    ],\n}", f"    ],\n    {step}\n}}"),
    ):
        path = code / "game" / "saves" / name
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    rounds = {tmp_path: 201}
    for number in (1, 2):
        (folder := tmp_path / str(number)).mkdir()
        shutil.copy(released(number), folder / SAVE)
        rounds[folder] = 61
    environment = os.environ | {"PYTHONPATH": str(code)}
    subprocess.run(
        [sys.executable, "-c", OPEN_EACH, *rounds], check=True, cwd=code, env=environment
    )
    for folder, count in rounds.items():
        for name in (SAVE, BACKUP):
            assert query(folder / name, "SELECT count(*) FROM rounds WHERE tip = 0") == [(count,)]
    assert [path.name for path in tmp_path.glob("*-1.sqlite3")] == [
        f"format-{VERSION}-save-1.sqlite3"
    ]
