"""The game's values as the save's rows, and back."""

import json
from datetime import datetime
from functools import lru_cache
from typing import Any

from game.coach import Tally
from game.core import (
    DECK,
    SIDE_BETS,
    Action,
    Guest,
    Hand,
    Limits,
    PayTable,
    Record,
    Rules,
    Shoe,
    SideWager,
    Table,
    Wager,
    events,
)
from game.core.money import BUY_IN, USUAL_LIMITS
from game.saves.schema import PlayerRow, RoundRow

_CARD_NUMBERS = {card: number for number, card in enumerate(DECK)}
_seeded = lru_cache(maxsize=8)(Shoe.seeded)


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def json_object(text: object) -> dict[str, Any] | None:
    """The text's JSON object, or None if it is not one."""
    try:
        value = json.loads(str(text))
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


def rules_text(rules: Rules) -> str:
    return to_json(vars(rules))


@lru_cache(maxsize=256)
def read_rules(text: str) -> Rules | None:
    """Stored rules, with defaults for any left out. None if this version refuses them."""
    try:
        return Rules(**json.loads(text))
    except (ValueError, TypeError):
        return None


def read_side_bets(text: str) -> tuple[PayTable, ...]:
    """The stored side bets that this version still has."""
    stored = (PayTable(name, tuple(odds)) for name, odds in json.loads(text) if name in SIDE_BETS)
    return tuple(each for each in stored if each in each.side_bet.pay_tables)


@lru_cache(maxsize=256)
def read_wagers(bet: int, text: str) -> tuple[Wager, ...]:
    """A round's wagers, from its columns `bet` and `wagers`."""
    return tuple(
        Wager(own, tuple(SideWager(PayTable(name, tuple(odds)), n) for (name, odds), n in side))
        for own, side in (json.loads(text) if text else [(bet, ())])
    )


def tally_text(tally: Tally) -> str:
    return to_json(tally._asdict())


def read_tally(text: str) -> Tally:
    stored = json.loads(text)
    return Tally(**{name: stored[name] for name in Tally._fields if name in stored})


def new_player() -> PlayerRow:
    rules = rules_text(Rules())
    return PlayerRow(1, BUY_IN, None, 0, 0, "{}", "", rules, *USUAL_LIMITS, "[]", "{}")


def unseeded_cards(rules: Rules, shoe: Shoe) -> bytes | None:
    """A shoe's cards if it was refilled or stacked, or None if its seed gives them."""
    return None if shoe.cards == _seeded(rules, shoe.seed).cards else card_bytes(shoe)


def card_bytes(shoe: Shoe) -> bytes:
    return bytes(map(_CARD_NUMBERS.__getitem__, shoe.cards))


def read_shoe(rules: Rules, seed: str, cut: int, cards: bytes | None, position: int) -> Shoe:
    order = _seeded(rules, int(seed)).cards if cards is None else map(DECK.__getitem__, cards)
    return Shoe(tuple(order), int(seed), cut, position)


def round_row(number: int, table_name: str, rules_id: int, record: Record) -> RoundRow:
    shoe = record.shoe
    company = [[*guest[:-1], _actions_text(guest.actions)] for guest in record.company]
    return RoundRow(
        number,
        now(),
        table_name,
        rules_id,
        str(shoe.seed),
        shoe.cut,
        unseeded_cards(record.rules, shoe),
        shoe.position,
        *record.limits,
        record.bankroll,
        record.bet,
        _actions_text(record.actions),
        " ".join(map(str, sorted(record.helped))),
        to_json(company),
        record.place,
        record.counted,
        wagers="" if record.wagers == (Wager(record.bet),) else to_json(record.wagers),
    )


def with_result(row: RoundRow, table: Table) -> RoundRow:
    """The row with the result of the table's finished round."""
    own, dealers = shown_cards(table)
    side_bets = [event for event in table.events if isinstance(event, events.SideBetSettled)]
    return row._replace(
        net=table.bankroll - row.bankroll,
        player_cards=own,
        dealer_cards=dealers,
        blackjacks=sum(spot.has_natural(table.rules) for spot in table.spots),
        side_staked=sum(each.stake for each in side_bets),
        side_net=sum(each.net for each in side_bets),
    )


def shown_cards(table: Table) -> tuple[str, str]:
    """The player's hands and the dealer's. "8H 3S KD | 8C 10H / AS KS" is a split and a spot."""
    assert table.round is not None
    spots = (" | ".join(map(_hand_text, spot.hands)) for spot in table.spots)
    return " / ".join(spots), _hand_text(table.round.dealer)


def read_record(row: RoundRow, rules: Rules) -> Record | None:
    """The row's record, or None unless it replays to the stored cards and result."""
    try:
        record = Record(
            rules,
            read_shoe(rules, row.seed, row.cut, row.cards, row.position),
            row.bankroll,
            read_wagers(row.bet, row.wagers),
            _read_actions(row.actions),
            Limits(row.minimum, row.maximum),
            tuple(
                Guest(name, bet, bankroll, _read_actions(actions))
                for name, bet, bankroll, actions in json.loads(row.company)
            ),
            row.place,
            frozenset(map(int, row.helped.split())),
            row.counted,
        )
        table = record.replay()
    except (ValueError, LookupError):
        return None
    if table.in_round:
        return record if row.net is None else None
    result = (table.bankroll - row.bankroll, *shown_cards(table))
    return record if result == (row.net, row.player_cards, row.dealer_cards) else None


def _actions_text(actions: tuple[Action, ...]) -> str:
    return " ".join(map(str, actions))


def _read_actions(text: str) -> tuple[Action, ...]:
    return tuple(map(Action, text.split()))


def _hand_text(hand: Hand) -> str:
    return " ".join(f"{card.rank}{card.suit.name[0]}" for card in hand.cards)
