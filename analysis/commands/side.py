"""The exact house edge of a side bet or of insurance, and what it costs an hour."""

import argparse
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from analysis.commands import options
from analysis.commands.output import print_table
from analysis.commands.rule_flags import add_rules, print_report, rules_from
from analysis.wording import either
from game.core import ACE, DECK, SIDE_BETS, TEN, Rank, Rules, dollars, parse_cards
from game.core.cards import CardName, value_name
from game.core.money import DOLLAR
from game.core.outcomes import INSURANCE_ODDS

_INSURANCE = "insurance"
_TITLES = {name: each.title for name, each in SIDE_BETS.items()} | {_INSURANCE: "Insurance"}
_NAMES = either(tuple(_TITLES))
_NUMBER = r"\d{1,9}(?:\.\d{1,9})?"
_ODDS = re.compile(rf"({_NUMBER})(?::({_NUMBER}))?")


class SidePrice(NamedTuple):
    name: str
    chances: dict[str, float]
    """The chance of each line of the pay table."""
    odds: Sequence[float]
    house_edge: float
    offered: float
    """The share of rounds in which the bet can be made."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add(parser, "name", "NAME", _name, f"{_NAMES} (default: all of them)", nargs="?")
    text = 'what each line pays to 1, the best hand first, such as "25 12 6"'
    parser.add_argument("--pay-table", nargs="+", metavar="ODDS", help=text)
    text = "cards that have left the shoe, such as Qh 5s. One with no suit may be of any suit"
    options.add_cards(parser, "--seen", text)
    options.add_dollars(parser, "--bet", "the stake on the side bet", default=5)
    options.add_pace(parser, default=80)
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules, seen = rules_from(args), parse_cards(" ".join(args.seen))
    if args.pay_table and not args.name:
        raise ValueError(f"--pay-table needs the name of its bet: {_NAMES}")
    pay_table = " ".join(args.pay_table) if args.pay_table else None
    names = [args.name] if args.name else list(SIDE_BETS)
    if not args.name and not _why_no_insurance(rules, seen):
        names.append(_INSURANCE)
    prices = [_price(name, pay_table, rules, seen) for name in names]
    staked = args.bet * args.pace
    if args.json:
        reports = {price.name: _report(price, staked) for price in prices}
        report = reports[args.name] if args.name else {"side_bets": reports}
        print_report(args, bet=args.bet, pace=args.pace, **report)
        return
    print(f"Shoe: {rules.phrase('decks')}, " + (f"less {len(seen)} seen" if seen else "full"))
    for price in prices:
        _print_price(price, args.bet, args.pace)
    print("\nThe house edge is the share of the side bet that is lost on average.")
    if seen:
        print("The hour is one in which every round is dealt from a shoe like this.")


def _price(name: str, pay_table: str | None, rules: Rules, seen: list[CardName]) -> SidePrice:
    from game.odds.side_bets import CARDS_NEEDED, Pile, house_edge, line_chances

    odds: Sequence[float]
    if name == _INSURANCE:
        if reason := _why_no_insurance(rules, seen):
            raise ValueError(reason)
        left = _values_left(rules, seen)
        chances = {"Dealer blackjack": left[TEN] / (left.total() - 1)}
        odds, offered = [INSURANCE_ODDS], left[ACE] / left.total()
    else:
        _check_supply(rules, seen)
        if _values_left(rules, seen).total() < CARDS_NEEDED:
            raise ValueError(f"--seen must leave the {CARDS_NEEDED} cards that a deal needs")
        named = Counter((card.rank, card.suit) for card in seen)
        cards = [card for card in DECK for _ in range(rules.decks - named[card.rank, card.suit])]
        pile = Pile(cards, gone=[card.rank for card in seen if card.suit is None])
        chances = line_chances(SIDE_BETS[name], [pile] * CARDS_NEEDED)
        odds, offered = SIDE_BETS[name].odds[0], 1
    if pay_table is not None:
        odds = _read_pay_table(pay_table, _TITLES[name], list(chances))
    return SidePrice(name, chances, odds, house_edge(chances.values(), odds), offered)


def _why_no_insurance(rules: Rules, seen: list[CardName]) -> str | None:
    left = _values_left(rules, seen)
    if not rules.naturals:
        return "a table where blackjack is just a 21 has no insurance"
    if not left[ACE] or left.total() < 2:
        return "insurance needs an ace for the dealer and one more card: leave them out of --seen"
    return None


def _values_left(rules: Rules, seen: list[CardName]) -> Counter[int]:
    """The cards left, by value. Here a T is any ten-value card."""
    _check_supply(rules, [card for card in seen if card != (Rank.TEN, None)])
    left = Counter(card.value for card in DECK * rules.decks)
    left.subtract(card.value for card in seen)
    if left[TEN] < 0:
        raise _too_many(value_name(TEN), rules)
    return left


def _check_supply(rules: Rules, seen: list[CardName]) -> None:
    for card, count in Counter(card for card in seen if card.suit).items():
        if count > rules.decks:
            raise _too_many(f"{card.rank}{card.suit and card.suit.name[0].lower()}", rules)
    for rank, count in Counter(card.rank for card in seen).items():
        if count > rules.decks * len(DECK) // len(Rank):
            faces = ". Side bets tell a 10 from J, Q and K, so name those" * (rank is Rank.TEN)
            raise _too_many(str(rank), rules, faces)


def _too_many(card: str, rules: Rules, more: str = "") -> ValueError:
    return ValueError(f"--seen has more of {card} than {rules.phrase('decks')} can supply{more}")


def _name(text: str) -> str:
    """Read a bet's name or title, ignoring case, spaces and punctuation."""
    for name, title in _TITLES.items():
        if _letters(text) in (_letters(name), _letters(title)):
            return name
    raise ValueError(f"{text!r} is not a side bet: choose {_NAMES}")


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _read_pay_table(text: str, title: str, lines: list[str]) -> list[float]:
    """Read odds as felts and books print them.

    >>> [_read_pay_table(text, "", ["a", "b"]) for text in ("25-12", "1,000:1, 5 to 2", "9/9")]
    [[25.0, 12.0], [1000.0, 2.5], [9.0, 9.0]]
    """
    plain = re.sub(r"(?<![\d,])(\d{1,3}),(\d{3})(?!,?\d)", r"\1\2", text.lower())
    plain = re.sub(r"[\s-]*(?:to|:)[\s-]*", ":", plain)
    plain = re.sub(r"(?<=\d)[-–](?=\d)|\s[-–]\s|[,;/]", " ", plain)
    odds = []
    for word in plain.split():
        found = _ODDS.fullmatch(word)
        won, staked = map(float, found.groups("1")) if found else (0, 0)
        if not (won and staked):
            raise ValueError(f"--pay-table: {word!r} is not odds above 0, such as 25, 2.5 or 25:1")
        odds.append(won / staked)
    order = "; ".join(line.lower() for line in lines)
    if len(odds) != len(lines):
        raise ValueError(
            f"--pay-table gives odds for {len(odds)}, and {title} has {len(lines)}: {order}"
        )
    if odds == sorted(odds) and odds[0] < odds[-1]:
        raise ValueError(f"--pay-table runs from low to high, but the best hand is first: {order}")
    return odds


def _report(price: SidePrice, staked: int) -> dict[str, object]:
    lines = zip(price.chances.items(), price.odds, strict=True)
    return {
        "name": price.name,
        "house_edge": price.house_edge,
        "lines": [{"hand": line, "pays": pays, "chance": chance} for (line, chance), pays in lines],
        "cost_per_hour": price.house_edge * price.offered * staked,
    }


def _print_price(price: SidePrice, bet: int, pace: int) -> None:
    rows = [[_TITLES[price.name], "Pays", "Chance", "One in"]]
    for (line, chance), pays in zip(price.chances.items(), price.odds, strict=True):
        one_in = f"{1 / chance:,.1f}" if chance > 0 else "never"
        rows.append([line, f"{pays:,.10g} to 1", f"{chance:z.4%}", one_in])
    rows.append(["Loses", "", f"{1 - sum(price.chances.values()):z.4%}", ""])
    print_table(rows, "<>>>")
    cost = price.house_edge * price.offered * bet * pace * DOLLAR
    when = "under every ace" if price.name == _INSURANCE else "a round"
    print(
        f"House edge {price.house_edge:z.4%}. At ${bet:,} {when} and {pace:,} rounds an hour, "
        f"it {'costs' if cost >= 0 else 'wins'} {dollars(abs(cost), exact=True)} an hour."
    )
