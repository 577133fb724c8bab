"""The labels that give each hand's total, and then its result."""

from pygame import Rect, Surface

from game.core import Outcome, Rules
from game.core.rules import DEALER_STOP
from game.engine import Colour
from game.ui import paint
from game.ui.labels import OUTCOME_COLOURS, total_text
from game.ui.table import layout
from game.ui.table.board import At, Board, Laid, ShownHand, showing
from game.ui.table.script import Beat
from sprites import catalog
from sprites.palette import GOLD, INK, MIST, NIGHT, PAPER, ROSE


def draw_totals(canvas: Surface, rules: Rules, beat: Beat) -> None:
    board = beat.before
    if board.dealer:
        _draw_dealers(canvas, rules, board.dealer)
    for index, spot in enumerate(board.spots):
        if beat.splits(index):
            continue
        places = layout.hand_places(board, index)
        for number, (hand, place) in enumerate(zip(spot.hands, places, strict=True)):
            at, (x, y) = At(index, number), place.tag
            if not hand.cards:
                continue
            fill, colour = _colours(board, at)
            if place.row_tag:
                paint.panel(canvas, Rect(0, y, place.row_tag, 11).move_to(centerx=x), fill, fill)
                sign = _sign(hand) if spot.chair is None else ""
                paint.text(
                    canvas, f"{showing(hand.cards).points}{sign}", x, y + 2, colour, "centre"
                )
            else:
                call = f" · {str(beat.call).title()}" if beat.call and board.active == at else ""
                paint.tag(canvas, _words(rules, board, at) + call, x, y, fill, colour)


def _sign(hand: ShownHand) -> str:
    """The result, where there is no room for its word."""
    return "" if not hand.outcome else "✓" if hand.net > 0 else "×" if hand.net else "="


def _words(rules: Rules, board: Board, at: At) -> str:
    hand, split = board.hand(at), len(board.spots[at.spot].hands) > 1
    total = showing(hand.cards)
    if not (split or hand.redrawn) and rules.is_natural(total, len(hand.cards)):
        return "Blackjack"
    one_of_several = split or (at.spot in board.places and len(board.places) > 1)
    if one_of_several and hand.outcome and not total.bust:
        return f"{total.points} · {hand.outcome.value.title()}"
    return total_text(total)


def _colours(board: Board, at: At) -> tuple[Colour, Colour]:
    hand = board.hand(at)
    if outcome := Outcome.BUST if showing(hand.cards).bust else hand.outcome:
        return OUTCOME_COLOURS[outcome]
    return (GOLD, INK) if at == board.active else (NIGHT, PAPER)


def _draw_dealers(canvas: Surface, rules: Rules, dealer: tuple[Laid, ...]) -> None:
    """Softness is told only where it decides whether the dealer draws."""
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
