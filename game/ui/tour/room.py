"""A room's introduction: its dealer and rules, its rivals, and its three stars."""

from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.tour import Career, Kind, Progress, Room, Star
from game.tour.coaching import judge_hands
from game.tour.lines import LINES
from game.tour.progress import CLEAN_RUN
from game.tour.rivals import Rival
from game.tour.rooms import CHIPS, HANDS, LIMITS
from game.ui import fittings, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from game.ui.table.felt import felt_of
from game.ui.tour import pictures
from game.ui.tour.result import ResultScreen
from game.ui.tour.table import MatchScreen
from sprites.palette import DUSK, GOLD, INK, PAPER, RED_DARK, SHADE

_ROOM = BODY.move_to(width=fittings.ROOM_WIDTH)
_LESSON = Rect(_ROOM.x + 10, _ROOM.y + 80, _ROOM.width - 20, 43)
_RULES = Rect(_LESSON.x + 2, _LESSON.bottom + 12, _LESSON.width - 4, 0)
_HOW = Rect(_ROOM.x + 8, _ROOM.bottom - 75, _ROOM.width - 16, 67)
_HOW_WORDS = (
    f"Everybody starts with {dollars(CHIPS)}, and plays {HANDS} hands against the dealer. You "
    "choose each bet. Whoever ends with the most chips wins."
)
_RIGHT = Rect(_ROOM.right + 10, BODY.y, BODY.right - _ROOM.right - 10, BODY.height)
_RIVAL = 44
_MATCHES = {
    Kind.HEAT: (2, "The heat: finish first of four"),
    Kind.DUEL: (155, "The duel: beat the champion"),
}
"""How far down the page each starts, and its heading."""
_CLEAN_PLAY = _RIGHT.move(0, 220)


class RoomScreen(Page):
    footnote = "A match has its own chips: your bankroll is not at stake."

    def __init__(self, host: Host, career: Career, room: Room, lap: int) -> None:
        super().__init__(host)
        self.career, self.room, self.lap = career, room, lap
        self.venue = VENUES[room.name]
        self.heading = self.venue.title
        self.subheading = "On the second lap, you bet first on the last hand" if lap > 1 else ""
        self._progress = career.before or career.progress

    def buttons(self) -> list[Button]:
        matches = map(self._button, Kind, footer(124, 124))
        by_use = sorted(matches, key=lambda each: (each.style is not BRIGHT, bool(each.refusal)))
        return [*by_use, self.back_button()]

    def update(self, dt: float) -> bool:
        self.seat.odds.chart(self.venue.rules)  # It is ready by the time that the rivals need it.
        if self.career.match is None and self.career.progress is not self._progress:
            before, self._progress = self._progress, self.career.progress
            self.focus_on(None)
            was, now = before.next_fixture().room, self._progress.next_fixture().room
            ended = self._progress.has_finished(self.lap) and not before.has_finished(self.lap)
            if ended or was == self.room.name != now:
                self.host.back()  # The tour goes on from the map.
            return True
        return super().update(dt)

    def paint_body(self, canvas: Surface) -> None:
        self._paint_room(canvas)
        progress, name = self.career.progress, self.room.name
        for kind, (down, words) in _MATCHES.items():
            area, won = _RIGHT.move(0, down), Star(kind) in progress.at(self.lap, name).stars
            pictures.star_section(canvas, words, area, won=won)
            for row, rival in enumerate(self.room.fixture(kind, self.lap).rivals):
                _paint_rival(canvas, rival, area.y + 14 + _RIVAL * row, beaten=won)
        pictures.clean_play(canvas, _CLEAN_PLAY, self._with_the_match() or progress, self.lap, name)
        words = (
            f"Make {CLEAN_RUN[self.lap]} right plays in a row in this room, without hints, over as "
            "many matches as you like. Winning or losing makes no difference."
        )
        paint.paragraph(canvas, words, _CLEAN_PLAY.move(0, 31), SHADE)

    def _with_the_match(self) -> Progress | None:
        """The match in hand counts toward clean play, once its decisions have been judged."""
        match = self.career.match
        judged = match and self.seat.odds.get(judge_hands, tuple(match.records))
        return self.career.so_far(judged) if judged else None

    def _paint_room(self, canvas: Surface) -> None:
        venue, cloth = self.venue, self.seat.settings.felt
        felt, inside = felt_of(venue.name, cloth), _LESSON.inflate(-18, -12)
        fittings.room(canvas, _ROOM, venue.name, LIMITS, cloth)
        paint.bubble(canvas, _LESSON, None)
        paint.text(canvas, f"{venue.dealer.capitalize()} says", inside.x, inside.y, RED_DARK)
        paint.paragraph(canvas, LINES[venue.name].lesson, inside.move(0, 12), INK)
        edge = paint.edge_text(self.seat.odds.edge(venue.rules))
        lines = [*venue.rules.summary(), edge]
        for index, line in enumerate(lines):
            column, row = divmod(index, (len(lines) + 1) // 2)
            x, y = _RULES.x + 120 * column, _RULES.y + paint.LINE * row
            colour = GOLD if line is edge else felt.print
            paint.text(canvas, line[0].upper() + line[1:], x, y, colour, shadow=felt.shadow)
        fittings.card(canvas, _HOW)
        inside = _HOW.inflate(-24, -20)
        fittings.section(canvas, "A match", inside.x, inside.y, inside.width, on_card=True)
        paint.paragraph(canvas, _HOW_WORDS, inside.move(0, 15), INK)

    def _button(self, kind: Kind, area: Rect) -> Button:
        fixture, match = self.room.fixture(kind, self.lap), self.career.match
        stars = self.career.progress.at(self.lap, self.room.name).stars
        play = Button(
            kind, f"Play the {kind}", area, partial(self._play, kind), (kind[0],), guarded=True
        )
        if match and match.fixture == fixture:
            label = "See the result" if match.over else "Play on"
            play = play._replace(label=label, help=f"Your {kind} is waiting.")
        elif refusal := self.career.refusal(fixture):
            return play._replace(refusal=refusal)
        elif (kind is Kind.DUEL) != (bool(stars) and Star.DUEL not in stars):
            return play
        return play._replace(keys=("space", "pad x", *play.keys), style=BRIGHT)

    def _play(self, kind: Kind) -> None:
        match = self.career.match or self.career.start(self.room.fixture(kind, self.lap))
        screen = ResultScreen if match.over else MatchScreen
        self.host.open(screen(self.host, self.career, match))


def _paint_rival(canvas: Surface, rival: Rival, y: int, *, beaten: bool) -> None:
    area = Rect(_RIGHT.x, y, _RIGHT.width, _RIVAL - 2)
    chair = area.move_to(width=52, right=area.right)
    paint.block(canvas, area, DUSK)
    fittings.booth(canvas, chair)
    fittings.portrait(canvas, rival.name, chair.centerx, area.bottom, "sour" if beaten else "calm")
    lines = [rival.name.capitalize(), *rival.tells]
    top = area.centery + 2 - paint.LINE * len(lines) // 2
    for row, line in enumerate(lines):
        paint.text(canvas, line, area.x + 8, top + paint.LINE * row, PAPER if row else GOLD)
