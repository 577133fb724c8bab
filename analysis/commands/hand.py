"""The exact value of each play of one hand, and how the dealer will end."""

import argparse
import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement

from analysis.commands import options
from analysis.commands.output import print_table
from analysis.commands.rule_flags import add_rules, print_report, print_rules, rules_from
from game import odds
from game.coach.reasons import insurance_value
from game.core import (
    ACE,
    BLACKJACK,
    PLAYS,
    VALUES,
    Action,
    DealerResult,
    Hand,
    Rank,
    Round,
    Rules,
    Spot,
    Total,
    card_of,
    parse_cards,
    total_of,
)
from game.core.cards import CardName, counts_of, value_name
from game.core.shoe import StackedCards
from game.core.view import ANY_VALUE

_TOTAL = re.compile(r"(hard|soft|h|s)?[\s-]*([0-9]{1,2})", re.IGNORECASE)
_RANGE = re.compile(r"(\w+)\s*(?:[-\u2013]|\.\.|\bto\b)\s*(\w+)", re.IGNORECASE)
_LOWEST = {False: Total(4), True: Total(12, soft=True)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    text = 'the hand, such as "8 8", 10,6 or "As 7h", or a total such as 16 or "soft 18"'
    parser.add_argument("cards", nargs="+", metavar="CARDS", help=text)
    parser.add_argument("--vs", required=True, metavar="CARD", help="the dealer's up card")
    options.add_cards(parser, "--seen", "other cards that have left the shoe")
    known = 'is known to be one of these, such as T, "7 8 9" or 2-6'
    options.add_cards(parser, "--hole", f"the hole card {known}")
    options.add_cards(parser, "--next", f"the next card dealt {known}")
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    shown = parse_cards("A" if args.vs in ("1", "11") else args.vs)
    seen = parse_cards(" ".join(args.seen))
    if len(shown) != 1:
        raise ValueError(f"--vs takes one card, the dealer's up card, not {args.vs!r}")
    text = " ".join(args.cards)
    total = _named_total(text)
    held = _cards_for(total, _unseen(rules, [*shown, *seen])) if total else parse_cards(text)
    unseen = _unseen(rules, [*held, *shown, *seen])
    if len(held) < 2:
        raise ValueError('a hand has two cards or more, such as "T 6", or a total such as 16')
    hand, up = Hand.of(*(card_of(name.value) for name in held)), shown[0].value
    discards = counts_of(card_of(name.value) for name in seen)
    hole, next_card = _known_values(args.hole), _known_values(args.next)
    values = odds.action_values(
        rules, hand, up, unseen, discards=discards, hole=hole, next_card=next_card
    )
    dealer, unpeeked = (
        odds.dealer_odds(rules, up, unseen, peeked, discards, hole=hole, next_card=next_card)
        for peeked in (True, False)
    )
    offered = rules.naturals and up == ACE and hand.as_dealt
    insurance = insurance_value(unpeeked[DealerResult.NATURAL]) if offered else None
    unpriced = [str(action) for action in hand.legal_actions(rules, up=up) - values.keys()]
    best = None if unpriced else max(values, key=values.__getitem__)
    ranks = [str(card.rank) for card in held]

    if args.json:
        print_report(
            args,
            cards=ranks,
            hole=_names(hole) if args.hole else None,
            next=_names(next_card) if args.next else None,
            insurance=insurance,
            ev={str(action): values.get(action) for action in PLAYS},
            best=best and str(best),
            unpriced=unpriced,
            dealer={str(result): chance for result, chance in dealer.items()},
        )
        return
    print_rules(args)
    counted = "blackjack" if hand.is_natural(rules) else hand.total
    named = f"{total}, taken as {' '.join(ranks)}," if total else f"{' '.join(ranks)} ({counted})"
    others = f", with {len(seen)} more seen" if seen else ""
    print(f"Hand: {named} against {shown[0].rank}{others}")
    for card, known in (("Hole card", hole), ("Next card", next_card)):
        if known != ANY_VALUE:
            print(f"{card}: {'one of ' * (len(known) > 1)}{' '.join(_names(known))}")
    _print_values(values, best, unpriced)
    _print_dealer(dealer)
    if insurance is not None:
        _print_insurance(rules, hand, insurance, unpeeked[DealerResult.NATURAL])
    print("\nA value is the mean result in initial bets, with the best play afterwards.")
    if Round(rules, dealer=Hand.of(card_of(up))).peeks:
        print("The dealer has peeked, and has no blackjack.")
    if unpriced:
        print("A split may run the shoe out, and can go on in too many ways to work through.")


def _print_values(values: dict[Action, float], best: Action | None, unpriced: list[str]) -> None:
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    rows = [[str(play), f"{values[play]:+z.4f}", "best" if play is best else ""] for play in ranked]
    rows += [[play, "", "no exact value"] for play in unpriced]
    print_table([["Action", "Value", ""], *rows], "<><")


def _print_insurance(rules: Rules, hand: Hand, value: float, natural: float) -> None:
    when = "Before the peek" if rules.hole_card else "If the hand stands"
    verdict = "take it" if value > 0 else "decline it"
    print(f"\n{when}, the dealer has blackjack {natural:.2%} of the time.")
    if Spot((hand,)).even_money(rules):
        print(f"Even money is a sure +1.0000, against {1 - value:+.4f} without: {verdict}.")
    else:
        print(f"Insurance adds {value:+z.4f}: {verdict}.")


def _names(values: frozenset[int]) -> list[str]:
    return [value_name(value) for value in sorted(values)]


def _print_dealer(chances: dict[DealerResult, float]) -> None:
    ends = [(str(result), f"{chance:.2%}") for result, chance in chances.items() if chance]
    print_table(list(zip(("Dealer ends on", "Chance"), *ends, strict=True)), "<" + ">" * len(ends))


def _unseen(rules: Rules, names: Sequence[CardName]) -> tuple[int, ...]:
    """The counts of the shoe without these cards, which it must be able to supply."""
    try:
        shoe = StackedCards(tuple(names)).fill(rules, seed=0)
    except ValueError as error:
        raise ValueError(str(error).replace("the stack names", "the cards include")) from None
    return counts_of(shoe.cards[len(names) :])


def _named_total(text: str) -> Total | None:
    """The total that the text names, or None if it names cards. "88" is a pair of eights."""
    named = _TOTAL.fullmatch(text.strip())
    if not named or (not named[1] and int(named[2]) > BLACKJACK):
        return None
    total = Total(int(named[2]), soft=(named[1] or "").lower().startswith("s"))
    lowest = _LOWEST[total.soft]
    if not lowest.points <= total.points <= BLACKJACK:
        raise ValueError(f"no hand is {total}: the totals run from {lowest} to {BLACKJACK}")
    return total


def _known_values(words: list[str]) -> frozenset[int]:
    """The values that a known card may have. Ranges are allowed, with an ace at either end.

    >>> sorted(_known_values(["2-4,", "9 to A"]))
    [1, 2, 3, 4, 9, 10]
    """
    if not words:
        return ANY_VALUE
    text = re.sub(r"\b11?\b", "A", " ".join(words))
    if re.search(r"(^|,)\s*-|[-+]\s*(,|$)", text):
        raise ValueError(f"{text!r} needs both ends of its range, as in 2-6 or 7-T")
    if re.search(r"-\w+-", text):  # Such as 7-8-9: a list.
        text = text.replace("-", " ")
    values = {card.value for card in parse_cards(_RANGE.sub(r"\1 \2", text))}
    for first, last in _RANGE.findall(text):
        low, high = parse_cards(first)[-1].value, parse_cards(last)[0].value
        low, high = sorted((low, VALUES[-1] if high == ACE else high))
        values.update(range(low, high + 1))
    if not values:
        raise ValueError('a known card needs some values, such as T, "7 8 9" or 2-6')
    return frozenset(values)


def _cards_for(total: Total, available: Sequence[int]) -> list[CardName]:
    """Typical cards for a total, from ten counts: if possible two, not a pair, and one high.

    >>> [str(card) for card in _cards_for(Total(16), [4] * 10)]
    ['10', '6']
    """
    for size in (2, 3):
        hands = [
            values
            for values in combinations_with_replacement((ACE, *reversed(VALUES[1:])), size)
            if total_of(values) == total
            and all(available[value - 1] >= count for value, count in Counter(values).items())
        ]
        if hands:
            typical = min(hands, key=lambda values: (len(set(values)) < size, ACE in values))
            return parse_cards(" ".join(str(Rank(value)) for value in typical))
    raise ValueError(f"no two or three of the cards left make {total}")
