"""A match's result: the places, the last bet beside the best, and the part that luck played."""

from pygame import Rect, Surface

from game.coach.reasons import percent
from game.core import dollars
from game.core.money import DOLLAR
from game.school.student import Student
from game.tour import YOU, Career, Kind, Match, Star
from game.tour.last_bet import BetChances, last_bet_chances
from game.tour.lines import LINES
from game.tour.progress import CLEAN_RUN
from game.tour.review import Review, review
from game.ui import art, fittings, paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from game.ui.table.chips import draw_chips
from game.ui.tour import badges
from game.ui.tour.award import AwardScreen
from game.ui.tour.graph import draw_graph
from sprites import catalog
from sprites.palette import (
    DUSK,
    GOLD,
    GOLD_DARK,
    INK,
    LIME,
    MIST,
    PAPER,
    RED_DARK,
    SHADE,
    SKY,
    SLATE,
    WOOD,
)

_LEFT = BODY.move_to(width=252)
_LAST_BET = Rect(_LEFT.right + 8, BODY.y, BODY.right - _LEFT.right - 8, 88)
_LUCK = _LAST_BET.move_to(top=_LAST_BET.bottom + 4, height=90)
_CLEAN_PLAY = _LUCK.move_to(top=_LUCK.bottom + 4, height=BODY.bottom - _LUCK.bottom - 4)
_PLACE = 44
_YOUR_STACK = 1300 * DOLLAR
"""It stands in for a portrait."""
_ORDINALS = ("First", "Second", "Third", "Fourth")
_WORKING = "Working it out…"


class ResultScreen(Page):
    def __init__(self, host: Host, career: Career, match: Match) -> None:
        super().__init__(host)
        self.career, self.match, self._records = career, match, tuple(match.records)
        place = _ORDINALS[match.ranking.index(YOU)]
        self.heading = (
            "You win!" if match.won else "Given up" if match.given_up else f"{place} place"
        )
        self.subheading = f"The {match.fixture.kind} at {match.fixture.venue.title}"
        host.sound("win_huge" if match.won else "lose")

    def buttons(self) -> list[Button]:
        (area,) = footer(120)
        keys = ("space", "escape", "pad x")
        return [Button("Go on", area, self._go_on, keys, BRIGHT, guarded=True)]

    def update(self, dt: float) -> bool:
        if self.career.before is None and (reviewed := self._review):
            self._settle(reviewed)
            return True
        return super().update(dt)

    def paint_body(self, canvas: Surface) -> None:
        y = _LEFT.y
        for place, name in enumerate(self.match.ranking):
            self._paint_place(canvas, place, name, Rect(_LEFT.x, y, _LEFT.width, _PLACE - 3))
            y += _PLACE
        if self.match.fixture.kind is Kind.DUEL:
            y = self._paint_last_word(canvas, y)
        fittings.section(canvas, "The chips, hand by hand", _LEFT.x, y + 3, _LEFT.width)
        area = Rect(_LEFT.x, y + 16, _LEFT.width, _LEFT.bottom - y - 18)
        draw_graph(canvas, area, self.match.history)
        reviewed = self._review
        self._paint_last_bet(canvas, _plaque(canvas, _LAST_BET, "Your last bet"))
        luck = _plaque(canvas, _LUCK, "Luck and skill", on_card=True)
        clean_play = _plaque(canvas, _CLEAN_PLAY, "Clean play")
        if reviewed and self.career.before:
            _paint_luck(canvas, luck, reviewed)
            self._paint_clean_play(canvas, clean_play, reviewed)
        else:
            paint.text(canvas, _WORKING, luck.x, luck.y, WOOD)

    @property
    def _review(self) -> Review | None:
        return self.seat.worker.get(review, self._records)

    def _paint_place(self, canvas: Surface, place: int, name: str, area: Rect) -> None:
        paint.block(canvas, area, SLATE if name == YOU else DUSK)
        chips, colour = self.match.chips[name], GOLD if place == 0 else SHADE
        paint.text(
            canvas, str(place + 1), area.x + 14, area.y + 15, colour, "centre", catalog.HEADING, INK
        )
        if name == YOU:
            draw_chips(canvas, _YOUR_STACK, (area.x + 48, area.y + 21))
        else:
            fittings.portrait(
                canvas, name, area.x + 48, area.bottom, "sour" if place else "pleased"
            )
        paint.text(
            canvas,
            name.capitalize(),
            area.x + 78,
            area.y + 15,
            colour,
            "left",
            catalog.HEADING,
            INK,
        )
        paint.text(
            canvas,
            dollars(chips),
            area.right - 9,
            area.y + 15,
            PAPER,
            "right",
            catalog.HEADING,
            INK,
        )
        if place == 0:
            paint.outline(canvas, area, GOLD_DARK)

    def _paint_last_word(self, canvas: Surface, y: int) -> int:
        (room, _, _, (champion,)), area = self.match.fixture, Rect(_LEFT.x, y, _LEFT.width, 40)
        fittings.card(canvas, area)
        line = LINES[room].beaten if self.match.won else LINES[room].unbeaten
        words = f'{champion.name.capitalize()}: "{line}"'
        lines = len(art.font().wrap(words, area.width - 24))
        paint.paragraph(canvas, words, area.inflate(-24, paint.LINE * lines - 42), INK, "centre")
        return area.bottom + 4

    def _paint_last_bet(self, canvas: Surface, area: Rect) -> None:
        betting = self.match.last_betting
        if betting is None:
            paint.paragraph(canvas, _ended_early(self.match), area, SHADE)
            return
        priced = self.seat.worker.get(last_bet_chances, self.match.table.rules, betting)
        if priced is None:
            paint.paragraph(canvas, _WORKING, area, MIST)
            return
        made = self._records[-1].bet
        best = made if priced.is_as_good(made) else priced.best
        for row, (name, bet, colour) in enumerate((("Yours", made, GOLD), ("The best", best, SKY))):
            y = area.y + 15 * row
            paint.text(canvas, name, area.x, y + 2)
            paint.text(canvas, dollars(bet), area.x + 78, y + 2, PAPER, "right")
            badges.meter(
                canvas, Rect(area.x + 86, y, area.width - 136, 11), priced.chances[bet], colour
            )
            paint.text(canvas, percent(priced.chances[bet]), area.right, y + 2, colour, "right")
        paint.paragraph(canvas, self._on_last_bet(priced, made), area.move(0, 32), SHADE)

    def _on_last_bet(self, priced: BetChances, made: int) -> str:
        chance = priced.chances[made]
        words = "Each is the chance to finish first, before the cards were dealt. "
        if self.match.given_up:
            return words
        if not priced.most:
            return words + "By then no bet could catch the leader."
        words += "No bet was better, " if priced.is_as_good(made) else "Another bet was better, "
        if self.match.won:
            return words + (
                "and the cards were kind." if chance < 0.5 else "and you won as a favourite."
            )
        return words + (
            "and the cards were cruel." if chance > 0.5 else "and the odds were against you."
        )

    def _paint_clean_play(self, canvas: Surface, area: Rect, reviewed: Review) -> None:
        room, _, lap, _ = self.match.fixture
        score, needed = self.career.progress.score(lap, room), CLEAN_RUN[lap]
        run = needed if Star.CLEAN in score.stars else score.run
        badges.meter(canvas, Rect(area.x, area.y, area.width - 50, 11), run / needed, LIME)
        paint.text(canvas, f"{run} of {needed}", area.right, area.y + 2, LIME, "right")
        paint.paragraph(canvas, _on_decisions(reviewed), area.move(0, 16), SHADE)

    def _settle(self, reviewed: Review) -> None:
        """Award the stars, and send the mistakes to the school."""
        self.career.settle(reviewed)
        for mistake in reviewed.mistakes:
            Student(self.seat).note(mistake)

    def _go_on(self) -> None:
        if self.career.before is None:
            self._settle(self.seat.worker.wait(review, self._records))
        before, fixture = self.career.before, self.match.fixture
        self.host.back()
        if before and before.stars() < self.career.progress.stars():
            self.host.open(AwardScreen(self.host, self.career, fixture, before))
        else:
            self.career.close()


def _plaque(canvas: Surface, area: Rect, heading: str, *, on_card: bool = False) -> Rect:
    """Draw a framed board or a card with its heading, and give the space under that."""
    if on_card:
        fittings.card(canvas, area)
    else:
        fittings.frame(canvas, area, catalog.WOOD_FRAME, INK)
    inside = area.inflate(-22, -18)
    fittings.section(canvas, heading, inside.x, inside.y, inside.width, on_card=on_card)
    return inside.move(0, 14)


def _ended_early(match: Match) -> str:
    if match.given_up:
        return "You gave up before the last hand, so there was no last bet to weigh."
    if match.won:
        return f"You needed none: nobody else had chips to bet after hand {match.played}."
    return (
        f"Your chips ran out on hand {match.played}, so there was no last bet to weigh. Small bets "
        "early keep you in the match, and a big one is worth most when few hands are left."
    )


def _paint_luck(canvas: Surface, area: Rect, reviewed: Review) -> None:
    parts = {
        "What your bets could expect by the chart": reviewed.house,
        "Plays off the chart, wise or not": reviewed.choices,
        "Luck: how the cards fell": reviewed.luck,
    }
    rows = {**parts, "The change in your chips": sum(parts.values())}
    for row, (name, cents) in enumerate(rows.items()):
        total = row == len(parts)
        y = area.y + 1 + 13 * row + 8 * total
        words, _ = paint.result(cents, exact=True)
        paint.text(canvas, name, area.x, y, INK)
        paint.text(canvas, words, area.right, y, RED_DARK if cents < 0 else INK, "right")
    for rule in (1, 3):
        canvas.fill(WOOD, (area.x, area.y + 13 * len(parts) + rule, area.width, 1))


def _on_decisions(reviewed: Review) -> str:
    judged, mistakes = reviewed.judgements, reviewed.mistakes
    words = f"Decisions: {len(judged)}. Mistakes: {len(mistakes) or 'none'}."
    if hinted := sum(each.grade.helped for each in judged):
        words += f" With a hint, for no credit: {hinted}."
    if mistakes:
        last = mistakes[-1]
        words += f" The last mistake was to {last.played} on {last.situation}. {last.advice.rule}"
    return words
