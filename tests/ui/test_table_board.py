"""The board, its transitions and its layout, with no window."""

import random
from itertools import combinations, groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect

from game.casino import CAST, VENUES, Company
from game.casino.company import Companion
from game.casino.lines import LINES
from game.casino.talk import Remark
from game.coach.count import Count
from game.core import DECK, TABLES, Action, Guest, Limits, Rules, Shoe, Table, events, shoe_seeds
from game.engine import load_png
from game.ui import art, paint
from game.ui.table import aids, layout, people
from game.ui.table.animator import Animator, deal_order, hand_in_turn
from game.ui.table.banner import WinSize, size_of
from game.ui.table.tray_and_shoe import tray_height
from sprites import stage
from tests.helpers import any_play, any_side_bets, any_wagers, dealt
from tests.strategies import any_rules, seeds

CANVAS = Rect(0, 0, art.WIDTH, art.HEIGHT)
FULL = ("mabel", "theo", "duke", "ines")
any_chairs = st.tuples(*(st.sampled_from([name, None]) for name in FULL))
RANK = (10, 11)
"""How much of a card's top left corner must show for its rank to be read."""


def keen(table, source):
    """Splits whenever it can, so that tables get crowded."""
    return Action.SPLIT if Action.SPLIT in table.legal_actions else any_play(table, source)


def seating(chairs, wagers):
    return Company(tuple(name and Companion(name, 1) for name in chairs)).beside(len(wagers)).names


def moves(table, chairs, source, count, bets=lambda table, source: [5_00]):
    """Play at random for everybody, and give the animator after each move."""
    animator = Animator.joining(table, chairs)
    for _ in range(count):
        if table.in_round:
            happened = table.play(keen(table, source))
        else:
            seated = seating(chairs, wagers := bets(table, source))
            company = [Guest(name, 10_00, 90_00) for name in seated if name]
            happened = table.deal(wagers, company, sum(map(bool, chairs[:2])))
            animator.seat(seated, deal_order(table))
        animator.follow(happened, hand_in_turn(table))
        yield animator


def ranks_show(board):
    cards = [each.area for each in layout.card_places(board).values()]
    return not any(
        Rect(under.topleft, RANK).colliderect(over) for under, over in combinations(cards, 2)
    )


@settings(max_examples=30)
@given(any_rules(), any_chairs, seeds)
def test_the_board_always_catches_up_with_the_table(rules, chairs, seed):
    source = random.Random(seed)
    table = Table(rules, 10**8, seeds=shoe_seeds(seed), side_bets=any_side_bets(source))
    for animator in moves(table, chairs, source, 90, any_wagers):
        board, shoe = animator.board, table.shoe
        assert (board.bankroll, board.left) == (table.bankroll, shoe.left)
        assert board.live_count == Count.of(table)
        assert board.cut_card_out == (shoe.finished and rules.has_cut_card)
        playing = tuple(spot for spot in board.spots if not spot.sits_out)
        for index, (shown, spot) in enumerate(zip(playing, table.round.spots, strict=True)):
            assert [tuple(laid.card for laid in hand.cards) for hand in shown.hands] == [
                hand.cards for hand in spot.hands
            ]
            if shown.name and not table.in_round:
                assert shown.net == table.bankroll_at(index) - 90_00
        if table.in_round:
            resumed = Animator.joining(table, seating(chairs, table.wagers)).board
            assert (resumed.spots[: len(playing)], resumed.bankroll) == (playing, board.bankroll)
        else:
            assert board.today == table.bankroll - 10**8


@pytest.mark.parametrize("spots", [1, 2])
@pytest.mark.parametrize("seed", range(6))
def test_at_a_crowded_table_every_rank_shows_and_no_talk_covers_a_card(seed, spots):
    rules, source = Rules(decks=8), random.Random(seed)
    pairs = tuple(
        source.choice([card for card in DECK if card.value in (4, 4, 6)]) for _ in range(416)
    )
    table = Table(rules, 10**7, Shoe(pairs, 0, rules.cut))
    lines = [line for person in LINES.values() for topic in person.values() for line in topic]
    longest = max((line.format(who="Mabel") for line in lines), key=art.font().width)
    most_hands = 0
    for animator in moves(table, FULL, source, 150, lambda *_: [5_00] * spots):
        board = animator.board
        cards = [each.area for each in layout.card_places(board).values()]
        assert all(map(CANVAS.contains, cards))
        assert ranks_show(board)
        for name, speaker in people.areas("strip", board).items():
            area = people.bubble(Remark(name, longest), speaker, board).area
            assert CANVAS.contains(area)
            assert area.collidelist(cards) < 0
        most_hands = max(most_hands, len(board.own[0].hands))
    assert most_hands == 4


@pytest.mark.parametrize("spots", [1, 2])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("values", [(2, 2, 2, 3), (1, 2, 3), (3, 3, 5)])
def test_long_hands_stay_on_the_felt_and_clear_of_each_other(values, seed, spots):
    rules, source = Rules(decks=8), random.Random(seed)
    low = [card for value in values for card in DECK if card.value == value]
    table = Table(rules, 10**7, Shoe(tuple(source.choices(low, k=416)), 0, rules.cut))
    room = load_png(art.FOLDER / "room_classic.png")  # Only its felt is green.
    animator = Animator.joining(table, FULL)
    seated = seating(FULL, bets := [5_00] * spots)
    happened = table.deal(bets, [Guest(name, 5_00, 900_00) for name in seated if name], 2)
    animator.seat(seated, deal_order(table))
    while table.in_round:
        animator.follow(happened, hand_in_turn(table))
        board, view = animator.board, table.view
        assert ranks_show(board)
        for index in range(len(board.spots)):
            for hand in layout.hand_places(board, index):
                area = layout.area_of(hand.cards).inflate(2, 2)
                corners = area.topleft, area.topright, area.bottomleft, area.bottomright
                assert all(ink.g > max(ink.r, ink.b) for ink in map(room.get_at, corners))
        wishes = [Action.SPLIT] * (seed > 0) + [Action.HIT] * (len(view.hand.cards) < 6)
        legal = (each for each in (*wishes, Action.STAND, Action.DECLINE) if each in view.legal)
        happened = table.play(next(legal))


def test_every_welcome_is_clear_of_the_sign_and_the_count():
    board = Animator.joining(Table(TABLES["strip"]), ()).board
    for venue in VENUES.values():
        area = people.bubble(Remark(venue.dealer, venue.welcome), people.DEALER, board).area
        assert area.collidelist([aids.FIGURES.move_to(height=50), stage.SIGN]) < 0
        assert area.top >= stage.WALL_TOP


@pytest.mark.parametrize(
    "lines",
    [
        ["Enjoy the view.", "You may surrender here."],
        ["One line will do."],
        ["Nothing that anyone here", "could have done about it"],
        ["It was the right play to make,", "and it lost for all that"],
        ["Nothing that anyone here could", "have done about it would have", "helped anybody"],
    ],
)
def test_lines_part_at_a_stop_or_a_comma_and_leave_no_word_alone(lines):
    assert paint.even_lines(" ".join(lines), 154) == lines


def test_every_name_fits_its_plate():
    assert max(art.font().width(name.title()) for name in CAST) <= 36


def test_even_a_turn_of_four_hands_takes_a_companion_under_a_second():
    table = Table(TABLES["strip"], shoe=Shoe.stacked("8 T 6 8 T T  8 8 2 3 4 2 3 4 2 3 4 2 3 4"))
    animator = Animator.joining(table, (None, "theo", None, None))
    happened = table.deal(10_00, [Guest("theo", 10_00, 90_00)], 1)
    happened += table.play_company({"theo": lambda view: keen(table, random.Random(0))})
    animator.follow(happened, hand_in_turn(table))
    turns = groupby(animator.take_transitions(), lambda transition: transition.companion)
    (seconds,) = (
        sum(transition.seconds for transition in turn) for spot, turn in turns if spot is not None
    )
    assert len(animator.board.spots[0].hands) == 4
    assert 0.5 < seconds < 1


def test_a_doubles_card_lies_sideways():
    table = Table(TABLES["strip"], shoe=Shoe.stacked("6 9 5 T 8"))
    animator = Animator.joining(table, ())
    animator.follow(table.deal(10_00) + table.play(Action.DOUBLE), None)
    placed = layout.card_places(animator.board).values()
    assert [each.card.value for each in placed if each.sideways] == [8]


def test_a_redraw_sends_the_lower_card_to_the_tray_and_makes_no_blackjack():
    animator = Animator.joining(Table(TABLES["strip"]), ())
    table = dealt("6 9 K T")
    animator.follow(table.events, None)
    animator.follow(
        [events.Played(Action.REDRAW, 0, 0, 0), events.Dealt(DECK[0], 0, 0, False)], None
    )
    (hand,) = animator.board.own[0].hands
    assert ([laid.card.value for laid in hand.cards], hand.redrawn) == ([10, 1], True)
    assert (animator.board.discards, len(layout.card_places(animator.board))) == (1, 4)


def test_an_event_that_the_screen_does_not_know_is_an_error():
    with pytest.raises(AssertionError):
        Animator.joining(Table(TABLES["strip"]), ()).follow([object()], None)


def test_every_half_deck_in_the_tray_can_be_seen():
    assert [tray_height(26 * halves) for halves in range(17)] == list(range(0, 81, 5))


@pytest.mark.parametrize(
    ("net", "limits", "size"),
    [
        (-500, (5, 500), WinSize.SMALL),
        (50, (5, 500), WinSize.SMALL),
        (100, (5, 500), WinSize.BIG),
        (500, (5, 500), WinSize.HUGE),
        (100, (100, 5000), WinSize.SMALL),
        (100, (5, 100), WinSize.HUGE),
        (25, (25, 25), WinSize.SMALL),
    ],
)
def test_a_win_is_as_big_as_it_is_against_the_limits(net, limits, size):
    assert size_of(100 * net, Limits(*(100 * each for each in limits))) is size
