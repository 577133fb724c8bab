"""The table picker, the custom table and the rules page."""

import random
from contextlib import closing
from dataclasses import replace
from itertools import combinations

import pytest

from game.casino import CAST, CUSTOM, VENUES
from game.core import TABLES, Limits, Rules
from game.core.rulebook import RULEBOOK
from game.ui.page import BODY
from game.ui.places import Place
from scripts.robot import Robot
from scripts.walks.pages import WORDIEST


@pytest.fixture
def prose(written):
    """The words on a robot's screen, with wrapped lines joined up again."""
    return lambda robot: " ".join(words for words, _ in written(robot))


def random_rules(count):
    source = random.Random(1)
    for _ in range(count):
        yield Rules(**{name: source.choice(rule.choices) for name, rule in RULEBOOK.items()})


def test_the_picker_shows_each_room_with_its_rules_limits_and_edge(robot, prose):
    robot.press("t")
    for edge in ("0.33%", "0.39%", "0.66%", "1.58%"):
        assert f"$5 to $500 edge {edge}" in prose(robot)
    for number, venue in enumerate(VENUES.values(), 1):
        assert robot.button(venue.name).keys == (str(number),)
        robot.point(venue.name)
        assert str(venue.rules) in prose(robot)
    robot.point("tourist")
    assert "house edge 1.58% The share of each bet that the house keeps" in prose(robot)
    assert "Over 100 hands of $5, that is $7.9" in prose(robot)
    robot.click("tourist")
    assert robot.table.host.seat.table.rules == TABLES["tourist"]


def test_the_picker_sets_the_company_and_classic_stays_alone(robot, prose):
    robot.seat.sit("classic")
    robot.press("t")
    robot.click("", "")
    assert "The Back Room you play alone" in prose(robot)
    robot.press("left")
    robot.point("strip")
    assert "The Skyline 3 companions" in prose(robot)
    robot.press("c")
    assert all(f"{each.title} {each.about}" in prose(robot) for each in CAST.values())
    robot.press("escape", "6", "space")
    assert len(robot.seat.table.company) == 3


def test_a_seeded_game_is_alone_and_says_so(prose):
    with closing(Robot(seed=7)) as robot:
        robot.press("t")
        robot.point("strip")
        robot.click("")
        assert "The Skyline you play alone" in prose(robot)
        assert "Practice is always alone" in prose(robot)


def test_the_custom_table_shows_the_edge_of_its_rules(robot, prose):
    robot.press("t", "7", "right", "right")
    assert "0.43%" in prose(robot)
    robot.click("Surrender", "Dealer has a hole card", "Dealer on soft 17")
    assert "0.76%" in prose(robot)
    robot.press("space")
    assert robot.seat.table.rules == Rules(decks=8, h17=True, hole_card=False)


def test_the_custom_screen_sets_every_declared_rule(robot, monkeypatch):
    monkeypatch.setattr(robot.seat.odds, "edge", lambda _: None)
    robot.press("t", "7")
    for rule in RULEBOOK.values():
        before = robot.app.screen.rules
        robot.click(rule.label)
        assert getattr(robot.app.screen.rules, rule.name) != getattr(before, rule.name)
        robot.app.screen.rules = replace(before, surrender=True)


def test_a_25_dollar_minimum_is_played_explained_and_kept(tmp_path, prose):
    with closing(Robot(tmp_path)) as robot:
        robot.press("t", "7")
        robot.click("Smallest bet", "Smallest bet", "Smallest bet", "Largest bet", "Sit down")
        robot.press("space")
        assert robot.seat.table.bet == 25_00
    with closing(Robot(tmp_path)) as robot:
        robot.press("p", "r")
        assert "Bet $25 to $1,000." in prose(robot)


def test_nobody_sits_down_at_a_minimum_that_they_cannot_make(robot, prose):
    robot.sit("strip", bankroll=12_00)
    robot.press("t", "7")
    robot.click("Smallest bet", "Smallest bet", "Sit down")
    assert "You have $12. Set a smallest bet that you can make." in prose(robot)
    assert robot.seat.table_name == "strip"
    robot.point("Smallest bet")
    robot.press("left", "space")
    assert robot.seat.table.limits == Limits(10_00, 500_00)


def test_a_player_with_no_chips_may_sit_down_for_a_rebuy(robot):
    robot.sit("strip", bankroll=2_00)
    robot.app.visit(Place.CUSTOM)
    robot.click("Smallest bet", "Sit down")
    assert (robot.seat.table_name, robot.seat.broke) == (CUSTOM, True)


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("classic", ["just a 21", "shuffled every round"], ["Twice the bet", "Insure"]),
        ("tourist", ["6 to 5", "soft 17", "once 50% is dealt", "Not after a split"], ["Surrender"]),
        ("european", ["hard 9-11", "comes after you play"], ["face down"]),
        ("strip", ["Surrender", "face down"], ["soft 17 ("]),
    ],
)
def test_the_rules_page_says_what_the_table_has_and_no_more(robot, prose, name, said, unsaid):
    robot.sit(name)
    robot.press("r")
    assert [words for words in said + unsaid if words in prose(robot)] == said


@pytest.mark.parametrize("place", [Place.RULES, Place.CUSTOM, Place.TABLES])
def test_any_rules_are_told_in_full_and_fit(robot, written, monkeypatch, place):
    monkeypatch.setattr(robot.seat.odds, "edge", lambda _: -0.0123)
    for rules in (WORDIEST, *TABLES.values(), *random_rules(40)):
        robot.seat.sit(CUSTOM, rules, Limits(100_00, 5000_00))
        robot.app.visit(place)
        robot.app.loop.draw()
        texts = written(robot)
        page = " ".join(words for words, _ in texts)
        told = [each.sentence for each in rules.in_force().values()]
        assert all(each in page for each in (told if place is Place.RULES else [str(rules)]))
        body = [area.inflate(0, -3) for _, area in texts if BODY.top <= area.top < BODY.bottom + 16]
        assert all(BODY.contains(area) for area in body), rules
        assert not any(one.colliderect(other) for one, other in combinations(body, 2)), rules
        robot.app.back()


@pytest.mark.parametrize(("seed", "table", "others"), [(None, "strip", 2), (7, "classic", 0)])
def test_a_new_player_gets_ordinary_blackjack_and_a_seed_the_classic_game(seed, table, others):
    with closing(Robot(seed=seed)) as robot:
        robot.settle()
        robot.press("n", "space")
        assert (robot.seat.table_name, len(robot.seat.table.company)) == (table, others)
