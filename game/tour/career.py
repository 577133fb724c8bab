"""The player's tour as it is stored: their stars, best runs, and current run and match."""

import random
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.core import Action, IllegalAction, Table, shoe_seeds
from game.core.events import Event
from game.documents import Documents
from game.tour.match import Match
from game.tour.progress import Progress
from game.tour.review import Review
from game.tour.rooms import LAPS, ROOMS
from game.tour.run import Run
from game.tour.terms import Kind

STARS, MATCH, RUN, BEST_RUNS, PLAYER = "tour", "match", "run", "best runs", "tour player"
"""The keys of its documents."""
RUNS_KEPT = 5

_Read = TypeVar("_Read")


class Profile(NamedTuple):
    name: str
    face: str


class Career:
    """The tour's saved state. Every change is stored before its method returns.

    A match is started, played or given up, settled and closed. Nothing else can happen until then,
    so the player cannot walk away from a result or a mistake.
    """

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self.called_off = False
        """Whether a stored run or match could not be played by this version."""
        self.progress = Progress.from_json(documents.document(STARS))
        self.player = self._read(PLAYER, lambda stored: Profile(str(stored[0]), str(stored[1])))
        self.best_runs = self._read(BEST_RUNS, lambda runs: [*map(Run.from_json, runs)]) or []
        self.run = self._read(RUN, Run.from_json)
        self.match = self._read(MATCH, Match.from_json)
        self.before: Progress | None = None
        """Once the match is settled, the progress that it started from."""
        if self.match and self.match.over:
            before = documents.document(MATCH).get("before")
            self.before = None if before is None else Progress.from_json(before)

    @property
    def laps_open(self) -> int:
        return min(LAPS, 1 + self.has_finished(1))

    @property
    def table(self) -> Table:
        return self._playing.table

    def has_finished(self, lap: int) -> bool:
        won = any(run.finished and run.lap == lap for run in self.best_runs)
        return won or (lap, ROOMS[-1].name) in self.progress.trophies

    def introduce(self, player: Profile) -> None:
        self.player = player
        self._documents.keep(PLAYER, player)

    def start_run(self, lap: int = 1) -> Run:
        if self.match or self.run:
            raise IllegalAction("Finish what you have begun first.")
        if lap > self.laps_open:
            raise IllegalAction("Win a run to open the second lap.")
        run = Run.start(self._next_seed("run"), lap, self.progress.stars())
        self._keep_run(run)
        return run

    def choose(self, name: str | None, drop: str | None = None) -> None:
        self._keep_run(self._between_matches.choose(name, drop))

    def close_run(self) -> None:
        """End the run, once the player has seen its result or has given it up."""
        if not (run := self._between_matches).over:
            self._rank(run)
        self._keep_run(None)

    def start(self, kind: Kind) -> Match:
        run = self._between_matches
        if run.offer or run.over:
            raise IllegalAction("Choose an angle first." if run.offer else "The run is over.")
        self.match = Match(run.terms(kind), self._next_seed("match"))
        self._store()
        return self.match

    def deal(self, bet: int) -> list[Event]:
        happened = self._playing.deal(bet)
        self._store()
        return happened

    def play(self, action: Action) -> list[Event]:
        happened = self._playing.play(action)
        self._store()
        return happened

    def note_help(self) -> None:
        """Record that an answer has been shown, here or anywhere else in the game."""
        if self.match and self.match.note_help():
            self._store()

    def give_up(self) -> None:
        if not self._playing.over:
            self._playing.given_up = True
            self._store()

    def settle(self, review: Review) -> None:
        """Award a finished match's stars and purse. Later calls do nothing."""
        match = self._playing
        if not match.over:
            raise IllegalAction("The match is not over.")
        if self.before is not None:
            return
        self.before, decisions = self.progress, review.toward_clean_play
        self.progress = self.before.after(match.terms, won=match.won, decisions=decisions)
        self._documents.keep(STARS, self.progress.to_json(), now=False)
        if self.run:
            run = self.run.after(match.terms.kind, won=match.won, stars=self.progress.stars())
            self._keep_run(run, now=False)
            if run.over:
                self._rank(run)
        self._store()

    def close(self) -> None:
        """Clear the match, once the player has seen its result."""
        if self.before is None:
            raise IllegalAction("The match is not settled.")
        self.match = self.before = None
        self._documents.keep(MATCH, None)

    @property
    def _playing(self) -> Match:
        if self.match is None:
            raise IllegalAction("No match has been started.")
        return self.match

    @property
    def _between_matches(self) -> Run:
        if self.run is None or self.match:
            raise IllegalAction("Finish your match first." if self.match else "Start a run first.")
        return self.run

    def _read(self, key: str, read: Callable[[Any], _Read]) -> _Read | None:
        try:
            return None if (stored := self._documents.document(key)) is None else read(stored)
        except (LookupError, TypeError, ValueError, OverflowError):
            self.called_off |= key in (RUN, MATCH)
            return None

    def _next_seed(self, purpose: str) -> int:
        """A seed for a run or a match. A practice seed determines them all."""
        if self._documents.seed is None:
            return next(shoe_seeds())
        source = random.Random(f"{self._documents.seed} {purpose} {self.progress.matches}")
        return int(source.random() * 2**31)

    def _rank(self, run: Run) -> None:
        """Add a run to its lap's best runs, unless it won nothing."""
        runs = sorted([*self.best_runs, run], key=lambda each: each.rank, reverse=True)
        laps = [[each for each in runs if each.lap == lap] for lap in range(1, LAPS + 1)]
        self.best_runs = [each for lap in laps for each in lap[:RUNS_KEPT] if each.won]
        self._documents.keep(BEST_RUNS, [each._asdict() for each in self.best_runs], now=False)

    def _keep_run(self, run: Run | None, *, now: bool = True) -> None:
        self.run = run
        self._documents.keep(RUN, run and run._asdict(), now=now)

    def _store(self) -> None:
        before = self.before.to_json() if self.before else None
        self._documents.keep(MATCH, self._playing.to_json() | {"before": before})
