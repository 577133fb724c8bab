"""A room's introduction: its dealer and rules, its rivals, and its three stars."""

from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.tour import Career, Kind, Room, Star
from game.tour.lines import LINES
from game.tour.progress import CLEAN_RUN
from game.tour.rivals import Rival
from game.tour.rooms import CHIPS, HANDS, LIMITS
from game.ui import fittings, paint
from game.ui.button import BRIGHT, PLAIN, Button
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from game.ui.table.felt import felt_of
from game.ui.tour import badges
from game.ui.tour.result import ResultScreen
from game.ui.tour.table import MatchScreen
from sprites import catalog
from sprites.palette import DUSK, GOLD, INK, PAPER, RED_DARK, SHADE

_ROOM = BODY.move_to(width=fittings.ROOM_WIDTH)
_LESSON = Rect(_ROOM.x + 8, _ROOM.y + 80, _ROOM.width - 16, 51)
_RIGHT = Rect(_ROOM.right + 10, BODY.y, BODY.right - _ROOM.right - 10, BODY.height)
_RIVAL = 43
_SECTIONS = {Star.HEAT: 2, Star.DUEL: 153, Star.CLEAN: 218}
"""How far down the page each starts."""


class RoomScreen(Page):
    def __init__(self, host: Host, career: Career, room: Room, lap: int) -> None:
        super().__init__(host)
        self.career, self.room, self.lap = career, room, lap
        self.venue = VENUES[room.name]
        self.heading = self.venue.title
        self.subheading = f"A match is {HANDS} hands from {dollars(CHIPS)}, and the most chips win"
        if lap > 1:
            self.subheading = "On the second lap, you bet first on the last hand"
        self._progress = career.before or career.progress

    def buttons(self) -> list[Button]:
        matches = [
            self._button(kind, area) for kind, area in zip(Kind, footer(112, 112), strict=True)
        ]
        matches.sort(key=lambda button: (button.style is not BRIGHT, bool(button.refusal)))
        return [*matches, self.back_button()]

    def update(self, dt: float) -> bool:
        self.seat.chart(self.venue.rules)  # It is ready by the time that the rivals need it.
        if self.career.match is None and self.career.progress is not self._progress:
            before, self._progress = self._progress, self.career.progress
            self.focus_on(None)
            if before.next_fixture().room == self.room.name != self._progress.next_fixture().room:
                self.host.back()  # The tour goes on from another room.
            return True
        return super().update(dt)

    def paint_body(self, canvas: Surface) -> None:
        self._paint_room(canvas)
        score, needed = self.career.progress.score(self.lap, self.room.name), CLEAN_RUN[self.lap]
        headings = ("The heat: finish first of four", "The duel: beat the champion", "Clean play")
        for (star, down), words in zip(_SECTIONS.items(), headings, strict=True):
            y, won = _RIGHT.y + down, star in score.stars
            badges.badge(canvas, catalog.STAR if won else catalog.NO_STAR, _RIGHT.x, y - 1)
            fittings.section(canvas, words, _RIGHT.x + 15, y + 2, _RIGHT.width - 15)
            if star is not Star.CLEAN:
                for row, rival in enumerate(self.room.fixture(Kind(star), self.lap).rivals):
                    _paint_rival(canvas, rival, y + 14 + _RIVAL * row, beaten=won)
        y, clean = _RIGHT.y + _SECTIONS[Star.CLEAN] + 15, Star.CLEAN in score.stars
        words = (
            f"Make {needed} decisions in a row here with no mistake, over as many matches as you "
            "like. A hinted one doesn't count, and luck has no say."
        )
        y = paint.paragraph(canvas, words, _RIGHT.move_to(top=y), SHADE) + 3
        run = needed if clean else score.run
        badges.meter(canvas, Rect(_RIGHT.x, y, _RIGHT.width - 50, 11), run / needed)
        paint.text(canvas, f"{run} of {needed}", _RIGHT.right, y + 2, PAPER, "right")

    def _paint_room(self, canvas: Surface) -> None:
        venue, cloth = self.venue, self.seat.settings.felt
        felt, inside = felt_of(venue.name, cloth), _LESSON.inflate(-24, -16)
        fittings.room(canvas, _ROOM, venue.name, LIMITS, cloth)
        fittings.card(canvas, _LESSON)
        paint.text(canvas, f"{venue.dealer.capitalize()} says", inside.x, inside.y + 1, RED_DARK)
        paint.paragraph(canvas, LINES[venue.name].lesson, inside.move(0, 13), INK)
        edge = paint.edge_text(self.seat.edge(venue.rules))
        lines = [*venue.rules.summary(), edge]
        y = (_LESSON.bottom + _ROOM.bottom - 4 - paint.LINE * len(lines)) // 2 + 1
        for row, line in enumerate(lines):
            colour, words = GOLD if line is edge else felt.print, line[0].upper() + line[1:]
            paint.text(
                canvas,
                words,
                _ROOM.centerx,
                y + row * paint.LINE,
                colour,
                "centre",
                shadow=felt.shadow,
            )

    def _button(self, kind: Kind, area: Rect) -> Button:
        fixture, match = self.room.fixture(kind, self.lap), self.career.match
        keys = (kind[0],)
        if match and match.fixture == fixture:
            label = "See the result" if match.over else "Play on"
            return Button(label, area, self._play_on, keys, BRIGHT, help=f"Your {kind} is waiting.")
        refusal = self.career.refusal(fixture)
        stars = self.career.progress.score(self.lap, self.room.name).stars
        duel_is_next = bool(stars) and Star.DUEL not in stars
        return Button(
            f"Play the {kind}",
            area,
            partial(self._start, kind),
            keys,
            BRIGHT if not refusal and (kind is Kind.DUEL) == duel_is_next else PLAIN,
            refusal=refusal,
            help="A match has its own chips: your bankroll is not at stake.",
            guarded=True,
        )

    def _start(self, kind: Kind) -> None:
        self.career.start(self.room.fixture(kind, self.lap))
        self._play_on()

    def _play_on(self) -> None:
        match = self.career.match
        assert match is not None
        screen = ResultScreen if match.over else MatchScreen
        self.host.open(screen(self.host, self.career, match))


def _paint_rival(canvas: Surface, rival: Rival, y: int, *, beaten: bool) -> None:
    area = Rect(_RIGHT.x, y, _RIGHT.width, _RIVAL - 2)
    paint.block(canvas, area, DUSK)
    fittings.portrait(canvas, rival.name, area.x + 24, area.bottom, "sour" if beaten else "calm")
    paint.text(canvas, rival.name.capitalize(), area.x + 51, area.y + 5, GOLD)
    for row, tell in enumerate(rival.tells):
        paint.text(canvas, tell, area.x + 51, area.y + 17 + paint.LINE * row, SHADE)
