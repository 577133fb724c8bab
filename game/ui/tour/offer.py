"""The choice of one angle out of three, each with what it is worth."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.english import plural
from game.tour import ROOMS, Career, Room, Run
from game.tour.angles import Angle, named
from game.tour.run import MOST_ANGLES
from game.tour.worth import worths
from game.ui import decor, paint
from game.ui.button import QUIET, Button, key_cap
from game.ui.page import BODY, MAIN, Page, draw_focus, grid
from game.ui.screen import Host
from game.ui.tour import pictures
from sprites import catalog
from sprites.palette import DUSK, GOLD, GREEN, INK, MIST, NIGHT, RED_DARK, SHADE, SLATE, WOOD

_CARDS = [grid(Rect(BODY.x + 2, BODY.y + 2, 190, 166), n, 3, 9) for n in range(3)]
_SLOTS = [grid(Rect(BODY.x + 2, BODY.bottom - 82, 143, 80), n, 4, 5) for n in range(MOST_ANGLES)]
_FULL_BAR = 10
"""The worth that fills a bar, in minimum bets."""


class OfferScreen(Page):
    heading = "Pick an angle"
    footnote = (
        "An angle is an advantage that lasts the run. "
        "Its worth is what it adds to a match played well, in minimum bets."
    )

    def __init__(self, host: Host, career: Career, run: Run, done: Callable[[], None]) -> None:
        super().__init__(host)
        self.career, self.run, self._done = career, run, done
        self._full = len(run.held) >= MOST_ANGLES
        self._taking: Angle | None = None
        """The chosen angle, while the player picks one to give up for it."""
        self.subheading = f"Next: {run.room.title}"

    def buttons(self) -> list[Button]:
        if new := self._taking:
            slots = [
                _choice(n, _SLOTS[n], old, partial(self._choose, new.name, old.name))
                for n, old in enumerate(self.run.angles)
            ]
            slots = [b._replace(help=f"Give up {b.label} for {new.title}.") for b in slots]
            return [*slots, self.back_button()._replace(press=partial(self._take, None))]
        buttons = [
            _choice(n, _CARDS[n], angle, partial(self._take, angle))
            for n, angle in enumerate(named(self.run.offer))
        ]
        if self._full:
            keep = partial(self._choose, None)
            buttons.append(Button("keep", "Keep mine", MAIN, keep, ("k",), QUIET, guarded=True))
        return [*buttons, self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        held = self.run.angles
        for card, angle in zip(_CARDS, named(self.run.offer), strict=False):
            self._paint_card(canvas, card, angle)
            if self._taking not in (None, angle):
                paint.dim(canvas, card)
        words = f"You hold {len(held)} of {MOST_ANGLES}"
        decor.section(canvas, words, _SLOTS[0].x, _SLOTS[0].y - 14, BODY.width - 4)
        for slot, angle in zip(_SLOTS, held, strict=False):
            self._paint_held(canvas, slot, angle)
        for n, slot in enumerate(_SLOTS[len(held) :]):
            paint.panel(canvas, slot, NIGHT, DUSK)
            words = f"Win {plural(n, 'room')} to fill this" if n else "Your pick goes here"
            paint.text(canvas, words, slot.centerx, slot.centery - 3, MIST, "centre")

    def _paint_held(self, canvas: Surface, slot: Rect, angle: Angle) -> None:
        area, found = slot.inflate(-12, -10), self._worths(angle, self._taking)
        paint.panel(canvas, slot, DUSK, SLATE)
        pictures.angle(canvas, angle, area.topleft)
        paint.text(canvas, angle.title, area.x + 29, area.y + 3, GOLD)
        worth = "…" if found[0] is None else f"{_in_bets(found[0], self.run.room)} here"
        paint.text(canvas, worth, area.x + 29, area.y + 14)
        paint.paragraph(canvas, angle.line, area.move(0, 31), SHADE)

    def _paint_card(self, canvas: Surface, card: Rect, angle: Angle) -> None:
        area, room = decor.card(canvas, card), self.run.room
        (x, y), (here, last) = area.midtop, self._worths(angle)
        decor.felt(canvas, Rect(x - 30, y, 60, 38), room.name)
        pictures.angle(canvas, angle, (x - 12, y + 7))
        paint.text(canvas, angle.title, x, y + 44, RED_DARK, "centre", catalog.HEADING)
        paint.paragraph(canvas, angle.line, area.move(0, 63), INK, "centre")
        words = "…" if here is None else _in_bets(here, room)
        if here == 0 and angle.effect.hole and not VENUES[room.name].rules.hole_card:
            words = "none: no hole card"
        elif here is not None:
            words = f"{dollars(round(here, -2), signed=True)} · {words}"
        _paint_worth(canvas, area.move(0, 98), "Worth here", words, (here or 0) / room.minimum)
        if room is not ROOMS[-1]:
            words = "…" if last is None else _in_bets(last, ROOMS[-1])
            bets = (last or 0) / ROOMS[-1].minimum
            _paint_worth(canvas, area.move(0, 122), "In the last room", words, bets)

    def _worths(self, angle: Angle, taking: Angle | None = None) -> tuple[int | None, int | None]:
        """An angle's worth here and in the last room, or None until they are worked out."""
        run = self.run
        if taking:
            run = run._replace(held=(*run.held, taking.name), offer=())
        found = self.seat.odds.get(worths, run)
        return found[angle.name] if found else (None, None)

    def _take(self, angle: Angle | None) -> None:
        if angle and not self._full:
            self._choose(angle.name)
            return
        self._taking, self.heading = angle, "Give one up" if angle else OfferScreen.heading
        self.focus_on(None)
        self.new_prompt()

    def _choose(self, name: str | None, drop: str | None = None) -> None:
        self.career.choose(name, drop)
        self.host.sound("natural" if name else "chip")
        self._done()


def _choice(number: int, area: Rect, angle: Angle, press: Callable[[], None]) -> Button:
    keys = (str(number + 1),)
    return Button(angle.name, angle.title, area, press, keys, guarded=True, look=_draw_choice)


def _draw_choice(canvas: Surface, button: Button, focused: bool) -> None:
    inset = 11 if button.rect in _CARDS else 4
    key_cap(canvas, button.keys[0], button.rect.right - 11 - inset, button.rect.y + 5 + inset)
    draw_focus(canvas, button, focused)


def _in_bets(cents: int, room: Room) -> str:
    return f"{cents / room.minimum:+z.1f} bets"


def _paint_worth(canvas: Surface, area: Rect, label: str, words: str, bets: float) -> None:
    bar = Rect(area.x, area.y + 11, area.width, 6)
    paint.text(canvas, label, area.x, area.y, WOOD)
    paint.text(canvas, words, area.right, area.y, INK, "right")
    canvas.fill(SHADE, bar)
    width = round(bar.width * min(1, abs(bets) / _FULL_BAR))
    canvas.fill(GREEN if bets > 0 else RED_DARK, bar.move_to(width=width))
