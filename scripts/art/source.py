"""Reads the character grids in `sprites/source`."""

from functools import cache
from pathlib import Path

import numpy as np

import sprites
from scripts.art.picture import Picture

SOURCE = Path(sprites.__file__).parent / "source"


def parse(text: str) -> dict[str, Picture]:
    """A line `= a b` names the grids that stand side by side under it; `;` starts a comment."""
    grids: dict[str, list[str]] = {}
    names: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        words = line.split()
        if not words or line.startswith(";"):
            continue
        if words[0] == "=":
            names = words[1:]
            for name in names:
                if name in grids:
                    raise ValueError(f"line {number}: {name} is drawn twice")
                grids[name] = []
            continue
        if len(words) != len(names):
            raise ValueError(f"line {number}: {len(words)} grids under {len(names)} names")
        for name, row in zip(names, words, strict=True):
            grids[name].append(row)
            width = len(grids[name][0])
            if len(row) != width:
                raise ValueError(f"line {number}: {name} is {width} wide, not {len(row)}")
    return {name: np.array([list(row) for row in rows]) for name, rows in grids.items()}


@cache
def drawings(name: str) -> dict[str, Picture]:
    """The grids of one source file, shared between callers: copy one before changing it."""
    return parse((SOURCE / f"{name}.txt").read_text(encoding="utf-8"))
