"""The exact value of each play of one hand, and how the dealer will end."""

import argparse
from collections.abc import Sequence

from analysis.commands import options
from analysis.commands.output import print_json, print_table
from analysis.commands.rule_flags import add_rules, print_rules, rules_from, rules_report
from analysis.named_hands import cards_for, named_total, named_values
from game import odds
from game.coach.reasons import insurance_value
from game.core import (
    ACE,
    PLAYS,
    Action,
    DealerResult,
    Hand,
    Round,
    Rules,
    Spot,
    card_of,
    parse_cards,
)
from game.core.cards import CardName, counts_of, value_name
from game.core.shoe import StackedCards
from game.core.view import ANY_VALUE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        nargs="+",
        metavar="CARDS",
        help='the hand, such as "8 8", 10,6 or "As 7h", or a total such as 16 or "soft 18"',
    )
    parser.add_argument("--vs", required=True, metavar="CARD", help="the dealer's up card")
    options.add_seen(parser, "other cards that have left the shoe")
    for flag, card in (("--hole", "the hole card"), ("--next", "the next card dealt")):
        parser.add_argument(
            flag,
            nargs="+",
            action="extend",
            metavar="CARDS",
            help=f'{card} is known to be one of these, such as T, "7 8 9" or 2-6',
        )
    options.add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    shown = parse_cards("A" if args.vs in ("1", "11") else args.vs)
    seen = parse_cards(" ".join(args.seen))
    if len(shown) != 1:
        raise ValueError(f"--vs takes one card, the dealer's up card, not {args.vs!r}")
    text = " ".join(args.cards)
    total = named_total(text)
    held = cards_for(total, _unseen(rules, [*shown, *seen])) if total else parse_cards(text)
    unseen = _unseen(rules, [*held, *shown, *seen])
    hand, up = _hand(held), shown[0].value
    discards = counts_of(card_of(name.value) for name in seen)
    hole, following = (
        ANY_VALUE if words is None else named_values(" ".join(words))
        for words in (args.hole, args.next)
    )
    values = odds.action_values(
        rules, hand, up, unseen, discards=discards, hole=hole, next_card=following
    )
    dealer, unpeeked = (
        odds.dealer_odds(rules, up, unseen, peeked, discards, hole=hole, next_card=following)
        for peeked in (True, False)
    )
    offered = rules.naturals and up == ACE and hand.as_dealt
    insurance = insurance_value(unpeeked[DealerResult.NATURAL]) if offered else None
    unpriced = [str(action) for action in hand.legal_actions(rules, up=up) - values.keys()]
    best = None if unpriced else max(values, key=values.__getitem__)
    ranks = [str(card.rank) for card in held]

    if args.json:
        print_json(
            {
                **rules_report(args),
                "cards": ranks,
                "hole": args.hole and _names(hole),
                "next": args.next and _names(following),
                "insurance": insurance,
                "ev": {str(action): values.get(action) for action in PLAYS},
                "best": best and str(best),
                "unpriced": unpriced,
                "dealer": {str(result): chance for result, chance in dealer.items()},
            }
        )
        return
    print_rules(args)
    counted = "blackjack" if hand.is_natural(rules) else hand.total
    named = f"{total}, taken as {' '.join(ranks)}," if total else f"{' '.join(ranks)} ({counted})"
    others = f", with {len(seen)} more seen" if seen else ""
    print(f"Hand: {named} against {shown[0].rank}{others}")
    for card, known in (("Hole card", hole), ("Next card", following)):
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


def _hand(names: Sequence[CardName]) -> Hand:
    if len(names) < 2:
        raise ValueError('a hand has two cards or more, such as "T 6", or a total such as 16')
    return Hand.of(*(card_of(name.value) for name in names))


def _unseen(rules: Rules, names: Sequence[CardName]) -> tuple[int, ...]:
    """The counts of the shoe without these cards, which it must be able to supply."""
    try:
        shoe = StackedCards(tuple(names)).fill(rules, seed=0)
    except ValueError as error:
        raise ValueError(str(error).replace("the stack names", "the cards include")) from None
    return counts_of(shoe.cards[len(names) :])
