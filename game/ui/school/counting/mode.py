"""Free play with its counting mode, in which the dealer asks and the coach goes by the count."""

import random

from pygame import Rect, Surface

from game.coach.count import count_text
from game.coach.counter import BetCall, Prospect
from game.counting import SYSTEMS
from game.school.counting.checks import Checks, tally
from game.ui import paint
from game.ui.button import LIT, QUIET, Button
from game.ui.school.counting.checked import CheckedTable
from game.ui.school.counting.crib import Crib
from game.ui.school.counting.number_line import HOW_TO_ANSWER
from game.ui.school.counting.room import WORKING, draw_progress
from game.ui.screen import Host
from game.ui.table.free_play import FreePlay
from game.ui.table.messages import with_notice
from game.ui.table.panels import Message
from sprites import stage
from sprites.palette import GOLD, LIME, MIST, PAPER, ROSE

_ASKED_EVERY = range(3, 8)
_PANEL = Rect(3, stage.WALL_TOP + 2, 164, 50)
_SWITCH = Rect(_PANEL.x + 4, _PANEL.y + 4, 102, 15)
_CRIB = Rect(_SWITCH.right + 4, _SWITCH.y, 50, _SWITCH.height)


class CountersTable(CheckedTable, FreePlay):
    def __init__(self, host: Host) -> None:
        self._system = SYSTEMS[host.seat.settings.count_system]
        super().__init__(host, system=self._system)
        self.checks = Checks(self._system, _ASKED_EVERY, random.Random(self.seat.seed))
        self._bet_is_marked = self._switched = False
        self.set_line()
        self._tell_the_count()

    def tools(self) -> list[Button]:
        tools = super().tools()
        if not self._shows_the_switch:
            return tools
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
            return [*tools, switch]
        wait = "Give the count first." if self.asking else WORKING if self._waits else None
        tools = [
            tool._replace(refusal=wait, help="The ramp's bet.") if tool.id == "hint" else tool
            for tool in tools
        ]
        crib = Button(
            "crib", "Crib", _CRIB, self._open_crib, ("g",), QUIET, help="Tags, ramp and indices."
        )
        return [*tools, switch, crib]

    def buttons_between_rounds(self) -> list[Button]:
        main, *others = super().buttons_between_rounds()
        return [main._replace(refusal=WORKING) if self._waits else main, *others]

    def deal(self, bet: int) -> None:
        plan = self.seat.plan() if self.seat.counting else None
        call = BetCall.at(plan, self.seat.table) if plan else None
        super().deal(bet)
        self._bet_is_marked = call is not None
        if call:
            self.checks.note_deal(call, bet)
            if self.checks.due and self.aids().count_panel:
                self.checks.pass_over()

    def prompt(self) -> Message:
        seat, table, usual = self.seat, self.seat.table, super().prompt()
        if not seat.counting or table.in_round or seat.broke:
            return usual
        if self.asking:
            return usual if usual.label or self.board.refilled else Message(HOW_TO_ANSWER)
        plan, guided = seat.plan(), self.aids().coach == "guide" and not usual.label
        prospect = Prospect.of(plan, table.limits) if plan else Prospect.WINS
        if prospect is not Prospect.WINS and not (self._bet_is_marked or self.hinted):
            return Message(prospect.value, "COACH", ROSE)
        if plan and (self.hinted or guided or not table.round):
            return Message(BetCall.at(plan, table).advice, "COACH")
        if self._bet_is_marked and self.board.banner and self.aids().coach != "off":
            return self._on_the_bet(usual)
        return usual

    def mark(self, running: float) -> str:
        return self.checks.answer(self.seat.table, running)

    def on_landed(self) -> None:
        if self.asking:
            self.show.remark = None

    def paint_over(self, canvas: Surface) -> None:
        super().paint_over(canvas)
        if self._shows_the_switch:
            self._paint_panel(canvas)
        if self._waits:
            draw_progress(canvas, self.seat)
        if not self.moving:
            self.paint_speech(canvas)

    @property
    def _between_rounds(self) -> bool:
        return not self.moving and not self.seat.table.in_round

    @property
    def _shows_the_switch(self) -> bool:
        """To a player who is counting, has just stopped, or has the count on show."""
        wanted = self.seat.counting or self._switched or self.aids().count_panel
        return wanted and self.seat.table.rules.has_cut_card and self._between_rounds

    @property
    def _waits(self) -> bool:
        return self.seat.counting and self._between_rounds and self.seat.plan() is None

    @property
    def asking(self) -> bool:
        """Nobody is asked for a count that is on show."""
        due = self.seat.counting and self.checks.due and not self.aids().count_panel
        return due and self._between_rounds

    def _paint_panel(self, canvas: Surface) -> None:
        if not self.seat.counting:
            paint.panel(canvas, _SWITCH.inflate(8, 8))
            return
        paint.panel(canvas, _PANEL)
        counts = "Counts right", tally(self.checks.counts)
        if self.aids().count_panel:
            counts = "Hide the count to be asked for it", ""
        for row, (name, figure) in enumerate([counts, ("Bets right", tally(self.checks.bets))]):
            y = _SWITCH.bottom + 6 + row * paint.LINE
            paint.text(canvas, name, _PANEL.x + 6, y, MIST if figure else GOLD)
            paint.text(canvas, figure, _PANEL.right - 6, y, PAPER, "right")

    def _on_the_bet(self, usual: Message) -> Message:
        """A wrong bet is always told, and a right raise if there is nothing else to say."""
        words, table = self.checks.bet_comment, self.seat.table
        news = usual.label or self.board.cut_card_out or self.board.refilled
        if not self.checks.bets[-1]:
            return with_notice(usual, words) if news else Message(words, "COACH", ROSE)
        raised = table.bet > table.limits.minimum
        return Message(words, "COACH", LIME) if raised and not news else usual

    def _tell_the_count(self) -> None:
        """Whoever comes back to a shoe, or takes up counting in one, cannot know it."""
        if self.seat.counting:
            count = count_text(self.checks.known(self.seat.table))
            self.said = f"Counting {self._system}? The running count is {count}."
            self.show.remark = None

    def _switch(self) -> None:
        self.seat.change_settings(counting_mode=not self.seat.counting)
        self.checks.pass_over()
        self.said, self._bet_is_marked, self._switched = "", False, True
        self.set_line()
        self._tell_the_count()

    def _open_crib(self) -> None:
        self.host.open(Crib(self.host, self.seat.table_name))
