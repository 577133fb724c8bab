"""A match's result, with credit to the angles, the choices and the hand that decided it."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.coach.reasons import DOING
from game.core import Action, dollars
from game.school.student import Student
from game.tour import YOU, Career, Kind, Match
from game.tour.adviser import PlayTurn, described
from game.tour.lines import LINES
from game.tour.match import hint_for
from game.tour.review import Judgement, Review, deciding_hand, review, review_arguments
from game.tour.rooms import ROOM_NAMED
from game.tour.worth import worths
from game.ui import decor, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from game.ui.table.bets import draw_chips
from game.ui.tour import pictures
from game.ui.tour.pictures import draw_burst
from sprites import catalog
from sprites.palette import BLUE_DARK, DUSK, GOLD, INK, PAPER, SHADE

_STAGE = BODY.move_to(height=170)
_LEDGE = Rect(_STAGE.x + 3, _STAGE.bottom - 39, _STAGE.width - 6, 36)
_TILE = Rect(BODY.x + 1, _STAGE.bottom + 6, 193, 96)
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
        keys = ("space", "escape", "pad x")
        return [Button("go on", "Go on", footer(120)[0], self._go_on, keys, BRIGHT, guarded=True)]

    def update(self, dt: float) -> bool:
        if not self._review and (reviewed := self.seat.odds.get(review, *self._arguments)):
            self._settle(reviewed)
            return True
        if self._review and (run := self.career.run):  # So that the next screen has its figures.
            self.seat.odds.get(worths, run)
        return super().update(dt)

    def paint_body(self, canvas: Surface) -> None:
        self._paint_stage(canvas)
        tiles = [_TILE.move(198 * n, 0) for n in range(3)]
        for tile, words in zip(
            tiles, ("Your angles", "Your choices", "The deciding hand"), strict=True
        ):
            paint.panel(canvas, tile, DUSK, DUSK)
            decor.section(canvas, words, tile.x + 8, tile.y + 7, tile.width - 16)
        angles, choices, deciding = (tile.inflate(-16, 0).move(0, 22) for tile in tiles)
        self._paint_deciding_hand(canvas, deciding)
        for n, angle in enumerate(reversed(self.match.terms.player.angles)):
            pictures.angle(canvas, angle, (angles.right - 24 - 26 * n, angles.y - 2))
        if not (found := self._review):
            paint.text(canvas, "Working it out…", choices.x, choices.y + 4, SHADE)
            return
        luck = f"Luck then {'gave you' if found.luck > 0 else 'took'} {_money(abs(found.luck))}."
        _paint_worth(
            canvas,
            angles,
            found.angles,
            f"That is what they added to your bets, on average. {luck}",
        )
        reads = {0: "", 1: " You beat it once."}.get(
            found.reads, f" You beat it {found.reads} times."
        )
        words = (
            f"Raising your bets: {_money(found.bets, signed=True)}. "
            f"Leaving the chart: {_money(found.plays, signed=True)}.{reads}"
        )
        _paint_worth(canvas, choices, round(found.bets, -2) + round(found.plays, -2), words)

    def _paint_stage(self, canvas: Surface) -> None:
        match, player, run = self.match, pictures.player_of(self.career), self.career.run
        duel, wall = match.terms.kind is Kind.DUEL, _STAGE.inflate(-6, -6)
        decor.booth(canvas, wall)
        columns = {name: wall.x + 74 + 146 * n for n, name in enumerate(match.ranking)}
        if duel:
            columns = {YOU: wall.x + 100, match.terms.rivals[0].name: wall.right - 100}
        for place, name in enumerate(match.ranking):
            x, face = columns[name], "sour" if place else "pleased"
            if name == YOU and match.won:
                self._paint_winner(canvas, x, player.face)
            elif name == YOU:
                pictures.avatar(canvas, player.face, x, _LEDGE.y, face)
            elif duel:
                pictures.champion(canvas, name, x, _LEDGE.y, "shocked" if place else face)
                lines, talk = LINES[match.terms.room], Rect(x - 262, wall.y + 30, 200, 44)
                pictures.speech(
                    canvas, lines.beaten if place else lines.unbeaten, talk, (x, talk.centery)
                )
            else:
                decor.portrait(canvas, name, x, _LEDGE.y, face)
        decor.ledge(canvas, _LEDGE)
        for place, name in enumerate(match.ranking):
            who = (player.name, GOLD) if name == YOU else (name.capitalize(), PAPER)
            paint.runs(
                canvas,
                [(f"{_ORDINALS[place]}:", SHADE), who],
                columns[name],
                _LEDGE.y + 8,
                "centre",
            )
            paint.heading(
                canvas,
                dollars(match.chips[name]),
                columns[name],
                _LEDGE.y + 19,
                PAPER if place else GOLD,
            )
        if run and self._review:
            purse = ROOM_NAMED[match.terms.room].purse(match.terms.kind)
            words = f"{dollars(purse)} for your purse" if match.won else _lives_left(run.lives)
            plate = Rect(0, 0, 170, 19).move_to(
                midtop=(wall.centerx, _LEDGE.y + 11 if duel else wall.y + 8)
            )
            paint.panel(canvas, plate)
            pictures.lives(canvas, run.lives, plate.x + 6, plate.y + 4)
            paint.text(canvas, words, plate.right - 7, plate.y + 6, GOLD, "right")
        decor.frame(canvas, _STAGE, catalog.GILT_FRAME)

    def _paint_winner(self, canvas: Surface, x: int, avatar: str) -> None:
        """Draw the winner in a frame, among sparks, with the room's trophy for a duel."""
        terms, frame = self.match.terms, Rect(0, 0, 60, 54).move_to(midbottom=(x, _LEDGE.y - 30))
        draw_burst(canvas, frame.center, 62, 1, GOLD)
        decor.frame(canvas, frame, catalog.GILT_FRAME, BLUE_DARK)
        pictures.avatar(canvas, avatar, x, frame.bottom - 4, "pleased")
        paint.tag(canvas, "WINNER", x, frame.y - 6, GOLD, INK)
        if terms.kind is Kind.DUEL:
            pictures.trophy(canvas, terms.lap, terms.room, x, _LEDGE.y + 1)
        else:
            draw_chips(canvas, self.match.chips[YOU], (x, _LEDGE.y - 7))

    def _paint_deciding_hand(self, canvas: Surface, area: Rect) -> None:
        match = self.match
        hand = None if match.given_up else deciding_hand(match)
        pictures.lead_bars(canvas, area.move_to(height=38), match.history, match.terms.hands, hand)
        words = "You gave the match up." if match.given_up else "No hand did: the head start held."
        if hand:
            rival = match.ranking[match.won]
            before, after = match.history[hand - 1 : hand + 1]
            own, theirs = (_fared(after[name] - before[name]) for name in (YOU, rival))
            words = f"On hand {hand} you {own}, and {rival.capitalize()} {theirs}."
        paint.paragraph(canvas, words, area.move(0, 44), SHADE)

    def _settle(self, reviewed: Review) -> None:
        """The first time that a result is seen, stars are awarded and mistakes go to the school."""
        self._review = reviewed
        if self.career.before is None:
            self.career.settle(reviewed)
            for mistake in reviewed.for_the_school:
                Student(self.seat).note(mistake)
        self.footnote = _on_mistakes(reviewed)

    def _go_on(self) -> None:
        self._settle(self._review or self.seat.odds.wait(review, *self._arguments))
        self._done()


def _heading(match: Match) -> str:
    if match.won or match.given_up:
        return "You win!" if match.won else "Given up"
    if match.terms.kind is Kind.DUEL:
        return f"{match.ranking[0]} wins"
    return f"{_ORDINALS[match.ranking.index(YOU)]} place"


def _money(cents: int, *, signed: bool = False) -> str:
    return dollars(round(cents, -2), signed=signed)


def _fared(cents: int) -> str:
    return f"{'won' if cents > 0 else 'lost'} {dollars(abs(cents))}" if cents else "broke even"


def _lives_left(lives: int) -> str:
    return {0: "No lives left", 1: "One life left"}.get(lives, f"{lives} lives left")


def _paint_worth(canvas: Surface, area: Rect, cents: int, words: str) -> None:
    figure, colour = paint.result(round(cents, -2))
    paint.heading(canvas, figure, area.x, area.y + 4, colour, "left")
    paint.paragraph(canvas, words, area.move(0, 28), SHADE)


def _on_mistakes(reviewed: Review) -> str:
    if mistakes := reviewed.mistakes:
        which = f"The worst of {len(mistakes)} mistakes" if mistakes[1:] else "Your one mistake"
        worst = max(mistakes, key=lambda each: each.cost)
        return f"{which}, on hand {worst.decision.hand}: {_mistake(worst)}"
    if any(each.decision.helped for each in reviewed.judgements):
        return "You made no mistake. What you did after a hint adds nothing to clean play."
    return "You made no mistake." if reviewed.judgements else ""


def _mistake(judged: Judgement) -> str:
    _, asked, answer, _ = judged.decision
    advice = hint_for(asked).words.split(". ")[0].rstrip(".")
    if isinstance(asked, PlayTurn) and isinstance(answer, Action):
        return f"{DOING[answer]} against {described(frozenset([asked.view.up]))}. {advice}."
    return f"your bet. {advice}."
