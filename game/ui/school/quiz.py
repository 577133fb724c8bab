"""What a drill and the exam share: a table on which one decision after another is dealt."""

import math
import random
from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence

from pygame import Rect, Surface

from game.casino import VENUES, Company
from game.coach import Grade
from game.coach.count import Count
from game.core import Action, Card, Shoe, Spot, View
from game.engine import Click, Input, Key, Timeline
from game.school.course import Course
from game.school.student import Student
from game.ui import paint
from game.ui.button import Button
from game.ui.page import back_button
from game.ui.school.chalk import WORKING, course_of
from game.ui.screen import NEW_PROMPT, Host, Screen
from game.ui.table import panels
from game.ui.table.board import At, Board, Laid, ShownHand, ShownSpot, empty_spots
from game.ui.table.controls import action_button, plays_at
from game.ui.table.panels import Message
from game.ui.table.people import Idle
from game.ui.table.picture import Look, Picture
from game.ui.table.script import Beat
from game.ui.table.show import PACE

INSURANCE_OFFER = "The dealer offers insurance. Do you take it?"
_OFFER = {Action.DECLINE: Rect(390, 213, 100, 33), Action.INSURE: Rect(150, 213, 100, 33)}
"""The offer comes unannounced among quick answers, so it lies on the felt and under no play."""
_ONLY_THE_OFFER = "This hand asks only whether you take insurance."


class Quiz(Screen):
    """An answer is graded at once. If its prices are not yet there, it waits for them on show."""

    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host)
        if not self.seat.settings.welcomed:  # The title need no longer offer the rules.
            self.seat.change_settings(welcomed=True)
        self.table_name, self.student = table_name, Student(self.seat)
        self.room = VENUES[table_name].title
        self.back = back_button(host.back)
        self.course: Course | None = None
        self.view: View | None = None
        """The decision on show."""
        self._rules, self._bet = self.seat.casino.rules_of(table_name), self.student.bet
        count, cards = Count.before(self._rules, Shoe((), 0, 0)), sum(self._rules.counts)
        onlookers = self.seat.settings.companions if VENUES[table_name].has_company else 0
        chairs = Company().of_size(onlookers, random.Random(table_name)).names
        self._board = Board(count, left=cards, spots=empty_spots(chairs))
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

    @property
    def _offering(self) -> bool:
        """The offer's buttons wait until the last hand's cards have left their place."""
        return self.view is not None and self.view.is_insurance and not self.moving

    def ask(self, view: View, *, new_hand: bool = True) -> None:
        self._hand += new_hand
        self.view = view
        self.lay(view.spot, view.up_card)
        self.seat.odds.advice(view)  # So that it is ready for the answer.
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
        before = self._board
        after = before.with_spot(before.place, ShownSpot(hands=hands))
        active = None if spot.finished else At(before.place, spot.active)
        self._board = after._replace(active=active, dealer=dealer)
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
        plays, buttons = plays_at(view.rules), {}
        if self._offering:
            for each, place in _OFFER.items():
                button = action_button(each, self._answer, None, among=[each])
                buttons[each] = button._replace(rect=place)
            if view.spot.even_money(view.rules):
                buttons[Action.INSURE] = buttons[Action.INSURE]._replace(label="Even money")
        for play in plays:
            why = view.spot.refusal(play, view.rules, view.up)
            refusal = _ONLY_THE_OFFER if view.is_insurance else why
            buttons[play] = action_button(play, self._answer, refusal, among=plays)
        return buttons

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
        advice = self.seat.odds.advice(self.view) if self.view else None
        if advice and self._waiting:
            self._answer(self._waiting)
            return True
        return self._timeline.update(dt)

    def paint(self, canvas: Surface) -> None:
        beat = self._timeline.current or Beat(self._board, self._board)
        limits, t = self.seat.casino.limits_of(self.table_name), self._timeline.progress
        Picture(self.look(), self._rules, limits, Idle(), beat, t).draw(canvas)
        if self._offering:
            for place in _OFFER.values():
                paint.panel(canvas, place.inflate(10, 10))
        panels.clear_bars(canvas)
        self.paint_over(canvas)
        panels.draw_message(canvas, self.message())

    def message(self) -> Message:
        if self.course is None or self._waiting:
            return Message("Working out the odds…" if self._waiting else WORKING)
        return Message(self.tip) if self.tip else self.prompt()

    def _answer(self, action: Action) -> None:
        assert self.view is not None
        advice = self.seat.odds.advice(self.view)
        self._waiting = None if advice else self._waiting or action
        if advice:
            self.on_answer(Grade(self.view, action, advice))
