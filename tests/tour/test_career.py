"""The tour in the save: resuming, settling once, and documents from other versions."""

import json
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core import Action, IllegalAction
from game.core.money import BUY_IN
from game.odds import basic_chart
from game.saves import SaveFile
from game.saves.settings import CHOICES
from game.seat import Seat
from game.tour import ROOMS, Career, Kind, Star
from game.tour.career import MATCH, STARS
from game.tour.coaching import toward_clean_play
from game.tour.prizes import PRIZES
from game.tour.review import review

HEAT = ROOMS[0].fixture(Kind.HEAT)
CHART = basic_chart(HEAT.venue.rules)


class Drawer(dict):
    """Keeps documents as a seat does."""

    seed = 5

    def document(self, key):
        return json.loads(json.dumps(self.get(key)))

    def keep(self, key, value, *, now=True):
        self[key] = value


def play_out(career, *, helped=False):
    match = career.match or career.start(HEAT)
    while not match.over:
        if match.table.in_round:
            if helped:
                career.note_help()
            career.play(CHART(match.table.view), CHART)
        else:
            career.deal(10_00, CHART)
    return match


def to_a_decision(career):
    match = career.start(HEAT)
    while not match.table.in_round:
        career.deal(10_00, CHART)
    return match


def test_a_match_is_resumed_from_the_file_and_leaves_the_bankroll_alone(tmp_path):
    with closing(Seat(SaveFile(tmp_path))) as seat:
        career = Career(seat)
        match = to_a_decision(career)
        career.note_help()
    with closing(Seat(SaveFile(tmp_path))) as seat:
        career = Career(seat)
        assert career.match.records == match.records
        assert career.match.records[-1].helped == {0}
        with pytest.raises(IllegalAction, match="Finish your heat at The Back Room"):
            career.start(HEAT)
        play_out(career)
        assert (seat.table.bankroll, seat.stats.ledger(all_time=True).tally.rounds) == (BUY_IN, 0)


def test_stars_are_awarded_once_wherever_the_game_is_killed():
    drawer = Drawer()
    reviewed = review(tuple(play_out(Career(drawer)).records))
    with pytest.raises(IllegalAction, match="not settled"):
        Career(drawer).close()
    for _ in range(2):
        Career(drawer).settle(reviewed)
    career = Career(drawer)
    assert (career.before.matches, career.progress.matches) == (0, 1)
    assert career.progress.at(1, "classic").run == len(reviewed.judgements) > 5
    career.close()
    assert Career(drawer).match is None


def test_hints_earn_no_credit():
    judged = review(tuple(play_out(Career(Drawer()), helped=True).records)).judgements
    assert (len(judged) > 5, toward_clean_play(judged)) == (True, [])


def test_giving_up_is_a_loss_and_hides_no_mistake():
    drawer = Drawer({STARS: [[1, "classic", [], 9, 1]]})
    career = Career(drawer)
    match = to_a_decision(career)
    career.play(Action.STAND if CHART(match.table.view) is Action.HIT else Action.HIT, CHART)
    career.give_up()
    career = Career(drawer)
    career.settle(review(tuple(career.match.records)))
    assert career.progress.at(1, "classic") == (frozenset(), 0, 2)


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
    part, key = drawer, data.draw(st.sampled_from([STARS, MATCH]))
    drawer[key] = drawer.document(key)
    while isinstance(part[key], dict | list) and part[key] and data.draw(st.integers(0, 4)):
        part = part[key]
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
    part[key] = other
    career = Career(drawer)
    match = career.match or career.start(HEAT)
    if match.table.in_round and not match.over:
        career.play(Action.STAND, CHART)
    career.give_up()
    career.settle(review(tuple(match.records)))
    assert career.progress.matches == career.before.matches + 1


def test_what_is_known_of_a_later_versions_stars_is_kept():
    stars = [[1, "classic", ["heat", "speed"], 3, 1, "more"], [3, "moon", ["duel"], 0, 1]]
    career = Career(Drawer({STARS: stars, MATCH: {"room": "moon"}}))
    assert career.progress.rooms == {(1, "classic"): ({Star.HEAT}, 3, 1)}
    assert career.called_off


def test_every_prize_can_be_won_and_worn():
    assert PRIZES[-1].stars <= 2 * len(ROOMS) * len(Star)
    assert all(prize.value in CHOICES[prize.setting] for prize in PRIZES)
