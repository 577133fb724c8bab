"""Walks through the real game that stop wherever there is a picture to take."""

from collections.abc import Callable, Iterator

from scripts.robot import Robot
from scripts.tours import company, counting, daily, pages, school, table, tournament

Tour = Callable[[Robot], Iterator[str]]
"""It plays, and yields a name whenever there is a picture to take."""

TOURS: tuple[Tour, ...] = (
    *table.TOURS,
    *company.TOURS,
    *pages.TOURS,
    *daily.TOURS,
    *school.TOURS,
    *counting.TOURS,
    *tournament.TOURS,
)
