"""A match's result, with credit to the angles, the choices and the hand that decided it."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.coach.reasons import DOING
from game.core import Action, dollars
from game.english import plural
from game.school.student import Student
from game.tour import YOU, Career, Kind, Match
from game.tour.adviser import PlayTurn, described
from game.tour.lines import LINES
from game.tour.match import hint_for
from game.tour.review import Review, deciding_hand, review, review_arguments
from game.tour.rooms import ROOM_NAMED
from game.tour.worth import worths
from game.ui import art, decor, paint
from game.ui.button import Button
from game.ui.page import BODY, MAIN, Page, grid, main_button
from game.ui.screen import Host
from game.ui.table.bets import draw_chips
from game.ui.tour import pictures
from sprites import catalog
from sprites.palette import BLUE_DARK, DUSK, GOLD, INK, PAPER, SHADE

_STAGE = BODY.move_to(height=170)
_LEDGE = Rect(_STAGE.x + 3, _STAGE.bottom - 39, _STAGE.width - 6, 36)
_TILE = Rect(BODY.x + 1, _STAGE.bottom + 6, 193, 96)
_PLAYER_X, _CHAMPION_X, _RIVALS_X = 127, 513, (400, 482, 564)
_ORDINALS = ("First", "Second", "Third", "Fourth")


class ResultScreen(Page):
    def __init__(self, host: Host, career: Career, match: Match, done: Callable[[], None]) -> None:
        super().__init__(host)
        self.career, self.match, self._done = career, match, done
        self._arguments = review_arguments(match)
        self._review: Review | None = None
        self.heading = _heading(match)
        self.subheading = f"The {match.terms.kind} at {match.terms.venue.title}"
        host.sound("win_huge" if match.won else "lose")

    def buttons(self) -> list[Button]:
        return [main_button("Go on", self._go_on, MAIN, "escape")]

    def update(self, dt: float) -> bool:
        if not self._review and (reviewed := self.seat.odds.get(review, *self._arguments)):
            self._settle(reviewed)
            return True
        if self._review and (run := self.career.run):  # So that the next screen has its figures.
            self.seat.odds.get(worths, run)
        return super().update(dt)

    def paint_body(self, canvas: Surface) -> None:
        decor.booth(canvas, _STAGE.inflate(-6, -6))
        self._paint_people(canvas)
        self._paint_lives(canvas)
        decor.frame(canvas, _STAGE, catalog.GILT_FRAME)
        titles = "Your angles", "Your choices", "The deciding hand"
        angles, choices, deciding = (_paint_tile(canvas, *each) for each in enumerate(titles))
        self._paint_deciding_hand(canvas, deciding)
        for n, angle in enumerate(reversed(self.match.terms.player.angles)):
            pictures.angle(canvas, angle, (angles.right - 24 - 26 * n, angles.y - 2))
        if not (found := self._review):
            paint.text(canvas, "Working it out…", choices.x, choices.y + 4, SHADE)
            return
        bets, plays, luck = (round(cents, -2) for cents in (found.bets, found.plays, found.luck))
        lines = [
            "What they added on average,",
            "partly through your choices.",
            f"Luck {'took' if luck < 0 else 'added'} {dollars(abs(luck))}.",
        ]
        _paint_worth(canvas, angles, found.angles, lines)
        lines = [
            f"Raising your bets: {dollars(bets, signed=True)}",
            f"Leaving the chart: {dollars(plays, signed=True)}",
            f"{plural(found.better_plays, 'play')} beat the chart." if found.better_plays else "",
        ]
        _paint_worth(canvas, choices, bets + plays, lines)

    def _paint_people(self, canvas: Surface) -> None:
        """The player is on the left. A champion faces them, or a heat's rivals hang in frames."""
        match, terms, player = self.match, self.match.terms, pictures.player_of(self.career)
        rivals = [name for name in match.ranking if name != YOU]
        places = dict(zip(rivals, _RIVALS_X if rivals[1:] else [_CHAMPION_X], strict=True))
        if match.won:
            pictures.burst(canvas, (_PLAYER_X, _LEDGE.y - 48), 72)
        face = "pleased" if match.won else "sour"
        pictures.large_avatar(canvas, player.face, (_PLAYER_X, _LEDGE.y), face)
        if terms.kind is Kind.DUEL:
            lines, talk = LINES[terms.room], Rect(_CHAMPION_X - 266, _STAGE.y + 33, 200, 44)
            face, words = ("shocked", lines.beaten) if match.won else ("pleased", lines.unbeaten)
            pictures.champion(canvas, rivals[0], (_CHAMPION_X, _LEDGE.y), face)
            pictures.speech(canvas, words, talk, (_CHAMPION_X, talk.centery))
        else:
            for name, x in places.items():
                frame = Rect(x - 32, _LEDGE.y - 66, 64, 56)
                face = "pleased" if name == match.ranking[0] else "sour"
                decor.frame(canvas, frame, catalog.GILT_FRAME, BLUE_DARK)
                decor.portrait(canvas, name, x, frame.bottom - 4, face)
        decor.ledge(canvas, _LEDGE)
        if match.won and terms.kind is Kind.DUEL:
            pictures.trophy(canvas, terms.lap, terms.room, (_PLAYER_X + 44, _LEDGE.y + 3))
        elif match.won:
            draw_chips(canvas, match.chips[YOU], (_PLAYER_X + 60, _LEDGE.y - 10))
        for place, name in enumerate(match.ranking):
            x, chips = places.get(name, _PLAYER_X), dollars(match.chips[name])
            who = (player.name, GOLD) if name == YOU else (name.capitalize(), PAPER)
            paint.runs(canvas, [(f"{_ORDINALS[place]}:", SHADE), who], x, _LEDGE.y + 8, "centre")
            paint.heading(canvas, chips, x, _LEDGE.y + 19, PAPER if place else GOLD)

    def _paint_lives(self, canvas: Surface) -> None:
        if not (self._review and (run := self.career.run)):
            return
        terms = self.match.terms
        words = {0: "No lives left", 1: "One life left"}.get(run.lives, f"{run.lives} lives left")
        if self.match.won:
            words = f"{dollars(ROOM_NAMED[terms.room].purse(terms.kind))} for your purse"
        top = (art.CENTRE if terms.kind is Kind.DUEL else 264, _LEDGE.y + 11)
        plate = Rect(0, 0, art.font().width(words) + 58, 19).move_to(midtop=top)
        paint.panel(canvas, plate, INK)
        pictures.lives(canvas, run.lives, plate.x + 6, plate.y + 4)
        paint.text(canvas, words, plate.right - 7, plate.y + 6, GOLD, "right")

    def _paint_deciding_hand(self, canvas: Surface, area: Rect) -> None:
        match = self.match
        hand = 0 if match.given_up else deciding_hand(match)
        pictures.lead_bars(canvas, area.move_to(height=38), match.history, match.terms.hands, hand)
        words = "You gave the match up." if match.given_up else "No hand did: the head start held."
        if hand:
            rival = match.ranking[match.won]
            before, after = match.history[hand - 1 : hand + 1]
            own, theirs = (_fared(after[name] - before[name]) for name in (YOU, rival))
            words = f"On hand {hand} you {own}. {rival.capitalize()} {theirs}."
        paint.paragraph(canvas, words, area.move(0, 44), SHADE)

    def _settle(self, reviewed: Review) -> None:
        """The first time that a result is seen, stars are awarded and mistakes go to the school."""
        self._review, self.footnote = reviewed, _on_mistakes(reviewed)
        if self.career.before is None:
            self.career.settle(reviewed)
            for mistake in reviewed.for_the_school:
                Student(self.seat).note(mistake)

    def _go_on(self) -> None:
        self._settle(self._review or self.seat.odds.wait(review, *self._arguments))
        self._done()


def _heading(match: Match) -> str:
    if match.won or match.given_up:
        return "You win!" if match.won else "Given up"
    if match.terms.kind is Kind.DUEL:
        return f"{match.ranking[0]} wins"
    return f"{_ORDINALS[match.ranking.index(YOU)]} place"


def _fared(cents: int) -> str:
    return f"{'won' if cents > 0 else 'lost'} {dollars(abs(cents))}" if cents else "broke even"


def _paint_tile(canvas: Surface, index: int, title: str) -> Rect:
    """Draw one of the three panels, and give the space under its title."""
    tile = grid(_TILE, index, 3, 5)
    paint.panel(canvas, tile, DUSK, DUSK)
    decor.section(canvas, title, tile.x + 8, tile.y + 7, tile.width - 16)
    return tile.inflate(-16, 0).move(0, 22)


def _paint_worth(canvas: Surface, area: Rect, cents: int, lines: list[str]) -> None:
    figure, colour = paint.result(round(cents, -2))
    paint.heading(canvas, figure, area.x, area.y + 4, colour, "left")
    paint.lines(canvas, lines, area.x, area.y + 30, SHADE)


def _on_mistakes(reviewed: Review) -> str:
    if not (mistakes := reviewed.mistakes):
        hinted = any(each.decision.helped for each in reviewed.judgements)
        hints = " Choices made with a hint do not count for clean play." if hinted else ""
        return f"You made no mistake.{hints}" if reviewed.judgements else ""
    hand, asked, answer, _ = max(mistakes, key=lambda each: each.cost).decision
    which = f"The worst of {len(mistakes)} mistakes" if mistakes[1:] else "Your one mistake"
    what = "your bet"
    if isinstance(asked, PlayTurn) and isinstance(answer, Action):
        what = f"{DOING[answer]} against {described(frozenset([asked.view.up]))}"
    return f"{which} was {what}, on hand {hand}. {hint_for(asked).reason}"
