"""Saves as each release wrote them. Every later release must open them whole."""

import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing

import pytest

from game.coach.situation import Situation
from game.core import TABLES, Action
from game.odds import Row
from game.saves import SaveFile, reader, totals
from game.saves.folder import SAVE
from game.saves.schema import ALL_TIME, VERSION
from tests.saves.helpers import (
    alone,
    everything,
    from_dump,
    query,
    rewrite,
    rounds,
    sit,
    sql,
    tally,
    the_save,
    zero,
)


@pytest.fixture
def migrated(tmp_path):
    """All that the save of format 1 holds once it is migrated. Another waits in `tmp_path`."""
    from_dump(tmp_path / SAVE, 1)
    with closing(sit(shutil.copytree(tmp_path, tmp_path / "other"))) as seat:
        return everything(seat)


def test_format_1_opens_whole(tmp_path):
    from_dump(tmp_path / SAVE, 1)
    old = (tmp_path / SAVE).read_bytes()
    grades = query(tmp_path / SAVE, "SELECT house, choices FROM rounds WHERE net IS NOT NULL")
    with closing(sit(tmp_path)) as seat:
        assert not seat.save.take_notices()
        assert (seat.table_name, seat.table.bankroll) == ("tourist", 94000)
        assert (seat.settings.volume, seat.settings.companions) == (3, 0)
        assert str(seat.table.round.hand.cards) == "(4♦, 7♥)"
        assert [saved.net for saved in seat.stats.recent_rounds(9)] == [
            0,
            2500,
            -2500,
            -2500,
            -2500,
        ]
        assert [(row.house, row.choices) for row in rounds(seat)] == grades
        total, mistakes, graph, _ = seat.stats.ledger(all_time=True)
        assert total[:9] == (5, 1, 1, 3, 12500, -5000, 0, 5, 1)
        assert total.card_luck == pytest.approx(total.parts["luck"] / 2500, abs=0.001)
        assert (mistakes[0][:4], graph[-1][:2]) == (
            (Situation(Row("hard", 12), 3), "stand", "hit", 1),
            (5, -5000),
        )
        marks = {
            cell.choices: n for cell, n in seat.stats.streaks().items() if cell.row.number == 15
        }
        assert marks == {"hit stand": 2, "hit stand double": 2}
    assert query(tmp_path / SAVE, "PRAGMA user_version") == [(VERSION,)]
    assert (tmp_path / "format-1-save-1.sqlite3").read_bytes() == old


def test_a_shoe_outlives_rules_that_were_stored_without_the_newer_ones(tmp_path, migrated):
    with closing(sit(tmp_path)) as seat:
        seat.play(Action.STAND)
        shoe = seat.table.shoe
        seat.sit("classic")
        seat.sit("tourist")
        assert (seat.table.rules, seat.table.shoe) == (TABLES["tourist"], shoe)
    assert query(tmp_path / SAVE, "SELECT count(*) FROM rules") == [(2,)]


def test_format_2_opens_whole(tmp_path):
    from_dump(tmp_path / SAVE, 2)
    with closing(sit(tmp_path)) as seat:
        assert (seat.table_name, seat.table.bankroll) == ("custom", 1905_00)
        assert (seat.table.rules.decks, seat.table.limits) == (2, (25_00, 200_00))
        assert [hand.total.points for hand in seat.table.spot.hands] == [11, 8]
        assert (seat.settings.volume, seat.document("school")) == (3, {"best": [1, "ü"]})
        shared, seeded, helped = seat.stats.recent_rounds(9)
        assert (shared.net, seeded.net, helped.net) == (-50_00, -5_00, 10_00)
        assert shared.record.company == (("mabel", 25_00, 500_00, (Action.STAND,)),)
        assert (shared.record.place, seeded.record.shoe.seed, helped.record.helped) == (1, 7, {0})
        total, mistakes, _, _ = seat.stats.ledger(all_time=True)
        assert (total.rounds, total.rebuys, mistakes[0][:3]) == (
            3,
            1000_00,
            (Situation(Row("hard", 19), 6), "hit", "stand"),
        )
        assert seat.stats.streaks()
    assert not seat.save.take_notices()
    assert not list(tmp_path.glob("damaged*"))


def test_a_new_player_has_company(tmp_path):
    with closing(sit(tmp_path)) as seat:
        assert seat.settings.companions == 2


@pytest.fixture
def left_in_a_log(tmp_path, migrated):
    """A save of format 1 as a kill leaves it, with its latest change in the log alone."""
    with closing(sqlite3.connect(tmp_path / SAVE)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        with db:
            db.execute("UPDATE player SET settings = '{\"volume\": 9}'")
        killed = alone(tmp_path, tmp_path / "killed")
        shutil.copy(tmp_path / f"{SAVE}-wal", killed)
    return killed


def test_the_kept_file_alone_is_the_way_back(tmp_path, left_in_a_log):
    sit(left_in_a_log).close()
    back = shutil.copy(left_in_a_log / "format-1-save-1.sqlite3", tmp_path / "back")
    assert query(back, "SELECT settings FROM player") == [('{"volume": 9}',)]


@pytest.mark.parametrize("ungraded", [0, 2])
def test_format_1_reads_where_it_lies_as_it_will_once_migrated(tmp_path, ungraded):
    def held(save):
        return save.rounds(5, 5), save.rounds(1, 5), totals.ledger(save, ALL_TIME, 9, 9)

    from_dump(tmp_path / SAVE, 1)
    query(
        tmp_path / SAVE,
        "UPDATE rounds SET house = NULL, choices = NULL, running_net = NULL, "
        "running_expected = NULL WHERE id > ?",
        5 - ungraded,
    )
    before = reader.read(tmp_path, held)
    sit(tmp_path).close()
    assert before == reader.read(tmp_path, held)
    assert before[0][0][0].running_net == -5000


def test_a_long_migration_reports_its_progress(tmp_path, migrated, monkeypatch):
    monkeypatch.setattr("game.saves.progress._SECONDS_BETWEEN", -1)
    monkeypatch.setattr("game.saves.database.SLICE", 3)
    shares = defaultdict(list)
    SaveFile(tmp_path, lambda words, share: shares[words].append(round(7 * share))).close()
    assert list(shares.values()) == [[1, 4, 7]]


@pytest.mark.parametrize("with_backup", [False, True])
@pytest.mark.parametrize(
    "damage",
    [
        zero("tallies"),
        zero("mistakes"),
        sql("UPDATE tallies SET net = 7"),
        rewrite(lambda data: data[:-50]),
    ],
)
def test_a_damaged_save_of_format_1_is_repaired(tmp_path, migrated, damage, with_backup):
    if with_backup:
        shutil.copy(tmp_path / SAVE, tmp_path / "backup.sqlite3")
    damage(tmp_path / SAVE)
    with closing(sit(tmp_path)) as seat:
        held = everything(seat)
        assert (held[0], held[2:]) == (migrated[0], migrated[2:])
        assert [row[:18] for row in held[1]] == [row[:18] for row in migrated[1]]
        assert "damaged-save-1.sqlite3" in seat.save.take_notices()[0]


@pytest.mark.parametrize(
    "change",
    [
        "table_name = x'61'",
        "bet = 0",
        "actions = CAST(x'ff' AS TEXT)",
        "played_at = '2,' || char(0)",
    ],
)
def test_nonsense_in_an_old_round_of_format_1_is_repaired(tmp_path, migrated, monkeypatch, change):
    monkeypatch.setattr("game.saves.salvage._REPLAYED", 1)
    shutil.copy(tmp_path / SAVE, tmp_path / "backup.sqlite3")
    query(tmp_path / SAVE, f"UPDATE rounds SET {change} WHERE id = 1")
    with closing(sit(tmp_path)) as seat:
        assert [row[:18] for row in rounds(seat)] == [row[:18] for row in migrated[1]]
        assert "Nothing is missing" in seat.save.take_notices()[0]


def test_a_wrong_card_that_is_yet_to_be_dealt_is_found_in_format_1(tmp_path, migrated):
    ((number, cards),) = query(tmp_path / SAVE, "SELECT max(id), cards FROM shoes")
    wrong = cards[:-1] + bytes([cards[-1] ^ 1])
    query(tmp_path / SAVE, "UPDATE shoes SET cards = ? WHERE id = ?", wrong, number)
    with closing(sit(tmp_path)) as seat:
        assert everything(seat)[0] == migrated[0]


def test_a_backup_of_format_1_from_before_starting_over_is_another_game(tmp_path, migrated):
    shutil.copy(tmp_path / SAVE, tmp_path / "backup.sqlite3")
    for table in ("tables", "rounds", "shoes", "rules", "tallies", "mistakes", "cells"):
        query(tmp_path / SAVE, f"DELETE FROM {table}")
    query(tmp_path / SAVE, "UPDATE player SET bankroll = 100000")
    with closing(sit(tmp_path, choose=the_save)) as seat:
        assert (seat.table.bankroll, tally(seat).rounds, rounds(seat)) == (1000_00, 0, [])
