"""The first hands, at the real table, with the dealer teaching."""

from collections.abc import Hashable

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import Action, dollars
from game.school.first_hands import LESSONS, VENUE, WELCOME, FirstHands
from game.school.student import Student
from game.ui.button import BRIGHT, Button
from game.ui.page import back_button
from game.ui.school import bars
from game.ui.school.bubble import draw_bubble
from game.ui.school.offer import OfferScreen
from game.ui.screen import Host
from game.ui.table.controls import WIDE, decision_buttons, with_advised
from game.ui.table.panels import Message
from game.ui.table.people import DEALER
from game.ui.table.screen import TableScreen

BUBBLE = Rect(DEALER.right + 12, DEALER.top + 6, 212, 49)
_LATER = "We'll come to that one."
_NO_SURRENDER = "Surrender gives up a hand for half the bet. None of these hands needs it."


class FirstHandsScreen(TableScreen):
    def __init__(self, host: Host, *, from_school: bool = False) -> None:
        self._student, self._from_school = Student(host.seat), from_school
        self.hands = FirstHands(self._student.enrolment.first_hands)
        super().__init__(host, VENUE, self.hands)
        self.show.may_step = False
        self.number = self.hands.done
        """Of the lesson on the table."""
        self._correction = ""

    @property
    def words(self) -> str:
        """What the dealer says."""
        if step := self.hands.step:
            return self._correction or step.words
        if self.hands.table.round:
            return LESSONS[self.number].ending
        return "Welcome back! Let's go on from where we stopped." if self.number else WELCOME

    def tools(self) -> list[Button]:
        skip = bars.corner_button("Skip", self._skip, "k")._replace(help="Go straight to a table.")
        return [back_button(self.host.back), skip]

    def buttons_in_round(self) -> list[Button]:
        step = self.hands.step
        buttons = decision_buttons(self.hands.table, self._try)
        if step and step.shown:
            buttons = with_advised(buttons, step.action)
        untaught: dict[Hashable, str] = {
            play: _NO_SURRENDER if play is Action.SURRENDER else _LATER
            for play in (Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
            if not self.hands.knows(play)
        }
        return [each._replace(refusal=untaught.get(each.id, each.refusal)) for each in buttons]

    def buttons_between_rounds(self) -> list[Button]:
        label, press = "Next hand" if self.hands.table.round else "Deal", self._next
        if self.hands.finished:
            label, press = "Find a table", self._offer_a_table
        return [Button("main", label, WIDE, press, ("space", "pad x"), BRIGHT, guarded=True)]

    def prompt(self) -> Message:
        if self.hands.table.round or self.number:
            return Message(LESSONS[self.number].title, f"HAND {self.number + 1} OF {len(LESSONS)}")
        return Message("Click a button, or press the key that it shows.")

    def on_landed(self) -> None:
        """One who has played them all is not sent to them again, even if they stop a replay."""
        if not self.hands.step:
            skipped = self._student.enrolment.skipped or self.hands.finished
            self._student.enrol(first_hands=self.hands.done, skipped=skipped)

    def paint_top_bar(self, canvas: Surface) -> None:
        room, chips = VENUES[VENUE].title, dollars(self.board.bankroll)
        bars.paint_titles(canvas, "First hands", room, "Practice chips", chips)
        done = self.number if self.moving else self.hands.done
        bars.paint_pips(canvas, [True] * done, len(LESSONS), self.number)

    def paint_over(self, canvas: Surface) -> None:
        if not self.moving:
            draw_bubble(canvas, self.words, BUBBLE, (DEALER.centerx, DEALER.centery))

    def _next(self) -> None:
        self.number = self.hands.done
        self.move(self.hands.deal)

    def _try(self, action: Action) -> None:
        assert self.hands.step is not None
        if action is self.hands.step.action:
            self._correction = ""
            self.play(action)
        else:
            self._correction = f"Not this time. {self.hands.step.if_not}"
            self.host.sound("refuse")

    def _skip(self) -> None:
        self._student.enrol(skipped=True)
        self._offer_a_table()

    def _offer_a_table(self) -> None:
        self.host.back()
        self.host.open(OfferScreen(self.host, from_school=self._from_school))
