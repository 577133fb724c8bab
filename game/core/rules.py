"""House rules, and the named tables that the game offers."""

import math
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from game.core.cards import DECK, VALUES
from game.core.totals import BLACKJACK, Total

Doubling = Literal["any", "8-11", "9-11", "9-10", "10-11", "none"]
Payout = Literal["2:1", "3:2", "7:5", "6:5", "1:1", "none"]
DOUBLINGS: tuple[Doubling, ...] = get_args(Doubling)
PAYOUTS: tuple[Payout, ...] = get_args(Payout)
DECKS = range(1, 9)
MAX_HANDS = range(1, 5)
DEALER_STOP = 17


@dataclass(frozen=True)
class Rules:
    """One table's rules. The fields mirror the flags of `blackjack-analysis`."""

    decks: int = 6
    h17: bool = False
    """The dealer hits soft 17."""
    double: Doubling = "any"
    """The two-card hands that may double. The ranges are hard totals."""
    das: bool = True
    """A hand may double after a split."""
    max_hands: int = 4
    """The most hands that splits may make; 1 forbids splitting."""
    resplit_aces: bool = False
    surrender: bool = False
    """As the first decision: late, after the peek, or with no hole card early."""
    hole_card: bool = True
    pays: Payout = "3:2"
    """What a natural pays. With "none" it is just a 21."""
    penetration: float = 0.75
    """The share of the shoe dealt before a shuffle; 0 shuffles every round."""
    play_split_aces: bool = False
    """Split aces may hit and double, like any split hand."""
    surrender_ace: bool = True
    """Surrender, where there is any, is allowed against an ace too."""

    def __post_init__(self) -> None:
        for name, allowed in (("decks", DECKS), ("max_hands", MAX_HANDS)):
            number = getattr(self, name)
            if not isinstance(number, int) or number not in allowed:
                raise ValueError(f"{name} must be from 1 to {allowed[-1]}, not {number!r}")
        for name, choices in (("double", DOUBLINGS), ("pays", PAYOUTS)):
            if (choice := getattr(self, name)) not in choices:
                raise ValueError(f"{name} must be one of {', '.join(choices)}, not {choice!r}")
        if not 0 <= self.penetration <= 1:
            raise ValueError(f"penetration must be a fraction from 0 to 1, not {self.penetration}")

    def __str__(self) -> str:
        return ", ".join(self.summary())

    @property
    def naturals(self) -> bool:
        """Whether a two-card 21 is special. If so there is insurance, and a peek at a hole card."""
        return self.pays != "none"

    @property
    def splits_and_doubles(self) -> bool:
        """Whether `das` has anything to decide."""
        return self.max_hands > 1 and self.double != "none"

    @property
    def resplits(self) -> bool:
        """Whether `resplit_aces` has anything to decide."""
        return self.max_hands > 2

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards of each value, ace to ten, a full shoe holds."""
        return tuple(self.decks * sum(card.value == value for card in DECK) for value in VALUES)

    @property
    def cut(self) -> int:
        """A round starts only while fewer than this many cards are gone."""
        # Rounding first keeps a product such as 0.55 * 260 from landing a hair above 143.
        return max(1, math.ceil(round(self.penetration * self.decks * len(DECK), 9)))

    @property
    def has_cut_card(self) -> bool:
        """False where every round is shuffled."""
        return self.cut > 1

    def dealer_stops(self, total: Total) -> bool:
        """The dealer draws to 16, and on soft 17 where the table says so."""
        if total.points == DEALER_STOP:
            return not (self.h17 and total.soft)
        return total.points > DEALER_STOP

    def is_natural(self, total: Total, cards: int) -> bool:
        """Whether an unsplit hand, the player's or the dealer's, is a natural."""
        return cards == 2 and total.points == BLACKJACK and self.naturals

    def doubles_on(self, total: Total) -> bool:
        if self.double in ("any", "none"):
            return self.double == "any"
        lowest, highest = map(int, self.double.split("-"))
        return not total.soft and lowest <= total.points <= highest

    def summary(self) -> list[str]:
        """Every rule in force, each as a short phrase."""
        phrases = [
            f"{self.decks} deck{'s' * (self.decks > 1)}",
            f"shuffled at {self.penetration * 100:.3g}%"
            if self.has_cut_card
            else "shuffled every round",
            "dealer hits soft 17" if self.h17 else "dealer stands on all 17s",
            f"blackjack pays {self.pays}" if self.naturals else "blackjack is just a 21",
            {"any": "double any two cards", "none": "no doubling"}.get(
                self.double, f"double hard {self.double}"
            ),
            f"split to {self.max_hands} hands" if self.max_hands > 1 else "no splitting",
        ]
        if self.splits_and_doubles:
            phrases.append("double after split" if self.das else "no double after split")
        if self.resplits and self.resplit_aces:
            phrases.append("resplit aces")
        if self.surrender:
            phrases.append("late surrender")
        if not self.hole_card:
            phrases.append("no hole card")
        return phrases

    def changed(self, **changes: Any) -> "Rules":
        """These rules with some changed. Losing the hole card drops a table's surrender."""
        if self.hole_card and not changes.get("hole_card", True):
            changes.setdefault("surrender", False)
        return replace(self, **changes)

    def without_cut_card(self) -> "Rules":
        """The same rules shuffled every round, which is all that fresh-shoe odds depend on."""
        return replace(self, penetration=0)


TABLES: dict[str, Rules] = {
    "classic": Rules(decks=1, double="none", das=False, max_hands=1, pays="none", penetration=0),
    "strip": Rules(surrender=True),
    "downtown": Rules(decks=2, h17=True, penetration=0.65),
    "european": Rules(double="9-11", max_hands=2, hole_card=False),
    "tourist": Rules(decks=1, h17=True, das=False, pays="6:5", penetration=0.5),
    "riverboat": Rules(h17=True),
}
