import pytest

from game.ui import paint
from scripts.robot import Robot
from tests.counting.plans import share_plans


@pytest.fixture
def robot(tmp_path, monkeypatch):
    share_plans(monkeypatch)
    robot = Robot(tmp_path)
    robot.settle()
    yield robot
    robot.close()


@pytest.fixture
def written(monkeypatch):
    """Call it with a robot for the texts of a fresh frame, each with the place where it is."""
    texts, write = [], paint.text

    def spy(canvas, words, *args, **options):
        area = write(canvas, words, *args, **options)
        texts.append((words, area))
        return area

    def frame(robot):
        texts.clear()
        robot.app.loop.draw()
        return [(words, area) for words, area in texts if words.strip()]

    monkeypatch.setattr(paint, "text", spy)
    return frame


@pytest.fixture
def reads(written, robot):
    """All the words now on the screen, as one string."""
    return lambda: " | ".join(words for words, _ in written(robot))
