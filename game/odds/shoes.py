"""Shoes as ten counts: checking them, and refilling those that could run out."""

from collections.abc import Iterable
from itertools import islice
from operator import index

from game.core import BLACKJACK, VALUES, Action, Hand, Rules
from game.core.rules import DEALER_STOP

LARGEST_SHOE = 100_000


def checked(shoe: Iterable[int]) -> tuple[int, ...]:
    """The shoe as a tuple; a ValueError if it is not ten counts of a sensible size."""
    try:
        counts = tuple(map(index, islice(shoe, len(VALUES) + 1)))
    except TypeError:
        counts = ()
    if len(counts) != len(VALUES) or min(counts) < 0:
        raise ValueError("a shoe is ten whole numbers, 0 or more: its aces, twos, ... and tens")
    if sum(counts) > LARGEST_SHOE:
        raise ValueError(f"a shoe holds at most {LARGEST_SHOE:,} cards")
    return counts


def with_cards(shoe: tuple[int, ...], values: list[int]) -> tuple[int, ...]:
    """The shoe with these cards put back."""
    return tuple(count + values.count(value) for value, count in zip(VALUES, shoe, strict=True))


def could_run_out(shoe: tuple[int, ...], player_pips: int) -> bool:
    """Whether the dealer might want a card from an empty shoe, if the player takes so many pips."""
    pips = sum(value * count for value, count in zip(VALUES, shoe, strict=True))
    return pips < player_pips + DEALER_STOP


def player_pips(rules: Rules, pair: int | None, hands: int = 1) -> int:
    """The most pips in one standing hand and, if it may split `pair`, in the pair cards aside."""
    splits = rules.max_hands - hands
    return BLACKJACK + (pair * (2 * splits - 1) if pair and splits else 0)


def action_pips(rules: Rules, hand: Hand, action: Action, hands: int) -> int:
    """The most pips that the player holds when the dealer draws, after this action."""
    if action in (Action.STAND, Action.SURRENDER):
        return sum(card.value for card in hand.cards)
    return player_pips(rules, hand.pair if action is Action.SPLIT else None, hands)


def refilled(rules: Rules, shoe: tuple[int, ...]) -> tuple[int, ...]:
    """The shoe with the table's discards shuffled back in."""
    return tuple(map(max, shoe, rules.counts))
