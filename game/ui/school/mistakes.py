"""From a mistake in the statistics to the drill that mends it."""

from game.casino import VENUES
from game.coach.grading import BY_THE_COUNT
from game.coach.situation import INSURANCE
from game.core import Rules
from game.saves.totals import Mistake
from game.school.drills import Drill, Setter
from game.school.questions import Group
from game.school.student import Student
from game.seat import Seat
from game.ui.school.counting.index_drill import IndexDrill
from game.ui.school.drill import DrillScreen
from game.ui.screen import Host
from game.ui.table.controls import plays_at


def drill_mistake(host: Host, mistake: Mistake) -> None:
    def set_drill(setter: Setter) -> Drill:
        if cell := setter.course.cells_by_name.get(mistake.situation):
            return setter.cell(cell)
        return setter.group(Group.INSURANCE if mistake.situation == INSURANCE else Group.HARD)

    table_name = _table_for(host.seat, mistake)
    hand, by_count, _ = mistake.situation.partition(BY_THE_COUNT)
    if by_count:
        host.open(IndexDrill(host, table_name, hand))
    else:
        host.open(DrillScreen(host, table_name, set_drill))


def _table_for(seat: Seat, mistake: Mistake) -> str:
    """A mistake does not say where it was made, so take the nearest table where it could be."""

    def could_be(rules: Rules) -> bool:
        if mistake.situation.endswith(BY_THE_COUNT) and not rules.has_cut_card:
            return False
        if mistake.situation.startswith(INSURANCE):
            return rules.naturals
        needed = {
            mistake.played,
            mistake.advised,
            "split" if "Pair" in mistake.situation else "hit",
        }
        return needed <= {str(play) for play in plays_at(rules)}

    names = (seat.table_name, Student(seat).table_name, "strip", *VENUES)
    return next((name for name in names if could_be(seat.casino.rules_of(name))), seat.table_name)
