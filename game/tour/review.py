"""The review of a finished match: how much came from the angles, the choices and luck."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.coach import Grade, grade
from game.core import Action
from game.core.money import share
from game.core.perks import NO_PERKS
from game.core.view import NOTHING_KNOWN
from game.tour.adviser import (
    Answer,
    PlayTurn,
    best_play,
    charts_play,
    play_chances,
    read_tells,
    values_of,
)
from game.tour.angles import Angle, AngleEffect, effect_of
from game.tour.betting import bet_chances
from game.tour.match import BetTurn, Decision, Match
from game.tour.terms import YOU
from game.tour.worth import edge_of

_MISTAKE = 0.04
"""A decision whose `Judgement.cost` is above this is a mistake."""


class Judgement(NamedTuple):
    decision: Decision
    best: Answer
    cost: float
    """The share of the bet that it loses, or for a bet or a last hand, of the chance to win."""

    @property
    def sound(self) -> bool:
        return self.cost <= _MISTAKE


class Review(NamedTuple):
    """A finished match's review. Its sums of money are expected values, in cents."""

    judgements: tuple[Judgement, ...]
    angles: int
    """What the angles added to the bets that were made, with their head start or price."""
    bets: int
    """What the bets gained over betting the minimum."""
    plays: int
    """What the plays gained over the chart's."""
    better_plays: int
    """How many plays left the chart, and gained by it."""
    luck: int
    """How far the result was from what all the decisions could expect."""

    @property
    def mistakes(self) -> list[Judgement]:
        return [each for each in self.judgements if not each.sound]

    @property
    def toward_clean_play(self) -> list[bool]:
        """True for each decision that adds to clean play, and False for each that ends it."""
        return [each.sound for each in self.judgements if not (each.sound and each.decision.helped)]

    @property
    def for_the_school(self) -> list[Grade]:
        """The mistakes that the chart alone would have put right."""
        return [
            grade(asked.view, played)
            for (_, asked, played, _), best, _ in self.mistakes
            if isinstance(asked, PlayTurn) and isinstance(played, Action)
            if _is_plain(asked) and best is charts_play(asked)
        ]


def review(decisions: tuple[Decision, ...], history: tuple[int, ...], head_start: int) -> Review:
    """Review a match. `history` has the player's chips at the start and after each hand."""
    angles, bets, plays, better, expected = float(head_start), 0.0, 0.0, 0, 0.0
    for hand, asked, answer, _ in decisions:
        if hand >= len(history):
            break
        if isinstance(asked, BetTurn) and isinstance(answer, int):
            terms, seen = asked.terms, [card and card.value for card in asked.foreseen]
            edge = edge_of(terms.rules, effect_of(terms.player.angles, hand), *seen)
            plain, unseen = (edge_of(terms.rules, AngleEffect(), *cards) for cards in (seen, ()))
            # Which card is foreseen is luck. The angle is credited with the raise made on it.
            angles += answer * (edge - plain) + (answer - terms.bets[0]) * (plain - unseen)
            bets += (answer - terms.bets[0]) * edge
            expected += answer * edge
        elif isinstance(asked, PlayTurn) and isinstance(answer, Action):
            values = values_of(read_tells(asked)._replace(needs=()))
            usual = best_play(asked._replace(needs=(), tells=()))
            expected += (values[answer] - values[usual]) * asked.view.bet
            if (gain := values[answer] - values[charts_play(asked)]) > 0 or not asked.needs:
                plays += gain * asked.view.bet
                better += gain > _MISTAKE
    luck = history[-1] - history[0] - expected
    judgements = tuple(map(judge, decisions))
    return Review(judgements, round(angles), round(bets), round(plays), better, round(luck))


def review_arguments(match: Match) -> tuple[tuple[Decision, ...], tuple[int, ...], int]:
    """The arguments of `review`, so that it can run on another thread."""
    head_start = effect_of(match.terms.player.angles).head_start * match.terms.bets[0]
    return tuple(match.decisions), tuple(chips[YOU] for chips in match.history), head_start


def judge(decision: Decision) -> Judgement:
    """Compare a decision with the best one.

    A bet that is not one of the choices, as in a match stored by format 2, costs nothing. A play is
    judged with and without the rivals' tells, and the kinder result counts.
    """
    _, asked, answer, _ = decision
    if isinstance(asked, BetTurn):
        return _against(decision, bet_chances(asked.standings))
    if _is_plain(asked) and answer is charts_play(asked):
        return Judgement(decision, answer, 0)
    price = play_chances if asked.needs else values_of
    judged = (
        _against(decision, price(turn)) for turn in (read_tells(asked), asked._replace(tells=()))
    )
    return min(judged, key=lambda each: each.cost)


def _against(decision: Decision, values: Mapping[Any, float]) -> Judgement:
    best = max(values, key=values.__getitem__)
    return Judgement(decision, best, values[best] - values.get(decision.answer, values[best]))


def _is_plain(turn: PlayTurn) -> bool:
    """Whether it is a decision of ordinary blackjack."""
    return turn.known == NOTHING_KNOWN and turn.view.spot.perks == NO_PERKS and not turn.needs


def paid_by_angles(match: Match) -> dict[Angle, int]:
    """The cents that each of the player's angles added to what the hand just finished was paid."""
    table, held = match.table, match.terms.player.angles
    assert table.round is not None
    dealer = table.round.dealer_result

    def net(angles: tuple[Angle, ...]) -> int:
        perks = effect_of(angles, match.played).perks
        tenths = sum(perks.settle(table.rules, hand, dealer)[1] for hand in table.spot.hands)
        return share(table.bet, tenths)

    gains = {each: net(held) - net(tuple(a for a in held if a != each)) for each in held}
    return {angle: cents for angle, cents in gains.items() if cents}


def deciding_hand(match: Match) -> int:
    """The number of the hand that moved the lead most in the winner's favour, or 0 if none did."""
    winner, loser = match.ranking[0], match.ranking[1] if match.won else YOU
    leads = [chips[winner] - chips[loser] for chips in match.history]
    # A swing counts for more, the fewer hands there were to undo it.
    swings = {
        hand: (leads[hand] - leads[hand - 1]) / max(1, match.terms.hands - hand + 1) ** 0.5
        for hand in range(1, len(leads))
        if leads[hand] > leads[hand - 1]
    }
    return max(swings, key=swings.__getitem__, default=0)
