"""The player's settings."""

from typing import Any, Literal, NamedTuple, get_args

Speed = Literal["slow", "normal", "fast", "instant"]
CoachMode = Literal["review", "guide", "off"]


class Settings(NamedTuple):
    volume: int = 6
    speed: Speed = "normal"
    step_dealer: bool = False
    """Each of the dealer's cards waits for a key."""
    four_colour: bool = False
    card_back: int = 1
    full_screen: bool = False
    coach: CoachMode = "review"
    show_odds: bool = False
    show_count: bool = False
    welcomed: bool = False
    """The player has been offered the rules."""


CHOICES: dict[str, tuple[Any, ...]] = dict.fromkeys(Settings._fields, (False, True)) | {
    "volume": tuple(range(11)),
    "speed": get_args(Speed),
    "card_back": tuple(range(8)),
    "coach": get_args(CoachMode),
}
"""The values that each setting can take."""
