"""The buttons for playing a hand, which the table and the strategy drill share."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.coach import Advice
from game.core import PLAYS, Action, dollars
from game.ui.button import BRIGHT, PLAIN, Button

ROW = Rect(124, 322, 392, 33)
"""Where the main buttons lie, between two blocks of small ones."""

KEYS = {
    Action.HIT: ("h", "y", "pad x"),
    Action.STAND: ("s", "n", "pad y"),
    Action.DOUBLE: ("d",),
    Action.SPLIT: ("p",),
    Action.SURRENDER: ("u",),
    Action.DECLINE: ("n",),
    Action.INSURE: ("y", "i"),
}
_PLACES = {
    **{play: Rect(ROW.x + 79 * slot, ROW.y, 75, ROW.height) for slot, play in enumerate(PLAYS)},
    Action.INSURE: Rect(ROW.centerx - 122, ROW.y, 120, ROW.height),
    Action.DECLINE: Rect(ROW.centerx + 2, ROW.y, 120, ROW.height),
}


def action_button(
    action: Action,
    play: Callable[[Action], None],
    refusal: str | None,
    *,
    advised: bool = False,
    priced: Advice | None = None,
    bet: int = 0,
) -> Button:
    """`advised` marks it as the coach's choice; `priced` puts its value on it."""
    value = priced.values.get(action) if priced else None
    return Button(
        f"{'▶ ' * (advised and action is not Action.SURRENDER)}{str(action).capitalize()}",
        _PLACES[action],
        partial(play, action),
        KEYS[action],
        BRIGHT if advised else PLAIN,
        "" if value is None else dollars(value * bet, signed=True, exact=True),
        refusal,
        guarded=True,
    )
