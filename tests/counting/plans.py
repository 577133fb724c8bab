"""Plans that are worked out once for all the tests, and shoes that stand at a chosen count."""

from functools import cache

from game.core import DECK, TABLES, Shoe, Table
from game.core.money import USUAL_LIMITS
from game.counting import HI_LO, compute
from game.counting.compute import compute_plays
from game.counting.plan import MySystem, Plan
from game.seat.planner import Planner

COMPUTE = "game.counting.compute.compute_plays"


@cache
def _computed(rules, mine):
    compute.solve_table(rules, mine.system)  # From the tests' cache, and not in the game's parts.
    return compute_plays(rules, mine)


def _solved(rules, mine, _=None):
    return _computed(rules, MySystem(*mine[: MySystem._fields.index("ramp")]))


def plan_of(table="strip", system="hi-lo", limits=USUAL_LIMITS, **choices):
    mine = MySystem(system, **choices)
    return Plan.of(mine, *_solved(TABLES.get(table, table), mine), limits)


def share_plans(monkeypatch):
    """A seat's thread then takes its plays from the same store."""
    monkeypatch.setattr(COMPUTE, _solved)


def one_plan_for_all(monkeypatch):
    """For random input, which asks for many. It is waited for, so that every run is the same."""
    plan, poll = plan_of(), Planner.poll
    monkeypatch.setattr(
        COMPUTE, lambda _, mine, __: (plan.plays._replace(system=mine.system), plan.estimate)
    )
    monkeypatch.setattr(Planner, "poll", lambda planner, wait=False: poll(planner, wait=True))


def shoe_at(rules, running, gone, cards=""):
    """So many cards are gone, with this Hi-Lo count, and `cards` come next."""
    named = len(cards.split())
    whole = Shoe.stacked(cards or "2").fill(rules, 1).cards
    rest = list(whole[named:])
    neutral = gone * 12 // len(DECK)
    neutral += (gone - neutral - running) % 2
    low = (gone - neutral + running) // 2
    discards = []
    for tag, number in ((1, low), (0, neutral), (-1, gone - neutral - low)):
        of_tag = [card for card in rest if HI_LO.tag(card) == tag][:number]
        for card in of_tag:
            rest.remove(card)
        discards += of_tag
    assert (len(discards), HI_LO.running(discards, rules.decks)) == (gone, running)
    return Shoe((*discards, *whole[:named], *rest), 1, rules.cut, gone)


def set_shoe(seat, running, gone, cards=""):
    """For the player alone."""
    seat.change_settings(companions=0)
    table = seat.table
    shoe = shoe_at(table.rules, running, gone, cards)
    seat.table = Table(table.rules, table.bankroll, shoe, limits=table.limits)
