from collections import Counter
from itertools import islice

import pytest

from game.core import DECK, TABLES, Rules, Shoe, Table, events, parse_cards, shoe_seeds
from tests.helpers import BET, dealt

CLASSIC = TABLES["classic"]


def test_a_seed_names_the_same_shoe_in_every_version():
    """Seeds that players have noted down, and replays of emptied shoes, depend on this."""
    shoe = Shoe.seeded(CLASSIC, 1)
    assert str(shoe.cards[:5]) == "(7♥, 6♥, 9♠, 2♥, 2♣)"
    assert str(shoe._replace(position=52).refilled(4).cards[4:9]) == "(J♣, 6♥, 6♦, 9♦, 8♠)"


def test_every_card_is_equally_likely_on_top():
    tops = Counter(Shoe.seeded(CLASSIC, seed).cards[0] for seed in range(5200))
    chi_square = sum((tops[card] - 100) ** 2 / 100 for card in DECK)
    assert 25 < chi_square < 88  # The 0.1% tails for 51 degrees of freedom.


def test_seeds_start_with_the_given_one_and_are_otherwise_fresh():
    given = list(islice(shoe_seeds(7), 5))
    assert given[0] == 7
    assert given == list(islice(shoe_seeds(7), 5))
    assert len({*given, *islice(shoe_seeds(), 5), *islice(shoe_seeds(), 5)}) == 15


def test_a_stack_is_filled_to_whole_decks_and_keeps_named_suits():
    shoe = Shoe.stacked("T T T T T 10s Kh").fill(CLASSIC, 0)
    assert Counter(shoe.cards) == Counter(DECK)
    assert [card.value for card in shoe.cards[:5]] == [10] * 5
    assert str(shoe.cards[5:7]) == "(10♠, K♥)"


def test_a_stack_is_dealt_before_any_shuffle():
    table = dealt("T 9 9 8  2 3 4 5", "S", table="classic")
    assert not any(isinstance(event, events.Shuffled) for event in table.deal(BET))
    assert [card.value for card in table.round.hand.cards] == [2, 4]


def test_a_stack_cannot_hold_more_than_the_decks():
    with pytest.raises(ValueError, match="more of A than 1 deck"):
        Table(CLASSIC, shoe=Shoe.stacked("A A A A A"))


@pytest.mark.parametrize(
    "text", ["10,6", "t 6", "K♠ 6h", "k♠️ 6♥️", " Q ; 6 ", "T6", "10-6", "ten six", "JD+6C"]
)
def test_cards_are_read_as_people_type_them(text):
    assert [name.value for name in parse_cards(text)] == [10, 6]


@pytest.mark.parametrize("text", ["1", "11", "X", "6x", "0"])
def test_what_is_not_a_card_is_named(text):
    with pytest.raises(ValueError, match=f"'{text}' is not a card"):
        parse_cards(f"5 {text}")


@pytest.mark.parametrize(
    ("decks", "penetration", "cut"), [(6, 0.75, 234), (2, 0.65, 68), (5, 0.55, 143), (1, 0, 1)]
)
def test_the_cut(decks, penetration, cut):
    assert Rules(decks=decks, penetration=penetration).cut == cut


@pytest.mark.parametrize(
    "fields",
    [
        {"decks": 9},
        {"decks": 1.5},
        {"max_hands": 0},
        {"double": "8"},
        {"pays": "3:1"},
        {"penetration": 75},
        {"penetration": float("nan")},
    ],
)
def test_impossible_rules_are_named(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        Rules(**fields)
