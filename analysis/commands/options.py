"""The options that several commands take, apart from the rules and a counter's."""

import argparse
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal, DecimalException
from functools import partial
from pathlib import Path
from typing import Any

from analysis import files
from analysis.strategies import NAMES, find_strategy
from analysis.trips.plan import MAX_DOLLARS
from analysis.wording import either
from game.counting.winnings import USUAL_RISK

PICTURES = (".png", ".svg", ".pdf")

_MAX_NUMBER, _MAX_THREADS, _MAX_PACE = 10**15, 1024, 10_000
_MIN_RISK, _MIN_AMBIGUOUS_RISK = 1e-12, Decimal("0.25")
_NUMBER = r"\d+|\d+(\.\d+)?e\+?\d{1,3}|\d{1,3}([,_ ]\d{3})+"

Parser = argparse._ActionsContainer
"""A parser, or a group of its options."""


def add(
    parser: Parser, flag: str, metavar: str, read: Callable[[str], object], text: str, **more: Any
) -> None:
    """Add an option with the help `text`. If `read` raises ValueError, its message is shown."""

    def option_type(given: str) -> object:
        try:
            return read(given)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    parser.add_argument(flag, type=option_type, metavar=metavar, help=text, **more)


def add_number(
    parser: Parser, flag: str, text: str, default: int | str, most: int = _MAX_NUMBER
) -> None:
    """Add a whole number. A `default` that is text only goes in the help, and the value is None."""
    number, words = (None, default) if isinstance(default, str) else (default, f"{default:,}")
    read = partial(whole_number, most=most)
    add(parser, flag, "N", read, f"{text} (default: {words})", default=number)


def add_how_many(parser: Parser, flag: str, default: int | str) -> None:
    add_number(parser, flag, "how many to play, such as 1e6 or 1,000,000", default)


def add_pace(parser: Parser, default: int | str) -> None:
    add_number(parser, "--pace", "rounds an hour", default, _MAX_PACE)


def add_dollars(parser: Parser, flag: str, text: str, default: int | None = None) -> None:
    text += f" (default: {default:,})" if default else ""
    add(parser, flag, "DOLLARS", _dollars, text, default=default)


def add_risk(parser: Parser, of_what: str) -> None:
    text = f"the risk that you accept {of_what}, such as 1%% (default: {USUAL_RISK:.0%}%)"
    add(parser, "--risk", "CHANCE", _risk, text, default=USUAL_RISK)


def add_threads(parser: Parser) -> None:
    text = "the result is the same on any number"
    add_number(parser, "--threads", text, "one for each core, which is the most", _MAX_THREADS)


def add_seed(parser: Parser) -> None:
    text = "repeat an earlier run (default: a new seed, which is reported)"
    add(parser, "--seed", "N", _seed, text, default=secrets.randbelow(10**9))


def add_strategy(parser: Parser, default: str = "basic") -> None:
    text = f"{', '.join(NAMES)}, or a chart's file (default: {default})"
    add(parser, "--strategy", "NAME_OR_FILE", find_strategy, text, default=default)


def add_out(parser: Parser, text: str, suffixes: tuple[str, ...] = PICTURES) -> None:
    """Add `--out`. The file is checked as the option is read, before any long work."""
    text += f": a {either(suffixes)} file"
    add(parser, "--out", "FILE", lambda name: files.writable(Path(name), suffixes), text)


def wants_csv(args: argparse.Namespace) -> bool:
    return bool(args.out and args.out.suffix.lower() == ".csv")


def add_cards(parser: Parser, flag: str, text: str) -> None:
    """Add a list of cards, which may be several words and may be given more than once."""
    parser.add_argument(flag, nargs="+", action="extend", default=[], metavar="CARDS", help=text)


def whole_number(text: str, most: int = _MAX_NUMBER) -> int:
    """Read a number from 1 up, as people type it.

    >>> [whole_number(text) for text in ("1e6", "2.5E3", "1,000,000")]
    [1000000, 2500, 1000000]
    """
    if re.fullmatch(_NUMBER, text.strip().lower()):
        number = Decimal(re.sub("[,_ ]", "", text))
        if 1 <= number <= most and number == int(number):
            return int(number)
    raise ValueError(f"{text!r} is not a whole number from 1 to {most:,}")


def _dollars(text: str) -> int:
    """Read whole dollars as people type them.

    >>> _dollars("$25"), _dollars("10,000.00")
    (25, 10000)
    """
    with suppress(ValueError):
        return whole_number(re.sub(r"^\$|\.00?$", "", text.strip()), MAX_DOLLARS)
    raise ValueError(f"{text!r} is not whole dollars from 1 to {MAX_DOLLARS:,}")


def _risk(text: str) -> float:
    """Read a chance in percent or as a fraction. A bare 0.5 may be either, so it is refused.

    >>> _risk("1%"), _risk("13.5"), _risk("0.05"), _risk("0,5 %")
    (0.01, 0.135, 0.05, 0.005)
    """
    with suppress(DecimalException):
        number = Decimal(text.replace(",", ".").strip().removesuffix("%"))
        percent = "%" in text or number >= 1
        if not percent and number >= _MIN_AMBIGUOUS_RISK:
            raise ValueError(f"write a risk of {text} as {number}% or as {float(number):.0%}")
        if _MIN_RISK <= (risk := float(number / 100 if percent else number)) < 1:
            return risk
    raise ValueError(f"{text!r} is not a risk between 0% and 100%, such as 1% or 0.01")


def _seed(text: str) -> int:
    if not text.strip().isdecimal():
        raise ValueError(f"{text!r} is not a whole number, 0 or more")
    return int(text)
