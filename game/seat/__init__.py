"""One player's game with no screen: play, save, grade, resume.

A `Profile` is what the player keeps, and a `Seat` is that player at a table. The `Worker` and the
`Planner` work out odds on other threads, and the `Grader` stores each finished round's grade.
"""

from game.seat.seat import Seat

__all__ = ["Seat"]
