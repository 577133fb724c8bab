"""A room's introduction, with the choice between its duel and its heat."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.core import dollars
from game.tour import Career, Kind, Run, Star, Terms
from game.tour.lines import LINES
from game.tour.progress import CLEAN_STREAK
from game.tour.rivals import get_ready, habits_of
from game.tour.run import LIVES
from game.tour.terms import Entrant
from game.ui import decor, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BODY, Page, explainer, grid
from game.ui.screen import Host
from game.ui.tour import pictures
from sprites import catalog
from sprites.palette import DUSK, GOLD, INK, LIME, MIST, PAPER, ROSE, SHADE

_DEALER = BODY.move_to(size=(76, 56))
_DUEL = Rect(BODY.x, _DEALER.bottom + 6, 304, 174)
_HEAT = Rect(_DUEL.right + 12, _DUEL.y, BODY.right - _DUEL.right - 12, _DUEL.height)
_OWN = BODY.move_to(height=32, bottom=BODY.bottom)
_ANGLE = Rect(_OWN.x + 120, _OWN.y + 4, 24, 24)
_CLEAN_PLAY = Rect(_HEAT.x, _OWN.y + 3, _HEAT.width - 8, 26)


class RoomScreen(Page):
    footnote = "A loss costs a life, and a won heat gives one back. Your bankroll is not at stake."

    def __init__(self, host: Host, career: Career, run: Run, done: Callable[[], None]) -> None:
        super().__init__(host)
        self.career, self.run, self._done = career, run, done
        self._duel, self._heat = run.terms(Kind.DUEL), run.terms(Kind.HEAT)
        self.heading = self._duel.venue.title
        self.subheading = f"{self._duel.hands} hands, at {self._duel.limits}"

    def buttons(self) -> list[Button]:
        duel = self._choice(Kind.DUEL, _DUEL, "d", "space", "pad x")._replace(style=BRIGHT)
        buttons = [duel, self._choice(Kind.HEAT, _HEAT, "h"), self.back_button()]
        for index, angle in enumerate(self.run.angles):
            buttons.append(explainer(self, angle, _ANGLE.move(30 * index, 0), str(angle)))
        needed = CLEAN_STREAK[self.run.lap]
        words = f"A star for {needed} bets and plays in a row here with no mistake and no hint."
        return [*buttons, explainer(self, "clean play", _CLEAN_PLAY, words)]

    def update(self, dt: float) -> bool:
        for terms in (self._duel, self._heat):
            self.seat.odds.get(get_ready, terms)
        return super().update(dt)

    def paint_body(self, canvas: Surface) -> None:
        run, duel = self.run, self._duel
        decor.booth(canvas, _DEALER)
        decor.portrait(canvas, duel.venue.dealer, *_DEALER.midbottom)
        talk = Rect(_DEALER.right + 8, _DEALER.y + 2, BODY.width - _DEALER.width - 10, 26)
        pictures.speech(canvas, LINES[duel.room].lesson, talk, _DEALER.center)
        paint.paragraph(canvas, f"{str(duel.rules).capitalize()}.", talk.move(0, 32), SHADE)

        life = " and a life back" if run.lives < LIVES else ""
        for kind, area, words, also in (
            (Kind.DUEL, _DUEL, "The duel: beat the champion", ""),
            (Kind.HEAT, _HEAT, "The heat: beat three rivals, which is harder", life),
        ):
            self._paint_section(canvas, Star(kind), words, area)
            pays = dollars(run.room.purse(kind)) + also
            paint.runs(canvas, [("Pays", SHADE), (pays, GOLD)], area.x + 2, area.bottom - 13)
        self._paint_champion(canvas)
        for row, rival in enumerate(self._heat.rivals):
            area = grid(Rect(_HEAT.x, _HEAT.y + 14, _HEAT.width, 44), row, 1, 2)
            _paint_rival(canvas, area, self._heat, rival)
        self._paint_player(canvas)

    def _choice(self, kind: Kind, area: Rect, *keys: str) -> Button:
        press = partial(self._play, kind)
        return Button(kind, f"Play the {kind}", area, press, keys, guarded=True, look=_draw_choice)

    def _paint_section(self, canvas: Surface, star: Star, words: str, area: Rect) -> None:
        won = star in self.career.progress.at(self.run.lap, self._duel.room).stars
        pictures.badge(canvas, catalog.STAR if won else catalog.NO_STAR, area.x, area.y - 1)
        decor.section(canvas, words, area.x + 15, area.y + 2, area.width - 15)

    def _paint_champion(self, canvas: Surface) -> None:
        (champion,), frame = self._duel.rivals, Rect(_DUEL.x, _DUEL.y + 14, 120, 136)
        face = "pleased" if self.run.lost_to_champion else "calm"
        pictures.framed_champion(canvas, frame, champion.name, face)
        area = Rect(frame.right + 8, frame.y + 2, _DUEL.right - frame.right - 8, 0)
        paint.heading(canvas, champion.name, area.x, area.y, GOLD, "left")
        paint.runs(canvas, [_start(self._duel, champion)], area.right, area.y + 3, "right")
        y = paint.paragraph(canvas, habits_of(champion, self._duel.hands), area.move(0, 17)) + 4
        whose = f"{champion.name.capitalize()}'s angle{'s' * (len(champion.angles) > 1)}"
        y = paint.lines(canvas, [whose], area.x, y, MIST)
        for angle in champion.angles:
            pictures.angle(canvas, angle, (area.x, y))
            words = Rect(area.x + 29, y + 3, area.width - 29, 0)
            y = max(y + 26, paint.paragraph(canvas, angle.line, words, SHADE) + 1)

    def _paint_player(self, canvas: Surface) -> None:
        run, meter = self.run, Rect(_CLEAN_PLAY.x, _CLEAN_PLAY.y + 14, _CLEAN_PLAY.width - 50, 11)
        paint.panel(canvas, _OWN, DUSK, DUSK)
        paint.text(canvas, pictures.player_of(self.career).name, _OWN.x + 8, _OWN.y + 6, GOLD)
        paint.text(canvas, dollars(self._duel.player.chips), _OWN.x + 8, _OWN.y + 18)
        pictures.lives(canvas, run.lives, _OWN.x + 64, _OWN.y + 11)
        pictures.angles(canvas, run.angles, *_ANGLE.topleft)
        streak = self.career.progress.clean_streak(run.lap, run.room.name)
        needed = CLEAN_STREAK[run.lap]
        self._paint_section(canvas, Star.CLEAN, "Clean play: right choices in a row", _CLEAN_PLAY)
        paint.block(canvas, meter, INK)
        canvas.fill(GOLD, (meter.x + 2, meter.y + 2, (meter.width - 4) * streak // needed, 7))
        paint.text(canvas, f"{streak} of {needed}", _CLEAN_PLAY.right, meter.y + 2, PAPER, "right")

    def _play(self, kind: Kind) -> None:
        self.career.start(kind)
        self._done()


def _draw_choice(canvas: Surface, button: Button, focused: bool) -> None:
    """A click anywhere on a match chooses it, and an ordinary button in its corner says so."""
    corner = button.rect.move_to(size=(112, 20), bottomright=button.rect.move(-2, 0).bottomright)
    button._replace(rect=corner, look=None).draw(canvas, focused=focused)


def _start(terms: Terms, rival: Entrant) -> paint.Run:
    gap = rival.chips - terms.player.chips
    words = f"Starts {dollars(abs(gap))} {'ahead' if gap > 0 else 'behind'}"
    return (words, ROSE if gap > 0 else LIME) if gap else ("Starts level", SHADE)


def _paint_rival(canvas: Surface, area: Rect, terms: Terms, rival: Entrant) -> None:
    chair = area.move_to(width=52, right=area.right)
    paint.block(canvas, area, DUSK)
    decor.booth(canvas, chair)
    decor.portrait(canvas, rival.name, *chair.midbottom)
    words = Rect(area.x + 8, area.y + 6, area.width - chair.width - 14, 0)
    paint.text(canvas, rival.name.capitalize(), words.x, words.y, GOLD)
    paint.runs(canvas, [_start(terms, rival)], words.right, words.y, "right")
    paint.paragraph(canvas, habits_of(rival, terms.hands), words.move(0, 12))
