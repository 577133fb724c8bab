"""The hands that are worth thinking about: those near a border of the chart, on either side.

A date must deal the same hands for ever, so nothing here may change. Each entry lists some hands,
a character for each card, and then some up cards.
"""

_Entries = tuple[tuple[str, str], ...]


def _puzzles(*entries: tuple[str, str]) -> _Entries:
    return tuple((hand, up) for hands, ups in entries for hand in hands.split() for up in ups)


STIFF = _puzzles(
    ("T2 93 84 75", "23456"),
    ("T3 94 85 76", "23"),
    ("T6 97", "79TA"),
    ("T5 96 87", "9TA"),
    ("T4 86 T7", "TA"),
)
SOFT = _puzzles(
    ("A2 A3", "456"),
    ("A4 A5", "345"),
    ("A6", "2367"),
    ("A7", "23689TA"),
    ("A8", "56"),
)
SOFT_18 = _puzzles(("A7", "289TA"), ("A6", "27"))
DOUBLING = _puzzles(("53 62", "56"), ("54 63 72", "2367"), ("64 73 82", "9TA"), ("65 74 92", "TA"))
PAIR = _puzzles(
    ("22 33", "23478"),
    ("44", "456"),
    ("55", "69T"),
    ("66", "237"),
    ("77", "78T"),
    ("88", "9TA"),
    ("99", "2789TA"),
    ("TT", "56"),
    ("AA", "TA"),
)
LONG = _puzzles(
    ("24T 628 439 538", "79T"),
    ("237 435 246", "234"),
    ("A25 A34 23A", "9TA"),
    ("A24 24A", "78"),
    ("A57 A48", "79T"),
)

CASINO_DAY = (STIFF, STIFF, SOFT, SOFT, DOUBLING, PAIR, PAIR, PAIR, LONG, LONG)
CLASSIC_DAY = (STIFF, STIFF, STIFF, STIFF, SOFT_18, SOFT_18, LONG, LONG, LONG, LONG)
"""The group that each of a day's hands comes from."""
