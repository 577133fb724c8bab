"""House rules, and the named tables that the game offers."""

import math
from dataclasses import dataclass, replace
from typing import Any

from game.core.cards import DECK, counts_of
from game.core.rulebook import RULEBOOK, Doubling, Payout, RuleTopic, Words
from game.core.totals import BLACKJACK, Total

DEALER_STOP = 17

_ONE_DECK = counts_of(DECK)


@dataclass(frozen=True)
class Rules:
    """One table's rules. `RULEBOOK` has each field's choices and words."""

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
        for name, rule in RULEBOOK.items():
            object.__setattr__(self, name, rule.checked(getattr(self, name)))

    def __str__(self) -> str:
        return ", ".join(self.summary())

    @property
    def naturals(self) -> bool:
        """Whether a two-card 21 is special. If so there is insurance, and a peek at a hole card."""
        return self.pays != "none"

    @property
    def splits_and_doubles(self) -> bool:
        """Whether the table has both splits and doubles, so that `das` applies."""
        return self.max_hands > 1 and self.double != "none"

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards of each value, ace to ten, a full shoe holds."""
        return tuple(self.decks * count for count in _ONE_DECK)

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

    def in_force(self) -> dict[str, Words]:
        """The wording of each rule that applies at this table, by the rule's name."""
        return {name: rule.words(self) for name, rule in RULEBOOK.items() if rule.needs(self)}

    def phrase(self, name: str) -> str:
        """One rule as a list would put it, such as "6 decks"."""
        return RULEBOOK[name].words(self).phrase

    def summary(self) -> list[str]:
        """A short phrase for each rule that applies, leaving out the `usual` ones."""
        return [words.phrase for words in self.in_force().values() if not words.usual]

    def explanation(self, topic: RuleTopic) -> str:
        """The rules of one topic as sentences. Empty if the table has no such play."""
        chosen = (words for name, words in self.in_force().items() if RULEBOOK[name].topic is topic)
        return " ".join(words.sentence for words in chosen if words.sentence)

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
