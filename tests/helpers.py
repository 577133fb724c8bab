"""Short ways to set up and play a hand."""

from dataclasses import replace

from game.core import SIDE_BETS, TABLES, Action, Shoe, Table, Wager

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


def any_side_bets(source):
    """A random offer of up to two side bets."""
    chosen = source.sample(sorted(SIDE_BETS), source.randint(0, 2))
    return tuple(source.choice(SIDE_BETS[name].pay_tables) for name in chosen)


def any_wagers(table, source):
    """Random bets that a table takes: on no spot, one or two, with or without side bets."""
    while True:
        wagers = []
        for _ in range(source.choice([0, 1, 1, 1, 2, 2])):
            least, most = table.limits.minimum, table.limits.largest(table.bankroll)
            wager = Wager(source.choice([least, source.randrange(least, most + 1, 100)]))
            for pay_table in table.side_bets:
                wager = wager.with_side(pay_table, source.choice([0, 1_00, least]))
            wagers.append(wager)
        if table.bet_refusal(wagers) is None:
            return wagers
