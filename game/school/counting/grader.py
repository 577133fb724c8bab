"""Grades a counter's counts, bets and plays at a table, and collects them in a report."""

import random
from datetime import date
from statistics import fmean
from typing import Any

from game.coach import Grade, advice_for
from game.coach.count import Count, count_text
from game.coach.counter import BetCall, BetMark, call_for, index_situation, stake_text
from game.coach.situation import Situation
from game.core import DECK, Action, Table, View, events
from game.counting import departure
from game.counting.plan import Plan
from game.odds.chart import Chart
from game.school.counting.reports import CountedRound, CountingError, ShoeReport, Skill


class CounterGrader:
    """Grades a counter. Call `before_move` and `after_move` around each deal and play.

    `every` is how many rounds may pass between two of the dealer's questions.
    """

    def __init__(self, report: ShoeReport, every: range, source: random.Random) -> None:
        self.report, self._every, self._source = report, every, source
        self.drift = 0.0
        """The error of the player's last answer, if it has not been corrected."""
        self.bet_mark: BetMark | None = None
        self.bet_comment = ""
        """The coach's comment on the last bet."""
        self.chart_misses: list[Grade] = []
        """The wrong plays that no index affects."""
        self._rounds_to_go = source.choice(every)
        self._move: tuple[Plan, Chart, BetCall | View, int] | None = None
        """The plan, the chart, the pending decision, and how many events came before it."""
        self._plan: Plan | None = None
        self._unseen = 0
        """The cards left after the last round."""

    @property
    def due(self) -> bool:
        """Whether the dealer will ask, once the round is over."""
        return self._rounds_to_go <= 0

    def ask_now(self) -> None:
        self._rounds_to_go = 0

    def postpone(self) -> None:
        self._rounds_to_go = self._source.choice(self._every)

    def before_move(self, table: Table, plan: Plan, chart: Chart) -> None:
        if table.shoe.finished and not table.in_round:
            self.drift = 0
        decision = table.view if table.in_round else BetCall.at(plan, table, self.drift)
        self._move, self._plan = (plan, chart, decision, len(table.events)), plan

    def after_move(self, table: Table, *, helped: bool = False) -> None:
        """Grade the move, unless it was `helped` by a hint."""
        if self._move is None:
            return
        (plan, chart, decision, past), self._move = self._move, None
        if isinstance(decision, BetCall):
            self._note_bets(decision, [wager.bet for wager in table.wagers], helped)
        elif self.report.rounds and not helped:
            played = next(e for e in table.events[past:] if isinstance(e, events.Played))
            self._mark_play(plan, chart, decision, played.action)
        if self.report.rounds and not table.in_round:
            self._note_cards(plan, table)
            if table.shoe.finished:
                self.ask_now()

    def answer(self, running: float, *, corrects: bool) -> bool:
        """Grade the player's running count. An uncorrected error is counted only once."""
        assert self._plan is not None
        off = running - self.report.rounds[-1].counts[-1]
        right = off in (0, self.drift)
        self._change_round(said=running)
        self.report = self.report._replace(counts=self.report.counts.plus(right))
        if not right:
            words = f"Running count: {count_text(running - off)}, not {count_text(running)}."
            self._note_error(Skill.COUNTS, words, self._miscount_cost(self._plan, off - self.drift))
        self.drift = 0 if corrects else off
        self.postpone()
        return right

    def _note_bets(self, call: BetCall, bets: list[int], helped: bool) -> None:
        plan, count, mark = call.plan, call.exact_count, call.mark(bets)
        self.bet_mark, self.bet_comment = mark, call.comment(bets)
        self._rounds_to_go -= 1
        self.report = report = self.report._replace(
            system=str(plan.system),
            day=date.today().isoformat(),
            rounds=(*self.report.rounds, CountedRound(count, tuple(bets), tuple(call.bets))),
            pace=plan.pace,
            hourly=plan.hourly,
            bankroll=plan.bankroll,
            risk=plan.risk(plan.bankroll),
        )
        if not helped and mark is not BetMark.CAUTIOUS:
            self.report = report._replace(bets=report.bets.plus(mark is not BetMark.WRONG))
        too_large = mark is BetMark.WRONG and sum(bets) > call.stake.total
        if not helped and mark is BetMark.WRONG:
            words = f"Bet at {count_text(count)}: {stake_text(call.bets)}, not {stake_text(bets)}."
            cost = plan.estimate.edge(count) * (call.stake.total - sum(bets))
            self._note_error(Skill.BETS, words, cost)
        if too_large or report.risk_run is not None:
            self.report = self.report._replace(risk_run=_risk_run(plan, report.rounds))

    def _mark_play(self, plan: Plan, chart: Chart, view: View, played: Action) -> None:
        call = call_for(plan.plays, view, chart, self.drift)
        right = played in call.right or played in call.near
        self.report = self.report._replace(plays=self.report.plays.plus(right))
        if right:
            return
        situation, advice = Situation.of(view), advice_for(view)
        words = f"{situation.name}: {call.action}, not {played}."
        if index := call.right[call.action]:
            at, rule = count_text(call.exact_count), departure(index, chart)
            words = f"{situation.name} at {at}: {call.action}, not {played}. Index: {rule}."
            situation = index_situation(index)
        else:
            self.chart_misses.append(Grade(view, played, advice))
        loss = advice.values[call.action] - advice.values[played] if advice.priced else 0
        self._note_error(Skill.PLAYS, words, max(0, loss) * view.bet, situation.id)

    def _note_cards(self, plan: Plan, table: Table) -> None:
        count, cards, counts = Count.before(table.rules, table.opening_shoe, plan.system), [], []
        for event in table.events:
            count = count.after(event)
            if isinstance(event, events.Dealt | events.Revealed) and event.card:
                cards.append(DECK.index(event.card))
                counts.append(count.running)
        self._change_round(cards=tuple(cards), counts=tuple(counts))
        self._unseen = count.unseen

    def _miscount_cost(self, plan: Plan, off: float) -> float:
        """The cents lost since the last answer by a count this far `off`, at equal risk."""
        shift = abs(plan.system.exact_count(off, max(self._unseen, len(DECK) // 2)))
        if not (score := plan.winnings.score):
            return 0

        def score_at(by: int) -> float:
            return plan.estimate.winnings(lambda count: plan.units(count + by), plan.hands).score

        whole, part = int(shift), shift % 1
        kept = sum(
            share * (score_at(by) + score_at(-by)) / 2
            for by, share in ((whole, 1 - part), (whole + 1, part))
        )
        earlier = [each.said is not None for each in reversed(self.report.rounds[:-1])]
        rounds = 1 + [*earlier, True].index(True)
        return max(0, 1 - kept / score) * rounds * plan.hourly / plan.pace

    def _note_error(self, skill: Skill, words: str, cost: float, situation: str = "") -> None:
        error = CountingError(skill, len(self.report.rounds), words, round(cost, 2), situation)
        self.report = self.report._replace(errors=(*self.report.errors, error))

    def _change_round(self, **changes: Any) -> None:
        *earlier, last = self.report.rounds
        self.report = self.report._replace(rounds=(*earlier, last._replace(**changes)))


def _risk_run(plan: Plan, rounds: tuple[CountedRound, ...]) -> float:
    """The risk of ruin if the player always overbet as in these rounds, and never underbet.

    At a count that did not come up, they are taken to bet as at the nearest one that did, changed
    in proportion to the ramp.
    """

    def units(count: int) -> float:
        nearest = min((each.true_count for each in rounds), key=lambda seen: abs(seen - count))
        there = (each for each in rounds if each.true_count == nearest)
        bet = fmean(max(sum(each.bets), sum(each.ramp_bets)) for each in there) / plan.unit
        if ramp := plan.units(nearest) * plan.hands(nearest):
            return min(bet / ramp * plan.units(count), plan.limits.maximum / plan.unit)
        return max(bet, plan.units(count))

    return plan.estimate.winnings(units, plan.hands).risk_of_ruin(plan.bankroll / plan.unit)
