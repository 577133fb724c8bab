"""Record the README's animation of real play: python -m scripts.capture"""

import os
import tempfile
from contextlib import closing
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from PIL import Image

from scripts.robot import Robot
from sprites import palette

import pygame  # isort: skip

FILE = Path(__file__).parent.parent / "docs" / "images" / "play.gif"
_COMPANY = "mabel theo duke ines"
_CARDS = (
    "Kh 5c 8s Qd 4h  6d  9c 6h 8h Js Ts  Kc  9d  3d Qh As  Jc  "
    "Th Js Qs 9c Kd  9h  8c Qd 3d Kh 9s  Kc  "
    "9d Ts Ks Qc Jd  7d  Jh Th Ah 9h Tc  Jc"
)
_SCRIPT = (
    *(("3", 0.9), ("space", 0.4), ("o", 1.2), ("p", 0.3), ("?", 2.0), ("d", 0.8), ("s", 2.0)),
    *(("o", 0), ("space", 0.6), ("s", 3.0)),
    *(("5", 0.4), ("space", 2.0)),
)
"""Each key, and the seconds to look on once the cards have landed."""
_COVER = "?"
"""The loop starts at this key, so that a reader who sees only one frame sees a full table."""
_EVERY = 2
_MILLISECONDS = 30


def record(robot: Robot) -> list[Image.Image]:
    inks = Image.new("P", (1, 1))
    inks.putpalette([part for colour in palette.COLOURS for part in colour])
    frames: list[Image.Image] = []

    def keep() -> None:
        picture = Image.frombytes(
            "RGB", robot.canvas.size, pygame.image.tobytes(robot.canvas, "RGB")
        )
        frames.append(picture.quantize(palette=inks, dither=Image.Dither.NONE))
        robot.seat.catch_up()  # The robot's clock is faster than the worker's.
        robot.app.loop.draw()

    robot.sit("strip", _CARDS, company=_COMPANY)
    robot.on_frame = keep
    start = 0
    for key, seconds in _SCRIPT:
        robot.tap(key)
        start = len(frames) if key == _COVER else start
        while robot.table.moving:
            robot.step()
        robot.wait(seconds)
    return (frames[start:] + frames[:start])[::_EVERY]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Robot(Path(folder))) as robot:
        first, *rest = (
            frame.resize((2 * frame.width, 2 * frame.height), Image.Resampling.NEAREST)
            for frame in record(robot)
        )
    first.save(FILE, save_all=True, append_images=rest, duration=_MILLISECONDS, loop=0)
    print(f"{FILE}: {FILE.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
