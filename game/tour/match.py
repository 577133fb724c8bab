"""One match, from equal chips to a winner. It has its own chips and shoes."""

from typing import Any, NamedTuple, Self

from game.core import Action, Guest, IllegalAction, Record, Table, events, shoe_seeds
from game.core.events import Event
from game.odds.chart import Chart
from game.tour.bets import WHIMS, Past
from game.tour.rivals import Rival
from game.tour.rooms import CHIPS, HANDS, LIMITS, ROOM_NAMED, Fixture, Kind
from game.tour.standings import YOU, Entrant, Standings


class Betting(NamedTuple):
    """A hand's bets, which are made in turn from the button."""

    standings: Standings
    """As the one in turn sees them."""
    bettors: tuple[tuple[Rival, Past] | None, ...]
    """Each entrant with their last hand, and None for the player."""
    whim: int | None = None
    """What a whim that is still to come is supposed to be. With None, it is the real one."""

    def up_to_the_player(self) -> Self:
        """Rivals bet, until it is the player's turn or everybody has bet."""
        standings = self.standings
        for bettor in self.bettors[standings.place :]:
            if bettor is None:
                break
            rival, past = bettor
            supposed = rival.has_a_whim(standings.hands_left) and self.whim
            standings = standings.with_bet(supposed or rival.bet(standings, past))
        return self._replace(standings=standings)

    def after(self, bet: int) -> Standings:
        """The player's standings once they have bet, and the rest have answered."""
        answered = self._replace(standings=self.standings.with_bet(bet)).up_to_the_player()
        return answered.standings._replace(place=self.standings.place)

    @property
    def possibilities(self) -> list[Self]:
        """This betting with each whim that may come after the player's bet, for all they know."""
        later = filter(None, self.bettors[self.standings.place :])
        if any(rival.has_a_whim(self.standings.hands_left) for rival, _ in later):
            return [self._replace(whim=whim) for whim in WHIMS]
        return [self]

    @property
    def foreseen(self) -> Standings:
        """The player's standings, with what the rivals' habits tell of the last bets to come."""
        asked = self.standings
        if asked.hands_left > 1:
            return asked
        extremes = asked.limits.minimum, asked.most(asked.own)
        ends = [each.after(bet).entrants for each in self.possibilities for bet in extremes]
        entrants = list(asked.entrants)
        for place, bettor in enumerate(self.bettors):
            if bettor and not bettor[0].sharp_hands:
                bet, *lower = sorted({end[place].bet or 0 for end in ends}, reverse=True)
                rival = entrants[place]
                entrants[place] = rival._replace(ceiling=bet) if lower else rival._replace(bet=bet)
        return asked._replace(entrants=tuple(entrants))


class _Moves(NamedTuple):
    """All that was chosen in one hand."""

    bets: dict[str, int]
    """In the order of play."""
    actions: list[Action]
    """Everybody's."""
    helped: set[int]
    """As in a `Record`."""


class Match:
    """Rivals act inside `deal` and `play`, so a match always waits for the player or is over."""

    def __init__(self, fixture: Fixture, seed: int) -> None:
        self.fixture, self.seed = fixture, seed
        self.table = Table(fixture.venue.rules, CHIPS, seeds=shoe_seeds(seed), limits=LIMITS)
        self._rivals = {rival.name: rival for rival in fixture.rivals}
        self.chips = dict.fromkeys((YOU, *self._rivals), CHIPS)
        """Everybody's chips after the last finished hand, in their order round the table."""
        self.history = [self.chips.copy()]
        """The same at the start, and after each hand."""
        self.records: list[Record] = []
        """The hands that have been dealt. Only the latest may be unfinished."""
        self.given_up = False
        self.last_betting: Betting | None = None
        """The player's latest turn to bet, if that was on a last hand."""
        self._pasts = dict.fromkeys(self.chips, Past())
        self._moves: list[_Moves] = []

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        """Raises LookupError, TypeError or ValueError if it is no match that can be played."""
        fixture = ROOM_NAMED[stored["room"]].fixture(Kind(stored["kind"]), stored["lap"])
        match = cls(fixture, int(stored["seed"]))
        for bets, actions, helped in stored["hands"]:
            if match.over or [name for name, _ in bets] != match.contenders:
                raise ValueError("the match was played by other people")
            match._deal(dict(bets), set(helped))
            for action in actions:
                match._play(Action(action))
        if (table := match.table).round and table.in_round and table.round.turn != table.place:
            raise ValueError("the match stops in a rival's turn")
        match.given_up = bool(stored["given_up"])
        return match

    def to_json(self) -> dict[str, object]:
        """Every bet and action, so that it replays the same however the rivals come to think."""
        room, kind, lap, _ = self.fixture
        hands = [
            [list(bets.items()), [str(action) for action in actions], sorted(helped)]
            for bets, actions, helped in self._moves
        ]
        facts = {"room": room, "kind": kind, "lap": lap, "seed": self.seed}
        return {**facts, "hands": hands, "given_up": self.given_up}

    @property
    def played(self) -> int:
        """How many hands are finished."""
        return len(self.history) - 1

    @property
    def hands_left(self) -> int:
        """The hand in play or about to be dealt included. A tie is played off one at a time."""
        return hands_left_at(self.played)

    @property
    def contenders(self) -> list[str]:
        """Those who play the hand in play or else the next, from the button on."""
        names, best = list(self.chips), max(self.chips.values())
        button = (self.fixture.first_button(self.seed) + self.played) % len(names)
        least = max(LIMITS.minimum, best if self.played >= HANDS else 0)
        return [name for name in names[button:] + names[:button] if self.chips[name] >= least]

    @property
    def over(self) -> bool:
        contenders = self.contenders
        return self.given_up or YOU not in contenders or len(contenders) == 1

    @property
    def ranking(self) -> list[str]:
        """From the first place down. The player loses a tie that cannot be played off."""
        chips = self.chips | ({YOU: -1} if self.given_up else {})
        return sorted(chips, key=lambda name: (-chips[name], name == YOU))

    @property
    def won(self) -> bool:
        return self.over and self.ranking[0] == YOU

    @property
    def betting(self) -> Betting:
        """The next hand's, at the player's turn."""
        names = self.contenders
        entrants = tuple(Entrant(name, self.chips[name]) for name in names)
        bettors = tuple(None if n == YOU else (self._rivals[n], self._pasts[n]) for n in names)
        return Betting(Standings(entrants, 0, self.hands_left, LIMITS), bettors).up_to_the_player()

    @property
    def standings(self) -> Standings:
        """The player's view: of the hand in play, or else of the bets that come before theirs."""
        if self.table.in_round:
            return Standings.of(self.records[-1], self.hands_left)
        return self.betting.standings

    def deal(self, bet: int, chart: Chart) -> list[Event]:
        """Make the player's bet, and play up to their first decision or the end of the hand."""
        if reason := "The match is over." if self.over else self.table.bet_refusal(bet):
            raise IllegalAction(reason)
        bets = {each.name: each.bet or 0 for each in self.betting.after(bet).entrants}
        return self._deal(bets, set()) + self._rivals_play(chart)

    def play(self, action: Action, chart: Chart) -> list[Event]:
        if self.given_up:
            raise IllegalAction("The match is over.")
        return self._play(action) + self._rivals_play(chart)

    def note_help(self) -> bool:
        """The answer to the waiting decision has been on show. True if that is news."""
        if not self.table.in_round:
            return False
        record, helped = self.records[-1], self._moves[-1].helped
        helped.add(len(record.actions))
        self.records[-1] = record._replace(helped=frozenset(helped))
        return helped != record.helped

    def _rivals_play(self, chart: Chart) -> list[Event]:
        table, happened = self.table, []
        while table.round and table.in_round and (turn := table.round.turn) != table.place:
            rival = self._rivals[table.guests[turn].name]
            happened += self._play(
                rival.play(table.view, self.standings._replace(place=turn), chart)
            )
        return happened

    def _deal(self, bets: dict[str, int], helped: set[int]) -> list[Event]:
        self.last_betting = self.betting if self.hands_left == 1 else None
        company = [Guest(name, bet, self.chips[name]) for name, bet in bets.items() if name != YOU]
        happened = self.table.deal(bets[YOU], company, list(bets).index(YOU))
        self._moves.append(_Moves(bets, [], helped))
        return self._noted(happened)

    def _play(self, action: Action) -> list[Event]:
        happened = self.table.play(action)
        self._moves[-1].actions.append(action)
        return self._noted(happened)

    def _noted(self, happened: list[Event]) -> list[Event]:
        moves = self._moves[-1]
        self.records[self.played :] = [Record.of(self.table, frozenset(moves.helped))]
        if isinstance(happened[-1], events.RoundOver):
            for spot, (name, bet) in enumerate(moves.bets.items()):
                chips = self.table.bankroll_at(spot)
                self._pasts[name], self.chips[name] = Past(bet, chips - self.chips[name]), chips
            self.history.append(self.chips.copy())
        return happened


def hands_left_at(played: int) -> int:
    return max(1, HANDS - played)
