"""What must hold of every picture that the walks take."""

from itertools import combinations

import pytest
from PIL import Image
from pygame.image import tobytes

from game.engine import Key
from scripts.walks import WALKS
from sprites import palette

PALETTE = set(palette.COLOURS)
ANY_KEY_GOES_ON = {"stepping"}
LAYOUTS_TRIED = set()
"""Many pictures have the same buttons in the same places. The arrows are tried on the first."""


def reachable(screen, buttons):
    """The ids of the buttons that the arrow keys alone can bring the focus to."""
    start = screen.focused(buttons)
    found, queue = {start.id}, [start]
    while queue and len(found) < len(buttons):
        here = queue.pop()
        for arrow in ("up", "down") if here.adjust else ("up", "down", "left", "right"):
            screen.focus_on(here)
            screen.handle(Key(arrow))
            there = screen.focused(screen.buttons())
            if there.id not in found:
                found.add(there.id)
                queue.append(there)
    screen.focus_on(start)
    return found


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
def test_every_screen_is_tidy_and_a_gamepad_reaches_all_of_it(robot, written, walk):
    for name in walk(robot):
        texts = [(words, area.inflate(0, -3)) for words, area in written(robot)]
        assert all(robot.canvas.get_rect().contains(area) for _, area in texts), name
        for (one, here), (other, there) in combinations(texts, 2):
            assert not here.colliderect(there), (name, one, other)
        picture = Image.frombytes("RGB", robot.canvas.size, tobytes(robot.canvas, "RGB"))
        assert {colour for _, colour in picture.getcolors(2**16)} <= PALETTE, name
        buttons = robot.app.screen.buttons()
        assert len({button.id for button in buttons}) == len(buttons), name
        screen, start = robot.app.screen, robot.app.screen.focused(buttons)
        if start and name not in ANY_KEY_GOES_ON:
            layout = type(screen), start.id, *((b.id, *b.rect, not b.adjust) for b in buttons)
            if layout not in LAYOUTS_TRIED:
                assert reachable(screen, buttons) == {b.id for b in buttons}, name
                LAYOUTS_TRIED.add(layout)
