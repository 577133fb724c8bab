"""Hints in a match. Each is one answer and its reason, based only on what the player knows."""

from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from game import odds
from game.coach.clause import pair_name
from game.coach.reasons import DOING, insurance_value, motive, percent
from game.core import (
    ACE,
    TEN,
    UNIT,
    VALUES,
    Action,
    DealerResult,
    Hand,
    Known,
    Total,
    View,
    dollars,
    total_of,
)
from game.core.cards import value_name
from game.core.money import share
from game.core.perks import NO_PERKS
from game.core.view import ANY_VALUE, Marks
from game.english import listed
from game.tour.angles import STIFF
from game.tour.betting import Standings, best_bet, bet_chances

_TIE_BREAK = 1e-6
"""The weight of one bet's chips beside a win. It is small, so it only breaks ties."""
_CLEAR_EDGE = 0.04
_NO_CENTS = 100_00
"""From this bet up, averages are given in whole dollars."""
_ACE_HIGH = (*VALUES[1:], ACE)


class Tell(NamedTuple):
    """A play by a rival who knows something of the hole card, which it may give away."""

    name: str
    view: View
    action: Action
    holes: Marks


class PlayTurn(NamedTuple):
    """A play to be made, with all that the player knows."""

    view: View
    known: Known
    needs: tuple[int, ...] = ()
    """On a last hand, the cents that the player must win to tie for first, by dealer's result."""
    tells: tuple[Tell, ...] = ()
    """The rivals' tells so far. They are ignored until `read_tells` applies them."""


Answer = Action | int
"""A play, or a bet."""


class Hint(NamedTuple):
    answer: Answer
    words: str

    @property
    def reason(self) -> str:
        """The first sentence, which has the answer and its reason but no figures."""
        return f"{self.words.split('. ')[0].rstrip('.')}."


@lru_cache(maxsize=256)
def values_of(turn: PlayTurn, *, exact: bool = True) -> dict[Action, float]:
    """Each legal action's value in bets, or on a last hand its chance to finish first."""
    view, known, needs, _ = turn
    unseen = view.unseen if exact else None
    if view.is_insurance:
        dealer = odds.known_dealer(view.rules, view.up, unseen, known, peeked=False)
        values = {Action.DECLINE: 0, Action.INSURE: insurance_value(dealer[DealerResult.NATURAL])}
        return {action: value for action, value in values.items() if action in view.legal}
    price = partial(odds.known_values, spot=view.spot, up=view.up, unseen=unseen, known=known)
    if not needs:
        return price(view.rules, actions=view.legal)
    hands, unplayed = len(view.spot.hands), len(view.spot.hands) - view.spot.active
    no_split, pay = replace(view.rules, max_hands=hands), partial(_wins, turn, unplayed)
    values = price(no_split, actions=view.legal - {Action.SPLIT}, pay=pay)
    if Action.SPLIT in view.legal:  # Its value is a sum over hands, so divide by their number.
        one_split = replace(view.rules, max_hands=hands + 1)
        total, count = (
            price(one_split, actions=[Action.SPLIT], pay=pay)[Action.SPLIT]
            for pay in (partial(_wins, turn, unplayed + 1), lambda _: [1] * len(DealerResult))
        )
        values[Action.SPLIT] = total / count
    return values


def read_tells(turn: PlayTurn) -> PlayTurn:
    """The turn with only those hole cards that the rivals' plays, and any peek, leave possible."""
    view, hole = turn.view, turn.known.hole
    naturals = {value for value in VALUES if view.rules.is_natural(total_of([view.up, value]), 2)}
    for _, theirs, action, holes in turn.tells:
        groups = (group if theirs.is_insurance else group - naturals for group in holes)
        fitting = (
            group
            for group in groups
            if group & hole and best_play(PlayTurn(theirs, Known(group)), exact=False) is action
        )
        hole &= frozenset().union(*fitting)
    possible = ANY_VALUE if view.is_insurance else ANY_VALUE - naturals
    hole &= possible
    told = hole != possible and any(view.unseen[value - 1] for value in hole)
    return turn._replace(known=turn.known._replace(hole=hole) if told else turn.known, tells=())


def _wins(turn: PlayTurn, hands: int, hand: Hand) -> list[float]:
    """The chance to finish first after each dealer's result, if `hands` hands end like this one."""
    view, wins = turn.view, []
    for result, need in zip(DealerResult, turn.needs, strict=True):
        tenths = hands * view.spot.perks.settle(view.rules, hand, result)[1]
        won = share(view.bet, tenths)
        wins.append((won > need) + (won == need) / 2 + _TIE_BREAK * tenths / UNIT)
    return wins


def play_chances(turn: PlayTurn) -> dict[Action, float]:
    """Each action's chance to finish first on a last hand, rounded to take out `_TIE_BREAK`."""
    return {action: min(1, max(0, round(value, 4))) for action, value in values_of(turn).items()}


def charts_play(turn: PlayTurn) -> Action:
    """The basic strategy play, ignoring all angles."""
    view = turn.view
    plain = view.spot._replace(perks=NO_PERKS).legal_actions(view.rules, view.up)
    legal = view.legal if view.is_insurance else view.legal & plain
    return odds.basic_chart(view.rules)(view._replace(legal=legal))


def play_hint(asked: PlayTurn) -> Hint:
    turn = read_tells(asked)
    view, values = turn.view, values_of(turn)
    source = f"by {asked.tells[0].name.capitalize()}'s play, " if turn.known != asked.known else ""
    best, *others = sorted(values, key=lambda action: -values[action])
    if view.is_insurance:
        return Hint(best, f"{str(best).capitalize()}: {source}{_insurance_reason(turn)}.")
    total = _count(view.total)
    if best is Action.SPLIT:
        total = pair_name(view.hand.cards[0].value)
    on = "on " * (best in (Action.STAND, Action.DOUBLE))
    words = f"{str(best).capitalize()} {on}{total}{_play_reason(turn, best, source)}."
    if not others:
        return Hint(best, words)
    if turn.needs:
        first, second = (percent(play_chances(turn)[action]) for action in (best, others[0]))
        figures = f"Chance to finish first: {first}, or {second} by {DOING[others[0]]}."
        return Hint(best, words if first == second else f"{words} {figures}")
    places = -2 if view.bet >= _NO_CENTS else 0
    means = (round(values[action] * view.bet, places) for action in (best, others[0]))
    first, second = (dollars(cents, signed=True) for cents in means)
    return Hint(best, f"{words} Average: {first}, or {second} by {DOING[others[0]]}.")


def _insurance_reason(turn: PlayTurn) -> str:
    view = turn.view
    dealer = odds.known_dealer(view.rules, view.up, view.unseen, turn.known, peeked=False)
    if (natural := dealer[DealerResult.NATURAL]) in (0, 1):
        return f"the dealer has {'' if natural else 'no '}blackjack"
    return f"the dealer has blackjack {percent(natural)} of the time, and it takes 1 in 3 to pay"


def _play_reason(turn: PlayTurn, action: Action, source: str) -> str:
    view, known, needs, _ = turn
    if needs and action is not best_play(turn._replace(needs=())):
        return ": it is the last hand, and only first place counts"
    dealer = source + _dealers_hand(view, known.hole)
    if known.next != ANY_VALUE:
        card = f"the next card is {described(known.next)}"
        if action in (Action.HIT, Action.DOUBLE) and len(known.next) == 1:
            card += f", which makes {view.total.plus(*known.next).points}"
        elif action is Action.STAND and view.spot.active + 1 < len(view.spot.hands):
            card += ", and it goes to your next hand"
        elif action is Action.STAND and _dealer_may_draw(view, known.hole):
            card += ", so leave it for the dealer"
        return f": {dealer}; {card}" if dealer else f": {card}"
    if dealer:
        return f": {dealer}"
    if action is not charts_play(turn):
        favour = "the cards left" if view.spot.perks == NO_PERKS else "your angles"
        return f": {favour} make it better than the chart's play"
    return motive(view, action) or ": it is basic strategy"


def best_play(turn: PlayTurn, *, exact: bool = True) -> Action:
    values = values_of(turn, exact=exact)
    return max(values, key=values.__getitem__)


def _count(total: Total) -> str:
    return str(total if total.soft else total.points)


def _dealers_hand(view: View, hole: frozenset[int]) -> str:
    totals = [total_of([view.up, value]) for value in hole]
    if len(totals) == 1:
        return f"the dealer has {_count(totals[0])}"
    if all(not total.soft and total.points in STIFF for total in totals):
        return "the dealer is stiff"
    return "" if hole == ANY_VALUE else f"the hole card is {described(hole)}"


def _dealer_may_draw(view: View, hole: frozenset[int]) -> bool:
    stops = (view.rules.dealer_stops(total_of([view.up, value])) for value in hole)
    return not (view.rules.hole_card and all(stops))


def _runs(values: frozenset[int]) -> list[tuple[int, int]]:
    """The first and last of each unbroken run of values, with the ace above the ten."""
    runs = ([*run] for held, run in groupby(_ACE_HIGH, values.__contains__) if held)
    return [(run[0], run[-1]) for run in runs]


def described(values: frozenset[int], *, short: bool = False) -> str:
    """What is known of a card, in words.

    >>> [described(frozenset(values)) for values in ([8], range(1, 10), [1, 7, 8, 9])]
    ['an 8', 'not a ten', '7 to 9 or an ace']
    >>> [described(frozenset(values), short=True) for values in (range(1, 10), [1, 7, 8, 9])]
    ['not 10', '7-9, A']
    """
    if len(_runs(ANY_VALUE - values)) == 1 < len(_runs(values)) and len(values) > 4:
        return f"not {described(ANY_VALUE - values, short=short)}"
    if short:
        runs = ("-".join(map(value_name, dict.fromkeys(run))) for run in _runs(values))
        return ", ".join(runs).replace("T", "10")
    names = {ACE: "ace", TEN: "ten"}
    parts = [
        f"{'an' if first in (ACE, 8) else 'a'} {names.get(first, first)}"
        if first == last
        else f"{names.get(first, first)} to {names.get(last, last)}"
        for first, last in _runs(values)
    ]
    return listed(parts, "or")


def bet_hint(standings: Standings) -> Hint:
    bet, chances = best_bet(standings), bet_chances(standings)
    words = f"Bet {dollars(bet)}: {_bet_reason(standings, bet)}."
    worst = min(chances, key=chances.__getitem__)
    first, second = (percent(chances[each]) for each in (bet, worst))
    against = "" if first == second else f", or {second} with {dollars(worst)}"
    return Hint(bet, f"{words} Chance to finish first: about {first}{against}.")


def _bet_reason(standings: Standings, bet: int) -> str:
    own, rival, lead = standings.own, standings.leader, standings.lead
    name, theirs = rival.name.capitalize(), rival.bets[-1]
    if len(own.bets) == 1:
        return "it is all that you can bet"
    covers = [way for way, sign in (("win", 1), ("lose", -1)) if lead + sign * (bet - theirs) > 0]
    if covers and standings.hands_left == 1 and len(rival.bets) == 1:
        return f"it puts you ahead of {name} if you both {' or both '.join(covers)}"
    if bet > own.bets[0] and own.edge > _CLEAR_EDGE and standings.hands_left > 1:
        return f"you have an edge of {percent(own.edge)} on this hand"
    if bet == own.bets[0] and own.edge < -_CLEAR_EDGE:
        return f"the house has an edge of {percent(-own.edge)} on this hand"
    if lead > 0:
        return f"it best guards your lead over {name}"
    if bet == own.bets[0]:
        return f"let {name} take the risk"
    return f"you need a swing to pass {name}"
