"""A match as the table screen sees it. The coach's part is worked out on the odds thread."""

from game import odds
from game.coach import Advice
from game.core import Action, Rules, View
from game.core.events import Event
from game.odds.chart import Chart
from game.seat import Seat
from game.tour import Career, Match
from game.tour.coaching import Judgement, judge_hands, match_advice
from game.tour.last_bet import BetChances, last_bet_chances
from game.tour.needs import play_needs
from game.tour.review import review
from game.tour.standings import Standings


def _chart(rules: Rules) -> Chart:
    """Called on the odds thread, so that the solver is loaded there."""
    return odds.basic_chart(rules)


def _needs(view: View, standings: Standings) -> str:
    return play_needs(view, standings, _chart(view.rules))


class MatchGame:
    _judged: list[tuple[Judgement, ...]] | None
    """Each hand's, unless there has been a move since."""

    def __init__(self, seat: Seat, career: Career, match: Match) -> None:
        self._worker, self._career, self.match = seat.odds, career, match
        self.table, self.table_name = match.table, match.fixture.room
        self._chart = self._worker.wait(_chart, self.table.rules)
        self.clean_run = career.progress.clean_run(match.fixture.lap, match.fixture.room)
        """With this match's decisions, as far as they have been judged."""
        self._note_move()

    @property
    def repeat_bet(self) -> int:
        return self.standings.legal(self.table.bet)

    def deal(self, bet: int) -> list[Event]:
        happened = self._career.deal(bet, self._chart)
        self._note_move()
        return happened

    def play(self, action: Action) -> list[Event]:
        happened = self._career.play(action, self._chart)
        self._note_move()
        return happened

    def advice(self) -> Advice | None:
        return self._worker.get(match_advice, self._view, self.standings) if self._view else None

    def note_help(self) -> None:
        self._career.note_help()

    def judgements(self) -> tuple[Judgement, ...]:
        """Of the latest hand, once they are ready."""
        if self._judged is None:
            self._judged = self._worker.get(judge_hands, tuple(self.match.records))
            if self._judged:
                room, _, lap, _ = self.match.fixture
                self.clean_run = self._career.so_far(self._judged).clean_run(lap, room)
        elif self.match.over:  # Start on the result, so that it is ready when asked for.
            self._worker.get(review, tuple(self.match.records))
        return self._judged[-1] if self._judged else ()

    def needs(self) -> str | None:
        """What the waiting decision of a last hand has to bring."""
        return self._worker.get(_needs, self._view, self.standings) if self._view else None

    def bet_chances(self) -> BetChances | None:
        """For the last bet, which is about to be made."""
        return self._worker.get(last_bet_chances, self.table.rules, self.match.betting)

    def _note_move(self) -> None:
        self._judged = None
        self._view = self.table.view if self.table.in_round else None
        if not self.match.over:
            self.standings = self.match.standings
            self.foreseen = self.standings if self._view else self.match.betting.foreseen
