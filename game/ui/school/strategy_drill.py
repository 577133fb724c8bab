"""The strategy drill: twenty quick hands with instant feedback."""

import random

from pygame import Rect, Surface

from game.coach import Grade, Verdict
from game.coach.drills import DRILL_BET, DRILL_HANDS, strategy_drill
from game.core import PLAYS, Action, View, dollars
from game.ui import art, paint
from game.ui.button import BRIGHT, QUIET, Button
from game.ui.labels import VERDICT_COLOURS
from game.ui.screen import Host, Screen
from game.ui.table import panels
from game.ui.table.controls import ROW, action_button
from game.ui.table.panels import Message
from game.ui.table.still import draw_bare_table, draw_situation
from sprites import catalog
from sprites.palette import GOLD, GOLD_DARK, INK, LIME, MIST, PAPER, ROSE, SHADE, SLATE

_SCORECARD = Rect(160, 60, 320, 190)
_MISSES_SHOWN = 8


class StrategyDrill(Screen):
    """A right answer brings the next hand at once. A wrong one stays until it has been read."""

    hands: list[View]
    grades: list[Grade]
    reviewing: bool

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._source = random.Random(self.seat.seed)
        self._restart()

    @property
    def situation(self) -> View | None:
        """The hand on show."""
        index = len(self.grades) - self.reviewing
        return self.hands[index] if index < len(self.hands) else None

    @property
    def score(self) -> int:
        return sum(graded.good for graded in self.grades)

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self.hands or not (chart := self.seat.chart()):
            return False
        streaks = self.seat.streaks()
        self.hands = strategy_drill(self.seat.table.rules, chart, streaks, self._source)
        return True

    def buttons(self) -> list[Button]:
        back = Button("Back", Rect(10, ROW.y + 6, 64, 22), self.host.back, ("escape",), QUIET)
        wide, keys, situation = ROW.inflate(-240, 0), ("space",), self.situation
        if not self.hands:
            return [back]
        if situation is None:
            return [Button("Drill again", wide, self._restart, keys, BRIGHT, guarded=True), back]
        if self.reviewing:
            return [Button("Go on", wide, self._go_on, keys, BRIGHT, guarded=True), back]
        refusals = {
            play: situation.hand.refusal(play, situation.rules, up=situation.up) for play in PLAYS
        }
        return [*(action_button(play, self._answer, why) for play, why in refusals.items()), back]

    def paint(self, canvas: Surface) -> None:
        seat, situation = self.seat, self.situation
        if situation:
            seat.advice(situation)  # So that it is ready for the answer.
            draw_situation(canvas, seat.table_name, situation, self.host.cards)
        else:
            draw_bare_table(canvas, seat.table_name)
            if self.hands:
                self._paint_scorecard(canvas)
        self._paint_progress(canvas)
        panels.draw_message(canvas, self.message())

    def message(self) -> Message:
        if self.tip or not self.hands:
            return Message(self.tip or "Working out the chart…")
        if not self.grades:
            return Message(f"What would you do? Mistakes are priced on a {dollars(DRILL_BET)} bet.")
        last = self.grades[-1]
        label = "COACH" if self.reviewing else "LAST HAND"
        return Message(last.comment, label, VERDICT_COLOURS[last.verdict])

    def _paint_progress(self, canvas: Surface) -> None:
        canvas.fill(INK, (0, 0, art.WIDTH, 18))
        paint.runs(
            canvas, [("STRATEGY DRILL", GOLD), (f" {self.seat.table_name} table", MIST)], 8, 6
        )
        for index in range(DRILL_HANDS):
            x = art.CENTRE - 6 * DRILL_HANDS + 12 * index
            if index >= len(self.grades):
                canvas.fill(PAPER if index == len(self.grades) else SLATE, (x + 3, 8, 3, 3))
            elif self.grades[index].good:
                paint.icon(canvas, catalog.LEARNED, x, 5, LIME)
            else:
                paint.icon(canvas, catalog.MISSED, x, 5, ROSE)
        score = [("Score", MIST), (f"{self.score} of {len(self.grades)}", GOLD)]
        paint.runs(canvas, score, art.WIDTH - 8, 6, "right")

    def _paint_scorecard(self, canvas: Surface) -> None:
        misses = sorted((g for g in self.grades if not g.good), key=lambda g: g.gain)
        area = _SCORECARD.copy()
        area.height = 66 + 14 * min(len(misses), _MISSES_SHOWN)
        area.centery = _SCORECARD.centery
        paint.panel(canvas, area, edge=GOLD_DARK)
        score = f"{self.score} out of {DRILL_HANDS}"
        paint.text(canvas, score, art.CENTRE, area.y + 14, GOLD, "centre", catalog.HEADING, INK)
        words = "Hands that you miss come up more often." if misses else "Every play was right."
        paint.text(canvas, words, art.CENTRE, area.y + 37, SHADE, "centre")
        for row, miss in enumerate(misses[:_MISSES_SHOWN]):
            y = area.y + 58 + 14 * row
            paint.text(canvas, str(miss.situation), area.x + 20, y)
            paint.text(
                canvas, f"chose {miss.played}, not {miss.advice.action}", area.x + 116, y, SHADE
            )
            paint.runs(canvas, [paint.result(-miss.cost, exact=True)], area.right - 20, y, "right")

    def _restart(self) -> None:
        self.hands, self.grades, self.reviewing = [], [], False
        self.new_prompt()

    def _answer(self, action: Action) -> None:
        assert self.situation is not None
        graded = Grade(self.situation, action, self.seat.answer(self.situation))
        self.seat.note_drill(graded)
        self.grades.append(graded)
        self.reviewing = graded.verdict is not Verdict.RIGHT
        self.host.sound("chip" if graded.good else "lose")
        self.focus_on(None)
        self.new_prompt()

    def _go_on(self) -> None:
        self.reviewing = False
        self.focus_on(None)
        self.new_prompt()
