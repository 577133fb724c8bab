"""The English keys of older saves become the ids that the game now uses."""

import pytest
from hypothesis import example, given, settings

from game.coach.situation import Situation
from game.core import TABLES, Rules
from game.odds import ROWS, UPCARDS
from game.saves import format_2
from game.school.course import course_at
from tests.strategies import any_rules


def test_every_situation():
    names = {"Insurance": Situation(None, 1), "Dealer's ace by the count": Situation(None, 1, True)}
    every = (Situation(row, up, count) for row in ROWS for up in UPCARDS for count in (False, True))
    for name, situation in (names | {str(each): each for each in every}).items():
        mistake, round_ = {"situation": name}, {"mistakes": f'[["{name}","hit","stand",1.5]]'}
        format_2.convert_mistake(mistake)
        format_2.convert_round(round_)
        assert Situation.from_id(mistake["situation"]) == situation
        assert round_ == {"mistakes": f'[["{situation.id}","hit","stand",1.5]]'}


@given(any_rules())
@example(TABLES["strip"])
@example(Rules(decks=1, h17=True, surrender=True, hole_card=False, das=False))
@settings(max_examples=10, deadline=None)
def test_every_rule_of_thumb_and_every_miss(rules):
    course = course_at(rules)
    thumbs = [rule for rule in course.rules_of_thumb if rule.id != "insurance"]
    old = {
        f"{row} v {up}: {code} of {choices}{', barred' * each.barred}": each.miss_name
        for each in course.questions
        for row, up, code, choices in [each.cell]
    }
    documents = {
        "school/marks/": {"drills": {"hard": "hard"} | {rule.text: rule.id for rule in thumbs}},
        "school/misses": {"by_name": old},
    }
    format_2.convert_school(documents)
    for converted in (documents["school/marks/"]["drills"], documents["school/misses"]["by_name"]):
        assert [*converted] == [*converted.values()]


@pytest.mark.parametrize(("before", "after"), [(0, 0), (1, 1), (2, 3), (7, 8)])
def test_the_first_hands_go_on_from_the_same_lesson(before, after):
    documents = {"school": {"first_hands": before}}
    format_2.convert_school(documents)
    assert documents == {"school": {"first_hands": after}}
