"""How hard the tour is, for five scripted players: `python -m scripts.balance MATCHES [--json]`.

Angles are picked as a run offers them, by the worths that the game shows. Each such draft is played
for up to 20 matches in every room, and runs are then put together from that draft's results.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import NamedTuple

from game import odds
from game.casino.habits import copies_the_dealer
from game.core import Action
from game.tour import ROOMS, YOU, Kind, Match, Run, Terms
from game.tour.adviser import PlayTurn, best_play, charts_play
from game.tour.angles import ANGLES
from game.tour.betting import best_bet
from game.tour.match import BetTurn, Foreseen
from game.tour.progress import STARS_A_LAP
from game.tour.rooms import HANDS
from game.tour.run import MOST_ANGLES
from game.tour.worth import worth, worths

_MATCHES_A_DRAFT = 20


class Script(NamedTuple):
    bet: Callable[[BetTurn], int]
    play: Callable[[PlayTurn], Action]


GOOD = Script(lambda position: best_bet(position.standings), partial(best_play, exact=False))
"""Follows the adviser, but for speed prices plays from an endless shoe, and reads no tells."""
_SMALL = GOOD._replace(bet=lambda position: position.bets_of(YOU)[0])
_BLIND = _SMALL._replace(
    play=lambda turn: Action.DECLINE if turn.view.is_insurance else Action.STAND
)
_CHART = Script(lambda position: GOOD.bet(position._replace(foreseen=Foreseen())), charts_play)
_CARELESS = _SMALL._replace(
    play=lambda turn: copies_the_dealer(turn.view, odds.basic_chart(turn.view.rules))
)
PLAYERS: dict[str, Callable[[int], Script]] = {
    "good": lambda played: GOOD,
    "careless": lambda played: _CARELESS,
    "chart_only": lambda played: _CHART,
    "blind_start": lambda played: _BLIND if played < HANDS // 2 else GOOD,
    "small_bets": lambda played: _SMALL if played < HANDS - 2 else GOOD,
}
"""Each one's script, by the hands played. All but the careless one hold the draft's angles."""


def play_match(terms: Terms, player: str, seed: int, hands: int | None = None) -> Match:
    """To its end, or until so many `hands` are played."""
    match = Match(terms, seed)
    while not match.over and match.played != hands:
        script, asked = PLAYERS[player](match.played), match.asked
        if isinstance(asked, PlayTurn):
            match.play(script.play(asked))
        else:
            match.deal(script.bet(asked))
    return match


def good_choice(run: Run) -> tuple[str | None, str | None]:
    """The angle to take, and the one to give up, by their worths here and in the last room."""

    later = len(ROOMS) - run.won - 1
    values = {
        name: here / run.room.minimum + later * last / ROOMS[-1].minimum
        for name, (here, last) in worths(run).items()
    }
    take = max(run.offer, key=values.__getitem__)
    if len(run.held) < MOST_ANGLES:
        return take, None
    drop = min(run.held, key=values.__getitem__)
    return (take, drop) if values[take] > values[drop] else (None, None)


def draft(number: int, lap: int) -> Iterator[tuple[tuple[str, ...], Run]]:
    """Each room's offer, and the run after choosing. Drafts range from no stars to a lap's."""
    stars = number % (STARS_A_LAP + 1)
    run = Run.start(number, lap, stars)
    while not run.finished:
        offer, run = run.offer, run.choose(*good_choice(run))
        yield offer, run
        run = run.after(Kind.DUEL, won=True, stars=stars)


Wins = dict[tuple[str, Kind], list[list[bool]]]
"""For a player and a kind of match: in each room, whether each match was won."""


def play_draft(seeds: range, lap: int, *, heats: bool) -> tuple[Wins, Counter[tuple[str, bool]]]:
    """Its results, and how often each angle was offered and then taken or not."""
    wins: Wins = defaultdict(list)
    picks: Counter[tuple[str, bool]] = Counter()
    for offer, run in draft(seeds.start // _MATCHES_A_DRAFT, lap):
        picks.update((name, name in run.held) for name in offer)
        for player, kind in [(name, Kind.DUEL) for name in PLAYERS] + [("good", Kind.HEAT)] * heats:
            terms = (run._replace(held=()) if player == "careless" else run).terms(kind)
            shoes = (seed * len(ROOMS) + run.won for seed in seeds)
            wins[player, kind].append([play_match(terms, player, seed).won for seed in shoes])
    return wins, picks


def share_of_runs(rooms: list[list[bool]], kind: Kind, source: random.Random) -> float:
    """Of as many runs as there are results in a room, each drawn from those results."""
    finished = 0
    for _ in rooms[0]:
        run = Run(0)
        while not run.over:
            run = run.after(kind, won=source.choice(rooms[run.won]), stars=0)
        finished += run.finished
    return finished / len(rooms[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int, help="how many for each room and player")
    parser.add_argument("--json", action="store_true", help="print the duels alone, as JSON")
    parser.add_argument("--lap", type=int, choices=(1, 2), default=1)
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("play one match or more")
    seeds = range(args.matches)
    batches = [seeds[start:][:_MATCHES_A_DRAFT] for start in seeds[::_MATCHES_A_DRAFT]]
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(partial(play_draft, lap=args.lap, heats=not args.json), batches))
    drafts = [wins for wins, _ in played]
    shares = {
        key: [fmean(won for wins in drafts for won in wins[key][n]) for n in range(len(ROOMS))]
        for key in drafts[0]
    }
    if args.json:
        rows = [
            {"room": room.name} | {player: shares[player, Kind.DUEL][n] for player in PLAYERS}
            for n, room in enumerate(ROOMS)
        ]
        print(json.dumps(rows))
        return
    print(f"{'':18}", *(f"{name:>9}" for name in (*(room.name for room in ROOMS), "mean", "runs")))
    source = random.Random(0)
    for (player, kind), row in shares.items():
        runs = fmean(share_of_runs(wins[player, kind], kind, source) for wins in drafts)
        print(f"{f'{player}, {kind}':18}", *(f"{each:9.1%}" for each in (*row, fmean(row), runs)))
    picks = sum((picks for _, picks in played), Counter[tuple[str, bool]]())
    print(f"\n{'Angle':18} {'offered':>9} {'taken':>9} {'worth alone, in bets':>21}")
    for name, angle in ANGLES.items():
        offered = picks[name, True] + picks[name, False]
        alone = fmean(worth(room, (), angle) / room.minimum for room in ROOMS)
        print(f"{name:18} {offered:9} {picks[name, True] / max(1, offered):9.0%} {alone:21.1f}")


if __name__ == "__main__":
    main()
