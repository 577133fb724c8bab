"""The base class of the drill and exam screens."""

import random
from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Sequence

from pygame import Rect, Surface

from game.casino import VENUES, Company
from game.coach import Grade
from game.core import Action, Card, Spot, View
from game.school.course import Course
from game.school.student import Student
from game.ui import paint
from game.ui.button import Button
from game.ui.school.blackboard import WORKING, course_of
from game.ui.screen import NEW_PROMPT, Host
from game.ui.table.board import HandIndex, ShownCard, ShownHand, ShownSpot
from game.ui.table.controls import play_buttons, view_buttons
from game.ui.table.panels import Message
from game.ui.table.picture import TableLook
from game.ui.table.playback import PACE, Playback
from game.ui.table.view import TableView

INSURANCE_OFFER = "The dealer offers insurance. Do you take it?"
_OFFER: dict[Hashable, Rect] = {
    Action.DECLINE: Rect(390, 213, 100, 33),
    Action.INSURE: Rect(150, 213, 100, 33),
}
"""Insurance's buttons are away from the plays', so that a quick click cannot hit them."""
_ONLY_THE_OFFER = "This hand asks only whether you take insurance."


class Quiz(TableView):
    """A table that asks one decision after another, and grades each once its odds are ready."""

    def __init__(self, host: Host, table_name: str) -> None:
        onlookers = host.seat.settings.companions if VENUES[table_name].has_company else 0
        chairs = Company().of_size(onlookers, random.Random(table_name)).names
        super().__init__(host, Playback.still(host, table_name, chairs))
        self.table_name, self.student = table_name, Student(self.seat)
        self.room = VENUES[table_name].title
        self.course: Course | None = None
        self.view: View | None = None
        """The decision on show."""
        self._rules, self._bet = self.seat.casino.rules_of(table_name), self.student.bet
        self._numbers: dict[object, int] = {}
        """An id for each card, so that it stays in place from one board to the next."""
        self._hand = 0
        self._early_answer: Action | None = None
        """An answer that waits for its odds to be worked out."""

    @abstractmethod
    def begin(self, course: Course) -> None: ...

    @abstractmethod
    def on_answer(self, graded: Grade) -> None: ...

    def look(self) -> TableLook:
        """Totals are hidden while cards move, since they would be the last hand's."""
        return TableLook(self.host.cards, totals=not self.moving)

    @property
    def _offering(self) -> bool:
        """Whether to show insurance's buttons, which wait until the cards stop moving."""
        return self.view is not None and self.view.is_insurance and not self.moving

    def ask(self, view: View, *, new_hand: bool = True) -> None:
        self._hand += new_hand
        self.view = view
        self.lay(view.spot, view.up_card)
        self.seat.odds.advice(view)  # So that it is ready for the answer.
        self.prompt_afresh()

    def lay(self, spot: Spot, up: Card, pause: float = 0) -> None:
        """Move the cards to where a spot has them, and leave them for a `pause`."""
        seen = Counter[Card | None]()

        def laid(cards: Sequence[Card | None]) -> tuple[ShownCard, ...]:
            row = []
            for card in cards:
                seen[card] += 1
                key = self._hand, card, seen[card]
                row.append(ShownCard(self._numbers.setdefault(key, len(self._numbers)), card))
            return tuple(row)

        dealer = laid((up, None)[: 1 + self._rules.hole_card])
        hands = tuple(
            ShownHand(number, laid(hand.cards), self._bet * hand.bets, hand.doubled)
            for number, hand in enumerate(spot.hands)
        )
        before = self.playback.animator.board
        after = before.with_spot(before.place, ShownSpot(hands=hands))
        active = None if spot.finished else HandIndex(before.place, spot.active)
        after = after._replace(active=active, dealer=dealer)
        pace = PACE[self.seat.settings.speed]
        self.playback.slide_to(after, NEW_PROMPT * min(1, pace))
        if pause:
            self.playback.slide_to(after, pause * max(0.5, pace))

    def main_buttons(self) -> list[Button]:
        view = self.view
        if view is None:
            return []
        asked = view_buttons(view, self._answer)
        if not view.is_insurance:
            return asked
        offer = [each._replace(rect=_OFFER[each.id]) for each in reversed(asked) if self._offering]
        return offer + play_buttons(view.rules, self._answer, lambda _: _ONLY_THE_OFFER)

    def update(self, dt: float) -> bool:
        changed = super().update(dt)
        if self.course is None and (course := course_of(self.seat, self.table_name)):
            self.course = course
            self.begin(course)
            return True
        advice = self.seat.odds.advice(self.view) if self.view else None
        if advice and self._early_answer:
            self._answer(self._early_answer)
            return True
        return changed

    def paint_over(self, canvas: Surface) -> None:
        if self._offering:
            for place in _OFFER.values():
                paint.panel(canvas, place.inflate(10, 10))

    def message(self) -> Message:
        if self.course is None or self._early_answer:
            return Message("Working out the odds…" if self._early_answer else WORKING)
        return super().message()

    def _answer(self, action: Action) -> None:
        assert self.view is not None
        advice = self.seat.odds.advice(self.view)
        self._early_answer = None if advice else self._early_answer or action
        if advice:
            self.on_answer(Grade(self.view, action, advice))
