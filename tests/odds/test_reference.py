"""Every exact figure in tests/data."""

from dataclasses import replace

import pytest

from game.core import TABLES, Action, DealerResult, Rules
from game.odds import action_values, basic_chart, chart_edge, dealer_odds, solve, stand_on_two
from game.odds.method.holdings import hand_of
from tests.odds.reference import chart_of, rows, rules_in, shoe_in, values, without

SPLIT_COLUMNS = {
    "ev_split_max2_das_cdz_minus": {"max_hands": 2},
    "ev_split_max4_das_cdz_minus": {},
    "ev_split_max4_nodas_cdz_minus": {"das": False},
}


def figure(text):
    return pytest.approx(float(text), abs=1e-9, rel=0)


def edge(percent):
    return pytest.approx(float(percent) / 100, abs=1e-8, rel=0)


def dealer_rules(row):
    return Rules(h17=row["dealer_hits_soft17"] == "1")


def test_standing_on_two_cards():
    assert stand_on_two(TABLES["classic"]) == {
        int(row["score"]): (figure(row["p_score"]), figure(row["win"]), figure(row["win_or_push"]))
        for row in rows("stand_on_two")
    }


def test_dealer_totals():
    columns = ["p17", "p18", "p19", "p20", "p21", "p_bust", "p_blackjack"]
    for row in rows("dealer_totals"):
        [up] = values(row["upcard"])
        peeked = row["given_no_blackjack"] == "1"
        assert dealer_odds(dealer_rules(row), up, without(shoe_in(row), [up]), peeked) == {
            result: figure(row[column])
            for result, column in zip(DealerResult, columns, strict=True)
        }, row


@pytest.mark.parametrize("up", "A23456789T")
def test_action_values(up):
    against = [row for row in rows("two_card_ev") + rows("hand_ev") if row["upcard"] == up]
    assert len(against) >= 4 * 54
    for row in against:
        cards = values(row.get("player_cards") or f"{row['card1']} {row['card2']}")
        [up] = values(row["upcard"])
        rules, hand, unseen = (
            dealer_rules(row),
            hand_of(*cards),
            without(shoe_in(row), [*cards, up]),
        )
        found = action_values(replace(rules, max_hands=1), hand, up, unseen)
        # The file also prices hitting and doubling a natural, which no table here allows.
        actions = hand.legal_actions(rules) - {Action.SPLIT} or {Action.STAND}
        assert found == {action: figure(row[f"ev_{action}"]) for action in actions}, row
        for column, change in SPLIT_COLUMNS.items():
            if row.get(column):
                found = action_values(replace(rules, **change), hand, up, unseen)
                assert found[Action.SPLIT] == figure(row[column]), (column, row)


@pytest.mark.parametrize("row", rows("house_edge"), ids=lambda row: row["ruleset"])
def test_house_edges(row):
    rules, chart = rules_in(row), chart_of(row["ruleset"])
    assert solve(rules).house_edge == edge(row["edge_pct_cdz_minus"])
    theirs = chart_edge(rules, chart)
    assert theirs == edge(row["edge_pct_td_chart"])
    assert chart_edge(rules, basic_chart(rules)) <= theirs + 1e-14


@pytest.mark.parametrize("row", rows("depleted_shoe_edge"))
def test_depleted_shoe_edges(row):
    assert solve(dealer_rules(row), shoe_in(row)).house_edge == edge(row["edge_pct_cdz_minus"])


@pytest.mark.parametrize("row", rows("more_rules_edge"), ids=lambda row: row["ruleset"])
def test_the_edge_under_further_rules(row):
    decks, *words = row["ruleset"].split("_")
    changes = {
        "RSA": {"resplit_aces": True},
        "HSA": {"play_split_aces": True},
        "ENHC": {"hole_card": False},
        "ES": {"surrender": True},
        "ES10": {"surrender": True, "surrender_ace": False},
        "7to5": {"pays": "7:5"},
        "2to1": {"pays": "2:1"},
        "D8": {"double": "8-11"},
    }
    fields = {name: value for word in words for name, value in changes.get(word, {}).items()}
    edge = solve(Rules(decks=int(decks[0]), **fields)).house_edge
    assert 100 * edge == pytest.approx(float(row["edge_pct"]), abs=1e-6, rel=0)
