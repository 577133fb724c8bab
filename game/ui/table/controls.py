"""The main row of buttons: the plays during a round, and the chips and Deal between rounds."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.coach import Advice
from game.core import PLAYS, Action, Hand, Phase, Rules, Table, card_of, dollars
from game.ui import art, paint
from game.ui.button import BRIGHT, PLAIN, QUIET, Button, focus_ring, key_cap
from game.ui.table.game import Game
from sprites import catalog
from sprites.palette import MIST, PAPER, SLATE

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
_HELP = {
    Action.DOUBLE: "Double your bet, and take just one more card.",
    Action.SPLIT: "Play your pair as two hands, with a bet on each.",
    Action.SURRENDER: "Give up this hand, and take half of your bet back.",
}
_WIDEST, _GAP, _SURRENDERS_EXTRA = 120, 4, 26
_ANY_PLAY = Hand.of(card_of(5), card_of(5))
"""A hand that may make every play that its table has."""
_CHIPS = catalog.CHIP_CENTS[1:]
_CHIP_PITCH = 44
_SMALL = Rect(ROW.x + 224, ROW.y, 52, 15)
_DEAL = Rect(ROW.right - 110, ROW.y, 110, ROW.height)


def plays_at(rules: Rules) -> tuple[Action, ...]:
    """The plays that the rules ever allow. The others get no button."""
    return tuple(play for play in PLAYS if _ANY_PLAY.refusal(play, rules) is None)


def _place(action: Action, among: Sequence[Action]) -> Rect:
    """The buttons share the row evenly, but for the longest label's extra width."""
    extra = _SURRENDERS_EXTRA if Action.SURRENDER in among else 0
    pitch = min(_WIDEST + _GAP, (ROW.width - extra + _GAP) // len(among))
    left = ROW.centerx - (pitch * len(among) + extra - _GAP) // 2
    width = pitch - _GAP + (extra if action is Action.SURRENDER else 0)
    return Rect(left + pitch * among.index(action), ROW.y, width, ROW.height)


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
    return Button(
        action,
        str(action).capitalize(),
        _place(action, among),
        partial(play, action),
        KEYS[action],
        BRIGHT if advised else PLAIN,
        "" if value is None else dollars(value * bet, signed=True, exact=True),
        refusal,
        guarded=True,
        marked=advised,
    )


def decision_buttons(
    table: Table, play: Callable[[Action], None], advised: Action | None, priced: Advice | None
) -> list[Button]:
    """The row for the decision that the table waits for, with the likeliest choice first."""
    insurance = table.round is not None and table.round.phase is Phase.INSURANCE
    actions = (Action.INSURE, Action.DECLINE) if insurance else plays_at(table.rules)
    button = partial(action_button, among=actions, priced=priced, bet=table.bet)
    buttons = [button(each, play, table.refusal(each), advised=each is advised) for each in actions]
    if not advised:  # Or pointing at a button would hide the coach's reason.
        pairs = zip(actions, buttons, strict=True)
        buttons = [button._replace(help=_HELP.get(action, "")) for action, button in pairs]
    if insurance:
        if table.spot.even_money(table.rules):
            buttons[0] = buttons[0]._replace(label="Even money")
        buttons.reverse()
    return sorted(buttons, key=lambda each: (not each.marked, bool(each.refusal)))


def betting_buttons(
    game: Game,
    stake: int,
    restake: Callable[[int], None],
    deal: Callable[[int], None],
    leave: Callable[[], None],
) -> list[Button]:
    """`stake` is what the player has put in the circle. With none, dealing repeats the last bet."""
    table, bet = game.table, stake or game.repeat_bet
    refusal = table.bet_refusal(bet)
    main = Button(
        "deal", "Deal", _DEAL, partial(deal, bet), DEAL_KEYS, BRIGHT, dollars(bet), refusal
    )
    chips = [
        Button(
            ("chip", cents),
            dollars(cents),
            Rect(ROW.x + _CHIP_PITCH * slot, ROW.y, _CHIP_PITCH - 4, ROW.height),
            partial(restake, stake + cents),
            (str(slot + 1),),
            refusal=table.bet_refusal(max(stake + cents, table.limits.minimum)),
            look=partial(_draw_chip, catalog.CHIP_CENTS.index(cents) + 1),
        )
        for slot, cents in enumerate(_CHIPS)
        if cents <= table.limits.maximum
    ]
    nothing = None if stake else "There are no chips in the circle to take back."
    keys = ("x", "backspace", "delete", "pad y")
    clear = Button("clear", "Clear", _SMALL, partial(restake, 0), keys, QUIET, refusal=nothing)
    leaving = Button("quit", "Quit", _SMALL.move(0, 18), leave, ("n", "q"), QUIET)
    return [button._replace(guarded=True) for button in (main, *chips, clear, leaving)]


def _draw_chip(sprite: int, canvas: Surface, button: Button, focused: bool) -> None:
    area = button.rect
    face = Rect(area.right - 31, area.y + 1, 30, 30)
    canvas.blit(art.sheet(catalog.CHIP_BUTTONS).sprite(sprite), face)
    if button.refusal:
        paint.dim(canvas, face)
    cap = key_cap(
        canvas, button.keys[0], area.x, area.bottom - 6, MIST if button.refusal else PAPER
    )
    paint.outline(canvas, cap, SLATE)
    if focused:
        focus_ring(canvas, area)
