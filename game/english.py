"""English that every package writes."""

from collections.abc import Sequence


def plural(count: int, noun: str) -> str:
    """A number with its noun.

    >>> plural(1, "star"), plural(1200, "hand")
    ('1 star', '1,200 hands')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str], joint: str) -> str:
    """Words as a list in a sentence.

    >>> listed(["4", "5", "6"], "or")
    '4, 5 or 6'
    """
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else words[0]
