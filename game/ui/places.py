"""The places that one screen can send the player to, without importing the screen there."""

from enum import Enum, auto


class Place(Enum):
    TABLE = auto()
    TABLES = auto()
    CUSTOM = auto()
    SETTINGS = auto()
    QUIT = auto()
    RULES = auto()
    FIRST_RULES = auto()
    CHART = auto()
    STRATEGY_DRILL = auto()
    COUNTING_DRILL = auto()
    STATISTICS = auto()
    HANDS = auto()
