"""A clause: one play for a block of a chart, and its wording."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import ACE, BLACKJACK, Action
from game.english import listed
from game.odds.chart import UPCARDS, Row

NUMBERS = {
    "hard": tuple(range(4, BLACKJACK + 1)),
    "soft": tuple(range(12, BLACKJACK + 1)),
    "pair": (ACE, *UPCARDS[:-1]),
}
"""Every total and pair that a hand can have, in the order in which they are named."""

_SHORTEST_RANGE = 4
"""Fewer up cards in a row than this are named one by one."""


class Clause(NamedTuple):
    """One play for some rows against some up cards.

    >>> print(Clause(Action.STAND, tuple(Row("hard", n) for n in range(12, 17)), (4, 5, 6)))
    Stand on hard 12 to 16 against 4, 5 or 6
    """

    action: Action
    rows: tuple[Row, ...]
    """Of one kind, in the order of `NUMBERS`."""
    ups: tuple[int, ...]
    """In the order of `UPCARDS`."""

    def __str__(self) -> str:
        return sentence([self])

    @property
    def always(self) -> bool:
        return self.ups == UPCARDS

    @property
    def hands(self) -> str:
        kind, numbers = self.rows[0].kind, [row.number for row in self.rows]
        if kind != "pair":
            return f"{kind} {_totals(numbers, NUMBERS[kind])}"
        if self.action is Action.SPLIT:
            return listed([pair_name(number) for number in numbers], "and")
        return f"a pair of {listed([pair_name(number) for number in numbers], 'or')}"


def sentence(clauses: Sequence[Clause]) -> str:
    """The clauses joined into one sentence, without a full stop."""
    parts, last = [], None
    for clause in clauses:
        words = [clause.hands] if clause.action is last else [verb(clause.action), clause.hands]
        if not clause.always or clause.action is last:
            words += ["against", up_cards(clause.ups)]
        elif clause.action not in (Action.HIT, Action.STAND):
            words.insert(0, "always")
        parts.append(" ".join(words))
        last = clause.action
    return "; ".join(parts).capitalize()


def verb(action: Action) -> str:
    return "stand on" if action is Action.STAND else str(action)


def up_cards(ups: Sequence[int]) -> str:
    """Up cards in words.

    >>> up_cards([2, 3, 4, 5, 6, 8, 9]), up_cards([7, 8, 9, 10, 1]), up_cards([8])
    ('2 to 6, 8 or 9', '7 to ace', 'an 8')
    """
    if len(ups) == len(UPCARDS):
        return "anything"
    if len(ups) == 1:
        return f"{'an' if ups[0] in (ACE, 8) else 'a'} {_name(ups[0])}"
    return listed(_ranges(ups, UPCARDS, _SHORTEST_RANGE), "or")


def pair_name(value: int) -> str:
    return f"{_name(value)}s"


def _totals(numbers: list[int], every: tuple[int, ...]) -> str:
    if len(numbers) > 2 and tuple(numbers) == every[: len(numbers)]:
        return f"{numbers[-1]} or less"
    if len(numbers) > 1 and tuple(numbers) == every[-len(numbers) :]:
        return f"{numbers[0]} or more"
    return listed(_ranges(numbers, every, shortest=3), "or")


def _ranges(numbers: Sequence[int], order: Sequence[int], shortest: int) -> list[str]:
    """The numbers as words. A run of `shortest` or more in `order` becomes "a to b"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and order.index(number) == order.index(runs[-1][-1]) + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    words: list[str] = []
    for run in runs:
        names = [_name(number) for number in run]
        words += [f"{names[0]} to {names[-1]}"] if len(run) >= shortest else names
    return words


def _name(number: int) -> str:
    return "ace" if number == ACE else str(number)
