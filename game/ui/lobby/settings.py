"""The settings screen."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.core import DECK, dollars
from game.core.money import BUY_IN
from game.engine import FULL_SCREEN_KEY
from game.saves.settings import CHOICES, OWN_FELT, Settings
from game.tour import Career
from game.tour.progress import PRIZES
from game.ui import decor
from game.ui.button import QUIET, Button
from game.ui.dialog import Dialog
from game.ui.page import BODY, Page, footer, option, yes_no
from game.ui.places import Place
from game.ui.screen import Host
from game.ui.table.felt import felt_of

_ROOM = Rect(BODY.right - decor.ROOM_WIDTH, BODY.y, decor.ROOM_WIDTH, BODY.height)
_SAMPLE = [DECK[index] for index in (39, 12, 37, 23)]
_BACKS = product(("red", "blue", "green", "purple"), ("plain", "pattern"))
_LOOKS: dict[int | str, str] = dict(enumerate(map(" ".join, _BACKS)))
_LOOKS |= {OWN_FELT: "the room's own"} | {prize.value: prize.title.lower() for prize in PRIZES}
_COACH_HELP = {
    "review": "Review: the coach speaks after a mistake, or when you ask.",
    "guide": "Guide: the coach shows the play before you choose.",
    "off": "Off: the coach is silent until you ask for a hint.",
}


class SettingRow(NamedTuple):
    name: str
    """The field of `Settings`."""
    label: str
    help: str = ""


_GROUPS = {
    "Play": (
        SettingRow("coach", "Coach"),
        SettingRow("speed", "Speed", "How fast cards and chips move. Any key hurries them."),
        SettingRow("step_dealer", "Step through the dealer's cards", "Each waits for a key."),
        SettingRow("counting_mode", "Counting mode", "With a shoe, the coach goes by the count."),
    ),
    "Sound": (
        SettingRow("volume", "Effects", "Cards, chips and results."),
        SettingRow("music_volume", "Music", "It pauses while another window has the focus."),
    ),
    "Picture": (
        SettingRow("four_colour", "Four-colour suits", "Blue diamonds and green clubs."),
        SettingRow("card_back", "Card back", "Stars on the tour win six more."),
        SettingRow("felt", "Felt", "Stars on the tour win four felts, for any table."),
        SettingRow("idle_motion", "Idle motion", "People blink, and signs flicker."),
        SettingRow("full_screen", "Full screen", f"{FULL_SCREEN_KEY} does this on any screen."),
    ),
}


def _words(name: str, value: Any) -> str:
    """A setting's value as it is shown."""
    if name in ("card_back", "felt"):
        return _LOOKS[value]
    if name in ("volume", "music_volume"):
        return f"{value * 10}%" if value else "off"
    return yes_no(value) if isinstance(value, bool) else str(value)


def _places() -> Iterator[tuple[str | SettingRow, Rect]]:
    """Each group's heading and then its rows, down the page."""
    pitch = (BODY.height - 18 * len(_GROUPS)) // sum(map(len, _GROUPS.values()))
    area = Rect(BODY.x, BODY.y + 3, _ROOM.left - BODY.left - 10, pitch - 3)
    for heading, rows in _GROUPS.items():
        yield heading, area
        area = area.move(0, 12)
        for row in rows:
            yield row, area
            area = area.move(0, pitch)
        area = area.move(0, 7)


class SettingsScreen(Page):
    heading = "Settings"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._stars = Career(self.seat).progress.stars()

    def buttons(self) -> list[Button]:
        rows = [self._option(row, area) for row, area in _places() if isinstance(row, SettingRow)]
        beside, place = footer(96, 100)
        visit, words = partial(self.host.visit, Place.MY_SYSTEM), "How you count cards, and bet."
        system = Button("system", "My system", beside, visit, ("m",), QUIET, help=words)
        again = Button("start over", "Start over", place, self._ask, ("x",), QUIET)
        return [*rows, self.back_button(), system, again]

    def paint_body(self, canvas: Surface) -> None:
        for heading, area in _places():
            if isinstance(heading, str):
                decor.section(canvas, heading, *area.topleft, area.width)
        name, cards, cloth = self.seat.table_name, self.host.cards, self.seat.settings.felt
        decor.room(canvas, _ROOM, name, self.seat.table.limits, cloth)
        shadow = felt_of(name, cloth).shadow
        for row, y in (([None] * 2, 92), (_SAMPLE, 180)):
            cards.draw_row(canvas, row, _ROOM.centerx, _ROOM.y + y, _ROOM.width, shadow)

    def _option(self, row: SettingRow, area: Rect) -> Button:
        (name, label, about), value = row, getattr(self.seat.settings, row.name)
        locked = [
            each.value for each in PRIZES if each.setting == name and each.stars > self._stars
        ]
        choices = [each for each in CHOICES[name] if each not in locked or each == value]
        about, refusal = about or _COACH_HELP[value], about if len(choices) == 1 else None
        if name == "four_colour" and self.host.cards.own:
            refusal = "Your own card sheet sets the colours of the suits."
        choose, words = partial(self._set, name), partial(_words, name)
        return option(name, label, area, choices, value, choose, words, about, refusal)

    def _set(self, name: str, value: Any) -> None:
        self.seat.change_settings(**{name: value})

    def _ask(self) -> None:
        words = (
            f"You begin again with {dollars(BUY_IN)}, and no hands, stars or lessons. "
            "The old game stays in the save's folder, as a file named other-save."
        )
        confirm = ("Yes, start over", self._start_over)
        self.host.open(Dialog(self.host, "Start over?", words, confirm))

    def _start_over(self) -> None:
        self.seat.start_over()
        self._stars = 0
        for prize in PRIZES:
            if getattr(self.seat.settings, prize.setting) == prize.value:
                self._set(prize.setting, getattr(Settings(), prize.setting))
        self.tip = f"A fresh start, with {dollars(BUY_IN)}."
