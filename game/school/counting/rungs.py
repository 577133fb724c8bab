"""The rungs of the ladder: their texts, their pass marks, and the player's best results."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from game.counting import SYSTEMS, TOP, System
from game.documents import Documents
from game.school.documents import read, written

KEY = "counting"
ALL_PASSED = "Every rung is passed. A shoe now and then keeps it sharp."
DECK_SECONDS = 40
"""The time allowed for a whole deck. Practised counters take about 25 seconds."""
_HANDS_FOR_A_MISS = 7


class Rung(Enum):
    SINGLES = "singles"
    PAIRS = "pairs"
    DECK = "deck"
    TRAY = "tray"
    TRUE_COUNT = "true count"
    BETS = "bets"
    INDICES = "indices"
    SHOE = "shoe"

    @property
    def number(self) -> int:
        return list(Rung).index(self) + 1

    @property
    def needs_plan(self) -> bool:
        return self in (Rung.BETS, Rung.INDICES, Rung.SHOE)


class RungText(NamedTuple):
    title: str
    step: str
    """What to do, as the school suggests it."""
    why: str
    lesson: str
    """What the dealer says before it starts. A new term is in capitals."""


_TEXTS = {
    Rung.SINGLES: RungText(
        "Single cards",
        "Count single cards",
        "High cards favour you. The higher the count, the more of them are left.",
        "Each card is worth the TAG under it. The sum of the tags so far is the RUNNING COUNT.",
    ),
    Rung.PAIRS: RungText(
        "Pairs",
        "Count cards in pairs",
        "Hands come two cards at a time, and many pairs cancel out.",
        "Take two cards in at a glance. Where their tags cancel, there is nothing to add.",
    ),
    Rung.DECK: RungText(
        "One deck",
        "Count a whole deck",
        "A real dealer won't wait, so count a deck against the clock.",
        "I hold four cards back. Turn the rest as fast as you can, then give me the count.",
    ),
    Rung.TRAY: RungText(
        "Decks left",
        "Judge the decks left",
        "The same count means more when fewer cards are left.",
        "Used cards go into the TRAY. Judge it to the half deck, and subtract it from the shoe.",
    ),
    Rung.TRUE_COUNT: RungText(
        "True count",
        "Find the true count",
        "Bets and plays go by the count for each deck that is left.",
        "Divide the running count by the decks left, and round {rounding}: that is the TRUE COUNT.",
    ),
    Rung.BETS: RungText(
        "The bet",
        "Learn the bet for a count",
        "Most of a counter's gain comes from betting more when the count is high.",
        "This RAMP gives the bet for each count. A UNIT is your smallest bet.",
    ),
    Rung.INDICES: RungText(
        "Index plays",
        "Learn the index plays",
        "When the cards left change, so does the best play for some hands.",
        "An INDEX is the count at which a play changes. For any other hand, keep to the chart.",
    ),
    Rung.SHOE: RungText(
        "Full table",
        "Count at a full table",
        "Play your system through a whole shoe, as in a casino.",
        "Count everyone's cards. I'll ask for the count as we go.",
    ),
}
_UNBALANCED = {
    Rung.TRAY: _TEXTS[Rung.TRAY]._replace(
        why="This count needs no dividing, but the tray shows how long a good shoe will last."
    ),
    Rung.TRUE_COUNT: RungText(
        "From the shuffle",
        "Count from the shuffle",
        "This system has no true count. Its count starts low, and climbs through the shoe.",
        "Start from the count at the shuffle, and carry it on each time that I ask.",
    ),
}


def text_of(rung: Rung, system: System) -> RungText:
    """A rung's texts. An unbalanced system has no true count, so its fifth rung differs."""
    text = (_TEXTS if system.balanced else _TEXTS | _UNBALANCED)[rung]
    return text._replace(lesson=text.lesson.format(rounding=system.rounding))


def is_paced(rung: Rung, system: System) -> bool:
    """Whether its cards go by at the player's chosen pace."""
    return rung in (Rung.SINGLES, Rung.PAIRS) or (rung is Rung.TRUE_COUNT and not system.balanced)


def turn_name(rung: Rung) -> str:
    """The word for the cards that are shown together."""
    return "card" if rung is Rung.SINGLES else "pair"


def times_asked(rung: Rung, system: System) -> int:
    """The number of questions on one of the first six rungs."""
    return 5 if is_paced(rung, system) else 2 if rung is Rung.DECK else 10


def misses_allowed(rung: Rung, asked: int = TOP) -> int:
    """The errors allowed. The last rung allows this many in each of its three skills."""
    return {Rung.DECK: 0, Rung.INDICES: asked // _HANDS_FOR_A_MISS}.get(rung, 1)


def _pass_mark(rung: Rung, system: System) -> str:
    asked, misses = times_asked(rung, system), misses_allowed(rung)
    return {
        Rung.DECK: f"{asked} decks right, in {DECK_SECONDS} s each.",
        Rung.INDICES: f"A hand for each index, with 1 in {_HANDS_FOR_A_MISS} wrong at most.",
        Rung.SHOE: f"At most {misses} wrong count, {misses} wrong bet and {misses} wrong play.",
    }.get(rung, f"At most {misses} wrong answer.")


class RungResult(NamedTuple):
    passed: bool = False
    right: int = 0
    asked: int = 0
    seconds: float = 0
    """The slower deck's time, or the pace of the cards. 0 if the rung is not timed."""

    @property
    def sort_key(self) -> tuple[bool, float, float]:
        """Larger for a better result."""
        return self.passed, self.right / max(1, self.asked), -self.seconds


class _Bests(NamedTuple):
    bests: Mapping[str, RungResult] = {}
    """By system and rung, such as "hi-lo/pairs"."""


class Ladder:
    """The player's best result on each rung with one system, as it is in the save."""

    def __init__(self, documents: Documents, count_name: str) -> None:
        self._documents, self._system = documents, SYSTEMS[count_name]
        self._keys = {rung: f"{count_name}/{rung.value}" for rung in Rung}
        self._bests = dict(read(_Bests, documents.document(KEY)).bests)

    def best(self, rung: Rung) -> RungResult | None:
        return self._bests.get(self._keys[rung])

    @property
    def passed(self) -> list[Rung]:
        return [rung for rung in Rung if (best := self.best(rung)) and best.passed]

    @property
    def next_rung(self) -> Rung | None:
        return next((rung for rung in Rung if rung not in self.passed), None)

    @property
    def next_text(self) -> RungText | None:
        return self.next_rung and text_of(self.next_rung, self._system)

    def goal(self, rung: Rung) -> str:
        """The pass mark, and the best result so far."""
        mark, best = _pass_mark(rung, self._system), self.best(rung)
        if best is None or not best.asked:
            return mark
        time = f" {'in' if rung is Rung.DECK else 'at'} {best.seconds:g} s" if best.seconds else ""
        return f"{mark} Your best is {best.right} of {best.asked}{time}."

    def record(self, rung: Rung, result: RungResult) -> None:
        """Save a result if it is the best yet."""
        if (best := self.best(rung)) is None or result.sort_key > best.sort_key:
            self._bests[self._keys[rung]] = result
            self._documents.keep(KEY, written(_Bests(self._bests)))
