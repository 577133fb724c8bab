"""The table as a backdrop for other screens, with at most one hand lying still on it."""

from pygame import Surface

from game.core import View
from game.ui.cards import CardArt
from game.ui.table.board import Board, Laid, ShownHand
from game.ui.table.choreography import Beat
from game.ui.table.felt import draw_felt
from game.ui.table.picture import Picture


def draw_bare_table(canvas: Surface, venue: str) -> None:
    draw_felt(canvas, venue, None)


def draw_situation(canvas: Surface, venue: str, situation: View, cards: CardArt) -> None:
    """A hand that waits for a decision, against the dealer's."""
    rules = situation.rules
    hand = tuple(Laid(number, card) for number, card in enumerate(situation.hand.cards, 2))
    dealer = (Laid(0, situation.up_card), Laid(1, None))[: 1 + rules.hole_card]
    board = Board(hands=(ShownHand(0, hand),), active=0, dealer=dealer)
    draw_felt(canvas, venue, rules)
    Picture(venue, rules, cards, Beat(board, board), 0).draw_hands(canvas)
