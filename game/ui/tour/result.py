"""A match's result: the places, the last bet beside the best, and the part that luck played."""

from pygame import Rect, Surface

from game.coach.reasons import percent
from game.core import dollars
from game.school.student import Student
from game.tour import YOU, Career, Kind, Match, Star
from game.tour.last_bet import last_bet_chances
from game.tour.review import Review, review
from game.ui import fittings, paint
from game.ui.button import BRIGHT, Button
from game.ui.contest import draw_receipt
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from game.ui.tour import messages, pictures, podium
from game.ui.tour.award import AwardScreen
from game.ui.tour.graph import draw_graph
from sprites import catalog
from sprites.palette import BLUE, GREEN, INK, SHADE, WOOD

_PODIUM = BODY.move_to(height=podium.HEIGHT)
_GRAPH = Rect(BODY.x, _PODIUM.bottom + 4, 280, 138)
_CLEAN_PLAY = Rect(BODY.x + 2, _GRAPH.bottom + 6, _GRAPH.width - 4, 0)
_PAPER = Rect(_GRAPH.right + 6, _GRAPH.y, BODY.right - _GRAPH.right - 6, BODY.bottom - _GRAPH.y)
_LAST_BET = _PAPER.inflate(-26, -22)
_LUCK = _LAST_BET.move(0, 84)
_WORKING = "Working it out…"


class ResultScreen(Page):
    def __init__(self, host: Host, career: Career, match: Match) -> None:
        super().__init__(host)
        self.career, self.match, self._records = career, match, tuple(match.records)
        self._review: Review | None = None
        self.heading = _heading(match)
        self.subheading = f"The {match.fixture.kind} at {match.fixture.venue.title}"
        host.sound("win_huge" if match.won else "lose")

    def buttons(self) -> list[Button]:
        keys = ("space", "escape", "pad x")
        return [Button("go on", "Go on", footer(120)[0], self._go_on, keys, BRIGHT, guarded=True)]

    def update(self, dt: float) -> bool:
        if not self._review and (reviewed := self.seat.odds.get(review, self._records)):
            self._settle(reviewed)
            return True
        return super().update(dt)

    def paint_body(self, canvas: Surface) -> None:
        room, _, lap, _ = self.match.fixture
        podium.draw_podium(canvas, _PODIUM, self.match)
        fittings.frame(canvas, _GRAPH, catalog.WOOD_FRAME, INK)
        draw_graph(canvas, _GRAPH.inflate(-18, -18), self.match.history)
        fittings.card(canvas, _PAPER)
        for area, words in (
            (_LAST_BET, "Your last bet's chance to finish first"),
            (_LUCK, "How the chips went"),
        ):
            fittings.section(canvas, words, area.x, area.y, area.width, on_card=True)
        if not self._review:
            paint.text(canvas, _WORKING, _LUCK.x, _LUCK.y + 14, WOOD)
            return
        pictures.clean_play(canvas, _CLEAN_PLAY, self.career.progress, lap, room)
        self._paint_last_bet(canvas, _LAST_BET.move(0, 14))
        _, house, choices, luck = self._review
        edge = "A shoe that favoured you" if house > 0 else "The house edge on your bets"
        parts = {edge: house, "Your choices": choices, "Luck": luck}
        draw_receipt(canvas, _LUCK.move(0, 14), parts)

    def _paint_last_bet(self, canvas: Surface, area: Rect) -> None:
        match, betting = self.match, self.match.last_betting
        priced = betting and self.seat.odds.get(last_bet_chances, match.table.rules, betting)
        if not priced:
            paint.paragraph(canvas, _WORKING if betting else messages.no_last_bet(match), area, INK)
            return
        made = self._records[-1].bet
        best = made if priced.is_as_good(made) else priced.best
        rows = (("You bet", made, BLUE), ("Best bet", best, GREEN))
        for row, (name, bet, colour) in enumerate(rows):
            y, chance = area.y + 14 * row, priced.chances[bet]
            paint.text(canvas, name, area.x, y + 1, INK)
            paint.text(canvas, dollars(bet), area.x + 74, y + 1, INK, "right")
            bar = Rect(area.x + 82, y, area.width - 130, 9)
            canvas.fill(SHADE, bar)
            canvas.fill(colour, bar.move_to(width=round(bar.width * chance)))
            paint.text(canvas, percent(chance), area.right, y + 1, INK, "right")
        paint.paragraph(canvas, messages.on_last_bet(match, priced), area.move(0, 32), WOOD)

    def _settle(self, reviewed: Review) -> None:
        """The first time that a result is seen, stars are awarded and mistakes go to the school."""
        self._review = reviewed
        if self.career.before is None:
            self.career.settle(reviewed)
            for mistake in reviewed.mistakes:
                Student(self.seat).note(mistake)
        room, _, lap, _ = self.match.fixture
        clean = Star.CLEAN in self.career.progress.at(lap, room).stars
        self.footnote = messages.on_mistakes(reviewed, has_clean_star=clean)

    def _go_on(self) -> None:
        self._settle(self._review or self.seat.odds.wait(review, self._records))
        before = self.career.before
        self.host.back()
        if before and before.stars() < self.career.progress.stars():
            self.host.open(AwardScreen(self.host, self.career, self.match.fixture, before))
        else:
            self.career.close()


def _heading(match: Match) -> str:
    if match.won or match.given_up:
        return "You win!" if match.won else "Given up"
    if match.fixture.kind is Kind.DUEL:
        return f"{match.ranking[0]} wins"
    return f"{podium.ORDINALS[match.ranking.index(YOU)]} place"
