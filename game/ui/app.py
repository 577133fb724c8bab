"""The running game: one window, one seat, and a stack of screens."""

from pygame import Surface

from game.engine import Input, Loop, Speaker, SpriteSheet, Window, load_png
from game.seat import Seat
from game.ui import art
from game.ui.cards import CardArt
from game.ui.dialog import Dialog
from game.ui.directory import screen_at
from game.ui.lobby.title import TitleScreen
from game.ui.places import Place
from game.ui.presses import Presses
from game.ui.screen import Screen
from sprites.palette import INK

_LOUDEST = 10
_FANFARES = ("natural", "win", "push", "lose", "bust")


class App:
    """The engine sees one screen, this one, which hands everything to the top of its stack."""

    def __init__(self, seat: Seat, card_sheet: SpriteSheet | None = None) -> None:
        self.seat = seat
        self.window = Window("Retro Blackjack", (art.WIDTH, art.HEIGHT), border=INK)
        self.window.native.set_icon(load_png(art.FOLDER / "icon.png"))
        self.window.full_screen = self._full_screen = seat.settings.full_screen
        self.speaker = Speaker(art.FOLDER / "sounds")
        self.presses = Presses()
        self._own_cards = card_sheet
        self._sound: str | None = None
        self.stack: list[Screen] = [TitleScreen(self)]
        self.loop = Loop(self.window, self)
        self._tell_notices()

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def cards(self) -> CardArt:
        settings = self.seat.settings
        return CardArt(settings.card_back, settings.four_colour, self._own_cards)

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)

    def visit(self, place: Place) -> None:
        self.open(screen_at(place, self))

    def back(self) -> None:
        self.stack.pop()
        self.screen.tip = ""
        self.screen.new_prompt()

    def go_to_table(self) -> None:
        if not self.seat.settings.welcomed:
            self.seat.change_settings(welcomed=True)
        self.stack[0].focus_on(None)
        del self.stack[1:]
        self.visit(Place.TABLE)

    def quit(self) -> None:
        self.loop.screen = None

    def sound(self, name: str) -> None:
        """One sound plays for each frame: a result's if there is one, or else the latest."""
        if self._sound not in _FANFARES or name in _FANFARES:
            self._sound = name

    def handle(self, event: Input) -> None:
        self.presses.note(event)
        self.screen.handle(event)

    def update(self, dt: float) -> bool:
        screen = self.screen
        self.presses.update(dt)
        changed = screen.update(dt) | self.seat.poll() | self._match_full_screen()
        if self._sound:
            self.speaker.play(self._sound, self.seat.settings.volume / _LOUDEST)
            self._sound = None
        self._tell_notices()
        return changed or self.screen is not screen

    def draw(self, canvas: Surface) -> None:
        self.screen.draw(canvas)

    def _match_full_screen(self) -> bool:
        """The window's own key and the setting each switch it, and the other follows."""
        if self.window.full_screen == self.seat.settings.full_screen:
            return False
        self.window.full_screen = self._full_screen = not self._full_screen
        self.seat.change_settings(full_screen=self._full_screen)
        return True

    def _tell_notices(self) -> None:
        for notice in reversed(self.seat.take_notices()):
            self.open(Dialog(self, "About your save", notice))
