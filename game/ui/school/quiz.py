"""What a drill and the exam share: a table on which one decision after another is dealt."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence

from pygame import Surface

from game.casino import VENUES
from game.coach import Grade
from game.coach.count import Count
from game.core import Action, Card, Shoe, Spot, View
from game.engine import Click, Input, Key, Timeline
from game.school.course import Course
from game.school.student import Student
from game.ui.button import Button
from game.ui.page import back_button
from game.ui.school.chalk import WORKING, course_of
from game.ui.screen import NEW_PROMPT, Host, Screen
from game.ui.table import panels
from game.ui.table.board import At, Board, Laid, ShownHand, ShownSpot
from game.ui.table.controls import action_button, plays_at
from game.ui.table.panels import Message
from game.ui.table.people import Idle
from game.ui.table.picture import Look, Picture
from game.ui.table.script import Beat
from game.ui.table.show import PACE

INSURANCE_OFFER = "The dealer offers insurance. Do you take it?"


class Quiz(Screen):
    """An answer is graded at once. If its prices are not yet there, it waits for them on show."""

    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host)
        self.table_name, self.student = table_name, Student(self.seat)
        self.room = VENUES[table_name].title
        self.back = back_button(host.back)
        self.course: Course | None = None
        self.view: View | None = None
        """The decision on show."""
        self._rules, self._bet = self.seat.rules_of(table_name), self.student.bet
        self._board = Board(Count.before(self._rules, Shoe((), 0, 0)), left=sum(self._rules.counts))
        self._timeline: Timeline[Beat] = Timeline(lambda _: None)
        self._numbers: dict[object, int] = {}
        """A card keeps its number from one board to the next, and so stays where it is."""
        self._hand = 0
        self._waiting: Action | None = None
        """An answer that has been given before its prices came."""

    @abstractmethod
    def begin(self, course: Course) -> None: ...

    @abstractmethod
    def on_answer(self, graded: Grade) -> None: ...

    @abstractmethod
    def prompt(self) -> Message: ...

    @abstractmethod
    def paint_over(self, canvas: Surface) -> None:
        """The top bar, and anything else."""

    def look(self) -> Look:
        """While cards fly in, the totals would be those of the last hand."""
        return Look(self.table_name, self.host.cards, totals=not self.moving)

    @property
    def moving(self) -> bool:
        return self._timeline.current is not None

    def ask(self, view: View, *, new_hand: bool = True) -> None:
        self._hand += new_hand
        self.view = view
        self.lay(view.spot, view.up_card)
        self.seat.advice(view)  # So that it is ready for the answer.
        self.focus_on(None)
        self.new_prompt()

    def lay(self, spot: Spot, up: Card, pause: float = 0) -> None:
        """Move the cards to where a spot has them, and leave them for a `pause`."""
        seen = Counter[Card | None]()

        def laid(cards: Sequence[Card | None]) -> tuple[Laid, ...]:
            row = []
            for card in cards:
                seen[card] += 1
                key = self._hand, card, seen[card]
                row.append(Laid(self._numbers.setdefault(key, len(self._numbers)), card))
            return tuple(row)

        dealer = laid((up, None)[: 1 + self._rules.hole_card])
        hands = tuple(
            ShownHand(number, laid(hand.cards), self._bet * hand.bets, hand.doubled)
            for number, hand in enumerate(spot.hands)
        )
        active = None if spot.finished else At(0, spot.active)
        before = self._board
        self._board = before._replace(spots=(ShownSpot(hands=hands),), active=active, dealer=dealer)
        pace = PACE[self.seat.settings.speed]
        self._timeline.add(Beat(before, self._board), NEW_PROMPT * min(1, pace))
        if pause:
            self._timeline.add(Beat(self._board, self._board), pause * max(0.5, pace))

    def buttons(self) -> list[Button]:
        return [*self.plays().values(), self.back]

    def plays(self) -> dict[Action, Button]:
        view = self.view
        if view is None:
            return {}
        if view.is_insurance:
            offer = (Action.INSURE, Action.DECLINE)
            row = {each: action_button(each, self._answer, None, among=offer) for each in offer}
            if view.spot.even_money(view.rules):
                row[Action.INSURE] = row[Action.INSURE]._replace(label="Even money")
            return row
        plays = plays_at(view.rules)
        refusals = {play: view.spot.refusal(play, view.rules, view.up) for play in plays}
        return {p: action_button(p, self._answer, why, among=plays) for p, why in refusals.items()}

    def handle(self, event: Input) -> None:
        """A press while cards move lands them, and answers nothing that it has not seen."""
        if self.moving and isinstance(event, Key | Click):
            self._timeline.update(math.inf)
            if not self.back.pressed_by(event):
                self.new_prompt()
                return
        super().handle(event)

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self.course is None and (course := course_of(self.seat, self.table_name)):
            self.course = course
            self.begin(course)
            return True
        advice = self.seat.advice(self.view) if self.view else None
        if advice and self._waiting:
            self._answer(self._waiting)
            return True
        return self._timeline.update(dt)

    def paint(self, canvas: Surface) -> None:
        beat = self._timeline.current or Beat(self._board, self._board)
        limits, t = self.seat.limits_of(self.table_name), self._timeline.progress
        Picture(self.look(), self._rules, limits, Idle(), beat, t).draw(canvas)
        panels.clear_bars(canvas)
        self.paint_over(canvas)
        panels.draw_message(canvas, self.message())

    def message(self) -> Message:
        if self.course is None or self._waiting:
            return Message("Working out the odds…" if self._waiting else WORKING)
        return Message(self.tip) if self.tip else self.prompt()

    def _answer(self, action: Action) -> None:
        assert self.view is not None
        advice = self.seat.advice(self.view)
        self._waiting = None if advice else self._waiting or action
        if advice:
            self.on_answer(Grade(self.view, action, advice))
