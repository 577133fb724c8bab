"""Records that the player has looked up the right plays, in every mode that is waiting."""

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
