"""Help is help anywhere: looking up a play counts in every game that waits for a decision."""

from game.daily import Diary
from game.school.student import Student
from game.seat import Seat
from game.tour import Career


def note_help(seat: Seat) -> None:
    """Call it from any screen that shows the right plays."""
    seat.note_help()
    Student(seat).note_help()
    Diary(seat).note_help()
    if (career := Career(seat)).match:
        career.note_help()
