"""The ledger: a net result split into the house, choices and luck."""

import math
from typing import NamedTuple, Self

from game.coach.grading import RoundGrade, Verdict
from game.core import Table, dollars, events

_FEWEST_FOR_LUCK = 20
_PART_NAMES = {"house": "The house", "choices": "Your choices", "luck": "Luck"}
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
    luck_squared: float = 0
    """Each round's luck, squared: an estimate of the variance of the sum."""

    @classmethod
    def of_result(cls, table: Table) -> Self:
        """What the table's finished round adds at once."""
        end = table.events[-1]
        assert isinstance(end, events.RoundOver)
        net = end.net
        return cls(1, int(net > 0), int(net == 0), int(net < 0), table.bet, net)

    @classmethod
    def of_grade(cls, graded: RoundGrade, net: int) -> Self:
        """What a round adds once it is graded."""
        return cls(
            decisions=len(graded.grades),
            mistakes=sum(each.verdict is Verdict.MISTAKE for each in graded.grades),
            house=graded.house,
            choices=graded.choices,
            luck_squared=(net - graded.house - graded.choices) ** 2,
        )

    @property
    def accuracy(self) -> float | None:
        """The share of decisions that were no mistake."""
        return 1 - self.mistakes / self.decisions if self.decisions else None

    @property
    def parts(self) -> dict[str, int]:
        """The house, choices and luck in whole cents, which add up to `net`."""
        house, choices = round(self.house), round(self.choices)
        return {"house": house, "choices": choices, "luck": self.net - house - choices}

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
        return [
            ("Hands", f"{self.rounds:,}", ""),
            *(
                (name, f"{n:,}", f"{n / self.rounds:.0%}" if self.rounds else "")
                for name, n in results
            ),
            ("Accuracy", right, accuracy),
            ("Bets", dollars(self.staked), ""),
            *[("Rebuys", dollars(self.rebuys), "")] * bool(self.rebuys),
        ]

    @property
    def luck_in_words(self) -> str:
        """How unusual the luck is, by the normal approximation."""
        if self.rounds < _FEWEST_FOR_LUCK or self.luck_squared <= 0:
            return f"It takes {_FEWEST_FOR_LUCK} hands to say how unusual your luck is."
        luck = self.parts["luck"]
        deviations = abs(luck) / math.sqrt(self.luck_squared)
        word = _LUCK_WORDS[min(int(deviations), len(_LUCK_WORDS) - 1)]
        tail = math.erfc(deviations / math.sqrt(2)) / 2
        players = (
            f"about 1 player in {1 / tail:,.0f}" if tail > 1e-6 else "not 1 player in a million"
        )
        kind, runs = ("good", "hot") if luck >= 0 else ("bad", "cold")
        return f"{word} {kind} luck: {players} runs this {runs}."
