"""What a finished match owed to the player's decisions, and what to luck."""

from typing import NamedTuple

from game.coach import Grade, grade_round
from game.core import Record
from game.tour.coaching import Judgement, judge_hands


class Review(NamedTuple):
    judgements: tuple[Judgement, ...]
    house: int
    """The cents that the player's bets could expect with the chart's play."""
    choices: int
    """What other plays added to that."""
    luck: int
    """The rest of the change in the player's chips."""

    @property
    def mistakes(self) -> list[Grade]:
        """The plays that both the chart and the standings were against."""
        return [each.grade for each in self.judgements if not each.sound]


def review(records: tuple[Record, ...]) -> Review:
    """A hand that was given up has its decisions judged, and changes no chips."""
    judged = (each for hand in judge_hands(records) for each in hand)
    house = choices = won = 0.0
    for record in records:
        if not (table := record.replay()).in_round:
            graded = grade_round(record)
            house, choices = house + graded.house, choices + graded.choices
            won += table.bankroll - record.bankroll
    shares = round(house), round(choices)
    return Review(tuple(judged), *shares, round(won) - sum(shares))
