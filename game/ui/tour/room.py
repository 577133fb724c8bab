"""A room's introduction, with the choice between its duel and its heat."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.tour import Career, Kind, Run, Star, Terms
from game.tour.lines import LINES
from game.tour.rivals import get_ready, tells
from game.tour.run import LIVES
from game.tour.terms import Entrant
from game.ui import decor, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from game.ui.tour import pictures
from sprites.palette import DUSK, GOLD, LIME, PAPER, ROSE, SHADE

_DEALER = BODY.move_to(height=56)
_DUEL = Rect(BODY.x, _DEALER.bottom + 8, 304, 166)
_HEAT = Rect(_DUEL.right + 12, _DUEL.y, BODY.right - _DUEL.right - 12, _DUEL.height)
_OWN = Rect(BODY.x, BODY.bottom - 34, BODY.width, 34)


class RoomScreen(Page):
    footnote = "A loss costs a life. Your bankroll is not at stake."

    def __init__(self, host: Host, career: Career, run: Run, done: Callable[[], None]) -> None:
        super().__init__(host)
        self.career, self.run, self._done = career, run, done
        self._terms = {kind: run.terms(kind) for kind in Kind}
        terms = self._terms[Kind.DUEL]
        self.heading = terms.venue.title
        self.subheading = f"{terms.hands} hands, at {terms.limits}"

    def buttons(self) -> list[Button]:
        duel, heat = (
            Button(
                kind, f"Play the {kind}", area, partial(self._play, kind), (kind[0],), guarded=True
            )
            for kind, area in zip((Kind.DUEL, Kind.HEAT), footer(116, 116), strict=True)
        )
        return [duel._replace(keys=("d", "space", "pad x"), style=BRIGHT), heat, self.back_button()]

    def update(self, dt: float) -> bool:
        for terms in self._terms.values():
            self.seat.odds.get(get_ready, terms)
        return super().update(dt)

    def paint_body(self, canvas: Surface) -> None:
        run, progress, venue = self.run, self.career.progress, VENUES[self.run.room.name]
        seat = _DEALER.move_to(width=76)
        decor.booth(canvas, seat)
        decor.portrait(canvas, venue.dealer, seat.centerx, seat.bottom)
        talk = Rect(seat.right + 8, seat.y + 2, _DEALER.width - seat.width - 10, 26)
        pictures.speech(canvas, LINES[venue.name].lesson, talk, seat.center)
        rules = str(self._terms[Kind.DUEL].rules).capitalize()
        paint.paragraph(canvas, f"{rules}.", talk.move(0, 32), SHADE)

        stars = progress.at(run.lap, venue.name).stars
        life = (
            ", and gives you a life back" if run.lives < LIVES else ", and gives a lost life back"
        )
        for kind, area, words, pays in (
            (Kind.DUEL, _DUEL, "The duel: beat the champion", ""),
            (Kind.HEAT, _HEAT, "The heat: riskier, as you must be first of four", life),
        ):
            pictures.star_section(canvas, words, area, won=Star(kind) in stars)
            purse = f"{dollars(run.room.purse(kind))}{pays}"
            paint.runs(canvas, [("Pays", SHADE), (purse, GOLD)], area.x + 2, area.bottom - 9)
        self._paint_champion(canvas, self._terms[Kind.DUEL])
        heat = self._terms[Kind.HEAT]
        for row, rival in enumerate(heat.rivals):
            _paint_rival(
                canvas, Rect(_HEAT.x, _HEAT.y + 15 + 46 * row, _HEAT.width, 44), heat, rival
            )

        paint.panel(canvas, _OWN, DUSK, DUSK)
        player = pictures.player_of(self.career)
        paint.text(canvas, player.name, _OWN.x + 8, _OWN.y + 6, GOLD)
        paint.text(canvas, dollars(heat.player.chips), _OWN.x + 8, _OWN.y + 19)
        pictures.lives(canvas, run.lives, _OWN.x + 64, _OWN.y + 11)
        for n, angle in enumerate(run.angles):
            pictures.angle(canvas, angle, (_OWN.x + 120 + 30 * n, _OWN.y + 5))
        meter = Rect(_HEAT.x, _OWN.y + 3, _HEAT.width - 8, 0)
        pictures.clean_play(canvas, meter, progress, run.lap, venue.name)

    def _paint_champion(self, canvas: Surface, terms: Terms) -> None:
        (champion,), frame = terms.rivals, Rect(_DUEL.x, _DUEL.y + 15, 120, 136)
        pictures.framed_champion(
            canvas, frame, champion.name, "pleased" if self.run.lost_to_champion else "calm"
        )
        area = Rect(frame.right + 8, frame.y + 2, _DUEL.right - frame.right - 8, 0)
        paint.heading(canvas, champion.name, area.x, area.y, GOLD, "left")
        paint.runs(canvas, [_start(terms, champion)], area.right, area.y + 3, "right")
        y = paint.paragraph(canvas, tells(champion, terms.hands), area.move(0, 17)) + 2
        for angle in champion.angles:
            pictures.angle(canvas, angle, (area.x, y))
            words = Rect(area.x + 29, y + 2, area.width - 29, 0)
            y = max(y + 26, paint.paragraph(canvas, angle.line, words, SHADE) + 2)

    def _play(self, kind: Kind) -> None:
        self.career.start(kind)
        self._done()


def _start(terms: Terms, rival: Entrant) -> paint.Run:
    gap = rival.chips - terms.player.chips
    words = f"Starts {dollars(abs(gap))} {'ahead' if gap > 0 else 'behind'}"
    return (words, ROSE if gap > 0 else LIME) if gap else ("Starts level", SHADE)


def _paint_rival(canvas: Surface, area: Rect, terms: Terms, rival: Entrant) -> None:
    chair = area.move_to(width=52, right=area.right)
    paint.block(canvas, area, DUSK)
    decor.booth(canvas, chair)
    decor.portrait(canvas, rival.name, chair.centerx, area.bottom)
    words = Rect(area.x + 8, area.y + 6, area.width - chair.width - 14, 0)
    paint.text(canvas, rival.name.capitalize(), words.x, words.y, GOLD)
    paint.runs(canvas, [_start(terms, rival)], words.right, words.y, "right")
    paint.paragraph(canvas, tells(rival, terms.hands), words.move(0, 12), PAPER)
