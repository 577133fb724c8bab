"""The questions of the first seven rungs, and an attempt at them."""

import math
import random
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from statistics import pstdev
from typing import NamedTuple

from game.coach.count import count_text
from game.coach.counter import stake_text
from game.coach.situation import Situation
from game.core import DECK, VALUES, Action, Card, Hand, Limits, Rank, Rules, Shoe, View, card_of
from game.core.shoe import SEEDS
from game.counting import TOP, Index, System, departure
from game.counting.estimates import HALF_DECK, decks_judged, half_decks, honest_counts
from game.counting.plan import Plan
from game.counting.plays import affects
from game.odds.chart import PAIR_ONLY_TOTALS, Chart, Row
from game.school.counting import rungs
from game.school.counting.rungs import DECK_SECONDS, Rung, RungResult
from game.school.questions import cards_of, insurance_offer

_USUAL_DECKS = 6


class Syllabus(NamedTuple):
    """The system that a student is learning, and the table that it is for."""

    table_name: str
    rules: Rules
    limits: Limits
    system: System
    plan: Plan | None = None
    chart: Chart | None = None
    """`plan` and `chart` are None until computed. Only the last three rungs need them."""

    @property
    def solved(self) -> tuple[Plan, Chart]:
        assert self.plan is not None
        assert self.chart is not None
        return self.plan, self.chart

    @property
    def shoe_rules(self) -> Rules:
        """The rules for rungs about a long shoe: six decks in place of a single deck."""
        return self.rules if self.rules.decks > 1 else Rules(decks=_USUAL_DECKS)


WHAT_IS_THE_COUNT = "What is the running count?"
_HELD_BACK = 4
_BY_RANK = [[card for card in DECK if card.rank is rank] for rank in Rank]
_FEWEST_CARDS = HALF_DECK // 2 + 1
"""The fewest cards that are half a deck, to the nearest half."""
_GIVEN_COUNT_SPREAD = 0.7, 1.3
"""The mean and deviation of a given running count, in a real shoe's deviations.

Real counts would make 0 and -1 the answer too often.
"""

Answer = float | Action


class CountQuestion(NamedTuple):
    """One question, with all that the student is shown."""

    ask: str
    subject: str
    """The question in a few words, for the verdict and the list of errors."""
    right: tuple[Answer, ...]
    """Every answer that is right, with the exact one first."""
    why: str
    cards: tuple[Card, ...] = ()
    """The cards that are shown before it is asked."""
    at_once: int = 1
    start: float = 0
    """The running count before those cards."""
    held: tuple[Card, ...] = ()
    """The cards of a deck that are not shown."""
    discards: int = 0
    """The cards in the tray."""
    given: float = 0
    """The count that the student is told, on the rungs that show no cards to count."""
    view: View | None = None

    @property
    def turns(self) -> list[tuple[Card, ...]]:
        """The cards, in the groups in which they are shown."""
        return [self.cards[n : n + self.at_once] for n in range(0, len(self.cards), self.at_once)]


def questions(
    rung: Rung, syllabus: Syllabus, source: random.Random, *, whole_shoe: bool = False
) -> list[CountQuestion]:
    """A rung's questions. With `whole_shoe`, a paced rung counts one shoe from start to end."""
    system, times = syllabus.system, range(rungs.times_asked(rung, syllabus.system))
    at_once, sizes = (1, range(15, 19)) if rung is Rung.SINGLES else (2, range(18, 23, 2))
    if whole_shoe and rungs.is_paced(rung, system):
        return list(_carried_on(syllabus, _shoe_in_runs(syllabus, sizes, source), at_once))
    match rung:
        case Rung.SINGLES | Rung.PAIRS:
            return [_run(system, _either_sign(system, sizes, source), at_once) for _ in times]
        case Rung.DECK:
            return [_deck(system, source) for _ in times]
        case Rung.TRAY:
            return [_tray(syllabus, gone) for gone in _depths(syllabus, len(times), source)]
        case Rung.TRUE_COUNT if system.balanced:
            depths = _depths(syllabus, len(times), source)
            return [_true_count(syllabus, gone, source) for gone in depths]
        case Rung.TRUE_COUNT:
            runs = [_every_rank(source.choice(sizes), source) for _ in times]
            return list(_carried_on(syllabus, runs, at_once))
        case Rung.BETS:
            return _bets(syllabus, len(times), source)
        case Rung.INDICES:
            return _index_plays(syllabus, source)
    raise ValueError("the last rung is played at a table")


def _every_rank(size: int, source: random.Random) -> tuple[Card, ...]:
    """Cards that include every rank, so that any wrong tag shows."""
    cards = [source.choice(alike) for alike in _BY_RANK]
    cards += source.sample([card for card in DECK if card not in cards], size - len(cards))
    return tuple(source.sample(cards, size))


def _either_sign(system: System, sizes: range, source: random.Random) -> tuple[Card, ...]:
    """Cards of every rank, whose count is as often below 0 as above it."""
    sign = source.choice((-1, -1, -1, 0, 1, 1, 1))
    while True:
        cards = _every_rank(source.choice(sizes), source)
        count = sum(map(system.tag, cards))
        if (count > 0) - (count < 0) == sign:
            return cards


def _shoe_in_runs(
    syllabus: Syllabus, sizes: range, source: random.Random
) -> list[tuple[Card, ...]]:
    """A shuffled shoe, down to about its cut card."""
    rules = syllabus.shoe_rules
    cards, runs = Shoe.seeded(rules, source.choice(SEEDS)).cards, []
    left = max(rules.cut, len(cards) // 2)
    while left >= (size := source.choice(sizes)):
        runs.append(cards[:size])
        cards, left = cards[size:], left - size
    return runs


def _run(
    system: System, cards: tuple[Card, ...], at_once: int = 1, start: float = 0
) -> CountQuestion:
    count = start + sum(map(system.tag, cards))
    subject = f"The count after {len(cards)} cards"
    why = "Follow the count, and see where you lost it."
    return CountQuestion(WHAT_IS_THE_COUNT, subject, (count,), why, cards, at_once, start)


def _deck(system: System, source: random.Random) -> CountQuestion:
    """A deck with four different cards held back, whose tags do not sum to 0."""
    while True:
        held = tuple(cards_of(source.sample(VALUES, _HELD_BACK), source))
        if kept := sum(map(system.tag, held)):
            break
    rest = [card for card in DECK if card not in held]
    whole = count_text(system.imbalance)
    why = (
        f"A whole deck counts {whole}. These four make {count_text(kept)}, "
        f"so the rest make {count_text(system.imbalance - kept)}."
    )
    return _run(system, tuple(source.sample(rest, len(rest))), 2)._replace(held=held, why=why)


def _depths(syllabus: Syllabus, number: int, source: random.Random) -> list[int]:
    """Numbers of discards, shuffled, up to the cut card and at least two decks.

    Within one deck, a single guess would always be accepted.
    """
    rules = syllabus.shoe_rules
    deepest = min(max(rules.cut, 2 * len(DECK)), sum(rules.counts) - _FEWEST_CARDS)
    span = (deepest - _FEWEST_CARDS) / number
    depths = [_FEWEST_CARDS + int((part + source.random()) * span) for part in range(number)]
    return source.sample(depths, number)


def _tray(syllabus: Syllabus, gone: int) -> CountQuestion:
    decks = syllabus.shoe_rules.decks
    left = decks * len(DECK) - gone
    tenths = round(gone / len(DECK), 1)
    halves = sorted(half_decks(left), key=lambda halves: abs(decks - tenths - halves / 2))
    answers = " or ".join(f"{each / 2:g}" for each in sorted(halves))
    why = f"That leaves {decks - tenths:.3g}. To the half deck, {answers} is right."
    subject = f"Decks left, with {tenths:g} of {decks} gone"
    ask = f"How many of the {decks} decks are left?"
    return CountQuestion(ask, subject, tuple(each / 2 for each in halves), why, discards=gone)


def _true_count(syllabus: Syllabus, gone: int, source: random.Random) -> CountQuestion:
    system, left = syllabus.system, sum(syllabus.shoe_rules.counts) - gone
    scatter = pstdev(map(system.tag, DECK)) * math.sqrt(gone * left / (gone + left))
    running = round(source.gauss(*_GIVEN_COUNT_SPREAD) * scatter) or 1
    decks = decks_judged(left)
    nearest = system.count(running, round(decks * len(DECK)))
    subject = f"{count_text(running)} with {decks:g} {'deck' if decks == 1 else 'decks'} left"
    quotient = f"{count_text(running)} divided by {decks:g} is {running / decks:+.3g}"
    why = f"{quotient}. You round {system.rounding}."
    right = tuple(dict.fromkeys((nearest, *honest_counts(system, running, left))))
    return CountQuestion(
        "What is the true count?", subject, right, why, discards=gone, given=running
    )


def _carried_on(
    syllabus: Syllabus, runs: list[tuple[Card, ...]], at_once: int
) -> Iterator[CountQuestion]:
    """A question for each run of cards, which starts from the count after the run before."""
    count, gone = syllabus.system.start(syllabus.shoe_rules.decks), 0
    for cards in runs:
        yield _run(syllabus.system, cards, at_once, count)._replace(discards=gone)
        count, gone = count + sum(map(syllabus.system.tag, cards)), gone + len(cards)


def _bets(syllabus: Syllabus, number: int, source: random.Random) -> list[CountQuestion]:
    """Bet questions: as many of the ramp's steps as fit, and counts beyond each end."""
    plan, _ = syllabus.solved
    counts = [step.count for step in plan.ramp.steps]
    around = range(counts[0] - 2, counts[-1] + 3)
    asked = source.sample(counts, min(number, len(counts)))
    while len(asked) < number:
        asked.append(source.choice([count for count in around if count not in asked] or around))

    def question(count: int) -> CountQuestion:
        units, at = plan.ramp.bet(count), count_text(count)
        subject = f"The bet at {at}, in units"
        bets = [plan.cents(units)] * plan.hands(count) if units else []
        why = f"At {at} the ramp says {stake_text(bets)}."
        ask = f"How many units do you bet{' on each of two hands' * (len(bets) > 1)}?"
        return CountQuestion(ask, subject, (units,), why, given=count)

    return [question(count) for count in source.sample(asked, number)]


def _index_plays(syllabus: Syllabus, source: random.Random) -> list[CountQuestion]:
    """A question for each of up to `TOP` indices. Half have a count below their index."""
    plan, _ = syllabus.solved
    playable = [each for each in plan.plays.taught if _hand_for(each, syllabus, source)]
    taught = source.sample(playable, min(TOP, len(playable)))
    cases = [
        (index, index.number + source.choice((0, 1) if place % 2 else (-1, -2)))
        for place, index in enumerate(taught)
    ]
    return index_questions(cases, syllabus, source)


def index_questions(
    cases: list[tuple[Index, int]], syllabus: Syllabus, source: random.Random
) -> list[CountQuestion]:
    """A question for each pair of an index and a count, shuffled."""
    (plan, chart), asked = syllabus.solved, []
    for index, count in cases:
        if view := _hand_for(index, syllabus, source):
            plays = plan.plays
            if index.place not in (each.place for each in plays.taught):
                plays = plays._replace(taught=(*plays.taught, index))
            right = plays.right([count], view, chart)
            rules = (departure(each, chart) for each in plays.taught if affects(each, view, chart))
            why = f"The index: {'; '.join(map(str, rules))}."
            subject = f"{Situation.of(view)} at {count_text(count)}"
            ask = "Insurance?" if view.is_insurance else "What is your play?"
            asked.append(CountQuestion(ask, subject, tuple(right), why, given=count, view=view))
    return source.sample(asked, len(asked))


def _hand_for(index: Index, syllabus: Syllabus, source: random.Random) -> View | None:
    """A hand that the index decides: two cards, or three if two would surrender or double."""
    _, chart = syllabus.solved
    for size in (2, 3):
        hands = [values for values, rows in _hands(size).items() if index.row in (None, *rows)]
        for values in source.sample(hands, len(hands)):
            *cards, up = cards_of([*source.sample(values, size), index.up], source)
            view = View.alone(syllabus.rules, Hand.of(*cards), up, bet=syllabus.limits.minimum)
            if view.legal and index.row is None:
                view = insurance_offer(view)
            if view.legal and affects(index, view, chart):
                return view
    return None


@cache
def _hands(size: int) -> dict[tuple[int, ...], tuple[Row, ...]]:
    """The values of every hand of `size` cards, with its rows in the chart."""
    hands: dict[tuple[int, ...], tuple[Row, ...]] = {}
    for values in combinations_with_replacement(VALUES, size):
        hand = Hand.of(*map(card_of, values))
        row = PAIR_ONLY_TOTALS.get(Row.of(hand.total), Row.of(hand.total))
        hands[values] = (row, Row("pair", hand.pair)) if hand.pair else (row,)
    return hands


class RungAttempt:
    """One attempt at one of the first seven rungs."""

    def __init__(self, rung: Rung, questions: list[CountQuestion]) -> None:
        self.rung, self.questions = rung, questions
        self.marks: list[bool] = []
        self.verdict = ""
        """The verdict on the last answer, in a few words."""
        self.errors: list[str] = []
        """Each thing that went wrong, as a sentence."""
        self._seconds = 0.0

    @property
    def finished(self) -> bool:
        return len(self.marks) == len(self.questions)

    @property
    def question(self) -> CountQuestion:
        """The current question."""
        return self.questions[len(self.marks)]

    def answer(self, answer: Answer, seconds: float = 0) -> bool:
        """`seconds` is the time that a deck took, or the pace at which other cards went by."""
        question, timed = self.question, self.rung is Rung.DECK
        self.marks.append(right := answer in question.right)
        seconds = round(seconds, 1) if timed else seconds
        self._seconds = max(self._seconds, seconds)
        given, exact = self.shown(answer), self.shown(question.right[0])
        subject = f"{question.subject} in {seconds:g} s" if timed else question.subject
        self.verdict = f"{subject}: {given}." if right else f"{subject}: {exact}, not {given}."
        if not right:
            self.errors.append(f"{self.verdict} {question.why}" if question.view else self.verdict)
        elif timed and seconds > DECK_SECONDS:
            self.errors.append(f"{subject}: right, but slower than {DECK_SECONDS} s.")
        return right

    @property
    def figures(self) -> list[tuple[str, str]]:
        """The result, as names and figures."""
        figures = [("Right", f"{sum(self.marks)} of {len(self.questions)}")]
        if self._seconds:
            timed = self.rung is Rung.DECK
            name = "Most seconds" if timed else f"Seconds a {rungs.turn_name(self.rung)}"
            figures.append((name, f"{self._seconds:g}"))
        return figures

    @property
    def result(self) -> RungResult:
        asked = len(self.questions)
        passed = self.finished and len(self.errors) <= rungs.misses_allowed(self.rung, asked)
        return RungResult(passed, sum(self.marks), asked, self._seconds)

    def shown(self, answer: Answer) -> str:
        if isinstance(answer, Action):
            return str(answer)
        return f"{answer:g}" if self.rung in (Rung.TRAY, Rung.BETS) else count_text(answer)
