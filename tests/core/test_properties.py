"""What must hold for any rules, spots, bets and legal actions."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings

from game.core import DECK, Action, Guest, IllegalAction, Phase, Record, Table, events, shoe_seeds
from tests.helpers import any_play, any_side_bets, any_wagers
from tests.strategies import any_rules, pinned, seeds

ROUNDS = 12
BONUSES = {"2:1": 2, "3:2": 1.5, "7:5": 1.4, "6:5": 1.2, "1:1": 1, "none": None}


def steps(rules, seed):
    """The table after each deal and each play of a session with random bets and company."""
    source = random.Random(seed)
    bankroll = source.choice([60_00, 5000_00])
    table = Table(rules, bankroll, seeds=shoe_seeds(seed), side_bets=any_side_bets(source))
    for _ in range(ROUNDS):
        if table.bankroll < 5_00:
            return
        wagers = any_wagers(table, source)
        company = [
            Guest(f"guest {n}", 100 * source.randint(5, 20), source.choice([20_00, 900_00]))
            for n in range(source.choice([0, 0, 1, 2, 4, 7 - len(wagers)]))
        ]
        table.deal(wagers, company, source.randint(0, len(company)))
        yield table
        while table.in_round:
            table.play(any_play(table, source))
            yield table


def on_the_table(state):
    hands = (*(hand for spot in state.spots for hand in spot.hands), state.dealer)
    return [card for hand in hands for card in hand.cards]


def plain_total(cards):
    hard = sum(min(int(card.rank), 10) for card in cards)
    return hard + 10 if hard <= 11 and any(card.rank == 1 for card in cards) else hard


def plain_result(state, place, bet):
    """A spot's net result, by a checker that shares no code with the core."""
    spot, bonus = state.spots[place], BONUSES[state.rules.pays]
    dealer = plain_total(state.dealer.cards)
    dealer_natural = bool(bonus) and dealer == 21 and len(state.dealer.cards) == 2
    result = (bet if dealer_natural else -bet / 2) if spot.insured else 0
    for hand in spot.hands:
        points, stake = plain_total(hand.cards), bet * (1 + hand.doubled)
        if hand.surrendered:
            result -= bet / 2
        elif bonus and points == 21 and len(hand.cards) == 2 and len(spot.hands) == 1:
            result += 0 if dealer_natural else bet * bonus
        elif points > 21 or dealer_natural:
            result -= stake
        else:
            assert dealer >= 17
            result += stake if dealer > 21 else stake * ((points > dealer) - (points < dealer))
    return round(result)


def plain_odds(pay_table, first, second, dealer):
    """What a side bet pays to 1, or -1, by a checker that shares no code with the core."""
    three = first, second, dealer[0]
    ranks, flush = sorted(card.rank for card in three), len({card.suit for card in three}) == 1
    straight = ranks in ([ranks[0] + n for n in range(3)], [1, 12, 13])
    pair, trips, suited = first.rank == second.rank, ranks[0] == ranks[2], first.suit == second.suit
    twenty, queens = plain_total([first, second]) == 20, f"{first}{second}" == "Q♥Q♥"
    lines = {
        "pairs": [
            pair and suited,
            pair and len({c.suit.value in "♥♦" for c in three[:2]}) == 1,
            pair,
        ],
        "21+3": [trips and flush, straight and flush, trips, straight, flush],
        "ladies": [
            queens and plain_total(dealer[:2]) == 21,
            queens,
            twenty and pair and suited,
            twenty and suited,
            twenty,
        ],
    }[pay_table.name]
    return pay_table.odds[lines.index(True)] if any(lines) else -1


def plain_net(table, place):
    """The same with its side bets."""
    if place in table.guests:
        return plain_result(table.round, place, table.guests[place].bet)
    bet, side = table.wagers[place - table.place]
    cards = [e.card for e in table.events if isinstance(e, events.Dealt) and e.spot == place][:2]
    dealer = table.round.dealer.cards
    won = sum(stake * plain_odds(pay_table, *cards, dealer) for pay_table, stake in side)
    return plain_result(table.round, place, bet) + won


@given(any_rules(), seeds)
@pinned
def test_money_is_conserved_and_every_bet_is_paid_right(rules, seed):
    staking = events.BetPlaced | events.SideBetPlaced | events.Played
    paying = events.HandSettled | events.SideBetSettled | events.InsuranceSettled
    for table in steps(rules, seed):
        people = [([n], guest.bankroll, table.bankroll_at(n)) for n, guest in table.guests.items()]
        for places, had, has in [*people, (table.places, table.opening_bankroll, table.bankroll)]:
            own = [e for e in table.events if getattr(e, "spot", None) in places]
            staked = sum(e.stake for e in own if isinstance(e, staking))
            paid = [e for e in own if isinstance(e, paying)]
            returned = sum(e.stake + e.net for e in paid)
            assert has == had - staked + returned >= 0
            if not table.in_round:
                assert sum(e.stake for e in paid) == staked
                assert returned - staked == sum(plain_net(table, place) for place in places)
        if not table.in_round:
            assert table.events[-1].net == table.bankroll - table.opening_bankroll


@given(any_rules(), seeds)
@pinned
def test_cards_are_conserved_and_none_is_in_two_hands(rules, seed):
    for table in steps(rules, seed):
        state, shoe = table.round, table.shoe
        in_play = on_the_table(state) + [state.hole] * bool(state.hole)
        assert Counter(in_play) == Counter(shoe.cards[shoe.position - len(in_play) : shoe.position])
        if not table.in_round:
            assert Counter(shoe.cards) == Counter(DECK * rules.decks)


@settings(max_examples=40)
@given(any_rules(), seeds)
@pinned
def test_a_refused_action_changes_nothing(rules, seed):
    for table in steps(rules, seed):
        assert bool(table.legal_actions) == table.in_round
        assert not any(map(table.refusal, table.legal_actions))
        before = (table.round, table.shoe, table.bankroll, table.events[:])
        for action in set(Action) - table.legal_actions:
            with pytest.raises(IllegalAction):
                table.play(action)
        assert (table.round, table.shoe, table.bankroll, table.events) == before


@settings(max_examples=40)
@given(any_rules(), seeds)
@pinned
def test_a_record_replays_to_the_same_table(rules, seed):
    for table in steps(rules, seed):
        again = Record.of(table).replay()
        assert (again.round, again.shoe, again.bankroll) == (
            table.round,
            table.shoe,
            table.bankroll,
        )


@settings(max_examples=40)
@given(any_rules(), seeds)
@pinned
def test_no_event_shows_the_hole_card_early(rules, seed):
    for table in steps(rules, seed):
        shown = [
            e.card for e in table.events if isinstance(e, events.Dealt | events.Revealed) and e.card
        ]
        assert Counter(shown) == Counter(on_the_table(table.round))


@settings(max_examples=25)
@given(any_rules(), seeds)
@pinned
def test_no_view_or_event_depends_on_a_hidden_card(rules, seed):
    """Only a peek may tell one hole card from another, and only once all have had insurance."""
    source = random.Random(seed)
    for table in steps(rules, seed):
        state, record, shoe = table.round, Record.of(table), table.shoe
        if not table.in_round or shoe.cards != record.shoe.cards:
            continue
        hole = record.shoe.position + 2 * len(state.spots) + 1
        hidden = [hole] * rules.hole_card + list(range(shoe.position, len(shoe.cards)))
        cards = list(shoe.cards)
        for place, other in zip(hidden, source.sample(hidden, len(hidden)), strict=True):
            cards[place] = shoe.cards[other]
        peeked = state.peeks and state.phase is not Phase.INSURANCE
        if not (peeked and state.dealer.plus(cards[hole]).is_natural(rules)):
            swapped = record._replace(shoe=record.shoe._replace(cards=tuple(cards))).replay()
            assert swapped.view == table.view
            assert swapped.events == table.events[-len(swapped.events) :]
