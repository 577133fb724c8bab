"""Today's date, and the words for a day and its rules."""

from datetime import date

from game.core import Rules
from game.saves import totals


def today() -> date:
    return date.fromisoformat(totals.today())


def day_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def rule_phrases(rules: Rules) -> dict[str, str]:
    """By the rule's name. Where the shoe is cut does not matter, since each hand has its own."""
    phrases = {name: words.phrase for name, words in rules.in_force().items() if not words.usual}
    return phrases | {"penetration": "shuffled every hand"}
