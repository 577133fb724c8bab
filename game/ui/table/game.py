"""What the table screen needs of the game that is being played at it."""

from typing import Protocol

from game.coach import Advice, RoundGrade
from game.core import Action, Table
from game.core.events import Event


class Game(Protocol):
    """Free play's `Seat` is one. Each move is settled at once, and the screen catches up."""

    @property
    def table(self) -> Table:
        """`deal` may put another in its place."""

    @property
    def table_name(self) -> str:
        """The venue."""

    @property
    def repeat_bet(self) -> int:
        """What is dealt if the player puts no chips down."""

    def deal(self, bet: int) -> list[Event]:
        """All that happens up to the player's first decision, or to the end of the round."""

    def play(self, action: Action) -> list[Event]:
        """All that happens up to the player's next decision, or to the end of the round."""

    def advice(self) -> Advice | None:
        """On the decision that the table waits for; None until it is ready, or if there is none."""

    def grades(self) -> RoundGrade | None:
        """Of the round in progress, or else of the last; None likewise."""

    def note_help(self) -> None:
        """The answer to the waiting decision has been on show."""
