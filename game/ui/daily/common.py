"""What the daily's screens share: the date, its words, and the marks."""

from datetime import date

from pygame import Surface

from game.core import Rules
from game.daily import Mark
from game.saves import totals
from game.ui import art
from sprites import catalog
from sprites.palette import GOLD, LIME, ROSE

MARK_COLOURS = {Mark.BEST: LIME, Mark.CLOSE: GOLD, Mark.MISTAKE: ROSE}


def today() -> date:
    return date.fromisoformat(totals.today())


def day_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def rule_phrases(rules: Rules) -> dict[str, str]:
    """By the rule's name. Where the shoe is cut does not matter, since each hand has its own."""
    phrases = {name: words.phrase for name, words in rules.in_force().items() if not words.usual}
    return phrases | {"penetration": "shuffled every hand"}


def stamp(canvas: Surface, name: str | Mark, x: int, y: int) -> None:
    """A mark, or another of the catalog's stamps, with its top left corner."""
    number = catalog.STAMP_NAMES.index(name.name.lower() if isinstance(name, Mark) else name) + 1
    canvas.blit(art.sheet(catalog.STAMPS).sprite(number), (x, y))
