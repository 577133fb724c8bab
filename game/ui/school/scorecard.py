"""A finished drill: its score, and every hand in it, with the dearest miss first."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach import Grade
from game.core import dollars
from game.school.drills import Drill
from game.ui import fittings, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BODY, footer
from game.ui.school import chalk
from game.ui.school.bubble import bubble_height, draw_bubble
from game.ui.school.chalk import Blackboard
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import CHALK, GOLD

_SIDE = Rect(BODY.topleft, (122, BODY.height))
_TILE = Rect(_SIDE.right + 6, BODY.y, 116, 55)
_COLUMNS = 4
_RAIL = 319


class Scorecard(Blackboard):
    footnote = "Choose a hand to see its rule."

    def __init__(
        self,
        host: Host,
        table_name: str,
        drill: Drill,
        grades: Sequence[Grade],
        again: Callable[[], None],
    ) -> None:
        super().__init__(host)
        self.heading, self.subheading = drill.title, f"at {VENUES[table_name].title}"
        self.drill, self.grades = drill, sorted(grades, key=lambda each: (each.good, each.gain))
        self.score = sum(each.good for each in grades)
        self.passed = self.score >= (drill.pass_mark or len(grades))
        self._dealer, self._again = VENUES[table_name].dealer, again
        if self.passed:
            host.sound("win")

    def buttons(self) -> list[Button]:
        again_at, on_at = footer(72, 84)
        again = Button("Again", again_at, self._again, ("a",), guarded=True)
        go_on = Button("Go on", on_at, self.host.back, ("space",), BRIGHT, guarded=True)
        rows = -(-len(self.grades) // _COLUMNS)
        pitch = min(_TILE.height + 22, (BODY.height + 1) // max(1, rows))
        top = (BODY.height - pitch * (rows - 1) - _TILE.height + 1) // 2
        hands = [
            Button(
                graded.situation,
                _TILE.move(index % _COLUMNS * _TILE.width, top + index // _COLUMNS * pitch),
                lambda: None,
                look=partial(self._draw_hand, graded),
                help=_about(graded),
            )
            for index, graded in enumerate(self.grades)
        ]
        return [go_on, again, *hands, self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        x, score = _SIDE.centerx, f"{self.score} of {len(self.grades)}"
        paint.text(canvas, score, x, _SIDE.y + 14, GOLD, "centre", catalog.HEADING)
        if self.drill.pass_mark:
            chalk.seal(canvas, (x, _SIDE.y + 48), passed=self.passed)
            needed = f"The pass mark is {self.drill.pass_mark}."
            paint.text(canvas, needed, x, _SIDE.y + 66, CHALK, "centre")
        words = self._comment()
        area = Rect(0, 0, _SIDE.width - 4, bubble_height(words, _SIDE.width - 4))
        draw_bubble(canvas, words, area.move_to(midbottom=(x, _RAIL - 62)), (x + 6, _RAIL))
        fittings.portrait(canvas, self._dealer, x, _RAIL, "pleased" if self.passed else "calm")

    def _comment(self) -> str:
        missed = [each for each in self.grades if not each.good]
        if not missed:
            return "Every play was right. Well done!"
        cost, bet = dollars(sum(each.cost for each in missed)), dollars(missed[0].view.bet)
        which = "That miss gives" if len(missed) == 1 else f"Those {len(missed)} misses give"
        back = " I'll ask again under My misses." if missed[0].advice.cell else ""
        return f"{which} up {cost} on average, at {bet} a hand.{back}"

    def _draw_hand(self, graded: Grade, canvas: Surface, button: Button, focused: bool) -> None:
        area = button.rect
        chalk.plate(canvas, area, focused)
        chalk.hand_against(canvas, self.host.cards, graded.view, area.centerx, area.y + 3)
        advised = None if graded.good else graded.advice.action
        chalk.play_made(canvas, graded.played, advised, area.centerx, area.y + 44)


def _about(graded: Grade) -> str:
    cost = "" if graded.good else f" gave up {dollars(graded.cost, exact=True)}"
    return f"{graded.situation}{cost}. {graded.advice.rule}"
