"""The rules and limits of each table, the player's custom table among them."""

from typing import NamedTuple

from game.casino.venues import CUSTOM, VENUES
from game.core import Limits, Rules


class Casino(NamedTuple):
    custom_rules: Rules
    custom_limits: Limits

    def rules_of(self, table_name: str) -> Rules:
        return self.custom_rules if table_name == CUSTOM else VENUES[table_name].rules

    def limits_of(self, table_name: str) -> Limits:
        return self.custom_limits if table_name == CUSTOM else VENUES[table_name].limits
