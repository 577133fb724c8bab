"""English that every package writes."""


def plural(count: int, noun: str) -> str:
    """A number with its noun.

    >>> plural(1, "star"), plural(1200, "hand")
    ('1 star', '1,200 hands')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
