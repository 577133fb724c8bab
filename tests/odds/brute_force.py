"""A slow, independent checker: deal the core's `Round` every card that it could get."""

from functools import cache

from game.core import UNIT, VALUES, Action, Hand, Phase, Round, Spot, card_of, payoff
from game.core.round import CARD_PHASES

BUST = Hand.of(*map(card_of, [10, 10, 10]), from_split=True)


def draws(shoe):
    """Each card that can come next, with its chance and the shoe that it leaves."""
    assert any(shoe), "the shoe ran out"
    for place, count in enumerate(shoe):
        if count:
            rest = (*shoe[:place], count - 1, *shoe[place + 1 :])
            yield card_of(VALUES[place]), count / sum(shoe), rest


def values_of(hand):
    return tuple(sorted(card.value for card in hand.cards))


def position(state):
    """The round, less the order of its cards and of its finished hands."""
    (spot,) = state.spots
    finished = sorted(
        (hand.total, hand.doubled, hand.surrendered, hand.is_natural(state.rules))
        for hand in spot.hands[: spot.active]
    )
    open_hands = [
        (values_of(hand), hand.doubled, hand.split_ace) for hand in spot.hands[spot.active :]
    ]
    hole = state.hole and state.hole.value
    up = state.dealer.cards and state.up
    return state.phase, tuple(finished), tuple(open_hands), up, values_of(state.dealer), hole


def expectation(state, shoe, strategy, known):
    """The round's expected result if `strategy(hand, up, legal)` decides."""
    if state.phase is Phase.OVER:
        hands = state.spots[0].hands
        return sum(payoff(state.rules, hand, state.dealer_result) for hand in hands) / UNIT
    if state.phase is Phase.PEEK:
        return expectation(state.peek(), shoe, strategy, known)
    if state.phase is Phase.REVEAL:
        return expectation(state.reveal(), shoe, strategy, known)
    if state.phase not in CARD_PHASES:
        action = strategy(state.hand, state.up, state.legal_actions)
        return expectation(state.play(action), shoe, strategy, known)
    key = position(state), shoe
    if key not in known:
        known[key] = sum(
            chance * expectation(state.take(card), rest, strategy, known)
            for card, chance, rest in draws(shoe)
        )
    return known[key]


def house_edge(rules, shoe, strategy):
    return -expectation(Round(rules), shoe, strategy, {})


def action_value(rules, hand, up, unseen, strategy, action, hands=1):
    """The action's average over the hole cards that pass the peek. Other hands have gone bust."""
    dealer = Hand.of(card_of(up))
    state = Round(rules, Phase.PLAY, (Spot((*[BUST] * (hands - 1), hand), hands - 1),), 0, dealer)
    holes = draws(unseen) if rules.hole_card else [(None, 1, unseen)]
    known, total, given = {}, 0, 0
    for hole, chance, rest in holes:
        if not (hole and dealer.plus(hole).is_natural(rules)):
            after = state._replace(hole=hole).play(action)
            total += chance * expectation(after, rest, strategy, known)
            given += chance
    return total / given + (hands - 1)


def best_play(rules, shoe):
    """The strategy that tries every action, judging a split hand as its cards unsplit (CDZ-)."""

    @cache
    def value(cards, up, action):
        unseen = tuple(n - [*cards, up].count(v) for v, n in zip(VALUES, shoe, strict=True))
        return action_value(rules, Hand.of(*map(card_of, cards)), up, unseen, strategy, action)

    def strategy(hand, up, legal):
        if Action.DECLINE in legal:
            return Action.DECLINE
        if hand.from_split and Action.SPLIT in legal:
            return Action.SPLIT
        options = [action for action in Action if action in legal]
        return max(options, key=lambda action: value(values_of(hand), up, action))

    return strategy
