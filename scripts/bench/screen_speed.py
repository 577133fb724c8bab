"""Every screen's frames, over all the walks that take the screenshots."""

import gc
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from scripts.robot import FRAME, Robot
from scripts.walks import WALKS

_LISTED = 5


class _TimedRobot(Robot):
    """Notes the processor time of each frame that takes a press, by the screen that it draws."""

    def __init__(self, folder: Path, frames: dict[str, list[float]]) -> None:
        super().__init__(folder)
        self._frames = frames

    def skip(self, seconds: float) -> None:
        self.step(seconds)

    def step(self, seconds: float = FRAME) -> None:
        start = time.thread_time()
        super().step(seconds)
        if seconds == FRAME:
            self._frames[type(self.app.screen).__name__].append(1000 * (time.thread_time() - start))


def measure() -> Iterator[tuple[str, str]]:
    gc.freeze()  # As the game's own start does.
    frames: dict[str, list[float]] = defaultdict(list)
    for walk in WALKS:
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(_TimedRobot(Path(folder), frames)) as robot,
        ):
            robot.settle()
            for _ in walk(robot):
                pass
    worst = sorted(((max(times), name) for name, times in frames.items()), reverse=True)
    typical = statistics.median(each for each, _ in worst)
    yield f"the worst frame of each of {len(worst)} screens", f"median {typical:.0f} ms"
    yield "the slowest", ", ".join(f"{name} {each:.0f} ms" for each, name in worst[:_LISTED])
