import json
import random

import pytest

from game.core import TABLES, Limits, Table
from game.counting import HI_LO, SYSTEMS, IndexStrategy, published_indices, to_csv
from game.counting.compute import estimate
from game.counting.estimates import honest_counts
from game.counting.plan import BEST_RAMP, IndexSet
from game.counting.plays import play_at, read_plays
from game.counting.ramp import Ramp
from game.odds import basic_chart
from tests.counting.plans import plan_of
from tests.helpers import any_play
from tests.odds.reference import rows

BOOK_RAMP = "0:1 1:2 2:4 3:8 4:12"


@pytest.mark.parametrize("scenario", ["flat_basic", "ramp_basic", "ramp_i18_fab4"])
def test_the_estimate_agrees_with_an_outside_simulation(scenario):
    (row,) = (row for row in rows("ramps") if row["scenario"] == scenario)
    indices = () if row["plays"] == "none" else published_indices()
    winnings = estimate(TABLES["strip"], HI_LO, indices).winnings(Ramp.from_text(row["ramp"]).bet)
    assert 100 * winnings.mean == pytest.approx(float(row["win_per_100"]), abs=0.06)
    assert winnings.variance**0.5 == pytest.approx(float(row["sd_per_round"]), rel=0.03)


def test_the_estimate_for_two_hands_agrees_with_an_outside_simulation():
    """It has the win at 4.349 units in 100 rounds, and a round's deviation at 6.358."""
    winnings = plan_of(two_hands_from=-99).winnings
    assert 100 * winnings.mean == pytest.approx(4.349, abs=0.15)
    assert winnings.variance**0.5 == pytest.approx(6.358, rel=0.02)


@pytest.mark.parametrize("table", ["strip", "riverboat", "downtown", "european"])
def test_a_new_counter_gets_the_books_ramp_and_a_bankroll_that_bears_it(table):
    for limits in (Limits(5_00, 500_00), Limits(25_00, 500_00)):
        plan = plan_of(table, limits=limits)
        assert (str(plan.ramp), plan.unit) == (BOOK_RAMP, limits.minimum)
        assert 0.035 < plan.risk(plan.bankroll) <= 0.05


def test_a_good_single_deck_is_not_given_more_than_one_unit_off_the_top():
    assert str(plan_of(TABLES["strip"].changed(decks=1)).ramp) == BOOK_RAMP


def test_a_files_index_for_a_play_that_the_table_lacks_is_not_taught():
    plan = plan_of("riverboat", indices=IndexSet.FILE, file=to_csv(published_indices()))
    assert plan.plays.taught == published_indices()[:18]


def test_a_published_index_that_loses_under_other_rules_is_neither_taught_nor_right():
    """With no hole card, a double against a ten or an ace is lost to a dealer's blackjack."""
    assert plan_of().plays.taught == published_indices()
    plays = plan_of("european").plays
    losers = {index for index in published_indices() if index.hand < 12 and index.up in (1, 10)}
    losers.discard(published_indices()[0])
    assert len(losers) == 3
    assert not losers & {*plays.taught, *plays.sound[0], *plays.sound[1]}


def test_kos_ramp_goes_by_the_running_count():
    """Its book raises from -4 with six decks, and +4 is a true count of +4 at any depth."""
    for ramp in (plan_of(system="ko", ramp=each).ramp for each in ("", BEST_RAMP)):
        assert [ramp.bet(count) for count in (-20, -6, 5)] == [1, 1, 12]
        assert ramp.bet(-2) > 1


def test_plays_come_back_from_their_text():
    for plan in (plan_of(), plan_of(system="ko"), plan_of(rounding="toward zero")):
        for plays in (plan.plays, plan.plays.against(7)):
            assert read_plays(plays.text) == plays


def test_a_round_from_save_format_2_has_its_plays_read():
    taught, minor = published_indices()[1:2], published_indices()[2:3]
    text = json.dumps([SYSTEMS["halves"].tags, "0:1 1:3", to_csv(taught), to_csv(minor)])
    assert read_plays(text) == (SYSTEMS["halves"], taught, (minor,))


@pytest.mark.parametrize(
    "text", ["", "{}", "[1]", "null", '[[1],"",""]', "[[],3,4,5]", "[1,2,3,4]"]
)
def test_text_that_is_no_plays(text):
    assert read_plays(text) is None


def test_a_bet_is_held_to_the_limit_and_the_chips():
    assert plan_of(limits=Limits(25_00, 500_00)).stake(9, 1000_00) == (1, 300_00)
    assert plan_of(limits=Limits(25_00, 110_00)).stake(9, 1000_00) == (1, 110_00)
    two = plan_of(unit=25_00, two_hands_from=2)
    assert [two.stake(9, chips) for chips in (600_00, 599_00, 42_50)] == [
        (2, 300_00),
        (1, 300_00),
        (1, 42_00),
    ]
    assert str(plan_of(limits=Limits(100_00, 500_00)).ramp) == "0:1 1:2 2:4 3:5"


def test_one_bet_of_a_ramp_is_changed_with_its_step_and_the_ramp_never_falls():
    ramp = Ramp.from_text(BOOK_RAMP)
    assert str(ramp.with_bet(4, 8)) == "0:1 1:2 2:4 3:8"
    assert str(ramp.with_bet(6, 15)) == f"{BOOK_RAMP} 6:15"
    assert str(ramp.with_bet(1, 6)) == "0:1 1:6 3:8 4:12"
    assert str(ramp.with_bet(2, 0)) == "2:0 3:8 4:12"
    assert str(ramp.with_bet(-2, 0).with_bet(-1, 1)) == "-2:0 -1:1 1:2 2:4 3:8 4:12"


@pytest.mark.parametrize("count", [-7, -1, 0, 3, 9])
def test_one_play_is_the_whole_charts(count):
    rules, plan, source = TABLES["strip"], plan_of(indices=IndexSet.COMPUTED), random.Random(count)
    chart, indices = basic_chart(rules), plan.plays.taught + plan.plays.sound[0]
    strategy, table = IndexStrategy.at(count, chart, indices), Table(rules, 10**9)
    for _ in range(400):
        table.deal(10_00)
        while table.in_round:
            assert play_at(count, table.view, chart, indices) is strategy(table.view)
            table.play(any_play(table, source))


def test_every_half_deck_beside_the_truth_is_honest():
    for unseen in range(1, 313):
        nearest = max(0.5, round(unseen / 26) / 2)
        for running in range(-20, 21):
            assert running // nearest in honest_counts(HI_LO, running, unseen)
    assert list(honest_counts(HI_LO, 12, 156)) == [4]
    assert list(honest_counts(SYSTEMS["ko"], -3, 120, on_table=20)) == [-3]
