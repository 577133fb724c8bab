"""A player made of posted input events, for the tests, the screenshots and the benchmark."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.casino import Company
from game.casino.talk import Talk
from game.core import Shoe, Table
from game.engine import SpriteSheet
from game.saves import SaveFile
from game.seat import Seat
from game.ui.app import App, open_window
from game.ui.button import Button
from game.ui.presses import CLICK_HABIT_SECONDS
from game.ui.table.screen import TableScreen

import pygame  # isort: skip  (after the engine, which keeps its greeting quiet)

FRAME = 1 / 60


def _company_of(names: list[str]) -> Company:
    taken, waiting = Company().of_size(len(names), random.Random(0)), iter(names)
    return Company(tuple(each and each._replace(name=next(waiting)) for each in taken.chairs))


class Robot:
    """Runs the real game one frame at a time, on a clock of its own."""

    def __init__(
        self, folder: Path | None = None, seed: int | None = None, sheet: SpriteSheet | None = None
    ) -> None:
        self.seat = Seat(SaveFile(folder), seed)
        self.app = App(open_window(), self.seat, sheet)
        self.app.window.native.size = self.canvas.size  # Zooming is much of a frame's cost.
        self.on_frame: Callable[[], None] = lambda: None
        pygame.event.clear()
        self.app.loop.draw()

    @property
    def canvas(self) -> pygame.Surface:
        return self.app.window.canvas

    @property
    def table(self) -> TableScreen:
        assert isinstance(self.app.screen, TableScreen), self.app.screen
        return self.app.screen

    def close(self) -> None:
        self.app.window.close()
        self.seat.close()

    def sit(
        self, table_name: str, cards: str = "", bankroll: int | None = None, company: str = ""
    ) -> None:
        """Go to a table whose next cards are `cards`, with the `company` named in deal order."""
        seat = self.seat
        seat.sit(table_name)
        if bankroll is not None:
            seat.grant(bankroll - seat.table.bankroll)
        if cards:
            seeds = iter(range(1, 10**6))
            old = seat.table
            seat.table = Table(
                old.rules, old.bankroll, Shoe.stacked(cards), seeds, old.limits, old.side_bets
            )
        names = company.split()
        seat.change_settings(companions=len(names))
        seat.company = _company_of(names)
        self.app.go_to_table()
        self.table.playback.talk = Talk(random.Random(0))
        self.settle()

    def step(self, seconds: float = FRAME) -> None:
        self.app.loop.step(seconds)
        self.on_frame()

    def skip(self, seconds: float) -> None:
        """A frame that is not drawn, which saves most of its cost."""
        self.app.loop.advance(seconds)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.step()

    def settle(self) -> None:
        """Let the cards land and the odds arrive, and pause as a person would."""
        self.skip(60)
        while self._waits_for_odds():
            self.seat.catch_up()
            self.skip(0)
        self.step(CLICK_HABIT_SECONDS + FRAME)

    def _waits_for_odds(self) -> bool:
        """A screen asks for them as it updates or paints, and one answer may lead to another."""
        self.app.screen.update(0)
        if not self.seat.busy:
            self.app.loop.draw()
        return self.seat.busy

    def post_key(self, name: str) -> None:
        key = pygame.key.key_code(name)
        typed = name if len(name) == 1 else ""
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, unicode=typed, mod=0))

    def tap(self, name: str) -> None:
        """Press a key, and let one frame pass."""
        self.post_key(name)
        self.step()

    def press(self, *names: str) -> None:
        """Press keys, unhurried."""
        for name in names:
            self.post_key(name)
            self.skip(FRAME)
            self.settle()

    def button(self, label: str) -> Button:
        return next(each for each in self.app.screen.buttons() if each.label == label)

    def window_point(self, at: tuple[int, int]) -> tuple[int, int]:
        """Where a canvas pixel is in the window."""
        return self.app.window.point_of(*at)

    def point(self, label: str) -> None:
        self._post_at(label, pygame.MOUSEMOTION, rel=(1, 1))
        self.step()

    def click(self, *labels: str) -> None:
        for label in labels:
            self._post_at(label, pygame.MOUSEMOTION, rel=(1, 1))
            self.skip(FRAME)
            self._post_at(label, pygame.MOUSEBUTTONDOWN, button=1)
            self.skip(FRAME)
            self.settle()

    def _post_at(self, label: str, kind: int, **details: Any) -> None:
        at = self.window_point(self.button(label).rect.center)
        pygame.event.post(pygame.Event(kind, pos=at, **details))
