"""The angles: advantages that show their owner cards, pay more, or allow another play."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from game.core import TEN, VALUES, Perks, total_of
from game.core.perks import NO_PERKS
from game.core.view import Marks

LOW = range(2, 7)
STIFF = range(12, 17)

Sight = Literal["value", "ten", "low", "stiff"]
_SIGHTS: dict[Sight, Callable[[int, int], Hashable]] = {
    "value": lambda value, up: value,
    "ten": lambda value, up: value == TEN,
    "low": lambda value, up: value in LOW,
    "stiff": lambda value, up: not (total := total_of([up, value])).soft and total.points in STIFF,
}
"""What each sight reveals of a face-down card, given the dealer's up card."""


class AngleEffect(NamedTuple):
    """What one or more angles reveal, pay and allow."""

    hole: tuple[Sight, ...] = ()
    """What is revealed of the hole card."""
    top: tuple[Sight, ...] = ()
    """What is revealed of the shoe's top card, in the owner's turn."""
    first_card: bool = False
    """The owner knows their first card before betting."""
    up_card: bool = False
    """The owner knows the dealer's up card before betting."""
    perks: Perks = NO_PERKS
    bets_last: bool = False
    higher_bet: int = 0
    """How many minimum bets the owner may bet above the table's maximum."""
    head_start: int = 0
    """Extra starting chips, in minimum bets. It is negative for an angle with a price."""

    def plus(self, other: "AngleEffect") -> "AngleEffect":
        return AngleEffect(
            _both(self.hole, other.hole),
            _both(self.top, other.top),
            self.first_card or other.first_card,
            self.up_card or other.up_card,
            Perks._make(map(max, self.perks, other.perks)),
            self.bets_last or other.bets_last,
            self.higher_bet + other.higher_bet,
            self.head_start + other.head_start,
        )


def _both(first: tuple[Sight, ...], second: tuple[Sight, ...]) -> tuple[Sight, ...]:
    sights = {*first, *second}
    return ("value",) if "value" in sights else tuple(sorted(sights))


@cache
def marks_of(sights: tuple[Sight, ...], up: int = TEN) -> Marks:
    """The card values, in groups that look alike to somebody with these sights."""
    groups = defaultdict(list)
    for value in VALUES:
        groups[tuple(_SIGHTS[sight](value, up) for sight in sights)].append(value)
    return tuple(map(frozenset, groups.values()))


class Angle(NamedTuple):
    name: str
    """Its key in a save, and the name of its picture."""
    title: str
    line: str
    """What it does for its owner."""
    effect: AngleEffect
    stars: int = 0
    """How many stars unlock it."""
    every: int = 1
    """It works on the hands whose number is a multiple of this."""

    def __str__(self) -> str:
        return f"{self.title}: {self.line}"

    @property
    def shows_cards(self) -> bool:
        return bool(self.effect.hole or self.effect.top)

    def works_on(self, hand: int) -> bool:
        """Whether it works on a hand, counted from 1."""
        return hand % self.every == 0

    def to_json(self) -> list[object]:
        """Its name and full effect, so that a later version cannot change a stored match."""
        effect = self.effect._asdict() | {"perks": self.effect.perks._asdict()}
        return [self.name, self.every, effect]

    @classmethod
    def from_json(cls, stored: Any) -> "Angle":
        name, every, effect = stored
        hole, top, perks = tuple(effect["hole"]), tuple(effect["top"]), Perks(**effect["perks"])
        effect = AngleEffect(**effect | {"hole": hole, "top": top, "perks": perks})
        figures = *effect.perks, effect.higher_bet, abs(effect.head_start), every, every - 1
        if not all(isinstance(figure, int) and 0 <= figure < 100 for figure in figures):
            raise ValueError("an angle's figures are small whole numbers")
        if not {*hole, *top} <= _SIGHTS.keys():
            raise ValueError("the angle tells something that this version does not know of")
        return ANGLES[name]._replace(effect=effect, every=every)


@lru_cache(maxsize=1024)
def effect_of(angles: tuple[Angle, ...], hand: int = 0) -> AngleEffect:
    """The combined effect of the angles that work on a hand, or of all of them."""
    effect = AngleEffect()
    for angle in angles:
        effect = effect.plus(angle.effect) if angle.works_on(hand) else effect
    return effect


def named(names: Iterable[str]) -> tuple[Angle, ...]:
    return tuple(ANGLES[name] for name in names)


_ANGLES = (
    Angle("flash", "Sloppy dealer", "See the dealer's face-down card on every hand.",
          AngleEffect(hole=("value",))),
    Angle("paint", "A flash of paint", "See if the face-down card counts ten. Start 1 bet up.",
          AngleEffect(hole=("ten",), head_start=1)),
    Angle("tell", "Dealer's tell", "Know when the dealer has hard 12 to 16.",
          AngleEffect(hole=("stiff",))),
    Angle("daub", "Daubed tens", "See if the next card counts ten.",
          AngleEffect(top=("ten",))),
    Angle("glimpse", "Top card", "See each next card, on every other hand.",
          AngleEffect(top=("value",)), every=2),
    Angle("steer", "Steered cut", "See your first card before you bet. You may bet higher.",
          AngleEffect(first_card=True, higher_bet=1)),
    Angle("coupon", "Match play", "On every fifth hand, a win is paid one more bet.",
          AngleEffect(perks=Perks(coupon=True)), every=5),
    Angle("rebate", "Loss rebate", "Get a fifth of every lost stake back.",
          AngleEffect(perks=Perks(rebate=2))),
    Angle("two_to_one", "Two to one", "Blackjack always pays 2 to 1. Start 2 bets up.",
          AngleEffect(perks=Perks(two_to_one=True), head_start=2)),
    Angle("charlie", "Five-card Charlie", "Five cards that do not bust win 3 to 1.",
          AngleEffect(perks=Perks(charlie=True))),
    Angle("redraw", "Redraw", "Dealt hard 14, 15 or 16? Swap the lower card for a new one.",
          AngleEffect(perks=Perks(redraw=True))),
    Angle("last_bet", "Last word", "Always be the last to bet. Start 2 bets up.",
          AngleEffect(bets_last=True, head_start=2)),
    Angle("sorts", "Edge sorting", "See if the face-down card and the next are 2 to 6.",
          AngleEffect(hole=("low",), top=("low",)), stars=1),
    Angle("ties", "Ties win", "A push pays as a win.",
          AngleEffect(perks=Perks(ties_win=True)), stars=2),
    Angle("tracker", "Shuffle tracking", "See the up card before you bet. You may bet higher.",
          AngleEffect(up_card=True, higher_bet=1), stars=4),
    Angle("any_time", "Super fun", "Double or surrender on any cards. Start 1 bet up.",
          AngleEffect(perks=Perks(any_time=True), head_start=1), stars=6),
    Angle("shiner", "The shiner", "See every next card. Start 6 bets down, for hush money.",
          AngleEffect(top=("value",), head_start=-6), stars=8),
    Angle("twenty_two", "No-bust 22", "Bust with exactly 22, and it is only a push.",
          AngleEffect(perks=Perks(push_22=True)), stars=10),
    Angle("rescue", "Free doubles", "A lost double loses just one bet. Start 1 bet down.",
          AngleEffect(perks=Perks(rescue=10), head_start=-1), stars=12),
    Angle("high_limit", "High roller", "Your top bet is 2 bets higher. Start 1 bet up.",
          AngleEffect(higher_bet=2, head_start=1), stars=15),
)  # fmt: skip
ANGLES = {angle.name: angle for angle in _ANGLES}
