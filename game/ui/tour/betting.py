"""Setting a match's bet, which is made to the dollar: by buttons, or by typing it."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from game.core import dollars
from game.core.money import DOLLAR
from game.tour.needs import Cover
from game.tour.standings import Standings
from game.ui.button import BRIGHT, Button
from game.ui.table.controls import DEAL_KEYS, ROW

MAIN = Rect(ROW.right - 108, ROW.y, 108, ROW.height)
TYPING = {*"0123456789", "backspace"}
_STEPS = {100: ((), ()), 10: (("page up",), ("page down",)), 1: (("+", "="), ("-",))}
"""In dollars, with the keys that go up and down by it."""


def _cell(left: int, width: int, row: int) -> Rect:
    return Rect(ROW.x + left, ROW.y + 18 * row, width, 15)


def betting_buttons(
    standings: Standings, stake: int, restake: Callable[[int], None], deal: Callable[[int], None]
) -> list[Button]:
    least, most = standings.limits.minimum, standings.most(standings.own)
    refusal = standings.limits.refusal(stake, standings.own.chips)
    # A habit of pressing on carries over to a button with the same keys. A last bet's differ.
    keys = (*DEAL_KEYS, "last bet") if standings.hands_left == 1 else DEAL_KEYS
    bet = partial(deal, stake)
    steps = [
        Button(
            ("step", sign * size),
            f"{'+−'[row]}{size}",
            _cell(146 + 45 * column, 42, row),
            partial(restake, standings.legal(stake + sign * size * DOLLAR)),
            step_keys[row],
            look=_draw_keyless,
        )
        for column, (size, step_keys) in enumerate(_STEPS.items())
        for row, sign in enumerate((1, -1))
    ]
    return [
        Button("bet", "Bet", MAIN, bet, keys, BRIGHT, dollars(stake), refusal, guarded=True),
        Button("max", "Max", _cell(98, 44, 0), partial(restake, most), ("a",)),
        Button("min", "Min", _cell(98, 44, 1), partial(restake, least), ("m", "pad y")),
        *steps,
        *_cover_buttons(standings, restake),
    ]


def _cover_buttons(standings: Standings, restake: Callable[[int], None]) -> Iterator[Button]:
    """The two bets that the coach's message names, while it does."""
    name, cover = standings.threat.name.capitalize(), Cover.of(standings)
    ways = (("win", "smallest", cover.high), ("lose", "largest", cover.low))
    for row, (result, end, bet) in enumerate(ways):
        if bet:
            yield Button(
                ("cover", result),
                f"Both {result}: {dollars(bet)}",
                _cell(-4, 98, row),
                partial(restake, bet),
                (result[0],),
                help=f"The {end} bet that leaves you ahead of {name} if you both {result}.",
            )


def _draw_keyless(canvas: Surface, button: Button, focused: bool) -> None:
    button._replace(keys=(), look=None).draw(canvas, focused=focused)


def typed(stake: int, key: str, most: int, *, afresh: bool) -> int:
    """The stake after a digit or Backspace. Too big a number is the `most` that may be bet.

    A digit starts a new number if it comes `afresh`, or after that most.

    >>> [typed(39_00, key, 500_00, afresh=False) for key in ("9", "backspace")]
    [39900, 300]
    >>> typed(75_00, "0", 500_00, afresh=False), typed(75_00, "4", 500_00, afresh=True)
    (50000, 400)
    """
    if key == "backspace":
        return stake // DOLLAR // 10 * DOLLAR
    kept = 0 if afresh or (stake == most and key != "0") else stake
    return min(most, 10 * kept + int(key) * DOLLAR)
