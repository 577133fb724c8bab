from dataclasses import replace
from functools import cache

import pytest

from game.core import TABLES, Action, Rules
from game.counting import HI_LO, INSURANCE, SYSTEMS, TOP, System, compute, compute_indices, to_csv
from game.counting.index_file import from_csv, read_indices, to_fields
from tests.counting.plans import plan_of
from tests.odds.reference import DATA, rows

STRIP = TABLES["strip"]
REFERENCE_RULES = {
    "6D_S17_DA2_DAS_SP4": STRIP,
    "2D_S17_DA2_DAS_SP4": replace(STRIP, decks=2, penetration=0.65),
}
computed = cache(compute_indices)


def by_place(rules, system=HI_LO):
    return {ranked.index.place: ranked.index for ranked in computed(rules, system)}


@pytest.mark.parametrize("ruleset", REFERENCE_RULES)
def test_every_reference_index_is_met_within_one(ruleset):
    rules = REFERENCE_RULES[ruleset]
    ours = {tuple(to_fields(index).values())[:3]: index for index in by_place(rules).values()}
    expected = [row for row in rows("indices") if row["ruleset"] == ruleset]
    assert len(expected) > 150
    misses = 0
    for row in expected:
        assert rules.cut == int(row["cards_before_cut"])
        fields = to_fields(ours[row["kind"], row["hand"], row["up"]])
        # The reference is for two cards. Most 16s have more, and those stand sooner.
        lower = 2 if (row["kind"], row["hand"]) == ("hard", "16") else 1
        assert -lower <= fields["index"] - int(row["index"]) <= 1, row
        assert fields["at_or_above"][0] in row["at_or_above"], row
        misses += fields["index"] != int(row["index"])
    assert misses < len(expected) / 5


@pytest.mark.parametrize(
    ("rules", "right"),
    [
        (replace(STRIP, decks=1), {0}),
        (replace(STRIP, decks=2), {0}),
        (replace(STRIP, h17=True), {0}),
        (replace(TABLES["tourist"], pays="3:2"), {0, 1}),
    ],
)
def test_16_against_a_ten_is_set_by_all_the_hands_that_use_it(rules, right):
    assert by_place(rules)["hard", 16, 10].number in right


def test_the_top_two_dozen_have_the_best_of_the_illustrious_18_and_the_fab_4():
    ranked = computed(STRIP, HI_LO)
    assert ranked[0].index.place == INSURANCE
    assert [one.worth for one in ranked] == sorted((one.worth for one in ranked), reverse=True)
    published = read_indices(DATA / "i18_fab4.csv")
    best = {index.place for index in (*published[:12], *published[-4:])}
    assert best <= {one.index.place for one in ranked[:TOP]}


def test_the_published_indices_are_worth_about_what_a_simulation_shows():
    """Simulated with bets of 1 to 12, they lift the win from 1.63 to 2.14 units."""
    places = {index.place for index in read_indices(DATA / "i18_fab4.csv")}
    worth = sum(one.worth for one in computed(STRIP, HI_LO) if one.index.place in places)
    assert worth == pytest.approx(2.14 - 1.63, abs=0.06)


def test_doubled_tags_double_the_indices_and_opposite_tags_turn_them_round():
    rules = replace(STRIP, max_hands=1)
    plain = by_place(rules)
    doubled = by_place(rules, System([2 * tag for tag in HI_LO.tags]))
    opposite = by_place(rules, System([-tag for tag in HI_LO.tags]))
    for ranked in computed(rules, HI_LO)[:TOP]:
        place = ranked.index.place
        assert abs(doubled[place].number - 2 * plain[place].number) <= 1
        assert abs(opposite[place].number + plain[place].number) <= 1
        assert opposite[place].at_or_above == plain[place].below


def test_a_plan_solved_in_parts_has_the_indices_that_are_solved_whole():
    whole = computed(STRIP, HI_LO)
    compute._last_solved.clear()
    in_parts = compute.solve_table(STRIP, HI_LO, ups_at_once=3).ranked
    assert [one.index for one in in_parts] == [one.index for one in whole]


def test_ko_indices_are_running_counts():
    """At +4 the true count is about +4 at any depth. It is 0 at about -8, half way down."""
    indices = {index.place: index for index in plan_of(system="ko").plays.taught}
    assert abs(indices[INSURANCE].number - 3) <= 1
    assert -12 <= indices["hard", 16, 10].number <= -4


def test_a_count_of_tens_insures_when_a_third_of_the_cards_are_tens():
    """The unseen tags then average 4 - 13 / 3, which is a true count of 17.3."""
    tens = System((4, 4, 4, 4, 4, 4, 4, 4, 4, -9))
    assert by_place(Rules(max_hands=1), tens)[INSURANCE].number == 17


def test_indices_keep_to_the_rules():
    classic = by_place(TABLES["classic"])
    assert {kind for kind, _, _ in classic} <= {"hard", "soft"}
    assert {play for one in classic.values() for play in one.at_or_above + one.below} == {
        Action.HIT,
        Action.STAND,
    }
    early = by_place(Rules(hole_card=False, surrender=True, surrender_ace=False, max_hands=1))
    surrenders = {(hand, up): one for (kind, hand, up), one in early.items() if kind == "surrender"}
    assert surrenders[14, 10].number <= 0
    assert all(up != 1 for _, up in surrenders)


@pytest.mark.parametrize(
    ("rules", "system"),
    [
        (Rules(decks=1, max_hands=1, penetration=1), System((1, 0, 0, 0, 0, 0, 0, 0, 0, 0))),
        (Rules(decks=8, max_hands=1, penetration=0), SYSTEMS["halves"]),
    ],
)
def test_odd_tables_and_tags_give_a_set_that_can_be_saved(rules, system):
    steps = []
    ranked = compute_indices(rules, system, lambda done, total: steps.append(done / total))
    assert steps == sorted(steps)
    assert steps[-1] == 1
    indices = tuple(one.index for one in ranked)
    assert from_csv(to_csv(indices)) == indices
