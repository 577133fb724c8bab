import pytest

from game.core import TABLES, Action, IllegalAction, Perks, Shoe, Table

HIT, STAND, DOUBLE = Action.HIT, Action.STAND, Action.DOUBLE


def dealt(perks, cards, table="strip"):
    table = Table(TABLES[table], 100_00, Shoe.stacked(cards))
    table.deal(10_00, perks=[perks])
    return table


@pytest.mark.parametrize(
    ("perks", "cards", "actions", "net"),
    [
        (Perks(two_to_one=True), "A 9 K 9", [], 20),
        (Perks(charlie=True), "2 T 2 T 2 3 3", [HIT] * 3, 30),
        (Perks(charlie=True), "2 T 2 T 2 T T", [HIT] * 3, -10),
        (Perks(ties_win=True), "T 9 9 T", [STAND], 10),
        (Perks(push_22=True), "T 9 2 T T", [HIT], 0),
        (Perks(push_22=True), "T 9 3 T T", [HIT], -10),
        (Perks(coupon=True), "6 9 5 T T", [DOUBLE], 30),
        (Perks(rebate=2, rescue=5), "6 9 5 T 2", [DOUBLE], -11),
        (Perks(rebate=2), "T 9 6 T", [Action.SURRENDER], -5),
        (Perks(redraw=True, two_to_one=True), "6 9 T T A", [Action.REDRAW], 10),
        (Perks(any_time=True), "2 9 4 T 5 T", [HIT, DOUBLE], 20),
        (Perks(any_time=True), "2 9 4 T T", [HIT, Action.SURRENDER], -5),
    ],
)
def test_what_a_perk_pays(perks, cards, actions, net):
    table = dealt(perks, cards)
    for action in actions:
        table.play(action)
    assert (table.in_round, table.bankroll) == (False, (100 + net) * 100)


def test_a_hand_redraws_once_and_only_with_the_perk():
    table = dealt(Perks(redraw=True), "8 9 7 T 8")
    table.play(Action.REDRAW)
    assert table.legal_actions == {HIT, STAND, DOUBLE}
    with pytest.raises(IllegalAction, match="no redraw"):
        dealt(Perks(), "8 9 7 T 8").play(Action.REDRAW)
