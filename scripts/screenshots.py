"""Draw every screen through the real game, awkward states included.

python -m scripts.screenshots [FOLDER]   every picture, to look through
python -m scripts.screenshots --docs     only those that the docs show, into docs/images
python -m scripts.screenshots --walk X   only those of one walk
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from scripts.robot import Robot
from scripts.walks import WALKS, Walk

import pygame  # isort: skip

DOCS = Path(__file__).parent.parent / "docs" / "images"
IN_DOCS = {
    "ladder",
    "my-system",
    "shoe-report",
    "daily-score",
    "title",
    "table",
    "two-spots",
    "school",
    "exam-report",
    "card",
    "statistics",
    "tables",
    "tour-map",
    "tour-duel",
}


def pictures(walk: Walk) -> Iterator[tuple[str, pygame.Surface]]:
    with tempfile.TemporaryDirectory() as folder:
        robot = Robot(Path(folder))
        try:
            robot.settle()
            for name in walk(robot):
                robot.app.loop.draw()
                yield name, robot.canvas
        finally:
            robot.close()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("folder", nargs="?", type=Path, default=Path("screenshots"))
    where.add_argument("--docs", action="store_true")
    parser.add_argument("--walk", action="append", choices=[walk.__name__ for walk in WALKS])
    options = parser.parse_args()
    folder = DOCS if options.docs else options.folder
    folder.mkdir(parents=True, exist_ok=True)
    for walk in WALKS:
        if options.walk and walk.__name__ not in options.walk:
            continue
        for name, canvas in pictures(walk):
            if name in IN_DOCS or not options.docs:
                pygame.image.save(pygame.transform.scale_by(canvas, 2), folder / f"{name}.png")
                print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
