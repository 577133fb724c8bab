"""The review of a day's hands, one decision at a time, with the value of every play."""

from datetime import date
from functools import partial

from pygame import Rect, Surface

from game.coach.situation import Situation
from game.core import dollars
from game.daily import BET, DailyScore, HandScore, PricedDecision, table_on
from game.engine import Input, Key
from game.ui import decor, paint
from game.ui.button import QUIET, Button
from game.ui.cards import SMALL, PlacedCard
from game.ui.daily.common import MARK_COLOURS, day_words, stamp
from game.ui.page import BODY, Page, footer, row_plate
from game.ui.records.review import hands_of, paint_hands
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import GOLD, GREEN, INK, LEMON, PAPER, RED_DARK, SHADE, WOOD

_LIST = Rect(BODY.x, BODY.y + 3, 136, 25)
_DETAIL = Rect(_LIST.right + 8, BODY.y + 1, BODY.right - _LIST.right - 8, BODY.height - 1)
_PRICES_WIDTH, _LONGEST_BAR = 214, 26


class ReviewScreen(Page):
    heading = "Review"
    footnote = "Each average is for a hand that is played as well as possible from there on."

    def __init__(self, host: Host, day: date, score: DailyScore, hand: int) -> None:
        super().__init__(host)
        self.subheading = day_words(day)
        self.hands, self.venue = score.hands, table_on(day).venue
        self._steps = [
            (index, number)
            for index, each in enumerate(self.hands)
            for number in range(len(each.decisions))
        ]
        self._choose(hand)

    def buttons(self) -> list[Button]:
        rows = [
            Button(
                index,
                str(index + 1),
                _LIST.move(0, index * (_LIST.height + 2)),
                partial(self._choose, index),
                look=partial(self._draw_row, hand),
            )
            for index, hand in enumerate(self.hands)
        ]
        at = self._steps.index((self.hand, self.decision))
        turns = [
            Button(
                key,
                label,
                place,
                partial(self._step_to, at + step),
                (key,),
                QUIET,
                refusal=None if 0 <= at + step < len(self._steps) else why,
            )
            for label, key, step, why, place in zip(
                ("Earlier", "Later"),
                ("page up", "page down"),
                (-1, 1),
                ("This was your first decision.", "This was your last decision."),
                footer(80, 80),
                strict=True,
            )
        ]
        return [rows.pop(self.hand), *rows, self.back_button(), *turns]

    def handle(self, event: Input) -> None:
        """Arrow keys select a hand. Hovering does not, so the pointer can cross the list."""
        super().handle(event)
        focused = self.focused(self.buttons())
        on_another_row = focused and isinstance(focused.id, int) and focused.id != self.hand
        if focused and on_another_row and isinstance(event, Key):
            focused.press()

    def paint_body(self, canvas: Surface) -> None:
        hand = self.hands[self.hand]
        decision = hand.decisions[self.decision]
        y = paint_hands(canvas, self.host.cards, self._laid, self.venue, _DETAIL) + 7
        _paint_question(canvas, hand, self.decision, y)
        card = Rect(_DETAIL.x, y + 14, _DETAIL.width, _DETAIL.bottom - y - 14)
        decor.card(canvas, card)
        inside = card.inflate(-26, -24)
        prices = inside.move_to(width=_PRICES_WIDTH, right=inside.right)
        self._paint_reason(canvas, decision, inside.move_to(width=inside.width - prices.width - 16))
        _paint_prices(canvas, decision, prices)

    def _paint_reason(self, canvas: Surface, decision: PricedDecision, area: Rect) -> None:
        """The verdict, the cards as they lay when the play was chosen, and the reason."""
        view, y = decision.view, area.y + 14
        stamp(canvas, decision.mark, area.x, area.y - 2)
        left, width = area.x + 15, area.width - 15
        decor.section(canvas, decision.verdict, left, area.y, width, on_card=True)
        pitch = min(SMALL[0] + 2, 100 // len(view.hand.cards))
        cards = [
            PlacedCard(c, area.x + pitch * n, y, small=True) for n, c in enumerate(view.hand.cards)
        ]
        against = paint.text(canvas, "against", cards[-1].area.right + 7, y + 16, WOOD)
        cards.append(PlacedCard(view.up_card, against.right + 7, y, small=True))
        self.host.cards.draw(canvas, cards, SHADE)
        paint.paragraph(canvas, decision.reason, area.move_to(top=y + SMALL[1] + 7), INK)

    def _choose(self, hand: int) -> None:
        """A hand opens at its costliest decision."""
        costs = [each.cost for each in self.hands[hand].decisions]
        self._show(hand, costs.index(max(costs)))

    def _step_to(self, step: int) -> None:
        self._show(*self._steps[step])
        if (focused := self.focused(self.buttons())) and isinstance(focused.id, int):
            self.focus_on(None)

    def _show(self, hand: int, decision: int) -> None:
        self.hand, self.decision = hand, decision
        self._laid = hands_of(self.hands[hand].record)

    def _draw_row(self, hand: HandScore, canvas: Surface, button: Button, focused: bool) -> None:
        area, chosen = button.rect, hand is self.hands[self.hand]
        row_plate(canvas, area, focused)
        if chosen:
            paint.icon(canvas, catalog.POINTER, area.x + 1, area.centery - 4, GOLD)
        colour = GOLD if chosen else PAPER
        paint.text(canvas, button.label, area.x + 17, area.centery - 3, colour, "centre")
        paint.text(
            canvas, Situation.of(hand.decisions[0].view).name, area.x + 29, area.y + 4, colour
        )
        words = f"cost {dollars(hand.cost, exact=True)}" if hand.cost else "best"
        paint.text(canvas, words, area.x + 29, area.y + 14, MARK_COLOURS[hand.mark])
        stamp(canvas, hand.mark, area.right - 18, area.centery - 5)


def _paint_question(canvas: Surface, hand: HandScore, number: int, y: int) -> None:
    """Which of the hand's decisions this is, and the mark of each if there are several."""
    count, situation = len(hand.decisions), Situation.of(hand.decisions[number].view).name
    which = f"Decision {number + 1} of {count}:" if count > 1 else "Your decision:"
    left = paint.runs(canvas, [(which, GOLD), (situation, PAPER)], _DETAIL.x + 1, y).right + 8
    if count == 1:
        return
    pitch = min(15, (_DETAIL.right - left) // count)
    for index, decision in enumerate(hand.decisions):
        x = _DETAIL.right - 13 - pitch * (count - 1 - index)
        stamp(canvas, decision.mark, x, y - 2)
        if index == number:
            paint.outline(canvas, Rect(x - 2, y - 4, 15, 15), PAPER)


def _paint_prices(canvas: Surface, decision: PricedDecision, area: Rect) -> None:
    """A bar for each play from the best down: right of the line for a gain, and left for a loss."""
    heading = f"On average, for a {dollars(BET)} bet"
    decor.section(canvas, heading, area.x, area.y, area.width, on_card=True)
    plays = sorted(decision.values, key=lambda play: (-decision.price(play), play != decision.best))
    largest = max(1, *(abs(decision.price(play)) for play in plays))
    axis, pitch = area.right - 50 - _LONGEST_BAR, min(26, (area.height - 14) // len(plays))
    for row, play in enumerate(plays):
        y, price = area.y + 12 + pitch * row + (pitch - paint.CAPITALS) // 2, decision.price(play)
        colour, length = GREEN if price > 0 else RED_DARK, _LONGEST_BAR * abs(price) // largest + 1
        name = [(str(play).capitalize(), INK)]
        if play is decision.best:
            name.append(("· best", GREEN))
        if play is decision.played:
            paint.block(canvas, Rect(area.x - 4, y - 3, area.width + 8, 13), LEMON)
            name.append(("· yours", WOOD))
        paint.runs(canvas, name, area.x, y)
        canvas.fill(colour, (axis + 1 if price > 0 else axis - length, y, length, paint.CAPITALS))
        paint.text(canvas, dollars(price, signed=True, exact=True), area.right, y, colour, "right")
    canvas.fill(INK, (axis, area.y + 12, 1, pitch * len(plays)))
