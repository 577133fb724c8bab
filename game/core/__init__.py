"""The rules of blackjack, written once, headless and on the standard library alone.

Glossary:

- value: what a card counts, 1 (ace) to 10.
- total: the best count of a hand; soft while an ace in it counts 11.
- natural: 21 in the first two cards of an unsplit hand, at a table that pays for it.
- up card, hole card: the dealer's face-up and face-down cards.
- peek: the dealer's look at the hole card for a natural, before anybody plays.
- spot: one bet's place at the table, with the hands that it is split into.
- wager: the bets on one spot: the initial bet, and any side bets.
- side bet: a bet on the first cards dealt. Its pay table has a line for each hand that wins.
- round: one deal to all the spots, from the bets to the payouts.
- the player: the person whose table it is, who has one spot or two, or sits the round out.
- guest: somebody who has any other spot. The guests are the company.
- view: a decision as the person in turn sees it. A strategy answers a view with an action.
- perks: one spot's exceptions to the house rules, which only the tour gives.
- shoe: the shuffled decks. Penetration is the share of it dealt before the next shuffle.
"""

from game.core.cards import ACE, DECK, TEN, VALUES, Card, Rank, Suit, card_of, parse_cards
from game.core.hand import PLAYS, Action, Hand, IllegalAction
from game.core.money import Limits, dollars
from game.core.outcomes import UNIT, DealerResult, Outcome, dealer_result, outcome, payoff
from game.core.perks import Perks
from game.core.record import Record
from game.core.round import Phase, Round
from game.core.rules import TABLES, Rules
from game.core.shoe import Shoe, shoe_seeds
from game.core.side_bets import SIDE_BETS, PayTable
from game.core.spot import Spot
from game.core.table import Guest, Table
from game.core.totals import BLACKJACK, Total, total_of
from game.core.view import Known, Strategy, View
from game.core.wager import Bets, SideWager, Wager

__all__ = [
    "ACE", "BLACKJACK", "DECK", "PLAYS", "SIDE_BETS", "TABLES", "TEN", "UNIT", "VALUES", "Action",
    "Bets", "Card", "DealerResult", "Guest", "Hand", "IllegalAction", "Known", "Limits", "Outcome",
    "PayTable", "Perks", "Phase", "Rank", "Record", "Round", "Rules", "Shoe", "SideWager", "Spot",
    "Strategy", "Suit", "Table", "Total", "View", "Wager", "card_of", "dealer_result", "dollars",
    "outcome", "parse_cards", "payoff", "shoe_seeds", "total_of",
]  # fmt: skip
