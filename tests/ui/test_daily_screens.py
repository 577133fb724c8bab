"""The daily, through the real game."""

from datetime import date, timedelta

import pygame
import pytest

from game.core import Action
from game.core.money import BUY_IN
from game.daily import HANDS, DailyStore
from game.daily.deals import deals_on
from game.school import misses
from game.school.documents import read
from game.school.misses import Misses
from game.ui.daily.home import DailyScreen
from game.ui.daily.score import ScoreScreen
from scripts.robot import Robot
from scripts.walks.daily import by_the_chart, clock_at, play_hands

DAY = date(2027, 1, 2)


@pytest.fixture(autouse=True)
def clock():
    with clock_at(DAY):
        yield


def standing(view):
    return Action.STAND


def test_a_whole_day_leaves_the_money_alone_and_gives_a_line_to_copy(robot, reads):
    assert "• new" in reads()
    robot.click("Daily", "Play today")
    play_hands(robot, HANDS, by_the_chart)
    robot.click("Score", "Copy the line")
    assert pygame.scrap.get_text() == f"Retro Blackjack 2027-01-02 {'🟢' * 10} perfect"
    pygame.scrap.put_text("something else")
    pygame.event.post(
        pygame.Event(pygame.KEYDOWN, key=pygame.K_c, unicode="", mod=pygame.KMOD_LCTRL)
    )
    robot.settle()
    assert pygame.scrap.get_text().endswith("perfect")
    robot.press("escape")
    assert "1-day streak" in reads()
    robot.press("space")
    assert isinstance(robot.app.screen, ScoreScreen)
    robot.press("escape", "escape")
    assert "✓ played" in reads()
    assert (robot.seat.table.bankroll, robot.seat.save.player.rounds) == (BUY_IN, 0)


def test_the_days_mistakes_come_back_in_the_school_once(robot):
    robot.press("d", "space")
    play_hands(robot, HANDS, standing)
    robot.press("space")
    missed = read(Misses, robot.seat.document(misses.KEY)).by_name
    assert len(missed) == len(robot.app.screen.score.mistakes) > 0
    robot.seat.keep(misses.KEY, None)
    robot.press("escape", "space")
    assert isinstance(robot.app.screen, ScoreScreen)
    assert robot.seat.document(misses.KEY) is None


def test_a_clipboard_that_fails_says_so(robot, reads, monkeypatch):
    def refuse(text):
        raise pygame.error

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    robot.press("d", "space")
    play_hands(robot, HANDS, standing)
    robot.press("space", "c")
    assert "did not take it" in reads()
    assert "Retro Blackjack 2027-01-02" in reads()


def test_no_setting_or_key_brings_help(robot, reads):
    robot.press("d", "space", "space")
    bare = reads()
    assert "Late surrender" in bare
    robot.seat.change_settings(coach="guide", show_odds=True, show_count=True)
    robot.press("?", "b", "o", "c", "t", "l")
    assert reads() == bare


def test_the_review_steps_through_every_decision_with_every_price(robot, reads):
    robot.press("d", "space")
    play_hands(robot, HANDS, by_the_chart)
    robot.press("space")
    decisions = [each for hand in robot.app.screen.score.hands for each in hand.decisions]
    robot.click("Hand 1")
    for decision in decisions:
        for action in decision.view.legal:
            assert f"{abs(decision.price(action)) / 100:.2f}" in reads()
        assert decision.reason in reads().replace(" | ", " ")
        robot.press("page down")
    assert "your last decision" in reads()
    robot.press("up")
    assert robot.app.screen.chosen == HANDS - 2


def test_midnight_in_mid_try_keeps_the_day_and_no_clock_gives_a_second(robot, reads):
    robot.press("d", "space")
    play_hands(robot, 4, standing)
    with clock_at(DAY + timedelta(1)):
        play_hands(robot, HANDS - 4, standing)
        robot.press("space", "escape")
        assert "Sunday 3 January" in reads()
        assert "1-day streak" in reads()
    for day in (date(1970, 1, 1), date(2099, 12, 31)):
        with clock_at(day):
            robot.press("page up", "page down", "page down")
            assert f"{day:%B %Y}" in reads()
            assert "No streak" in reads()
    robot.press("space")
    assert isinstance(robot.app.screen, ScoreScreen)


def test_a_past_day_is_outside_the_streak_and_a_future_day_is_shut(robot, reads):
    robot.press("d")
    assert [each.label for each in robot.app.screen.buttons() if each.look] == ["1", "2"]
    robot.point("1")
    assert "Play this day" in reads()
    robot.press("space")
    play_hands(robot, HANDS, standing)
    robot.press("space")
    assert robot.app.screen.line.endswith("played late")
    robot.press("escape")
    assert "No streak" in reads()


def test_no_play_is_ever_under_the_button_that_deals(robot):
    robot.press("d", "space")
    deal = robot.button("Deal").rect
    robot.press("space")
    assert not deal.collideobjects([each.rect for each in robot.app.screen.buttons()])


def test_a_hand_says_what_was_done_before_it_was_the_players(robot, reads):
    with clock_at(date(2027, 1, 5)):
        robot.press("d", "space")
        told = set()
        for _ in range(HANDS):
            robot.press("space")
            view = robot.table.game.table.view
            told.add(said := ("Insurance is declined" in reads(), "with 3 cards" in reads()))
            assert said == (view.up == 1, len(view.hand.cards) == 3)
            robot.press("s")
    assert told >= {(True, False), (False, True)}


def test_a_game_that_ended_on_the_last_card_scores_the_day_next_time(robot):
    robot.press("d", "space")
    play_hands(robot, HANDS - 1, standing)
    robot.press("space")
    robot.tap("s")
    assert DailyStore(robot.seat).calendar.days[DAY] == (HANDS, True, None)
    robot.app.open(DailyScreen(robot.app))
    robot.settle()
    assert DailyStore(robot.seat).calendar.days[DAY].cost > 0


def test_a_try_from_another_version_is_named_and_left_alone(robot, reads):
    robot.seat.keep(f"daily/{DAY}", {"version": 9})
    robot.press("d", "space")
    assert "cannot read" in reads()
    assert robot.seat.document(f"daily/{DAY}") == {"version": 9}


def test_a_seed_is_no_rehearsal():
    robot = Robot(None, seed=7)
    robot.settle()
    robot.press("d", "space", "space")
    assert robot.table.game.table.opening_shoe not in {deal.shoe for deal in deals_on(DAY)}
    play_hands(robot, HANDS, standing)
    robot.press("space")
    assert robot.app.screen.line.startswith("Retro Blackjack practice")
    robot.close()
