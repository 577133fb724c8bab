"""The flags that describe a card counter, for `count`, `compare` and `trip`."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from analysis.commands import options
from analysis.commands.output import print_table
from analysis.counter.player import MAX_OWN_SPOTS, CardCounter, card_counter, shift_for, shifted
from analysis.wording import format_dollars
from game import counting
from game.core import Rules
from game.core.round import MOST_SPOTS
from game.counting import HI_LO, SYSTEMS, Index, System, index_file, system_named
from game.counting.index import TOP, check_start
from game.counting.ramp import LARGEST_BET, USUAL_SPREAD, Ramp
from game.counting.systems import number

_COUNTING = ("system", "ramp", "spread", "sit_out", "indices", "start")
"""The options that only a counter needs. Like `spots` and `others`, they default to None."""
_INDEX_SETS = ("none", "top", "all", "i18")

_RAMP_HELP = """your bets by count. '0:1 2:4 4:12' bets 4 units from a count of 2, 12 from 4, and
otherwise 1. They may be dollars, as in '0:$15 2:$60'. A bet of 0 sits the round out"""
_INDICES_HELP = f"""the plays that change with the count, insurance among them: top is the best
{TOP} of the indices command, and i18 the Illustrious 18 and Fab 4 (default: top)"""
_START_HELP = """your running count after a shuffle, if the system is unbalanced (default: the one
from which every shoe ends on the sum of a deck's tags, such as -20 for KO and 6 decks)"""
_TAGS_HELP = """your own system: a tag for each card, such as "2-6:+1 T:-1 A:-1", or ten tags from
ace to ten"""


def add_system(parser: argparse.ArgumentParser) -> None:
    """Add `--system` and `--tags`. Either leaves a `System` in `args.system`."""
    # A name and not HI_LO itself, or argparse would allow --system hi-lo together with --tags.
    parser.set_defaults(system="hi-lo")
    either = parser.add_mutually_exclusive_group()
    options.add(either, "--system", "NAME", system_named, f"{', '.join(SYSTEMS)} (default: hi-lo)")
    options.add(either, "--tags", '"TAGS"', System.from_text, _TAGS_HELP, dest="system")
    # Without this, argparse takes "-1,1,1,..." for an unknown flag.
    parser._negative_number_matcher = re.compile(r"-\.?\d")


def add_counter(parser: argparse.ArgumentParser) -> None:
    add_system(parser)
    parser.set_defaults(system=None)
    bets = parser.add_mutually_exclusive_group()
    options.add(bets, "--ramp", '"RAMP"', Ramp.from_text, _RAMP_HELP)
    text = f"or find the best bets from 1 unit to N units (default: {USUAL_SPREAD})"
    options.add(bets, "--spread", "N", _spread, text)
    text = "let the best bets sit poor counts out"
    parser.add_argument("--sit-out", action="store_const", const=True, help=text)
    options.add(parser, "--indices", f"{'|'.join(_INDEX_SETS)}|FILE", _index_set, _INDICES_HELP)
    options.add(parser, "--start", "N", _start, _START_HELP)
    text = "the spots that you play, with the same bet on each"
    options.add_number(parser, "--spots", text, "1", MAX_OWN_SPOTS)
    text = "other players, who follow basic strategy and act first (default: 0)"
    parser.add_argument(
        "--others", type=int, choices=range(MOST_SPOTS), metavar=f"0..{MOST_SPOTS - 1}", help=text
    )


def counting_flags(args: argparse.Namespace) -> list[str]:
    """The flags that were given, of those that only a counter needs."""
    return [f"--{name.replace('_', '-')}" for name in _COUNTING if getattr(args, name) is not None]


def counter_from(args: argparse.Namespace, rules: Rules, *, dry_run: bool = False) -> CardCounter:
    """The counter that the flags describe. A `dry_run` checks them, and computes nothing slow."""
    system = args.system or HI_LO
    shift = shift_for(rules, system, args.start)
    needs_ramp = dry_run and not args.ramp
    return card_counter(
        rules,
        system,
        ramp="0:1" if needs_ramp else args.ramp,
        spread=None if needs_ramp else args.spread,
        sit_out=bool(args.sit_out) and not needs_ramp,
        indices=_indices(args.indices or "top", rules, system, shift, dry_run),
        start=args.start,
        spots=args.spots or 1,
        others=args.others or 0,
    )


def unit_from(args: argparse.Namespace, name: str) -> float | None:
    """A counter's unit in dollars: that of a ramp in dollars, or else the option `name`."""
    given, of_ramp = getattr(args, name), args.ramp and args.ramp.unit
    if of_ramp and given not in (None, of_ramp):
        raise ValueError(f"a ramp in dollars needs no --{name}: its smallest bet is the unit")
    unit: float | None = given or of_ramp
    return unit


def print_counter(args: argparse.Namespace, counter: CardCounter) -> None:
    print(f"{counter}\nTags: {counter.system.tags_text}.")
    if unit := counter.ramp.unit:
        steps = (
            f"{at}:{format_dollars(bet * unit) if bet else 0}" for at, bet in counter.ramp.steps
        )
        print(f"Bets by count: {' '.join(steps)}.")
    else:
        best = f", the best for a spread of {counter.spread}" if counter.spread else ""
        print(f'Bets, as count:units: "{counter.ramp}"{best}.')
    if isinstance(args.indices, Path):
        rows = [["Your indices", "From", "Play", "Below it"]]
        for index in counter.indices:
            above, below = (str(play[0]) if play else "play on" for play in index[-2:])
            rows.append([index.situation, f"{index.number:+}", above, below])
        print_table(rows, "<><<")
        print()


def counter_report(counter: CardCounter, rules: Rules) -> dict[str, object]:
    """What a command's JSON says about the counter."""
    return {
        "system": str(counter.system),
        "tags": counter.system.tags,
        "start": counter.start(rules),
        "spots": counter.spots,
        "others": counter.others,
        "ramp": [step._asdict() for step in counter.ramp.steps],
        "indices": [index_file.to_fields(index) for index in counter.indices],
    }


def _start(text: str) -> float:
    return int(start) if (start := number(text)).is_integer() else start


def _spread(text: str) -> int:
    """Read a spread, which is often written as 1-12."""
    least, _, most = re.sub(r"\s*(-|–|:|to)\s*", "-", text.strip()).rpartition("-")
    if least not in ("", "1") or text.strip().startswith("-"):
        cure = "write the largest bet in units of the smallest, as in 12 or 1-12"
        raise ValueError(f"{text!r} is not a spread: {cure}")
    return options.whole_number(most, LARGEST_BET)


def _index_set(text: str) -> str | Path:
    if text.lower() in _INDEX_SETS:
        return text.lower()
    if not text or not (Path(text).exists() or Path(text.partition("#")[0]).is_file()):
        raise ValueError(f"{text!r} is neither a file nor none, top, all or i18")
    return Path(text)


def _indices(
    source: str | Path, rules: Rules, system: System, shift: int, dry_run: bool
) -> Sequence[Index]:
    """A named set of indices, or a file's. Notes on how that was read go to standard error."""
    if source == "i18":
        return counting.published_indices(system)
    own = index_file.read_index_file(source, rules, system) if isinstance(source, Path) else None
    if source == "none" or dry_run:
        return ()
    if not own:
        return shifted(
            counting.all_indices(rules, system)[: TOP if source == "top" else None], shift
        )
    for note in own.notes:
        print(f"{source}: {note}", file=sys.stderr)
    if not system.balanced:
        computed = shifted(counting.all_indices(rules, system), shift)
        try:
            check_start(own.indices, computed, system.start(rules.decks) + shift)
        except ValueError as error:
            raise ValueError(f"{source}: {error}. Give their start with --start") from None
    return own.indices
