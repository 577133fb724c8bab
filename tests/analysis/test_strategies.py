import pytest

from analysis.strategies import find_strategy
from game.core import Rules
from game.odds import ROWS, UPCARDS, Row


@pytest.mark.parametrize(
    ("name", "h17", "hard", "soft", "pairs"),
    [
        ("stand", False, 0, 0, []),
        ("Mimic", False, 16, 16, [1, 2, 3, 4, 5, 6, 7, 8]),
        ("mimic", True, 16, 17, [1, 2, 3, 4, 5, 6, 7, 8]),
        ("never-bust", False, 11, 16, [1, 2, 3, 4, 5]),
    ],
)
def test_the_highest_totals_and_the_pairs_that_hit(name, h17, hard, soft, pairs):
    chart = find_strategy(name).chart(Rules(h17=h17))
    hits = {Row("hard", n) for n in range(hard + 1)} | {Row("soft", n) for n in range(soft + 1)}
    hits |= {Row("pair", value) for value in pairs}
    for row in ROWS:
        assert {chart.code(row, up) for up in UPCARDS} == {"H" if row in hits else "S"}
