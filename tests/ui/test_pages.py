from contextlib import closing

from scripts.robot import Robot


def test_a_first_time_player_is_offered_a_lesson_once(tmp_path, written):
    with closing(Robot(tmp_path)) as robot:
        assert any("learn to play?" in words for words, _ in written(robot))
        robot.press("y", "k")
        assert (robot.table.board.bankroll, robot.seat.table_name) == (1000_00, "strip")
    with closing(Robot(tmp_path)) as robot:
        assert not any("learn to play?" in words for words, _ in written(robot))


def test_whoever_has_played_the_daily_is_new_no_longer(robot, reads):
    robot.press("d", "space", "escape", "escape")
    assert "Welcome back" in reads()


def test_a_returning_player_has_cards_in_two_presses(tmp_path):
    with closing(Robot(tmp_path)) as robot:
        robot.press("n")
    for rounds, key in enumerate(("return", "space"), 1):
        with closing(Robot(tmp_path)) as robot:
            assert len([each for each in robot.app.screen.buttons() if each.look]) <= 7
            robot.press(key, key)
            while robot.seat.table.in_round:
                robot.press("s")
            assert robot.seat.stats.ledger(all_time=True).tally.rounds == rounds


def test_settings_are_kept(tmp_path):
    with closing(Robot(tmp_path)) as robot:
        robot.press("s", "right", "down", "left", "left", *["down"] * 3, "left", "f11")
        robot.click("Music", "Idle motion")
    with closing(Robot(tmp_path)) as robot:
        settings = robot.seat.settings
        assert (settings.coach, settings.volume, settings.speed) == ("guide", 5, "instant")
        assert (settings.music_volume, settings.idle_motion) == (5, False)
        assert robot.app.window.full_screen


def test_starting_over_asks_first(robot):
    robot.sit("strip", "A 9 K 9")
    robot.press("space", "escape", "s", "x", "return")
    assert robot.seat.table.bankroll == 1015_00
    robot.press("x", "y")
    assert robot.seat.table.bankroll == 1000_00


def test_every_setting_steps_all_the_way_round(robot):
    robot.press("s")
    screen = robot.app.screen
    for label in [each.label for each in screen.buttons() if each.adjust and not each.refusal]:
        notes = [robot.button(label).note]
        while len(notes) == 1 or notes[-1] != notes[0]:
            robot.button(label).press()
            notes.append(robot.button(label).note)
        assert len(set(notes)) == len(notes) - 1 >= 2, label
