"""How hard the tour is: `python -m scripts.balance MATCHES [--json]`, by two scripted players."""

import argparse
import json
import random
import statistics
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from game.casino.habits import copies_the_dealer
from game.core import Action, View
from game.odds import basic_chart
from game.odds.chart import Chart
from game.tour import ROOMS, Fixture, Kind, Match, Progress
from game.tour.bets import Past
from game.tour.rivals import EXPERT
from game.tour.standings import Standings

MINUTES_A_MATCH = 3.5
"""At normal speed, with about three seconds of thought for each bet, play and result."""
_TOURS = 1000


class Player(NamedTuple):
    bet: Callable[[Standings], int]
    play: Callable[[View, Standings, Chart], Action]


PLAYERS = {
    "good": Player(lambda standings: EXPERT.bet(standings, Past()), EXPERT.play),
    "careless": Player(
        lambda standings: standings.limits.minimum,
        lambda view, _, chart: copies_the_dealer(view, chart),
    ),
}
"""The good one plays the chart, and bets the closing hands and plays the last by the standings."""


class Played(NamedTuple):
    won: bool
    decisions: int


def play_match(fixture: Fixture, player: Player, seed: int, hands: int | None = None) -> Match:
    """To its end, or until so many `hands` are played."""
    match, chart = Match(fixture, seed), basic_chart(fixture.venue.rules)
    while not match.over and match.played != hands:
        standings = match.standings
        match.deal(standings.legal(player.bet(standings)), chart)
        while match.table.in_round:
            match.play(player.play(match.table.view, match.standings, chart), chart)
    return match


def play_matches(fixture: Fixture, player: str, matches: int) -> list[Played]:
    played = (play_match(fixture, PLAYERS[player], seed) for seed in range(matches))
    return [Played(m.won, sum(len(record.actions) for record in m.records)) for m in played]


def tour_matches(results: dict[Fixture, list[Played]], source: random.Random) -> int:
    """The length of a first lap without a mistake, with matches drawn from those played."""
    progress, matches = Progress({}), 0
    while not progress.has_finished(1):
        fixture = progress.next_fixture()
        won, decisions = source.choice(results[fixture])
        progress = progress.after(fixture, won=won, decisions=[True] * decisions)
        matches += 1
    return matches


def _share_won(results: list[Played]) -> float:
    return sum(each.won for each in results) / len(results)


def _length(matches: float) -> str:
    return f"{matches:.0f} matches ({matches * MINUTES_A_MATCH / 60:.1f} hours)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int, help="how many for each room and player")
    parser.add_argument("--json", action="store_true", help="print the duels alone, as JSON")
    parser.add_argument("--lap", type=int, choices=(1, 2), default=1)
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("play one match or more")
    duels = [room.fixture(Kind.DUEL, args.lap) for room in ROOMS]
    heats = [] if args.json else [room.fixture(Kind.HEAT, args.lap) for room in ROOMS]
    with ProcessPoolExecutor() as pool:

        def play(player: str, fixtures: list[Fixture]) -> dict[Fixture, list[Played]]:
            each = partial(play_matches, player=player, matches=args.matches)
            return dict(zip(fixtures, pool.map(each, fixtures), strict=True))

        good, careless = play("good", duels + heats), play("careless", duels)
    rows = [
        {"room": duel.room, "good": _share_won(good[duel]), "careless": _share_won(careless[duel])}
        for duel in duels
    ]
    if args.json:
        print(json.dumps(rows))
        return
    print(f"{'Room':10} {'Duel, good':>11} {'Duel, careless':>15} {'Heat, good':>11}")
    for row, heat in zip(rows, heats, strict=True):
        print(
            f"{heat.room:10} {row['good']:11.1%} {row['careless']:15.1%}",
            f"{_share_won(good[heat]):11.1%}",
        )
    if args.lap == 1 and all(map(_share_won, good.values())):
        source = random.Random(0)
        low, *_, high = tenths = statistics.quantiles(
            (tour_matches(good, source) for _ in range(_TOURS)), n=10
        )
        print(
            f"The good player's tour takes {_length(tenths[4])} at the median,",
            f"and from {_length(low)} to {_length(high)} in 8 tours out of 10.",
            sep="\n",
        )


if __name__ == "__main__":
    main()
