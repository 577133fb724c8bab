"""My system: the count, indices, bets and bankroll that the player practises with."""

import math
import re
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach.count import count_text
from game.coach.counter import risk_text, rough_dollars
from game.core import Rules, dollars
from game.core.money import DOLLAR
from game.counting import SYSTEMS, TOP, to_csv
from game.counting.index import check_start
from game.counting.index_file import IndexFile, read_index_file
from game.counting.plan import IndexSet, MySystem, Plan
from game.counting.plays import Plays
from game.counting.ramp import LARGEST_BET
from game.counting.systems import ROUNDINGS
from game.counting.winnings import USUAL_RISK
from game.engine import Input, Key, Pointer
from game.ui import art, decor, paint
from game.ui.button import QUIET, Button
from game.ui.dialog import Dialog
from game.ui.page import BODY, Page, footer, option, yes_no
from game.ui.school import widgets
from game.ui.school.counting import room
from game.ui.school.counting.room import ladder_table, syllabus_at
from game.ui.school.widgets import WORKING_OUT_PLAN, printable
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import FELTS, GOLD, GREEN, INK, PAPER, RED_DARK, WOOD

_ROW = Rect(BODY.x, BODY.y + 1, 300, 17)
_FIGURES = Rect(_ROW.right + 8, BODY.y, BODY.right - _ROW.right - 8, 134)
_RAMP = Rect(BODY.x, _FIGURES.bottom + 3, BODY.width, BODY.bottom - _FIGURES.bottom - 3)
_COLUMNS, _PITCH = 13, 40
_UNITS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 150, 200, 250, 500, 1000)
_BANKROLLS = [n * 10**power for power in (1, 2, 3, 4) for n in (10, 15, 20, 25, 30, 40, 50, 75)]
_MOST_DOLLARS, _MOST_SCROLL, _MOST_LINES = 9_999_999, 60, 20
_IN_A_NUMBER = ("$", ",", ".", "space", "backspace")
_FRACTION = re.compile(r"[.,](\d{0,2})$")
"""With three digits after it, a point or a comma separates thousands."""
_INDEX_HELP = {
    IndexSet.PUBLISHED: "The Illustrious 18 and Fab 4, less any that lose at this table.",
    IndexSet.COMPUTED: f"The {TOP} that are worth most at this table, with this count.",
    IndexSet.NONE: "The chart alone, and no insurance.",
    IndexSet.FILE: "Those of your file.",
}


class MySystemScreen(Page):
    """Saves each change at once. Its figures are for `table_name`, or the ladder's table."""

    heading = "My system"

    def __init__(self, host: Host, table_name: str = "") -> None:
        super().__init__(host)
        self.syllabus = syllabus_at(self.seat, table_name or ladder_table(self.seat))
        self.subheading = f"at {VENUES[self.syllabus.table_name].title}"
        self._scroll = 0
        self._first_count: int | None = None
        """The first column's count before scrolling. It is fixed while the ramp is edited."""
        self._typing: tuple[Plan, str] | None = None
        """The plan as it was before the first digit, and what has been typed."""
        self._dropped: tuple[Path, object] | None = None
        """The file being read, and a unique token that stops the worker using a cached result."""

    def buttons(self) -> list[Button]:
        best, reset = footer(96, 84)
        plan = self.syllabus.plan
        words = "The ramp that wins most for its risk, up to your top bet."
        wait = None if plan else WORKING_OUT_PLAN
        return [
            *self._rows(),
            *(self._ramp_buttons(plan) if plan else ()),
            Button("best", "Best ramp", best, self._best_ramp, ("b",), refusal=wait, help=words),
            Button("reset", "Reset", reset, self._ask_to_reset, ("r",), QUIET),
            self.back_button(),
        ]

    def handle(self, event: Input) -> None:
        if self._typing and event == Key("return"):  # It would step the number on.
            self._typing = None
            return
        typed, focused = self._typing, self.focused(self.buttons())
        super().handle(event)
        moved = focused and focused.id != getattr(self.focused(self.buttons()), "id", None)
        if self._typing is typed and (moved or not isinstance(event, Pointer)):
            self._typing = None

    def on_key(self, name: str) -> None:
        """Digits set the unit, the bankroll or the bet that has the focus."""
        focused, plan = self.focused(self.buttons()), self.syllabus.plan
        if not (plan and focused and (len(name) == 1 or name in _IN_A_NUMBER)):
            super().on_key(name)
            return
        plan, typed = self._typing or (plan, "")
        if name.isdecimal() or name in _IN_A_NUMBER:
            typed = typed[:-1] if name == "backspace" else typed + name.replace("space", " ")
            self._typing = plan, typed[:20]
            self._take_number(focused.id, plan, typed)
        else:
            self.refuse("Type a number in digits, such as 25 or 10,000.")

    def _take_number(self, field: object, plan: Plan, typed: str) -> None:
        """Set a field to what is typed, or to its value in `plan` if that has no digits."""
        digits, fraction = re.sub(r"\D", "", _FRACTION.sub("", typed)), _FRACTION.search(typed)
        self.tip = "Only whole numbers can be used." if fraction and int(fraction[1] or 0) else ""
        match field:
            case "unit":
                least, most = (limit // DOLLAR for limit in plan.limits)
                unit = self._within(
                    int(digits or plan.unit // DOLLAR), least, most, "A unit here", "$"
                )
                self._change_bets(unit=DOLLAR * unit)
            case "bankroll":
                wanted = int(digits or plan.bankroll // DOLLAR)
                bankroll = self._within(wanted, 1, _MOST_DOLLARS, "A bankroll", "$")
                self._change_bets(bankroll=DOLLAR * bankroll)
            case ("more" | "less", int(count)):
                self._set_bet(plan, count, int(digits or plan.ramp.bet(count)))

    def _within(self, number: int, least: int, most: int, name: str, sign: str = "") -> int:
        """The nearest number in a range. If that differs, the footer says why."""
        if not least <= number <= most:
            self.tip = f"{name} is from {sign}{least:,} to {sign}{most:,}."
        return min(max(number, least), most)

    def on_drop(self, path: Path) -> None:
        self._dropped = path, object()

    def update(self, dt: float) -> bool:
        super().update(dt)
        known, self.syllabus = self.syllabus, syllabus_at(self.seat, self.syllabus.table_name)
        if self._dropped:
            self._take_file(*self._dropped)
        return self.syllabus != known or self._dropped is not None

    def paint_body(self, canvas: Surface) -> None:
        plan = self.syllabus.plan
        decor.card(canvas, _FIGURES)
        decor.felt(canvas, _RAMP, self.syllabus.table_name)
        if plan:
            self._paint_ramp(canvas, plan)
        if plan and self._dropped:
            widgets.progress(canvas, 0, _FIGURES.center, "Reading your file…")
        elif plan:
            _paint_figures(canvas, plan)
        else:
            widgets.progress(canvas, self.seat.planner.share, _FIGURES.center)

    # The rows

    def _rows(self) -> list[Button]:
        mine, plan, limits = self.seat.my_system, self.syllabus.plan, self.syllabus.limits
        system, rows = mine.system, list[Button]()

        def row(field: str, label: str, choices: Any, value: Any, *rest: Any) -> None:
            choose = self._change_bets if field in Plan._fields else self._change
            area = _ROW.move(0, (_ROW.height + 2) * len(rows))
            rows.append(
                option(field, label, area, choices, value, lambda v: choose(**{field: v}), *rest)
            )

        label = "Count" if system.counts_aces else "Count (no ace side count)"
        words = "Most people learn Hi-Lo. Each count has its own indices, ramp and ladder."
        row("count_name", label, tuple(SYSTEMS), mine.count_name, lambda n: SYSTEMS[n].title, words)
        words = "How you make a true count whole. You are marked by it."
        no_need = None if system.balanced else f"{system} goes by the running count."
        row("rounding", "Round the true count", ROUNDINGS, system.rounding, str, words, no_need)
        words = f"{_INDEX_HELP[mine.index_set]} For your own, drop their file on the window."
        row("indices", "Indices", mine.index_sets, mine.index_set, self._index_set_name, words)

        wait = None if plan else WORKING_OUT_PLAN
        unit, bankroll = (plan.unit, plan.bankroll) if plan else (mine.unit, mine.bankroll)
        units = {DOLLAR * n for n in _UNITS if limits.minimum <= DOLLAR * n <= limits.maximum}
        words = f"Your smallest bet, from {limits} here. Step to it, or type it."
        row("unit", "Unit", sorted({*units, limits.minimum, unit}), unit, _money, words, wait)
        bankrolls = sorted({*(DOLLAR * n for n in _BANKROLLS), bankroll})
        words = "Ruin is losing all of it. Step to it, or type it."
        row("bankroll", "Bankroll", bankrolls, bankroll, _money, words, wait)
        start = mine.two_hands_from
        counts = {*(self._counts(plan) if plan else ()), *([] if start is None else [start])}
        words = "From this count up, the ramp's bet goes on each of two spots."
        row("two_hands_from", "Two hands", [None, *sorted(counts)], start, _from, words, wait)
        words = "Counting mode has no totals, tray marks or aids, and sweeps the cards."
        row("as_in_a_casino", "As in a casino", (False, True), mine.as_in_a_casino, yes_no, words)
        return rows

    def _index_set_name(self, index_set: IndexSet) -> str:
        name = self.seat.my_system.file_name
        return {
            IndexSet.PUBLISHED: "I18 and Fab 4",
            IndexSet.COMPUTED: "computed",
            IndexSet.NONE: "none",
            IndexSet.FILE: name if len(name) <= 16 else f"{name[:15]}…",
        }[index_set]

    def _change(self, **changes: Any) -> None:
        """Store changes. A new count has its own ramp and indices, and keeps the rest."""
        mine = self.seat.my_system
        if name := changes.pop("count_name", None):
            self.seat.change_settings(count_system=name)
            shared = ("rounding", "unit", "bankroll", "as_in_a_casino")
            changes = {field: getattr(mine, field) for field in shared}
            self._first_count, self._scroll = None, 0
        self.seat.planner.keep_system(self.seat.my_system._replace(**changes))
        self.syllabus = syllabus_at(self.seat, self.syllabus.table_name)

    def _change_bets(self, **changes: Any) -> None:
        """Store changes to the bets. The bankroll keeps its present value, so the risk changes."""
        assert self.syllabus.plan is not None
        self._change(**{"bankroll": self.syllabus.plan.bankroll, **changes})

    def _ask_to_reset(self) -> None:
        fresh = MySystem(self.seat.settings.count_system)._asdict()
        del fresh["count_name"]
        words = "Your indices, ramp, unit and bankroll go back to those that a new player has."
        reset = "Yes, reset", partial(self._change, **fresh)
        self.host.open(Dialog(self.host, "Reset your system?", words, reset))

    # The ramp

    def _counts(self, plan: Plan) -> range:
        if self._first_count is None:
            steps = plan.ramp.steps
            spare = _COLUMNS - 1 - (steps[-1].count - steps[0].count)
            self._first_count = steps[0].count - max(0, spare // 2 - 1)
        return range(self._first_count + self._scroll, self._first_count + self._scroll + _COLUMNS)

    def _ramp_buttons(self, plan: Plan) -> list[Button]:
        buttons, words = [], "Units from this count up: step to them, or type them. 0 sits out."
        for x, count in zip(room.across(_COLUMNS, _PITCH), self._counts(plan), strict=True):
            for id, label, step, y in (("more", "↑", 1, 8), ("less", "↓", -1, 93)):
                area = Rect(x - 15, _RAMP.y + y, 30, 12)
                press = partial(self._set_bet, plan, count, round(plan.ramp.bet(count)) + step)
                buttons.append(Button((id, count), label, area, press, style=QUIET, help=words))
        for label, step, x in (("◀", -1, _RAMP.x + 14), ("▶", 1, _RAMP.right - 32)):
            area = Rect(x, _RAMP.y + 44, 18, 15)
            to = min(max(self._scroll + 3 * step, -_MOST_SCROLL), _MOST_SCROLL)
            scroll = partial(setattr, self, "_scroll", to)
            words = f"{'Higher' if step > 0 else 'Lower'} counts."
            buttons.append(Button(("scroll", step), label, area, scroll, style=QUIET, help=words))
        return buttons

    def _set_bet(self, plan: Plan, count: int, units: int) -> None:
        most = min(math.ceil(plan.limits.maximum / plan.unit), LARGEST_BET)
        units = self._within(units, 0, most, "At this table and unit, a bet in units")
        try:
            self._change_bets(ramp=str(plan.ramp.with_bet(count, units)))
        except ValueError:
            self.refuse("A ramp must bet at some count.")

    def _best_ramp(self) -> None:
        plan = self.syllabus.plan
        assert plan is not None
        least, most = (round(plan.ramp.steps[end].bet) for end in (0, -1))
        self._change_bets(ramp=str(plan.estimate.best_ramp(most, sit_out=not least)))
        self._first_count, self._scroll = None, 0

    def _paint_ramp(self, canvas: Surface, plan: Plan) -> None:
        most, lettering = plan.ramp.steps[-1].bet, FELTS[self.syllabus.table_name].print
        for words, y in (("Units", 72), ("Bet", 82), ("Count", 114)):
            paint.text(canvas, words, _RAMP.x + 10, _RAMP.y + y, lettering)
        for x, count in zip(room.across(_COLUMNS, _PITCH), self._counts(plan), strict=True):
            units, hands = plan.ramp.bet(count), plan.hands(count)
            for across in ((0,), (-7, 7))[hands - 1]:
                room.unit_chips(canvas, units, most, x + across, _RAMP.y + 70, rise=3)
            size = f"{'2×' * (hands - 1)}{units:g}" if units else "sit"
            money, colour = (dollars(plan.cents(units)), GOLD) if units else ("out", PAPER)
            paint.text(canvas, size, x, _RAMP.y + 72, PAPER, "centre", shadow=INK)
            paint.text(canvas, money, x, _RAMP.y + 82, colour, "centre", shadow=INK)
            room.count_plate(canvas, count, x, _RAMP.bottom - 29)

    # A dropped file

    def _take_file(self, path: Path, token: object) -> None:
        rules, plan = self.syllabus.rules, self.syllabus.plan
        found = self.seat.odds.get(_read, path, rules, plan.plays, token) if plan else None
        if found is None:
            return
        self._dropped, name = None, printable(path.name)
        if isinstance(found, str):
            lines = found.replace(str(path), path.name).splitlines()
            heading = "Nothing was changed"
            words = " ".join(line if line.endswith((".", ":")) else f"{line}." for line in lines)
        else:
            self._change(indices=IndexSet.FILE, file_name=name, file=to_csv(found.indices))
            count = f"{len(found.indices)} {'indices' if found.indices[1:] else 'index'}"
            heading = "Your indices"
            words = " ".join([f"Read {count} from {name}. The crib lists them.", *found.notes])
        self.host.open(Dialog(self.host, heading, _fitted(words)))


def _fitted(message: str) -> str:
    """A message that quotes a file, cut to fit a dialog."""
    words = (word if len(word) <= 32 else f"{word[:32]}…" for word in message.split())
    lines = art.font().wrap(printable(" ".join(words)), 300)
    return " ".join(lines[:_MOST_LINES]) + "…" * (len(lines) > _MOST_LINES)


def _read(path: Path, rules: Rules, plays: Plays, _: object) -> IndexFile | str:
    """The file's indices, or an error message."""
    system = plays.system
    try:
        found = read_index_file(path, rules, system)
    except ValueError as error:
        return str(error)
    try:
        if not system.balanced:
            check_start(found.indices, chain(plays.taught, *plays.sound), system.start(rules.decks))
    except ValueError as error:
        return f"{path}: {error}"
    return found


def _money(cents: int) -> str:
    return dollars(cents) if cents else "…"


def _from(count: int | None) -> str:
    return "never" if count is None else f"from {count_text(count)}"


def _paint_figures(canvas: Surface, plan: Plan) -> None:
    inside, winnings, risk = _FIGURES.inflate(-26, -20), plan.winnings, plan.risk(plan.bankroll)
    decor.section(canvas, "Played perfectly", inside.x, inside.y, inside.width, on_card=True)
    win = rough_dollars(plan.hourly, signed=True) if winnings.wins is not None else "about $0"
    large = [("Win an hour", win, winnings.wins), ("Risk of ruin", risk_text(risk), risk < 0.055)]
    for line, (name, figure, good) in enumerate(large):
        y, colour = inside.y + 16 + 18 * line, GREEN if good else RED_DARK
        paint.text(canvas, name, inside.x, y + 2, INK)
        paint.text(canvas, figure, inside.right, y, colour, "right", catalog.HEADING)

    swing = (winnings.variance * plan.pace) ** 0.5 * plan.unit
    small = [("A usual hour swings by", f"±{rough_dollars(swing)}")]
    words = "No bankroll is safe with these bets. Try sitting out, or another table."
    if plan.needed and (unit := winnings.unit_for(plan.bankroll)):
        largest = dollars(unit // DOLLAR * DOLLAR) if unit >= DOLLAR else "under $1"
        small += [
            (f"Bankroll for a {USUAL_RISK:.0%} risk", dollars(plan.needed)),
            ("Largest unit for your bankroll", largest),
        ]
        words = f"Alone at the table, at {plan.pace:.0f} rounds an hour."
    for line, (name, figure) in enumerate(small):
        y = inside.y + 57 + 13 * line
        paint.text(canvas, name, inside.x, y, WOOD)
        paint.text(canvas, figure, inside.right, y, INK, "right")
    top = inside.bottom - paint.height(words, inside.width)
    paint.paragraph(canvas, words, inside.move_to(top=top + 2), WOOD)
