"""A day's score with the line to share, and the review of each of its decisions."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.casino import VENUES
from game.coach.situation import Situation
from game.core import dollars
from game.daily import BET, HANDS, Attempt, DailyStore, table_on
from game.daily.scoring import DailyScore, HandScore, Mark, PricedDecision, score
from game.school.student import Student
from game.seat import Seat
from game.ui import art, decor, paint
from game.ui.button import Button
from game.ui.cards import SMALL, PlacedCard
from game.ui.daily.common import day_words, stamp
from game.ui.page import BODY, MAIN, Page, draw_focus, footer, grid, main_button, paging
from game.ui.records import review
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import (
    FELTS,
    GOLD,
    GREEN,
    INK,
    LEMON,
    LIME,
    MIST,
    NIGHT,
    PAPER,
    RED_DARK,
    ROSE,
    SHADE,
    WOOD,
)

_BOOTH = Rect(BODY.x, BODY.y + 1, 178, 81)
_SUMMARY = Rect(BODY.x, _BOOTH.bottom + 4, _BOOTH.width, 153)
_FELT = Rect(_BOOTH.right + 8, _BOOTH.y, BODY.right - _BOOTH.right - 8, _SUMMARY.bottom - _BOOTH.y)
_LINE = Rect(BODY.x, _FELT.bottom + 5, BODY.width, 29)
_HANDS = [grid(Rect(_FELT.x + 11, _FELT.y + 11, 72, 105), n, 5, 6) for n in range(HANDS)]
_MARK_COLOURS = {Mark.BEST: LIME, Mark.CLOSE: GOLD, Mark.MISTAKE: ROSE}
_MARK_WIDTH = 13

_ROW = Rect(BODY.x, BODY.y + 3, 136, 25)
_DETAIL = Rect(_ROW.right + 8, BODY.y + 1, BODY.right - _ROW.right - 8, BODY.height - 1)
_PRICES_WIDTH, _LONGEST_BAR = 214, 26


def scored(seat: Seat, store: DailyStore, attempt: Attempt) -> DailyScore | None:
    """A finished attempt's score, or None while it is being worked out.

    The first time, the score goes into the calendar and the mistakes go to the school.
    """
    result = seat.odds.get(score, tuple(attempt.records))
    if result and store.keep_score(attempt, result.cost):
        Student(seat).note(*result.mistakes)
    return result


class ScoreScreen(Page):
    heading = "Your score"
    footnote = "Choose a hand to see what each play was worth."

    def __init__(self, host: Host, store: DailyStore, attempt: Attempt) -> None:
        super().__init__(host)
        self.store, self.attempt = store, attempt
        self.subheading = day_words(attempt.day)
        self.venue = VENUES[table_on(attempt.day).venue]
        self._streak = store.calendar.streak_to(attempt.day)
        self.score = scored(self.seat, store, attempt)

    @property
    def line(self) -> str:
        assert self.score is not None
        attempt, practice = self.attempt, self.seat.seed is not None
        return self.score.line(attempt.day, self._streak, practice=practice, helped=attempt.helped)

    def buttons(self) -> list[Button]:
        if self.score is None:
            return [self.back_button()]
        open_at = partial(self._review, self.score.hands)
        hands = [
            Button(index, f"Hand {index + 1}", area, partial(open_at, index), look=draw_focus)
            for index, area in enumerate(_HANDS)
        ]
        costs, (copy, _) = [hand.cost for hand in self.score.hands], footer(100, MAIN.width)
        return [
            main_button("Review", partial(open_at, costs.index(max(costs))), MAIN, "r"),
            Button("copy", "Copy the line", copy, self._copy, ("c", "copy", "pad y")),
            self.back_button(),
            *hands,
        ]

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self.score:
            return False
        self.score = scored(self.seat, self.store, self.attempt)
        return self.score is not None

    def paint_body(self, canvas: Surface) -> None:
        decor.felt(canvas, _FELT, self.venue.name)
        decor.frame(canvas, _LINE, catalog.WOOD_FRAME, INK)
        summary = decor.card(canvas, _SUMMARY)
        if self.score is None:
            self._paint_dealer(canvas, "calm", "Pricing your choices…")
            return
        words = f"{self.score.summary}." if self.score.cost else "Perfect. Not a cent given away!"
        self._paint_dealer(canvas, "calm" if self.score.mistakes else "pleased", words)
        _paint_summary(canvas, summary, self.score)
        for index, hand in enumerate(self.score.hands):
            self._paint_hand(canvas, index, hand)
        _paint_line(canvas, self.line, [hand.mark for hand in self.score.hands])

    def _paint_dealer(self, canvas: Surface, face: str, words: str) -> None:
        inside = _BOOTH.inflate(-6, -6)
        ledge = inside.move_to(height=19, bottom=inside.bottom)
        decor.booth(canvas, inside)
        decor.portrait(canvas, self.venue.dealer, *ledge.midtop, face)
        decor.ledge(canvas, ledge)
        paint.text(canvas, words, ledge.centerx, ledge.y + 7, PAPER, "centre")
        decor.frame(canvas, _BOOTH, catalog.GILT_FRAME)

    def _paint_hand(self, canvas: Surface, index: int, hand: HandScore) -> None:
        """The cards as they were dealt, under the dealer's."""
        area, view, felt = _HANDS[index], hand.decisions[0].view, FELTS[self.venue.name]
        paint.outline(canvas, area.inflate(2, 2), felt.shadow)
        paint.text(canvas, str(index + 1), area.x + 4, area.y + 4, felt.print)
        for row, y in ([view.up_card], area.y + 3), (view.hand.cards, area.y + 45):
            cards = review.small_row(row, area.centerx, y, area.width - 10)
            self.host.cards.draw(canvas, cards, felt.shadow)
        plate = Rect(area.x + 3, area.bottom - 18, area.width - 6, 15)
        paint.block(canvas, plate, NIGHT)
        stamp(canvas, hand.mark.name, plate.x + 3, plate.y + 2)
        words = dollars(hand.cost, exact=True) if hand.cost else "best"
        colour = _MARK_COLOURS[hand.mark]
        paint.text(canvas, words, plate.centerx + 7, plate.y + 4, colour, "centre")

    def _review(self, hands: tuple[HandScore, ...], index: int) -> None:
        self.host.open(ReviewScreen(self.host, self.attempt, hands, index))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.line)
        except pygame.error:
            self.refuse("The clipboard did not take it. The line is written out above.")
        else:
            self.tip = "Copied. It gives no answer away, so paste it anywhere."


def _paint_summary(canvas: Surface, area: Rect, result: DailyScore) -> None:
    (x, y), cost = area.midtop, dollars(result.cost, exact=True)
    paint.text(canvas, "Your choices cost", x, y, INK, "centre")
    paint.text(canvas, cost, x, y + 15, RED_DARK, "centre", catalog.HEADING)
    paint.text(canvas, "against the best play", x, y + 33, WOOD, "centre")
    for shift in () if result.cost else (-41, 30):
        stamp(canvas, "perfect", x + shift, y + 15)
    parts = {
        "Best play, on average": result.worth,
        "Your choices": -result.cost,
        "Luck, not counted": result.luck,
    }
    review.paint_sum(canvas, area.move(0, 54), "How the chips went", parts, 13)


def _paint_line(canvas: Surface, line: str, marks: list[Mark]) -> None:
    """Draw the line to share, with icons for the emoji that the font lacks."""
    (before, after), y = line.split("".join(mark.value for mark in marks)), _LINE.centery - 4
    paint.text(canvas, "To share", _LINE.x + 12, y, MIST)
    width = art.font().width(before + after) + _MARK_WIDTH * len(marks)
    x = paint.text(canvas, before, _LINE.centerx + 20 - width // 2, y, SHADE).right + 3
    for index, mark in enumerate(marks):
        stamp(canvas, mark.name, x + _MARK_WIDTH * index, y - 2)
    paint.text(canvas, after, x + _MARK_WIDTH * len(marks), y, GOLD)


class ReviewScreen(review.HandList):
    """One decision at a time, with the value of every play."""

    heading = "Review"
    footnote = "Each average assumes the best play from there on."

    def __init__(
        self, host: Host, attempt: Attempt, hands: tuple[HandScore, ...], chosen: int
    ) -> None:
        super().__init__(host)
        self.subheading = day_words(attempt.day)
        self.hands, self.venue = hands, table_on(attempt.day).venue
        self._laid = [review.hands_of(hand.record) for hand in hands]
        self._steps = [(n, k) for n, hand in enumerate(hands) for k in range(len(hand.decisions))]
        self.choose(chosen)

    def buttons(self) -> list[Button]:
        at = self._steps.index((self.chosen, self.decision))
        first = None if at else "This was your first decision."
        last = None if self._steps[at + 1 :] else "This was your last decision."
        rows = self.rows(_ROW, [str(n + 1) for n in range(HANDS)])
        turns = paging(("Earlier", "Later"), partial(self._step, at), (first, last))
        return [*rows, self.back_button(), *turns]

    def choose(self, index: int) -> None:
        """A hand opens at its costliest decision."""
        costs = [each.cost for each in self.hands[index].decisions]
        self.chosen, self.decision = index, costs.index(max(costs))

    def paint_row(self, canvas: Surface, area: Rect, index: int) -> None:
        hand, colour = self.hands[index], GOLD if index == self.chosen else PAPER
        situation = Situation.of(hand.decisions[0].view).name
        words = f"cost {dollars(hand.cost, exact=True)}" if hand.cost else "best"
        paint.text(canvas, str(index + 1), area.x + 17, area.centery - 3, colour, "centre")
        paint.text(canvas, situation, area.x + 29, area.y + 4, colour)
        paint.text(canvas, words, area.x + 29, area.y + 14, _MARK_COLOURS[hand.mark])
        stamp(canvas, hand.mark.name, area.right - 18, area.centery - 5)

    def paint_body(self, canvas: Surface) -> None:
        decisions = self.hands[self.chosen].decisions
        y = self.paint_hands(canvas, self._laid[self.chosen], self.venue, _DETAIL) + 7
        _paint_question(canvas, decisions, self.decision, y)
        card = decor.card(canvas, Rect(_DETAIL.x, y + 14, _DETAIL.width, _DETAIL.bottom - y - 14))
        reason = card.move_to(width=card.width - _PRICES_WIDTH - 16)
        self._paint_reason(canvas, decisions[self.decision], reason)
        prices = card.move_to(width=_PRICES_WIDTH, right=card.right)
        _paint_prices(canvas, decisions[self.decision], prices)

    def _paint_reason(self, canvas: Surface, decision: PricedDecision, area: Rect) -> None:
        """The verdict, the cards as they lay when the play was chosen, and the reason."""
        own, y = decision.view.hand.cards, area.y + 14
        stamp(canvas, decision.mark.name, area.x, area.y - 2)
        decor.section(canvas, decision.verdict, area.x + 15, area.y, area.width - 15, on_card=True)
        pitch = min(SMALL[0] + 2, 100 // len(own))
        cards = [PlacedCard(card, area.x + pitch * n, y, small=True) for n, card in enumerate(own)]
        against = paint.text(canvas, "against", cards[-1].area.right + 7, y + 16, WOOD)
        cards.append(PlacedCard(decision.view.up_card, against.right + 7, y, small=True))
        self.host.cards.draw(canvas, cards, SHADE)
        paint.paragraph(canvas, decision.reason, area.move_to(top=y + SMALL[1] + 7), INK)

    def _step(self, at: int, step: int) -> None:
        self.chosen, self.decision = self._steps[at + step]


def _paint_question(
    canvas: Surface, decisions: tuple[PricedDecision, ...], number: int, y: int
) -> None:
    """Which of the hand's decisions this is, and the mark of each if there are several."""
    count, situation = len(decisions), Situation.of(decisions[number].view).name
    which = f"Decision {number + 1} of {count}:" if count > 1 else "Your decision:"
    left = paint.runs(canvas, [(which, GOLD), (situation, PAPER)], _DETAIL.x + 1, y).right + 8
    pitch = min(15, (_DETAIL.right - left) // count)
    for index, decision in enumerate(decisions if count > 1 else ()):
        x = _DETAIL.right - 13 - pitch * (count - 1 - index)
        stamp(canvas, decision.mark.name, x, y - 2)
        if index == number:
            paint.outline(canvas, Rect(x - 2, y - 4, 15, 15), PAPER)


def _paint_prices(canvas: Surface, decision: PricedDecision, area: Rect) -> None:
    """A bar for each play, from the best down."""
    heading = f"On average, for a {dollars(BET)} bet"
    decor.section(canvas, heading, area.x, area.y, area.width, on_card=True)
    plays = sorted(decision.values, key=lambda play: (-decision.price(play), play != decision.best))
    prices, pitch = [*map(decision.price, plays)], min(26, (area.height - 14) // len(plays))
    rows = area.move(0, 12 + (pitch - paint.CAPITALS) // 2)
    for index, play in enumerate(plays):
        row, name = rows.move(0, pitch * index), [(str(play).capitalize(), INK)]
        if play is decision.best:
            name.append(("· best", GREEN))
        if play is decision.played:
            paint.block(canvas, Rect(row.x - 4, row.y - 3, row.width + 8, 13), LEMON)
            name.append(("· yours", WOOD))
        paint.runs(canvas, name, *row.topleft)
        review.paint_amount(canvas, prices[index], row)
    review.paint_bars(canvas, prices, (area.right - 50 - _LONGEST_BAR, rows.y), pitch, _LONGEST_BAR)
