"""Which game is better: two to eight of them side by side, in dollars an hour."""

import argparse
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NoReturn

from analysis.commands import counter_flags, options, output
from analysis.commands.rule_flags import add_rules, assumed_rules, rules_from, rules_report
from analysis.counter.comparison import ComparedGame, ranked, too_close, verdict
from analysis.counter.player import CardCounter, card_counter
from analysis.counter.results import LOWEST_MINIMUM, USUAL_BANKROLL, Stakes
from analysis.counter.wording import format_hourly, format_risk, ramp_warnings
from analysis.trips.plan import USUAL_PACE
from analysis.wording import format_with_margin
from game.core import TABLES
from game.counting import SYSTEMS
from game.counting.winnings import rounds_an_hour

_MIN_GAMES, _MAX_GAMES = 2, 8
_PILOT_ROUNDS = 100_000
_PILOT_DISCOUNT = 0.93
"""The best SCORE of the pilot runs is taken this much lower, in case luck has raised it."""
_EXAMPLE = 'compare "--table strip" "--table riverboat --penetration 5/6"'
_GAME_HELP = """its own options, in quotes, such as "--decks 2 --system ko". A table, a system or a
lone switch goes by its bare name, such as strip, ko or h17. Options outside the quotes are for all
the games"""
_FIGURES = ("wins", "win_per_100", "std_error", "std_dev", "player_edge", "score", "n0", "rounds")

_Options = dict[str, argparse.Namespace]
"""Each game's options, by its name."""


class _GameParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar='"GAME"', help=_GAME_HELP)
    _add_game_options(parser)
    options.add_dollars(parser, "--bankroll", "what a counter can lose", default=USUAL_BANKROLL)
    options.add_risk(parser, "of ever losing the bankroll")
    options.add_how_many(parser, "--rounds", "for each game, enough to know it to 1%% of the best")
    options.add_threads(parser)
    options.add_seed(parser)
    options.add_out(parser, "where to plot the ranking")


def run(args: argparse.Namespace) -> int:
    if not _MIN_GAMES <= len(args.games) <= _MAX_GAMES:
        raise ValueError(
            f"give {_MIN_GAMES} to {_MAX_GAMES} games, not {len(args.games)}, as in {_EXAMPLE}. "
            "Write a lone switch without its dashes, as in compare h17 s17"
        )
    asked = {" ".join(text.split()) or "no changes": _read_game(text, args) for text in args.games}
    if len(asked) < len(args.games):
        raise ValueError("a game is given twice")
    if len({game.bet is None for game in asked.values()}) > 1:
        raise ValueError("give every game a --bet, or none: a counter's unit is set by the risk")

    progress = output.ProgressBar()
    games = ranked(_simulate(asked, progress))
    if args.json:
        report = {"bankroll": args.bankroll, "risk": args.risk, "seed": args.seed}
        report["games"] = [_report(game, asked[game.name]) for game in games]
        report["too_close"] = [[one.name, other.name] for one, other in too_close(games)]
        output.print_json(report)
    else:
        _print_games(games, asked)
        print(f"Seed: {args.seed}.\n")
        output.print_wrapped(verdict(games), *_warnings(games))
        _print_ranking(games)
    if args.out:
        from analysis.plots.comparison import plot_comparison

        output.save(args, "the plot", plot_comparison(games))
    return progress.status


def _add_game_options(parser: argparse.ArgumentParser) -> None:
    options.add_dollars(parser, "--bet", "compare what this flat bet costs, with no counting")
    counter_flags.add_counter(parser)
    options.add_pace(parser, "as in the count command, or with --bet as in trip")
    add_rules(parser)


@contextmanager
def _naming_errors(game: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f'in "{game}": {error}') from None


def _read_game(text: str, shared: argparse.Namespace) -> argparse.Namespace:
    """One game's own options, on top of those for all. They are checked before any game runs."""
    parser = _GameParser(add_help=False, allow_abbrev=False)
    _add_game_options(parser)
    with _naming_errors(text):
        words = shlex.split(text.replace("\\", "\\\\"))  # A backslash may be part of a path.
        bare = next((at for at, word in enumerate(words) if word[:1] == "-"), len(words))
        words[:bare] = [_flag_for(word.lower(), parser) for word in words[:bare]]
        flags = [re.sub("=.*", "", word) for word in words]
        if twice := [flag for flag in ("--table", "--system") if flags.count(flag) > 1]:
            raise ValueError(f"{twice[0]} is given twice. Put each game in its own quotes")
        own = {
            key: value for key, value in vars(parser.parse_args(words)).items() if value is not None
        }
        replaced = dict.fromkeys(("ramp", "spread")) if own.keys() & {"ramp", "spread"} else {}
        game = argparse.Namespace(**vars(shared) | replaced | own)
        if game.bet and (flags := counter_flags.counting_flags(game)):
            raise ValueError(f"--bet is for a player who does not count, so leave out {flags[0]}")
        counter_flags.counter_from(game, rules_from(game), dry_run=True)
    return game


def _flag_for(word: str, parser: argparse.ArgumentParser) -> str:
    """The flag that a bare word stands for."""
    if word in TABLES or word in SYSTEMS:
        return f"--{'table' if word in TABLES else 'system'}={word}"
    if f"--{word}" not in parser._option_string_actions:
        raise ValueError(f"{word!r} is not a table ({', '.join(TABLES)}), a system or a switch")
    return f"--{word}"


def _simulate(asked: _Options, progress: output.ProgressBar) -> Iterator[ComparedGame]:
    """Simulate each game to within 1% of the best SCORE, which short pilot runs estimate first."""
    from analysis.counter.run import measure_counter

    runs, best = {}, 0.0
    with output.bar(len(asked), "games") as shown:
        for name, game in asked.items():
            with _naming_errors(name):
                player = _player(game)
            seeded = partial(measure_counter, seed=game.seed, threads=game.threads)
            runs[name] = partial(seeded, rules_from(game), player)
            if not (game.bet or game.rounds):
                best = max(best, _PILOT_DISCOUNT * runs[name](rounds=_PILOT_ROUNDS).score)
            shown.update()
    for name, game in asked.items():
        results = runs[name](rounds=game.rounds, best_score=best, follow=progress)
        if game.bet:
            pace = game.pace or round(USUAL_PACE * results.counter.pace / rounds_an_hour())
            stakes = Stakes(game.bet, game.bankroll, pace, game.risk)
            yield ComparedGame(name, results, stakes, counts=False)
        else:
            yield ComparedGame.counted(name, results, game.bankroll, game.pace, game.risk)
        if progress.status:
            return


def _player(game: argparse.Namespace) -> CardCounter:
    rules, spots, others = rules_from(game), game.spots or 1, game.others or 0
    if game.bet:
        return card_counter(rules, ramp="0:1", indices=(), spots=spots, others=others)
    return counter_flags.counter_from(game, rules)


def _report(game: ComparedGame, asked: argparse.Namespace) -> dict[str, object]:
    results = game.results
    return {
        "name": game.name,
        "dollars_per_hour": game.hourly,
        "margin": game.margin,
        "unit": game.stakes.unit,
        "pace": game.stakes.pace,
        **{name: getattr(results, name) for name in _FIGURES},
        **rules_report(asked),
        **(counter_flags.counter_report(results.counter, results.rules) if game.counts else {}),
    }


def _print_games(games: list[ComparedGame], asked: _Options) -> None:
    for rank, game in enumerate(games, 1):
        print(f"{rank}. {game.name}")
        output.print_phrases("   Rules", game.results.rules.summary())
        if game.counts:
            counter = game.results.counter
            print(f"   {counter}\n   Tags: {counter.system.tags_text}.")
            print(f'   Bets, as count:units: "{counter.ramp}".')
    if table := next((game.default_table for game in asked.values() if assumed_rules(game)), None):
        print(f"Rules that were not given are assumed to be as at --table {table}.")


def _warnings(games: list[ComparedGame]) -> Iterator[str]:
    for one, other in too_close(games):
        if one is not games[0]:  # The verdict names those that are level with the best.
            yield f'"{one.name}" can\'t be told apart from "{other.name}".'
    for name, results, stakes, _ in games:
        yield from (f'In "{name}": {warning}' for warning in ramp_warnings(results))
        if results.ramp.unit and stakes.unit:
            as_written = stakes._replace(unit=results.ramp.unit)
            yield (
                f'In "{name}": the ramp is scaled to that risk. In your dollars it wins '
                f"{format_hourly(results, as_written)} an hour, with a risk of "
                f"{format_risk(results, as_written)}."
            )
    smallest = (game.stakes.unit * game.results.ramp.smallest for game in games if game.counts)
    if any(0 < bet < LOWEST_MINIMUM for bet in smallest):
        yield (
            f"Few tables take bets under ${LOWEST_MINIMUM}, so a game with a smaller unit needs a "
            "larger bankroll, or has more risk."
        )


def _print_ranking(games: list[ComparedGame]) -> None:
    counts = games[0].counts
    rows = [["", "Game", "An hour", "", "Your edge", "", "Unit" if counts else "Bet", "Pace"]]
    rows[0] += ["SCORE", ""] * counts
    for rank, game in enumerate(games, 1):
        results, unit = game.results, game.stakes.unit
        hourly, stake, score = ("no clear win", ""), "", ("", "")
        if unit:
            hourly = format_with_margin(game.hourly, game.margin, "+$")
            stake = format_with_margin(unit, unit / 100 * counts, "$")[0]
            score = results.format(lambda each: each.score)
        edge, pace = results.format(lambda each: each.player_edge, "+%"), f"{game.stakes.pace:g}"
        rows.append([str(rank), game.name, *hourly, *edge, stake, pace, *(score if counts else ())])
    output.print_table(rows, "><><><>>" + "><" * counts)
    print(f"\n{output.MARGIN_NOTE}")
