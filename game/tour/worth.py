"""What angles are worth in chips, with the best play, from an endless shoe."""

from functools import cache, lru_cache
from statistics import fmean

from game import odds
from game.core import VALUES, Rules
from game.core.view import UNMARKED
from game.tour.angles import Angle, AngleEffect, effect_of, marks_of, named
from game.tour.betting import Standing, Standings, bet_chances
from game.tour.rooms import HANDS, ROOMS, Room
from game.tour.run import Run
from game.tour.terms import Entrant, Kind, Terms

_CHANCES = [count / sum(Rules().counts) for count in Rules().counts]


@lru_cache(maxsize=4096)
def edge_of(
    rules: Rules, effect: AngleEffect, first: int | None = None, up: int | None = None
) -> float:
    """A hand's edge, given its `first` card and the `up` card if they are known."""
    holes = tuple(marks_of(effect.hole, card) if rules.hole_card else UNMARKED for card in VALUES)
    values = odds.round_values(rules, effect.perks, holes, marks_of(effect.top))
    firsts, ups = (
        _CHANCES if card is None else [v == card for v in VALUES] for card in (first, up)
    )
    return float(ups @ values @ firsts)


@lru_cache(maxsize=1024)
def _hand_worth(rules: Rules, effect: AngleEffect, least: int, most: int) -> float:
    """A hand's expected cents, for somebody who bets `most` with an edge and `least` without."""

    def cases(known: bool) -> list[tuple[int | None, float]]:
        return [*zip(VALUES, _CHANCES, strict=True)] if known else [(None, 1)]

    edges = (
        chance * also * edge_of(rules, effect, first, up)
        for first, chance in cases(effect.first_card)
        for up, also in cases(effect.up_card)
    )
    return sum(edge * (most if edge > 0 else least) for edge in edges)


@lru_cache(maxsize=256)
def hand_worths(terms: Terms, entrant: Entrant) -> tuple[float, ...]:
    """The cents that an entrant can expect from each hand of a match."""
    bets = terms.bets_of(entrant)
    effects = (effect_of(entrant.angles, hand) for hand in range(1, terms.hands + 1))
    return tuple(_hand_worth(terms.rules, effect, bets[0], bets[-1]) for effect in effects)


def worth(room: Room, angles: tuple[Angle, ...], angle: Angle) -> int:
    """The cents that one angle adds to some others, over a match in this room."""
    others = tuple(each for each in angles if each != angle)
    return round(match_worth(room, (*others, angle)) - match_worth(room, others))


def worths(run: Run) -> dict[str, tuple[int, int]]:
    """The worth of each angle on offer or held, in the current room and in the last."""
    return {
        angle.name: (worth(run.room, run.angles, angle), worth(ROOMS[-1], run.angles, angle))
        for angle in named((*run.offer, *run.held))
    }


def match_worth(room: Room, angles: tuple[Angle, ...]) -> float:
    """The chips that the player can expect to end with, counting the last bet as a head start."""
    terms = room.terms(Kind.DUEL, angles)
    last = room.minimum * _betting_last() * terms.hands / 2 if effect_of(angles).bets_last else 0
    return terms.player.chips + sum(hand_worths(terms, terms.player)) + last


@cache
def _betting_last() -> float:
    """What betting last on one hand is worth, as a head start in minimum bets.

    Sum the chance to win over all possible leads. A head start of x adds x to that sum, so what
    betting last adds to it is the equal head start. It is averaged over the hands of a match.
    """
    bets = ROOMS[0].terms(Kind.DUEL).bets
    step = bets[0] // 2

    def gain(lead: int, hands_left: int) -> float:
        own, other = (Standing("", chips, bets, bets[-1], 0, 0, sharp=True) for chips in (lead, 0))

        def best(theirs: tuple[int, ...]) -> float:
            standings = Standings(own, (other._replace(bets=theirs),), hands_left)
            return max(bet_chances(standings).values())

        return min(best((bet,)) for bet in bets) - best(bets)

    leads = range(-8 * bets[-1], 8 * bets[-1] + 1, step)
    gains = (sum(gain(lead, left) for lead in leads) for left in range(1, HANDS + 1))
    return fmean(gains) * step / bets[0]
