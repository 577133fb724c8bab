"""The player's tour as it is stored: their stars, and the one match that they are in."""

import random
from itertools import chain
from typing import Any

from game.core import Action, IllegalAction, shoe_seeds
from game.core.events import Event
from game.documents import Documents
from game.odds.chart import Chart
from game.tour.coaching import Judgement, toward_clean_play
from game.tour.match import Match
from game.tour.progress import Progress
from game.tour.review import Review
from game.tour.rooms import ROOM_NAMED, Fixture

STARS, MATCH = "tour", "match"
"""The keys of its two documents."""


class Career:
    """Every change is stored before the caller hears of it.

    A match is started, played or given up, settled and closed. No other can start until then, so
    that no result and no mistake can be walked away from.
    """

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self.progress = Progress.from_json(documents.document(STARS))
        self.match: Match | None = None
        self.before: Progress | None = None
        """Once the match is settled, the progress that it started from."""
        self.called_off = False
        """Whether a stored match could not be played by this version."""
        if (stored := documents.document(MATCH)) is not None:
            self._resume(stored)

    @property
    def next_fixture(self) -> Fixture:
        """That of the match in hand, or else the one that leads on."""
        return self.match.fixture if self.match else self.progress.next_fixture()

    def refusal(self, fixture: Fixture) -> str | None:
        """Why a match cannot be started; None if it can."""
        if self.match:
            waiting = self.match.fixture
            lap = "" if waiting.lap == fixture.lap else ", on the other lap,"
            return f"Finish your {waiting.kind} at {waiting.venue.title}{lap} first."
        return self.progress.refusal(fixture.lap, ROOM_NAMED[fixture.room], fixture.kind)

    def start(self, fixture: Fixture) -> Match:
        if reason := self.refusal(fixture):
            raise IllegalAction(reason)
        self.match = Match(fixture, self._next_seed())
        self._store()
        return self.match

    def deal(self, bet: int, chart: Chart) -> list[Event]:
        happened = self._playing.deal(bet, chart)
        self._store()
        return happened

    def play(self, action: Action, chart: Chart) -> list[Event]:
        happened = self._playing.play(action, chart)
        self._store()
        return happened

    def note_help(self) -> None:
        if self._playing.note_help():
            self._store()

    def give_up(self) -> None:
        if not self._playing.over:
            self._playing.given_up = True
            self._store()

    def so_far(self, hands: list[tuple[Judgement, ...]]) -> Progress:
        """The progress with the run of clean play that the judged `hands` of the match make."""
        decisions = toward_clean_play(chain(*hands))
        start = self.before or self.progress
        return start.after(self._playing.fixture, won=False, decisions=decisions)

    def settle(self, review: Review) -> None:
        """Award the stars of a match that is over. It happens once, however often it is asked."""
        match = self._playing
        if not match.over:
            raise IllegalAction("The match is not over.")
        if self.before is None:
            self.before, decisions = self.progress, toward_clean_play(review.judgements)
            self.progress = self.before.after(match.fixture, won=match.won, decisions=decisions)
            self._documents.keep(STARS, self.progress.to_json(), now=False)
            self._store()

    def close(self) -> None:
        """The player has seen the result."""
        if self.before is None:
            raise IllegalAction("The match is not settled.")
        self.match = self.before = None
        self._documents.keep(MATCH, None)

    @property
    def _playing(self) -> Match:
        if self.match is None:
            raise IllegalAction("No match has been started.")
        return self.match

    def _next_seed(self) -> int:
        """A practice seed names every match of its tour."""
        if self._documents.seed is None:
            return next(shoe_seeds())
        source = random.Random(f"{self._documents.seed} {self.progress.matches}")
        return int(source.random() * 2**31)

    def _resume(self, stored: Any) -> None:
        try:
            match, before = Match.from_json(stored), stored["before"]
        except (LookupError, TypeError, ValueError, OverflowError):
            self.called_off = True
            return
        self.match = match
        self.before = Progress.from_json(before) if before is not None and match.over else None

    def _store(self) -> None:
        before = self.before.to_json() if self.before else None
        self._documents.keep(MATCH, self._playing.to_json() | {"before": before})
