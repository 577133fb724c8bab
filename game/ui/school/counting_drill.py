"""The counting drill: cards go by at a chosen pace, and the player gives the running count."""

import random
from enum import Enum, auto
from functools import partial

from pygame import Rect, Surface

from game.coach.count import count_text, running_count, tag
from game.coach.drills import counting_drill
from game.core import DECK, Card
from game.engine import Colour
from game.ui import art, cards, paint
from game.ui.button import BRIGHT, Button
from game.ui.cards import Placed
from game.ui.page import BODY, Page, footer, option
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import FELTS, GOLD, INK, LIME, PAPER

PACES = (2.0, 1.5, 1.0, 0.75, 0.5, 0.3)
"""Seconds for each card."""

_FELT = Rect(BODY.x, BODY.y, BODY.width, 232)
_ROW = Rect(art.CENTRE - 130, _FELT.bottom + 11, 260, 26)
_ANSWERS = range(-20, 21)


class Stage(Enum):
    READY = auto()
    DEALING = auto()
    ASKING = auto()
    CHECKED = auto()


class CountingDrill(Page):
    heading = "Counting drill"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._source = random.Random(self.seat.seed)
        self.stage = Stage.READY
        self.pace = PACES[2]
        self.cards: list[Card] = []
        self.answer = 0
        self.results: list[bool] = []
        self._elapsed = 0.0
        self._typed = ""

    @property
    def shown(self) -> int:
        """How many cards have been turned."""
        return int(self._elapsed / self.pace) + 1

    def buttons(self) -> list[Button]:
        (place,) = footer(110)
        if self.stage is Stage.DEALING:
            return [self.back_button()]
        if self.stage is Stage.ASKING:
            choose, words = partial(setattr, self, "answer"), "Type the count, or use the arrows."
            row = option("The count is", _ROW, _ANSWERS, self.answer, choose, count_text, words)
            main = Button("Check", place, self._check, ("return", "space"), BRIGHT, guarded=True)
        else:
            choose, words = partial(setattr, self, "pace"), "Keep a running count from 0."
            if self.stage is Stage.CHECKED:
                words = "Under each card is the running count after it."
            row = option("Pace", _ROW, PACES, self.pace, choose, "{:g} s a card".format, words)
            label = "Again" if self.results else "Start"
            main = Button(label, place, self._start, ("space",), BRIGHT, guarded=True)
        return [row, main, self.back_button()]

    def on_key(self, name: str) -> None:
        if self.stage is not Stage.ASKING or name not in (*"0123456789+-", "backspace"):
            super().on_key(name)
            return
        typed = self._typed[:-1] if name == "backspace" else self._typed + name
        if name in "+-" or self._number(typed) not in _ANSWERS:
            typed = name
        self._typed, self.answer = typed, self._number(typed)

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self.stage is not Stage.DEALING:
            return False
        shown = self.shown
        self._elapsed += dt
        if self.shown > len(self.cards):
            self.stage = Stage.ASKING
            self.focus_on(None)
        elif self.shown != shown:
            self.host.sound("card")
        return self.shown != shown

    def paint_body(self, canvas: Surface) -> None:
        felt = FELTS[self.seat.table_name]
        paint.panel(canvas, _FELT, felt.base, felt.base)
        if self.stage is Stage.DEALING:
            # Each card lands beside the last, so that two alike are seen as two.
            x = art.CENTRE - cards.WIDTH // 2 + (self.shown % 2 * 2 - 1) * 6
            placed = [Placed(self.cards[self.shown - 1], x, _FELT.y + 70)]
            self.host.cards.draw(canvas, placed, felt.shadow)
            progress = f"Card {self.shown} of {len(self.cards)}"
            paint.text(canvas, progress, art.CENTRE, _FELT.y + 150, felt.print, "centre")
        elif self.stage is Stage.CHECKED:
            self._paint_check(canvas)
        elif self.stage is Stage.ASKING:
            self._headline(canvas, "What is the count?", 90)
        else:
            self._paint_groups(canvas)

    def _headline(self, canvas: Surface, words: str, y: int, colour: Colour = GOLD) -> None:
        paint.text(canvas, words, art.CENTRE, _FELT.y + y, colour, "centre", catalog.HEADING, INK)

    def _paint_groups(self, canvas: Surface) -> None:
        """The Hi-Lo tags, shown on the cards that have them."""
        felt = FELTS[self.seat.table_name]
        self._headline(canvas, "The Hi-Lo count", 22)
        spades = [*DECK[-12:], DECK[-13]]
        for column, worth in enumerate((1, 0, -1)):
            group, x = (
                [card for card in spades if tag(card) == worth],
                art.CENTRE + (column - 1) * 190,
            )
            self.host.cards.draw_row(canvas, group, x, _FELT.y + 60, 164, felt.shadow)
            paint.text(
                canvas, count_text(worth), x, _FELT.y + 138, PAPER, "centre", catalog.HEADING, INK
            )
        words = "Add up the cards as they go by. A high count means more tens and aces to come."
        paint.text(canvas, words, art.CENTRE, _FELT.y + 186, felt.print, "centre")

    def _paint_check(self, canvas: Surface) -> None:
        """The verdict, and every card with the count after it."""
        felt, count = FELTS[self.seat.table_name], count_text(running_count(self.cards))
        if self.results[-1]:
            self._headline(canvas, f"Right: {count}", 14, LIME)
        else:
            self._headline(canvas, f"It was {count}, not {count_text(self.answer)}", 14, PAPER)
        half = (len(self.cards) + 1) // 2
        for start, y in ((0, _FELT.y + 40), (half, _FELT.y + 134)):
            row = self.cards[start : start + half]
            places = self.host.cards.draw_row(
                canvas, row, art.CENTRE, y, _FELT.width - 24, felt.shadow
            )
            for number, (x, _) in enumerate(places, start + 1):
                so_far = count_text(running_count(self.cards[:number]))
                paint.text(canvas, so_far, x + 17, y + cards.HEIGHT + 7, PAPER, "centre")

    @staticmethod
    def _number(typed: str) -> int:
        return int(typed) if typed.strip("+-") else 0

    def _start(self) -> None:
        self.cards = counting_drill(self._source)
        self.stage, self._elapsed, self.answer, self._typed = Stage.DEALING, 0, 0, ""
        self.host.sound("card")

    def _check(self) -> None:
        self.results.append(self.answer == running_count(self.cards))
        self.subheading = f"{sum(self.results)} of {len(self.results)} right"
        self.stage = Stage.CHECKED
        self.host.sound("win" if self.results[-1] else "lose")
        self.new_prompt()
