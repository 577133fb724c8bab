"""The player's settings."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args

from game.counting import SYSTEMS

Speed = Literal["slow", "normal", "fast", "instant"]
CoachMode = Literal["review", "guide", "off"]

FREE_BACKS = 8
OWN_FELT = "room"
"""The felt setting under which each room has its own felt."""


class Settings(NamedTuple):
    volume: int = 6
    speed: Speed = "normal"
    step_dealer: bool = False
    """Each of the dealer's cards waits for a key."""
    four_colour: bool = False
    card_back: int = 1
    """The card back's number. The first `FREE_BACKS` are free, and the tour wins the rest."""
    felt: str = OWN_FELT
    full_screen: bool = False
    coach: CoachMode = "review"
    show_odds: bool = False
    show_count: bool = False
    welcomed: bool = False
    """The player has been offered the rules."""
    companions: int = 2
    """How many computer players share a casino table."""
    music_volume: int = 4
    idle_motion: bool = True
    """The room and its people move while the table waits."""
    drill_pace: float = 1.0
    """Seconds for each card of the counting drills."""
    count_system: str = "hi-lo"
    counting_mode: bool = False
    """At a table with a shoe, bets and plays are graded by the count."""


CHOICES: dict[str, tuple[Any, ...]] = dict.fromkeys(Settings._fields, (False, True)) | {
    "volume": tuple(range(11)),
    "speed": get_args(Speed),
    "card_back": tuple(range(14)),
    "felt": (OWN_FELT, "clover", "saddle", "starlight", "black_tie"),
    "coach": get_args(CoachMode),
    "companions": tuple(range(5)),
    "music_volume": tuple(range(11)),
    "drill_pace": (2.0, 1.5, 1.0, 0.75, 0.5, 0.3),
    "count_system": tuple(SYSTEMS),
}
"""The values that each setting can take."""


def known_settings(stored: Mapping[str, Any]) -> Settings:
    """The stored settings that this version knows, with the default for any other.

    >>> known_settings({"volume": 3, "speed": "warp", "hat": "fez"})[:2]
    (3, 'normal')
    """
    known = {
        name: choices[choices.index(stored[name])]
        for name, choices in CHOICES.items()
        if stored.get(name) in choices
    }
    return Settings(**known)
