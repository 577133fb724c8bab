"""The coach where the shoe may run out, against outside figures and against the table itself."""

from collections import Counter
from itertools import product, takewhile
from unittest.mock import patch

import pytest

from game.casino import CAST
from game.coach import Verdict, advise, grade, grade_round
from game.coach.cells import OPENING_HANDS
from game.coach.knowledge import evidence
from game.core import (
    DECK,
    TABLES,
    Action,
    DealerResult,
    Guest,
    Record,
    Rules,
    Shoe,
    Table,
    View,
    events,
    shoe_seeds,
)
from game.core import shoe as shoes
from game.odds import basic_chart
from game.odds.position import COMPANION
from tests.helpers import BET, LETTERS
from tests.odds.reference import rows

TO_THE_END = Rules(decks=1, penetration=1)
RICH = 10**7


@pytest.mark.parametrize("row", rows("deep_shoe"), ids=lambda row: row["deck"][:6])
def test_values_match_a_separate_recursion(row):
    table = Table(TO_THE_END, RICH, Shoe.stacked(row["deck"]))
    for _ in range(int(row["rounds_stood"])):
        table.deal(BET)
        while table.in_round:
            table.play(Action.DECLINE if table.view.is_insurance else Action.STAND)
    table.deal(BET)
    expected = {Action(name): float(row[name]) for name in ("stand", "hit", "double")}
    assert advise(table).values == pytest.approx(expected, abs=1e-8)


def ending_with(cards, rules):
    """A shoe that has only these cards left."""
    last, order = len(cards.split()), Shoe.stacked(cards).fill(rules, 0).cards
    return Shoe(order[last:] + order[:last], 0, rules.cut, len(order) - last)


def at_the_end(cards, plays="", company=(), **changes):
    rules = TO_THE_END.changed(**changes)
    table = Table(rules, RICH, ending_with(cards, rules))
    table.deal(BET, company)
    for letter in plays:
        table.play(LETTERS[letter])
    return table


def endings(record, seen, action, until=()):
    """Every way in which the real table can finish the round, with its chance.

    The shoe's first `seen` cards stay put. The rest, and the discards, come in every order,
    as far as the first event of the class `until`.
    """
    shoe, chart = record.shoe, basic_chart(record.rules)
    fixed = shoe.position + seen
    piles = (shoe.cards[fixed:], shoe.cards[: shoe.position])

    def finish(order):
        rest = [[card for card in pile if card not in order] for pile in piles]
        first, second = ([card for card in order if card in pile] for pile in piles)
        stacked = shoe._replace(cards=(*shoe.cards[:fixed], *first, *rest[0]))
        with patch.object(shoes, "shuffled", lambda *_: (*second, *rest[1])):
            table = Table(record.rules, RICH, stacked)
            table.deal(BET)
            for play in (*record.actions, action):
                if play in table.legal_actions:  # The peek may have ended the round.
                    table.play(play)
            while table.in_round:
                table.play(chart(table.view))
        return table, rest[0] or rest[1]

    def explore(order, chance):
        table, pile = finish(order)
        happened = takewhile(lambda event: not isinstance(event, until), table.events)
        if sum(isinstance(event, events.Dealt) for event in happened) <= seen + len(order):
            yield table, chance
            return
        for value, count in Counter(card.value for card in pile).items():
            card = next(card for card in pile if card.value == value)
            yield from explore((*order, card), chance * count / len(pile))

    return list(explore((), 1))


def mean(ends, figure):
    return sum(figure(end) * chance for end, chance in ends) / sum(chance for _, chance in ends)


@pytest.mark.parametrize(
    ("cards", "changes"),
    [
        ("T T 5 4 A 9", {}),  # The peek rules out the ace.
        ("9 8 7 6", {}),  # Only the hole card is left.
        ("T T 4 2", {"hole_card": False}),
        ("9 T 9 7 9 T", {}),
        ("A T A T A 9", {"resplit_aces": True, "max_hands": 3}),
        ("A T A 6", {"hole_card": False}),
    ],
)
def test_prices_are_what_the_table_pays_on_average(cards, changes):
    table = at_the_end(cards, **changes)
    advice = advise(table)
    for action in table.legal_actions - ({Action.HIT} if table.view.total.soft else set()):
        ends = [end for end in endings(Record.of(table), 3, action) if Record.of(end[0]).actions]
        paid = mean(ends, lambda end: end.events[-1].net / BET)
        assert advice.values[action] == pytest.approx(paid, abs=1e-12), action
        if action is Action.STAND:
            results = {
                result: mean(ends, lambda end, result=result: end.round.dealer_result is result)
                for result in DealerResult
            }
            assert advice.dealer == pytest.approx(results, abs=1e-12)
        if action is Action.DOUBLE:
            assert advice.bust == pytest.approx(
                mean(ends, lambda end: end.spot.hands[0].total.bust)
            )


@pytest.mark.parametrize(
    ("cards", "hole_card"), [("T A 6 T", False), ("T A 9", False), ("T A 9 T 8", True)]
)
def test_insurance_is_priced_by_the_card_that_settles_it(cards, hole_card):
    def won(end):
        return sum(e.net for e in end.events if isinstance(e, events.InsuranceSettled)) / BET

    table = at_the_end(cards, hole_card=hole_card)
    paid = mean(endings(Record.of(table), 3, Action.INSURE, events.InsuranceSettled), won)
    assert advise(table).values[Action.INSURE] == pytest.approx(paid, abs=1e-12)


def test_a_refill_leaves_the_hole_card_known_to_anyone_who_watched():
    table = at_the_end("2 T 3 9", "H")
    assert table.view.known_hole == 9
    advice, cards = advise(table), table.shoe.cards[table.shoe.position :]
    assert advice.dealer[DealerResult.NINETEEN] == pytest.approx(1)
    busts = [table.view.total.plus(card.value).bust for card in cards]
    assert advice.bust == pytest.approx(sum(busts) / len(busts))
    assert at_the_end("2 T 3").view.known_hole is None  # It came from the discards.


def test_a_price_that_depends_on_the_company_is_not_shown_and_grades_nothing():
    table = at_the_end("T 5 6 9 4 8 3 2", company=[Guest("guest", BET, RICH)])
    advice, graded = advise(table), grade(table.view, Action.HIT)
    assert (advice.action, advice.values, advice.dealer) == (Action.STAND, {}, {})
    assert "$" not in advice.reason + graded.comment
    assert (graded.verdict, graded.cost, evidence(graded)) == (Verdict.UNPRICED, 0, None)
    table.play(Action.STAND)
    assert grade_round(Record.of(table)).decisions == 0


@pytest.mark.parametrize("name", ["tourist", "downtown"])
def test_ordinary_play_ahead_of_four_companions_is_nearly_always_priced(name):
    """These have the fewest cards behind the cut card."""
    rules, priced = TABLES[name], []
    table, chart = Table(rules, RICH, seeds=shoe_seeds(1)), basic_chart(rules)
    for _ in range(200):
        table.deal(BET, [Guest("guest", BET, RICH)] * 4)
        while table.in_round:
            if table.view.turn == table.place:
                priced.append(advise(table).priced)
            table.play(chart(table.view))
    assert sum(priced) > 0.99 * len(priced)


def test_no_companion_draws_more_than_the_coach_allows_for():
    habits = {member.habit for member in CAST.values()}
    for rules in TABLES.values():
        chart = basic_chart(rules)
        for hand, up, habit in product(OPENING_HANDS, DECK[:10], habits):
            if not hand.is_finished(rules):
                action = habit(View.alone(rules, hand, up), chart)
                if action is Action.SPLIT:
                    assert hand.pair in COMPANION.splits
                elif action in (Action.HIT, Action.DOUBLE):
                    assert COMPANION.draws_to(hand)
