"""Marks any decision that is waiting, in any mode, as made with help."""

from game.daily import DailyStore
from game.school.student import Student
from game.seat import Seat
from game.tour import Career


def note_help(seat: Seat) -> None:
    """Call it from any screen that shows the right plays."""
    seat.note_help()
    Student(seat).note_help()
    DailyStore(seat).note_help()
    if (career := Career(seat)).match:
        career.note_help()
