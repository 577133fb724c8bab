import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.core import ACE, PLAYS, TEN, Action
from game.odds import ROWS, UPCARDS, Chart, Row, parse_cell
from game.odds.method.holdings import hand_of
from tests.odds.reference import chart_of, rows
from tests.strategies import any_rules

HIT, STAND, DOUBLE, SPLIT, SURRENDER = PLAYS
USUAL = chart_of("6D_H17_DA2_DAS_SP4_LS")


def everywhere(text):
    return Chart.from_rule(lambda row, up: parse_cell(text))


def test_charts_need_no_numpy():
    code = "import sys; from game.odds import Chart; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])


def test_rows_are_named_and_ordered_as_in_print():
    printed = rows("strategy_td")[: len(ROWS)]
    assert list(map(str, ROWS)) == [f"{line['hand_type']} {line['hand']}" for line in printed]
    for row, line in zip(ROWS, printed, strict=True):
        codes = [chart_of(line["ruleset"]).code(row, up) for up in UPCARDS[-2:]]
        assert codes == [line["vs_T"], line["vs_A"]]


@pytest.mark.parametrize("text", ["Rph", "rph", " RPH "])
def test_cells_are_read_in_either_case(text):
    assert parse_cell(text) == (SURRENDER, SPLIT, HIT)


@pytest.mark.parametrize("text", ["", " ", "X", "Dx", "DD", "SP", "hit"])
def test_unknown_cells_are_refused(text):
    with pytest.raises(ValueError, match="is not a play"):
        parse_cell(text)


@pytest.mark.parametrize("cell", [(), (Action.INSURE,), ("H",)])
def test_a_bad_cell_is_named(cell):
    with pytest.raises(ValueError, match="soft 18 against A"):
        Chart({**USUAL.cells, (Row("soft", 18), ACE): cell})


def test_missing_and_extra_cells_are_refused():
    with pytest.raises(ValueError, match="hard 5 against 2"):
        Chart({})
    with pytest.raises(ValueError, match="no cell"):
        Chart({**USUAL.cells, (Row("hard", 22), ACE): (HIT,)})


@pytest.mark.parametrize(("row", "up"), [("hard 16", TEN), (Row("hard", 16), 11)])
def test_asking_for_no_cell_says_how_to_name_one(row, up):
    with pytest.raises(ValueError, match=r"from 1 \(ace\) to 10"):
        USUAL.code(row, up)


def test_charts_are_values():
    cells = dict(USUAL.cells)
    chart = Chart(cells)
    cells[ROWS[0], 2] = (STAND,)
    assert len({chart, USUAL, Chart(cells)}) == 2
    with pytest.raises(TypeError):
        chart.cells[ROWS[0], 2] = (STAND,)


@pytest.mark.parametrize(
    ("cards", "up", "legal", "row", "action"),
    [
        ((8, 8), ACE, PLAYS, "pair 8", SURRENDER),
        ((8, 8), ACE, (HIT, STAND, SPLIT), "pair 8", SPLIT),
        ((8, 8), 6, (HIT, STAND), "hard 16", STAND),
        ((TEN, TEN), 6, (HIT, STAND), "hard 20", STAND),
        ((ACE, ACE), 5, (HIT, STAND), "soft 12", HIT),
        ((2, 2), 5, (HIT, STAND, DOUBLE), "hard 4", HIT),
        ((ACE, 7), 4, (HIT, STAND, DOUBLE), "soft 18", DOUBLE),
        ((ACE, 3, 4), 4, (HIT, STAND), "soft 18", STAND),
        ((ACE, TEN), ACE, (Action.INSURE, Action.DECLINE), "soft 21", Action.DECLINE),
    ],
)
def test_the_first_legal_preference_is_played(cards, up, legal, row, action):
    assert str(USUAL.row(hand_of(*cards), legal)) == row
    assert USUAL.action(hand_of(*cards), up, legal) is action


@pytest.mark.parametrize("pair", [ACE, 2])
def test_a_chart_can_stand_on_the_totals_that_have_no_row(pair):
    assert everywhere("S").action(hand_of(pair, pair), 5, (HIT, STAND)) is STAND


@pytest.mark.parametrize("text", ["D", "P", "R"])
@pytest.mark.parametrize(
    ("cards", "action"), [((9, 7), HIT), ((9, 8), STAND), ((ACE, 6), HIT), ((ACE, 7), STAND)]
)
def test_a_cell_with_nothing_legal_draws_like_the_dealer(text, cards, action):
    assert everywhere(text).action(hand_of(*cards), 5, (HIT, STAND)) is action


def test_a_pair_cell_with_nothing_legal_gives_way_to_the_total():
    chart = Chart({**USUAL.cells, (Row("pair", 7), 5): (DOUBLE,)})
    assert chart.action(hand_of(7, 7), 5, (HIT, STAND, SPLIT)) is STAND


def test_split_aces_stand_if_the_chart_would_hit():
    aces = hand_of(ACE, ACE, from_split=True)
    assert everywhere("H").action(aces, 5, (STAND, SPLIT)) is STAND


def test_a_finished_hand_has_no_play():
    with pytest.raises(ValueError, match="nothing left to decide"):
        USUAL.action(hand_of(ACE, TEN), 5, ())


@given(
    any_rules(),
    st.lists(st.sampled_from(PLAYS), min_size=1, max_size=3),
    st.lists(st.integers(1, 8), min_size=2, max_size=3),
    st.integers(1, 4),
)
def test_any_chart_plays_legally(rules, cell, cards, hands):
    hand = hand_of(*cards, from_split=hands > 1)
    legal = hand.legal_actions(rules, hands)
    assume(legal)
    assert Chart.from_rule(lambda row, up: tuple(cell)).action(hand, 6, legal) in legal
