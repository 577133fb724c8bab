"""The flags that describe a card counter, for `count`, `compare` and `trip`."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from analysis.commands import options
from analysis.commands.options import reading
from analysis.commands.output import print_table
from analysis.counter.player import MOST_OWN_SPOTS, CardCounter, card_counter, shift_for, shifted
from analysis.counter.wording import counter_facts, money
from game import counting
from game.core import Rules
from game.core.round import MOST_SPOTS
from game.counting import HI_LO, SYSTEMS, Index, System, index_file, system_named
from game.counting.index import TOP, check_start
from game.counting.ramp import LARGEST_BET, USUAL_SPREAD, Ramp
from game.counting.systems import number

COUNTING = ("system", "ramp", "spread", "sit_out", "indices", "start")
"""The options that only a counter needs. Like `spots` and `others`, they default to None."""

_INDEX_SETS = ("none", "top", "all", "i18")


def add_counter(parser: argparse.ArgumentParser) -> None:
    add_system(parser)
    parser.set_defaults(system=None)
    bets = parser.add_mutually_exclusive_group()
    bets.add_argument(
        "--ramp",
        type=options.reading(Ramp.from_text),
        metavar='"RAMP"',
        help="your bets by count. '0:1 2:4 4:12' bets 4 units from a count of 2, 12 from 4, and "
        "otherwise 1. They may be dollars, as in '0:$15 2:$60'. A bet of 0 sits the round out",
    )
    bets.add_argument(
        "--spread",
        type=options.reading(_spread),
        metavar="N",
        help=f"or find the best bets from 1 unit to N units (default: {USUAL_SPREAD})",
    )
    parser.add_argument(
        "--sit-out", action="store_const", const=True, help="let the best bets sit poor counts out"
    )
    parser.add_argument(
        "--indices",
        type=options.reading(_index_set),
        metavar=f"{'|'.join(_INDEX_SETS)}|FILE",
        help=f"the plays that change with the count, insurance among them: top is the best {TOP} "
        "of the indices command, and i18 the Illustrious 18 and Fab 4 (default: top)",
    )
    parser.add_argument(
        "--start",
        type=options.reading(number),
        metavar="N",
        help="your running count after a shuffle, if the system is unbalanced (default: the one "
        "from which every shoe ends on the sum of a deck's tags, such as -20 for KO and 6 decks)",
    )
    parser.add_argument(
        "--spots",
        type=int,
        choices=range(1, MOST_OWN_SPOTS + 1),
        help="the spots that you play, with the same bet on each (default: 1)",
    )
    parser.add_argument(
        "--others",
        type=int,
        choices=range(MOST_SPOTS),
        metavar=f"0..{MOST_SPOTS - 1}",
        help="other players, who follow basic strategy and act first (default: 0)",
    )


def counting_flags(args: argparse.Namespace) -> list[str]:
    """Those of `COUNTING` that were given."""
    return [f"--{name.replace('_', '-')}" for name in COUNTING if getattr(args, name) is not None]


def counter_from(args: argparse.Namespace, rules: Rules) -> CardCounter:
    system = args.system or HI_LO
    return card_counter(
        rules,
        system,
        ramp=args.ramp,
        spread=args.spread,
        sit_out=bool(args.sit_out),
        indices=_indices(
            args.indices or "top", rules, system, shift_for(rules, system, args.start)
        ),
        start=args.start,
        spots=args.spots or 1,
        others=args.others or 0,
    )


def print_counter(args: argparse.Namespace, counter: CardCounter) -> None:
    print(counter_facts(counter))
    print(f"Tags: {counter.system.tags_text}.")
    if unit := counter.ramp.unit:
        steps = " ".join(
            f"{count}:{money(bet * unit) if bet else 0}" for count, bet in counter.ramp.steps
        )
        print(f"Bets by count: {steps}.")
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


def _spread(text: str) -> int:
    """A spread is often written as 1-12."""
    least, _, most = re.sub(r"\s*(-|–|:|to)\s*", "-", text.strip()).rpartition("-")
    if least not in ("", "1") or text.strip().startswith("-"):
        raise ValueError(
            f"{text!r} is not a spread: write the largest bet in units of the smallest, as in 12 "
            "or 1-12"
        )
    return options.whole_number(most, LARGEST_BET)


def _index_set(text: str) -> str | Path:
    if text.lower() in _INDEX_SETS:
        return text.lower()
    if not text or not (Path(text).exists() or Path(text.partition("#")[0]).is_file()):
        raise ValueError(f"{text!r} is neither a file nor none, top, all or i18")
    return Path(text)


def _indices(name: str | Path, rules: Rules, system: System, shift: int) -> Sequence[Index]:
    if isinstance(name, Path):
        return _indices_in(name, rules, system, shift)
    if name == "i18":
        return counting.published_indices(system)
    if name == "none":
        return ()
    computed = counting.top_indices if name == "top" else counting.all_indices
    return shifted(computed(rules, system), shift)


def _indices_in(path: Path, rules: Rules, system: System, shift: int) -> Sequence[Index]:
    """A file's indices. What is not followed in it is told on standard error."""
    indices, notes = index_file.read_index_file(path, rules, system)
    for note in notes:
        print(f"{path}: {note}", file=sys.stderr)
    if not system.balanced:
        ours = shifted(counting.all_indices(rules, system), shift)
        try:
            check_start(indices, ours, system.start(rules.decks) + shift)
        except ValueError as error:
            raise ValueError(f"{path}: {error}. Give their start with --start") from None
    return indices


def add_system(parser: argparse.ArgumentParser) -> None:
    """Add `--system` and `--tags`. Either leaves a `System` in `args.system`."""
    # As a name, since argparse takes an option that gives the very default for one not given.
    parser.set_defaults(system="hi-lo")
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--system",
        type=reading(system_named),
        metavar="NAME",
        help=f"{', '.join(SYSTEMS)} (default: hi-lo)",
    )
    either.add_argument(
        "--tags",
        dest="system",
        type=reading(System.from_text),
        metavar='"TAGS"',
        help='your own system: a tag for each card, such as "2-6:+1 T:-1 A:-1", or ten tags from '
        "ace to ten",
    )
    # Without this, argparse takes "-1,1,1,..." for an unknown flag.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
