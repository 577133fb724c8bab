"""The ledger: a net result split into the house, choices and luck."""

import math
import operator
from typing import NamedTuple, Self

from game.core import dollars

_FEWEST_FOR_LUCK = 20
_PART_NAMES = {
    "house": "The house",
    "bets": "Your bets",
    "choices": "Your choices",
    "luck": "Luck",
    "side_house": "House: side bets",
    "side_luck": "Luck: side bets",
}
_LUCK_WORDS = ("Ordinary", "Notable", "Unusual", "Extraordinary")


class Tally(NamedTuple):
    """Sums over some rounds. Money is in cents. A round counts once, whatever its hands."""

    rounds: int = 0
    """The rounds that the player bet on."""
    wins: int = 0
    """Wins, pushes and losses go by the round's net result, without side bets."""
    pushes: int = 0
    losses: int = 0
    staked: int = 0
    """The initial bets."""
    net: int = 0
    """Of all bets, side bets included."""
    rebuys: int = 0
    """Money bought after going broke. It is no part of `net`."""
    decisions: int = 0
    mistakes: int = 0
    house: float = 0
    choices: float = 0
    card_luck: float = 0
    """The sum of each round's luck, in units of that round's bet."""
    card_luck_squared: float = 0
    """The sum of the squares, which estimates the variance of `card_luck`."""
    bets: float = 0
    """The part of `house` that is owed to betting other than one minimum, in counting mode."""
    sat_out: int = 0
    side_staked: int = 0
    side_net: int = 0
    """The part of `net` that side bets won or lost."""
    side_house: float = 0
    """The part of `house` that is owed to side bets."""
    blackjacks: int = 0
    biggest_win: int = 0
    """The best net result of one round."""
    run: int = 0
    """The wins since the last loss."""
    longest_run: int = 0

    @classmethod
    def of_result(
        cls, bet: int, net: int, side_staked: int = 0, side_net: int = 0, blackjacks: int = 0
    ) -> Self:
        """The tally of one finished round, before grading. `bet` is 0 if it was sat out."""
        if not bet:
            return cls(sat_out=1)
        main = net - side_net
        return cls(
            rounds=1,
            wins=int(main > 0),
            pushes=int(main == 0),
            losses=int(main < 0),
            staked=bet,
            net=net,
            side_staked=side_staked,
            side_net=side_net,
            blackjacks=blackjacks,
            biggest_win=max(net, 0),
        )

    def graded(
        self,
        house: float,
        choices: float,
        decisions: int = 0,
        mistakes: int = 0,
        bets: float = 0,
        side_house: float = 0,
    ) -> "Tally":
        """The tally to add to this one round's, once the round is graded.

        The luck of the cards leaves out side bets, whose rare large wins would swamp it.
        """
        cents = self.net - self.side_net - (house - side_house) - choices
        luck = cents / self.staked if self.staked else 0
        return Tally(
            decisions=decisions,
            mistakes=mistakes,
            house=house,
            choices=choices,
            card_luck=luck,
            card_luck_squared=luck**2,
            bets=bets,
            side_house=side_house,
        )

    def plus(self, later: "Tally") -> "Tally":
        """This tally with a later round, grade or rebuy added."""
        run = 0 if later.losses else self.run + later.wins
        sums = map(operator.add, self[:_SUMS], later)
        biggest_win = max(self.biggest_win, later.biggest_win)
        return Tally._make((*sums, biggest_win, run, max(self.longest_run, run)))

    @property
    def dealt(self) -> int:
        """All the rounds, played or sat out."""
        return self.rounds + self.sat_out

    @property
    def accuracy(self) -> float | None:
        """The share of decisions that were no mistake."""
        return 1 - self.mistakes / self.decisions if self.decisions else None

    @property
    def shares(self) -> dict[str, int]:
        """The house, choices and luck in whole cents, which add up to `net`."""
        house, choices = round(self.house), round(self.choices)
        return {"house": house, "choices": choices, "luck": self.net - house - choices}

    @property
    def parts(self) -> dict[str, int]:
        """Like `shares`, with a counter's bets and the side bets listed separately."""
        house, choices, luck = self.shares.values()
        bets, side_house = round(self.bets), round(self.side_house)
        side_luck = self.side_net - side_house
        return {
            "house": house - bets - side_house,
            **({"bets": bets} if self.bets else {}),
            "choices": choices,
            "luck": luck - side_luck,
            **({"side_house": side_house, "side_luck": side_luck} if self.side_staked else {}),
        }

    @property
    def named_parts(self) -> list[tuple[str, int]]:
        return [(_PART_NAMES[part], cents) for part, cents in self.parts.items()]

    @property
    def figures(self) -> list[tuple[str, str, str]]:
        """The rows to show: a name, a figure, and a percentage or ""."""
        results = (("Wins", self.wins), ("Pushes", self.pushes), ("Losses", self.losses))
        right = f"{self.decisions - self.mistakes:,} of {self.decisions:,}"
        # Rounded down, so that 100% means no mistake at all.
        accuracy = "" if self.accuracy is None else f"{int(self.accuracy * 1000) / 10:g}%"
        rebuys = [("Rebuys", dollars(self.rebuys), "")] if self.rebuys else []
        side = [("Side bets", dollars(self.side_staked), "")] if self.side_staked else []
        sat_out = f" ({self.sat_out:,} more sat out)" if self.sat_out else ""
        return [
            ("Hands", f"{self.rounds:,}{sat_out}", ""),
            *(
                (name, f"{n:,}", f"{n / self.rounds:.0%}" if self.rounds else "")
                for name, n in results
            ),
            ("Accuracy", right, accuracy),
            ("Bets", dollars(self.staked), ""),
            *side,
            *rebuys,
        ]

    @property
    def luck_in_words(self) -> str:
        """How unusual the cards' luck is, by the normal approximation.

        Luck is measured in bets and not in money, so that a few large bets do not decide it.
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
        where = " on the main bets" if self.side_staked else ""
        words = f"{word} {kind} luck{where}: {players} runs this {runs}, hand for hand."
        if self.parts["luck"] * self.card_luck < 0:
            return f"{words} But your bigger bets fell on the {others} hands."
        return words


_SUMS = Tally._fields.index("biggest_win")
"""The fields before this one are sums, and the rest are records."""
