"""Shoes that run out, against the core's own rounds dealt in every possible way."""

import random
from functools import cache

import pytest
from hypothesis import assume, given, settings

from game.core import ACE, TEN, UNIT, VALUES, Action, Hand, Phase, Round, Rules, Spot, payoff
from game.core.round import CARD_PHASES
from game.odds import action_values
from game.odds.decisions import values_at
from game.odds.method.holdings import hand_of
from game.odds.method.rule_arrays import played_out
from game.odds.position import Position
from game.odds.refill import action_odds
from tests.odds.brute_force import draws
from tests.odds.reference import shoe_of
from tests.odds.test_brute_force import exactly, random_chart
from tests.strategies import any_rules, seeds


def worth(position, action, chart):
    """The spot's expected result. With no chart, the best play that does not see the hole card."""
    rules = position.rules

    def dealt(worlds):
        """The worlds after one more card, grouped by that card."""
        groups = {}
        for state, (shoe, discards), chance in worlds:
            shoe, discards = (shoe, discards) if any(shoe) else (discards, ())
            for card, share, rest in draws(shoe):
                world = state.take(card), (rest, discards), chance * share
                groups.setdefault(card, []).append(world)
        return groups.values()

    def after(worlds, action):
        return total([(state.play(action), piles, chance) for state, piles, chance in worlds])

    @cache
    def finish(state, piles):
        if state.phase is Phase.OVER:
            return sum(payoff(rules, h, state.dealer_result) for h in state.spots[0].hands) / UNIT
        if state.phase is Phase.REVEAL:
            return finish(state.reveal(), piles)
        return sum(c * finish(s, p) for group in dealt([(state, piles, 1)]) for s, p, c in group)

    def total(worlds):
        """The worlds differ only in what the player cannot see."""
        state = worlds[0][0]
        if state.phase is Phase.PLAY:
            legal = state.legal_actions
            actions = [chart.action(state.hand, state.up, legal)] if chart else legal
            return max(after(worlds, action) for action in actions)
        if state.phase is Phase.PLAYER_CARD:
            return sum(map(total, dealt(worlds)))
        assert state.phase in (*CARD_PHASES, Phase.REVEAL, Phase.OVER)
        return sum(chance * finish(state, piles) for state, piles, chance in worlds)

    start = Round(rules, Phase.PLAY, (position.spot,), 0, hand_of(position.up))
    holes = draws(position.unseen) if rules.hole_card else [(None, 1, position.unseen)]
    worlds = [
        (start._replace(hole=hole), (rest, position.discards), chance)
        for hole, chance, rest in holes
        if not (hole and start.dealer.plus(hole).is_natural(rules))
        and (position.hole is None or hole.value == position.hole)
    ]
    return after(worlds, action) / sum(chance for *_, chance in worlds)


def random_position(rules, source, most_cards):
    """Few values, mostly high, keep the checker quick."""
    values = [source.choice([ACE, ACE, 3, 5]), source.choice([7, 8]), TEN]
    first, second, up = source.choices(values, k=3)
    cards = source.choices(values, [1, 2, 2], k=source.randint(rules.hole_card, most_cards))
    assume(not rules.hole_card or any({card, up} != {ACE, TEN} for card in cards))
    hands = [hand_of(first, source.choice([first, second]))]
    finished, waiting = source.choice([(0, 0), (0, 0), (1, 0), (0, 1), (1, 1)])
    if 1 < 1 + finished + waiting <= rules.max_hands:
        hands = [
            *[hand_of(first, TEN, from_split=True)] * finished,
            hands[0]._replace(from_split=True),
            *[hand_of(first, from_split=True)] * waiting,
        ]
    spot = Spot(tuple(hands), finished * (len(hands) > 1))
    assume(not spot.hand.is_finished(rules, len(hands)))
    discards = shoe_of(*[values[0]] * 2, *[values[1]] * 8, *[TEN] * 14)
    return Position(rules, spot, up, shoe_of(*cards), discards)


def assert_values(position, chart):
    """Plays differ by just what they do to the whole spot, and a lone hand is the whole spot."""
    legal = position.spot.hand.legal_actions(position.rules, len(position.spot.hands), position.up)
    values = values_at(position, legal, chart)
    expected = {action: worth(position, action, chart) for action in legal}
    others = expected[Action.STAND] - values[Action.STAND] if len(position.spot.hands) > 1 else 0
    assert values == {action: exactly(value - others) for action, value in expected.items()}


@settings(max_examples=60)
@given(any_rules(), seeds)
def test_values_when_a_chart_follows(rules, seed):
    source = random.Random(seed)
    position = random_position(rules.changed(max_hands=min(3, rules.max_hands)), source, 4)
    hole = source.choice([value for value in VALUES if position.unseen[value - 1]] or [None])
    if rules.hole_card and {hole, position.up} != {ACE, TEN} and source.random() < 0.25:
        position = position._replace(hole=hole)
    assert_values(position, random_chart(seed))


@settings(max_examples=25)
@given(any_rules(), seeds)
def test_values_when_the_best_play_follows(rules, seed):
    rules = rules.changed(max_hands=min(2, rules.max_hands))
    assert_values(random_position(rules, random.Random(seed), 4), None)


@settings(max_examples=40)
@given(any_rules(), seeds)
def test_the_least_shoe_that_passes_for_enough_never_reaches_the_discards(rules, seed):
    """So both solvers must agree on it, whatever the discards are."""
    source, chart = random.Random(seed), random_chart(seed)
    position = random_position(rules, source, 1)
    position = position._replace(spot=Spot((position.spot.hand._replace(from_split=False),)))
    assume(legal := position.spot.hand.legal_actions(rules, up=position.up))
    action = Action.SPLIT if Action.SPLIT in legal else source.choice(sorted(legal, key=str))
    cards = [9]
    while (position := position._replace(unseen=shoe_of(*cards))).may_run_out(action, chart):
        cards.append(source.choice([position.spot.hand.cards[0].value, 4, 9, TEN]))
    live = played_out(rules)
    ahead = action_odds(position, action, chart, live)
    value = values_at(position, [action], chart)[action]
    assert value == exactly(ahead.worth / (ahead.dealer @ live))


def test_a_table_that_holds_every_card_opens_a_fresh_deck():
    rules = Rules(decks=1, hole_card=False)
    values = action_values(rules, hand_of(TEN, 6), 9, shoe_of(), discards=shoe_of())
    assert values == pytest.approx(action_values(rules, hand_of(TEN, 6), 9, rules.counts))


def test_a_split_with_too_many_ways_to_go_on_is_left_out(monkeypatch):
    monkeypatch.setattr("game.odds.refill.MAX_BRANCHES", 20_000)
    values = action_values(Rules(decks=1), hand_of(8, 8), TEN, shoe_of(2, 3))
    assert set(values) == {Action.HIT, Action.STAND, Action.DOUBLE}


def test_company_that_may_empty_the_shoe_leaves_no_price():
    position = Position(Rules(), Spot((hand_of(TEN, 9),)), TEN, shoe_of(7, TEN), shoe_of(2, 3))

    def values(hand: Hand):
        return values_at(position._replace(company=(hand,)), [Action.STAND], random_chart(0))

    assert values(hand_of(TEN, 8)) == values(hand_of(TEN, 6)) == {Action.STAND: exactly(0)}
    assert values(hand_of(TEN, 2)) == {}
