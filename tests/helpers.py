"""Short ways to set up and play a hand."""

from dataclasses import replace

from game.core import TABLES, Action, Shoe, Table

BET = 10_00
LETTERS = {
    "H": Action.HIT,
    "S": Action.STAND,
    "D": Action.DOUBLE,
    "P": Action.SPLIT,
    "U": Action.SURRENDER,
    "I": Action.INSURE,
    "N": Action.DECLINE,
}


def dealt(cards, plays="", table="strip", bet=BET, bankroll=100_00, **changes):
    """A table after a deal from `cards` (player, up, player, hole, ...) and some plays."""
    result = Table(replace(TABLES[table], **changes), bankroll, Shoe.stacked(cards))
    result.deal(bet)
    for letter in plays:
        result.play(LETTERS[letter])
    return result


def net(table):
    assert not table.in_round
    return table.bankroll - table.opening_bankroll


def any_play(table, source):
    """A random legal action, with a taste for splits so that they come up."""
    legal = sorted(table.legal_actions, key=str)
    return Action.SPLIT if Action.SPLIT in legal and source.random() < 0.7 else source.choice(legal)
