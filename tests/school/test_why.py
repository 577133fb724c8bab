"""Each rule of thumb's reason, against the prices of the hands that it is about."""

import re

import pytest

from game.core import TABLES, Action, Rules
from game.school.course import cell_prices, course_at

RULES = [*TABLES.values(), Rules(decks=1, h17=True, das=False, surrender=True, hole_card=False)]


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_what_a_reason_claims_holds_in_each_of_its_cells(rules):
    course = course_at(rules)
    for rule, why in zip(course.rules_of_thumb, course.whys, strict=True):
        assert re.fullmatch(r"[^.]{20,150}\.", why)
        for cell in (course.cells[at] for at in rule.cells if at in course.cells):
            if re.search("more often than|more than half|two fresh hands", why):
                values = cell_prices(rules, cell).values
                play = rule.clauses[0].action
                others = max(value for other, value in values.items() if other is not play)
                assert values[play] > others, (why, cell)
                assert play is not Action.DOUBLE or values[play] > 0


def test_the_figures_are_the_tables_own():
    """With six decks the dealer busts 35.4% with a 2 and 42.3% with a 6."""
    assert "busts 35% to 42% of the time" in course_at(TABLES["strip"]).whys[1]
    assert "busts 36% to 44% of the time" in course_at(TABLES["riverboat"]).whys[1]
    assert course_at(TABLES["strip"]).whys[-1].endswith("only 31% of the time.")


def test_a_near_tie_is_not_given_as_a_reason_to_stand():
    course = course_at(Rules(decks=1, hole_card=False))
    assert course.rules_of_thumb[4].text.startswith("Stand on soft 18 against 2 to 8 or ace")
    assert course.whys[4].startswith("Against 2 to 8, 18 loses just 23% to 38%")
