"""The coach at the table: hints, the marked play, and comments on wrong plays."""

from pygame import Surface

from game.coach import Advice, Grade, Verdict
from game.saves.settings import CoachMode
from game.ui.button import Button
from game.ui.labels import VERDICT_COLOURS
from game.ui.table import controls
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen, with_refill
from game.ui.table.view import Part
from sprites.palette import LIME


class Coach(Part):
    """Follows the coach setting. It never replaces a message that has a label."""

    def __init__(self, screen: TableScreen) -> None:
        self._screen, self._seat = screen, screen.seat
        self.hinted = self._helped = False

    @property
    def mode(self) -> CoachMode:
        return self._seat.settings.coach

    def hint(self) -> None:
        self.hinted = True
        self._screen.focus_on(None)

    def note_help(self) -> None:
        """Record that the current decision's answer is shown, so that it earns no credit."""
        if not self._helped:
            self._helped = True
            self._seat.note_help()

    def main_buttons(self, usual: list[Button]) -> list[Button]:
        advice = self._shown_advice()
        return controls.with_advised(usual, advice.action) if advice else usual

    def update(self, dt: float) -> bool:
        """Ask for the odds during the motion, so that they are ready when the cards land."""
        self._seat.advice()
        self._grades()
        return False

    def paint(self, canvas: Surface) -> None:
        """Draw nothing, but note the help if advice is being shown in this frame."""
        if self._shown_advice():
            self.note_help()

    def after_move(self) -> None:
        self.hinted = self._helped = False

    def message(self, usual: Message) -> Message:
        screen = self._screen
        if usual.label:
            return usual
        if screen.moving:
            return self._on_last_play() or usual
        message = self._at_decision() if screen.game.table.in_round else self._review()
        return with_refill(message, screen.board) if message else usual

    def _shown_advice(self) -> Advice | None:
        waits = self._screen.game.table.in_round and not self._screen.moving
        return self._seat.advice() if waits and (self.hinted or self.mode == "guide") else None

    def _grades(self) -> tuple[Grade, ...]:
        graded = self._seat.grades() if self.mode != "off" else None
        return graded.grades if graded else ()

    def _on_last_play(self, *, earlier: bool = False) -> Message | None:
        """A comment on the latest decision, unless it was right. It gives no result away."""
        grades = self._grades()
        if not grades or grades[-1].verdict is Verdict.RIGHT:
            return None
        return _comment(grades[-1], earlier=earlier)

    def _at_decision(self) -> Message | None:
        asked = self.hinted or self._screen.game.table.view.is_insurance
        message = None if asked else self._on_last_play(earlier=True)
        if message is None and (self.hinted or self.mode == "guide"):
            advice = self._seat.advice()
            return Message(advice.reason if advice else "Working out the odds…", "COACH")
        return message

    def _review(self) -> Message | None:
        """The comment after a round: on the worst play, a remark, or a right play that lost."""
        banner, answer = self._screen.board.banner, self._screen.playback.answer
        if banner is None:
            return None
        grades = self._grades()
        if others := [each for each in grades if each.verdict is not Verdict.RIGHT]:
            costliest = max(others, key=lambda each: each.cost)
            return _comment(costliest, earlier=costliest is not grades[-1])
        if answer and self.mode != "off":
            return Message(answer, "COACH")
        if grades and banner.net - banner.side < 0:
            return Message(grades[-1].consolation, "COACH", LIME)
        return None


def _comment(graded: Grade, *, earlier: bool) -> Message:
    """A grade as a message. An `earlier` one is labelled, so it is not taken for advice."""
    label = f"EARLIER, {graded.situation}:" if earlier else "COACH"
    return Message(graded.comment, label, VERDICT_COLOURS[graded.verdict])
