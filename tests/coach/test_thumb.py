import re

import pytest
from hypothesis import example, given, settings

from game.core import TABLES, Action, Rules, total_of
from game.odds import ROWS, UPCARDS, Row, basic_chart
from game.school import rules_of_thumb
from tests.coach.reader import read
from tests.strategies import any_rules


def learned_from(texts):
    """The chart of someone who was given only the words."""
    cells = {}
    for text in texts:
        for action, rows, ups in read(text):
            for row in ROWS:
                total = Row.of(total_of([row.number] * 2)) if row.kind == "pair" else row
                for up in ups if {row, total} & rows else ():
                    before = () if action in (Action.HIT, Action.STAND) else cells[row, up]
                    kept = (a for a in before if a not in (Action.DOUBLE, Action.SURRENDER))
                    cells[row, up] = (action, *kept)
    return cells


def assert_gives_back_the_chart(rules):
    thumbs, chart = rules_of_thumb(rules), basic_chart(rules)
    assert {at: cell for rule in thumbs for at, cell in rule.cells.items()} == chart.cells
    assert learned_from(rule.text for rule in thumbs) == chart.cells
    assert len(thumbs) <= 18
    assert all(len(rule.text) <= 150 for rule in thumbs)
    assert len({rule.id for rule in thumbs}) == len(thumbs)
    assert thumbs[-1].text.startswith("Never take insurance") == rules.naturals
    for rule in thumbs:  # No lesson lights a wrong play, or says one without a warning.
        assert rule.cells.items() <= chart.cells.items()
        for action, rows, ups in read(rule.text):
            plays = {chart.cells[row, up][0] for row in rows & set(ROWS) for up in ups}
            assert plays <= {action} or rule.exception
    for rule in thumbs:
        if never := re.match("Never split (.*):", rule.text):
            values = [int(number) for number in re.findall(r"\d+", never[1])]
            cells = [chart.cells[Row("pair", value), up] for value in values for up in UPCARDS]
            assert not any(Action.SPLIT in cell for cell in cells)


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_every_tables_rules_give_back_its_chart(rules):
    assert_gives_back_the_chart(rules)


@settings(max_examples=15)
@given(any_rules())
@example(Rules(decks=1, h17=True, surrender=True))  # A pair of 7s is unlike any other 14.
@example(Rules(h17=True, surrender=True))  # A pair of 8s surrenders, or else splits.
@example(Rules(decks=1, max_hands=1))  # A pair of aces doubles.
def test_any_rules_give_back_their_chart(rules):
    assert_gives_back_the_chart(rules)


def test_a_chart_is_said_in_the_usual_words():
    texts = [rule.text for rule in rules_of_thumb(TABLES["strip"])]
    assert {
        "Hit hard 11 or less; stand on hard 17 or more.",
        "Always split aces and 8s.",
        "Never split 5s or 10s: go by their total.",
        "Surrender hard 15 against a 10; hard 16 against 9, 10 or ace.",
    } <= set(texts)


def test_a_pair_is_first_shown_with_its_own_play():
    thumbs = rules_of_thumb(Rules(h17=True, surrender=True))
    shown = {
        pair: {
            rule.cells[at][0] for rule in thumbs if (at := (Row("pair", pair), 10)) in rule.cells
        }
        for pair in (1, 8)
    }
    assert shown == {1: {Action.SPLIT}, 8: {Action.SPLIT}}
    always = next(rule for rule in thumbs if rule.text == "Always split aces and 8s.")
    assert always.exception == "But surrender a pair of 8s against an ace."
