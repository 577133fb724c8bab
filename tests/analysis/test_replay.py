"""The kernel's cards, dealt again by a `Table`, give the same result in every round."""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

from analysis import strategies
from analysis.counter.player import card_counter
from analysis.counter.run import CounterJob
from analysis.simulator import automaton
from analysis.simulator import run as job_module
from analysis.simulator.explorer import explore_charts, explore_function
from analysis.simulator.kernel.tables import StagedAutomaton, new_output
from analysis.simulator.run import FlatBetJob
from analysis.trips.run import jobs_by_reserve
from game.core import (
    ACE,
    DECK,
    TABLES,
    TEN,
    UNIT,
    VALUES,
    Action,
    Guest,
    Shoe,
    Table,
    card_of,
    events,
)
from game.core import shoe as shoe_module
from game.counting import HI_LO, SYSTEMS, Index, IndexStrategy, read_indices
from game.odds import Chart, parse_cell
from game.odds.arguments import ask
from tests.strategies import PINNED, any_rules, seeds

BET = 10_00
CELLS = ["H", "H", "H", "S", "S", "S", "Dh", "Ds", "D", "Rh", "Rs"]
PAIR_CELLS = [*CELLS, "Ph", "Rps"]
I18 = read_indices(Path(__file__).parents[1] / "data" / "i18_fab4.csv")
ONE_DECK = replace(TABLES["downtown"], decks=1, penetration=1, resplit_aces=True, max_hands=3)


@pytest.fixture(autouse=True, scope="module")
def use_deck():
    """Call it with some values, for a deck of only those: splits and long hands become common."""
    with pytest.MonkeyPatch.context() as patch:

        def use(*values):
            deck = tuple(card_of(values[n % len(values)]) for n in range(len(DECK)) if values)
            for module in (shoe_module, job_module):
                patch.setattr(module, "DECK", deck or DECK)

        yield use


def replay(trace, rules, strategy, *, counted=None, company=None, reserve=100):
    """Check the traced rounds. Returns how often some rarer things happened.

    `counted` is a counter and the count that each label stands for.
    """
    counter, counts = counted or (None, None)
    spots, others = (counter.spots, counter.others) if counter else (1, 0)
    values, seen = iter(trace.cards + 1), Counter()

    def draw(shoe):
        """The card that the kernel drew, which must be one that the table's shoe still has."""
        cards, at = list(shoe.cards), shoe.position
        place = [card.value for card in cards].index(next(values), at)
        cards[at], cards[place] = cards[place], cards[at]
        return cards[at], shoe._replace(cards=tuple(cards), position=at + 1)

    guests = [Guest("guest", BET, 100 * BET)] * others
    table = Table(rules)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Shoe, "draw", draw)
        for position, cards, label, net in trace.rounds.tolist():
            table.bankroll = (reserve + 1) * BET
            table.deal([BET] * spots, guests, place=len(guests))
            score = table.spot.hands[0].total.points
            table.play_company({"guest": company})
            while table.in_round:
                table.play(action := ask(strategy, table.view))
                seen[action] += 1
                table.play_company({"guest": company})

            shoe = table.opening_shoe
            unseen = [sum(c.value == v for c in shoe.cards[shoe.position :]) for v in VALUES]
            assert counts[label] == counter.system.count_with(unseen) if counter else label == score
            assert net == table.events[-1].net * UNIT / BET
            assert position == shoe.position
            assert cards == sum(isinstance(event, events.Dealt) for event in table.events)
            seen["refills"] += any(
                isinstance(e, events.Shuffled) and e.in_play for e in table.events
            )
            seen["fresh decks"] += len(table.shoe.cards) > len(shoe.cards)
            seen["hands"] = max(seen["hands"], *(len(spot.hands) for spot in table.spots))
    return seen


def replay_job(job, rules, strategy, seed, rounds, reserve=100):
    trace = job.trace(rounds, np.random.SeedSequence(seed))
    assert (trace.counts == job.play(rounds, np.random.SeedSequence(seed)).counts).all()
    return replay(trace, rules, strategy, reserve=reserve)


def replay_flat(rules, chart, seed, rounds):
    return replay_job(
        FlatBetJob.flat(rules, explore_charts(rules, (chart,))), rules, chart, seed, rounds
    )


def replay_counter(rules, chart, system, indices, others, seed, rounds, spots=1):
    """Rounds at a high count are dealt three times and taken back twice."""
    at = {}

    def play(view):
        count = system.count_with(view.unseen)
        if count not in at:
            at[count] = IndexStrategy.at(count, chart, indices)
        return at[count](view)

    ramp = f"-99:1 {system.start(rules.decks) + 1}:3"
    counter = card_counter(rules, system, ramp=ramp, indices=indices, spots=spots, others=others)
    job, trace = CounterJob.of(rules, chart, counter), new_output(0, rounds)
    job.play(rounds, np.random.SeedSequence(seed), trace)
    return replay(trace, rules, play, counted=(counter, job.counts), company=chart)


def random_chart(source):
    return Chart.from_rule(
        lambda row, up: parse_cell(source.choice(PAIR_CELLS if row.kind == "pair" else CELLS))
    )


def random_indices(source):
    """Enough of them, near a count of 0, that most rounds turn on one."""
    indices = [Index("insurance", 0, ACE, 0, (Action.INSURE,), (Action.DECLINE,))]
    for up in VALUES:
        for points in range(9, 19):
            plays = map(parse_cell, source.sample(["H", "S", "Dh"], 2))
            indices.append(Index("hard", points, up, source.randint(-2, 2), *plays))
        indices.append(Index("surrender", 15, up, 1, (Action.SURRENDER,), ()))
    return [*indices, Index("pair", TEN, 6, -1, parse_cell("Ps"), parse_cell("S"))]


@settings(max_examples=6, phases=["generate"])
@given(any_rules(), seeds)
def test_any_rules_and_any_chart(use_deck, rules, seed):
    source = random.Random(seed)
    chart = random_chart(source)
    use_deck()
    replay_flat(rules, chart, seed, rounds=150)
    use_deck(ACE, TEN, *source.sample(VALUES, 2))
    replay_flat(rules, chart, seed + 1, rounds=150)


@settings(max_examples=6, phases=["generate"])
@given(any_rules(), seeds)
def test_any_rules_with_a_count_index_plays_and_company(use_deck, rules, seed):
    source = random.Random(seed)
    system, others = source.choice([*SYSTEMS.values()]), source.choice([0, 0, 1, 2, 4, 6])
    chart, spots = random_chart(source), source.choice([1, 2]) if others < 6 else 1
    use_deck()
    replay_counter(rules, chart, system, random_indices(source), others, seed, 150, spots)


def bold(row, up):
    if row == ("pair", ACE) and up == TEN:
        return parse_cell("Ph")
    return parse_cell({14: "Dh", 16: "Rh"}.get(row.total.points, "D" if row.number < 12 else "S"))


@pytest.mark.parametrize("name", PINNED)
def test_each_choice_of_each_rule(use_deck, name):
    use_deck(ACE, ACE, TEN, TEN, 2, 4, 5, 6)
    indices = [index for index in I18 if index.kind != "pair"]
    others, spots = [(0, 1), (2, 1), (0, 2), (1, 2)][list(PINNED).index(name) % 4]
    replay_counter(PINNED[name], Chart.from_rule(bold), HI_LO, indices, others, 1, 150, spots)


@pytest.mark.parametrize(("others", "spots"), [(0, 1), (3, 1), (1, 2)])
@pytest.mark.parametrize("hole_card", [True, False])
def test_a_counter_whose_shoes_run_out_in_the_middle_of_a_round(use_deck, hole_card, others, spots):
    rules = replace(ONE_DECK, hole_card=hole_card, surrender=True, max_hands=2)
    use_deck()
    indices = random_indices(random.Random(1))
    seen = replay_counter(rules, strategies.basic(ONE_DECK), HI_LO, indices, others, 1, 400, spots)
    assert min(seen["refills"], seen[Action.INSURE], seen[Action.SURRENDER]) >= 3


def test_the_published_indices_with_a_full_table(use_deck):
    rules = replace(TABLES["strip"], max_hands=2)
    use_deck()
    seen = replay_counter(rules, strategies.basic(TABLES["strip"]), HI_LO, I18, 6, 1, 400)
    assert seen[Action.INSURE]


def test_a_chart_with_too_many_cases_to_fold_is_played_in_stages(use_deck, monkeypatch):
    use_deck()
    rules, chart = replace(ONE_DECK, max_hands=1), strategies.basic(ONE_DECK)
    explored = explore_charts(rules, (chart,))
    monkeypatch.setattr(automaton, "_MAX_MOVES", len(explored.solo().moves) // 2)
    assert isinstance(FlatBetJob.flat(rules, explored).game, StagedAutomaton)
    replay_flat(rules, chart, seed=1, rounds=100)


def test_splits_that_run_the_shoe_out(use_deck):
    use_deck(ACE, 2, 2, 8)
    seen = replay_flat(ONE_DECK, strategies.basic(ONE_DECK), seed=2, rounds=300)
    assert (seen["refills"] > 15, seen["hands"]) == (True, 3)


def test_a_table_that_holds_every_card(use_deck):
    use_deck(2, 2, 2, 3, 3, TEN)
    rules = replace(TABLES["tourist"], decks=1, penetration=0.9, max_hands=2)
    chart = Chart.from_rule(lambda row, up: parse_cell("Ph" if row == ("pair", 2) else "H"))
    seen = replay_counter(rules, chart, HI_LO, (), others=6, seed=3, rounds=60)
    assert seen["fresh decks"] > 5


def test_a_function_that_goes_by_its_number_of_cards(use_deck):
    def three_cards(view):
        return Action.HIT if len(view.hand.cards) < 3 + (view.up > 6) else Action.STAND

    use_deck()
    rules = TABLES["strip"]
    replay_job(
        FlatBetJob.flat(rules, explore_function(rules, three_cards)), rules, three_cards, 1, 300
    )


def test_a_short_bankroll(use_deck):
    use_deck(2, 2, 8, 8, 3, 6)
    chart = strategies.basic(ONE_DECK)
    jobs = jobs_by_reserve(ONE_DECK, chart, limited=True)
    seen = [replay_job(job, ONE_DECK, chart, 1, 150, reserve) for reserve, job in enumerate(jobs)]
    assert [each["hands"] for each in seen] == [1, 2, 3, 3, 3, 3]
