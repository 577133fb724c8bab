"""One player's game with no screen: play, save, grade, resume.

A `Seat` is the player at a table, with their settings and documents. Its parts are:

`save`      the file that everything is stored in.
`casino`    each table's rules, limits and side bets.
`stats`     the ledger, the chart's streaks and the recent rounds.
`odds`      charts, edges, advice and grades, from a background thread.
`planner`   counters' ramps and indices, from another.
"""

from game.seat.seat import Seat

__all__ = ["Seat"]
