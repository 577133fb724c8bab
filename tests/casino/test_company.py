"""Computer players: their habits, their bets, their coming and going, and their talk."""

import json
import random
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.casino import CAST, VENUES, Company, habits
from game.casino.company import Companion, strategies
from game.casino.habits import BetContext
from game.casino.lines import LINES, Topic
from game.casino.talk import Talk, bust_card_taker, moments
from game.core import (
    TABLES,
    Action,
    Guest,
    Limits,
    Record,
    Shoe,
    Table,
    card_of,
    events,
    shoe_seeds,
)
from game.odds import basic_chart
from tests.helpers import BET, LETTERS, dealt
from tests.strategies import any_rules, seeds

STRIP = TABLES["strip"]


def evening(rules, seed, rounds, size=4, limits=Limits(5_00, 500_00)):  # noqa: B008
    """The table and the company after each round. Everybody has the strip's chart."""
    source, chart = random.Random(seed), basic_chart(STRIP)
    table = Table(rules, 10**9, seeds=shoe_seeds(seed), limits=limits)
    company = Company().of_size(size, source)
    for _ in range(rounds):
        company = (company.after_shuffle(source) if table.shoe.finished else company).with_bets(
            table
        )
        table.deal(limits.minimum, company.guests(table), company.place)
        while table.play_company(strategies(table, chart)) or table.in_round:
            if table.in_round:
                table.play(chart(table.view))
        company = company.after_round(table)
        yield table, company


@settings(max_examples=25)
@given(any_rules(), seeds)
def test_anybody_can_play_under_any_rules_and_a_round_replays_without_them(rules, seed):
    for table, company in evening(rules, seed, 12, limits=Limits(25_00, 100_00)):
        again = Record.of(table).replay()
        assert (again.round, again.shoe) == (table.round, table.shoe)
        assert Company.from_json(json.loads(json.dumps(company.to_json()))) == company


def chances(rules, left, names=(), place=0, dealt_first=()):
    """The exact chance of each result for the player, over every order of a freshly shuffled shoe.

    `left` counts the cards that come after `dealt_first`. Only a card that is drawn is branched on.
    """
    cards, chart = tuple(map(card_of, (*dealt_first, *left.elements()))), basic_chart(STRIP)
    table = Table(rules, shoe=Shoe(cards, 0, len(cards)))
    table.deal(BET, [Guest(name, BET, 10 * BET) for name in names], place)
    while table.play_company(strategies(table, chart)) or table.in_round:
        if table.in_round:
            table.play(chart(table.view))
    if table.shoe.position <= len(dealt_first):
        return Counter({table.events[-1].net: Fraction(1)})
    found = Counter()
    for value, count in left.items():
        rest = chances(rules, left - Counter([value]), names, place, (*dealt_first, value))
        found.update({net: each * count / left.total() for net, each in rest.items()})
    return found


@settings(max_examples=6)
@given(
    any_rules(),
    st.sampled_from([1, 5, 7, 8]),
    st.lists(st.sampled_from(sorted(CAST)), min_size=1, max_size=2, unique=True),
    st.integers(0, 2),
)
@example(STRIP, 5, ["gus"], 1)
@example(TABLES["european"], 1, ["mabel"], 1)
def test_with_a_shuffle_every_round_company_leaves_the_players_edge_where_it_was(
    rules, value, names, place
):
    rules, shoe = rules.changed(penetration=0), Counter({value: 3, 10: 30})
    alone = chances(rules, shoe)
    assert len(alone) > 1
    assert chances(rules, shoe, names, min(place, len(names))) == alone


@pytest.mark.parametrize(
    ("name", "cards", "plays", "action"),
    [
        ("theo", "T 7 6 9", "", Action.HIT),
        ("mabel", "T 7 6 9", "", Action.STAND),
        ("mabel", "A 7 5 9", "", Action.HIT),
        ("mabel", "T A 6 9", "", Action.INSURE),
        ("gus", "T 6 6 9", "", Action.HIT),
        ("gus", "A 6 A 9", "", Action.HIT),
        ("gus", "T A 7 9", "N", Action.STAND),
        ("ines", "T A 6 9", "", Action.DECLINE),
        ("ines", "4 T 4 9 4 4", "HH", Action.STAND),
        ("theo", "4 T 4 9 4 4", "HH", Action.HIT),
    ],
)
def test_habits(name, cards, plays, action):
    assert CAST[name].habit(dealt(cards, plays).view, basic_chart(STRIP)) is action


def test_a_counter_insures_a_shoe_that_is_rich_in_tens():
    view = dealt("T A 6 9").view._replace(unseen=(4, 1, 1, 1, 1, 1, 4, 4, 4, 16))
    assert CAST["ines"].habit(view, basic_chart(STRIP)) is Action.INSURE


def test_hunches_stray_from_the_chart_now_and_then_and_the_same_view_has_the_same_hunch():
    chart, hunch = basic_chart(STRIP), CAST["zelda"].habit
    views = [
        t.view for table, _ in evening(STRIP, 1, 300, 0) for t, _ in Record.of(table).decisions()
    ]
    assert 0.08 < sum(hunch(view, chart) is not chart(view) for view in views) / len(views) < 0.25
    assert [hunch(view, chart) for view in views] == [hunch(view, chart) for view in views]


@pytest.mark.parametrize(
    ("way", "cues", "units"),
    [
        (habits.presses_wins, BetContext(2, 10, 0), 4),
        (habits.presses_wins, BetContext(2, 0, 0), 2),
        (habits.presses_wins, BetContext(2, -10, 0), 1),
        (habits.presses_wins, BetContext(8, 10, 0), 1),
        (habits.chases_losses, BetContext(2, -10, 0), 4),
        (habits.follows_the_count, BetContext(8, 10, -3), 1),
        (habits.follows_the_count, BetContext(1, -10, 3), 4),
    ],
)
def test_betting(way, cues, units):
    assert way(cues) == units


def test_people_come_and_go_one_at_a_time_and_only_between_shoes():
    nights = [
        (company.names, table.events[0] == events.Shuffled(0))
        for table, company in evening(STRIP, 3, 400)
    ]
    for (before, _), (after, shuffled) in pairwise(nights):
        assert len(set(after)) == 4
        assert sum(a != b for a, b in zip(before, after, strict=True)) <= shuffled
    assert {name for names, _ in nights for name in names} == set(CAST)


def test_those_who_are_seated_stay_when_the_company_changes_size():
    source = random.Random(1)
    two = Company().of_size(2, source)
    assert [bool(name) for name in two.names] == [False, True, True, False]
    assert two.of_size(4, source).of_size(2, source) == two
    assert (two.place, two.of_size(0, source)) == (1, Company())


def test_a_stored_companion_who_has_left_the_cast_has_gone_home():
    stored = Company((None, Companion("nobody", 3), Companion("gus", 3), None)).to_json()
    assert Company.from_json(stored).names == (None, None, "gus", None)


def test_every_named_table_has_a_venue_with_its_own_dealer():
    assert {name: VENUES[name].rules for name in TABLES} == TABLES
    assert len({venue.dealer for venue in VENUES.values()}) == len(VENUES)


def beside_gus(cards, plays):
    table = Table(STRIP, 100_00, Shoe.stacked(cards))
    table.deal(BET, [Guest("gus", BET, 100_00)], place=1)
    for letter in plays:
        table.play(LETTERS[letter])
    return table


@pytest.mark.parametrize(
    ("cards", "plays", "taker"),
    [
        pytest.param("T T 6 8 3 T K 5", "SH", 1, id="the king would have bust 16"),
        pytest.param("T T 6 8 3 T K Q", "SH", None, id="the dealer bust anyway"),
        pytest.param("T T 6 8 3 T 4 5", "SHS", None, id="the four would not"),
        pytest.param("T 5 6 8 6 T K 5", "SD", None, id="a double is no hit"),
        pytest.param("T T 9 8 3 T K", "SH", None, id="the dealer never drew"),
    ],
)
def test_blame_needs_a_bust_card_that_was_really_taken(cards, plays, taker):
    table = beside_gus(cards, plays)
    assert bust_card_taker(table) == taker
    assert (Topic.BLAME in {each.topic for each in moments(table)}) == (taker is not None)


def test_the_coach_answers_blame_once_in_a_visit():
    talk, table = Talk(random.Random(1)), beside_gus("T T 6 8 3 T K 5", "SH")
    first, *later = filter(None, (talk.on_round(table) for _ in range(12)))
    assert first.line.startswith("You ")
    assert "your hit cost Gus nothing" in first.coach
    assert later
    assert not any(remark.coach for remark in later)


def test_talk_is_seldom_and_never_repeats():
    talk = Talk(random.Random(2))
    remarks = [talk.on_round(table) for table, _ in evening(STRIP, 5, 200)]
    spoken = [round_ for round_, remark in enumerate(remarks) if remark]
    assert 15 < len(spoken) < 50
    assert min(later - earlier for earlier, later in pairwise(spoken)) >= 3
    assert max(Counter(remark.line for remark in remarks if remark).values()) == 1


def test_everybody_has_a_greeting_and_a_few_short_lines():
    for name in CAST:
        lines = [line.format(who="Priya") for some in LINES[name].values() for line in some]
        assert Talk(random.Random()).on_arrival(name).line in lines
        assert len(lines) >= 6
        assert max(map(len, lines)) <= 32
