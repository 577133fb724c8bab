"""Free play's counting mode, in which the dealer asks and the coach goes by the count."""

import random

from pygame import Rect, Surface

from game.coach.count import count_text
from game.coach.counter import BetCall, Prospect
from game.counting import SYSTEMS
from game.school.counting.checks import Checks, tally
from game.ui import paint
from game.ui.button import LIT, QUIET, Button
from game.ui.school.counting.crib import Crib
from game.ui.school.counting.room import WORKING, draw_progress
from game.ui.table.checks import CountCheck
from game.ui.table.coach import Coach
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen
from game.ui.table.view import Part
from sprites import stage
from sprites.palette import GOLD, LIME, MIST, PAPER, ROSE

_ASKED_EVERY = range(3, 8)
_PANEL = Rect(3, stage.WALL_TOP + 2, 164, 50)
_SWITCH = Rect(_PANEL.x + 4, _PANEL.y + 4, 102, 15)
_CRIB = Rect(_SWITCH.right + 4, _SWITCH.y, 50, _SWITCH.height)


class CountingMode(Part):
    """A part of free play. Its `check` is another, which goes after it."""

    def __init__(self, screen: TableScreen, coach: Coach) -> None:
        self._screen, self._coach, self.seat = screen, coach, screen.seat
        self._system = SYSTEMS[self.seat.settings.count_system]
        self.checks = Checks(self._system, _ASKED_EVERY, random.Random(self.seat.seed))
        self.check = CountCheck(screen, self.checks, self._due, self._mark)
        self._call: BetCall | None = None
        """What the ramp says of the deal that is being made."""
        self._bet_is_marked = self._switched = False
        self._tell_the_count()

    def tools(self, usual: list[Button]) -> list[Button]:
        if not self._shows_the_switch:
            return usual
        on, words = self.seat.counting, "The dealer asks for the count, and the coach goes by it."
        switch = Button(
            "counting mode",
            "Counting mode",
            _SWITCH,
            self._switch,
            ("k",),
            LIT if on else QUIET,
            help=words,
        )
        if not on:
            return [*usual, switch]
        wait = "Give the count first." if self.check.asking else WORKING if self._waits else None
        tools = [
            tool._replace(refusal=wait, help="The ramp's bet.") if tool.id == "hint" else tool
            for tool in usual
        ]
        crib = Button(
            "crib", "Crib", _CRIB, self._open_crib, ("g",), QUIET, help="Tags, ramp and indices."
        )
        return [*tools, switch, crib]

    def main_buttons(self, usual: list[Button]) -> list[Button]:
        if not self._waits:
            return usual
        return [each._replace(refusal=WORKING) if each.id == "deal" else each for each in usual]

    def before_move(self) -> None:
        seat = self.seat
        if not seat.table.in_round:
            plan = seat.plan() if seat.counting else None
            self._call = BetCall.at(plan, seat.table) if plan else None
            self._bet_is_marked = plan is not None

    def after_move(self) -> None:
        if call := self._call:
            self._call = None
            self.checks.note_deal(call, self.seat.table.bet)
            if self.checks.due and self._count_on_show:
                self.checks.pass_over()

    def message(self, usual: Message) -> Message:
        seat, table, coach = self.seat, self.seat.table, self._coach
        if not (seat.counting and self._between_rounds) or seat.broke or self.check.asking:
            return usual
        plan, guided = seat.plan(), coach.mode == "guide" and not usual.label
        prospect = Prospect.of(plan, table.limits) if plan else Prospect.WINS
        if prospect is not Prospect.WINS and not (self._bet_is_marked or coach.hinted):
            return Message(prospect.value, "COACH", ROSE)
        if plan and (coach.hinted or guided or not table.round):
            return Message(BetCall.at(plan, table).advice, "COACH")
        if self._bet_is_marked and self._screen.board.banner and coach.mode != "off":
            return self._on_the_bet(usual)
        return usual

    def paint(self, canvas: Surface) -> None:
        if self._shows_the_switch:
            self._paint_panel(canvas)
        if self._waits:
            draw_progress(canvas, self.seat)

    @property
    def _count_on_show(self) -> bool:
        return self.seat.settings.show_count

    @property
    def _between_rounds(self) -> bool:
        return not self._screen.moving and not self.seat.table.in_round

    @property
    def _shows_the_switch(self) -> bool:
        """To a player who is counting, has just stopped, or has the count on show."""
        wanted = self.seat.counting or self._switched or self._count_on_show
        return wanted and self.seat.table.rules.has_cut_card and self._between_rounds

    @property
    def _waits(self) -> bool:
        return self.seat.counting and self._between_rounds and self.seat.plan() is None

    def _due(self) -> bool:
        """Nobody is asked for a count that is on show."""
        return self.seat.counting and self.checks.due and not self._count_on_show

    def _mark(self, running: float) -> str:
        return self.checks.answer(self.seat.table, running)

    def _paint_panel(self, canvas: Surface) -> None:
        if not self.seat.counting:
            paint.panel(canvas, _SWITCH.inflate(8, 8))
            return
        paint.panel(canvas, _PANEL)
        counts = "Counts right", tally(self.checks.counts)
        if self._count_on_show:
            counts = "Hide the count to be asked for it", ""
        for row, (name, figure) in enumerate([counts, ("Bets right", tally(self.checks.bets))]):
            y = _SWITCH.bottom + 6 + row * paint.LINE
            paint.text(canvas, name, _PANEL.x + 6, y, MIST if figure else GOLD)
            paint.text(canvas, figure, _PANEL.right - 6, y, PAPER, "right")

    def _on_the_bet(self, usual: Message) -> Message:
        """A wrong bet is always told, and a right raise if there is nothing else to say."""
        words, table = self.checks.bet_comment, self.seat.table
        news = usual.label or self._screen.board.cut_card_out or self._screen.board.refilled
        if not self.checks.bets[-1]:
            return usual.then(words) if news else Message(words, "COACH", ROSE)
        raised = table.bet > table.limits.minimum
        return Message(words, "COACH", LIME) if raised and not news else usual

    def _tell_the_count(self) -> None:
        """Whoever comes back to a shoe, or takes up counting in one, cannot know it."""
        if self.seat.counting:
            count = count_text(self.checks.known(self.seat.table))
            self.check.said = f"Counting {self._system}? The running count is {count}."
            self._screen.show.remark = None

    def _switch(self) -> None:
        self.seat.change_settings(counting_mode=not self.seat.counting)
        self.checks.pass_over()
        self.check.said, self._bet_is_marked, self._switched = "", False, True
        self.check.set_line()
        self._tell_the_count()

    def _open_crib(self) -> None:
        self._screen.host.open(Crib(self._screen.host, self.seat.table_name))
