"""The rules of thumb: one at a time, with the chart filling in as they go, or all in a list."""

import random
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.coach.thumb import RuleOfThumb
from game.engine import Input, Key
from game.odds.chart import Cell, Row, code_of
from game.school.course import Course
from game.school.drills import DrillMaker
from game.school.student import Student
from game.ui import decor, paint
from game.ui.button import Button, focus_ring
from game.ui.help import note_help
from game.ui.page import BODY, MAIN, footer, main_button
from game.ui.school import blackboard, grid
from game.ui.school.blackboard import MEANINGS, BlackboardPage
from game.ui.school.drill import DrillScreen
from game.ui.school.grid import ChartBlock
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import CHALK, GOLD, GREEN_DARK, INK, LIME, NIGHT, PAPER, RED_DARK, SHADE, WOOD

_TABS = Rect(BODY.x + 2, BODY.y + 2, 276, 18)
_CARD = _TABS.move_to(top=_TABS.bottom + 6, height=156)
_FELT = _TABS.move_to(top=_CARD.bottom + 6, height=BODY.bottom - _CARD.bottom - 10)
_PITCH = (13, 13)
_HARD, _OTHERS, _TOP = BODY.right - 286, BODY.right - 130, BODY.y + 14
_WIDEST_TAB = 42
_EVEN_MONEY = "Even money is insurance when you have a blackjack."
_HOW_TO_READ = "Your hand is down the side, and the dealer's card across. Dark cells come later."


class ThumbScreen(BlackboardPage):
    heading = "Rules of thumb"

    def __init__(self, host: Host, table_name: str, course: Course) -> None:
        self.course, self.thumbs, self.number = course, course.rules_of_thumb, 0
        self.known: list[bool] = []
        super().__init__(host, table_name)
        note_help(self.seat)
        pairs_top = _TOP + _PITCH[1] * len(course.rows["soft"]) + 20
        corners = {"hard": (_HARD, _TOP), "soft": (_OTHERS, _TOP), "pair": (_OTHERS, pairs_top)}
        self._blocks = [ChartBlock(course.rows[kind], *at, _PITCH) for kind, at in corners.items()]

    def new_prompt(self) -> None:
        """On opening, and after a rule is learned, turn to the next unlearned rule."""
        super().new_prompt()
        known = list(map(Student(self.seat).marks(self.rules).knows, self.thumbs))
        if known != self.known:
            self.known = known
            onward = (*range(self.number, len(known)), *range(self.number))
            self._turn_to(next((number for number in onward if not known[number]), self.number))

    def buttons(self) -> list[Button]:
        listing = Button("list", "All rules", footer(80, MAIN.width)[0], self._open_list, ("a",))
        drill = main_button("Try this rule", self._drill)
        width = min(_WIDEST_TAB, (_TABS.width + 2) // len(self.thumbs))
        tabs = [
            Button(
                number,
                f"Rule {number + 1}",
                _TABS.move_to(width=width - 2).move(number * width, 0),
                self._drill if number == self.number else partial(self._turn_to, number),
                guarded=number == self.number,
                look=partial(self._draw_tab, number),
            )
            for number in range(len(self.thumbs))
        ]
        return [tabs.pop(self.number), *tabs, drill, listing, self.back_button()]

    def handle(self, event: Input) -> None:
        """Left and right turn to the tab that they move the focus to."""
        super().handle(event)
        tab = self.focused(self.buttons())
        if event in (Key("left"), Key("right")) and tab and isinstance(tab.id, int):
            self._turn_to(tab.id)

    def on_key(self, name: str) -> None:
        if name in ("page up", "page down"):
            self._turn_to((self.number + (1 if name == "page down" else -1)) % len(self.thumbs))

    def paint_body(self, canvas: Surface) -> None:
        rule = self.thumbs[self.number]
        self._paint_card(canvas, rule)
        self._paint_examples(canvas)
        self._paint_chart(canvas, rule)

    def _paint_card(self, canvas: Surface, rule: RuleOfThumb) -> None:
        area = decor.card(canvas, _CARD)
        title = f"Rule {self.number + 1} of {len(self.thumbs)}"
        paint.text(canvas, title, *area.topleft, RED_DARK, font=catalog.HEADING)
        if self.known[self.number]:
            paint.text(canvas, "✓ learned", area.right, area.y + 2, GREEN_DARK, "right")
        y = area.y + 21
        if not rule.clauses:
            y = paint.paragraph(canvas, rule.text, area.move_to(top=y), INK) + 3
        for clause in rule.clauses:
            grid.draw_play(canvas, clause.action, area.x, y)
            lines = blackboard.rule_lines(f"{clause}.", area.width - 20)
            y = paint.lines(canvas, lines, area.x + 20, y, INK) + 4
        remark = _EVEN_MONEY if "even money" in rule.text else rule.exception
        paint.paragraph(canvas, remark, area.move_to(top=y - 1), INK)
        decor.section(canvas, "Why", area.x, area.bottom - 43, area.width, on_card=True)
        why = self.course.whys[self.number]
        paint.paragraph(canvas, why, area.move_to(top=area.bottom - 31), WOOD)

    def _paint_examples(self, canvas: Surface) -> None:
        decor.felt(canvas, _FELT, self.table_name)
        for index, view in enumerate(self._examples):
            x = _FELT.x + 6 + (_FELT.width - 12) * (2 * index + 1) // (2 * len(self._examples))
            blackboard.hand_against(canvas, self.host.cards, view, x, _FELT.y + 15)
            grid.play_tile(canvas, self.course.chart(view), x, _FELT.y + 60)

    def _paint_chart(self, canvas: Surface, rule: RuleOfThumb) -> None:
        """This rule's cells are lit, and those of the rules before it are dim."""
        cells = cells_so_far(self.thumbs, self.number)
        for block in self._blocks:
            block.paint_frame(canvas)
            for row, up, area in block.places():
                if not (cell := cells.get((row, up))):
                    canvas.fill(NIGHT, area)
                elif (row, up) in rule.cells:
                    canvas.fill(PAPER, area.inflate(2, 2))
                    grid.draw_cell(canvas, area, code_of(cell[:1]))
                else:
                    grid.draw_cell(canvas, area, code_of(cell[:1]), grid.DIM[cell[0]])
        note = Rect(_HARD - 16, _TOP + 16 * _PITCH[1] + 10, 140, 0)
        paint.paragraph(canvas, "" if self.number else _HOW_TO_READ, note, CHALK)

    def _draw_tab(self, number: int, canvas: Surface, button: Button, focused: bool) -> None:
        """Draw a rule's tab, with a tick in place of its number if it is learned."""
        area, chosen = button.rect, number == self.number
        paint.block(canvas, area, GOLD if chosen else GREEN_DARK)
        canvas.fill(INK, (area.x + 1, area.bottom - 1, area.width - 2, 1))
        if self.known[number]:
            colour = INK if chosen else LIME
            paint.icon(canvas, catalog.LEARNED, area.centerx - 4, area.y + 4, colour)
        else:
            colour = INK if chosen else PAPER
            paint.text(canvas, str(number + 1), area.centerx, area.y + 5, colour, "centre")
        if focused:
            focus_ring(canvas, area)

    def _turn_to(self, number: int) -> None:
        self.number = number
        self.footnote = _new_words(self.thumbs[number], self.thumbs[:number])
        maker = DrillMaker(self.course, {}, 0, random.Random(number))
        self._examples = maker.examples(self.thumbs[number])
        self.focus_on(None)

    def _open_list(self) -> None:
        self.host.open(_RuleList(self))

    def _drill(self) -> None:
        rule = self.thumbs[self.number]
        self.host.open(DrillScreen(self.host, self.table_name, lambda maker: maker.rule(rule)))


def cells_so_far(thumbs: Sequence[RuleOfThumb], number: int) -> dict[tuple[Row, int], Cell]:
    """The cells of the rules up to `number`. A rule on totals omits pairs, unless it is last."""
    cells = {at: cell for rule in thumbs[: number + 1] for at, cell in rule.cells.items()}
    about_totals = any(row.kind != "pair" for row, _ in thumbs[number].cells)
    if about_totals and number + 1 < len(thumbs):
        return {at: cell for at, cell in cells.items() if at[0].kind != "pair"}
    return cells


def _new_words(rule: RuleOfThumb, earlier: Sequence[RuleOfThumb]) -> str:
    """The meaning of each word that no earlier rule has used."""
    used = " ".join(each.text for each in earlier).lower()
    new = [word for word in MEANINGS if word in rule.text.lower() and word not in used]
    barred = {"double", "surrender"}.intersection(new)
    return " ".join(map(MEANINGS.__getitem__, new)) + " If you may not, hit or stand." * len(barred)


class _RuleList(BlackboardPage):
    heading = "Rules of thumb"
    footnote = "A later rule overrides an earlier one."

    def __init__(self, pages: ThumbScreen) -> None:
        super().__init__(pages.host, pages.table_name)
        self._thumbs, self._known = pages.thumbs, pages.known

    def buttons(self) -> list[Button]:
        return [self.back_button()._replace(keys=("escape", "a"))]

    def paint_body(self, canvas: Surface) -> None:
        area = BODY.inflate(0, -4)
        decor.card(canvas, area)
        pitch = min(24, (area.height - 16) // len(self._thumbs))
        top = area.centery - (pitch * (len(self._thumbs) - 1) + paint.CAPITALS) // 2
        for number, rule in enumerate(self._thumbs):
            y = top + pitch * number
            if number:
                canvas.fill(SHADE, (area.x + 12, y - (pitch - 6) // 2, area.width - 24, 1))
            paint.text(canvas, str(number + 1), area.x + 23, y, RED_DARK, "right")
            plays = dict.fromkeys(clause.action for clause in rule.clauses)
            for column, play in enumerate(plays):
                grid.draw_play(canvas, play, area.x + 28 + 12 * column, y)
            paint.text(canvas, rule.text, area.x + 58, y, INK)
            if self._known[number]:
                paint.icon(canvas, catalog.LEARNED, area.right - 21, y - 1, GREEN_DARK)
