"""The wording of advice: the reason for a play, and the values of two plays compared."""

from collections.abc import Mapping

from game.core import TEN, Action, View, dollars
from game.core.outcomes import UNIT, insurance_payoff
from game.core.rules import DEALER_STOP

CLOSE = 0.01
"""Plays whose values differ by less than this many initial bets are a near-tie."""

TIE = 1e-9
"""A smaller difference than this is only rounding."""

DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
    Action.REDRAW: "redrawing",
}
NO_PRICES = "The shoe is dealt too deep for exact odds on this hand."

_WEAK_UP_CARDS = range(2, 7)
_EXTRA_STAKES = {Action.DOUBLE: ", with twice the bet", Action.SPLIT: ", with a bet on each hand"}
"""Why a play can lose more than the bet."""
_WON, _LOST = insurance_payoff(True) / UNIT, insurance_payoff(False) / UNIT


def percent(chance: float) -> str:
    """A chance in whole percent, where 0% and 100% mean never and always."""
    if TIE < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - TIE else f"{chance:.0%}"


def insurance_value(natural: float) -> float:
    """The value of insuring in initial bets, given the chance of a dealer's natural."""
    return natural * _WON + (1 - natural) * _LOST


def motive(view: View, action: Action) -> str:
    """The reason for a plain hit or stand, as the end of a sentence. Often empty."""
    total, weak = view.total, view.up in _WEAK_UP_CARDS
    if action is Action.HIT and not total.plus(TEN).bust:
        return ": no card can bust you"
    if action is Action.HIT and not weak:
        return ": the dealer will likely make 17 or more"
    if action is Action.STAND and weak and not total.soft and total.points < DEALER_STOP:
        return ": let the dealer risk the bust"
    return ""


def figures(view: View, values: Mapping[Action, float], advised: Action) -> str:
    """A sentence that compares the advised play with the best other play."""
    if not values:
        return NO_PRICES
    others = [play for play in values if play is not advised]
    if not others:
        return "It is the only play that you can afford."
    rival = max(others, key=values.__getitem__)
    lead = values[advised] - values[rival]
    if lead < -TIE:
        if -lead * view.bet < 1:
            return compared(view, values, rival, advised)
        by = dollars(-lead * view.bet, exact=True)
        return f"That is the play to learn, though this once {DOING[rival]} averages {by} more."
    both = compared(view, values, advised, rival)
    return f"It is close. {both}" if 1 <= lead * view.bet < CLOSE * view.bet else both


def compared(view: View, values: Mapping[Action, float], better: Action, worse: Action) -> str:
    """A sentence with the average results of two plays."""
    if view.is_insurance:
        natural = (values[Action.INSURE] - _LOST) / (_WON - _LOST)
        even = _LOST / (_LOST - _WON)
        return (
            f"To break even it needs a dealer blackjack {even:.1%} of the time, "
            f"and the chance now is {natural:.1%}."
        )
    first, second = (round(values[play] * view.bet) for play in (better, worse))
    if first == second:
        return f"On average, {DOING[better]} and {DOING[worse]} come out the same, to the cent."
    stake = _EXTRA_STAKES.get(worse, ", over all your hands") if -second > view.bet else ""
    if first < 0:
        less, more = (dollars(-cents, exact=True) for cents in (first, second))
        return (
            f"Both lose on average, but {DOING[better]} loses less: {less}, "
            f"against {more} for {DOING[worse]}{stake}."
        )
    return (
        f"On average, {DOING[better]} {_result(first)} and {DOING[worse]} {_result(second)}{stake}."
    )


def _result(cents: int) -> str:
    if not cents:
        return "breaks even"
    return f"{'wins' if cents > 0 else 'loses'} {dollars(abs(cents), exact=True)}"
