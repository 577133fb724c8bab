"""The buttons for a match's bet, which is made to the dollar."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.core import dollars
from game.core.money import DOLLAR
from game.tour.needs import Cover
from game.tour.standings import Standings
from game.ui.button import BRIGHT, PLAIN, Button
from game.ui.table.controls import DEAL_KEYS, ROW

DEAL = Rect(ROW.right - 108, ROW.y, 108, ROW.height)
_STEPS = {100: ((), ()), 10: (("page up",), ("page down",)), 1: (("+", "="), ("-",))}
"""In dollars, with the keys that go up and down by it."""
_MOST_DIGITS = 3


def _cell(left: int, width: int, row: int) -> Rect:
    return Rect(ROW.x + left, ROW.y + 18 * row, width, 15)


def betting_buttons(
    standings: Standings, stake: int, restake: Callable[[int], None], deal: Callable[[int], None]
) -> list[Button]:
    least, most = standings.limits.minimum, standings.most(standings.own)
    refusal = standings.limits.refusal(stake, standings.own.chips)
    # A last bet has a key of its own in the list, so that no habit of pressing on can make it.
    keys = DEAL_KEYS + ("last",) * (standings.hands_left == 1)
    main = Button("Bet", DEAL, partial(deal, stake), keys, BRIGHT, dollars(stake), refusal)
    ends = [
        Button("Max", _cell(0, 44, 0), partial(restake, most), ("a",)),
        Button("Min", _cell(0, 44, 1), partial(restake, least), ("m", "pad y")),
    ]
    steps = [
        Button(
            f"{'+−'[row]}{size}",
            _cell(48 + 45 * column, 42, row),
            partial(restake, standings.legal(stake + sign * size * DOLLAR)),
            keys[row],
            look=_draw_keyless,
        )
        for column, (size, keys) in enumerate(_STEPS.items())
        for row, sign in enumerate((1, -1))
    ]
    name, (high, low) = standings.threat.name.capitalize(), Cover.of(standings)
    covers = [
        Button(
            f"{label} {dollars(bet)}" if bet else label,
            _cell(184, 94, row),
            partial(restake, bet or 0),
            (key,),
            PLAIN,
            refusal=None if bet else f"No bet leaves you ahead of {name} if you both {result}.",
            help=f"The {end} bet that leaves you ahead of {name} if you both {result}.",
        )
        for row, (label, key, bet, end, result) in enumerate(
            (("Both win", "w", high, "smallest", "win"), ("Both lose", "l", low, "largest", "lose"))
        )
    ]
    return [main._replace(guarded=True), *ends, *steps, *covers]


def _draw_keyless(canvas: Surface, button: Button, focused: bool) -> None:
    button._replace(keys=(), look=None).draw(canvas, focused=focused)


def typed(digits: str, key: str) -> str:
    """The dollars typed so far, after one more key. A digit too many starts a new number.

    >>> typed("39", "9"), typed("399", "5"), typed("39", "backspace")
    ('399', '5', '3')
    """
    if key == "backspace":
        return digits[:-1]
    return (digits if len(digits) < _MOST_DIGITS else "") + key
