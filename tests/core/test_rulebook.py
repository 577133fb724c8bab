"""A rule is declared once, and everything that shows or sets one follows."""

import argparse
from dataclasses import fields, replace

import numpy as np
import pytest

from analysis.commands.edge import single_changes
from analysis.commands.rule_flags import add_rules, rules_from
from analysis.wording import rule_flag
from game.core import TABLES, Rules
from game.core.money import USUAL_LIMITS
from game.core.rulebook import RULEBOOK, RuleTopic
from game.ui.school.how_to_play import basics, plays
from game.ui.table.felt import printed_rules

STRIP = TABLES["strip"]
each_rule = pytest.mark.parametrize("rule", RULEBOOK.values(), ids=RULEBOOK)


def variants(rule):
    return [replace(STRIP, **{rule.name: choice}) for choice in rule.choices]


def from_flags(text):
    parser = argparse.ArgumentParser(exit_on_error=False)
    add_rules(parser)
    return rules_from(parser.parse_args(text.split()))


def test_every_field_is_declared():
    assert {field.name for field in fields(Rules)} == set(RULEBOOK)


@each_rule
def test_every_choice_reads_differently_in_a_list_a_menu_and_on_the_rules_page(rule):
    for reading in (str, lambda rules: rule.words(rules).setting, page):
        assert len(set(map(reading, variants(rule)))) == len(rule.choices)


def page(rules):
    return " ".join(each.words for each in basics(rules, USUAL_LIMITS) + plays(rules))


@each_rule
def test_the_rules_page_and_the_felt_use_the_declared_words(rule):
    for rules in variants(rule):
        assert rule.words(rules).sentence in page(rules)
        assert rule.words(rules).felt in " ".join(printed_rules(rules))


@each_rule
def test_every_choice_has_a_flag_and_is_among_the_effects(rule):
    effects = {from_flags(flags): rules for flags, rules in single_changes(STRIP)}
    for choice in rule.choices:
        rules = from_flags(rule_flag(rule, choice))
        assert getattr(rules, rule.name) == choice
        assert rules == STRIP or rule.share or effects[rules] == rules


@each_rule
def test_what_is_no_choice_is_refused(rule):
    for value in ("yes", -1, 9, None, float("nan")):
        with pytest.raises(ValueError, match=f"{rule.name} must be"):
            Rules(**{rule.name: value})


def test_numpys_numbers_become_plain_ones():
    rules = Rules(decks=np.int64(2), h17=np.True_, penetration=np.float32(0.5), max_hands=2.0)
    assert repr(rules) == repr(Rules(decks=2, h17=True, penetration=0.5, max_hands=2))


def test_a_rule_with_nothing_to_decide_is_not_mentioned():
    rules = Rules(max_hands=1, resplit_aces=True, play_split_aces=True, surrender_ace=False)
    assert str(rules) == str(Rules(max_hands=1, das=False))
    assert rules.explanation(RuleTopic.SPLIT) == rules.explanation(RuleTopic.SURRENDER) == ""
    assert RULEBOOK["das"].moot(rules) == "This needs both doubling and splitting."


def test_surrender_with_no_hole_card_is_early_and_must_be_asked_for():
    assert not from_flags("--no-hole-card").surrender
    assert str(from_flags("--no-hole-card --surrender --no-surrender-ace")).endswith(
        "early surrender, no surrender against an ace, no hole card"
    )


@pytest.mark.parametrize("text", ["0.65", "65", "65%", "65.0"])
def test_penetration_as_a_fraction_or_in_percent(text):
    assert from_flags(f"--penetration {text}").penetration == 0.65


@pytest.mark.parametrize("text", ["4.5", "101", "nan", "most", "7/6", "5/0"])
def test_penetration_that_may_mean_anything_else_is_refused(text):
    with pytest.raises(argparse.ArgumentError, match="not a share"):
        from_flags(f"--penetration {text}")
