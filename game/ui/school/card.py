"""The trip card's screen. Opening it saves the card's pictures, and shows their folder."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs
from pygame import Rect, Surface

from game.core import dollars
from game.saves import default_folder
from game.school.card import HOURS, TripCard, trip_card
from game.school.student import Student
from game.seat import Seat
from game.ui import art, paint
from game.ui.button import Button
from game.ui.help import note_help
from game.ui.page import BODY, footer, main_button, option
from game.ui.school import blackboard, card_pictures
from game.ui.school.blackboard import BlackboardPage
from game.ui.school.widgets import printable, teacher
from game.ui.screen import Host
from sprites.palette import GOLD, INK, PAPER, ROSE

_CARD = Rect((BODY.x + 4, BODY.y + 6), card_pictures.WALLET)
_OPTIONS = _CARD.move_to(top=_CARD.bottom + 12, height=18)
_STATUS = Rect(_CARD.right + 16, _CARD.y, BODY.right - _CARD.right - 20, 0)
_FILES = (
    "Two pictures are for your phone.",
    "One is for your wallet: print it as a 4x6 inch photo.",
)
_ADVICE = "Most casinos allow a paper card at the table, but not a phone. Good luck!"
_TEACHER = _STATUS.move_to(bottom=blackboard.RAIL).inflate(-40, 0)


def card_folder(seat: Seat) -> Path:
    """Where the pictures go: Pictures, or the save's folder if the player chose one."""
    own = seat.save.folder
    if own is None or own == default_folder():
        return platformdirs.user_pictures_path() / "Retro Blackjack"
    return own.absolute() / "cards"


def trip_options(student: Student, first: Rect, changed: Callable[[], object]) -> list[Button]:
    """The rows for the trip's bet and its hours, from the place `first` down."""

    def choose(field: str, value: int) -> None:
        student.enrol(**{field: value})
        changed()

    set_bet, set_hours = partial(choose, "bet"), partial(choose, "hours")
    bet_help, hours_help = "Your bet on each hand.", "At the table, over the whole trip."
    second = first.move(0, first.height + 6)
    return [
        option("bet", "Your bet", first, student.bets, student.bet, set_bet, dollars, bet_help),
        option("hours", "Hours", second, HOURS, student.hours, set_hours, str, hours_help),
    ]


class CardScreen(BlackboardPage):
    heading = "Your card"

    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host, table_name)
        note_help(self.seat)
        self._student, self.folder = Student(self.seat), card_folder(self.seat)
        self.card: TripCard | None = None
        self.saved: TripCard | None = None
        """The card that the saved files show."""
        self._faces: list[Surface] = []
        self._back, self._failure = False, ""
        self._saving = True
        self._read_trip()

    @property
    def _up_to_date(self) -> bool:
        return self.saved is not None and self.saved == self.card

    def buttons(self) -> list[Button]:
        turn = Button("turn", "Turn it over", footer(96, 120)[0], self._turn, ("t",))
        main = main_button("Done", self.host.back)
        if not (self._saving or self._up_to_date):
            main = main_button("Save again", self._save_again)
        return [main, *self._options, turn, self.back_button()]

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self.card is None:
            self.card = card = self.seat.odds.get(trip_card, self.rules, *self._trip)
            if card:
                self._faces = [card_pictures.wallet_front(card), card_pictures.wallet_back(card)]
            return card is not None
        return self._saving and self._save(self.card)

    def paint_body(self, canvas: Surface) -> None:
        if self._faces:
            paint.block(canvas, _CARD.move(2, 3), INK)
            canvas.blit(self._faces[self._back], _CARD)
        teacher(canvas, self.venue.dealer, _ADVICE, _TEACHER, pleased=True)
        if self._saving:
            blackboard.heading(canvas, "Saving...", _STATUS)
            return
        blackboard.heading(canvas, "Saved" if self._up_to_date else "Not saved", _STATUS)
        folder = _path_lines(self.folder, _STATUS.width)
        y = paint.lines(canvas, folder, _STATUS.x, _STATUS.y + 24, GOLD)
        for words in (self._failure,) if self._failure else _FILES:
            colour = ROSE if self._failure else PAPER
            y = paint.paragraph(canvas, words, _STATUS.move_to(top=y + 7), colour)

    def _read_trip(self) -> None:
        self.card, self._trip = None, (self._student.bet, self._student.hours)
        self._files: tuple[card_pictures.PictureFile, ...] = ()
        self._options = trip_options(self._student, _OPTIONS, self._change_trip)

    def _change_trip(self) -> None:
        """Turn to the back, which shows the money, and work the card out again."""
        self._back = True
        self._read_trip()

    def _turn(self) -> None:
        self._back = not self._back

    def _save_again(self) -> None:
        self._saving, self._files = True, ()

    def _save(self, card: TripCard) -> bool:
        """Have the worker write the pictures. True once it has tried."""
        self._files = self._files or card_pictures.picture_files(card, self.venue.title)
        if (failure := self.seat.odds.get(_write, self._files, self.folder)) is None:
            return False
        self._saving, self._failure, self.saved = False, failure, None if failure else card
        if not failure:
            self._student.note_card(self.rules)
        self.new_prompt()
        return True


def _write(files: tuple[card_pictures.PictureFile, ...], folder: Path) -> str:
    """Write the files, and return "" or an error message."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, picture, zoom in files:
            (folder / name).write_bytes(card_pictures.png(picture, zoom))
    except OSError as error:
        return printable(f"That folder could not be written to: {error.strerror}.")
    return ""


def _path_lines(path: Path, width: int) -> list[str]:
    """Wrap a path, after a separator where possible."""
    lines = [""]
    for part in re.split(r"(?<=[/\\])", printable(str(path))):
        for piece in [part] if art.font().width(part) <= width else part:
            if art.font().width(lines[-1] + piece) > width:
                lines.append("")
            lines[-1] += piece
    return lines
