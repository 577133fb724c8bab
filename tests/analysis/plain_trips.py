"""Trips played out at the game's own table: slow, and sharing nothing with `analysis.trips`."""

from game.core import Limits, Table, shoe_seeds


def plain_trips(rules, chart, plan, trips, seed):
    """Each trip's final bankroll, in dollars. The shoe goes on from one trip to the next."""
    least, most = plan.bet * 100, plan.maximum * 100
    table = Table(rules, seeds=shoe_seeds(seed), limits=Limits(least, most))
    for _ in range(trips):
        table.bankroll, wanted, wins = plan.bankroll * 100, least, 0
        for _ in range(plan.rounds):
            before = table.bankroll
            if before < least or (plan.goal and before >= plan.goal * 100):
                break
            table.deal(min(wanted, most, before // 100 * 100))
            while table.in_round:
                table.play(chart.action(table.round.hand, table.round.up, table.legal_actions))
            net = table.bankroll - before
            if net and plan.progression == "martingale":
                wanted = 2 * wanted if net < 0 else least
            elif net and plan.progression == "paroli":
                wins = (wins + 1) % 3 if net > 0 else 0
                wanted = least * 2**wins
        yield table.bankroll / 100
