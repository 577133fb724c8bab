"""The running game: one window, one seat, and a stack of screens."""

from pygame import Rect, Surface

from game.engine import FULL_SCREEN_KEY, Input, Loop, Music, Speaker, SpriteSheet, Window, load_png
from game.seat import Seat
from game.ui import art
from game.ui.cards import CardArt
from game.ui.dialog import Dialog
from game.ui.directory import screen_at
from game.ui.lobby.title import TitleScreen
from game.ui.places import Place
from game.ui.presses import PressTracker
from game.ui.screen import Screen
from sprites.palette import INK

_LOUDEST = 10
_RESULT_SOUNDS = ("natural", "win", "win_big", "win_huge", "push", "lose", "bust")


def open_window() -> Window:
    window = Window("Retro Blackjack", (art.WIDTH, art.HEIGHT), border=INK)
    window.native.set_icon(load_png(art.FOLDER / "icon.png"))
    return window


class _GameLoop(Loop):
    """The engine's loop, with the odds worked out between frames."""

    def __init__(self, app: "App") -> None:
        super().__init__(app.window, app, rests=True)
        self._app = app

    def step(self, dt: float) -> None:
        with self._app.seat.odds.deferred():
            super().step(dt)


class App:
    """The engine's one screen. It passes everything to the top of its own stack of screens."""

    def __init__(self, window: Window, seat: Seat, card_sheet: SpriteSheet | None = None) -> None:
        self.window, self.seat = window, seat
        self._own_seat = seat
        self._beneath_table = 1
        """How many screens stay under the table: the title, or those that led to a practice."""
        self.window.full_screen = self._full_screen = seat.settings.full_screen
        self.speaker = Speaker(art.FOLDER / "sounds")
        self.music = Music(art.FOLDER / "sounds" / "lounge.ogg")
        self.presses = PressTracker()
        self._own_cards = card_sheet
        self._sound: str | None = None
        self.stack: list[Screen] = [TitleScreen(self)]
        self.loop = _GameLoop(self)
        self._tell_notices()

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def cards(self) -> CardArt:
        settings = self.seat.settings
        return CardArt(settings.card_back, settings.four_colour, self._own_cards)

    @property
    def full_screen_hint(self) -> str:
        wanted = self.window.cramped or not (self.seat.settings.welcomed or self.window.full_screen)
        return f"{FULL_SCREEN_KEY} fills the screen." if wanted else ""

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)

    def visit(self, place: Place) -> None:
        self.open(screen_at(place, self))

    def back(self) -> None:
        self.stack.pop()
        if self.seat is not self._own_seat and len(self.stack) == self._beneath_table:
            self._own_seat.change_settings(full_screen=self._full_screen)
            self.seat.close()
            self.seat, self._beneath_table = self._own_seat, 1
        self.screen.tip = ""
        self.screen.new_prompt()

    def go_to_table(self) -> None:
        self.stack[0].focus_on(None)
        del self.stack[self._beneath_table :]
        self.visit(Place.TABLE)

    def practise(self, seat: Seat) -> None:
        if self.seat is self._own_seat:
            from game.ui.help import note_help

            note_help(self.seat)  # The practice has a chart and a coach of its own.
            self._beneath_table = len(self.stack)
        else:
            self.seat.close()
        self.seat = seat
        self.go_to_table()

    def redraw(self, area: Rect) -> None:
        self.loop.redraw(area)

    def quit(self) -> None:
        self.loop.screen = None

    def sound(self, name: str) -> None:
        """One sound plays for each frame: a result's if there is one, or else the latest."""
        if self._sound not in _RESULT_SOUNDS or name in _RESULT_SOUNDS:
            self._sound = name

    def handle(self, event: Input) -> None:
        self.presses.note(event)
        self.screen.handle(event)

    def update(self, dt: float) -> bool:
        screen = self.screen
        self.presses.update(dt)
        changed = self._pass_on_drop() | screen.update(dt)
        changed |= self.seat.poll() | self._match_full_screen()
        if self._sound:
            self.speaker.play(self._sound, self.seat.settings.volume / _LOUDEST)
            self._sound = None
        music_volume = self.seat.settings.music_volume / _LOUDEST
        self.music.update(dt, music_volume if self.window.focused else 0)
        self._tell_notices()
        return changed or self.screen is not screen

    def draw(self, canvas: Surface) -> None:
        self.screen.draw(canvas)

    def _pass_on_drop(self) -> bool:
        path, self.window.dropped = self.window.dropped, None
        if path:
            self.screen.on_drop(path)
        return path is not None

    def _match_full_screen(self) -> bool:
        """Keep the window and the setting in step, whichever of them was changed."""
        if self.window.full_screen == self.seat.settings.full_screen:
            return False
        self.window.full_screen = self._full_screen = not self._full_screen
        self.seat.change_settings(full_screen=self._full_screen)
        return True

    def _tell_notices(self) -> None:
        for notice in reversed(self.seat.save.take_notices()):
            self.open(Dialog(self, "About your save", notice))
