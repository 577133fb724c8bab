"""Two spots, sitting out, and side bets."""

import pytest

from game.core import (
    SIDE_BETS,
    TABLES,
    Action,
    Guest,
    IllegalAction,
    Record,
    Shoe,
    SideWager,
    Table,
    Wager,
    events,
)
from tests.helpers import BET, LETTERS

OFFERS = PAIRS, POKER, LADIES = [SIDE_BETS[n].pay_tables[0] for n in ("pairs", "21+3", "ladies")]


def played(cards, bets, plays="", table="strip", bankroll=100_00, **changes):
    rules = TABLES[table].changed(**changes)
    result = Table(rules, bankroll, Shoe.stacked(cards), side_bets=OFFERS)
    result.deal(bets)
    for letter in plays:
        result.play(LETTERS[letter])
    return result


def side(pay_table, stake=1_00):
    return Wager(BET).with_side(pay_table, stake)


def settled(table):
    return [(e.line, e.net) for e in table.events if isinstance(e, events.SideBetSettled)]


def test_two_spots_are_played_in_turn_from_one_bankroll():
    table = played("6 5 9 5 6 8 K", [10_00, 20_00], bankroll=50_00)
    assert (table.bankroll, table.bet, table.view.bet) == (20_00, 10_00, 10_00)
    table.play(Action.DOUBLE)
    assert (table.bet, table.spot) == (20_00, table.spots[1])
    assert "You need $20 more" in table.refusal(Action.DOUBLE)
    assert table.play(Action.STAND)[-1] == events.RoundOver(net=0)


def test_each_spot_is_offered_insurance_and_the_record_keeps_the_order():
    table = played("T T A 9 9 K", [10_00, 20_00], "NI")
    assert table.bankroll == 90_00
    assert [(t.view.turn, a) for t, a in Record.of(table).decisions()] == [
        (0, Action.DECLINE),
        (1, Action.INSURE),
    ]


def test_the_company_sits_on_both_sides_of_the_players_spots():
    table = Table(TABLES["strip"])
    ann, bob = Guest("ann", BET, BET), Guest("bob", BET, BET)
    table.deal([BET, BET], [ann, bob], place=1)
    assert (list(table.places), table.guests) == ([1, 2], {0: ann, 3: bob})


@pytest.mark.parametrize("table", ["strip", "european"])
def test_the_dealer_plays_a_hand_alone_when_nobody_bets(table):
    table = played("T 2 3 4 9", [], table=table)
    assert [card.value for card in table.round.dealer.cards] == [10, 2, 3, 4]
    assert (table.events[-1], table.shoe.position) == (events.RoundOver(0), 4)


@pytest.mark.parametrize(
    ("pay_table", "cards", "line", "odds"),
    [
        (PAIRS, "8s 2 8s", "Same suit", 25),
        (PAIRS, "8h 2 8d", "Same colour", 12),
        (PAIRS, "8h 2 8c", "Mixed pair", 6),
        (PAIRS, "Kh 2 Qh", None, -1),
        (POKER, "7c 7c 7c", "Suited trips", 100),
        (POKER, "Qd Kd Ad", "Straight flush", 40),
        (POKER, "7c 7c 7h", "Three of a kind", 30),
        (POKER, "3c Ah 2c", "Straight", 10),
        (POKER, "Kc 2c Ac", "Flush", 5),
        (POKER, "Kc 2h Ac", None, -1),
        (LADIES, "Qh 9 Qh", "Queens of hearts", 125),
        (LADIES, "Qd A Qd", "Matched 20", 19),
        (LADIES, "As 5 9s", "Suited 20", 9),
        (LADIES, "Qh 5 Qd", "Any 20", 4),
        (LADIES, "Ah 5 Qh", None, -1),
    ],
)
def test_a_side_bet_is_settled_straight_after_the_opening_deal(pay_table, cards, line, odds):
    table = played(f"{cards} 6", side(pay_table, 2_00))
    assert table.events[1] == events.SideBetPlaced(pay_table.name, 2_00, 0)
    assert table.events[6] == events.SideBetSettled(pay_table.name, line, 2_00, 2_00 * odds, 0)


@pytest.mark.parametrize(
    ("cards", "plays", "changes", "odds"),
    [
        ("Qh A Qh K", "N", {}, 1000),
        ("Qh A Qh 9", "N", {}, 125),
        ("Qh K Qh A", "S", {"pays": "none"}, 1000),
        ("Qh K Qh 5 A", "H", {"hole_card": False}, 1000),
        ("Qh K Qh 5 2", "H", {"hole_card": False}, 125),
        ("Qh K Qh 9 9 A", "PSS", {"hole_card": False}, 1000),
    ],
)
def test_two_queens_of_hearts_wait_for_the_dealers_second_card(cards, plays, changes, odds):
    assert settled(played(cards, side(LADIES), **changes)) == []
    table = played(cards, side(LADIES), plays, **changes)
    assert [net for _, net in settled(table)] == [odds * 1_00]
    assert len(table.round.dealer.cards) <= 2


@pytest.mark.parametrize(
    ("bets", "words"),
    [
        ([BET] * 3, "2 spots at most"),
        ([60_00, 50_00], r"can't bet \$110 with \$100"),
        (Wager(100_00).with_side(PAIRS, 1_00), r"can't bet \$101 with \$100"),
        ([BET, 1_00], r"from \$5 to \$500"),
        (side(PAIRS, 11_00), r"from \$1 to its spot's \$10"),
        (side(PAIRS, 1_50), "whole dollars"),
        (side(PAIRS, -1_00), "whole dollars"),
        (side(LADIES), "does not offer Lucky Ladies"),
        (Wager(BET, (SideWager(PAIRS, 1_00),) * 2), "each side bet once"),
        ([], "shuffles every round"),
        (0, "whole dollars"),
    ],
)
def test_refused_bets_change_nothing(bets, words):
    table = Table(TABLES["classic"], 100_00, side_bets=[PAIRS])
    with pytest.raises(IllegalAction, match=words):
        table.deal(bets)
    assert (table.round, table.bankroll, table.shoe.position) == (None, 100_00, 0)
