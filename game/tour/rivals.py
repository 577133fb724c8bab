"""A rival: one of the cast, with a way of betting in matches and more or less cunning."""

from typing import NamedTuple

from game.casino import CAST
from game.core import Action, View
from game.odds.chart import Chart
from game.tour.bets import STYLES, Past, sharp_bet
from game.tour.chances import play_chances
from game.tour.standings import Standings

CLEAR_GAIN = 0.02
"""The standings demand a play that adds more than this to the chance of finishing first."""


class Rival(NamedTuple):
    name: str
    style: str
    sharp_hands: int = 0
    """In so many closing hands they bet by the standings, and on the last they play by them."""

    @property
    def tell(self) -> str:
        """What a watchful player would notice of their bets."""
        habit = STYLES[self.style].tell
        if not self.sharp_hands:
            return f"{habit}, to the very end"
        closing = "the last hand" if self.sharp_hands == 1 else f"the last {self.sharp_hands} hands"
        return f"{habit}, but bets well in {closing}"

    def bet(self, standings: Standings, past: Past) -> int:
        if standings.hands_left <= self.sharp_hands:
            return sharp_bet(standings)
        return STYLES[self.style].bet(standings, past)

    def play(self, view: View, standings: Standings, chart: Chart) -> Action:
        usual = CAST[self.name].habit(view, chart)
        if self.sharp_hands and standings.hands_left == 1:
            return demanded(view, standings, chart, usual)
        return usual


def demanded(view: View, standings: Standings, chart: Chart, usual: Action) -> Action:
    """The `usual` play, unless another clearly gives a better chance to finish first."""
    chances = play_chances(view, standings, chart)
    best = max(chances, key=chances.__getitem__)
    # Where there is little hope, a small gain is all that there is to be had.
    margin = CLEAR_GAIN * min(1, 10 * chances[best])
    return best if chances[best] > chances[usual] + margin else usual
