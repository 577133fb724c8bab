import re

import pytest
from hypothesis import example, given, settings

from game.coach import Verdict, advice_for, grade
from game.coach.cells import OPENING_HANDS
from game.coach.reasons import DOING
from game.coach.thumb import rule_to_quote
from game.core import TABLES, Action, Rules, Spot, View, card_of
from game.core.money import USUAL_LIMITS
from game.odds import ROWS, UPCARDS, Row, basic_chart
from tests.coach.reader import numbers, read
from tests.coach.test_advice import decisions
from tests.helpers import BET, LETTERS, dealt
from tests.strategies import any_rules, seeds


@pytest.mark.parametrize(
    ("cards", "plays", "options", "rule"),
    [
        ("T 6 2 9", "", {}, "Stand on hard 12 to 16 against 4, 5 or 6: let the dealer risk the"),
        ("T 9 3 8", "", {"table": "classic"}, "Hit hard 12 to 16 against 7 to ace: the dealer"),
        ("T 9 3 8", "", {}, "Hit hard 12 to 14 against 7 to ace:"),  # 15 and 16 may surrender.
        ("T T 2 8 4", "H", {}, "Hit hard 16 against 9, 10 or ace when you can't surrender."),
        ("6 6 5 T", "", {"bankroll": BET}, "Hit hard 11 against 2 to 10 when you can't double"),
        ("A 4 2 T 5", "H", {}, "Stand on soft 18 against 3 to 6 when you can't double."),
        ("8 T 8 9", "", {"bankroll": BET}, "Surrender hard 16 against 9, 10 or ace when you can't"),
        ("5 2 4 T", "", {}, "Hit hard 9, but double against 3 to 6."),
        ("T 7 6 T", "", {}, "Hit hard 16 against 7 or 8, but surrender against 9, 10 or ace."),
        ("A T 3 9 2", "H", {}, "Hit soft 15 or 16 against 2, 3 or 7 to ace: no card can bust"),
        ("A 8 2 9 4", "H", {}, "Hit soft 17 against 2 or 7 to ace: no card can bust you."),
        ("8 T 8 9", "", {}, "Always split aces and 8s."),
        ("K 6 Q 9", "", {}, "Stand on hard 17 or more, and never split 10s."),
        ("9 7 9 9", "", {}, "Stand on hard 17 or more, and split 9s only against 2 to 6, 8 or 9."),
        ("7 T 7 9", "", {"table": "tourist"}, "Stand on a pair of 7s against a 10"),
        ("A 6 A 9 A", "P", {"resplit_aces": True, "bankroll": 2 * BET}, "Stand, since a split ace"),
    ],
)
def test_a_reason_leads_with_the_rule(cards, plays, options, rule):
    assert advice_for(dealt(cards, plays, **options).view).reason.startswith(rule)


@pytest.mark.parametrize(
    ("cards", "play", "words"),
    [
        ("T 6 2 9", "H", "Both lose on average, but standing loses less: $1.55, against $1.69 for"),
        ("K 6 Q 9", "H", "On average, standing wins $7.03 and hitting loses $8.52."),
        ("K 6 Q 9", "D", "and doubling loses $17.05, with twice the bet."),
        ("9 A 8 5", "I", "33.3% of the time, and the chance now is 31.1%."),
    ],
)
def test_a_mistake_sets_like_against_like(cards, play, words):
    assert words in grade(dealt(cards).view, LETTERS[play]).comment


def every_kind_of_decision(rules):
    """Two cards and three, split or not, with and without the money for more."""
    hands = [(hand,) for hand in OPENING_HANDS]
    hands += [(hand.plus(card_of(2)),) for hand in OPENING_HANDS]
    if rules.max_hands > 1:
        hands += [(hand._replace(from_split=True),) * 2 for hand in OPENING_HANDS if hand.pair]
    for spot in map(Spot, hands):
        for up in UPCARDS:
            allowed = spot.hand.legal_actions(rules, len(spot.hands), up)
            for legal in {allowed, allowed - {Action.DOUBLE, Action.SPLIT}} - {frozenset()}:
                yield View(rules, (spot,), 0, card_of(up), rules.counts, allowed, legal, BET)


def assert_true_of(chart, view, words):
    """Every cell that the words name plays as they say, and the hand is among them."""
    if words.startswith("Stand, since"):
        assert (view.hand.split_ace, chart(view)) == (True, Action.STAND)
        return
    main, *aside = re.split(", (?:and|but) ", words.rstrip("."))
    main, _, cannot = main.partition(" when you can't ")
    barred = {Action(word) for word in re.findall("double|split|surrender", cannot)}
    assert not barred & view.legal
    cells = (
        chart.cells.get((row, view.up), ())
        for row in (Row.of(view.total), Row("pair", view.hand.pair))
    )
    assert barred <= {play for cell in cells for play in cell}  # It would be this hand's play.

    def plays(row, up):
        return next(play for play in chart.cells[row, up] if play not in barred)

    ((action, rows, ups),) = read(main)
    own = rows & {Row.of(view.total), Row("pair", view.hand.pair)}
    assert (action, len(own), view.up in ups) == (chart(view), 1, True)
    for text in aside:
        named = numbers(text.partition(" against ")[2], UPCARDS)
        play = Action(re.search("double|split|surrender", text)[0])
        if re.search("never|only", text):
            pair = Row("pair", view.hand.pair)
            assert named == {up for up in UPCARDS if play in chart.cells[pair, up]}
        else:
            assert {plays(row, up) for row in rows & set(ROWS) for up in named} <= {play}
            ups -= named
        assert view.up not in named
    assert {plays(row, up) for row in rows & set(ROWS) for up in ups} <= {action}


@settings(max_examples=5)
@given(any_rules())
@example(TABLES["classic"])
@example(Rules(decks=1, h17=True, surrender=True))
@example(Rules(hole_card=False, surrender=True, resplit_aces=True))
def test_the_rule_quoted_is_true_of_the_chart_and_of_the_hand(rules):
    chart = basic_chart(rules)
    for view in every_kind_of_decision(rules):
        assert_true_of(chart, view, rule_to_quote(chart, view))


@settings(max_examples=6)
@given(any_rules(), seeds)
def test_a_comment_is_short_and_quotes_the_real_values(rules, seed):
    for table in decisions(rules, seed, 20):
        view = table.view._replace(bet=USUAL_LIMITS.maximum)
        for played in view.legal:
            graded = grade(view, played)
            said, values = graded.comment, graded.advice.values
            assert len(said) <= 215
            assert "cost" not in said
            quoted = [float(n.replace(",", "")) for n in re.findall(r"\$([\d,]+\.\d\d)", said)]
            if quoted and graded.verdict is not Verdict.RIGHT:
                pair = sorted((played, graded.advice.action), key=values.get, reverse=True)
                amounts = [abs(values[play]) * view.bet / 100 for play in pair]
                assert quoted == pytest.approx([a for a in amounts if a > 0.005], abs=0.0051)
                assert said.rindex(DOING[pair[0]]) < said.rindex(DOING[pair[1]])


def test_a_right_play_that_lost_gets_one_rule_and_no_word_against_it():
    view = dealt("4 T 4 9 4 4", "HH", decks=1, surrender=False).view
    assert grade(view, Action.STAND).verdict is Verdict.BETTER
    assert grade(view, Action.HIT).consolation == (
        "You played it right, though it lost. Hit hard 12 to 16 against 7 to ace."
    )
