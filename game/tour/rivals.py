"""How rivals bet and play in a match. They are given only the cards that they can see."""

import random
from collections.abc import Callable
from typing import NamedTuple

from game import odds
from game.casino import CAST, habits
from game.core import Action, Known, View
from game.tour.adviser import PlayTurn, best_play
from game.tour.angles import effect_of
from game.tour.betting import Standings, best_bet
from game.tour.terms import Entrant, Terms
from game.tour.worth import hand_worths


class PastHand(NamedTuple):
    """An entrant's bet and result on the previous hand."""

    bet: int = 0
    net: int = 0


class Style(NamedTuple):
    """A rival's way of betting."""

    description: str
    bet: Callable[[Standings, PastHand], int]
    """The bet that the rival wants. They make the nearest that is allowed."""


def _raising(after: int) -> Callable[[Standings, PastHand], int]:
    """Double the bet after each result of this sign, and start again after the other."""
    return lambda _, past: past.bet * (2 if past.net else 1) if past.net * after >= 0 else 0


def _whim(standings: Standings, _: PastHand) -> int:
    """A random bet. It is seeded by the rival's own chips, so the player cannot steer it."""
    source = random.Random(f"{standings.own.chips} {standings.hands_left}")
    return source.choice(standings.own.bets)


def _middle(standings: Standings, _: PastHand) -> int:
    return standings.own.bets[len(standings.own.bets) // 2]


def _echo(standings: Standings, past: PastHand) -> int:
    made = (other.bets[0] for other in standings.others if len(other.bets) == 1)
    return max(made, default=_middle(standings, past))


STYLES = {
    "timid": Style("bets the minimum", lambda *_: 0),
    "steady": Style("bets the middle", _middle),
    "presses": Style("raises after a win", _raising(after=1)),
    "chases": Style("raises after a loss", _raising(after=-1)),
    "whims": Style("bets on a whim", _whim),
    "leaps": Style("bets big when behind", lambda seen, _: seen.own.bets[0] - seen.lead),
    "echoes": Style("copies the biggest bet", _echo),
}

_PLAYS: dict[habits.Habit, str] = {
    habits.by_the_book: "Plays by the book",
    habits.never_busts: "Never risks a bust",
    habits.copies_the_dealer: "Copies the dealer",
    habits.plays_hunches: "Plays hunches",
    habits.counts_cards: "Counts cards",
}


def get_ready(terms: Terms) -> bool:
    """Work out the odds that the rivals will need, so that no later move waits for them."""
    odds.basic_chart(terms.rules)
    for entrant in terms.entrants:
        hand_worths(terms, entrant)
    return True


def bet_of(rival: Entrant, standings: Standings, past: PastHand) -> int:
    if standings.hands_left <= rival.sharp_hands:
        return best_bet(standings)
    wanted = STYLES[rival.style].bet(standings, past)
    return min(standings.own.bets, key=lambda bet: abs(bet - wanted))


def play_of(rival: Entrant, view: View, known: Known) -> Action:
    if effect_of(rival.angles).hole:
        return best_play(PlayTurn(view, known), exact=False)
    return _habit(rival)(view, odds.basic_chart(view.rules))


def habits_of(rival: Entrant, hands: int) -> str:
    """How a rival plays and bets, in a sentence or two."""
    plays = "Plays by the hole card" if effect_of(rival.angles).hole else _PLAYS[_habit(rival)]
    if rival.sharp_hands >= hands:
        return f"{plays}, and bets every hand well."
    closing = "last hand" if rival.sharp_hands == 1 else f"last {rival.sharp_hands} hands"
    sharp = f" Bets the {closing} well." if rival.sharp_hands else ""
    return f"{plays}, and {STYLES[rival.style].description}.{sharp}"


def _habit(rival: Entrant) -> habits.Habit:
    return habits.by_the_book if rival.by_the_book else CAST[rival.name].habit
