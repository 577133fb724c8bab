"""One player's game with no screen: play, save, grade, resume."""

from game.seat.seat import Seat

__all__ = ["Seat"]
