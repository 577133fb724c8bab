"""A player who follows a chart or makes the best play, and what each action is worth to them."""

from functools import lru_cache, partial
from itertools import combinations_with_replacement

import numpy as np

from game.core import PLAYS, VALUES, Action, Hand, Rules
from game.odds.chances import Chances
from game.odds.chart import Chart
from game.odds.holdings import LONG, SAMPLES, Flags, Floats, Ints, hand_of, holding_of, per_holding
from game.odds.payoffs import payoffs, played_out
from game.odds.splits import hands_kept, split_worth
from game.odds.worths import Choices, Worths, chosen

OPENINGS = {
    hand_of(first, second): 1 if first == second else 2
    for first, second in combinations_with_replacement(VALUES, 2)
}
"""The hands that a round can start with, and in how many orders each is dealt."""


class Player:
    """Follows `chart`, or with none makes the best play for the exact cards in the hand.

    The best play of a split hand is taken to be that of the same cards unsplit (CDZ-).
    """

    def __init__(self, rules: Rules, chances: Chances, holdings: Ints, chart: Chart | None) -> None:
        self._rules = rules
        self._chances = chances
        self._ups = chances.deal.dealer.ups
        self._chart = chart
        hits = long_hits(rules, chart, self._ups)
        self._unsplit = Worths(rules, chances, holdings, hits, choosy=chart is None)
        self._hit_bytes = self._unsplit.hits.tobytes()
        self._known: dict[tuple[int, Action, int | None], Floats] = {}

    def house_edge(self) -> float:
        return -float(sum(orders * self._round(hand).sum() for hand, orders in OPENINGS.items()))

    def worth(self, hand: Hand, action: Action, hands: int = 1) -> Floats:
        """[up]: the worth of an action for a hand that is one of `hands`."""
        # Split hands repeat the opening hands, and differ from them only in what standing pays.
        if action is Action.STAND:
            return self._unsplit.of(hand, action)
        key = holding_of(hand), action, hands if action is Action.SPLIT else None
        if key not in self._known:
            self._known[key] = (
                self._split(hand.cards[0].value, hands + 1)
                if action is Action.SPLIT
                else self._unsplit.of(hand, action)
            )
        return self._known[key]

    def long_worths(self, holdings: Ints, action: Action) -> Floats:
        """[holding, up]: the worth of hitting or of standing, for many long hands at once."""
        return self._unsplit.of_long(holdings, action)

    def _round(self, hand: Hand) -> Floats:
        """[up]: the worth of an opening hand, whether it is played or ended by the peek."""
        played = chosen(partial(self.worth, hand), self._choices(hand, hands=1))
        unplayed = payoffs(self._rules, hand) * (1 - played_out(self._rules))
        return played + self._chances.of(hand) @ unplayed

    def _choices(self, hand: Hand, hands: int) -> Choices:
        legal = hand.legal_actions(self._rules, hands)
        if not legal:
            return (Action.STAND,) * len(self._ups)
        if self._chart:
            return tuple(self._chart.action(hand, up, legal) for up in self._ups)
        options = [action for action in PLAYS if action in legal]
        worths = np.array([self.worth(hand, action, hands) for action in options])
        return tuple(options[best] for best in worths.argmax(axis=0).tolist())

    def _split(self, value: int, hands: int) -> Floats:
        """[up]: the worth of both halves of a pair, once they are two of `hands`."""
        pair = hand_of(value, value, from_split=True)
        others = [hand_of(value, second, from_split=True) for second in VALUES if second != value]
        resplits = 0
        while self._resplits(pair, hands + resplits):
            resplits += 1

        def worth(starts: list[Hand], *, paired: bool) -> Floats:
            plays = tuple((hand, self._choices(hand, hands + resplits)) for hand in starts)
            kept = hands_kept(resplits, paired=paired)
            return split_worth(self._rules, self._chances.deal, plays, self._hit_bytes, kept)

        return worth(others, paired=False) + worth([pair], paired=True)

    def _resplits(self, pair: Hand, hands: int) -> bool:
        """Whether the player splits again.

        With several up cards side by side, one that does is enough: a split's worth is then used
        only where the chart splits, and there it resplits too.
        """
        if Action.SPLIT not in pair.legal_actions(self._rules, hands):
            return False
        return self._chart is None or Action.SPLIT in self._choices(pair, hands)


@lru_cache(maxsize=16)
def long_hits(rules: Rules, chart: Chart | None, ups: tuple[int, ...]) -> Flags:
    """[holding, up]: where a long hand hits by the chart, or with no chart, where it may."""

    def hits(hand: Hand) -> list[bool]:
        legal = hand.legal_actions(rules)
        if len(hand.cards) < LONG or Action.HIT not in legal:
            return [False] * len(ups)
        return [chart is None or chart.action(hand, up, legal) is Action.HIT for up in ups]

    return per_holding([hits(hand) for hand in SAMPLES])
