"""How today's daily stands, beside its entry on the title's menu."""

from game.daily import HANDS, Diary
from game.seat import Seat
from game.ui.daily.days import today
from game.ui.paint import Run
from sprites.palette import GOLD, LIME, SKY


def badge(seat: Seat) -> Run:
    entry = Diary(seat).calendar.days.get(today())
    if seat.seed is not None:
        return "practice", SKY
    if entry is None:
        return "• new", GOLD
    return ("✓ played", LIME) if entry.over else (f"{entry.hands} of {HANDS}", SKY)
