"""One match, from equal chips to a winner. It has its own chips and shoes."""

from collections.abc import Mapping
from typing import Any, Self

from game.core import Action, Guest, IllegalAction, Record, Table, events, shoe_seeds
from game.core.events import Event
from game.odds.chart import Chart
from game.tour.bets import Past
from game.tour.rivals import Rival
from game.tour.rooms import CHIPS, HANDS, LIMITS, Fixture, Kind
from game.tour.standings import YOU, Entrant, Standings


class Match:
    """Rivals act inside `deal` and `play`, so a match always waits for the player or is over."""

    def __init__(self, fixture: Fixture, seed: int) -> None:
        self.fixture, self.seed = fixture, seed
        self.table = Table(fixture.venue.rules, CHIPS, seeds=shoe_seeds(seed), limits=LIMITS)
        self._rivals = {rival.name: rival for rival in fixture.rivals}
        self.chips = dict.fromkeys((YOU, *self._rivals), CHIPS)
        """Everybody's chips after the last finished hand, in their order round the table."""
        self.records: list[Record] = []
        """The finished hands."""
        self.pasts = dict.fromkeys(self.chips, Past())
        self._moves: list[tuple[dict[str, int], list[Action]]] = []

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        room, kind, lap, rivals = stored["fixture"]
        match = cls(
            Fixture(room, Kind(kind), lap, tuple(Rival(*r) for r in rivals)), stored["seed"]
        )
        for bets, actions in stored["hands"]:
            match._deal(bets)
            for action in actions:
                match._play(Action(action))
        return match

    def to_json(self) -> dict[str, object]:
        """Every bet and action, so that it replays the same however the rivals change."""
        hands = [[bets, [str(action) for action in actions]] for bets, actions in self._moves]
        return {"fixture": self.fixture, "seed": self.seed, "hands": hands}

    @property
    def hands_left(self) -> int:
        """The hand in play or about to be dealt included. A tie is played off one at a time."""
        return hands_left_at(len(self.records))

    @property
    def contenders(self) -> list[str]:
        """Those who play the next hand, from the button on."""
        names, best = list(self.chips), max(self.chips.values())
        # The seed places the button, which then moves one chair with each hand.
        button = (self.seed + len(self.records)) % len(names)
        least = max(LIMITS.minimum, best if len(self.records) >= HANDS else 0)
        return [name for name in names[button:] + names[:button] if self.chips[name] >= least]

    @property
    def over(self) -> bool:
        contenders = self.contenders
        return YOU not in contenders or len(contenders) == 1

    @property
    def won(self) -> bool:
        """If everybody runs out of chips on one hand, the player wins only with the most left."""
        return self.over and all(self.chips[YOU] > self.chips[name] for name in self._rivals)

    @property
    def standings(self) -> Standings:
        """The player's view: of the hand in play, or else of the bets that come before theirs."""
        if self.table.in_round:
            return Standings.of(Record.of(self.table), self.hands_left)
        entrants = tuple(Entrant(name, self.chips[name]) for name in self.contenders)
        return bets_made(Standings(entrants, 0, self.hands_left, LIMITS), self._rivals, self.pasts)

    def deal(self, bet: int, chart: Chart) -> list[Event]:
        """Make the player's bet, and play up to their first decision or the end of the hand."""
        if reason := "The match is over." if self.over else self.table.bet_refusal(bet):
            raise IllegalAction(reason)
        standings = bets_made(self.standings.with_bet(bet), self._rivals, self.pasts)
        dealt = self._deal({each.name: each.bet or 0 for each in standings.entrants})
        return dealt + self._rivals_play(chart)

    def play(self, action: Action, chart: Chart) -> list[Event]:
        return self._play(action) + self._rivals_play(chart)

    def _rivals_play(self, chart: Chart) -> list[Event]:
        table, happened = self.table, []
        while table.round and table.in_round and (turn := table.round.turn) != table.place:
            rival = self._rivals[table.guests[turn].name]
            happened += self._play(
                rival.play(table.view, self.standings._replace(place=turn), chart)
            )
        return happened

    def _deal(self, bets: dict[str, int]) -> list[Event]:
        """`bets` are in the order of play."""
        company = [Guest(name, bet, self.chips[name]) for name, bet in bets.items() if name != YOU]
        happened = self.table.deal(bets[YOU], company, list(bets).index(YOU))
        self._moves.append((bets, []))
        return self._noted(happened)

    def _play(self, action: Action) -> list[Event]:
        happened = self.table.play(action)
        self._moves[-1][1].append(action)
        return self._noted(happened)

    def _noted(self, happened: list[Event]) -> list[Event]:
        if isinstance(happened[-1], events.RoundOver):
            self.records.append(Record.of(self.table))
            for spot, (name, bet) in enumerate(self._moves[-1][0].items()):
                chips = self.table.bankroll_at(spot)
                self.pasts[name], self.chips[name] = Past(bet, chips - self.chips[name]), chips
        return happened


def hands_left_at(played: int) -> int:
    return max(1, HANDS - played)


def bets_made(
    standings: Standings, rivals: Mapping[str, Rival], pasts: Mapping[str, Past]
) -> Standings:
    """Rivals bet in turn, until it is the player's turn or everybody has bet."""
    while standings.place < len(standings.entrants) and (name := standings.own.name) != YOU:
        standings = standings.with_bet(rivals[name].bet(standings, pasts[name]))
    return standings
