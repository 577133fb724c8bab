"""The buttons for playing a hand, which the table and the strategy drill share."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.coach import Advice
from game.core import PLAYS, Action, Hand, Phase, Rules, Table, card_of, dollars
from game.ui.button import BRIGHT, PLAIN, Button

ROW = Rect(124, 322, 392, 33)
"""Where the main buttons lie, between two blocks of small ones."""
WIDE = ROW.inflate(-240, 0)
"""The place of a button that has the row to itself."""

DEAL_KEYS = ("space", "y", "pad x")
KEYS = {
    Action.HIT: ("h", "y", "pad x"),
    Action.STAND: ("s", "n", "pad y"),
    Action.DOUBLE: ("d",),
    Action.SPLIT: ("p",),
    Action.SURRENDER: ("u",),
    Action.DECLINE: ("n",),
    Action.INSURE: ("y", "i"),
}
_WIDEST, _GAP = 120, 4
_ANY_PLAY = Hand.of(card_of(5), card_of(5))
"""A hand that may make every play that its table has."""


def plays_at(rules: Rules) -> tuple[Action, ...]:
    """The plays that the rules ever allow. The others get no button."""
    return tuple(play for play in PLAYS if _ANY_PLAY.refusal(play, rules) is None)


def _place(index: int, count: int) -> Rect:
    pitch = min(_WIDEST + _GAP, (ROW.width + _GAP) // count)
    left = ROW.centerx - (pitch * count - _GAP) // 2
    return Rect(left + pitch * index, ROW.y, pitch - _GAP, ROW.height)


def action_button(
    action: Action,
    play: Callable[[Action], None],
    refusal: str | None,
    *,
    among: Sequence[Action] = PLAYS,
    advised: bool = False,
    priced: Advice | None = None,
    bet: int = 0,
) -> Button:
    """It shares the row `among` others. `advised` marks it as the coach's choice,
    and `priced` puts its value on it.
    """
    value = priced.values.get(action) if priced else None
    label = str(action).capitalize()
    room_for_mark = action is not Action.SURRENDER or len(among) < len(PLAYS)
    return Button(
        f"▶ {label}" if advised and room_for_mark else label,
        _place(among.index(action), len(among)),
        partial(play, action),
        KEYS[action],
        BRIGHT if advised else PLAIN,
        "" if value is None else dollars(value * bet, signed=True, exact=True),
        refusal,
        guarded=True,
    )


def decision_buttons(
    table: Table, play: Callable[[Action], None], advised: Action | None, priced: Advice | None
) -> list[Button]:
    """The row for the decision that the table waits for, with the likeliest choice first."""
    insurance = table.round is not None and table.round.phase is Phase.INSURANCE
    actions = (Action.INSURE, Action.DECLINE) if insurance else plays_at(table.rules)
    button = partial(action_button, among=actions, priced=priced, bet=table.bet)
    buttons = [button(each, play, table.refusal(each), advised=each is advised) for each in actions]
    if insurance:
        if table.spot.even_money(table.rules):
            buttons[0] = buttons[0]._replace(label="Even money")
        buttons.reverse()
    return sorted(buttons, key=lambda each: (each.style is not BRIGHT, bool(each.refusal)))
