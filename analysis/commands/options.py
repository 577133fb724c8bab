"""Options that several commands take, apart from the rules."""

import argparse
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal, DecimalException
from pathlib import Path
from typing import TypeVar

from analysis import files
from analysis.arguments import MOST_DOLLARS
from analysis.strategies import NAMES, find_strategy
from analysis.wording import either
from game.counting.winnings import USUAL_RISK

PICTURES = (".png", ".svg", ".pdf")

_LARGEST_NUMBER = 10**15
_MOST_THREADS = 1024
_FASTEST_PACE = 10_000
_LEAST_RISK, _LEAST_AMBIGUOUS_RISK = 1e-12, Decimal("0.25")
_PLAIN = r"\d+|\d+(\.\d+)?e\+?\d{1,3}"
_GROUPED = r"\d{1,3}([,_ ]\d{3})+"

_Value = TypeVar("_Value")


def reading(read: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """Wrap `read` as an argparse type that keeps the message of its ValueError."""

    def option_type(text: str) -> _Value:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return option_type


def whole_number(text: str, most: int = _LARGEST_NUMBER) -> int:
    """Read a number from 1 up, as people type it.

    >>> [whole_number(text) for text in ("1e6", "2.5E3", "1,000,000")]
    [1000000, 2500, 1000000]
    """
    if re.fullmatch(f"{_PLAIN}|{_GROUPED}", text.strip().lower()):
        number = Decimal(re.sub("[,_ ]", "", text))
        if 1 <= number <= most and number == int(number):
            return int(number)
    raise ValueError(f"{text!r} is not a whole number from 1 to {most:,}")


def add_how_many(parser: argparse.ArgumentParser, flag: str, default: int | str) -> None:
    """Add a count. If `default` is text, it only goes in the help, and the value is None."""
    number, words = (None, default) if isinstance(default, str) else (default, f"{default:,}")
    parser.add_argument(
        flag,
        type=reading(whole_number),
        default=number,
        metavar="N",
        help=f"how many to play, such as 1e6 or 1,000,000 (default: {words})",
    )


def whole_dollars(text: str) -> int:
    """Read whole dollars as people type them.

    >>> whole_dollars("$25"), whole_dollars("10,000.00")
    (25, 10000)
    """
    try:
        return whole_number(re.sub(r"^\$|\.00?$", "", text.strip()), MOST_DOLLARS)
    except ValueError:
        raise ValueError(f"{text!r} is not whole dollars from 1 to {MOST_DOLLARS:,}") from None


def add_dollars(
    parser: argparse.ArgumentParser,
    flag: str,
    purpose: str,
    default: int | None = None,
    required: bool = False,
) -> None:
    parser.add_argument(
        flag,
        type=reading(whole_dollars),
        default=default,
        required=required,
        metavar="DOLLARS",
        help=purpose if default is None else f"{purpose} (default: {default:,})",
    )


def add_pace(parser: argparse.ArgumentParser, default: int | str) -> None:
    """Add `--pace`. If `default` is text, it only goes in the help, and the value is None."""
    parser.add_argument(
        "--pace",
        type=reading(lambda text: whole_number(text, _FASTEST_PACE)),
        default=None if isinstance(default, str) else default,
        metavar="N",
        help=f"rounds an hour (default: {default})",
    )


def add_risk(parser: argparse.ArgumentParser, of_what: str) -> None:
    parser.add_argument(
        "--risk",
        type=reading(_risk),
        default=USUAL_RISK,
        metavar="CHANCE",
        help=f"the risk that you accept {of_what}, such as 1%% (default: {USUAL_RISK:.0%}%)",
    )


def add_threads(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--threads",
        type=reading(lambda text: whole_number(text, _MOST_THREADS)),
        metavar="N",
        help="the result is the same on any number (default and most: one for each core)",
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=reading(_seed),
        default=secrets.randbelow(10**9),
        metavar="N",
        help="repeat an earlier run (default: a new seed, which is reported)",
    )


def add_strategy(parser: argparse.ArgumentParser, default: str = "basic") -> None:
    parser.add_argument(
        "--strategy",
        type=reading(find_strategy),
        default=default,
        metavar="NAME_OR_FILE",
        help=f"{', '.join(NAMES)}, or a chart's file (default: {default})",
    )


def add_out(
    parser: argparse.ArgumentParser, purpose: str, suffixes: tuple[str, ...] = PICTURES
) -> None:
    """Add `--out`, which is checked as it is read: before any long work."""
    parser.add_argument(
        "--out",
        type=reading(lambda text: files.writable(Path(text), suffixes)),
        metavar="FILE",
        help=f"{purpose}: a {either(suffixes)} file",
    )


def add_seen(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--seen", nargs="+", action="extend", default=[], metavar="CARDS", help=purpose
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")


def _risk(text: str) -> float:
    """Read a chance in percent or as a fraction. A bare 0.5 may be either, so it is refused.

    >>> _risk("1%"), _risk("13.5"), _risk("0.05"), _risk("0,5 %")
    (0.01, 0.135, 0.05, 0.005)
    """
    with suppress(DecimalException):
        number = Decimal(text.replace(",", ".").strip().removesuffix("%"))
        percent = "%" in text or number >= 1
        if not percent and number >= _LEAST_AMBIGUOUS_RISK:
            raise ValueError(f"write a risk of {text} as {number}% or as {float(number):.0%}")
        if _LEAST_RISK <= (risk := float(number / 100 if percent else number)) < 1:
            return risk
    raise ValueError(f"{text!r} is not a risk between 0% and 100%, such as 1% or 0.01")


def _seed(text: str) -> int:
    if not text.strip().isdecimal():
        raise ValueError(f"{text!r} is not a whole number, 0 or more")
    return int(text)
