"""Which game is better: two to eight of them side by side, in dollars an hour."""

import argparse
import shlex
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import NoReturn

from analysis.commands import options
from analysis.commands.counter_flags import (
    add_counter,
    counter_from,
    counter_report,
    counting_flags,
)
from analysis.commands.output import (
    print_json,
    print_phrases,
    print_saved,
    print_table,
    print_wrapped,
)
from analysis.commands.progress import ProgressBar, bar
from analysis.commands.rule_flags import add_rules, assumed_rules, rules_from, rules_report
from analysis.counter.comparison import ComparedGame, ranked, too_close, verdict
from analysis.counter.player import CardCounter, card_counter
from analysis.counter.stakes import LOWEST_MINIMUM, USUAL_BANKROLL, Stakes
from analysis.counter.wording import counter_facts, hourly_name, ramp_cautions, risk_name
from analysis.trips.plan import USUAL_PACE
from analysis.wording import measured
from game.core import TABLES
from game.counting import SYSTEMS
from game.counting.winnings import rounds_an_hour

_FEWEST, _MOST = 2, 8
_SHORT_RUN, _SHORT_RUN_DOUBT = 100_000, 0.93
_EXAMPLE = 'compare "--table strip" "--table riverboat --penetration 5/6"'


class _GameParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "games",
        nargs="*",
        metavar='"GAME"',
        help='its own options, in quotes, such as "--decks 2 --system ko". A table, a system or a '
        "lone switch goes by its bare name, such as strip, ko or h17. Options outside the quotes "
        "are for all the games",
    )
    _add_game_options(parser)
    options.add_dollars(parser, "--bankroll", "what a counter can lose", default=USUAL_BANKROLL)
    options.add_risk(parser, "of ever losing the bankroll")
    options.add_how_many(
        parser, "--rounds", "for each game, enough to know it to within 1%% of the best"
    )
    options.add_threads(parser)
    options.add_seed(parser)
    options.add_out(parser, "where to plot the ranking")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    if not _FEWEST <= len(args.games) <= _MOST:
        raise ValueError(
            f"give {_FEWEST} to {_MOST} games, not {len(args.games)}, as in {_EXAMPLE}. Write a "
            "lone switch without its dashes, as in compare h17 s17"
        )
    asked = {
        " ".join(text.split()) or "no changes": _game_options(text, args) for text in args.games
    }
    if len(asked) < len(args.games):
        raise ValueError("a game is given twice")
    if len({game.bet is None for game in asked.values()}) > 1:
        raise ValueError("give every game a --bet, or none: a counter's unit is set by the risk")

    progress = ProgressBar()
    games = ranked(_measured(asked, progress))
    if args.json:
        print_json(_report(games, asked, args))
    else:
        _print_games(games, asked)
        print(f"Seed: {args.seed}.\n")
        print_wrapped(verdict(games), *_cautions(games))
        _print_ranking(games)

    if args.out:
        from analysis.plots import canvas
        from analysis.plots.comparison import plot_comparison

        canvas.save(plot_comparison(games), args.out)
        if not args.json:
            print_saved("the plot", args.out)
    return progress.status


def _add_game_options(parser: argparse.ArgumentParser) -> None:
    options.add_dollars(parser, "--bet", "compare what this flat bet costs, with no counting")
    add_counter(parser)
    options.add_pace(parser, "as in the count command, or with --bet as in trip")
    add_rules(parser)


def _game_options(text: str, shared: argparse.Namespace) -> argparse.Namespace:
    """One game's own options, over those for all."""
    parser = _GameParser(add_help=False, allow_abbrev=False)
    _add_game_options(parser)
    try:
        words = shlex.split(text.replace("\\", "\\\\"))  # A backslash may be part of a path.
        for place, word in enumerate(
            takewhile(lambda word: word[:1] != "-", map(str.lower, words))
        ):
            flag = "table=" if word in TABLES else "system=" if word in SYSTEMS else ""
            words[place] = f"--{flag}{word}"
        own = {
            name: value
            for name, value in vars(parser.parse_args(words)).items()
            if value is not None
        }
        replaced = dict.fromkeys(("ramp", "spread")) if own.keys() & {"ramp", "spread"} else {}
        game = argparse.Namespace(**vars(shared) | replaced | own)
        if game.bet and (flags := counting_flags(game)):
            raise ValueError(f"--bet is for a player who does not count, so leave out {flags[0]}")
        rules_from(game)
    except ValueError as error:
        raise ValueError(f'in "{text}": {error}') from None
    return game


def _measured(
    asked: dict[str, argparse.Namespace], progress: ProgressBar
) -> Iterator[ComparedGame]:
    """A short run of each finds about the best SCORE, to 1% of which all are then measured."""
    from analysis.counter.run import measure_counter

    players, runs, best = {}, {}, 0.0
    with bar(len(asked), "games") as shown:
        for name, game in asked.items():
            players[name], rules = _player(name, game), rules_from(game)
            runs[name] = partial(
                measure_counter, rules, players[name], seed=game.seed, threads=game.threads
            )
            best = max(best, runs[name](rounds=_SHORT_RUN).score)
            shown.update()
    for name, game in asked.items():
        beside = 0 if game.bet else best * _SHORT_RUN_DOUBT
        results = runs[name](rounds=game.rounds, beside=beside, follow=progress)
        if game.bet:
            pace = game.pace or round(USUAL_PACE * players[name].pace / rounds_an_hour())
            yield ComparedGame(
                name, results, Stakes(game.bet, game.bankroll, pace, game.risk), False
            )
        else:
            yield ComparedGame.counted(name, results, game.bankroll, game.pace, game.risk)
        if progress.interrupted:
            return


def _player(name: str, game: argparse.Namespace) -> CardCounter:
    rules, spots, others = rules_from(game), game.spots or 1, game.others or 0
    try:
        if game.bet:
            return card_counter(rules, ramp="0:1", indices=(), spots=spots, others=others)
        return counter_from(game, rules)
    except ValueError as error:
        raise ValueError(f'in "{name}": {error}') from None


def _report(
    games: list[ComparedGame], asked: dict[str, argparse.Namespace], args: argparse.Namespace
) -> dict[str, object]:
    def one(game: ComparedGame) -> dict[str, object]:
        results = game.results
        return {
            "name": game.name,
            "dollars_per_hour": game.hourly,
            "margin": game.margin,
            "unit": game.stakes.unit,
            "pace": game.stakes.pace,
            **{name: getattr(results, name) for name in figures.split()},
            **rules_report(asked[game.name]),
            **(counter_report(results.counter, results.rules) if game.counts else {}),
        }

    figures = "wins win_per_100 std_error std_dev player_edge score n0 rounds"
    return {
        "bankroll": args.bankroll,
        "risk": args.risk,
        "seed": args.seed,
        "games": list(map(one, games)),
        "too_close": [[first.name, second.name] for first, second in too_close(games)],
    }


def _print_games(games: list[ComparedGame], asked: dict[str, argparse.Namespace]) -> None:
    for place, game in enumerate(games, 1):
        counter, rules = game.results.counter, game.results.rules
        print(f"{place}. {game.name}")
        print_phrases("   Rules", rules.summary())
        if game.counts:
            print(f"   {counter_facts(counter)}\n   Tags: {counter.system.tags_text}.")
            print(f'   Bets, as count:units: "{counter.ramp}".')
    if table := next((game.default_table for game in asked.values() if assumed_rules(game)), None):
        print(f"Rules that were not given are assumed to be as at --table {table}.")


def _cautions(games: list[ComparedGame]) -> list[str]:
    said = [
        f'"{one.name}" can\'t be told apart from "{other.name}".'
        for one, other in too_close(games)
        if one is not games[0]
    ]
    for game in games:
        said += [f'In "{game.name}": {caution}' for caution in ramp_cautions(game.results)]
        if (unit := game.results.counter.ramp.unit) and game.stakes.unit:
            stakes = game.stakes._replace(unit=unit)
            said.append(
                f'In "{game.name}": the ramp is scaled to that risk. In your dollars it wins '
                f"{hourly_name(game.results, stakes)} an hour, with a risk of "
                f"{risk_name(game.results, stakes)}."
            )
    smallest = (game.stakes.unit * game.results.ramp.smallest for game in games if game.counts)
    if any(0 < bet < LOWEST_MINIMUM for bet in smallest):
        said.append(
            f"Few tables take bets under ${LOWEST_MINIMUM}, so a game with a smaller unit needs a "
            "larger bankroll, or has more risk."
        )
    return said


def _print_ranking(games: list[ComparedGame]) -> None:
    counts = games[0].counts
    rows = [["", "Game", "An hour", "", "Your edge", "", "Unit" if counts else "Bet", "Pace"]]
    rows[0] += ["SCORE", ""] * counts
    for place, game in enumerate(games, 1):
        results, unit = game.results, game.stakes.unit
        row = [
            str(place),
            game.name,
            *(measured(game.hourly, game.margin, "+$") if unit else ("no clear win", "")),
        ]
        row += measured(results.player_edge, results.margin(lambda each: each.player_edge), "+%")
        row += [
            measured(unit, unit / 100 * counts, "$")[0] if unit else "",
            f"{game.stakes.pace:g}",
        ]
        if counts:
            row += (
                measured(results.score, results.margin(lambda each: each.score))
                if unit
                else ("", "")
            )
        rows.append(row)
    print_table(rows, "><><><>>" + "><" * counts)
    print("\nA +/- is the margin that the true figure is within, in 19 runs out of 20.")
