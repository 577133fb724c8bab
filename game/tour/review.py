"""The coach in a match, where the aim is to finish first and not to win the most."""

from typing import NamedTuple

from game import odds
from game.coach import Grade, Verdict, grade_round
from game.coach.reasons import DOING, TIE, percent
from game.core import Action, Record
from game.core.money import DOLLAR
from game.tour.bets import Past
from game.tour.chances import bet_chance, play_chances
from game.tour.match import bets_made, hands_left_at
from game.tour.rooms import HANDS, Fixture
from game.tour.standings import Standings

_BET_STEP = 10 * DOLLAR


class Judgement(NamedTuple):
    grade: Grade
    chances: dict[Action, float]
    """The chance to finish first after each legal action."""

    @property
    def demanded(self) -> bool:
        """Whether it left the chart, and gave up nothing of the chance to finish first."""
        played, advised = self.grade.played, self.grade.advice.action
        return played is not advised and self.chances[played] >= self.chances[advised] - TIE

    @property
    def sound(self) -> bool:
        return self.grade.verdict is not Verdict.MISTAKE or self.demanded

    @property
    def comment(self) -> str:
        if not self.demanded:
            return self.grade.comment
        played, advised = self.grade.played, self.grade.advice.action
        mine, charts = percent(self.chances[played]), percent(self.chances[advised])
        if mine == charts:
            return f"The chart says {advised}, but {DOING[played]} is as good for the standings."
        return (
            f"The chart says {advised}, but the standings ask for more: {DOING[played]} gave a "
            f"{mine} chance to finish first, and {DOING[advised]} {charts}."
        )


class LastBet(NamedTuple):
    """The player's bet on the last hand, and the best one, each with its chance to finish first."""

    bet: int
    chance: float
    best_bet: int
    best_chance: float


class Review(NamedTuple):
    judgements: tuple[Judgement, ...]
    luck: int
    """The cents by which the player's chips beat what their bets and plays could expect."""
    last_bet: LastBet | None
    """None if the match ended before its last hand."""

    @property
    def decisions(self) -> list[bool]:
        """Whether each decision that counts towards clean play was sound. Help earns no credit."""
        return [each.sound for each in self.judgements if each.grade.counts or not each.sound]


def judge(record: Record, hands_left: int) -> tuple[Judgement, ...]:
    """The player's decisions in one hand, as far as it has gone."""
    standings, chart = Standings.of(record, hands_left), odds.basic_chart(record.rules)
    grades = grade_round(record).grades
    return tuple(Judgement(each, play_chances(each.view, standings, chart)) for each in grades)


def review(fixture: Fixture, records: tuple[Record, ...]) -> Review:
    """All of a finished match."""
    judgements = (
        each for n, record in enumerate(records) for each in judge(record, hands_left_at(n))
    )
    expected = sum(graded.house + graded.choices for graded in map(grade_round, records))
    won = records[-1].replay().bankroll - records[0].bankroll
    last_bet = _last_bet(fixture, *records[-2:]) if len(records) >= HANDS else None
    return Review(tuple(judgements), round(won - expected), last_bet)


def _last_bet(fixture: Fixture, before: Record, last: Record) -> LastBet:
    """Rivals who bet after the player answer each bet as they really would have."""
    made, chart = Standings.of(last, hands_left=1), odds.basic_chart(last.rules)
    chips = {each.name: each.chips for each in made.entrants}
    pasts = {g.name: Past(g.bet, chips.get(g.name, 0) - g.bankroll) for g in before.company}
    rivals = {rival.name: rival for rival in fixture.rivals}
    entrants = (e._replace(bet=None) if n >= made.place else e for n, e in enumerate(made.entrants))
    asked = made._replace(entrants=tuple(entrants))

    def chance(bet: int) -> float:
        answered = bets_made(asked.with_bet(bet), rivals, pasts)._replace(place=made.place)
        return bet_chance(last.rules, chart, answered)

    actual = bet_chance(last.rules, chart, made)
    chances = {last.bet: actual} | {
        bet: chance(bet) for bet in _telling_bets(asked) if bet != last.bet
    }
    best = max(chances, key=lambda bet: round(chances[bet], 3))
    return LastBet(last.bet, actual, best, chances[best])


def _telling_bets(standings: Standings) -> list[int]:
    """Round bets, and those a chip either side of drawing level with somebody."""
    own, least, most = standings.own, standings.limits.minimum, standings.most(standings.own)
    gaps = {
        abs(other.chips + times * standings.likely_bet(other) - own.chips)
        for other in standings.others
        for times in (-1, 0, 1, 2)
    }
    edges = {
        gap // parts // DOLLAR * DOLLAR + chip
        for gap in gaps
        for parts in (1, 2)
        for chip in (-DOLLAR, DOLLAR)
    }
    return [
        bet
        for bet in (*range(least, most, _BET_STEP), most, *sorted(edges))
        if least <= bet <= most
    ]
