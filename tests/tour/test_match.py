"""A match: its terms, what its entrants know, and how it ends."""

import json
import random

import pytest

from game.core import Action, IllegalAction, events
from game.tour import ROOMS, YOU, Kind, Match
from game.tour.adviser import play_chances, read_tells, values_of
from game.tour.angles import ANGLES, named
from game.tour.lines import TALK, Occasion
from game.tour.match import hint_for
from game.tour.review import deciding_hand
from game.tour.talk import MatchTalk, leader
from game.tour.worth import worth
from scripts.balance import play_match
from tests.tour.helpers import any_move, any_terms, everybody, reviewed, stacked, twins


@pytest.mark.parametrize("seed", range(25))
def test_any_match_ends_pays_what_its_events_say_and_replays(seed):
    source = random.Random(seed)
    match, nets = Match(any_terms(source), seed), 0
    while not match.over:
        if source.random() < 0.2:
            match.note_help()
        happened = any_move(match, match, source)
        nets += sum(each.net for each in happened if isinstance(each, events.RoundOver))
        if match.over or source.random() < 0.15:
            again = Match.from_json(json.loads(json.dumps(match.to_json())))
            assert (again.terms, again.history) == (match.terms, match.history)
            assert (again.decisions, again.table.events) == (match.decisions, match.table.events)
    assert match.chips[YOU] == match.terms.player.chips + nets
    assert all(list(bets)[-1] == YOU for bets in match.bets)


@pytest.mark.parametrize("moves", [0, 1, 2])
def test_no_advice_depends_on_a_card_that_the_player_does_not_know(moves):
    differing = 0
    for seed in range(30):
        match, twin = twins(seed, moves, everybody)
        assert match.to_json() == twin.to_json()
        if not match.played:  # The advice is a function of what is asked, and of nothing else.
            assert match.asked == twin.asked
            differing += match.table.shoe.cards != twin.table.shoe.cards
    assert differing > 1


@pytest.mark.parametrize("moves", [0, 1])
def test_no_rival_depends_on_a_card_that_only_the_player_knows(moves):
    told_otherwise = 0
    for seed in range(40):
        match, twin = twins(seed, moves, lambda terms: everybody(terms)[1:])
        assert match.to_json() == twin.to_json()
        if not match.played:
            assert moves or match.asked.made == twin.asked.made
            told_otherwise += match.asked != twin.asked
    assert told_otherwise > 3


def test_a_foreseen_card_is_the_one_that_is_dealt_across_shuffles():
    for room in (0, 4):
        match = Match(ROOMS[room].terms(Kind.HEAT, named(["steer", "tracker"])), seed=3)
        while not match.over:
            foreseen = match.asked.foreseen
            dealt = [e for e in match.deal(match.terms.bets[0]) if isinstance(e, events.Dealt)]
            assert tuple(each.card for each in dealt[3:5]) == foreseen
            while match.table.in_round:
                match.play(Action.DECLINE if match.asked.view.is_insurance else Action.STAND)
        assert match.played > 7


@pytest.mark.parametrize(
    ("cards", "angles", "words"),
    [
        (
            "9 T 4 T 2 9 T",
            ["shiner"],
            "Stand on 12: the next card is a ten, so leave it for the dealer.",
        ),
        ("T T T T 9 T 2", ["flash"], "Hit 19: the dealer has 20."),
        ("9 T 6 T 6 T 5", ["shiner"], "Double on 16: the next card is a 5, which makes 21."),
        ("T T T T 6 5", ["tell"], "Stand on 16: the dealer is stiff."),
        ("T T A T 6 T", ["paint"], "Insure: the dealer has blackjack."),
        ("9 T T T 6 9", ["redraw"], "Redraw 16: your angles make it better"),
    ],
)
def test_the_adviser_says_what_is_known(cards, angles, words):
    match = stacked(cards, *angles)
    match.deal(100_00)
    assert hint_for(match.asked).words.startswith(words)


@pytest.mark.parametrize(
    ("cards", "words", "unread"),
    [
        ("T T A 9 9 T", "Insure: by Wen's play, the dealer has blackjack.", Action.DECLINE),
        ("T T A 9 9 5", "Decline: by Wen's play, the dealer has no blackjack.", Action.DECLINE),
        ("T T T 9 9 T 5", "Hit 19: by Wen's play, the dealer has 20.", Action.STAND),
    ],
)
def test_a_champion_who_sees_the_hole_card_gives_it_away_to_those_who_look(cards, words, unread):
    for answer in (None, unread):
        match = stacked(cards, room=4)
        match.deal(200_00)
        hint = hint_for(match.asked)
        assert hint.words.startswith(words)
        match.play(answer or hint.answer)
        assert reviewed(match).judgements[-1].sound


def test_reading_a_champion_never_rules_out_the_real_hole_card():
    narrowed = 0
    for seed in range(9):
        match, source = Match(ROOMS[3 + seed % 3].terms(Kind.DUEL), seed), random.Random(seed)
        while not match.over:
            if match.table.in_round:
                hole = read_tells(match.asked).known.hole
                assert match.table.round.hole.value in hole
                narrowed += len(hole) < 9
            any_move(match, match, source)
    assert narrowed > 10


def test_on_the_last_hand_only_first_place_counts():
    match = stacked("9 T 6 T 9 T", hands=1, button=1)
    match.chips = match.history[0] = {YOU: 2000_00, "priya": 2250_00}
    match.chips = dict(match.chips)
    match.deal(300_00)
    theirs = match.bets[0]["priya"]
    assert 2000_00 + 300_00 < 2250_00 + theirs < 2000_00 + 600_00
    answer, words = hint_for(match.asked)
    assert (answer, "only first place counts" in words) == (Action.DOUBLE, True)


@pytest.mark.parametrize("angles", [(), ("daub",)])
@pytest.mark.parametrize(("own", "splits"), [("T 6", 0), *(("8 8", n) for n in range(4))])
def test_every_play_of_a_last_hand_that_cannot_be_lost_is_certain(own, splits, angles):
    match = stacked("T {} T T {} 9 8 8 3".format(*own.split()), *angles, hands=1, ends_early=False)
    match.chips = {YOU: 4000_00, "priya": 2000_00}
    match.deal(100_00)
    for _ in range(splits):
        match.play(Action.SPLIT)
    for exact in (True, False):
        values = values_of(match.asked, exact=exact)
        assert values == pytest.approx(dict.fromkeys(match.asked.view.legal, 1), abs=1e-4)
    assert set(play_chances(match.asked).values()) == {1}
    assert "Chance" not in hint_for(match.asked).words


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.name)
def test_a_last_hand_is_priced_at_every_split_that_a_room_allows(room):
    rules = room.terms(Kind.DUEL).rules
    match = stacked("9 T T 9 T 9 T T T", hands=1, ends_early=False, rules=rules)
    match.deal(100_00)
    for hands in range(1, rules.max_hands + 1):
        view = match.asked.view
        assert len(view.spot.hands) == hands
        assert set(values_of(match.asked, exact=False)) == view.legal
        if hands < rules.max_hands:
            match.play(Action.SPLIT)


def test_a_last_hand_that_needs_two_bets_and_a_dealers_bust_has_the_chance_of_that_bust():
    match = stacked("T 5 6 T 5 T", "flash", hands=1, button=1)
    match.deal(100_00)
    turn = match.asked._replace(needs=(10**9,) * 5 + (150_00, 10**9), tells=())
    unseen = [*turn.view.unseen[:9], turn.view.unseen[9] - 1]
    busts = sum(unseen[5:]) / sum(unseen)
    chances = play_chances(turn)
    assert (chances[Action.STAND], chances[Action.HIT]) == (0, 0)
    assert [chances[Action.DOUBLE], chances[Action.SPLIT]] == pytest.approx([busts] * 2, abs=2e-3)


def test_a_bet_is_one_of_a_few_and_all_in_replaces_what_cannot_be_afforded():
    match = stacked("", "high_limit")
    assert match.asked.bets_of(YOU) == (100_00, 200_00, 300_00, 500_00)
    with pytest.raises(IllegalAction, match=r"Choose a bet: \$100, \$200"):
        match.deal(150_00)
    assert match.asked._replace(chips=((YOU, 250_50),)).bets_of(YOU) == (100_00, 200_00, 250_00)


def test_betting_last_is_so_on_every_hand():
    match = play_match(ROOMS[1].terms(Kind.HEAT, named(["last_bet"])), "small_bets", 1, 5)
    bets = [each.asked for each in match.decisions if isinstance(each.answer, int)]
    assert [len(each.made) for each in bets] == [3] * 5


def test_a_lead_that_is_out_of_reach_ends_the_match():
    match = stacked("")
    match.history *= 10
    for lead, over in ((700_00, False), (701_00, True), (-701_00, True)):
        match.chips = {YOU: 2000_00 + lead, "priya": 2000_00}
        assert (match.over, match.won) == (over, over and lead > 0)


def test_the_result_credits_a_play_that_beats_the_chart():
    match = stacked("T T T T 9 T 2", "flash")
    match.deal(300_00)
    match.play(Action.HIT)
    found = reviewed(match)
    assert (found.better_plays, found.mistakes, found.for_the_school) == (1, [], [])
    assert found.plays == pytest.approx(300_00 * 0.2338, rel=0.02)
    assert found.angles == pytest.approx(300_00 * 0.135, rel=0.05)


def test_the_deciding_hand_is_the_winners_largest_swing_with_late_ones_counting_for_more():
    match = stacked("")
    match.history = [{YOU: 2000 + lead, "priya": 2000} for lead in (-4, 5, -1, 1, 9, 3)]
    match.chips = {YOU: 9999_00, "priya": 0}
    assert deciding_hand(match) == 4


def test_rivals_speak_only_of_what_happened_and_never_repeat_themselves():
    heard = set()
    for seed in range(12):
        source = random.Random(seed)
        match = Match(any_terms(source), seed)
        talk, said = MatchTalk(match), []
        while not match.over:
            any_move(match, match, source)
            if remark := talk.remark():
                said.append(remark.line)
                (occasion,) = (o for o in Occasion if remark.line in TALK[remark.speaker][o])
                heard.add(occasion)
                leaders = [leader(chips) for chips in match.history[-2:]]
                assert occasion is not Occasion.LEADS or leaders[0] != leaders[1] == remark.speaker
                assert occasion is not Occasion.PASSED or leaders == [remark.speaker, YOU]
        assert len(said) == len(set(said))
    assert len(heard) >= 3


def test_no_angle_is_worthless_and_a_hole_card_angle_is_so_with_no_hole_card():
    assert all(worth(ROOMS[-1], (), angle) > 0.9 * ROOMS[-1].minimum for angle in ANGLES.values())
    assert worth(ROOMS[2], (), ANGLES["flash"]) == 0
