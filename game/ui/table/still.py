"""The table as a backdrop for other screens, with at most one hand lying still on it."""

from pygame import Surface

from game.casino import VENUES
from game.coach.count import Count
from game.core import Shoe, View
from game.ui.cards import CardArt
from game.ui.table.board import At, Board, Laid, ShownHand, ShownSpot
from game.ui.table.felt import backdrop
from game.ui.table.people import Idle, draw_dealer
from game.ui.table.picture import Look, Picture
from game.ui.table.script import Beat


def draw_bare_table(canvas: Surface, venue: str) -> None:
    canvas.blit(backdrop(venue, None, None, VENUES[venue].limits), (0, 0))
    draw_dealer(canvas, venue, "calm", Idle())


def draw_situation(canvas: Surface, venue: str, situation: View, cards: CardArt) -> None:
    """A hand that waits for a decision, against the dealer's."""
    rules = situation.rules
    hand = tuple(Laid(number, card) for number, card in enumerate(situation.hand.cards, 2))
    board = Board(
        Count.before(rules, Shoe((), 0, 0)),
        left=sum(situation.unseen),
        spots=(ShownSpot(hands=(ShownHand(0, hand, situation.bet),)),),
        active=At(0),
        dealer=(Laid(0, situation.up_card), Laid(1, None))[: 1 + rules.hole_card],
    )
    Picture(Look(venue, cards), rules, VENUES[venue].limits, Idle(), Beat(board, board)).draw(
        canvas
    )
