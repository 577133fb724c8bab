"""A day's score, with its luck beside it, its ten hands and the line to copy."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.daily import HANDS, Attempt, DailyScore, DailyStore, HandScore, Mark, score, table_on
from game.school.student import Student
from game.seat import Seat
from game.ui import art, decor, paint
from game.ui.button import BRIGHT, Button, focus_ring
from game.ui.cards import SMALL, PlacedCard
from game.ui.contest import draw_breakdown
from game.ui.daily.common import MARK_COLOURS, day_words, stamp
from game.ui.daily.review import ReviewScreen
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import FELTS, GOLD, INK, MIST, NIGHT, PAPER, RED_DARK, SHADE, WOOD

_BOOTH = Rect(BODY.x, BODY.y + 1, 178, 81)
_SUMMARY = Rect(BODY.x, _BOOTH.bottom + 4, _BOOTH.width, 153)
_FELT = Rect(_BOOTH.right + 8, _BOOTH.y, BODY.right - _BOOTH.right - 8, _SUMMARY.bottom - _BOOTH.y)
_LINE = Rect(BODY.x, _FELT.bottom + 5, BODY.width, 29)
_ACROSS = 5
_HAND = Rect(_FELT.x + 10, _FELT.y + 10, 74, 107)
_SIGNS = {mark.value: mark for mark in Mark}
_SIGN_WIDTH = 13


def scored(seat: Seat, diary: DailyStore, attempt: Attempt) -> DailyScore | None:
    """A finished attempt's score once the worker has it.

    The first time, the score goes into the calendar and the mistakes go to the school.
    """
    result = seat.odds.get(score, tuple(attempt.records))
    if result and diary.keep_score(attempt, result.cost):
        Student(seat).note(*result.mistakes)
    return result


class ScoreScreen(Page):
    heading = "Your score"
    footnote = "Choose a hand to see what each play was worth."

    def __init__(self, host: Host, diary: DailyStore, attempt: Attempt) -> None:
        super().__init__(host)
        self.diary, self.attempt = diary, attempt
        self.subheading = day_words(attempt.day)
        self.venue = VENUES[table_on(attempt.day).venue]
        self._streak = diary.calendar.run_to(attempt.day)
        self.score = scored(self.seat, diary, attempt)

    @property
    def line(self) -> str:
        assert self.score is not None
        attempt, practice = self.attempt, self.seat.seed is not None
        return self.score.line(attempt.day, self._streak, practice=practice, helped=attempt.helped)

    def buttons(self) -> list[Button]:
        if self.score is None:
            return [self.back_button()]
        hands = [
            Button(
                index,
                f"Hand {index + 1}",
                _HAND.move(index % _ACROSS * 78, index // _ACROSS * 111),
                partial(self._review, index),
                look=partial(self._draw_hand, index, hand),
            )
            for index, hand in enumerate(self.score.hands)
        ]
        copy, review = footer(100, 100)
        costs = [hand.cost for hand in self.score.hands]
        costliest = partial(self._review, costs.index(max(costs)))
        return [
            Button(
                "review", "Review", review, costliest, ("space", "r", "pad x"), BRIGHT, guarded=True
            ),
            Button("copy", "Copy the line", copy, self._copy, ("c", "copy", "pad y")),
            self.back_button(),
            *hands,
        ]

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self.score:
            return False
        self.score = scored(self.seat, self.diary, self.attempt)
        return self.score is not None

    def paint_body(self, canvas: Surface) -> None:
        decor.felt(canvas, _FELT, self.venue.name)
        decor.card(canvas, _SUMMARY)
        decor.frame(canvas, _LINE, catalog.WOOD_FRAME, INK)
        self._paint_dealer(canvas)
        if self.score is None:
            paint.tag(canvas, "Pricing your choices…", *_FELT.center)
            return
        _paint_summary(canvas, self.score)
        _paint_line(canvas, self.line)

    def _paint_dealer(self, canvas: Surface) -> None:
        marks = [hand.mark for hand in self.score.hands] if self.score else []
        inside = _BOOTH.inflate(-6, -6)
        if self.score is None:
            face, words = "calm", "One moment."
        elif marks.count(Mark.BEST) == HANDS:
            face, words = "pleased", "Perfect. Not a cent given away!"
        else:
            face, words = "calm" if Mark.MISTAKE in marks else "pleased", f"{self.score.summary}."
        ledge = inside.move_to(top=inside.y + 56, height=inside.height - 56)
        decor.booth(canvas, inside.move_to(height=56))
        decor.portrait(canvas, self.venue.dealer, inside.centerx, ledge.y, face)
        decor.ledge(canvas, ledge)
        paint.text(canvas, words, ledge.centerx, ledge.y + 7, PAPER, "centre")
        decor.frame(canvas, _BOOTH, catalog.GILT_FRAME)

    def _draw_hand(
        self, index: int, hand: HandScore, canvas: Surface, button: Button, focused: bool
    ) -> None:
        """The cards as they were dealt, under the dealer's."""
        area, view, felt = button.rect, hand.decisions[0].view, FELTS[self.venue.name]
        paint.outline(canvas, area, felt.shadow)
        paint.text(canvas, str(index + 1), area.x + 5, area.y + 5, felt.print)
        own, width = view.hand.cards, SMALL[0]
        pitch = min(width + 2, (area.width - 12 - width) // (len(own) - 1))
        left = area.centerx - (width + pitch * (len(own) - 1)) // 2
        cards = [PlacedCard(view.up_card, area.centerx - width // 2, area.y + 4, small=True)]
        cards += [
            PlacedCard(c, left + pitch * n, area.y + 46, small=True) for n, c in enumerate(own)
        ]
        self.host.cards.draw(canvas, cards, felt.shadow)
        plate = Rect(area.x + 4, area.bottom - 19, area.width - 8, 15)
        paint.block(canvas, plate, NIGHT)
        stamp(canvas, hand.mark, plate.x + 3, plate.y + 2)
        words = dollars(hand.cost, exact=True) if hand.cost else "best"
        paint.text(canvas, words, plate.centerx + 7, plate.y + 4, MARK_COLOURS[hand.mark], "centre")
        if focused:
            focus_ring(canvas, area.inflate(-2, -2))

    def _review(self, index: int) -> None:
        assert self.score is not None
        self.host.open(ReviewScreen(self.host, self.attempt.day, self.score, index))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.line)
        except pygame.error:
            self.refuse("The clipboard did not take it. The line is written out above.")
        else:
            self.tip = "Copied. It gives no answer away, so paste it anywhere."


def _paint_summary(canvas: Surface, result: DailyScore) -> None:
    area = _SUMMARY.inflate(-26, -24)
    paint.text(canvas, "Your choices cost", area.centerx, area.y, INK, "centre")
    cost = dollars(result.cost, exact=True)
    paint.text(canvas, cost, area.centerx, area.y + 15, RED_DARK, "centre", catalog.HEADING)
    paint.text(canvas, "against the best play", area.centerx, area.y + 33, WOOD, "centre")
    if not result.cost:
        for x in (area.centerx - 41, area.centerx + 30):
            stamp(canvas, "perfect", x, area.y + 15)
    decor.section(canvas, "How the chips went", area.x, area.y + 54, area.width, on_card=True)
    parts = {
        "Best play, on average": result.worth,
        "Your choices": -result.cost,
        "Luck, not counted": result.luck,
    }
    draw_breakdown(canvas, area.move(0, 71), parts)


def _paint_line(canvas: Surface, line: str) -> None:
    """Draw the line to share, with icons for the emoji that the font lacks."""
    marks = [_SIGNS[letter] for letter in line if letter in _SIGNS]
    before, after = line.split("".join(mark.value for mark in marks))
    y = _LINE.centery - 4
    paint.text(canvas, "To share", _LINE.x + 12, y, MIST)
    font = art.font()
    width = font.width(before) + font.width(after) + _SIGN_WIDTH * len(marks)
    x = paint.text(canvas, before, _LINE.centerx + 20 - width // 2, y, SHADE).right + 3
    for index, mark in enumerate(marks):
        stamp(canvas, mark, x + _SIGN_WIDTH * index, y - 2)
    paint.text(canvas, after, x + _SIGN_WIDTH * len(marks), y, GOLD)
