"""Blackjack as a Gymnasium environment. Importing this module registers "RetroBlackjack-v0"."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from analysis.simulator.heads_up import HeadsUp
from game.core import ACE, BLACKJACK, TABLES, TEN, UNIT, Action, Rules, View
from game.odds.arguments import check_rules
from game.odds.chart import Cell, Chart, Row

try:
    import gymnasium
    from gymnasium.spaces import Discrete, Tuple
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'the environment needs Gymnasium: in the project\'s folder, run pip install ".[gym]"'
    ) from error

ACTIONS = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER, Action.INSURE)
"""The actions by number. 0 and 1 match Blackjack-v1. To stand also declines insurance."""

Observation = tuple[int, int, int, int]
"""The hand's total, the dealer's up card, whether the hand is soft, and whether it may split."""

_STAND, _SPLIT, _DECLINE = Action.STAND, Action.SPLIT, Action.DECLINE
_INSURANCE: Observation = (0, ACE, 0, 0)
_OVER: Observation = (0, 0, 0, 0)


class BlackjackEnv(gymnasium.Env[Observation, int]):
    """An episode is one round, and its last reward is the round's result in initial bets.

    A round that the deal settles takes one step too, so the mean reward is the player's edge.
    """

    def __init__(self, rules: Rules | str = "strip", insurance: bool = False) -> None:
        if isinstance(rules, str) and rules not in TABLES:
            raise ValueError(f"{rules!r} is not a table: they are {', '.join(TABLES)}")
        self.rules = TABLES[rules] if isinstance(rules, str) else rules
        check_rules(self.rules)
        self.insurance = insurance
        self.action_space = Discrete(len(ACTIONS) - (not insurance))  # type: ignore[assignment]
        sizes = (BLACKJACK + 1, TEN + 1, 2, 2)
        self.observation_space = Tuple(map(Discrete, sizes))  # type: ignore[assignment]
        self._actions = dict(enumerate(ACTIONS if insurance else ACTIONS[:-1]))
        self._table: HeadsUp | None = None
        self._in_round = False

    @property
    def view(self) -> View | None:
        """The decision as a strategy sees it, with the cards and the shoe, if there is one."""
        return self._table.view if self._table and self._table.legal else None

    def action_masks(self) -> NDArray[np.int8]:
        """A 1 for each action that is legal now."""
        return _mask(self._table.legal if self._table else frozenset(), len(self._actions)).copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal the shoe's next round. A `seed` starts a new shoe."""
        super().reset(seed=seed)
        if seed is not None or not self._table:
            self._table = HeadsUp(self.rules, int(self.np_random.integers(2**63)))
        table, self._in_round = self._table, True
        table.deal()
        if not self.insurance and _DECLINE in table.legal:
            table.play(_DECLINE)
        return _observe(table), {"action_mask": self.action_masks()}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that is not legal stands, and the info's "illegal" says so."""
        if not (self._in_round and (table := self._table)):
            raise gymnasium.error.ResetNeeded("no round is in play: call reset() to deal one")
        number = action.item() if hasattr(action, "item") else action  # An array or a tensor.
        if (play := self._actions.get(number)) is None:
            raise ValueError(f"an action is from 0 to {len(self._actions) - 1}, not {action!r}")
        legal = table.legal
        is_illegal = play is not _STAND and play not in legal
        if is_illegal or play is _STAND:
            play = _DECLINE if _DECLINE in legal else _STAND
        if legal:
            table.play(play)
        self._in_round = goes_on = bool(table.legal)
        info = {"action_mask": self.action_masks(), "illegal": is_illegal}
        return _observe(table), 0.0 if goes_on else table.net / UNIT, not goes_on, False, info


def greedy_chart(values: Mapping[Observation, Sequence[float]] | NDArray[Any]) -> Chart:
    """The chart that takes the best legal action. `values[observation]` has each one's value.

    Give it to `game.odds.chart_edge` for the policy's exact house edge.
    """
    if not isinstance(values, Mapping) and np.ndim(values) != len(_OVER) + 1:
        raise ValueError("values must be a dict, or an array with a shape like (22, 11, 2, 2, 5)")

    def cell(row: Row, up: int) -> Cell:
        is_pair = row.kind == "pair"
        seen = row.total.points, up, int(row.total.soft), int(is_pair)
        by_action = values.get(seen, ()) if isinstance(values, Mapping) else values[seen]
        ranked = sorted(zip(by_action, ACTIONS[:-1], strict=False), key=lambda each: -each[0])
        plays = [play for _, play in ranked if is_pair or play is not Action.SPLIT] or [_STAND]
        last = min(plays.index(play) for play in (_STAND, Action.HIT) if play in plays)
        return tuple(plays[: last + 1])

    return Chart.from_rule(cell)


def _observe(table: HeadsUp) -> Observation:
    legal = table.legal
    if not legal or _DECLINE in legal:
        return _INSURANCE if legal else _OVER
    points, soft = table.hands[table.active].total
    return points, table.dealer[0].value, int(soft), int(_SPLIT in legal)


@cache
def _mask(legal: frozenset[Action], size: int) -> NDArray[np.int8]:
    return np.array([play is _STAND or play in legal for play in ACTIONS[:size]], np.int8)


gymnasium.register("RetroBlackjack-v0", "analysis.gym:BlackjackEnv")
