"""The exact value of each play of one hand, and how the dealer will end."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import asdict

from analysis.commands import options
from analysis.commands.output import print_json, print_rules, print_table
from analysis.commands.rule_flags import add_rules, rules_from
from game import odds
from game.core import ACE, PLAYS, TEN, VALUES, Hand, Rules, card_of, parse_cards
from game.core.cards import CardName
from game.core.shoe import Stack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards", nargs="+", metavar="CARDS", help='the hand, such as "8 8", 10,6 or "As 7h"'
    )
    parser.add_argument("--vs", required=True, metavar="CARD", help="the dealer's up card")
    parser.add_argument(
        "--seen",
        nargs="+",
        action="extend",
        default=[],
        metavar="CARDS",
        help="other cards that have left the shoe",
    )
    options.add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    held, shown, seen = (
        parse_cards(" ".join(words)) for words in (args.cards, [args.vs], args.seen)
    )
    if len(shown) != 1:
        raise ValueError(f"--vs takes one card, the dealer's up card, not {args.vs!r}")
    unseen = _unseen(rules, [*held, *shown, *seen])
    hand, up = _hand(held), shown[0].value
    values = odds.action_values(rules, hand, up, unseen)
    dealer = odds.dealer_odds(rules, up, unseen)
    _warn_of_a_refill(rules, hand, up, unseen)
    ranked = sorted(values, key=values.__getitem__, reverse=True)

    if args.json:
        print_json(
            {
                "rules": asdict(rules),
                "ev": {str(action): values.get(action) for action in PLAYS},
                "best": str(ranked[0]),
                "dealer": {str(result): chance for result, chance in dealer.items()},
            }
        )
        return
    print_rules(rules)
    others = f", with {len(seen)} more seen" if seen else ""
    ranks = " ".join(str(card.rank) for card in held)
    print(f"Hand: {ranks} ({hand.total}) against {shown[0].rank}{others}")
    rows = [[str(a), f"{values[a]:+z.4f}", "best" * (a is ranked[0])] for a in ranked]
    print_table([["Action", "Value", ""], *rows], "<><")
    ends = [(str(result), f"{chance:.2%}") for result, chance in dealer.items() if chance]
    print_table(list(zip(("Dealer ends on", "Chance"), *ends, strict=True)), "<" + ">" * len(ends))
    print("\nA value is the mean result in initial bets, with the best play afterwards.")
    if rules.hole_card and rules.naturals and up in (ACE, TEN):
        print("The dealer has peeked, and has no blackjack.")


def _warn_of_a_refill(rules: Rules, hand: Hand, up: int, unseen: Sequence[int]) -> None:
    from game.odds import shoes

    shoe = shoes.with_cards(tuple(unseen), [up, *(card.value for card in hand.cards)])
    if shoes.could_run_out(shoe, shoes.player_pips(rules, hand.pair)):
        print(
            "The shoe could run out, so some values have the seen cards back in.", file=sys.stderr
        )


def _hand(names: Sequence[CardName]) -> Hand:
    if len(names) < 2:
        raise ValueError('a hand has two cards or more, such as "T 6"')
    hand = Hand.of(*(card_of(name.value) for name in names))
    if hand.total.bust:
        raise ValueError(f"the hand is bust, at {hand.total.points}")
    return hand


def _unseen(rules: Rules, names: Sequence[CardName]) -> list[int]:
    """The counts of the shoe without these cards, which it must be able to supply."""
    try:
        shoe = Stack(tuple(names)).fill(rules, seed=0)
    except ValueError as error:
        raise ValueError(str(error).replace("the stack names", "the cards include")) from None
    left = [card.value for card in shoe.cards[len(names) :]]
    return [left.count(value) for value in VALUES]
