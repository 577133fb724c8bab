"""Counting mode, with no screen."""

import threading
from contextlib import closing

import pytest

from analysis.saved_play import saved_play
from game.coach import Verdict, advice_for
from game.coach.counter import BetCall, BetMark, outlook
from game.coach.house import shoe_edge
from game.core import TABLES, Action, Limits, Rules, Table
from game.counting.plan import IndexSet, MySystem
from tests.counting.plans import COMPUTE, plan_of, set_shoe, share_plans, shoe_at
from tests.helpers import BET, LETTERS
from tests.saves.helpers import die, sit, tally


@pytest.fixture
def seat(tmp_path, monkeypatch):
    share_plans(monkeypatch)
    seat = sit(tmp_path)
    seat.sit("strip")
    seat.change_settings(counting_mode=True)
    yield seat
    seat.close()


def graded(seat, running, gone, cards, play, bet=BET):
    set_shoe(seat, running, gone, cards)
    seat.deal(bet)
    seat.play(LETTERS[play])
    seat.catch_up()
    while (grades := seat.grades()) is None:
        seat.catch_up()
    return grades.grades[0]


def short_of_tens_at_a_high_count(seat):
    """The count is +3 for insurance, yet the cards gone are tens and low cards, and no aces."""
    set_shoe(seat, 14, 104, "9 A 9 7")
    shoe = seat.table.shoe
    gone, rest = list(shoe.cards[:104]), list(shoe.cards[104:])
    for place, card in enumerate(gone):
        if card.value == 1:
            ten = max(n for n, each in enumerate(rest) if each.value == 10)
            gone[place], rest[ten] = rest[ten], card
    seat.table.shoe = shoe._replace(cards=(*gone, *rest))


def test_a_right_index_play_is_right_even_where_the_cards_left_were_against_it(seat):
    short_of_tens_at_a_high_count(seat)
    seat.deal(BET)
    seat.play(Action.INSURE)
    seat.play(Action.HIT)
    while seat.table.in_round:
        seat.play(Action.STAND)
    seat.catch_up()
    insured = seat.grades().grades[0]
    assert insured.gain_on_chart < -0.01
    assert insured.verdict is Verdict.RIGHT
    assert "insure at +3 and up. The true count is +3." in insured.comment
    assert [str(each.situation) for each in seat.stats.ledger(all_time=True).mistakes] == [
        "Pair of 9s v A"
    ]


def test_it_stays_right_when_a_kill_leaves_it_to_be_graded_later(tmp_path, monkeypatch):
    share_plans(monkeypatch)
    seat = sit(tmp_path)
    seat.sit("strip")
    seat.change_settings(counting_mode=True)
    short_of_tens_at_a_high_count(seat)
    seat.deal(20_00)
    die(seat)
    monkeypatch.setattr(COMPUTE, None)
    seat = sit(tmp_path)
    seat.change_settings(counting_mode=False, count_system="zen")
    seat.play(Action.INSURE)
    seat.play(Action.STAND)
    die(seat)
    by_history = saved_play(tmp_path).ledger
    with closing(sit(tmp_path)) as seat:
        seat.catch_up()
        assert seat.stats.ledger(all_time=True).tally == by_history.tally
    assert (by_history.tally.decisions, by_history.tally.mistakes) == (2, 0)
    assert by_history.tally.parts["bets"] > 0


def test_the_charts_play_is_a_mistake_far_past_an_index_and_marks_no_cell(seat):
    missed = graded(seat, 21, 156, "T 3 2 9 T", "H")
    assert missed.verdict is Verdict.MISTAKE
    assert missed.comment.startswith("Hitting was a mistake. Hard 12 v 3: stand at +2 and up.")
    assert [
        (str(each.situation), *each[1:3]) for each in seat.stats.ledger(all_time=True).mistakes
    ] == [("Hard 12 v 3 by the count", "hit", "stand")]
    assert tally(seat).choices == 0
    assert graded(seat, 21, 156, "T 3 2 9 T", "S").verdict is Verdict.RIGHT
    assert tally(seat).choices > 0
    assert not seat.stats.streaks()


def test_an_index_play_made_far_too_soon_is_a_mistake_on_the_chart(seat):
    assert graded(seat, -9, 156, "T 2 2 9 T", "S").verdict is Verdict.MISTAKE
    assert list(seat.stats.streaks().values()) == [0]


@pytest.mark.parametrize("play", "HS")
def test_both_half_decks_are_honest(seat, play):
    """+5 with 2.8 decks unseen is +1 by three decks, and +2 by two and a half."""
    assert graded(seat, 4, 163, "T 3 2 9 T", play).verdict is Verdict.RIGHT


def test_a_lesser_index_may_be_followed_or_not(seat):
    assert ("hard", 14, 2) in [index.place for index in plan_of().plays.sound[0]]
    for play in "HS":
        assert graded(seat, -24, 156, "T 2 4 9 T", play).verdict is Verdict.RIGHT


def test_the_hint_goes_by_the_count(seat):
    set_shoe(seat, 21, 156, "T 3 2 9")
    seat.deal(BET)
    while (advice := seat.advice()) is None:
        seat.catch_up()
    assert advice.action is Action.STAND


def call_at(running, gone, chips=10_000_00, **choices):
    rules, plan = TABLES["strip"], plan_of(**choices)
    table = Table(rules, chips, shoe_at(rules, running, gone), limits=plan.limits)
    return BetCall.at(plan, table)


def test_a_bet_between_the_honest_counts_is_near_enough_and_only_the_ramps_is_right():
    call = call_at(5, 166, unit=25_00, ramp="1:1 2:4", chips=100_000_00)
    assert [call.comment([bet]) for bet in (25_00, 50_00, 125_00)] == [
        "Right: the ramp says $25.",
        "$50 is near enough; the ramp says $25.",
        "The true count was +1, so the ramp says $25, not $125.",
    ]
    assert call_at(20, 240).bets == [5_00]  # A shuffle comes first.


def test_a_bet_may_go_by_the_tray_which_lacks_the_last_rounds_cards():
    rules, plan = TABLES["strip"], plan_of()
    table = Table(rules, 10_000_00, shoe_at(rules, 6, 206, "9 9 9 9"))
    table.deal(BET)
    table.play(Action.STAND)
    by_the_tray = 5_00 * plan.ramp.bet(6 * 2 // 5)  # It leaves over two decks, and the shoe under.
    assert BetCall.at(plan, table).mark([by_the_tray]) is BetMark.NEAR
    swept = Table(rules, 10_000_00, table.shoe)
    assert BetCall.at(plan, swept).mark([by_the_tray]) is BetMark.WRONG


def test_bets_that_the_chips_do_not_bear_come_with_their_risk_and_are_not_insisted_on():
    limits = Limits(25_00, 500_00)
    call = call_at(21, 156, 1000_00, limits=limits)
    warning = "The risk of losing all of $1,000 is 89%. A 5% risk needs $26,000."
    assert call.advice == f"The true count is +7. The ramp says $300. {warning}"
    assert call.mark([25_00]) is BetMark.CAUTIOUS
    assert call.mark([500_00]) is BetMark.WRONG
    chosen = call_at(21, 156, 1000_00, limits=limits, bankroll=30_000_00)
    assert chosen.mark([25_00]) is BetMark.WRONG
    assert chosen.comment([25_00]).endswith(warning)


@pytest.mark.parametrize(
    ("running", "choices", "bets", "mark"),
    [
        (-9, {"ramp": "0:0 1:2"}, [], BetMark.RIGHT),
        (-9, {"ramp": "0:0 1:2"}, [5], BetMark.WRONG),
        (-9, {}, [], BetMark.NEAR),
        (-9, {}, [5, 5], BetMark.WRONG),
        (21, {}, [], BetMark.WRONG),
        (21, {}, [30, 30], BetMark.NEAR),
        (21, {}, [45, 45], BetMark.NEAR),
        (21, {}, [60, 60], BetMark.WRONG),
        (21, {"two_hands_from": 2}, [60, 60], BetMark.RIGHT),
        (21, {"two_hands_from": 2}, [90], BetMark.NEAR),
        (21, {"two_hands_from": 2}, [60], BetMark.WRONG),
    ],
)
def test_sitting_out_and_two_hands_are_marked_like_any_bet(running, choices, bets, mark):
    assert call_at(running, 156, **choices).mark([100 * bet for bet in bets]) is mark


def test_the_outlook_is_that_of_the_bets_that_the_table_allows():
    assert "win about $11 an hour" in outlook(plan_of())
    assert "lose about" in outlook(plan_of(Rules(pays="6:5", h17=True)))
    assert "about break even" in outlook(plan_of(limits=Limits(25_00, 50_00)))


def test_the_ledger_shows_what_the_bets_earned(seat, tmp_path):
    graded(seat, 15, 156, "T 9 T 9", "S", bet=60_00)
    edge = -shoe_edge(seat.table.rules, seat.record.shoe)
    assert 0.01 < edge < 0.04
    parts = tally(seat).parts
    assert parts["bets"] == round(55_00 * edge)
    assert parts["house"] == pytest.approx(5_00 * edge, abs=1)
    assert sum(parts.values()) == 60_00
    assert dict(saved_play(tmp_path).ledger.tally.named_parts)["Your bets"] == parts["bets"]


def test_a_table_with_no_shoe_is_not_counted(seat):
    seat.sit("classic")
    seat.deal(BET)
    assert not seat.counting
    assert not seat.record.counted


def test_a_plan_is_kept_until_the_rules_change(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(COMPUTE, lambda rules, *_: asked.append(rules) or plan_of()[:2])
    for rules in (Rules(), Rules(), Rules(decks=4)):
        with closing(sit(tmp_path)) as seat:
            seat.sit("custom", rules)
            while seat.plan() is None:
                seat.catch_up()
            assert seat.plan() == plan_of()
    assert asked == [Rules(), Rules(decks=4)]


def test_each_count_keeps_its_own_system_until_the_player_starts_over(seat, tmp_path):
    mine = MySystem(indices=IndexSet.NONE, ramp="0:0 2:3", unit=10_00, rounding="toward zero")
    seat.planner.keep_system(mine)
    seat.change_settings(count_system="ko")
    assert seat.my_system == MySystem("ko")
    seat.change_settings(count_system="hi-lo")
    die(seat)
    with closing(sit(tmp_path)) as seat:
        assert seat.my_system == mine
        seat.start_over()
        assert seat.my_system == MySystem()


@pytest.mark.parametrize("junk", [7, [], ["1", None], {"a": 1}, "text"])
def test_a_kept_plan_that_cannot_be_read_is_worked_out_again(seat, junk):
    seat.keep("plan/strip/hi-lo", junk)
    while seat.plan() is None:
        seat.catch_up()
    assert seat.plan() == plan_of()


def test_a_plan_holds_up_neither_the_coach_nor_quitting(tmp_path, monkeypatch):
    started, go_on, stopped = threading.Event(), threading.Event(), threading.Event()

    def slowly(rules, system, progress):
        progress(1, 3)
        started.set()
        go_on.wait(30)
        try:
            progress(2, 3)
        except BaseException:
            stopped.set()
            raise

    monkeypatch.setattr(COMPUTE, slowly)
    seat = sit(tmp_path)
    seat.sit("strip")
    while seat.plan() is None and not seat.planner.busy:
        seat.poll(wait=True)
    assert started.wait(30)
    assert seat.poll()
    assert seat.planner.share == 0.25
    set_shoe(seat, 0, 52, "T 3 2 9")
    seat.deal(BET)
    assert seat.odds.wait(advice_for, seat.table.view).action is Action.HIT
    seat.close()
    go_on.set()
    assert stopped.wait(30)


def test_a_new_counter_is_offered_one_unit_as_the_ramp_starts(seat):
    assert seat.repeat_bet == 5_00
    seat.change_settings(counting_mode=False)
    assert seat.repeat_bet == 10_00
