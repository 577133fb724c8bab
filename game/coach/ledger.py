"""The ledger: a net result split into the house, choices and luck."""

import math
from typing import NamedTuple, Self

from game.core import dollars

_FEWEST_FOR_LUCK = 20
_PART_NAMES = {"house": "The house", "bets": "Your bets", "choices": "Your choices", "luck": "Luck"}
_LUCK_WORDS = ("Ordinary", "Notable", "Unusual", "Extraordinary")


class Tally(NamedTuple):
    """Sums over some rounds. Money is in cents. A round with split hands counts once."""

    rounds: int = 0
    wins: int = 0
    pushes: int = 0
    losses: int = 0
    staked: int = 0
    """The initial bets."""
    net: int = 0
    rebuys: int = 0
    """Money bought after going broke. It is no part of `net`."""
    decisions: int = 0
    mistakes: int = 0
    house: float = 0
    choices: float = 0
    card_luck: float = 0
    """Each round's luck in its own bets: the luck of the cards, whatever was staked on them."""
    card_luck_squared: float = 0
    """Each round's, squared: an estimate of the variance of the sum."""
    bets: float = 0
    """The part of `house` that is owed to bets above the minimum, in counting mode."""

    @classmethod
    def of_result(cls, bet: int, net: int) -> Self:
        """What a finished round adds at once."""
        return cls(1, int(net > 0), int(net == 0), int(net < 0), bet, net)

    @classmethod
    def of_grade(
        cls, bet: int, net: int, house: float, choices: float, decisions: int, mistakes: int
    ) -> Self:
        """What a round adds once it is graded."""
        luck = (net - house - choices) / bet
        return cls(
            decisions=decisions,
            mistakes=mistakes,
            house=house,
            choices=choices,
            card_luck=luck,
            card_luck_squared=luck**2,
        )

    @property
    def accuracy(self) -> float | None:
        """The share of decisions that were no mistake."""
        return 1 - self.mistakes / self.decisions if self.decisions else None

    @property
    def parts(self) -> dict[str, int]:
        """The house, choices and luck in whole cents, which add up to `net`.

        What a counter's bets earned is taken out of the house's part, as a fourth.
        """
        house, choices, bets = round(self.house), round(self.choices), round(self.bets)
        counted = {"bets": bets} if self.bets else {}
        luck = self.net - house - choices
        return {"house": house - bets, **counted, "choices": choices, "luck": luck}

    @property
    def named_parts(self) -> list[tuple[str, int]]:
        return [(_PART_NAMES[part], cents) for part, cents in self.parts.items()]

    @property
    def figures(self) -> list[tuple[str, str, str]]:
        """The counts as people read them: a name, a figure and perhaps its share."""
        results = (("Wins", self.wins), ("Pushes", self.pushes), ("Losses", self.losses))
        right = f"{self.decisions - self.mistakes:,} of {self.decisions:,}"
        # Rounded down, so that 100% means no mistake at all.
        accuracy = "" if self.accuracy is None else f"{int(self.accuracy * 1000) / 10:g}%"
        rebuys = [("Rebuys", dollars(self.rebuys), "")] if self.rebuys else []
        return [
            ("Hands", f"{self.rounds:,}", ""),
            *(
                (name, f"{n:,}", f"{n / self.rounds:.0%}" if self.rounds else "")
                for name, n in results
            ),
            ("Accuracy", right, accuracy),
            ("Bets", dollars(self.staked), ""),
            *rebuys,
        ]

    @property
    def luck_in_words(self) -> str:
        """How unusual the cards' luck is, by the normal approximation.

        Every round counts alike. In money a few large bets would decide it, and the bell curve
        would not fit a player who presses wins or chases losses.
        """
        if self.rounds < _FEWEST_FOR_LUCK or self.card_luck_squared <= 0:
            return f"It takes {_FEWEST_FOR_LUCK} hands to say how unusual your luck is."
        deviations = abs(self.card_luck) / math.sqrt(self.card_luck_squared)
        word = _LUCK_WORDS[min(int(deviations), len(_LUCK_WORDS) - 1)]
        tail = math.erfc(deviations / math.sqrt(2)) / 2
        players = (
            f"about 1 player in {1 / tail:,.0f}" if tail > 1e-6 else "not 1 player in a million"
        )
        good = self.card_luck >= 0
        kind, runs, others = ("good", "hot", "worse") if good else ("bad", "cold", "better")
        words = f"{word} {kind} luck: {players} runs this {runs}, hand for hand."
        if self.parts["luck"] * self.card_luck < 0:
            return f"{words} But your bigger bets fell on the {others} hands."
        return words
