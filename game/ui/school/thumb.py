"""The rules of thumb, one at a time, with the chart filling in as they go."""

import random
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach.thumb import RuleOfThumb
from game.core import Action, View
from game.odds.chart import code_of
from game.school.course import Course
from game.school.drills import RULE_HANDS, Setter
from game.school.student import Student
from game.ui import fittings, paint
from game.ui.button import BRIGHT, LIT, PLAIN, Button
from game.ui.page import BODY, footer
from game.ui.school import chalk, grid
from game.ui.school.chalk import Blackboard
from game.ui.school.drill import DrillScreen
from game.ui.school.grid import Block
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import (
    CHALK,
    FELTS,
    GOLD,
    GOLD_DARK,
    GREEN_DARK,
    GREEN_LIGHT,
    INK,
    LIME,
    MAROON,
    NAVY,
    NIGHT,
    PAPER,
    PLUM,
    RED_DARK,
    WOOD,
)

_LEFT = Rect(BODY.x + 2, BODY.y, 290, BODY.height)
_FELT = Rect(_LEFT.x, BODY.bottom - 92, _LEFT.width, 88)
_PITCH = (12, 12)
_HARD, _OTHERS, _TOP = BODY.right - 270, BODY.right - 122, BODY.y + 18
_TAB = Rect(_LEFT.x, BODY.y + 2, 42, 26)
_DIM = {
    Action.HIT: NAVY,
    Action.STAND: WOOD,
    Action.DOUBLE: GREEN_DARK,
    Action.SPLIT: PLUM,
    Action.SURRENDER: MAROON,
}
_HOW_TO_READ = (
    "Your hand is down the side, and the dealer's card across. This rule's cells are lit, "
    "though a later rule may change them."
)
_OR_ELSE = "Where that is not allowed, go by the earlier rules."
_GLOSSARY = {
    "double": "DOUBLE is twice the bet for just one more card. " + _OR_ELSE,
    "surrender": "SURRENDER gives up the hand and half the bet. " + _OR_ELSE,
    "split": "SPLIT plays a pair as two hands, with a bet on each.",
    "soft": "A SOFT hand has an ace that counts 11, and can drop to 1.",
    "hard": "A HARD hand has no ace, or only aces that must count 1.",
    "against": "AGAINST, or v, names the dealer's face-up card.",
}


class ThumbScreen(Blackboard):
    heading = "Rules of thumb"
    footnote = "A later rule overrides an earlier one."

    def __init__(self, host: Host, table_name: str, course: Course) -> None:
        self.table_name, self.course, self.rules = table_name, course, course.rules_of_thumb
        self.number, self.all_at_once = 0, False
        self.known: list[bool] = []
        super().__init__(host)
        self.subheading = f"for {VENUES[table_name].title}"
        self.seat.note_help()
        soft = Block.of(course, "soft", _OTHERS, _TOP, _PITCH)
        pairs = Block.of(course, "pair", _OTHERS, _TOP + 12 * len(soft.rows) + 22, _PITCH)
        self._blocks = (Block.of(course, "hard", _HARD, _TOP, _PITCH), soft, pairs)

    def new_prompt(self) -> None:
        """On opening, and on coming back with a rule learned, turn to the first that is not."""
        super().new_prompt()
        known = list(map(Student(self.seat).marks(self.course.rules).knows, self.rules))
        if known != self.known:
            self.known = known
            self._turn_to(known.index(False) if False in known else self.number)

    def buttons(self) -> list[Button]:
        list_at, drill_at = footer(80, 124)
        style = LIT if self.all_at_once else PLAIN
        listing = Button("All rules", list_at, self._switch, ("a",), style)
        if self.all_at_once:
            return [listing, self.back_button()]
        why = f"Get {RULE_HANDS} hands out of {RULE_HANDS} right, and the rule is learned."
        drill = Button("Try this rule", drill_at, self._drill, ("space",), BRIGHT, help=why)
        width = min(_TAB.width, _LEFT.width // len(self.rules))
        tabs = [
            Button(
                f"Rule {number + 1}",
                _TAB.move_to(width=width - 2).move(number * width, 0),
                partial(self._turn_to, number),
                look=partial(self._draw_tab, number),
            )
            for number in range(len(self.rules))
        ]
        return [drill._replace(guarded=True), *tabs, listing, self.back_button()]

    def on_key(self, name: str) -> None:
        if name in ("page up", "page down"):
            self._turn_to((self.number + (1 if name == "page down" else -1)) % len(self.rules))

    def paint_body(self, canvas: Surface) -> None:
        if self.all_at_once:
            self._paint_list(canvas)
            return
        rule = self.rules[self.number]
        area = Rect(_LEFT.x, _TAB.bottom + 8, _LEFT.width, 84)
        fittings.card(canvas, area)
        lines = [(str(c), code_of((c.action,))) for c in rule.clauses] or [(rule.text[:-1], "")]
        for line, (words, code) in enumerate(lines):
            y = area.centery - 11 * len(lines) + 22 * line + 4
            if code:
                canvas.fill(INK, (area.x + 11, y - 1, 17, 17))
                grid.draw_cell(canvas, Rect(area.x + 12, y, 15, 15), code)
            paint.text(canvas, f"{words}.", area.x + 35, y + 4, INK)
        y = area.bottom + 8
        for word in [word for word in _GLOSSARY if word in f"{rule.text.lower()} against"][:2]:
            y = paint.paragraph(canvas, _GLOSSARY[word], _LEFT.move_to(y=y), CHALK) + 3
        self._paint_examples(canvas)
        self._paint_chart(canvas, rule)

    def _paint_examples(self, canvas: Surface) -> None:
        fittings.felt(canvas, _FELT, self.table_name)
        for index, view in enumerate(self._examples):
            x = _FELT.x + 6 + (_FELT.width - 12) * (2 * index + 1) // (2 * len(self._examples))
            chalk.hand_against(canvas, self.host.cards, view, x, _FELT.y + 14)
            words, shadow = str(self.course.chart(view)), FELTS[self.table_name].shadow
            paint.text(canvas, words, x, _FELT.y + 60, GOLD, "centre", catalog.HEADING, shadow)

    def _paint_chart(self, canvas: Surface, rule: RuleOfThumb) -> None:
        """This rule's cells are lit, and those of the rules before it are dim."""
        earlier = {
            at: cell for each in self.rules[: self.number] for at, cell in each.cells.items()
        }
        for block in self._blocks:
            block.paint_frame(canvas)
            for row, up, area in block.places():
                if cell := rule.cells.get((row, up)):
                    grid.draw_cell(canvas, area, code_of(cell[:1]))
                elif cell := earlier.get((row, up)):
                    canvas.fill(_DIM[cell[0]], area)
                else:
                    canvas.fill(NIGHT, area)
        note = Rect(_HARD - 22, _TOP + 16 * _PITCH[1] + 10, 140, 0)
        paint.paragraph(canvas, _HOW_TO_READ, note, CHALK)

    def _paint_list(self, canvas: Surface) -> None:
        area = BODY.inflate(0, -4)
        fittings.card(canvas, area)
        pitch = min(20, (area.height - 20) // len(self.rules))
        top = area.centery - (pitch * (len(self.rules) - 1) + paint.CAPITALS) // 2
        for number, rule in enumerate(self.rules):
            y = top + pitch * number
            if self.known[number]:
                paint.icon(canvas, catalog.LEARNED, area.x + 11, y - 1, GREEN_LIGHT)
            paint.text(canvas, f"{number + 1}.", area.x + 36, y, RED_DARK, "right")
            paint.text(canvas, rule.text, area.x + 41, y, INK)

    def _draw_tab(self, number: int, canvas: Surface, button: Button, focused: bool) -> None:
        area, chosen = button.rect, number == self.number
        paint.block(canvas, area, GOLD if chosen else GREEN_DARK)
        canvas.fill(GOLD_DARK if chosen else INK, (area.x + 1, area.bottom - 1, area.width - 2, 1))
        paint.text(
            canvas, str(number + 1), area.centerx, area.y + 4, INK if chosen else PAPER, "centre"
        )
        if self.known[number]:
            paint.icon(
                canvas, catalog.LEARNED, area.centerx - 4, area.y + 14, INK if chosen else LIME
            )
        else:
            box = Rect(area.centerx - 3, area.y + 15, 7, 7)
            paint.outline(canvas, box, GOLD_DARK if chosen else GREEN_LIGHT)
        if focused:
            paint.outline(canvas, area.inflate(2, 2), PAPER)

    def _turn_to(self, number: int) -> None:
        self.number = number
        self._examples: list[View] = Setter(self.course, {}, 0, random.Random(number)).examples(
            self.rules[number]
        )

    def _switch(self) -> None:
        self.all_at_once = not self.all_at_once

    def _drill(self) -> None:
        rule = self.rules[self.number]
        self.host.open(DrillScreen(self.host, self.table_name, lambda setter: setter.rule(rule)))
