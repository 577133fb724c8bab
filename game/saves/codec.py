"""The game's values as SQLite stores them, and back."""

import json
from functools import lru_cache

from game.core import DECK, Action, Hand, Rules, Shoe
from game.saves.errors import DamageError, decoding
from game.saves.settings import CHOICES, Settings

_CARD_NUMBERS = {card: number for number, card in enumerate(DECK)}

SHOE_COLUMNS = "rules.rules, shoes.seed, shoes.cut, shoes.cards, position"
SHOE_JOIN = "JOIN shoes ON shoes.id = shoe_id JOIN rules ON rules.id = rules_id"


def rules_text(rules: Rules) -> str:
    return json.dumps(vars(rules))


@lru_cache(maxsize=16)
def read_rules(text: str) -> Rules:
    with decoding():
        return Rules(**json.loads(text))


def settings_text(settings: Settings) -> str:
    return json.dumps(settings._asdict())


def read_settings(text: str) -> Settings:
    with decoding():
        settings = Settings(**json.loads(text))
    if any(value not in CHOICES[name] for name, value in settings._asdict().items()):
        raise DamageError("a setting is out of range")
    return settings


def shoe_bytes(shoe: Shoe) -> bytes:
    return bytes(map(_CARD_NUMBERS.__getitem__, shoe.cards))


def read_shoe(rules_json: str, seed: str, cut: int, cards: bytes, gone: int) -> tuple[Rules, Shoe]:
    """A shoe and its rules, from SHOE_COLUMNS."""
    rules = read_rules(rules_json)
    with decoding():
        whole = sorted(cards) == sorted([*range(len(DECK))] * rules.decks)
        if not (whole and 0 < cut <= len(cards) and 0 <= gone <= len(cards)):
            raise DamageError("a shoe does not hold its decks")
        return rules, Shoe(tuple(DECK[number] for number in cards), int(seed), cut, gone)


def actions_text(actions: tuple[Action, ...]) -> str:
    return " ".join(map(str, actions))


def read_actions(text: str) -> tuple[Action, ...]:
    with decoding():
        return tuple(map(Action, str.split(text)))


def hands_text(hands: tuple[Hand, ...]) -> str:
    """Hands as people write them, such as "8H 3S KD | 8C 10H"."""
    return " | ".join(
        " ".join(f"{card.rank}{card.suit.name[0]}" for card in hand.cards) for hand in hands
    )
