"""The tour in the save: resuming, settling once, and documents from other versions."""

import json
import random
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core import TABLES, Action, IllegalAction, Limits
from game.core.money import BUY_IN
from game.saves import SaveFile
from game.saves.format_2 import add_terms
from game.saves.settings import CHOICES
from game.seat import Seat
from game.tour import ROOMS, Career, Kind, Run, Star
from game.tour.angles import ANGLES, AngleEffect
from game.tour.career import MATCH, RUN, STARS
from game.tour.match import hint_for
from game.tour.progress import PRIZES
from tests.tour.helpers import Drawer, any_move, reviewed

FORMAT_2 = json.loads((Path(__file__).parent / "format_2_matches.json").read_text("utf-8"))
"""Matches that commit 1e479cc stored, each with how it stood there."""


def start(career):
    run = career.run or career.start_run()
    if run.offer:
        career.choose(run.offer[0])
    return career.start(Kind.DUEL)


def play_out(career, *, helped=False):
    match = career.match or start(career)
    while not match.over:
        if helped:
            career.note_help()
        answer = hint_for(match.asked).answer
        career.play(answer) if match.table.in_round else career.deal(answer)
    return match


def to_a_decision(career):
    match = start(career)
    while not match.table.in_round:
        career.deal(10_00)
    return match


def test_a_run_is_resumed_from_the_file_and_leaves_the_bankroll_alone(tmp_path):
    with closing(Seat(SaveFile(tmp_path))) as seat:
        before = Career(seat)
        match = to_a_decision(before)
        before.note_help()
    with closing(Seat(SaveFile(tmp_path))) as seat:
        career = Career(seat)
        assert (career.run, career.match.asked) == (before.run, match.asked)
        for begin in (career.close_run, career.start_run, lambda: career.start(Kind.HEAT)):
            with pytest.raises(IllegalAction, match="Finish"):
                begin()
        career.play(Action.STAND)
        assert career.match.decisions[-1].helped
        assert (seat.table.bankroll, seat.stats.ledger(all_time=True).tally.rounds) == (BUY_IN, 0)


def test_a_match_is_settled_once_wherever_the_game_is_killed():
    drawer = Drawer()
    match = play_out(Career(drawer))
    with pytest.raises(IllegalAction, match="not settled"):
        Career(drawer).close()
    for _ in range(2):
        Career(drawer).settle(reviewed(match))
    career = Career(drawer)
    assert (career.before.matches, career.progress.matches) == (0, 1)
    assert (career.run.won, career.run.lives) == ((1, 3) if match.won else (0, 2))
    assert career.progress.at(1, "classic").streak == len(match.decisions) > 5
    career.close()
    assert Career(drawer).match is None


def test_hinted_bets_and_plays_earn_no_clean_play():
    found = reviewed(play_out(Career(Drawer()), helped=True))
    assert (len(found.judgements) > 5, found.toward_clean_play) == (True, [])


def test_giving_up_costs_a_life_hides_no_mistake_and_the_last_life_ends_the_run():
    drawer = Drawer({STARS: [[1, "tourist", [], 9, 1]], RUN: Run(1, won=1, lives=1)._asdict()})
    career = Career(drawer)
    match = start(career)
    while not (match.table.in_round and match.table.view.total.points in range(17, 21)):
        career.play(hint_for(match.asked).answer) if match.table.in_round else career.deal(20_00)
    career.play(Action.HIT)
    career.give_up()
    career = Career(drawer)
    career.settle(reviewed(career.match))
    assert career.progress.at(1, "tourist").streak == 0
    assert Career(drawer).best_runs == [career.run]
    assert career.run.over


def test_a_stored_match_keeps_its_angles_as_they_were(monkeypatch):
    drawer = Drawer({RUN: Run(1, held=("daub",))._asdict()})
    match = to_a_decision(Career(drawer))
    monkeypatch.setitem(ANGLES, "daub", ANGLES["daub"]._replace(effect=AngleEffect()))
    assert Career(drawer).match.asked == match.asked


@pytest.mark.parametrize("stored", FORMAT_2)
def test_a_format_2_match_ends_under_the_terms_that_it_began_with(stored):
    drawer = Drawer({MATCH: stored["match"]})
    add_terms(drawer)
    career, source = Career(drawer), random.Random(1)
    match, (room, lap) = career.match, map(stored["match"].get, ("room", "lap"))
    assert (match.chips, match.playing_order) == (stored["chips"], stored["order"])
    assert (match.table.in_round, match.over) == (stored["in_round"], stored["over"])
    assert (match.terms.rules, match.terms.limits) == (TABLES[room], Limits(10_00, 500_00))
    made = len(match.decisions)
    while not match.over:
        any_move(career, match, source)
    assert not stored["in_round"] or match.decisions[made].helped
    assert match.played >= 12 or min(match.chips.values()) < 10_00
    career.settle(reviewed(match))
    assert (Star(match.terms.kind) in career.progress.at(lap, room).stars) == match.won


def test_the_stars_of_format_2_keep_their_prizes_and_the_second_lap():
    stars = [[1, room.name, ["clean", "duel"], 7, 3] for room in ROOMS]
    career = Career(Drawer({STARS: stars}))
    assert (career.progress.stars(), len(career.progress.trophies), career.laps_open) == (12, 6, 2)
    assert career.start_run(lap=2).lap == 2


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "you", "hit"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.just("you"), inner),
    max_leaves=6,
)


@settings(max_examples=150)
@given(st.data(), json_values)
def test_no_change_to_a_stored_document_crashes_the_tour(data, other):
    drawer = Drawer({STARS: [[1, "classic", ["heat"], 3, 1]]})
    to_a_decision(Career(drawer))
    part, key = drawer, data.draw(st.sampled_from([STARS, MATCH, RUN]))
    drawer[key] = drawer.document(key)
    while isinstance(part[key], dict | list) and part[key] and data.draw(st.integers(0, 9)):
        part = part[key]
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
    part[key] = other
    career = Career(drawer)
    if career.run and career.run.over and not career.match:
        career.close_run()
    match = career.match or start(career)
    for _ in range(3):
        if not match.over:
            any_move(career, match, random.Random(0))
    career.give_up()
    career.settle(reviewed(match))
    assert career.progress.matches == career.before.matches + 1


def test_what_is_known_of_a_later_versions_stars_is_kept():
    stars = [[1, "classic", ["heat", "speed"], 3, 1, "more"], [3, "moon", ["duel"], 0, 1]]
    career = Career(Drawer({STARS: stars, MATCH: {"room": "moon"}}))
    assert career.progress.rooms == {(1, "classic"): ({Star.HEAT}, 3, 1)}
    assert career.called_off


def test_every_prize_can_be_won_and_worn():
    assert PRIZES[-1].stars <= 2 * len(ROOMS) * len(Star)
    assert all(prize.value in CHOICES[prize.setting] for prize in PRIZES)
