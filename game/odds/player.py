"""A player who follows a chart or makes the best play, and what each action is worth to them."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from game.core import VALUES, Action, Hand, Rules
from game.odds.chances import Aside, Chances
from game.odds.chart import Chart
from game.odds.holdings import LONG, SIZES, Flags, Floats, ask, hand_of, holding_of, reachable
from game.odds.payoffs import payoffs, played_out
from game.odds.resplits import hands_kept
from game.odds.worths import Worths

OPENINGS = {
    hand_of(first, second): 1 if first == second else 2
    for first, second in combinations_with_replacement(VALUES, 2)
}
"""The hands that a round can start with, and in how many orders each is dealt."""


class Player:
    """Follows `chart`, or with none makes the best play for the exact cards in the hand."""

    def __init__(self, chances: Chances, chart: Chart | None) -> None:
        self._chances = chances
        self._rules, _, self._ups = chances.deal
        self._chart = chart
        hits = _hits(self._rules, chart, self._ups)
        self._unsplit = Worths(chances, hits, choosy=chart is None)
        self._splits: dict[tuple[int, int], Floats] = {}

    def house_edge(self) -> float:
        return -float(sum(orders * self._round(hand).sum() for hand, orders in OPENINGS.items()))

    def worth(self, hand: Hand, action: Action, hands: int = 1) -> Floats:
        """[up]: the worth of an action for a hand that is one of `hands`."""
        if action is not Action.SPLIT:
            return self._unsplit.of(hand, action)
        split = hand.cards[0].value, hands + 1
        if split not in self._splits:
            self._splits[split] = self._split(*split)
        return self._splits[split]

    def _round(self, hand: Hand) -> Floats:
        """[up]: the worth of an opening hand, whether it is played or ended by the peek."""
        choices = self._choices(hand, hand.legal_actions(self._rules))
        played = sum(self.worth(hand, action) * chosen for action, chosen in choices.items())
        unplayed = payoffs(self._rules, hand) * (1 - played_out(self._rules))
        return self._chances.of(hand) @ unplayed + played

    def _choices(self, hand: Hand, legal: Collection[Action]) -> dict[Action, Flags]:
        """The actions that this player takes, each with the up cards against which they do."""
        picks: Sequence[Action]
        if len(legal) < 2:
            picks = [Action.STAND] * len(self._ups)
        elif self._chart:
            picks = [self._chart.action(hand, up, legal) for up in self._ups]
        else:
            options = [action for action in Action if action in legal]
            worths = [self.worth(hand, action) for action in options]
            picks = [options[best] for best in np.argmax(worths, axis=0)]
        return {
            action: np.array([pick is action for pick in picks]) for action in dict.fromkeys(picks)
        }

    def _split(self, value: int, hands: int) -> Floats:
        """[up]: the worth of both halves of a pair, once they are two of `hands`."""
        pair = hand_of(value, value, from_split=True)
        resplits = 0
        while self._resplits(pair, hands + resplits):
            resplits += 1
        others = [hand_of(value, second, from_split=True) for second in VALUES if second != value]
        return sum(
            self._split_hands(starts, hands + resplits, hands_kept(resplits, paired=paired))
            for paired, starts in ((False, others), (True, [pair]))
        )

    def _resplits(self, pair: Hand, hands: int) -> bool:
        legal = pair.legal_actions(self._rules, hands)
        if Action.SPLIT not in legal:
            return False
        return self._chart is None or Action.SPLIT in self._choices(pair, legal)

    def _split_hands(self, starts: list[Hand], hands: int, kept: tuple[int, ...]) -> Floats:
        """[up]: the worth of split hands with these two cards, each `kept` so many times."""
        choices = {
            hand: self._choices(hand, hand.legal_actions(self._rules, hands)) for hand in starts
        }
        hits = self._unsplit.hits
        draws = hits.any(axis=1)
        for hand, actions in choices.items():
            draws[holding_of(hand)] = actions.keys() != {Action.STAND}
        holdings = reachable(map(holding_of, starts), draws)
        # The pair's other half is always aside, which multiplies the polynomial by z.
        aside = Aside(starts[0].cards[0].value, (0, *kept))
        worths = Worths(Chances(self._chances.deal, holdings, aside), hits)
        return sum(
            worths.of(hand, action) * chosen
            for hand, actions in choices.items()
            for action, chosen in actions.items()
        )


@lru_cache(maxsize=16)
def _hits(rules: Rules, chart: Chart | None, ups: tuple[int, ...]) -> Flags:
    """[holding, up]: where a long hand hits by the chart, or with no chart, where it may."""

    def hits(hand: Hand) -> list[bool]:
        legal = hand.legal_actions(rules)
        if len(hand.cards) < LONG or Action.HIT not in legal:
            return [False] * len(ups)
        return [chart is None or chart.action(hand, up, legal) is Action.HIT for up in ups]

    return ask(hits)
