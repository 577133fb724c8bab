"""The coach at the end of a deep shoe, and the ledger's edges for each shoe."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

from game import odds
from game.coach import advise, table_edge
from game.coach.house import shoe_edge, side_edge
from game.core import SIDE_BETS, Rules, Shoe, Table, shoe_seeds

_ROUNDS = 3000
_DEEP = 16
"""Fewer unseen cards than this."""


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def measure() -> Iterator[tuple[str, str]]:
    rules = Rules(decks=1, penetration=1)
    table, chart = Table(rules, 10**9, seeds=shoe_seeds(1)), odds.basic_chart(rules)
    times, unpriced = [], 0
    for _ in range(_ROUNDS):
        table.deal(10_00)
        while table.in_round:
            if sum(table.unseen) < _DEEP or table.view.known_hole:
                times.append(_milliseconds(partial(advise, table)))
                unpriced += not advise(table).priced
            table.play(chart(table.view))
    median, worst = statistics.median(times), max(times)
    yield (
        f"advice in a shoe's last {_DEEP} cards",
        f"median {median:.1f} ms, worst {worst:.0f} ms, {unpriced} of {len(times):,} unpriced",
    )

    rules = Rules(decks=5)  # No table has these, so nothing is known of them yet.
    table_edge(rules)
    edge = partial(shoe_edge, rules, Shoe.seeded(rules, 1)._replace(position=200))
    yield (
        "a shoe's edge",
        f"{_milliseconds(edge):.0f} ms at first, then {_milliseconds(edge):.2f} ms",
    )
    shoe = Shoe.seeded(rules, 1)._replace(position=200)
    for side_bet in SIDE_BETS.values():
        edge = partial(side_edge, side_bet.pay_tables[0], rules, shoe)
        yield (
            f"the price of {side_bet.title}",
            f"{_milliseconds(edge):.0f} ms at first, then {_milliseconds(edge):.2f} ms",
        )
