"""What must hold for any rules, bets and legal actions."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings

from game.core import DECK, Action, IllegalAction, Record, Table, events, shoe_seeds
from tests.helpers import any_play
from tests.strategies import any_rules, seeds

ROUNDS = 30


def steps(rules, seed):
    """The table after each deal and each play of a random session."""
    source = random.Random(seed)
    table = Table(rules, source.choice([60_00, 5000_00]), seeds=shoe_seeds(seed))
    for _ in range(ROUNDS):
        if table.bankroll < 5_00:
            return
        table.deal(100 * source.randint(5, min(500, table.bankroll // 100)))
        yield table
        while table.in_round:
            table.play(any_play(table, source))
            yield table


def plain_total(cards):
    hard = sum(min(int(card.rank), 10) for card in cards)
    return hard + 10 if hard <= 11 and any(card.rank == 1 for card in cards) else hard


def plain_result(table):
    """The round's net result, by a checker that shares no code with the core."""
    state, bet = table.round, table.bet
    bonus = {"3:2": 1.5, "6:5": 1.2, "1:1": 1, "none": None}[table.rules.pays]
    dealer = plain_total(state.dealer.cards)
    dealer_natural = bool(bonus) and dealer == 21 and len(state.dealer.cards) == 2
    result = (bet if dealer_natural else -bet / 2) if state.insured else 0
    for hand in state.hands:
        points, stake = plain_total(hand.cards), bet * (1 + hand.doubled)
        if hand.surrendered:
            result -= bet / 2
        elif bonus and points == 21 and len(hand.cards) == 2 and len(state.hands) == 1:
            result += 0 if dealer_natural else bet * bonus
        elif points > 21 or dealer_natural:
            result -= stake
        else:
            assert dealer >= 17
            result += stake if dealer > 21 else stake * ((points > dealer) - (points < dealer))
    return round(result)


@given(any_rules(), seeds)
def test_money_is_conserved_and_every_hand_is_paid_right(rules, seed):
    for table in steps(rules, seed):
        staked = sum(
            e.stake for e in table.events if isinstance(e, events.BetPlaced | events.Played)
        )
        settled = [
            e for e in table.events if isinstance(e, events.HandSettled | events.InsuranceSettled)
        ]
        returned = sum(e.stake + e.net for e in settled)
        assert table.bankroll == table.opening_bankroll - staked + returned >= 0
        if not table.in_round:
            assert sum(e.stake for e in settled) == staked
            assert table.events[-1].net == returned - staked == plain_result(table)


@given(any_rules(), seeds)
def test_cards_are_conserved_and_none_is_in_two_hands(rules, seed):
    for table in steps(rules, seed):
        state, shoe = table.round, table.shoe
        hands = (*state.hands, state.dealer)
        in_play = [card for hand in hands for card in hand.cards] + [state.hole] * bool(state.hole)
        assert Counter(in_play) == Counter(shoe.cards[shoe.position - len(in_play) : shoe.position])
        if not table.in_round:
            assert Counter(shoe.cards) == Counter(DECK * rules.decks)


@settings(max_examples=40)
@given(any_rules(), seeds)
def test_a_refused_action_changes_nothing(rules, seed):
    for table in steps(rules, seed):
        assert bool(table.legal_actions) == table.in_round
        before = vars(table) | {"events": table.events[:]}
        for action in set(Action) - table.legal_actions:
            with pytest.raises(IllegalAction):
                table.play(action)
        assert vars(table) == before


@settings(max_examples=40)
@given(any_rules(), seeds)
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
def test_no_event_shows_the_hole_card_early(rules, seed):
    for table in steps(rules, seed):
        shown = [
            e.card for e in table.events if isinstance(e, events.Dealt | events.Revealed) and e.card
        ]
        face_up = [card for hand in (*table.round.hands, table.round.dealer) for card in hand.cards]
        assert Counter(shown) == Counter(face_up)
