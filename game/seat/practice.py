"""Dealing a finished shoe again, at a seat of its own that saves nothing."""

from game.casino.venues import CUSTOM, VENUES
from game.core import IllegalAction
from game.saves import SaveFile
from game.saves.history import SavedRound
from game.seat.seat import Seat


def practice_seat(own: Seat, saved: SavedRound) -> Seat:
    """A seat with the player's settings, and a saved round's shoe from its first card."""
    if saved.public_seed is None:
        raise IllegalAction("A shoe can be dealt again once it is finished.")
    rules, limits, name = saved.record.rules, saved.record.limits, saved.table_name
    seat = Seat(SaveFile(None), int(saved.public_seed))
    seat.change_settings(**own.settings._asdict())
    seat.planner.keep_system(own.my_system)
    casino = own.casino
    if name in VENUES and (casino.rules_of(name), casino.limits_of(name)) == (rules, limits):
        seat.sit(name, *casino)
    else:
        seat.sit(CUSTOM, rules, limits, casino.custom_side_bets)
    return seat
