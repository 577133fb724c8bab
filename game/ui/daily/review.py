"""A day's hands looked back on, a decision at a time, with the price of every play."""

from datetime import date
from functools import partial

from pygame import Rect, Surface

from game.coach.situation import situation_name
from game.core import dollars
from game.daily import BET, Decision, HandScore, Score, table_on
from game.engine import Input, Key
from game.ui import art, fittings, paint
from game.ui.button import QUIET, Button
from game.ui.daily.common import MARK_COLOURS, MARK_WORDS, day_words, stamp
from game.ui.page import BODY, Page, footer, row_plate
from game.ui.records.review import hands_of, paint_hands
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import (
    GOLD,
    GOLD_DARK,
    GREEN_LIGHT,
    INK,
    LIME,
    MIST,
    NIGHT,
    PAPER,
    RED,
    ROSE,
    SHADE,
    SLATE,
    STEEL,
    WOOD,
)

_LIST = Rect(BODY.x, BODY.y + 3, 136, 25)
_DETAIL = Rect(_LIST.right + 8, BODY.y + 1, BODY.right - _LIST.right - 8, BODY.height - 1)
_PRICES_WIDTH = 250
_EDGES = {LIME: GREEN_LIGHT, GOLD: GOLD_DARK, ROSE: RED, STEEL: SLATE}


class ReviewScreen(Page):
    heading = "Review"
    footnote = f"A price is what a play averages on a {dollars(BET)} bet, played well from there."

    def __init__(self, host: Host, day: date, score: Score, hand: int) -> None:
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
        """The keys choose as they move. The pointer must click, so that it can cross the list."""
        super().handle(event)
        focused = self.focused(self.buttons())
        on_another_row = focused and focused.look and focused.label != str(self.hand + 1)
        if focused and on_another_row and isinstance(event, Key):
            focused.press()

    def paint_body(self, canvas: Surface) -> None:
        hand = self.hands[self.hand]
        decision = hand.decisions[self.decision]
        y = paint_hands(canvas, self.host.cards, self._laid, self.venue, _DETAIL) + 7
        _paint_question(canvas, hand, self.decision, y)
        below = Rect(_DETAIL.x, y + 14, _PRICES_WIDTH, _DETAIL.bottom - y - 14)
        _paint_prices(canvas, decision, below)
        card = below.move_to(width=_DETAIL.width - _PRICES_WIDTH - 4, right=_DETAIL.right)
        _paint_reason(canvas, decision, card)

    def _choose(self, hand: int) -> None:
        """A hand opens at its costliest decision."""
        costs = [each.cost for each in self.hands[hand].decisions]
        self._show(hand, costs.index(max(costs)))

    def _step_to(self, step: int) -> None:
        self._show(*self._steps[step])
        if (focused := self.focused(self.buttons())) and focused.look:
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
        paint.text(canvas, situation_name(hand.decisions[0].view), area.x + 29, area.y + 4, colour)
        words = f"cost {dollars(hand.cost, exact=True)}" if hand.cost else MARK_WORDS[hand.mark]
        paint.text(canvas, words, area.x + 29, area.y + 14, MARK_COLOURS[hand.mark])
        stamp(canvas, hand.mark, area.right - 18, area.centery - 5)


def _paint_question(canvas: Surface, hand: HandScore, number: int, y: int) -> None:
    """Which decision this is, and the mark of each of the hand's if it had several."""
    view, count = hand.decisions[number].view, len(hand.decisions)
    cards = " ".join(map(str, view.hand.cards))
    which = f"Decision {number + 1} of {count}" if count > 1 else "Your decision"
    runs = [(f"{which}:", GOLD), (cards, PAPER), ("against", MIST), (str(view.up_card), PAPER)]
    left = paint.runs(canvas, runs, _DETAIL.x + 1, y).right + 8
    if count == 1:
        return
    pitch = min(15, (_DETAIL.right - left - 15) // (count - 1))
    for index in sorted(range(count), key=lambda index: index == number):
        x = _DETAIL.right - 13 - pitch * (count - 1 - index)
        if index == number:
            paint.outline(canvas, Rect(x - 2, y - 4, 15, 15), PAPER)
        stamp(canvas, hand.decisions[index].mark, x, y - 2)


def _paint_reason(canvas: Surface, decision: Decision, card: Rect) -> None:
    fittings.card(canvas, card)
    inside, paragraphs = card.inflate(-20, -18), (decision.reason, decision.figures)
    lines = sum(len(art.font().wrap(words, inside.width)) for words in paragraphs)
    gap = max(0, min(6, (inside.height - (lines + 1) * paint.LINE) // 3))
    y = inside.y + gap
    stamp(canvas, decision.mark, inside.x, y - 2)
    fittings.section(canvas, decision.verdict, inside.x + 15, y, inside.width - 15, on_card=True)
    y += paint.LINE + 1
    for words, colour in zip(paragraphs, (INK, WOOD), strict=True):
        y = paint.paragraph(canvas, words, inside.move_to(top=y + gap), colour)


def _paint_prices(canvas: Surface, decision: Decision, area: Rect) -> None:
    """A bar for each play, up from the line for a gain and down for a loss."""
    fittings.frame(canvas, area, catalog.WOOD_FRAME, INK)
    prices = {action: decision.price(action) for action in decision.values}
    plot = Rect(area.x + 7, area.y + 23, area.width - 14, area.height - 69)
    high, low = max(0, *prices.values()), min(0, *prices.values())
    scale = plot.height / (high - low)
    zero, pitch = plot.y + round(high * scale), min(64, plot.width // len(prices))
    for index, (action, price) in enumerate(prices.items()):
        x = plot.centerx + pitch * (2 * index + 1 - len(prices)) // 2
        played, best = action is decision.played, action is decision.best
        if played:
            paint.block(canvas, Rect(x - pitch // 2, area.y + 6, pitch, area.height - 12), NIGHT)
        paint.text(canvas, str(action).capitalize(), x, area.y + 10, PAPER, "centre")
        height = max(1, round(abs(price) * scale))
        colour = LIME if best else MARK_COLOURS[decision.mark] if played else STEEL
        bar = Rect(x - 10, zero - height if price > 0 else zero + 1, 20, height)
        canvas.fill(colour, bar)
        for row in range(bar.top + 2, bar.bottom - 1, 3):  # The edges of a stack of chips.
            canvas.fill(_EDGES[colour], (bar.x, row, bar.width, 1))
        figure = dollars(price, signed=True, exact=True)
        paint.text(canvas, figure, x, plot.bottom + 6, PAPER if played or best else SHADE, "centre")
        notes = [("best", LIME)] * best + [("yours", GOLD)] * played
        if action is decision.advice.action and not best:
            notes.append(("chart", MIST))
        for row, (note, ink) in enumerate(notes):
            paint.text(canvas, note, x, plot.bottom + 18 + 10 * row, ink, "centre")
    canvas.fill(MIST, (plot.x, zero, plot.width, 1))
