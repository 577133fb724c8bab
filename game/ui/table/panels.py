"""The bars above and below the room, and the message."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import Colour
from game.seat import Seat
from game.ui import art, paint
from sprites import stage
from sprites.palette import GOLD, GOLD_DARK, INK, NIGHT, ROSE, SKY

TOP_BAR_Y = 4
"""Where the top bar's text goes."""
BETWEEN_BARS = Rect(0, stage.WALL_TOP, art.WIDTH, 288)
"""What shows of the room, from the top bar to the message."""
_MESSAGE_WIDTH, _MESSAGE_BOTTOM = 620, 318
_ROW = 10

Figure = tuple[str, str]


class Message(NamedTuple):
    words: str
    label: str = ""
    colour: Colour = GOLD
    """The label's colour."""

    def then(self, sentence: str) -> "Message":
        return self._replace(words=f"{self.words} {sentence}".strip())


def clear_bars(canvas: Surface) -> None:
    """Fill the dark strips above the room and under the buttons, covering any chips there."""
    canvas.fill(INK, (0, 0, art.WIDTH, stage.WALL_TOP))
    canvas.fill(INK, (0, stage.TABLE_BOTTOM, art.WIDTH, art.HEIGHT))


def draw_unsaved(canvas: Surface, seat: Seat) -> None:
    """A warning in the middle of the top bar, if what is played will not be kept."""
    if seat.seed is not None:
        paint.text(canvas, "Practice: not saved", art.CENTRE, TOP_BAR_Y, SKY, "centre")
    elif not seat.save.saving:
        paint.text(canvas, "NOT SAVING", art.CENTRE, TOP_BAR_Y, ROSE, "centre")


def draw_message(canvas: Surface, message: Message) -> None:
    """The strip above the buttons. It has room for one line, and grows for a second."""
    font = art.font()
    indent = font.width(message.label) + 7 if message.label else 0
    lines = paint.even_lines(message.words, _MESSAGE_WIDTH - indent)
    top = _MESSAGE_BOTTOM - max(16, 4 + _ROW * len(lines))
    first = (top + _MESSAGE_BOTTOM - _ROW * len(lines)) // 2 + 1
    canvas.fill(INK, (0, top, art.WIDTH, stage.TABLE_BOTTOM - top))
    canvas.fill(NIGHT, (0, top, art.WIDTH, _MESSAGE_BOTTOM - top))
    canvas.fill(GOLD_DARK, (0, top - 1, art.WIDTH, 1))
    for row, line in enumerate(lines):
        left, y = art.CENTRE - (indent + font.width(line)) // 2, first + row * _ROW
        if indent:
            paint.text(canvas, message.label, left, y, message.colour)
        paint.text(canvas, line, left + indent, y)
        indent = 0  # Only the first line has the label.
