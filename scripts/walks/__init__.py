"""Walks through the real game that stop wherever there is a picture to take."""

from collections.abc import Callable, Iterator

from scripts.robot import Robot
from scripts.walks import company, counting, daily, pages, school, spots, table, tour

Walk = Callable[[Robot], Iterator[str]]
"""It plays, and yields a name whenever there is a picture to take."""

WALKS: tuple[Walk, ...] = (
    *table.WALKS,
    *company.WALKS,
    *spots.WALKS,
    *pages.WALKS,
    *daily.WALKS,
    *school.WALKS,
    *counting.WALKS,
    *tour.WALKS,
)
