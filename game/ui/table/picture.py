"""Draws one moment of a beat: cards, totals, chips and the result."""

import math

from pygame import Rect, Surface

from game.core import Card, Outcome, Rules, dollars
from game.core.rules import DEALER_STOP
from game.engine import Colour, between, ease_in_out, ease_out
from game.ui import art, cards, paint
from game.ui.cards import CardArt, Placed
from game.ui.labels import OUTCOME_COLOURS, result_text, total_text
from game.ui.table import layout
from game.ui.table.banner import draw_banner
from game.ui.table.board import Laid, ShownHand, showing
from game.ui.table.chips import draw_chips
from game.ui.table.choreography import Beat, Effect
from game.ui.table.felt import draw_felt, draw_holders
from sprites import catalog
from sprites.palette import FELTS, GOLD, INK, NIGHT, PAPER, RED_DARK

_CIRCLE = (44, 26)
_LIFT = 5
_RIFFLED = 12


class Picture:
    """The table, `t` of the way through a beat."""

    def __init__(self, table_name: str, rules: Rules, art: CardArt, beat: Beat, t: float) -> None:
        self.table_name, self.rules, self.cards = table_name, rules, art
        self.beat, self.t = beat, t
        self.board = beat.before
        self.felt = FELTS[table_name]

    def draw(self, canvas: Surface) -> None:
        board, after = self.board, self.beat.after
        covered = board.banner or self.beat.effect is Effect.SHUFFLE
        draw_felt(canvas, self.table_name, None if covered else self.rules)
        cut_out = 1 if board.cut_card_out else after.cut_card_out * ease_out(self.t)
        draw_holders(canvas, board, sum(self.rules.counts), self.cards, cut_out)
        self._draw_slots(canvas)
        self._draw_active_ring(canvas)
        for index, shown in enumerate(board.hands):
            self._draw_circle(canvas, shown.chips, self._hand_point(index))
        if board.insurance:
            self._draw_insurance(canvas, board.insurance)
        self.draw_hands(canvas)
        for cents, start, end in self.beat.flights:
            draw_chips(canvas, cents, between(start, end, ease_in_out(self.t)))
        if board.banner:
            draw_banner(
                canvas, board.banner, self.t if self.beat.effect is Effect.SPARKLE else None
            )
        if self.beat.effect is Effect.SHUFFLE:
            self.cards.draw(canvas, _riffle(self.t), self.felt.shadow)

    def draw_hands(self, canvas: Surface) -> None:
        """The cards and their totals alone. The totals go as soon as the cards are swept."""
        if self.beat.after.cards:
            self._draw_dealers_total(canvas)
            for index, shown in enumerate(self.board.hands):
                if shown.cards:
                    words, fill, colour = self._hand_label(index, shown)
                    x, y = self._hand_point(index)[0], layout.PLAYER_Y - layout.TAG_ABOVE
                    paint.tag(canvas, words, x, y, fill, colour)
        self.cards.draw(canvas, self._placed_cards(), self.felt.shadow)

    def _draw_slots(self, canvas: Surface) -> None:
        for laid, y in (
            (self.board.dealer, layout.DEALER_Y),
            (self.board.hands[0].cards, layout.PLAYER_Y),
        ):
            if not laid:
                self.cards.draw_slot(canvas, art.CENTRE - cards.WIDTH // 2, y, self.felt.print)

    def _draw_active_ring(self, canvas: Surface) -> None:
        """Among split hands, the one in play."""
        before, after = self.board, self.beat.after
        if before.active is not None and len(before.hands) == len(after.hands) > 1:
            fan = layout.hand_fan(after, before.active)
            area = Rect(fan[0], (fan[-1][0] - fan[0][0] + cards.WIDTH, cards.HEIGHT))
            paint.outline(canvas, area.inflate(6, 6), GOLD)

    def _hand_point(self, index: int) -> layout.Point:
        """A hand's bet circle, which slides when a split makes room or the table is swept."""
        later, number = (
            [each.number for each in self.beat.after.hands],
            self.board.hands[index].number,
        )
        end = layout.bet_point(self.beat.after, later.index(number) if number in later else 0)
        return between(layout.bet_point(self.board, index), end, ease_out(self.t))

    def _draw_circle(self, canvas: Surface, cents: int, at: layout.Point) -> None:
        circle = art.sheet(catalog.PROPS, self.felt.print).sprite(catalog.BET_CIRCLE)
        canvas.blit(circle, (at[0] - _CIRCLE[0] // 2, at[1] - _CIRCLE[1] // 2 + 1))
        if cents:
            x = max(draw_chips(canvas, cents, at), at[0] + _CIRCLE[0] // 2) + 4
            paint.text(canvas, dollars(cents), x, at[1] - 2, PAPER, shadow=self.felt.shadow)

    def _hand_label(self, index: int, shown: ShownHand) -> tuple[str, Colour, Colour]:
        words, several = total_text(showing(shown.cards)), len(self.board.hands) > 1
        if not several and self.rules.is_natural(showing(shown.cards), len(shown.cards)):
            words = "Blackjack"
        if showing(shown.cards).bust:
            return words, *OUTCOME_COLOURS[Outcome.BUST]
        if shown.outcome:
            if several:
                words = f"{words} · {result_text(shown.outcome, shown.net)}"
            return words, *OUTCOME_COLOURS[shown.outcome]
        return (words, GOLD, INK) if index == self.board.active else (words, NIGHT, PAPER)

    def _draw_dealers_total(self, canvas: Surface) -> None:
        laid = self.board.dealer
        if not laid:
            return
        words = total_text(showing(laid))
        if self.rules.is_natural(showing(laid), len(laid)):
            words = "Blackjack"
        elif sum(each.card is not None for each in laid) == 1 or showing(laid).points > DEALER_STOP:
            words = words.removeprefix("Soft ")
        fill = RED_DARK if showing(laid).bust else NIGHT
        y = layout.DEALER_Y - layout.TAG_ABOVE
        paint.tag(canvas, f"Dealer {words.replace('Soft', 'soft')}", art.CENTRE, y, fill)

    def _draw_insurance(self, canvas: Surface, cents: int) -> None:
        x, y = layout.INSURANCE_CHIPS
        left = 2 * x - draw_chips(canvas, cents, (x, y))
        words = f"Insurance {dollars(cents)}"
        paint.text(canvas, words, left - 4, y - 2, PAPER, "right", shadow=self.felt.shadow)

    def _placed_cards(self) -> list[Placed]:
        before = layout.card_places(self.board)
        after = layout.card_places(self.beat.after)
        placed = []
        for number in before | after:
            start_laid, start = before.get(number, (Laid(number, None), layout.IN_SHOE))
            end_laid, end = after.get(number, (Laid(number, None), layout.IN_TRAY))
            x, y = between(start, end, ease_out(self.t))
            card, width = _turning(start_laid.card, end_laid.card, self.t)
            flying = number not in before or (number in after and width != 1)
            lift = round(_LIFT * math.sin(math.pi * self.t)) * flying
            dx, dy = self._nudge(end_laid)
            placed.append(Placed(card, x + dx, y + dy, width, lift))
        return placed

    def _nudge(self, laid: Laid) -> layout.Point:
        """The hole card slips out to be peeked at, and a bust hand shudders."""
        board, effect = self.board, self.beat.effect
        if effect is Effect.PEEK and laid.card is None:
            return 0, -round(4 * min(1, 2 * math.sin(math.pi * self.t)))
        shaken = board.hands[board.active].cards if board.active is not None else ()
        if effect is Effect.SHAKE and laid in shaken:
            return round(4 * (1 - self.t) * math.sin(7 * math.pi * self.t)), 0
        return 0, 0


def _turning(start: Card | None, end: Card | None, t: float) -> tuple[Card | None, float]:
    """The side that shows, and how wide the card looks."""
    if start == end:
        return start, 1
    return (start if t < 0.5 else end), abs(math.cos(math.pi * ease_in_out(t)))


def _riffle(t: float) -> list[Placed]:
    """Two piles come in from the tray and the shoe, interleave, and go to the shoe as one."""

    def phase(start: float, length: float) -> float:
        return ease_in_out(min(1, max(0, (t - start) / length)))

    placed = []
    for index in range(_RIFFLED):
        side = index % 2 * 2 - 1
        middle = (art.CENTRE - cards.WIDTH // 2, 112 - index)
        pile = (middle[0] + side * (cards.WIDTH - 6), 112 - index // 2)
        at = between(layout.IN_SHOE if side > 0 else layout.IN_TRAY, pile, phase(0, 0.22))
        at = between(at, middle, phase(0.24 + 0.4 * index / _RIFFLED, 0.14))
        placed.append(Placed(None, *between(at, layout.IN_SHOE, phase(0.8, 0.2))))
    return placed
