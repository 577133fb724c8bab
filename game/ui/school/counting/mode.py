"""Free play's counting mode, in which the dealer asks and the coach goes by the count."""

import random
from functools import partial

from pygame import Rect, Surface

from game.coach.count import count_text
from game.coach.counter import BetCall, BetMark, outlook, risk_warning, rough_dollars
from game.counting.plan import Plan
from game.school.counting import reports
from game.school.counting.grader import CounterGrader
from game.ui import paint
from game.ui.button import BRIGHT, LIT, QUIET, Button
from game.ui.school import widgets
from game.ui.table.checks import CountCheck
from game.ui.table.coach import Coach
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen
from game.ui.table.view import Part
from sprites import stage
from sprites.palette import GOLD, LIME, MIST, PAPER, ROSE

_ASKED_EVERY = range(3, 8)
_PANEL = Rect(3, stage.WALL_TOP + 2, 184, 53)
_SWITCH = Rect(_PANEL.x + 4, _PANEL.y + 3, 110, 15)
_LINK = Rect(_SWITCH.right + 4, _PANEL.y + 3, 63, 15)
_AID_TOOLS = ("hint", "odds", "count", "chart")


class CountingMode(Part):
    """The counting part of free play. Put its `check` right after it in the table's parts."""

    def __init__(self, screen: TableScreen, coach: Coach) -> None:
        self._screen, self._coach, self.seat = screen, coach, screen.seat
        self._count_name = self.seat.settings.count_system
        self._saved = reports.open_report(self.seat, self.seat.table_name)
        self.checks = CounterGrader(self._saved, _ASKED_EVERY, random.Random(self.seat.seed))
        self.check = CountCheck(screen, self.seat.my_system.system, self._due, self._mark)
        self._scores = reports.counting_scores(self.seat, all_time=True)
        self._has_reports = bool(reports.report_numbers(self.seat))
        self._helped = self._switched = False
        self._filed: reports.ShoeReport | None = None
        """The report on the shoe that has just ended."""
        self._tell_the_count()
        self._save_marks()

    def tools(self, usual: list[Button]) -> list[Button]:
        if self.in_casino:
            none = "A casino has no aids. My system switches them back on."
            usual = [
                each._replace(refusal=none) if each.id in _AID_TOOLS else each for each in usual
            ]
        if not self._shows_the_switch:
            return usual
        on, words = self.seat.counting, "The dealer asks for the count, and the coach goes by it."
        style = LIT if on else QUIET
        switch = Button(
            "counting", "Counting mode", _SWITCH, self._switch, ("k",), style, help=words
        )
        if not on:
            return [*usual, switch]
        if not self.in_casino:
            wait = "Give the count first." if self.check.asking else self._refusal
            usual = [
                each._replace(refusal=wait, help="The ramp's bet.") if each.id == "hint" else each
                for each in usual
            ]
        return [*usual, switch, *self._links()]

    def main_buttons(self, usual: list[Button]) -> list[Button]:
        return [each._replace(refusal=self._refusal) for each in usual] if self._refusal else usual

    def before_move(self) -> None:
        seat, table = self.seat, self.seat.table
        self._save_marks()
        self._filed, self._helped = None, self._is_helped
        if not table.in_round:
            self.checks.bet_mark = None
        counted = bool(seat.record and seat.record.counted) if table.in_round else seat.counting
        if counted and (plan := seat.plan()) and (chart := seat.odds.chart(table.rules)):
            self.checks.before_move(table, plan, chart)

    def after_move(self) -> None:
        self.checks.after_move(self.seat.table, helped=self._helped)
        if self.checks.due and self._count_on_show:
            self.checks.postpone()
        self._save_marks()

    def update(self, dt: float) -> bool:
        """Reopen the table if the counting system was changed on another screen."""
        if self.seat.settings.count_system != self._count_name:
            self._screen.host.go_to_table()
        return False

    def message(self, usual: Message) -> Message:
        seat, table, coach = self.seat, self.seat.table, self._coach
        if not (seat.counting and self._between_rounds) or seat.broke or self.check.asking:
            return usual
        if (plan := seat.plan()) is None:
            return usual
        if coach.hinted:
            return Message(BetCall.at(plan, table).advice, "COACH")
        if filed := self._filed:
            cost = f"Your errors would cost {rough_dollars(filed.lost)} an hour."
            return Message(f"The shoe is over. {cost if filed.errors else 'No errors!'}", "REPORT")
        if self.checks.bet_mark is None and not self._is_helped:
            words = f"{outlook(plan)} {risk_warning(plan, table.bankroll)}"
            return Message(words, "COACH", GOLD if plan.winnings.wins else ROSE)
        if self.in_casino or coach.mode == "off":
            return usual
        if coach.mode == "guide" and not usual.label:
            return Message(BetCall.at(plan, table).advice, "COACH")
        return self._on_the_bet(usual, plan) if self._screen.board.cards else usual

    def paint(self, canvas: Surface) -> None:
        if self._shows_the_switch:
            self._paint_panel(canvas)
        if self._refusal:
            widgets.progress(canvas, self.seat.planner.share)

    @property
    def in_casino(self) -> bool:
        return self.seat.counting and self.seat.my_system.as_in_a_casino

    @property
    def _count_on_show(self) -> bool:
        return self.seat.settings.show_count and not self.in_casino

    @property
    def _is_helped(self) -> bool:
        odds = self.seat.settings.show_odds and self.seat.table.in_round
        return not self.in_casino and (self._coach.hinted or self._coach.mode == "guide" or odds)

    @property
    def _between_rounds(self) -> bool:
        return not self._screen.moving and not self.seat.table.in_round

    @property
    def _shows_the_switch(self) -> bool:
        """The switch is shown while counting, just after stopping, or with the count on."""
        wanted = self.seat.counting or self._switched or self._count_on_show
        return wanted and self.seat.table.rules.has_cut_card and self._between_rounds

    @property
    def _refusal(self) -> str | None:
        """Why the player cannot bet yet."""
        waits = self.seat.counting and self._between_rounds and self.seat.plan() is None
        return widgets.WORKING_OUT_PLAN if waits else None

    def _due(self) -> bool:
        """Whether to ask for the count. It is never asked while it is shown."""
        return self.seat.counting and self.checks.due and not self._count_on_show

    def _mark(self, running: float) -> float | None:
        self.checks.answer(running, corrects=not self.in_casino)
        count = self.checks.report.rounds[-1].counts[-1]
        self._save_marks()
        return None if self.in_casino else count

    def _save_marks(self) -> None:
        """Store the marks so far. Once the shoe is over and its count given, file its report."""
        seat, report = self.seat, self.checks.report
        if report != self._saved:
            reports.keep_open_report(seat, self._saved, report)
            self._saved, self._scores = report, reports.counting_scores(seat, all_time=True)
        over = seat.table.shoe.finished and not (seat.table.in_round or self._due())
        if report.rounds and (over or not seat.counting):
            self._saved = self.checks.report = reports.close_report(seat, report)
            self._filed, self._has_reports = report, True

    def _links(self) -> list[Button]:
        crib, system, report = (
            Button(id, id.title(), _LINK.move(0, 16 * row), partial(self._open, id), (key,), QUIET)
            for row, (id, key) in enumerate((("crib", "g"), ("system", "u"), ("report", "j")))
        )
        refusal = None if self._has_reports else reports.NO_REPORT
        return [
            crib._replace(help="Tags, ramp and indices."),
            system._replace(help="Your count, indices and bets."),
            report._replace(style=BRIGHT if self._filed else QUIET, refusal=refusal),
        ]

    def _open(self, id: str) -> None:
        """Open a linked screen. The imports are late, so that the table opens sooner."""
        from game.ui.school.counting.lessons import CribScreen
        from game.ui.school.counting.my_system import MySystemScreen
        from game.ui.school.counting.report import ShoeReportScreen

        host = self._screen.host
        if id == "report":
            host.open(ShoeReportScreen(host))
        else:
            host.open((CribScreen if id == "crib" else MySystemScreen)(host, self.seat.table_name))

    def _paint_panel(self, canvas: Surface) -> None:
        if not self.seat.counting:
            paint.panel(canvas, _SWITCH.inflate(8, 6))
            return
        paint.panel(canvas, _PANEL)
        rows = [("Counts", str(self._scores.counts)), ("Bets", str(self._scores.bets))]
        if self.in_casino:  # A mark would give the count away.
            rows = [("As in a casino: your", ""), ("marks are in the report", "")]
        elif self._count_on_show:
            rows[0] = "Counts", "on show"
        for row, (name, figure) in enumerate(rows):
            y = _SWITCH.bottom + 7 + row * paint.LINE
            paint.text(canvas, name, _SWITCH.x + 1, y, MIST if figure else GOLD)
            paint.text(canvas, figure, _SWITCH.right - 1, y, PAPER, "right")

    def _on_the_bet(self, usual: Message, plan: Plan) -> Message:
        """Comment on a wrong bet always, and on a raised one if there is no other message."""
        words, mark, board = self.checks.bet_comment, self.checks.bet_mark, self._screen.board
        if mark is BetMark.WRONG:
            on_a_play = usual.label and usual.colour != LIME  # Praise for a play can give way.
            return usual.then(words) if on_a_play else Message(words, "COACH", ROSE)
        least = mark is BetMark.RIGHT and self.seat.table.bet <= plan.unit
        if usual.label or board.cut_card_out or board.refilled or mark is None or least:
            return usual
        return Message(words, "COACH", LIME if mark is BetMark.RIGHT else GOLD)

    def _tell_the_count(self) -> None:
        """Tell the running count, which a player who joins in mid-shoe cannot know."""
        if self.seat.counting:
            self.check.start_from_the_table()
            system, count = self.seat.my_system.system, count_text(self.check.known)
            self.check.said = f"Counting {system}? The running count is {count}."
            self._screen.playback.remark = None

    def _switch(self) -> None:
        self.seat.change_settings(counting_mode=not self.seat.counting)
        self.checks.postpone()
        self.checks.drift, self.checks.bet_mark = 0, None
        self.check.said, self._switched = "", True
        self._tell_the_count()
        self._save_marks()
        self._filed = None
