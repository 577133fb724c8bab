"""The rules, limits and side bets of each table, the player's custom table among them."""

from typing import NamedTuple

from game.casino.venues import CUSTOM, VENUES
from game.core import Limits, PayTable, Rules


class Casino(NamedTuple):
    custom_rules: Rules
    custom_limits: Limits
    custom_side_bets: tuple[PayTable, ...]

    def rules_of(self, table_name: str) -> Rules:
        return self.custom_rules if table_name == CUSTOM else VENUES[table_name].rules

    def limits_of(self, table_name: str) -> Limits:
        return self.custom_limits if table_name == CUSTOM else VENUES[table_name].limits

    def side_bets_of(self, table_name: str) -> tuple[PayTable, ...]:
        return self.custom_side_bets if table_name == CUSTOM else VENUES[table_name].side_bets
