"""Draws one moment of a transition: the room, the people, cards, totals, chips and the result."""

import math
from typing import NamedTuple

from pygame import Rect, Surface

from game.core import Limits, Outcome, Rules
from game.core.rules import DEALER_STOP
from game.engine import Colour, between, ease_in_out, ease_out
from game.ui import art, cards, paint
from game.ui.cards import CardArt, PlacedCard
from game.ui.labels import OUTCOME_COLOURS, total_text
from game.ui.table import layout, people
from game.ui.table.animator import Transition, TransitionEffect
from game.ui.table.banner import draw_banner, draw_celebration
from game.ui.table.bets import draw_bets, draw_chips
from game.ui.table.board import Board, HandIndex, ShownCard, ShownHand, showing
from game.ui.table.felt import felt_of, lettering_layer, room_layer
from game.ui.table.people import IdleAnimation
from game.ui.table.tray_and_shoe import draw_tray_and_shoe
from sprites import catalog
from sprites.palette import GOLD, INK, MIST, NIGHT, PAPER, ROSE, Felt

_LIFT = 5
_RIFFLED = 16
_RIFFLE_Y = 108


class TableLook(NamedTuple):
    """The options for drawing a table."""

    cards: CardArt
    cloth: str | None = None
    """The setting for the felt."""
    totals: bool = True
    marks: bool = True
    """Whether the tray has a mark for each half deck."""
    face: str | None = None
    """The dealer's expression, if it is not to follow the round."""
    bare: bool = False
    """Whether the felt is left empty, without even its lettering, for a lesson."""
    banner: bool = True
    """False where the screen puts an announcement in the place of the round's result."""


class TablePicture(NamedTuple):
    """The table, `t` of the way through a transition."""

    venue: str
    look: TableLook
    rules: Rules
    limits: Limits
    idle: IdleAnimation
    transition: Transition
    t: float = 0

    @property
    def felt(self) -> Felt:
        return felt_of(self.venue, self.look.cloth)

    def draw_play(self, canvas: Surface) -> None:
        """The cards, the chips and their labels."""
        if self.look.bare:
            return
        board, after, felt = self.transition.before, self.transition.after, self.felt
        self._draw_spots(canvas)
        if after.cards and self.look.totals:  # The totals go as soon as the cards are swept.
            _draw_totals(canvas, self.rules, self.transition)
        self.look.cards.draw(canvas, list(self.cards().values()), felt.shadow)
        self._draw_active_ring(canvas)
        draw_bets(canvas, felt, self.transition, self.t)
        for cents, start, end, small in self.transition.flights:
            draw_chips(canvas, cents, between(start, end, ease_in_out(self.t)), small=small)
        if board.banner and self.look.banner:
            if self.transition.effect is TransitionEffect.CELEBRATE:
                draw_celebration(canvas, board.banner, self.t)
            draw_banner(canvas, board.banner)
        if self.transition.effect is TransitionEffect.SHUFFLE:
            self.look.cards.draw(canvas, _riffle(self.t), felt.shadow)

    def draw_room(self, canvas: Surface) -> None:
        """All that lies under the cards and chips. A banner takes the lettering's place."""
        board, look = self.transition.before, self.look
        face = look.face or people.dealers_face(board)
        layers = [
            room_layer(self.venue, look.cloth, self.limits),
            people.scenery_layer(self.venue, self.idle),
            *people.people_layers(self.venue, face, board, self.idle),
        ]
        if not (look.bare or board.banner):
            layers.append(lettering_layer(self.rules, self.felt))
        art.draw_layers(canvas, layers)
        people.draw_name_plates(canvas, board)
        if look.bare:
            return
        coming_out = ease_out(self.t) if self.transition.after.cut_card_out else 0
        cut_out = 1 if board.cut_card_out else coming_out
        draw_tray_and_shoe(
            canvas, board, self.rules, look.cards.back, self.felt, cut_out, marks=look.marks
        )

    def _draw_spots(self, canvas: Surface) -> None:
        """An outline where cards will land, and a line between two spots if either is split."""
        board, colour = self.transition.before, self.felt.print
        for index in board.places:
            if not (board.spots[index].hands[0].cards or board.spots[index].sits_out):
                x = layout.spot_middle(board, index) - cards.WIDTH // 2
                self.look.cards.draw_slot(canvas, x, layout.PLAYER_Y, colour)
        if len(board.own) > 1 and any(len(spot.hands) > 1 for spot in board.own):
            for y in range(layout.PLAYER_Y - 12, layout.PLAYER_Y + cards.HEIGHT, 6):
                canvas.fill(colour, (layout.spot_divider(board), y, 1, 3))

    def _draw_active_ring(self, canvas: Surface) -> None:
        """Outline the hand in play, if the player has several."""
        before, after = self.transition.before, self.transition.after
        active, hands = before.active, sum(len(spot.hands) for spot in before.own)
        if not active or active != after.active or active.spot not in before.places:
            return
        if hands > 1 and not self.transition.splits(active.spot):
            place = layout.hand_places(after, active.spot)[active.hand]
            area = layout.area_of(place.cards)
            if place.row_tag:  # The next hand covers most of it, so the ring is round its label.
                area = Rect(0, area.y, place.row_tag, 11).move_to(centerx=place.tag[0])
            for margin in (2, 4):
                paint.outline(canvas, area.inflate(margin, margin), GOLD)

    def cards(self) -> dict[int, PlacedCard]:
        """Where each card is at this moment, by its number, bottom first."""
        before = layout.card_places(self.transition.before)
        if self.transition.after is self.transition.before and not self.transition.effect:
            return before
        after, placed = layout.card_places(self.transition.after), {}
        for number in before | after:
            start, end = before.get(number, layout.IN_SHOE), after.get(number, layout.IN_TRAY)
            if number in before and number not in after:
                start = start._replace(card=None)
            placed[number] = start if start == end else _on_its_way(start, end, self.t)
        for laid, dx, dy in self._nudges():
            placed[laid.number] = placed[laid.number].moved(dx, dy)
        return placed

    def _nudges(self) -> list[tuple[ShownCard, int, int]]:
        """The cards that an effect moves: the hole card lifts for the peek, and a bust shakes."""
        board, effect, t = self.transition.before, self.transition.effect, self.t
        if effect is TransitionEffect.PEEK:
            lift = round(4 * min(1, 2 * math.sin(math.pi * t)))
            return [(laid, 0, -lift) for laid in board.dealer if laid.card is None]
        if effect is TransitionEffect.SHAKE and board.active:
            shift = round(4 * (1 - t) * math.sin(7 * math.pi * t))
            return [(laid, shift, 0) for laid in board.hand(board.active).cards]
        return []


def _on_its_way(start: PlacedCard, end: PlacedCard, t: float) -> PlacedCard:
    """A card in motion. It changes size edge on if it turns, or else as it sets off."""
    turning = start.card != end.card
    shape = start if t < (0.5 if turning else 0.15) else end
    x, y = between(start.area.center, end.area.center, ease_out(t))
    return shape._replace(
        x=x - shape.area.width // 2,
        y=y - shape.area.height // 2,
        width=abs(math.cos(math.pi * ease_in_out(t))) if turning else 1,
        lift=round(_LIFT * math.sin(math.pi * t)) if turning or start is layout.IN_SHOE else 0,
    )


def _riffle(t: float) -> list[PlacedCard]:
    """Two piles come in from the tray and the shoe, interleave, and go to the shoe as one."""

    def phase(start: float, length: float) -> float:
        return ease_in_out(min(1, max(0, (t - start) / length)))

    placed, width = [], cards.SMALL[0]
    tray, shoe = layout.IN_TRAY.area.topleft, layout.IN_SHOE.area.topleft
    for index in range(_RIFFLED):
        side = index % 2 * 2 - 1
        middle = (art.CENTRE - width // 2, _RIFFLE_Y - index)
        pile = (middle[0] + side * width, _RIFFLE_Y - index // 2)
        at = between(shoe if side > 0 else tray, pile, phase(0, 0.22))
        at = between(at, middle, phase(0.24 + 0.4 * index / _RIFFLED, 0.14))
        placed.append(PlacedCard(None, *between(at, shoe, phase(0.8, 0.2)), small=True))
    return placed


def _draw_totals(canvas: Surface, rules: Rules, transition: Transition) -> None:
    board = transition.before
    if board.dealer:
        _draw_dealers_total(canvas, rules, board.dealer)
    for index, spot in enumerate(board.spots):
        if transition.splits(index):
            continue
        places = layout.hand_places(board, index)
        for number, (hand, place) in enumerate(zip(spot.hands, places, strict=True)):
            at, (x, y) = HandIndex(index, number), place.tag
            if not hand.cards:
                continue
            fill, colour = _total_colours(board, at)
            if place.row_tag:
                paint.panel(canvas, Rect(0, y, place.row_tag, 11).move_to(centerx=x), fill, fill)
                sign = _result_sign(hand) if spot.chair is None else ""
                paint.text(
                    canvas, f"{showing(hand.cards).points}{sign}", x, y + 2, colour, "centre"
                )
            else:
                call = (
                    f" · {str(transition.call).title()}"
                    if transition.call and board.active == at
                    else ""
                )
                paint.tag(canvas, _total_words(rules, board, at) + call, x, y, fill, colour)


def _result_sign(hand: ShownHand) -> str:
    """The result, where there is no room for its word."""
    return "" if not hand.outcome else "✓" if hand.net > 0 else "×" if hand.net else "="


def _total_words(rules: Rules, board: Board, at: HandIndex) -> str:
    hand, split = board.hand(at), len(board.spots[at.spot].hands) > 1
    total = showing(hand.cards)
    if not (split or hand.redrawn) and rules.is_natural(total, len(hand.cards)):
        return "Blackjack"
    one_of_several = split or (at.spot in board.places and len(board.places) > 1)
    if one_of_several and hand.outcome and not total.bust:
        return f"{total.points} · {hand.outcome.value.title()}"
    return total_text(total)


def _total_colours(board: Board, at: HandIndex) -> tuple[Colour, Colour]:
    hand = board.hand(at)
    if outcome := Outcome.BUST if showing(hand.cards).bust else hand.outcome:
        return OUTCOME_COLOURS[outcome]
    return (GOLD, INK) if at == board.active else (NIGHT, PAPER)


def _draw_dealers_total(canvas: Surface, rules: Rules, dealer: tuple[ShownCard, ...]) -> None:
    """Draw the dealer's total. It says "soft" only where that decides a draw."""
    total, area = showing(dealer), layout.DEALERS_TOTAL.copy()
    drawing = sum(laid.card is not None for laid in dealer) > 1 and total.points <= DEALER_STOP
    note = "bust" if total.bust else "soft" if total.soft and drawing else ""
    area.height -= 0 if note else 9
    paint.panel(canvas, area, NIGHT, ROSE if total.bust else NIGHT)
    x, colour = area.centerx, ROSE if total.bust else PAPER
    if rules.is_natural(total, len(dealer)):
        colour = GOLD
    paint.text(canvas, "Dealer", x, area.y + 3, MIST, "centre")
    paint.text(canvas, str(total.points), x, area.y + 13, colour, "centre", catalog.HEADING)
    paint.text(canvas, note, x, area.y + 26, colour, "centre")
