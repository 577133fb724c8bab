"""The trip card's screen. Opening it saves the card's pictures, and shows their folder."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import platformdirs
from pygame import Rect, Surface

from game.casino import VENUES
from game.core import dollars
from game.saves import default_folder
from game.school.card import HOURS, TripCard, trip_card
from game.school.student import Student
from game.seat import Seat
from game.ui import art, paint
from game.ui.button import BRIGHT, Button
from game.ui.help import note_help
from game.ui.page import BODY, footer, option
from game.ui.school import blackboard, card_pictures
from game.ui.school.blackboard import BlackboardPage
from game.ui.school.bubble import draw_teacher
from game.ui.screen import Host
from sprites.palette import GOLD, INK, PAPER, ROSE

_CARD = Rect((BODY.x + 4, BODY.y + 6), card_pictures.WALLET)
_OPTIONS = [_CARD.move(0, _CARD.height + 12 + 24 * row).move_to(height=18) for row in range(2)]
_NEWS = Rect(_CARD.right + 16, _CARD.y, BODY.right - _CARD.right - 20, 0)
_FILES = (
    "Two pictures are for your phone.",
    "One is for your wallet: print it as a 4 by 6 inch photo, or at its actual size.",
)
_ADVICE = "Most casinos allow a paper card at the table, but not a phone. Good luck!"
_TEACHER = _NEWS.move_to(bottom=blackboard.RAIL).inflate(-40, 0)


def card_folder(seat: Seat) -> Path:
    """Where the pictures go: Pictures, or the save's folder if the player chose one."""
    own = seat.save.folder
    if own is None or own == default_folder():
        return platformdirs.user_pictures_path() / "Retro Blackjack"
    return own.absolute() / "cards"


def trip_options(
    student: Student, places: Sequence[Rect], changed: Callable[[], object]
) -> list[Button]:
    """The rows for the trip's bet and its hours."""

    def choose(**changes: int) -> None:
        student.enrol(**changes)
        changed()

    bets, bet, hours, (first, second) = student.bets, student.bet, student.hours, places
    return [
        option(
            "bet",
            "Bet",
            first,
            bets,
            bet,
            lambda n: choose(bet=n),
            dollars,
            "Your bet on each hand.",
        ),
        option(
            "hours",
            "Hours",
            second,
            HOURS,
            hours,
            lambda n: choose(hours=n),
            str,
            "At the table, over the whole trip.",
        ),
    ]


class CardScreen(BlackboardPage):
    heading = "Your card"

    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host)
        note_help(self.seat)
        self._student, self._title = Student(self.seat), VENUES[table_name].title
        self._rules, self.folder = self.seat.casino.rules_of(table_name), card_folder(self.seat)
        self._dealer = VENUES[table_name].dealer
        self.card: TripCard | None = None
        self.saved: TripCard | None = None
        """The card that the saved files show."""
        self._faces: list[Surface] = []
        self._back, self._failure = False, ""
        self._saving, self._shown = True, False
        """The files are written only after a frame has shown "Saving..."."""
        self._read_trip()

    def buttons(self) -> list[Button]:
        turn_at, main_at = footer(96, 104)
        turn = Button("turn", "Turn it over", turn_at, self._turn, ("t",))
        label, press = "Done", self.host.back
        if not self._saving and (self.saved is None or self.saved != self.card):
            label, press = "Save again", self._save_again
        main = Button("main", label, main_at, press, ("space", "pad x"), BRIGHT, guarded=True)
        return [main, *self._options, turn, self.back_button()]

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self.card is None:
            self.card = card = self.seat.odds.get(trip_card, self._rules, *self._trip)
            if card:
                self._faces = [
                    card_pictures.wallet_front(card),
                    card_pictures.wallet_back(card),
                ]
            return card is not None
        if self._saving and self._shown:
            self._save(self.card)
            return True
        return False

    def paint_body(self, canvas: Surface) -> None:
        self._shown = self.card is not None
        if self._faces:
            paint.block(canvas, _CARD.move(2, 3), INK)
            canvas.blit(self._faces[self._back], _CARD)
        draw_teacher(canvas, self._dealer, _ADVICE, _TEACHER, pleased=True)
        if self._saving:
            blackboard.heading(canvas, "Saving...", _NEWS)
            return
        current = self.saved is not None and self.saved == self.card
        blackboard.heading(canvas, "Saved" if current else "Not saved", _NEWS)
        y = _NEWS.y + 24
        for line in _path_lines(self.folder, _NEWS.width):
            paint.text(canvas, line, _NEWS.x, y, GOLD)
            y += paint.LINE
        for words in (self._failure,) if self._failure else _FILES:
            colour = ROSE if self._failure else PAPER
            y = paint.paragraph(canvas, words, _NEWS.move_to(top=y + 7), colour)

    def _read_trip(self) -> None:
        self.card, self._trip = None, (self._student.bet, self._student.hours)
        self._options = trip_options(self._student, _OPTIONS, self._change_trip)

    def _change_trip(self) -> None:
        """Turn to the back, which shows the money, and work the card out again."""
        self._back = True
        self._read_trip()

    def _turn(self) -> None:
        self._back = not self._back

    def _save_again(self) -> None:
        self._saving, self._shown = True, False

    def _save(self, card: TripCard) -> None:
        self._saving, self._failure = False, ""
        try:
            card_pictures.save_pictures(card, self._title, self.folder)
        except OSError as error:
            self.saved = None
            self._failure = _printable(f"That folder could not be written to: {error.strerror}.")
        else:
            self.saved = card
            self._student.note_card(self._rules)
        self.new_prompt()


def _printable(text: str) -> str:
    return "".join(each if each in art.font().letters else "?" for each in text)


def _path_lines(path: Path, width: int) -> list[str]:
    """Wrap a path, after a separator where possible."""
    lines = [""]
    for part in re.split(r"(?<=[/\\])", _printable(str(path))):
        for piece in [part] if art.font().width(part) <= width else part:
            if art.font().width(lines[-1] + piece) > width:
                lines.append("")
            lines[-1] += piece
    return lines
