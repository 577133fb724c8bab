"""The statistics, the recent hands, and a shoe dealt again."""

from contextlib import closing

import pytest

from game.coach import Grade, advise
from game.core import Action, Limits, Rules, Shoe, Table
from game.ui.records.hands import HandsScreen, verdict_words
from game.ui.records.review import hands_of
from scripts.robot import Robot


def test_the_statistics_add_up_and_hands_can_be_reviewed(robot, reads):
    robot.sit("strip", "T T 6 9  A 9 K 9")
    robot.press("space", "s", "space", "l")
    page = reads()
    assert "Hands | 2 | Wins | 1 | 50%" in page
    assert (
        "The house | -$0.08 | Your choices | -$0.41 | Luck | +$5.49 | Net result | +$5.00" in page
    )
    assert "Hard 16 v 10 | chose stand, not surrender | ×1 | -$0.41" in page
    robot.press("h", "down")
    assert "Hard 16 v 10: stand | mistake, the chart says surrender | -$0.41" in reads()
    assert "Shoe still in play" in reads()


def test_only_the_players_own_hands_are_reviewed(robot, reads):
    robot.sit("strip", "A T 8 7  K 9 8 T  T T", company="theo priya")
    robot.press("space", "s", "l")
    assert "Hands | 1 | Wins | 1 | 100%" in reads()
    assert "Accuracy | 1 of 1" in reads()
    robot.press("h")
    assert len(robot.seat.table.round.spots[2].hands) == 2
    captions = [hand.caption for hand in hands_of(robot.app.screen.saved.record)]
    assert captions == ["Dealer 17", "19 · Win +$10"]
    assert "with Theo and Priya" in reads()
    assert "Pair of 8s" not in reads()


@pytest.mark.parametrize(("table", "caption"), [("strip", "blackjack"), ("classic", "21")])
def test_a_dealers_blackjack_is_named_where_it_counts(robot, reads, table, caption):
    robot.sit(table, "T K 9 A")
    robot.press("space", "s", "l", "h")
    assert f"Dealer {caption}" in reads()


def test_a_helped_decision_is_marked_and_earns_no_accuracy(robot, reads):
    robot.sit("strip", "T 7 9 T")
    robot.press("space", "/", "s", "l")
    assert "Accuracy | 0 of 0" in reads()
    robot.press("h")
    assert "Hard 19 v 7: stand | right (with help)" in reads()


def test_a_decision_with_no_price_is_not_called_a_mistake():
    table = Table(Rules(), 100_00, Shoe.stacked("T 7 9 T"))
    table.deal(10_00)
    graded = Grade(table.view, Action.HIT, advise(table)._replace(values={}))
    assert verdict_words(graded) == "not graded, the chart says stand"


def play_out_a_shoe(seat):
    """The shoe's cards, once it has been dealt to its cut card."""
    while not seat.table.shoe.finished or not seat.table.round:
        seat.deal(seat.table.limits.minimum)
        while seat.table.in_round:
            legal = seat.table.legal_actions
            seat.play(Action.STAND if Action.STAND in legal else Action.DECLINE)
    return seat.table.opening_shoe.cards


@pytest.mark.parametrize("name", ["classic", "tourist", "custom"])
def test_a_finished_shoe_is_replayed_as_practice_with_the_same_cards(robot, reads, name):
    seat = robot.seat
    seat.sit(name, Rules(decks=3, penetration=0.25, pays="7:5"), Limits(25_00, 200_00))
    rules, limits, cards = seat.table.rules, seat.table.limits, play_out_a_shoe(seat)
    seat.sit("strip", Rules(decks=8), Limits(5_00, 100_00))
    bankroll, rounds = seat.table.bankroll, seat.stats.ledger(all_time=True).tally.rounds
    robot.press("l", "h")
    robot.click("Replay shoe")
    robot.press("space")
    table = robot.app.seat.table
    assert (table.rules, table.limits, table.company) == (rules, limits, ())
    assert (table.opening_shoe.cards, table.opening_shoe.position) == (cards, 0)
    robot.press("escape")
    assert isinstance(robot.app.screen, HandsScreen)
    assert robot.app.seat is seat
    assert (seat.table.bankroll, seat.stats.ledger(all_time=True).tally.rounds) == (
        bankroll,
        rounds,
    )


def test_a_shoe_in_play_gives_nothing_away(robot, reads):
    robot.sit("strip", "T 7 9 T")
    robot.press("space", "s", "l", "h", "r")
    assert "It can be replayed once" in reads()
    assert "Seed" not in reads()
    assert robot.app.seat is robot.seat


def test_a_shoe_whose_seed_is_zero_shows_it(written):
    with closing(Robot(seed=0)) as robot:
        robot.press("n", "space", "s", "l", "h")
        assert "Seed 0" in [words for words, _ in written(robot)]


def test_there_are_no_recent_hands_before_the_first(robot, reads):
    robot.press("l", "h")
    assert "Play a hand first." in reads()


def test_tab_reaches_every_recent_hand_and_button(robot):
    robot.sit("strip", "T T 9 9  " * 3)
    robot.press(*["space", "s"] * 3, "l", "h")
    screen, reached = robot.app.screen, []
    for _ in screen.buttons():
        robot.press("tab")
        reached.append(screen.focused(screen.buttons()).id)
    assert set(reached) == {button.id for button in screen.buttons()} > {0, 1, 2}


def test_the_pointer_crosses_the_list_without_choosing_and_the_keys_choose(tmp_path):
    with closing(Robot(tmp_path)) as robot:
        robot.seat.sit("classic")
        for _ in range(16):
            robot.seat.deal(5_00)
            while robot.seat.table.in_round:
                robot.seat.play(Action.STAND)
        robot.press("l", "h")
        screen = robot.app.screen
        robot.click("14")
        robot.point("5")
        assert screen.saved.number == 14
        robot.press("up")
        assert screen.saved.number == 6
        robot.press("page down")
        assert screen.saved.number == 2
