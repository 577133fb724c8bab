"""Whole hands through the real screens, by posted input, checking what is drawn."""

from contextlib import closing

import pygame
import pytest
from PIL import Image

from game.core import TABLES, DealerResult, Rules
from game.engine import EngineError
from game.saves.settings import FREE_BACKS
from game.ui import art, paint
from game.ui.cards import load_card_sheet
from game.ui.table import layout
from game.ui.table.bets import chips_for
from game.ui.table.controls import ROW
from game.ui.table.felt import printed_rules
from scripts.robot import FRAME, Robot
from sprites import catalog
from tests.helpers import BET


def sprites_on_show(robot, cards=catalog.CARDS):
    """The face or back whose every pixel is at each card's place on the canvas."""
    sheet, found = art.sheet(cards), []
    for placed in layout.card_places(robot.table.board).values():
        for number in (*range(3, 11), *range(21, 73), catalog.FIRST_PRIZE_BACK):
            card = robot.canvas.subsurface(placed.area).copy()
            drawn = pygame.image.tobytes(card, "RGB")
            card.blits([(sheet.sprite(2), (0, 0)), (sheet.sprite(number), (0, 0))])
            if pygame.image.tobytes(card, "RGB") == drawn:
                found.append(number)
    return found


def rounds_started(robot):
    return robot.seat.save.player.rounds + robot.seat.table.in_round


def test_a_hand_is_drawn_from_the_sheet(robot, reads):
    robot.sit("classic", "Ah 9s 6d Kc 3c")
    robot.press("space")
    assert sprites_on_show(robot) == [68, 4, 21, 39]  # 9♠, a back, A♥, 6♦
    assert "Dealer | 9 | Soft 17" in reads()
    robot.press("y", "n")
    assert sprites_on_show(robot) == [68, 59, 21, 39, 49]
    assert "Dealer | 19 | Soft 20 | You win $10" in reads()
    assert "$1,010.00" in reads()


@pytest.mark.parametrize(
    ("cards", "keys", "words", "sound"),
    [
        ("T 9 T T", "s", "You win $10", "win"),
        ("T 6 T T K", "s", "Dealer busts +$10", "win"),
        ("T T 9 T", "s", "You lose $10", "lose"),
        ("T 9 6 T K", "h", "Bust -$10", "bust"),
        ("T T T T", "s", "Push", "push"),
        ("A 9 K 9", "", "Blackjack! +$15", "natural"),
        ("9 K 9 A", "", "Dealer blackjack -$10", "lose"),
        ("T T 6 9", "u", "Surrendered -$5", "lose"),
        ("T A 9 K", "y", "Insurance pays | Hand | -$10 | · Insurance | +$10", "push"),
        ("T A 9 8", "ys", "Insurance loses | Hand | $0 | · Insurance | -$5", "lose"),
        ("T A T 8", "ys", "You win $5 | Hand | +$10 | · Insurance | -$5", "win"),
        ("T A 6 8 K", "yh", "Bust -$15 | Hand | -$10 | · Insurance | -$5", "bust"),
        ("8 9 8 T 6 T A", "phs", "You lose $10", "lose"),
        ("8 T 8 8 A 9", "pss", "You break even", "push"),
        ("8 T 8 8 3 5 A", "pds", "You lose $10", "lose"),
    ],
)
def test_each_result_is_announced(robot, reads, cards, keys, words, sound):
    heard = []
    robot.app.speaker.play = lambda name, volume: heard.append(name)
    robot.sit("strip", cards)
    robot.press("space", *keys)
    assert words in reads()
    assert heard[-1] == sound


def test_the_felt_states_the_real_rules():
    assert printed_rules(TABLES["tourist"]) == (
        "Blackjack pays 6 to 5",
        "Dealer hits soft 17 · Insurance pays 2 to 1",
    )
    assert "Insurance" not in printed_rules(TABLES["classic"])[1]


def test_the_tables_words_are_explained_where_they_are_first_met(robot, reads):
    robot.sit("strip", "A 9 6 T")
    assert "The house edge is the share" in reads().replace(" | ", " ")
    robot.press("space", "o")
    assert "Soft means" in reads()
    assert "wins or loses on average" in reads()
    robot.point("Surrender")
    assert "take half of your bet back" in reads()


def test_the_bets_of_four_hands_stay_clear_of_a_message_of_two_lines(robot, written):
    robot.sit("strip", "T 6 T 7 T T 9", bankroll=2000_00)
    robot.press(*"44443332211", "space", *"ppp")
    texts = written(robot)
    strip_top = next(area.top for words, area in texts if words.startswith("EARLIER")) - 5
    bets = [area.top + paint.CAPITALS for words, area in texts if words == "$487"]
    assert len(bets) == 4
    assert max(bets) < strip_top < 300


def test_a_bet_by_mouse(robot, reads):
    robot.sit("strip", "6 6 5 T 9 K")
    robot.click("$100", "Clear", "$1")
    robot.click("Deal")
    assert "Bets are whole dollars from $5 to $500." in reads()
    robot.click("$25", "$500")
    assert "from $5 to $500." in reads()
    robot.click("Deal", "Split")
    assert "only two cards of equal value" in reads()
    robot.click("Double")
    assert robot.seat.table.bankroll == 1052_00
    assert robot.button("Deal").note == "$26"


def test_a_hand_by_gamepad(robot):
    robot.sit("strip", "T 9 T 9")
    for button in ("A", "DPAD_RIGHT", "A"):
        number = getattr(pygame, f"CONTROLLER_BUTTON_{button}")
        pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=number))
        robot.step()
        robot.settle()
    assert robot.seat.table.bankroll == 1010_00


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("key", ["space", "y", "return"])
@pytest.mark.parametrize(("pause", "gap"), [(0, 0.05), (0, 0.25), (3, 0.1), (3, 0.3)])
def test_hammering_deal_stakes_at_most_once_and_decides_nothing(robot, speed, key, pause, gap):
    robot.seat.change_settings(speed=speed)
    robot.sit("strip", "T 9 6 T K  2 9 3 T")
    robot.press("space")
    robot.tap("h")
    robot.step(pause)
    robot.step(pause)
    for _ in range(10):
        robot.tap(key)
        robot.step(gap)
    table = robot.seat.table
    assert robot.seat.stats.today == -BET
    assert rounds_started(robot) == (2 if pause or speed == "instant" else 1)
    assert len(table.spot.hands[0].cards) == (2 if table.in_round else 3)


def test_hammering_is_explained_and_holds_up_no_other_key(robot, reads):
    robot.sit("strip", "T 9 T 9")
    robot.tap("space")
    for _ in range(5):
        robot.tap("s")
        robot.step(0.2)
    assert robot.seat.table.in_round
    assert "Let go for a moment" in reads()
    robot.tap("n")
    robot.settle()
    for _ in range(3):
        robot.tap("3")
    assert robot.button("Deal").note == "$75"


def test_a_word_on_an_earlier_hand_says_so(robot, reads):
    robot.sit("strip", "K T K 9 3")
    robot.press("space", "p")
    assert "EARLIER, Pair of 10s v 10: | Splitting was a mistake" in reads()


def test_nothing_gives_the_result_away_before_the_hole_card_turns(tmp_path):
    def frames(name, cards):
        with closing(Robot(tmp_path / name)) as robot:
            robot.seat.change_settings(show_odds=True, show_count=True, coach="guide")
            robot.sit("strip", cards)
            robot.press("space")
            pictures = [pygame.image.tobytes(robot.canvas, "RGB")]
            robot.tap("s")
            while robot.table.playback.timeline.current.after.dealer[1].card is None:
                pictures.append(pygame.image.tobytes(robot.canvas, "RGB"))
                robot.step()
            return pictures

    losing = frames("lose", "Th Ts 9h Kd")
    assert len(losing) > 10
    assert losing == frames("win", "Th Ts 9h 6d Kd")


def test_figures_change_when_things_land_and_the_dealer_draws_one_at_a_time(robot, written):
    robot.sit("classic", "T 2 T 3 4 9")
    robot.press("space")
    seen = []

    def watch():
        texts = [words for words, _ in written(robot)]
        total = texts[texts.index("Dealer") + 1]
        now = (total, texts[texts.index("    Bankroll") + 1])
        seen.extend([now] * (now not in seen))

    robot.on_frame = watch
    robot.tap("s")
    robot.wait(3)
    totals_shown = ["2", "5", "9", "18"]
    assert seen == [*((total, "$990.00") for total in totals_shown), ("18", "$1,010.00")]


def test_the_deal_takes_about_a_second_and_then_nothing_moves(robot):
    robot.sit("strip", "T 9 6 7")
    robot.tap("space")
    frames = 0
    while robot.table.moving:
        robot.step()
        frames += 1
    assert 0.8 < frames * FRAME < 1.3
    robot.settle()
    assert not robot.app.update(FRAME)


def test_stepping_through_the_dealers_cards(robot):
    robot.seat.change_settings(step_dealer=True)
    robot.sit("classic", "T 2 T 3 4 9")
    robot.press("space", "s")
    face_up = []
    while robot.table.moving:
        face_up.append(sum(laid.card is not None for laid in robot.table.board.dealer))
        robot.press("x")
    assert face_up == [1, 2, 3]
    robot.sit("classic", "T 2 T 3 4 9")
    robot.press("space", "s", "escape")
    assert len(robot.app.stack) == 1


def test_other_keys_do_no_harm_and_n_asks_before_it_quits(robot, reads):
    robot.sit("classic", "T 9 T 9")
    robot.press("space", *"zq12x", "f1", "tab", "up")
    assert len(robot.seat.table.round.hand.cards) == 2
    robot.press("s", *"hsdpuz", "r")
    assert "How to play" in reads()
    robot.press("escape", "n")
    assert "Quit?" in reads()
    robot.press("n", "n")
    robot.tap("y")
    assert "THANK YOU" in reads()
    robot.wait(2)
    assert robot.app.loop.screen is None
    assert rounds_started(robot) == 1


def test_the_menu_and_a_restart_come_back_to_the_same_picture(tmp_path):
    with closing(Robot(tmp_path)) as robot:
        robot.seat.change_settings(show_count=True, show_odds=True, idle_motion=False)
        robot.sit("strip", "T 9 T 9  8 A 8 5 3 K 2")
        robot.press("space", "s", "space", "y", "p", "d")
        before = pygame.image.tobytes(robot.canvas, "RGB")
        robot.press("escape", "t", "1", "escape", "p")
        assert pygame.image.tobytes(robot.canvas, "RGB") == before
    with closing(Robot(tmp_path)) as robot:
        robot.press("return")
        assert pygame.image.tobytes(robot.canvas, "RGB") == before


def test_a_broke_player_is_offered_a_rebuy(robot, reads):
    robot.sit("classic", bankroll=2_00)
    assert "Rebuy for $1,000" in reads()
    robot.press("m")
    assert "Today | $0.00 |     Bankroll | $1,002.00" in reads()
    assert robot.seat.stats.today == 0


def test_losing_the_last_chip_is_a_moment_of_its_own(robot, reads):
    robot.sit("classic", "T T 3 T", bankroll=BET)
    deal = robot.button("Deal")
    robot.press("space", "s")
    assert "COACH" in reads()
    assert "Rebuy" not in reads()
    robot.press("space")
    assert "Out of chips" in reads()
    assert not robot.button("Rebuy for $1,000").rect.colliderect(deal.rect)
    robot.press("space", "y")
    assert robot.seat.table.bankroll == 0
    robot.click("Rebuy for $1,000")
    assert robot.button("Deal").refusal is None


def test_the_odds_on_even_money_say_what_they_are_compared_with(robot, reads):
    robot.sit("strip", "A A K 9")
    robot.press("o", "space")
    assert robot.button("Even money").note.startswith("-$")
    assert "against declining" in reads()
    assert "wins or loses" not in reads()


def test_insurance_that_cannot_be_afforded_is_not_promised(robot, reads):
    robot.sit("strip", "A A K K", bankroll=BET)
    robot.press("space")
    assert "more than you have left" in reads()


def test_the_settings_reach_the_cards_and_the_speaker(robot):
    volumes = []
    robot.app.speaker.play = lambda name, volume: volumes.append(volume)
    robot.seat.change_settings(card_back=4, four_colour=True, volume=3)
    robot.sit("classic", "Ad 9c 6d Kc")
    robot.press("space")
    assert sprites_on_show(robot) == [7]
    assert sprites_on_show(robot, catalog.CARDS_FOUR_COLOUR) == [55, 7, 34, 39]
    assert set(volumes) == {0.3}


def test_a_finished_shoe_shows_its_seed_and_that_the_count_will_restart(robot, reads):
    robot.seat.change_settings(show_count=True)
    robot.sit("classic", "T T T 9")
    robot.press("space", "s")
    assert "Running count | -3 | True count | -3.2 | Next hand | new shoe" in reads()
    robot.press("l", "h")
    assert "Seed 1" in reads()


def test_an_emptied_shoe_says_so(robot, reads):
    robot.seat.sit("custom", Rules(decks=1, penetration=1))
    table = robot.seat.table
    table.shoe = table.shoe._replace(position=50)
    robot.seat.change_settings(coach="guide", speed="instant")
    robot.app.go_to_table()
    robot.settle()
    robot.press("space")
    assert "the discards were shuffled" in reads().replace(" | ", " ")


@pytest.mark.parametrize(
    ("mode", "before", "after"),
    [("review", False, True), ("guide", True, True), ("off", False, False)],
)
def test_the_coach_modes(robot, reads, mode, before, after):
    robot.seat.change_settings(coach=mode)
    robot.sit("strip", "T 9 3 T  T 9 3 T")
    robot.press("space")
    assert ("Hit hard 12 to 14 against 7 to ace" in reads()) == before
    robot.press("s")
    assert ("Standing was a mistake" in reads()) == after
    robot.press("space", "?")
    assert "Hit hard 12 to 14 against 7 to ace" in reads()


def test_a_right_play_that_loses_is_called_right(robot, reads):
    robot.sit("strip", "T 9 3 T K")
    robot.press("space", "h")
    assert "You played it right, though it lost." in reads()


def test_the_odds_and_the_count(robot, reads):
    robot.sit("strip", "T T 6 5")
    robot.press("space")
    assert "house edge 0.33%" in reads()
    assert "Running count" not in reads()
    robot.press("o", "c")
    notes = [robot.button(label).note for label in ("Hit", "Stand", "Double", "Surrender")]
    assert notes == ["-$5.35", "-$5.41", "-$10.69", "-$5.00"]
    assert "23% | bust | Running count | -1 | True count | -0.2" in reads()
    assert "A hit busts you | 61%" in reads()


@pytest.mark.parametrize(
    ("keys", "settings", "helped"),
    [
        ([], {}, False),
        (["c", "r", "escape"], {}, False),
        (["?"], {}, True),
        (["?", "escape", "p"], {}, True),
        (["o", "o"], {}, True),
        (["b", "escape"], {}, True),
        ([], {"coach": "guide"}, True),
    ],
)
def test_a_decision_whose_answer_was_on_show_is_helped(robot, keys, settings, helped):
    robot.seat.change_settings(**settings)
    robot.sit("strip", "T 9 3 T 5")
    robot.press("space", *keys, "h")
    robot.seat.change_settings(coach="review")
    robot.press("s")
    first, second = robot.seat.grades().grades
    assert first.helped == helped
    assert second.helped == bool(settings)


def test_the_dealers_odds_fit_their_columns_and_equal_ones_are_level(robot, written, monkeypatch):
    robot.sit("strip", "T 9 3 T")
    robot.press("space", "o")
    chances = dict(zip(DealerResult, (0.126, 0.134, 0.002, 0.002, 0.2, 0.226, 0.31), strict=True))
    advice = robot.seat.advice()._replace(dealer=chances)
    monkeypatch.setattr(robot.seat, "advice", lambda: advice)
    texts = written(robot)
    for figure in ("13%", "<1%"):
        first, second = (area for words, area in texts if words == figure)
        assert first.y == second.y
        assert first.right < second.left


def test_no_price_is_shown_where_the_coach_has_none(robot, reads, monkeypatch):
    robot.sit("strip", "T 9 3 T 5")
    robot.press("space")
    unpriced = robot.seat.advice()._replace(values={}, dealer={})
    monkeypatch.setattr(robot.seat, "advice", lambda: unpriced)
    robot.press("o")
    assert robot.button("Hit").note == ""
    assert "Dealer ends on" not in reads()
    assert "A hit busts you" in reads()


@pytest.mark.parametrize(
    ("name", "plays"),
    [
        ("classic", "Hit Stand"),
        ("tourist", "Hit Stand Double Split"),
        ("strip", "Hit Stand Double Split Surrender"),
    ],
)
def test_a_table_has_no_button_that_its_rules_never_use(robot, name, plays):
    robot.sit(name, "T 9 6 7")
    robot.tap("space")
    for _ in ("while dealing", "when deciding"):
        row = [button for button in robot.table.buttons() if ROW.contains(button.rect)]
        assert [b.label for b in sorted(row, key=lambda b: b.rect.x)] == plays.split()
        robot.settle()


@pytest.mark.parametrize("cents", [5_00, 7_50, 487_00, 1250_00])
def test_chips_are_stacked_to_the_real_amount(cents):
    assert sum(catalog.CHIP_CENTS[sprite - 1] for sprite in chips_for(cents)) == cents


@pytest.mark.parametrize(
    ("tile", "gap", "size"),
    [((16, 16), 1, (48, 48)), ((12, 16), 0, (48, 64)), ((140, 190), 1, (46, 63))],
)
def test_a_players_own_sheet_is_scaled_by_a_whole_number_and_played_with(tmp_path, tile, gap, size):
    width, height = (side + gap for side in tile)
    image = Image.new("RGB", (10 * width - gap, 10 * height - gap))
    for index in range(100):
        x, y = index % 10 * width, index // 10 * height
        image.paste((index + 1, 0, 0), (x, y, x + tile[0], y + tile[1]))
    image.save(tmp_path / "own.png")
    sheet = load_card_sheet(tmp_path / "own.png")
    assert sheet.tile == size
    with closing(Robot(sheet=sheet)) as robot:
        robot.sit("classic", "Ah 9s 6d Kc")
        robot.press("space")
        places = layout.card_places(robot.table.board).values()
        assert [robot.canvas.get_at(each.area.center).r for each in places] == [68, 4, 21, 39]
        robot.seat.change_settings(card_back=FREE_BACKS)
        robot.settle()
        assert sprites_on_show(robot) == [catalog.FIRST_PRIZE_BACK]


def test_overlapped_cards_of_a_players_own_sheet_are_named(tmp_path, written):
    Image.new("RGB", (169, 169), "white").save(tmp_path / "own.png")
    with closing(Robot(sheet=load_card_sheet(tmp_path / "own.png"))) as robot:
        robot.sit("classic", "Th 2s 9d 2c 2h 2d 3c 3s 5h")
        robot.press("space", "s")
        assert "2 | ♠ | 2 | ♣ | 2 | ♥ | 2 | ♦ | 3 | ♣" in " | ".join(w for w, _ in written(robot))


def test_a_sheet_with_no_cards_is_refused(tmp_path):
    Image.new("RGBA", (169, 169)).save(tmp_path / "empty.png")
    with pytest.raises(EngineError, match="sprite 2 is empty"):
        load_card_sheet(tmp_path / "empty.png")
