"""`HeadsUp` deals, shows and pays just as the game's own `Table` does with the same cards."""

import random
from collections import Counter

import pytest

from analysis.simulator.heads_up import HeadsUp
from game.core import DECK, TABLES, Action, Shoe, Table
from game.core.money import MIN_BET

STRIP = TABLES["strip"]
RULES = {
    **TABLES,
    "to the last card": STRIP.changed(decks=1, penetration=1, resplit_aces=True),
    "early surrender": STRIP.changed(hole_card=False, surrender=True, play_split_aces=True),
}


@pytest.mark.parametrize("name", RULES)
def test_random_play_replays_at_a_table(name, monkeypatch):
    rules, source = RULES[name], random.Random(name)
    ours, refills = HeadsUp(rules, seed=1), 0

    def refilled(shoe, in_play):
        return shoe._replace(cards=tuple(ours.cards), position=in_play)

    monkeypatch.setattr(Shoe, "refilled", refilled)
    for _ in range(1000 if name == "to the last card" else 400):
        ours.deal()
        decisions = []
        while ours.legal:
            legal = sorted(ours.legal, key=str)
            action = Action.SPLIT if Action.SPLIT in legal else source.choice(legal)
            decisions.append((ours.view, action))
            ours.play(action)

        cards, start = ours.cards, ours.opening_position
        if ours.position < start:  # The cards that were left have moved to the front.
            cards, refills = cards[-start:] + cards[:-start], refills + 1
        table = Table(rules, 100 * MIN_BET, Shoe(tuple(cards), 0, rules.cut, start))
        table.deal(MIN_BET)
        for view, action in decisions:
            assert table.view == view
            table.play(action)
        assert not table.in_round
        assert (table.bankroll - 100 * MIN_BET) * 10 == ours.net * MIN_BET
        assert (table.shoe.position, [*table.round.dealer.cards]) == (ours.position, ours.dealer)
    assert bool(refills) == (name == "to the last card")


def test_every_card_is_as_likely_in_every_place():
    table, seen = HeadsUp(TABLES["classic"], seed=1), Counter()
    for _ in range(13_000):
        table.deal()
        seen.update(enumerate(table.cards[:4]))
    chi_squared = sum((seen[place, card] - 250) ** 2 / 250 for place in range(4) for card in DECK)
    assert 140 < chi_squared < 280  # It has 204 degrees of freedom.
