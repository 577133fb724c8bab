"""The choice of one angle out of three, each with what it is worth."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.tour import ROOMS, Career, Run
from game.tour.angles import Angle, named
from game.tour.run import MOST_ANGLES
from game.tour.worth import worths
from game.ui import decor, paint
from game.ui.button import QUIET, Button, focus_ring, key_cap
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from game.ui.tour import pictures
from sprites import catalog
from sprites.palette import DUSK, GOLD, GREEN, INK, MIST, NIGHT, PAPER, RED_DARK, SHADE, SLATE, WOOD

_CARD = Rect(BODY.x + 2, BODY.y + 2, 190, 166)
_SLOT = Rect(BODY.x + 2, BODY.bottom - 82, 143, 80)
_FULL_BAR = 10
"""The worth that fills a bar, in minimum bets."""


class OfferScreen(Page):
    heading = "Pick an angle"
    footnote = "Worth: what it adds to a match, played well. A bet is the room's minimum."

    def __init__(self, host: Host, career: Career, run: Run, done: Callable[[], None]) -> None:
        super().__init__(host)
        self.career, self.run, self._done = career, run, done
        self._rooms = tuple(dict.fromkeys((run.room, ROOMS[-1])))
        self._taking: Angle | None = None
        """The chosen angle, while the player picks one to give up for it."""
        self.subheading = f"Next: {VENUES[run.room.name].title}"

    def buttons(self) -> list[Button]:
        if self._taking:
            slots = [
                Button(
                    angle.name,
                    angle.title,
                    _slot(n),
                    partial(self._choose, self._taking.name, angle.name),
                    (str(n + 1),),
                    help=f"Give up {angle.title} for {self._taking.title}.",
                    guarded=True,
                    look=_draw_choice,
                )
                for n, angle in enumerate(self.run.angles)
            ]
            return [*slots, self.back_button()._replace(press=partial(self._take, None))]
        offer = [
            Button(
                angle.name,
                angle.title,
                _card(n),
                partial(self._take, angle),
                (str(n + 1),),
                guarded=True,
                look=_draw_choice,
            )
            for n, angle in enumerate(named(self.run.offer))
        ]
        keep = Button(
            "keep",
            "Keep mine",
            footer(96)[0],
            partial(self._choose, None),
            ("k",),
            QUIET,
            guarded=True,
        )
        return [*offer, *[keep] * self._full, self.back_button()]

    @property
    def _full(self) -> bool:
        return len(self.run.held) >= MOST_ANGLES

    def paint_body(self, canvas: Surface) -> None:
        for n, angle in enumerate(named(self.run.offer)):
            self._paint_card(canvas, _card(n), angle)
            if self._taking not in (None, angle):
                paint.dim(canvas, _card(n))
        words = f"You hold {len(self.run.held)} of {MOST_ANGLES}"
        decor.section(canvas, words, _SLOT.x, _SLOT.y - 14, BODY.width - 4)
        held = self.run.angles
        for n in range(MOST_ANGLES):
            paint.panel(
                canvas, _slot(n), DUSK if n < len(held) else NIGHT, SLATE if n < len(held) else DUSK
            )
        for n, angle in enumerate(held):
            area = _slot(n).inflate(-12, -10)
            pictures.angle(canvas, angle, area.topleft)
            paint.text(canvas, angle.title, area.x + 29, area.y + 3, GOLD)
            found = self._worths(angle, self._taking)
            worth = f"{_in_bets(found[0], self.run.room.minimum)} here" if found else "…"
            paint.text(canvas, worth, area.x + 29, area.y + 14, PAPER)
            paint.paragraph(canvas, angle.line, area.move(0, 31), SHADE)

    def _paint_card(self, canvas: Surface, card: Rect, angle: Angle) -> None:
        decor.card(canvas, card)
        area = card.inflate(-26, -22)
        mat = Rect(0, area.y, 60, 38).move_to(centerx=area.centerx)
        decor.felt(canvas, mat, self.run.room.name)
        pictures.angle(canvas, angle, (mat.centerx - 12, mat.centery - 12))
        paint.text(
            canvas, angle.title, area.centerx, area.y + 44, RED_DARK, "centre", catalog.HEADING
        )
        for row, line in enumerate(paint.even_lines(angle.line, area.width)):
            paint.text(canvas, line, area.centerx, area.y + 62 + paint.LINE * row, INK, "centre")
        found = self._worths(angle)
        for row, room in enumerate(self._rooms):
            y = area.y + 98 + 25 * row
            paint.text(canvas, "At The Skyline" if row else "Worth here", area.x, y, WOOD)
            bar = Rect(area.x, y + 11, area.width, 6)
            canvas.fill(SHADE, bar)
            if not found:
                paint.text(canvas, "…", area.right, y, MIST, "right")
                continue
            money = "" if row else f"{dollars(round(found[row], -2), signed=True)} · "
            words = money + _in_bets(found[row], room.minimum)
            if not found[row] and angle.effect.hole and not VENUES[room.name].rules.hole_card:
                words = "none: no hole card"
            paint.text(canvas, words, area.right, y, INK, "right")
            share = min(1, abs(found[row]) / room.minimum / _FULL_BAR)
            canvas.fill(
                GREEN if found[row] > 0 else RED_DARK, bar.move_to(width=round(bar.width * share))
            )

    def _worths(self, angle: Angle, taking: Angle | None = None) -> tuple[int, int] | None:
        run = (
            self.run._replace(held=(*self.run.held, taking.name), offer=()) if taking else self.run
        )
        found = self.seat.odds.get(worths, run)
        return found[angle.name] if found else None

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


def _card(number: int) -> Rect:
    return _CARD.move(199 * number, 0)


def _slot(number: int) -> Rect:
    return _SLOT.move(148 * number, 0)


def _in_bets(cents: int, minimum: int) -> str:
    return f"{cents / minimum:+z.1f} bets"


def _draw_choice(canvas: Surface, button: Button, focused: bool) -> None:
    inset = 11 if button.rect.size == _CARD.size else 4
    key_cap(canvas, button.keys[0], button.rect.right - 11 - inset, button.rect.y + 5 + inset)
    if focused:
        focus_ring(canvas, button.rect)
