"""What the daily's screens share: the date, the wording of a day's rules, and the icons."""

from datetime import date

from pygame import Surface

from game.core import Rules
from game.saves import totals
from game.ui import paint
from sprites import catalog


def today() -> date:
    return date.fromisoformat(totals.today())


def day_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def rule_phrases(rules: Rules) -> dict[str, str]:
    """A day's rules as phrases, by name. Every hand has its own shoe, so there is no cut card."""
    phrases = {name: words.phrase for name, words in rules.in_force().items() if not words.usual}
    return phrases | {"penetration": "shuffled every hand"}


def stamp(canvas: Surface, name: str, x: int, y: int) -> None:
    """Draw one of the catalog's stamps. Each `Mark` has one, by its name."""
    number = catalog.STAMP_NAMES.index(name.lower()) + 1
    paint.sprite(canvas, catalog.STAMPS, number, topleft=(x, y))
