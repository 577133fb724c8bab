"""The contents of the strategy card for a casino trip: chart, signals, rules and bankroll."""

import math
from dataclasses import replace
from functools import lru_cache
from itertools import count, groupby
from statistics import NormalDist
from typing import NamedTuple

from game.coach import table_edge
from game.coach.cells import OPENING_HANDS
from game.coach.thumb import never_insure
from game.core import Action, Rules, card_of, dollars
from game.english import plural
from game.odds.chart import UPCARDS, Row, code_of, parse_cell
from game.school.course import ROUNDS_AN_HOUR, Course, chance_to_play, course_at, hourly

HOURS = (1, 2, 3, 4, 6, 8, 12, 16, 24)
RISK = 0.05
"""The accepted chance that the bankroll runs out before the trip ends."""

_SIGNALS = {
    Action.HIT: "tap the felt.",
    Action.STAND: "wave a flat hand over your cards.",
    Action.DOUBLE: "add an equal bet, and show one finger.",
    Action.SPLIT: "add an equal bet, and show two fingers.",
    Action.SURRENDER: "say it aloud.",
}
_HELD_CARDS = "If you hold your cards, scrape them to hit, or tuck them under your bet to stand."
_MOST_DECKS_HELD = 2
_CHART_RULES = ("double", "das", "surrender", "hole_card")
"""The rules that change a chart, besides decks and soft 17. Unusual ones are named."""
_NO_PUSH = 0.91
"""The share of hands that win or lose."""
_MEAN_SQUARES = {Action.DOUBLE: 4 * _NO_PUSH, Action.SPLIT: 4.0, Action.SURRENDER: 0.25}
"""About the mean square of a round's result, in bets, by its first play."""


class ChartLine(NamedTuple):
    """Neighbouring rows of the chart that are played alike."""

    rows: tuple[Row, ...]
    label: str
    codes: tuple[str, ...]
    """The code for each of `UPCARDS`, with "Dh" and "Rh" shortened to "D" and "R"."""


class TripCard(NamedTuple):
    chart: dict[str, list[ChartLine]]
    """By the kind of row."""
    second_choices: str
    """What to do if a double or a surrender is not allowed."""
    insurance: str
    signals: dict[Action, str]
    held_cards: str
    """The signals of a game that is dealt face down, if this one may be."""
    sign: tuple[str, ...]
    """What to look for on the table's sign, most important first."""
    bring: int
    """In cents."""
    money: str
    """A sentence on how long that sum lasts."""


@lru_cache(maxsize=8)
def trip_card(rules: Rules, bet: int, hours: int) -> TripCard:
    """The card for one table. It runs the solver, so screens call it on the worker."""
    course = course_at(rules)
    plays = {cell[0] for cell in course.chart.cells.values()}
    chart = {kind: _chart_lines(course, kind) for kind in course.rows}
    cost = hourly(course.edge, bet) * hours
    time = plural(hours, "hour")
    money = (
        f"On {round(1 / RISK) - 1} trips in {round(1 / RISK)} it lasts {time} at {dollars(bet)} a "
        f"hand. On average you {'lose' if cost > 0 else 'win'} {_whole(abs(cost))}."
    )
    return TripCard(
        chart,
        _second_choices(
            {code for lines in chart.values() for line in lines for code in line.codes}
        ),
        never_insure(rules) if rules.naturals else "",
        {play: words for play, words in _SIGNALS.items() if play in plays},
        _HELD_CARDS if rules.decks <= _MOST_DECKS_HELD else "",
        _sign(rules, bet),
        bet * bets_to_bring(course, hours * ROUNDS_AN_HOUR),
        money,
    )


def bets_to_bring(course: Course, rounds: int) -> int:
    """The smallest bankroll, in bets, whose risk of ruin in `rounds` is `RISK` or less.

    The bankroll is taken as Brownian motion with the table's edge for its drift. Its chance of ever
    falling so far within the time has a closed form.
    """
    loss, variance = course.edge * rounds, _mean_square(course) * rounds
    below = NormalDist(0, math.sqrt(variance)).cdf

    def risk(bets: int) -> float:
        return below(loss - bets) + math.exp(2 * loss * bets / variance) * below(-loss - bets)

    return next(bets for bets in count(1) if risk(bets) <= RISK)


def _mean_square(course: Course) -> float:
    """The mean square of a round's result, in bets. A round lost at the peek counts 1."""
    rules, total, played = course.rules, 0.0, 0.0
    won, staked = map(int, rules.pays.split(":")) if rules.naturals else (1, 1)
    for hand in OPENING_HANDS:
        for up in UPCARDS:
            chance = chance_to_play(rules, tuple(card.value for card in hand.cards), up)
            if legal := hand.legal_actions(rules, up=up):
                square = _MEAN_SQUARES.get(course.chart.action(hand, up, legal), _NO_PUSH)
            else:
                square = (won / staked) ** 2
            total, played = total + chance * square, played + chance
    return total + 1 - played


def _chart_lines(course: Course, kind: str) -> list[ChartLine]:
    def codes(row: Row) -> tuple[str, ...]:
        return tuple(course.chart.printed(row, up).removesuffix("h") for up in UPCARDS)

    rows, lines = course.rows[kind], []
    for same, group in groupby(rows, codes):
        run = tuple(group)
        first, last = (
            f"{card_of(n).rank}s" if kind == "pair" else str(n) for _, n in (run[0], run[-1])
        )
        if kind != "pair" and run[-1] == rows[-1]:
            lines.append(ChartLine(run, f"{first}+", same))
        else:
            lines.append(ChartLine(run, first if first == last else f"{first}-{last}", same))
    return lines


def _second_choices(codes: set[str]) -> str:
    cells = sorted(map(parse_cell, codes), key=code_of)
    if not (letters := sorted(codes & {"D", "R"})):
        return ""
    words = f"Can't {' or '.join(letters)}? Hit."
    for play in (Action.STAND, Action.SPLIT):
        if named := [code_of(cell) for cell in cells if cell[1:] == (play,)]:
            words += f" On {' or '.join(named)}, {play}."
    return words


def _sign(rules: Rules, bet: int) -> tuple[str, ...]:
    def extra(worse: Rules, better: Rules) -> str:
        return _whole(hourly(table_edge(worse) - table_edge(better), bet))

    fair = replace(rules, pays="3:2")
    if table_edge(rules) > table_edge(fair):
        advice = "Look for blackjack at 3:2, never 6:5. This table costs"
        pays = f"{advice} {extra(rules, fair)} an hour more."
    else:
        advice = "Blackjack must pay 3:2. Walk away from 6:5, which costs"
        pays = f"{advice} {extra(replace(rules, pays='6:5'), fair)} an hour more."
    in_force, usual = rules.in_force(), Rules()
    unusual = (name for name in _CHART_RULES if getattr(rules, name) != getattr(usual, name))
    names = (name for name in ("decks", "h17", *unusual) if name in in_force)
    return pays, f"This chart is for: {', '.join(in_force[name].phrase for name in names)}."


def _whole(cents: float) -> str:
    return dollars(max(100, round(cents, -2)))
