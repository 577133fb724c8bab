"""A save with a great many rounds, made by playing some and repeating them."""

import random
from contextlib import closing
from pathlib import Path

from game.coach import Tally
from game.core import Action
from game.saves import SaveFile, state
from game.seat import Seat

PLAYED = 1000


def make_save(folder: Path, rounds: int) -> None:
    """`rounds` is a multiple of PLAYED. Half are classic rounds, which store a shoe each."""
    source = random.Random(1)
    with closing(Seat(SaveFile(folder), seed=1)) as seat:
        seat.change_settings(welcomed=True, show_odds=True, show_count=True)
        seat.save.run(state.store_rebuy, 10**6)
        for name in ("classic", "strip") if rounds else ():
            seat.table.bankroll = seat.save.run(state.load).bankroll
            seat.sit(name)
            for _ in range(PLAYED // 2):
                seat.deal(10_00)
                while seat.table.in_round:
                    seat.play(source.choice([a for a in Action if a in seat.table.legal_actions]))
        seat.catch_up()
        seat.sit("strip")
        if rounds:
            _repeat(seat, rounds // PLAYED)


def _repeat(seat: Seat, times: int) -> None:
    with seat.save.db as db:
        shoes, net, expected = db.execute(
            "SELECT shoe_id, running_net, running_expected FROM rounds WHERE id = ?", (PLAYED,)
        ).fetchone()
        for copy in range(1, times):
            db.execute(
                "INSERT INTO shoes SELECT NULL, rules_id, seed, cut, cards FROM shoes "
                "WHERE id <= ?",
                (shoes,),
            )
            db.execute(
                "INSERT INTO rounds SELECT NULL, played_at, table_name, shoe_id + ?, position, "
                "bankroll, bet, actions, net, player_cards, dealer_cards, house, choices, "
                "running_net + ?, running_expected + ? FROM rounds WHERE id <= ?",
                (copy * shoes, copy * net, copy * expected, PLAYED),
            )
        scaled = ", ".join(f"{field} = {field} * {times}" for field in Tally._fields)
        db.execute(f"UPDATE tallies SET {scaled}")
        db.execute("UPDATE mistakes SET times = times * ?, cost = cost * ?", (times, times))
        db.execute("UPDATE player SET bankroll = bankroll + ?", ((times - 1) * (10**6 + net),))
