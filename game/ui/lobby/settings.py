"""The settings screen."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.core import DECK, dollars
from game.core.money import BUY_IN
from game.engine import FULL_SCREEN_KEY
from game.saves.settings import CHOICES, OWN_FELT, Settings
from game.tour import Career
from game.tour.progress import PRIZES, prizes_won
from game.ui import decor
from game.ui.button import QUIET, Button
from game.ui.dialog import Dialog
from game.ui.page import BODY, Page, footer, option, yes_no
from game.ui.places import Place
from game.ui.screen import Host
from game.ui.table.felt import felt_of

_ROOM = Rect(BODY.right - decor.ROOM_WIDTH, BODY.y, decor.ROOM_WIDTH, BODY.height)
_SAMPLE = [DECK[index] for index in (39, 12, 37, 23)]
_BACKS = [
    f"{colour} {kind}"
    for colour in ("red", "blue", "green", "purple")
    for kind in ("plain", "pattern")
]
_LOOKS: dict[int | str, str] = dict(enumerate(_BACKS))
_LOOKS |= {OWN_FELT: "the room's own"} | {prize.value: prize.title.lower() for prize in PRIZES}
_COACH_HELP = {
    "review": "Review: the coach speaks after a mistake. The hint key works in every mode.",
    "guide": "Guide: the coach shows the play before you choose.",
    "off": "Off: the coach is silent until you ask for a hint.",
}


class SettingRow(NamedTuple):
    name: str
    """The field of `Settings`."""
    label: str
    words: Callable[[Any], str]
    help: str = ""


def _loudness(level: int) -> str:
    return f"{level * 10}%" if level else "off"


_GROUPS = {
    "Play": (
        SettingRow("coach", "Coach", str),
        SettingRow("speed", "Speed", str, "How fast cards and chips move. Any key hurries them."),
        SettingRow(
            "step_dealer", "Step through the dealer's cards", yes_no, "Each waits for a key."
        ),
        SettingRow(
            "counting_mode", "Counting mode", yes_no, "With a shoe, the coach goes by the count."
        ),
    ),
    "Sound": (
        SettingRow("volume", "Effects", _loudness, "Cards, chips and results."),
        SettingRow(
            "music_volume", "Music", _loudness, "It pauses while another window has the focus."
        ),
    ),
    "Picture": (
        SettingRow("four_colour", "Four-colour suits", yes_no, "Blue diamonds and green clubs."),
        SettingRow("card_back", "Card back", _LOOKS.__getitem__, "Stars on the tour win six more."),
        SettingRow(
            "felt", "Felt", _LOOKS.__getitem__, "Stars on the tour win four, for any table."
        ),
        SettingRow("idle_motion", "Idle motion", yes_no, "People blink, and signs flicker."),
        SettingRow(
            "full_screen", "Full screen", yes_no, f"{FULL_SCREEN_KEY} does this on any screen."
        ),
    ),
}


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
        self._won = prizes_won(Career(self.seat).progress)

    def buttons(self) -> list[Button]:
        rows = [self._option(row, area) for row, area in _places() if isinstance(row, SettingRow)]
        beside, place = footer(96, 100)
        visit, words = partial(self.host.visit, Place.MY_SYSTEM), "How you count cards, and bet."
        system = Button("system", "My system", beside, visit, ("m",), QUIET, help=words)
        again = Button(
            "start over", "Start over", place, self._ask, ("x",), QUIET, help="Begin a new game."
        )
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
        settings, choices, refusal = self.seat.settings, self._choices(row.name), None
        if row.name == "four_colour" and self.host.cards.own:
            refusal = "Your own card sheet sets the colours of the suits."
        elif len(choices) == 1:
            refusal = "Stars on the tour win four felts, which go on any table."
        return option(
            row.name,
            row.label,
            area,
            choices,
            getattr(settings, row.name),
            partial(self._set, row.name),
            row.words,
            row.help or _COACH_HELP[settings.coach],
            refusal,
        )

    def _choices(self, name: str) -> list[Any]:
        locked = [p.value for p in PRIZES if p.setting == name and p not in self._won]
        chosen = getattr(self.seat.settings, name)
        return [value for value in CHOICES[name] if value not in locked or value == chosen]

    def _set(self, name: str, value: Any) -> None:
        self.seat.change_settings(**{name: value})

    def _ask(self) -> None:
        words = (
            f"This begins a new game with {dollars(BUY_IN)}, and no hands, stars or progress at "
            "school. Your old game is kept in the save's folder, as a file named other-save."
        )
        self.host.open(
            Dialog(self.host, "Start over?", words, ("Yes, start over", self._start_over))
        )

    def _start_over(self) -> None:
        self.seat.start_over()
        self._won = []
        for prize in PRIZES:
            if getattr(self.seat.settings, prize.setting) == prize.value:
                self._set(prize.setting, getattr(Settings(), prize.setting))
        self.tip = f"A fresh start, with {dollars(BUY_IN)}."
