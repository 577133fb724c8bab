"""Opens the drill for a mistake that the statistics or a shoe report lists."""

from game.casino import VENUES
from game.coach.situation import Situation
from game.core import Action, Rules
from game.saves.totals import Mistake
from game.school.student import Student
from game.seat import Seat
from game.ui.school.counting.index_drill import IndexDrillScreen
from game.ui.school.drill import open_drill
from game.ui.screen import Host
from game.ui.table.controls import plays_at


def drill_mistake(host: Host, mistake: Mistake) -> None:
    drill_situation(host, _table_for(host.seat, mistake), mistake.situation)


def drill_situation(host: Host, table_name: str, situation: Situation) -> None:
    if situation.by_count:
        host.open(IndexDrillScreen(host, table_name, situation))
    else:
        open_drill(host, table_name, situation)


def _table_for(seat: Seat, mistake: Mistake) -> str:
    """A table at which the mistake is possible, since its own table is not stored."""
    row, _, by_count = mistake.situation

    def could_be(rules: Rules) -> bool:
        if by_count and not rules.has_cut_card:
            return False
        if row is None:
            return rules.naturals
        needed = {Action(mistake.played), Action(mistake.advised)}
        return needed | {Action.SPLIT if row.kind == "pair" else Action.HIT} <= {*plays_at(rules)}

    names = (seat.table_name, Student(seat).table_name, "strip", *VENUES)
    return next((name for name in names if could_be(seat.casino.rules_of(name))), seat.table_name)
