"""The running game: one window, one seat, and a stack of screens."""

from pkgutil import resolve_name

from pygame import Surface

from game.engine import Input, Loop, Speaker, SpriteSheet, Window, load_png
from game.seat import Seat
from game.ui import art
from game.ui.cards import CardArt
from game.ui.presses import Presses
from game.ui.screen import Screen
from game.ui.screens.dialog import Dialog
from game.ui.screens.title import TitleScreen
from sprites import catalog
from sprites.palette import INK

_SCREENS = {
    "table": "game.ui.table.screen:TableScreen",
    "tables": "game.ui.screens.tables:TablesScreen",
    "custom": "game.ui.screens.custom:CustomScreen",
    "rules": "game.ui.screens.rules:RulesScreen",
    "first_rules": "game.ui.screens.rules:FirstRulesScreen",
    "chart": "game.ui.screens.chart:ChartScreen",
    "strategy_drill": "game.ui.screens.strategy_drill:StrategyDrill",
    "counting_drill": "game.ui.screens.counting_drill:CountingDrill",
    "statistics": "game.ui.screens.statistics:StatisticsScreen",
    "hands": "game.ui.screens.hands:HandsScreen",
    "settings": "game.ui.screens.settings:SettingsScreen",
}
"""Each is imported when it is first visited, so that the title is up sooner."""
_LOUDEST = 10
_FANFARES = ("natural", "win", "push", "lose", "bust")


class App:
    """The engine sees one screen, this one, which hands everything to the top of its stack."""

    def __init__(self, seat: Seat, card_sheet: SpriteSheet | None = None) -> None:
        self.seat = seat
        self.window = Window("Retro Blackjack", (art.WIDTH, art.HEIGHT), border=INK)
        self.window.native.set_icon(load_png(art.FOLDER / "icon.png"))
        self.window.full_screen = seat.settings.full_screen
        self.speaker = Speaker(art.FOLDER / "sounds")
        self.presses = Presses()
        self.own_cards = card_sheet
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
        ours = catalog.CARDS_FOUR_COLOUR if settings.four_colour else catalog.CARDS
        return CardArt(self.own_cards or art.sheet(ours), settings.card_back)

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)

    def visit(self, name: str) -> None:
        self.open(resolve_name(_SCREENS[name])(self))

    def back(self) -> None:
        self.stack.pop()
        self.screen.tip = ""
        self.screen.new_prompt()

    def go_to_table(self) -> None:
        if not self.seat.settings.welcomed:
            self.seat.change_settings(welcomed=True)
        self.stack[0].focus_on(None)
        del self.stack[1:]
        self.visit("table")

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
        changed = screen.update(dt) | self.seat.poll()
        if self.window.full_screen != self.seat.settings.full_screen:
            self.seat.change_settings(full_screen=self.window.full_screen)
            changed = True
        if self._sound:
            self.speaker.play(self._sound, self.seat.settings.volume / _LOUDEST)
            self._sound = None
        self._tell_notices()
        return changed or self.screen is not screen

    def draw(self, canvas: Surface) -> None:
        self.screen.draw(canvas)

    def _tell_notices(self) -> None:
        while self.seat.save.notices:
            self.open(Dialog(self, "About your save", self.seat.save.notices.pop()))
