"""Two spots, side bets and sitting out, at the real screen."""

import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core import SIDE_BETS, Wager
from game.engine import Click, Pointer
from game.ui.table import layout
from game.ui.table.controls import KEYS
from sprites.palette import GOLD
from tests.helpers import any_play, any_side_bets
from tests.strategies import any_rules, seeds

PAIRS, POKER = (SIDE_BETS[name].pay_tables[0] for name in ("pairs", "21+3"))
PRICE = "Perfect Pairs loses 6.1% on average"


def ringed(robot):
    """The player's hands, as (spot, hand), that have a gold line along their left side."""
    board, found = robot.table.board, []
    for spot, index in enumerate(board.places):
        for hand, place in enumerate(layout.hand_places(board, index)):
            area = layout.area_of(place.cards)
            if robot.canvas.get_at((area.left - 2, area.top + 5))[:3] == GOLD:
                found.append((spot, hand))
    return found


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(any_rules(), st.integers(0, 4), seeds)
def test_the_screens_bankroll_ends_equal_to_the_real_one(robot, rules, companions, seed):
    source, seat = random.Random(seed), robot.seat
    seat.sit("custom", rules)
    seat.table.side_bets = any_side_bets(source)
    seat.change_settings(companions=companions, coach="off")
    seat.grant(2000_00)
    robot.app.go_to_table()
    table = seat.table
    for _ in range(5):
        for key in [
            *source.choices("12236677aaex", k=5),
            "2",
            source.choice(["space"] * 5 + ["w"]),
        ]:
            robot.post_key(key)
            robot.skip(0)
            robot.step(60)
        while table.in_round:
            assert robot.table.board.bankroll == table.bankroll
            if source.random() < 0.2:  # The screen is opened again in the middle of the round.
                robot.app.go_to_table()
            robot.skip(60)
            robot.post_key(KEYS[any_play(table, source)][0])
            robot.skip(0)
            robot.step(60)
        board = robot.table.board
        assert (board.bankroll, board.today) == (table.bankroll, seat.stats.today)


def test_each_spot_has_its_own_bet_and_the_one_in_play_is_marked(robot, reads):
    robot.sit("strip", "T 8 6  9 8 T  3 T  5")
    robot.press("3", "a", "2", "2", "space")
    assert robot.seat.table.wagers == (Wager(25_00), Wager(10_00))
    assert "Right spot. Hit" in reads()
    assert ringed(robot) == [(0, 0)]
    robot.press("s", "p")
    assert "Left spot, split hand 1 of 2." in reads()
    assert ringed(robot) == [(1, 0)]
    robot.press("s", "s")
    assert not ringed(robot)
    robot.press("space")
    assert robot.seat.table.wagers == (Wager(25_00), Wager(10_00))


def test_a_comment_on_one_spots_insurance_does_not_hide_the_others_question(robot, reads):
    robot.sit("strip", "T 8 A  9 8 7")
    robot.press("a", "space", "i")
    assert "Left spot. Insurance?" in reads()


def test_a_bet_under_the_minimum_is_not_offered_a_deal(robot, reads):
    robot.sit("strip")
    robot.press("1")
    assert robot.button("Deal").refusal in reads()
    robot.press("2")
    assert "Add more chips, or deal." in reads()


def test_the_second_spot_takes_a_chair_and_gives_it_back(robot):
    def seated():
        return {spot.name: spot.chair for spot in robot.table.board.company}

    robot.sit("strip", company="priya theo gus mabel")
    robot.press("a")
    assert seated() == {"priya": 0, "theo": 1, "gus": 3}
    robot.press("a")
    assert seated() == {"priya": 0, "theo": 1, "gus": 2, "mabel": 3}


@pytest.mark.parametrize(("bankroll", "bets"), [(17_00, [10_00, 7_00]), (14_00, [10_00])])
def test_a_second_spot_gets_what_is_left_or_says_why_not(robot, reads, bankroll, bets):
    robot.sit("strip", bankroll=bankroll)
    robot.press("a")
    assert [wager.bet for wager in robot.table.betting.wagers] == bets
    assert ("You can't bet $15 with $14" in reads()) == (len(bets) == 1)


def test_sitting_out_stakes_nothing_and_keeps_the_last_bet(robot, reads):
    robot.sit("strip", "T 9 T 9  T 7", company="theo")
    robot.press("3", "6", "a", "w")
    board, table = robot.table.board, robot.seat.table
    assert (table.wagers, board.bankroll, board.banner) == ((), 1000_00, None)
    assert len(board.cards) == 4
    assert [(spot.hands[0].chips, spot.side) for spot in board.own] == [(0, ())]
    assert "You sat that round out" in reads()
    assert robot.button("Deal").note == "$10"


def test_the_classic_table_has_no_side_bet_and_no_sitting_out(robot):
    robot.sit("classic")
    robot.press("6", "w")
    assert robot.seat.table.round is None
    assert robot.table.betting.wagers == (Wager(10_00),)


def test_a_player_who_ignores_side_bets_makes_none_and_hears_of_none(robot, reads):
    robot.sit("european", "8h 9h 8d T")
    seen = reads()
    for key in ("3", "space", "s"):
        robot.press(key)
        seen += reads()
    assert robot.seat.table.wagers == (Wager(25_00),)
    assert "perfect pairs" not in seen.lower()


def test_a_side_bet_is_paid_at_once_and_shown_apart(robot, reads):
    robot.sit("european", "8h 9h 8d T")
    robot.press("3", "6", "7", "1", "1", "space")
    assert robot.table.board.bankroll == 1000_00 - 25_00 + 12 * 5_00 - 2_00
    assert "Same colour pays 12 to 1 on Perfect Pairs." in reads()
    robot.press("s")
    assert "You win $33 | Hand | -$25 | · Side bets | +$58" in reads()


def test_a_blackjack_that_side_bets_outweigh_is_not_celebrated(robot):
    robot.sit("european", "Ah 9c Kd T")
    robot.press("2", "6", "7", "space")
    banner = robot.table.board.banner
    assert (banner.net, banner.mood, banner.celebrated) == (-2_50, "lose", False)


def test_the_price_is_said_once_and_then_only_when_pointed_at(robot, reads):
    robot.sit("strip", "T 9 9 T " * 2)
    robot.press("6")
    assert PRICE in reads()
    robot.press("6", "6")
    assert "on average: " not in reads()
    robot.point("Perfect Pairs")
    assert PRICE in reads()
    robot.seat.change_settings(coach="off")
    assert "Same suit 25" in reads()
    assert PRICE not in reads()
    robot.app.handle(Pointer(320, 200))
    assert "Same suit 25" not in reads()


def test_a_side_bet_never_passes_its_spots_bet_and_clear_drops_it(robot, reads):
    robot.sit("strip", "T 9 9 T")
    betting = robot.table.betting
    robot.press("6", "3")
    assert "no more than its spot's bet of $10" in reads()
    robot.press("2", "2", "e", "2")
    assert betting.wagers == (Wager(5_00).with_side(PAIRS, 5_00),)
    robot.press("space", "s")
    assert "Play again, with side bets" in reads()
    robot.press("x")
    assert betting.wagers == (Wager(5_00),)


def test_a_side_bet_can_be_made_after_split_hands_have_covered_its_circle(robot):
    for way in (lambda: robot.press("6"), lambda: robot.click("Clear", "Perfect Pairs")):
        robot.sit("strip", "8 9 8 T T T")
        robot.press("x", "space", "p", "s", "s")
        way()
        assert robot.table.betting.wagers == (Wager(10_00).with_side(PAIRS, 5_00),)


def test_every_click_on_a_chip_changes_the_felt(robot):
    robot.sit("strip")
    robot.click("$25", "Perfect Pairs", "$5", "2 spots", "$25")
    assert robot.table.betting.wagers == (Wager(25_00).with_side(PAIRS, 10_00), Wager(50_00))


def test_the_prompt_says_add_only_if_a_chip_will_add(robot, reads):
    robot.sit("strip")
    robot.click("2 spots")
    assert "Chips go on the left spot. Change the bet, or deal." in reads()
    robot.click("$5")
    assert "Chips go on the left spot. Add more chips, or deal." in reads()


def test_the_key_for_the_other_circle_is_labelled_and_takes_a_click(robot, written):
    robot.sit("strip")
    robot.click("Perfect Pairs")
    texts = dict(written(robot))
    assert texts["Bet"].y < texts["here?"].y < texts["E"].y
    robot.app.handle(Click(*texts["E"].center, 1))
    assert robot.table.betting.selected.side is None


def test_the_mouse_alone_makes_every_bet(robot):
    robot.sit("european", "T 9 9 T 8")
    robot.click("2 spots", "$25", "Right spot", "$100", "21+3", "$25", "Deal")
    assert robot.seat.table.wagers == (Wager(100_00).with_side(POKER, 25_00), Wager(25_00))
