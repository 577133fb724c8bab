"""The places that one screen can send the player to, without importing the screen there."""

from enum import Enum, auto


class Place(Enum):
    TABLE = auto()
    DAILY = auto()
    TABLES = auto()
    TOUR = auto()
    CUSTOM = auto()
    SETTINGS = auto()
    QUIT = auto()
    SCHOOL = auto()
    RULES = auto()
    CHART = auto()
    FIRST_HANDS = auto()
    COUNTING = auto()
    MY_SYSTEM = auto()
    STATISTICS = auto()
