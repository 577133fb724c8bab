"""Rounds with equal keys have equal futures, which is what lets the simulator merge them."""

import random
from collections import defaultdict
from functools import cache

from hypothesis import given, settings

from game.core import ACE, TEN, VALUES, Action, DealerResult, Phase, Round, Rules, card_of, payoff
from game.core.round import CARD_PHASES
from tests.strategies import any_rules, pinned, seeds

CARDS = [card_of(value) for value in VALUES]


def steps(state):
    """Each round that can come next, by the card or action that leads to it."""
    if state.phase in CARD_PHASES:
        return {card: state.take(card) for card in CARDS}
    if state.phase is Phase.PEEK:
        return {"peek": state.peek()}
    if state.phase is Phase.REVEAL:
        return {"reveal": state.reveal()}
    return {action: state.play(action) for action in Action if action in state.legal_actions}


def next_step(state):
    """All that shows one step ahead. If that much is equal, by induction so is the rest."""
    if state.phase is Phase.OVER:
        return state.dealer_result, [spot.insured for spot in state.spots]
    seen = {
        step: (
            after.key(),
            after.hole,
            [pays(state.rules, hand) for hand in finished(state, after)],
        )
        for step, after in steps(state).items()
    }
    if state.phase is Phase.PLAY:  # A chart looks at these too.
        return seen, state.up, state.hand.total, state.hand.pair
    return seen


def finished(before, after):
    spots = zip(before.spots, after.spots, strict=True)
    return [hand for old, new in spots for hand in new.hands[old.active : new.active]]


@cache
def pays(rules, hand):
    return [payoff(rules, hand, result) for result in DealerResult]


def wander(rules, source, favourites):
    """The states of one round played at random, from so few values that splits are common."""
    state = Round.for_spots(rules, source.choice([1, 1, 2]))
    yield state
    while state.phase is not Phase.OVER:
        if state.phase in CARD_PHASES:
            state = state.take(card_of(source.choice(favourites)))
        elif Action.SPLIT in state.legal_actions and source.random() < 0.7:
            state = state.play(Action.SPLIT)
        elif state.legal_actions:
            state = state.play(source.choice(sorted(state.legal_actions, key=str)))
        else:
            (state,) = steps(state).values()
        yield state


@settings(max_examples=40, phases=["generate"])  # Shrinking a seed gains nothing.
@given(any_rules(), seeds)
@pinned
def test_equal_keys_have_equal_futures(rules, seed):
    source = random.Random(seed)
    favourites = [ACE, TEN, *source.sample(VALUES, 2)]
    alike = defaultdict(list)
    for state in dict.fromkeys(s for _ in range(250) for s in wander(rules, source, favourites)):
        alike[state.key(), state.hole].append(state)
    for first, *others in alike.values():
        expected = next_step(first) if others else None
        for state in others:
            assert next_step(state) == expected, f"{state} differs from {first}"
    pays.cache_clear()


def dealt(*values):
    state = Round(Rules())
    for value in values:
        state = state.take(card_of(value))
    return state


def test_the_key_leaves_out_the_hole_card():
    assert dealt(10, 7, 6, 2).key() == dealt(10, 7, 6, 9).key()


def test_hands_of_one_total_merge_once_they_hit():
    pair, other = dealt(6, 7, 6, 2), dealt(10, 7, 2, 2)
    assert pair.key() != other.key()
    assert pair.play(Action.HIT).key() == other.play(Action.HIT).key()
