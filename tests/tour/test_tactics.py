"""Betting and playing for first place, and the coach's view of it."""

import random

import pytest

from game.coach import Verdict
from game.core import TABLES, Action, Guest, Record, Shoe, Table, shoe_seeds
from game.odds import basic_chart
from game.tour import ROOMS, YOU, Kind
from game.tour.bets import WHIMS, Past, sharp_bet
from game.tour.chances import play_chances
from game.tour.coaching import judge, match_advice
from game.tour.last_bet import bet_chances, last_bet_chances
from game.tour.match import Betting
from game.tour.needs import Cover, bet_advice, bet_lesson, bet_needs, play_needs
from game.tour.review import review
from game.tour.rivals import Rival, demanded
from game.tour.rooms import CHIPS, LIMITS
from game.tour.standings import Entrant, Standings
from scripts.balance import PLAYERS, play_match
from tests.helpers import LETTERS

STRIP = TABLES["strip"]


def last_hand(yours, theirs, their_bet=None):
    """In dollars. A rival who has bet comes first."""
    you, rival = (
        Entrant(YOU, yours * 100),
        Entrant("wen", theirs * 100, their_bet and their_bet * 100),
    )
    return Standings((rival, you) if their_bet else (you, rival), int(bool(their_bet)), 1, LIMITS)


def at_table(standings, bet, cards, plays=""):
    """After the rival's bet and the player's. Cards go to the rival first."""
    rival, you = standings.entrants
    table = Table(STRIP, you.chips, Shoe.stacked(cards), limits=LIMITS)
    table.deal(bet * 100, [Guest(rival.name, rival.bet, rival.chips)], place=1)
    for letter in plays:
        table.play(LETTERS[letter])
    return table


@pytest.mark.parametrize(
    ("standings", "bet"),
    [
        pytest.param(last_hand(1100, 1000, 300), 399, id="covers, and stays ahead if both lose"),
        pytest.param(last_hand(1100, 1000, 60), 21, id="covers a double when that is free"),
        pytest.param(last_hand(1100, 1000), 99, id="holds back a chip more than the chaser has"),
        pytest.param(last_hand(1000, 1100, 400), 299, id="takes the low from a bold leader"),
        pytest.param(last_hand(1000, 1100, 50), 500, id="has to win against a careful one"),
        pytest.param(last_hand(1000, 1050, 61), 500, id="takes no low that a surrender beats"),
    ],
)
def test_a_sharp_last_bet(standings, bet):
    assert standings.with_bet(sharp_bet(standings)).entrants[standings.place].bet == bet * 100


def test_a_sharp_rival_doubles_when_nothing_else_will_do():
    table = at_table(last_hand(1000, 1700, 10), 500, "T T 6 9 3 T", "S")
    standings, chart = Standings.of(Record.of(table), 1), basic_chart(STRIP)
    assert Rival("theo", "timid", 1).play(table.view, standings, chart) is Action.DOUBLE
    assert Rival("theo", "timid", 0).play(table.view, standings, chart) is Action.STAND
    assert play_needs(table.view, standings, chart) == (
        "A win of two bets takes the match, and nothing less will do."
    )


@pytest.mark.parametrize(("hands_left", "chips", "sound"), [(1, 1700, True), (12, 1000, False)])
def test_the_coach_excuses_only_what_the_standings_demand(hands_left, chips, sound):
    table = at_table(last_hand(1000, chips, 10), 500, "T T 6 9 3 T", "SD")
    (judged,) = judge(Record.of(table), hands_left)
    assert (judged.grade.verdict, judged.sound) == (Verdict.MISTAKE, sound)
    assert ("the standings come first" in judged.comment) == sound


def test_a_play_that_another_beats_is_not_excused_early_in_a_match():
    """Far behind a big bettor, even standing on 10 can look better than the chart's double."""
    table = at_table(last_hand(1010, 1950, 500), 10, "A 8 2 9 2 T", "SS")
    (judged,) = judge(Record.of(table), 7)
    assert not judged.sound


def test_no_result_is_called_sure_that_a_later_rival_could_pass_by_doubling():
    table = Table(STRIP, 1100_00, Shoe.stacked("T T 7 T 8 T"), limits=LIMITS)
    table.deal(300_00, [Guest("wen", 300_00, 1000_00)], place=0)
    needs = play_needs(table.view, Standings.of(Record.of(table), 1), basic_chart(STRIP))
    assert needs.endswith("A win of two bets makes it sure.")


def test_what_a_bet_needs_is_said_to_the_dollar():
    assert bet_needs(last_hand(1100, 1000, 300), STRIP) == (
        "You lead Wen by $100. Wen bets $300. "
        "To be ahead if you both win, bet $201 or more; if you both lose, $399 or less."
    )
    assert bet_needs(last_hand(400, 1000, 10), STRIP).endswith(
        "You need a better hand than Wen's, or a double: bet big."
    )
    assert bet_needs(last_hand(2011, 1000), STRIP).startswith("Nobody can catch you")
    assert not bet_needs(last_hand(2010, 1000), STRIP).startswith("Nobody can catch you")


def test_a_bet_is_told_of_no_hope_or_play_that_it_lacks():
    classic = TABLES["classic"]
    assert bet_needs(last_hand(495, 1000, 10), classic).endswith("than Wen's: bet big.")
    assert "No win makes that up" in bet_needs(last_hand(494, 1000, 10), classic)
    assert "No win makes that up" in bet_needs(last_hand(300, 1000, 10), STRIP)
    assert "No win makes that up" not in bet_needs(last_hand(300, 1000, 250), STRIP)
    assert "double" not in bet_needs(last_hand(2011, 1000), classic)


def test_a_last_bet_allows_for_a_habit_but_not_for_a_rival_who_answers_it():
    entrants = Entrant(YOU, 728_00), Entrant("rosa", 1120_00)

    def needs(style):
        bettors = None, (Rival("rosa", style), Past())
        return bet_needs(Betting(Standings(entrants, 0, 1, LIMITS), bettors).foreseen, STRIP)

    assert needs("chases").endswith("will bet $20. To be ahead if you both win, bet $413 or more.")
    assert "Rosa may bet up to $500." in needs("echoes")
    assert "Rosa may bet up to $200." in needs("whims")


def test_no_whim_is_foretold_by_the_chance_of_a_bet():
    entrants = Entrant(YOU, 1050_00), Entrant("zelda", 1000_00)
    betting = Betting(Standings(entrants, 0, 1, LIMITS), (None, (Rival("zelda", "whims"), Past())))
    made = [betting.standings.with_bet(100_00).with_bet(whim)._replace(place=0) for whim in WHIMS]
    assert betting.after(100_00) in made
    chance = last_bet_chances(TABLES["classic"], betting).chances[100_00]
    assert chance == pytest.approx(sum(bet_chances(TABLES["classic"], made)) / len(WHIMS))


@pytest.mark.parametrize("lap", [1, 2])
@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.name)
def test_a_last_bets_cover_holds_however_the_rival_answers_it(room, lap):
    source, rivals = random.Random(lap), room.fixture(Kind.HEAT, lap).rivals
    bettors = (None, *((rival, Past()) for rival in rivals))
    for _ in range(40):
        names = (YOU, *(rival.name for rival in rivals))
        entrants = tuple(Entrant(name, source.randrange(700, 1300) * 100) for name in names)
        betting = Betting(Standings(entrants, 0, 1, LIMITS), bettors)
        place = names.index(betting.foreseen.threat.name)
        for result, bet in zip((1, -1), Cover.of(betting.foreseen), strict=True):
            if bet:
                rival = betting.after(bet).entrants[place]
                assert entrants[0].chips + result * bet > rival.chips + result * rival.bet


def test_the_coach_says_why_it_watches_somebody_who_is_not_the_leader():
    entrants = Entrant("mabel", 1030_00, 10_00), Entrant("gus", 949_00, 94_00), Entrant(YOU, CHIPS)
    needs = bet_needs(Standings(entrants, 2, 1, LIMITS), STRIP)
    assert needs.startswith("Gus could pass Mabel with a win. You lead Gus by $51.")


@pytest.mark.parametrize(
    ("yours", "theirs", "reason"),
    [
        (1100, 300, "guards your lead over Wen"),
        (950, 10, "pass Wen with one win"),
        (950, 300, "a loss all round puts you ahead"),
        (400, 10, "more than one win"),
        (30, 10, "more than one win"),
    ],
)
def test_the_reason_for_a_closing_bet_is_true_of_it(yours, theirs, reason):
    assert reason in bet_advice(last_hand(yours, 1000, theirs)._replace(hands_left=4))[1]


def test_a_cover_is_named_only_late_and_of_a_bet_that_is_known():
    made, to_come = last_hand(1100, 1000, 300), last_hand(1100, 1000)
    assert Cover.of(made._replace(hands_left=6)) == (201_00, 399_00)
    assert Cover.of(made._replace(hands_left=7)) == (None, None)
    assert Cover.of(to_come._replace(hands_left=2)) == (None, None)
    assert Cover.of(to_come) == (401_00, 109_00)


@pytest.mark.parametrize(
    ("made", "lesson"),
    [
        (200, "If everybody wins, a bet of $201"),
        (400, "If everybody loses"),
        (399, "A smaller bet"),
    ],
)
def test_a_result_says_why_another_last_bet_was_better(made, lesson):
    betting = Betting(last_hand(1100, 1000, 300), ((Rival("wen", "timid"), Past()), None))
    assert lesson in bet_lesson(betting, made * 100, 201_00)


@pytest.mark.parametrize(("yours", "bet"), [(1100, 399), (400, 400), (1000, 10)])
def test_a_bets_chance_agrees_with_hands_really_played(yours, bet):
    chart, hands = basic_chart(STRIP), 1200
    standings = last_hand(yours, 1000, 300).with_bet(bet * 100)._replace(place=1)
    table, score = Table(STRIP, seeds=shoe_seeds(yours), limits=LIMITS), 0
    for _ in range(hands):
        table.bankroll = yours * 100
        table.deal(bet * 100, [Guest("wen", 300_00, 1000_00)], place=1)
        while table.play_company({"wen": chart}) or table.in_round:
            if table.in_round:
                table.play(demanded(play_chances(table.view, standings, chart), chart(table.view)))
        score += (table.bankroll > table.bankroll_at(0)) + (
            table.bankroll == table.bankroll_at(0)
        ) / 2
    assert bet_chances(STRIP, [standings]) == [pytest.approx(score / hands, abs=0.045)]


def test_the_review_accounts_for_every_chip():
    fixture = ROOMS[3].fixture(Kind.DUEL)
    matches = [play_match(fixture, PLAYERS[name], seed=1) for name in ("good", "careless")]
    good, careless = (review(tuple(match.records)) for match in matches)
    assert not good.mistakes
    assert careless.mistakes
    for each, match in zip((good, careless), matches, strict=True):
        assert each.house + each.choices + each.luck == match.chips[YOU] - CHIPS


def test_every_last_bet_is_priced_and_the_best_covers_both_ways():
    betting = Betting(last_hand(1100, 1000, 300), ((Rival("wen", "timid"), Past()), None))
    priced = last_bet_chances(TABLES["riverboat"], betting)
    chances = {bet // 100: chance for bet, chance in priced.chances.items()}
    assert list(chances) == list(range(10, 501))
    assert 201 <= priced.best // 100 <= 399
    assert chances[201] > chances[199] + 0.03
    assert chances[399] > chances[401] + 0.2


def test_a_hint_follows_the_standings_and_the_chart_is_then_no_mistake():
    table = at_table(last_hand(1000, 1700, 10), 500, "T T 6 9 3 T", "S")
    advice = match_advice(table.view, Standings.of(Record.of(table), 1))
    assert advice.action is Action.DOUBLE
    assert advice.reason.startswith("The chart says stand, but the standings say double.")
    table.play(Action.STAND)
    (judged,) = judge(Record.of(table), 1)
    assert (judged.sound, judged.missed) == (True, Action.DOUBLE)
    assert "0% by standing" in judged.comment


def test_a_slip_that_cannot_matter_neither_breaks_a_run_nor_adds_to_it():
    table = at_table(last_hand(3000, 500, 10), 10, "T T 6 9 9 T", "SH")
    judged = judge(Record.of(table), 1)
    assert [(each.sound, each.earns_credit) for each in judged] == [(True, False)]
