"""The row of buttons for the plays, which every mode builds here."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import Rect

from game.core import PLAYS, Action, Hand, Phase, Rules, Spot, Table, View, card_of
from game.ui.button import BRIGHT, Button

ROW = Rect(124, 322, 392, 33)
"""Where the main buttons lie, between two blocks of small ones."""
WIDE = ROW.inflate(-240, 0)
"""The place of a button that has the row to itself."""

_LONG_ROW = Rect(82, ROW.y, 488, ROW.height)
"""The row when there is a redraw too. It reaches from Back to a match's Hint."""

DEAL_KEYS = ("space", "y", "pad x")
KEYS = {
    Action.HIT: ("h", "y", "pad x"),
    Action.STAND: ("s", "n", "pad y"),
    Action.DOUBLE: ("d",),
    Action.SPLIT: ("p",),
    Action.SURRENDER: ("u",),
    Action.REDRAW: ("r",),
    Action.DECLINE: ("n",),
    Action.INSURE: ("y", "i"),
}
_HELP: dict[Hashable, str] = {
    Action.DOUBLE: "Double your bet, and take just one more card.",
    Action.SPLIT: "Play your pair as two hands, with a bet on each.",
    Action.SURRENDER: "Give up this hand, and take half of your bet back.",
    Action.REDRAW: "Swap your lower card for a new one.",
}
_WIDEST, _GAP, _SURRENDERS_EXTRA = 120, 4, 26
_ANY_PLAY = Hand.of(card_of(5), card_of(5))
"""A hand that may make every play that its table has."""


def plays_at(rules: Rules) -> tuple[Action, ...]:
    """The plays that the rules ever allow. The others get no button."""
    return tuple(play for play in PLAYS if _ANY_PLAY.refusal(play, rules) is None)


def _place(action: Action, among: Sequence[Action]) -> Rect:
    """A play's button. All are equally wide, but for Surrender's longer label."""
    extra = _SURRENDERS_EXTRA if Action.SURRENDER in among else 0
    row = _LONG_ROW if len(among) > len(PLAYS) else ROW
    pitch = min(_WIDEST + _GAP, (row.width - extra + _GAP) // len(among))
    left = row.centerx - (pitch * len(among) + extra - _GAP) // 2
    left += extra if action is Action.REDRAW else 0
    width = pitch - _GAP + (extra if action is Action.SURRENDER else 0)
    return Rect(left + pitch * among.index(action), ROW.y, width, ROW.height)


def play_buttons(
    rules: Rules,
    play: Callable[[Action], None],
    refusal: Callable[[Action], str | None],
    insuring: Spot | None = None,
    plays: Sequence[Action] = (),
) -> list[Button]:
    """A button for each of the table's plays, or for each answer if a spot is offered insurance.

    The id of each is its action. `plays` stand in for the table's, where a spot has perks.
    """
    actions = (Action.INSURE, Action.DECLINE) if insuring else plays or plays_at(rules)
    even_money = Action.INSURE if insuring and insuring.even_money(rules) else None
    return [
        Button(
            action,
            "Even money" if action is even_money else str(action).capitalize(),
            _place(action, actions),
            partial(play, action),
            KEYS[action],
            refusal=refusal(action),
            guarded=True,
        )
        for action in actions
    ]


def view_buttons(view: View, play: Callable[[Action], None]) -> list[Button]:
    """The row for a decision that is asked as a question, with no money at stake."""
    refusal = partial(view.spot.refusal, rules=view.rules, up=view.up)
    if view.is_insurance:
        return play_buttons(view.rules, play, lambda _: None, view.spot)
    return play_buttons(view.rules, play, refusal)


def decision_buttons(
    table: Table, play: Callable[[Action], None], plays: Sequence[Action] = ()
) -> list[Button]:
    """The row for the decision that the table waits for, with the likeliest choice first."""
    insuring = table.spot if table.round and table.round.phase is Phase.INSURANCE else None
    buttons = [
        button._replace(help=_HELP.get(button.id, ""))
        for button in play_buttons(table.rules, play, table.refusal, insuring, plays)
    ]
    return sorted(buttons, key=lambda each: (each.id is not Action.DECLINE, bool(each.refusal)))


def with_advised(buttons: list[Button], advised: Hashable) -> list[Button]:
    """The buttons with the advised one marked and first, and no help to hide the reason."""
    buttons = [
        button._replace(help="", style=BRIGHT, marked=True)
        if button.id == advised
        else button._replace(help="")
        for button in buttons
    ]
    return sorted(buttons, key=lambda button: not button.marked)
