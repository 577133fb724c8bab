"""What the daily's screens share: the date, the wording of a day's rules, and the icons."""

from datetime import date

from pygame import Surface

from game.core import Rules
from game.daily import HANDS, DailyStore, Mark
from game.saves import totals
from game.seat import Seat
from game.ui import art
from game.ui.paint import Run
from sprites import catalog
from sprites.palette import GOLD, LIME, ROSE, SKY


def today() -> date:
    return date.fromisoformat(totals.today())


def day_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def rule_phrases(rules: Rules) -> dict[str, str]:
    """A day's rules as phrases, by name. Every hand has its own shoe, so no cut card."""
    phrases = {name: words.phrase for name, words in rules.in_force().items() if not words.usual}
    return phrases | {"penetration": "shuffled every hand"}


def badge(seat: Seat) -> Run:
    """The status of today's daily, for the title's menu."""
    entry = DailyStore(seat).calendar.days.get(today())
    if seat.seed is not None:
        return "practice", SKY
    if entry is None:
        return "• new", GOLD
    return ("✓ played", LIME) if entry.over else (f"{entry.hands} of {HANDS}", SKY)


MARK_COLOURS = {Mark.BEST: LIME, Mark.CLOSE: GOLD, Mark.MISTAKE: ROSE}


def stamp(canvas: Surface, name: str | Mark, x: int, y: int) -> None:
    """Draw a mark's icon, or another of the catalog's stamps, with its top left at `x`, `y`."""
    number = catalog.STAMP_NAMES.index(name.name.lower() if isinstance(name, Mark) else name) + 1
    canvas.blit(art.sheet(catalog.STAMPS).sprite(number), (x, y))
