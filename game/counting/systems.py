"""Counting systems: their tags, the counts that they give, and how good they are."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_args

from game.core import ACE, DECK, TEN, VALUES, Card, Rank
from game.core.cards import value_name

MAX_TAG = 10
MAX_COUNT = 9_999
"""For an index or a ramp. No real count is this far from 0."""
_PRINTED_SIGNS = str.maketrans({"−": "-", "–": "-", "½": ".5"})

Rounding = Literal["down", "toward zero", "to the nearest"]
ROUNDINGS: tuple[Rounding, ...] = get_args(Rounding)


@dataclass(frozen=True)
class System:
    """A tag for each value from ace to ten. Tags are whole numbers or halves.

    >>> System((-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)).count(running=-1, unseen=104)
    -1
    """

    tags: tuple[float, ...]
    title: str = "custom tags"
    rounding: Rounding = "down"
    """How a true count is rounded."""

    def __post_init__(self) -> None:
        tags = tuple(map(float, self.tags))
        if len(tags) != len(VALUES):
            raise ValueError(f"give ten tags, for A 2 3 4 5 6 7 8 9 T, not {len(tags)}")
        for tag in tags:
            if not (abs(tag) <= MAX_TAG and (2 * tag).is_integer()):
                raise ValueError(
                    f"a tag is a whole number or a half from -{MAX_TAG} to {MAX_TAG}, not {tag:g}"
                )
        if len(set(tags)) == 1:
            raise ValueError("tags that are all the same tell nothing about the cards left")
        object.__setattr__(self, "tags", tuple(map(_plain, tags)))

    def __str__(self) -> str:
        return self.title if self.counts_aces else f"{self.title} (no ace side count)"

    @classmethod
    def from_text(cls, text: str) -> "System":
        """Read tags by card, or from ace to ten. Those of a known system give that system.

        A known system may also have its ace last, as books print it.

        >>> print(System.from_text("-1, +1, +1, +1, +1, +1, +1, 0, 0, -1"))
        KO
        >>> print(System.from_text("1 1 1 1 1 0 0 0 -1 -1"), System.from_text("2-6:+1 10-A:-1"))
        Hi-Lo Hi-Lo
        """
        system = cls(_tags_by_card(text) if re.search("[:=]", text) else _tags_in_order(text))
        return next((known for known in SYSTEMS.values() if known.tags == system.tags), system)

    @property
    def tags_text(self) -> str:
        """Each card with its tag, which `from_text` reads back.

        >>> HI_LO.tags_text
        'A:-1 2:+1 3:+1 4:+1 5:+1 6:+1 7:0 8:0 9:0 T:-1'
        """
        return _by_card(self.tags)

    @cached_property
    def imbalance(self) -> float:
        """The sum of one deck's tags."""
        return _plain(sum(map(self.tag, DECK)))

    @property
    def balanced(self) -> bool:
        return self.imbalance == 0

    @property
    def counts_aces(self) -> bool:
        """Whether aces have a tag. If not, the system expects a side count, which we omit."""
        return bool(self.tags[ACE - 1])

    @property
    def count_name(self) -> str:
        return "true count" if self.balanced else "running count"

    @property
    def scale(self) -> int:
        """What to multiply the tags by to make them whole: 1, or 2 if there are halves."""
        return 1 if all(isinstance(tag, int) for tag in self.tags) else 2

    def tag(self, card: Card) -> float:
        return self.tags[card.value - 1]

    def start(self, decks: int) -> float:
        """The running count after a shuffle. It makes every shoe end at `imbalance`."""
        return _plain(self.imbalance * (1 - decks))

    def running(self, seen: Iterable[Card], decks: int) -> float:
        """The running count after these cards of a fresh shoe."""
        return _plain(self.start(decks) + sum(map(self.tag, seen)))

    def count(self, running: float, unseen: int) -> int:
        """The count to bet and play by. `unseen` includes the hole card."""
        if self.balanced and not unseen:
            return 0
        return int(self.rounded(self.exact_count(running, unseen)))

    def rounded(self, count: Any) -> Any:
        """Round a count, or an array of them. A running count is always rounded down."""
        if not self.balanced or self.rounding == "down":
            return count // 1
        half = 0.5 if self.rounding == "to the nearest" else 0
        return (abs(count) + half) // 1 * (1 - 2 * (count < 0))

    def exact_count(self, running: Any, unseen: Any) -> Any:
        """The count before it is rounded, of two numbers or two arrays."""
        return len(DECK) * running / unseen if self.balanced else running

    def count_with(self, unseen: Sequence[int]) -> int:
        """The count when only these cards are unseen, given as ten counts."""
        return self.count(self.running_with(unseen), sum(unseen))

    def running_with(self, unseen: Sequence[int]) -> float:
        """The running count when only these cards are unseen."""
        to_come = sum(tag * cards for tag, cards in zip(self.tags, unseen, strict=True))
        return _plain(self.imbalance - to_come)


def number(text: str) -> float:
    """Read a number as books print it, with any minus sign, and with halves as fractions.

    >>> number("−1½"), number("1/2"), number("-3/2")
    (-1.5, 0.5, -1.5)
    """
    plain = text.translate(_PRINTED_SIGNS)
    try:
        return float(plain.removesuffix("/2")) / 2 if plain.endswith("/2") else float(plain)
    except ValueError:
        raise ValueError(f"{text!r} is not a number") from None


def _by_card(tags: Sequence[float]) -> str:
    signed = (f"{tag:+g}" if tag else "0" for tag in tags)
    return " ".join(f"{value_name(card)}:{tag}" for card, tag in zip(VALUES, signed, strict=True))


def _tags_by_card(text: str) -> tuple[float, ...]:
    """Read tags such as "2-6:+1 10-A:-1". A card that is not named counts 0."""
    from game.reading.words import dealer_cards

    tags: dict[int, float] = {}
    *parts, rest = re.split(r"\s*[:=]\s*([^\s,;}]+)[\s,;]*", text.strip("{} "))
    for names, tag in zip(parts[::2], map(number, parts[1::2]), strict=True):
        for name in re.split(r"[\s,]+", names):
            if not (cards := dealer_cards(name.strip("'\""))):
                raise ValueError(f"{name!r} is not a card: write tags as in {HI_LO.tags_text!r}")
            if any(tags.setdefault(card, tag) != tag for card in cards):
                raise ValueError(f"{name} has two tags")
    if rest:
        raise ValueError(f"{rest!r} is not a card with its tag, as in 5:+1")
    return tuple(tags.get(value, 0) for value in VALUES)


def _tags_in_order(text: str) -> tuple[float, ...]:
    """Read tags from ace to ten, or to king. Tags that seem to have the ace last are refused."""
    tags = tuple(map(number, re.findall(r"[^\s,;|()\[\]]+", text)))
    orders = [
        each[:TEN]
        for each in (tags, tags[-1:] + tags[:-1])
        if len(each) in (TEN, len(Rank)) and len(set(each[TEN - 1 :])) == 1
    ]
    if not orders:
        return tags
    # Any count that is of use is much like Hi-Lo, or like its opposite.
    best = max(orders, key=lambda each: len(set(each)) > 1 and abs(_correlation(each, HI_LO.tags)))
    if best is orders[0] or any(best == known.tags for known in SYSTEMS.values()):
        return best
    raise ValueError(
        "these tags seem to run from 2 to ace, but bare tags run from ace to ten. "
        f'Give them by card: "{_by_card(best)}" or "{_by_card(orders[0])}"'
    )


def _correlation(one: Sequence[float], other: Sequence[float]) -> float:
    """The correlation over a deck's cards of two figures for each value."""
    from statistics import correlation  # It is slow to load, and the game starts without it.

    return correlation(*([each[card.value - 1] for card in DECK] for each in (one, other)))


def _plain(amount: float) -> float:
    """A whole amount as an int, so that it prints without a point."""
    return int(amount) if amount == int(amount) else amount


SYSTEMS = {
    "hi-lo": System((-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), "Hi-Lo"),
    "ko": System((-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), "KO"),
    "hi-opt-1": System((0, 0, 1, 1, 1, 1, 0, 0, 0, -1), "Hi-Opt I"),
    "hi-opt-2": System((0, 1, 1, 2, 2, 1, 1, 0, 0, -2), "Hi-Opt II"),
    "omega-2": System((0, 1, 1, 2, 2, 2, 1, 0, -1, -2), "Omega II"),
    "zen": System((-1, 1, 1, 2, 2, 2, 1, 0, 0, -2), "Zen"),
    "halves": System((-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1), "Wong Halves"),
}
HI_LO = SYSTEMS["hi-lo"]


def system_named(name: str) -> System:
    """The system with this name or title, whatever its case, spaces and hyphens."""
    for key, system in SYSTEMS.items():
        if _letters(name) in (_letters(key), _letters(system.title), _letters(str(system))):
            return system
    raise ValueError(f"{name!r} is not a system: they are {', '.join(SYSTEMS)}")


def check_system(system: object) -> None:
    if not isinstance(system, System):
        raise TypeError(f'system must be a System, such as SYSTEMS["hi-lo"], not {system!r}')


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name)).lower()


def betting_correlation(system: System, effects: Sequence[float]) -> float:
    """The correlation of the tags with the `effects` of removal, ace to ten."""
    check_system(system)
    if len(effects) != len(VALUES):
        raise ValueError(f"give ten effects, as removal_effects does, not {len(effects)}")
    return _correlation(system.tags, effects)


def insurance_correlation(system: System) -> float:
    """The correlation of the tags with a perfect count for insurance, which is of tens alone."""
    check_system(system)
    return _correlation(system.tags, [value != TEN for value in VALUES])
