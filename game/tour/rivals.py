"""A rival: one of the cast, with a way of betting in matches and more or less cunning."""

from typing import NamedTuple

from game.casino import CAST, habits
from game.core import Action, View
from game.odds.chart import Chart
from game.tour.bets import STYLES, Past, sharp_bet
from game.tour.chances import play_chances
from game.tour.standings import Standings

CLOSING_HANDS = 6
"""With so many hands left, a good player starts to bet by the standings."""
CLEAR_GAIN = 0.02
"""The standings demand a play that adds more than this to the chance of finishing first."""

_PLAYS: dict[habits.Habit, str] = {
    habits.by_the_book: "Plays by the book",
    habits.never_busts: "Never risks a bust",
    habits.copies_the_dealer: "Copies the dealer",
    habits.plays_hunches: "Plays hunches",
    habits.counts_cards: "Counts cards",
}


class Rival(NamedTuple):
    name: str
    style: str
    sharp_hands: int = 0
    """In so many closing hands they bet by the standings, and on the last they play by them."""
    studied: bool = False
    """They have given up a bad habit for the chart."""

    @property
    def habit(self) -> habits.Habit:
        own = CAST[self.name].habit
        return habits.by_the_book if self.studied and own is not habits.counts_cards else own

    @property
    def tells(self) -> tuple[str, ...]:
        """What a watchful player would notice: all through a match, and as it closes."""
        usual = f"{_PLAYS[self.habit]}, and {STYLES[self.style].tell}."
        if not self.sharp_hands:
            return (usual,)
        closing = "last hand" if self.sharp_hands == 1 else f"last {self.sharp_hands} hands"
        return usual, f"But bets the {closing} well, with an eye on the standings."

    def has_a_whim(self, hands_left: int) -> bool:
        return self.style == "whims" and hands_left > self.sharp_hands

    def bet(self, standings: Standings, past: Past) -> int:
        if standings.hands_left <= self.sharp_hands:
            return sharp_bet(standings)
        return STYLES[self.style].bet(standings, past)

    def play(self, view: View, standings: Standings, chart: Chart) -> Action:
        usual = self.habit(view, chart)
        if self.sharp_hands and standings.hands_left == 1:
            return demanded(play_chances(view, standings, chart), usual)
        return usual


EXPERT = Rival("theo", "timid", CLOSING_HANDS)
"""Plays the chart and bets well: the coach's model for a bet, and the measure of the balance."""


def demanded(chances: dict[Action, float], usual: Action) -> Action:
    """The `usual` play, unless another clearly gives a better chance to finish first."""
    best = max(chances, key=chances.__getitem__)
    # Where there is little hope, a small gain is all that there is to be had.
    margin = CLEAR_GAIN * min(1, 10 * chances[best])
    return best if chances[best] > chances[usual] + margin else usual
