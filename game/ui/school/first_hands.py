"""The first hands, at the real table, with the dealer teaching."""

from collections.abc import Hashable
from functools import partial

from pygame import Surface

from game.casino.venues import ORDINARY, VENUES
from game.core import Action, dollars
from game.school.first_hands import BET_PLACED, LESSONS, PLACE_A_BET, WELCOME, FirstHands
from game.school.student import Goal, Student
from game.ui.button import QUIET, Button
from game.ui.page import back_button, main_button
from game.ui.places import Place
from game.ui.school import widgets
from game.ui.school.home import SchoolScreen
from game.ui.screen import Host
from game.ui.table.betting import Betting
from game.ui.table.controls import WIDE, decision_buttons, with_advised
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen

_BETTING = (("chip", 1_00), ("chip", 5_00), ("chip", 25_00), ("chip", 100_00), "clear")
_LATER = "We'll come to that one."
_NO_SURRENDER = "Surrender gives up a hand for half the bet. None of these hands needs it."


class FirstHandsScreen(TableScreen):
    def __init__(self, host: Host) -> None:
        self._student = Student(host.seat)
        self._student.enrol(goal=self._student.enrolment.goal or Goal.LEARN)
        self.hands = FirstHands(self._student.enrolment.first_hands)
        super().__init__(host, ORDINARY, self.hands)
        self.playback.may_step = False
        self.number = self.hands.done
        """The index of the lesson on the table."""
        self._correction, self._welcomed = "", self.number > 0
        self._betting = Betting(self, lambda wagers: self._deal(wagers[0].bet), lambda: 0)

    @property
    def words(self) -> str:
        """What the dealer says."""
        if step := self.hands.step:
            return self._correction or step.words
        if self.hands.table.round:
            return LESSONS[self.number].ending
        if not self._welcomed:
            return WELCOME
        return PLACE_A_BET if self._betting.buttons()[0].refusal else BET_PLACED

    def tools(self) -> list[Button]:
        skip = Button("skip", "Skip", widgets.CORNER, self._skip, ("k",), QUIET)
        corner = skip._replace(help="Go straight to a table.")
        if self.hands.finished and not self.moving:
            corner = skip._replace(label="Learn more", press=self._to_school, keys=("c",))
        return [back_button(self.host.back), corner]

    def buttons_in_round(self) -> list[Button]:
        step = self.hands.step
        buttons = decision_buttons(self.hands.table, self._try)
        if step and (step.shown or self._correction):
            buttons = with_advised(buttons, step.action)
        untaught: dict[Hashable, str] = {
            play: _NO_SURRENDER if play is Action.SURRENDER else _LATER
            for play in (Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
            if not self.hands.knows(play)
        }
        return [each._replace(refusal=untaught.get(each.id, each.refusal)) for each in buttons]

    def buttons_between_rounds(self) -> list[Button]:
        """The player places the first bet, and it stands for the later hands."""
        table = self.hands.table
        if self._welcomed and not table.round:
            deal, *others = self._betting.buttons()
            *chips, clear = (each for each in others if each.id in _BETTING)
            middle = (chips[-1].rect.right + deal.rect.left) // 2
            clear = clear._replace(rect=deal.rect.move_to(centerx=middle))
            if deal.refusal:
                return [*chips, clear, deal._replace(refusal="Choose a chip first.")]
            return [deal, *chips, clear]
        label, press = "Go on", self._welcome
        if self.hands.finished:
            label, press = "Take a seat", self.host.go_to_table
        elif table.round:
            label, press = "Next hand", partial(self._deal, table.bet)
        return [main_button(label, press, WIDE)]

    def prompt(self) -> Message:
        if self.hands.table.round or self.number:
            label = f"LESSON {self.number + 1} OF {len(LESSONS)}"
            return Message(LESSONS[self.number].title, label)
        return Message("Click a button, or press the key that it shows.")

    def on_landed(self) -> None:
        """Save the progress. Once all are played, the school stops suggesting them."""
        if not self.hands.step:
            skipped = self._student.enrolment.skipped or self.hands.finished
            self._student.enrol(first_hands=self.hands.done, skipped=skipped)

    def paint_top_bar(self, canvas: Surface) -> None:
        room, chips = VENUES[ORDINARY].title, dollars(self.board.bankroll)
        widgets.top_bar(canvas, "First hands", room, "Practice chips", chips)
        done = self.number if self.moving else self.hands.done
        widgets.pips(canvas, [True] * done, len(LESSONS), self.number)

    def paint_over(self, canvas: Surface) -> None:
        if not self.moving:
            widgets.say(canvas, self.words)

    def _welcome(self) -> None:
        self._welcomed = True
        self.prompt_afresh()

    def _deal(self, bet: int) -> None:
        self.number = self.hands.done
        self.move(partial(self.hands.deal, bet))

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
        self.host.go_to_table()

    def _to_school(self) -> None:
        self.host.back()
        if not isinstance(self.host.screen, SchoolScreen):
            self.host.visit(Place.SCHOOL)
