"""A table: it takes bets and decisions, and keeps the shoe and the money from round to round."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core import events
from game.core.cards import counts_of
from game.core.dealing import Dealing
from game.core.events import Event
from game.core.hand import Action, IllegalAction
from game.core.money import BUY_IN, USUAL_LIMITS, Limits, dollars, is_cents
from game.core.perks import Perks
from game.core.round import DECISION_PHASES, Round
from game.core.rules import Rules
from game.core.shoe import Shoe, StackedCards, shoe_seeds
from game.core.side_bets import PayTable
from game.core.spot import Spot
from game.core.view import Strategy, View
from game.core.wager import Bets, SideWager, Wager, wagers_of, wagers_refusal

_NO_HAND = "No hand is in play. Bet and deal first."


class Guest(NamedTuple):
    """Somebody else who has a spot in a round."""

    name: str
    bet: int
    bankroll: int
    """Before the bet."""
    actions: tuple[Action, ...] = ()
    """What they did, in a `Record`."""


class Table:
    """Blackjack for the player, and for any company. All money is in cents.

    `seeds` gives the seed of each new shoe; by default every one is fresh from the system.
    `side_bets` are those on offer.
    """

    def __init__(
        self,
        rules: Rules,
        bankroll: int = BUY_IN,
        shoe: Shoe | StackedCards | None = None,
        seeds: Iterator[int] | None = None,
        limits: Limits = USUAL_LIMITS,
        side_bets: Sequence[PayTable] = (),
    ) -> None:
        if not is_cents(bankroll):
            raise ValueError(f"a bankroll is a whole number of cents, 0 or more, not {bankroll!r}")
        self.rules, self.limits, self.side_bets = rules, limits, tuple(side_bets)
        self.bankroll = int(bankroll)
        """The player's cents that are not on the table."""
        self._seeds = seeds or shoe_seeds()
        if isinstance(shoe, StackedCards):
            shoe = shoe.fill(rules, next(self._seeds))
        self.shoe = shoe or Shoe.seeded(rules, next(self._seeds))
        self._dealing: Dealing | None = None
        # The rest describes the round in progress, or else the last one.
        self.wagers: tuple[Wager, ...] = ()
        """One for each of the player's spots, and none if the player sits the round out."""
        self.company: tuple[Guest, ...] = ()
        self.place = 0
        """The first of the player's spots, which are side by side. The company has the others."""
        self.opening_shoe, self.opening_bankroll = self.shoe, self.bankroll
        """The shoe and the bankroll as they were when the round began."""
        self.events: list[Event] = []

    @property
    def round(self) -> Round | None:
        """The round in progress, or else the last one."""
        return self._dealing.round if self._dealing else None

    @property
    def in_round(self) -> bool:
        return self.round is not None and self.round.phase in DECISION_PHASES

    @property
    def places(self) -> range:
        """Which of the round's spots are the player's."""
        return range(self.place, self.place + len(self.wagers))

    @property
    def spots(self) -> tuple[Spot, ...]:
        """The player's spots."""
        return self.round.spots[self.place : self.places.stop] if self.round else ()

    @property
    def spot(self) -> Spot:
        """The player's spot whose turn it is, or else their first."""
        return self.spots[self._own_turn] if self.wagers else Spot()

    @property
    def bet(self) -> int:
        """The initial bet on `spot`."""
        return self.wagers[self._own_turn].bet if self.wagers else 0

    @property
    def guests(self) -> dict[int, Guest]:
        """The other players, by spot."""
        own = len(self.wagers)
        return {n + own * (n >= self.place): guest for n, guest in enumerate(self.company)}

    @property
    def legal_actions(self) -> frozenset[Action]:
        """What the rules allow the spot in turn, and its owner can afford."""
        if self.round is None or not self.in_round:
            return frozenset()
        have = self.bankroll_at(self.round.turn)
        return frozenset(each for each in self.round.legal_actions if self.cost(each) <= have)

    @property
    def unseen(self) -> tuple[int, ...]:
        """How many cards of each value nobody has seen: the shoe and the hole card."""
        hole = (self.round.hole,) if self.round and self.round.hole else ()
        return counts_of(self.shoe.cards[self.shoe.position :] + hole)

    @property
    def view(self) -> View:
        """The decision that the table waits for, as the person whose turn it is sees it."""
        dealing = self._in_progress()
        state = dealing.round
        return View(
            self.rules,
            state.spots,
            state.turn,
            state.dealer.cards[0],
            self.unseen,
            state.legal_actions,
            self.legal_actions,
            dealing.bets[state.turn],
            state.hole.value if state.hole and dealing.hole_is_known else None,
        )

    def bankroll_at(self, spot: int) -> int:
        """The cents that the person at a spot has, off the table."""
        if self._dealing is None or spot in self.places:
            return self.bankroll
        return self.guests[spot].bankroll + self._dealing.gains[spot]

    def cost(self, action: Action) -> int:
        """The extra stake that `action` takes of the spot whose turn it is."""
        dealing = self._in_progress()
        return dealing.cost(action, dealing.round.turn)

    def bet_refusal(self, bets: Bets) -> str | None:
        """Why the player's bets cannot be dealt now; None if they can."""
        if self.in_round:
            return "Finish this hand first."
        if wagers := wagers_of(bets):
            return wagers_refusal(wagers, self.limits, self.side_bets, self.bankroll)
        if not self.rules.has_cut_card:
            return "This table shuffles every round, so there is no shoe to watch."
        return None

    def refusal(self, action: Action) -> str | None:
        """Why `action` cannot be played now; None if it can."""
        if not isinstance(action, Action):
            raise TypeError(f"play an Action, such as Action.HIT, not {action!r}")
        if self.round is None or not self.in_round:
            return _NO_HAND
        if reason := self.round.refusal(action):
            return reason
        need, have = self.cost(action), self.bankroll_at(self.round.turn)
        if need > have:
            return (
                f"You need {dollars(need)} more on the table to {action}, and have {dollars(have)}."
            )
        return None

    def deal(
        self, bets: Bets, company: Sequence[Guest] = (), place: int = 0, perks: Sequence[Perks] = ()
    ) -> list[Event]:
        """Stake the player's bets, and deal up to anybody's first decision or to the end.

        `place` says how many of the company are dealt before the player. `perks`, if given, are
        those of every spot in order. A `Record` does not hold them.
        """
        if reason := self.bet_refusal(bets):
            raise IllegalAction(reason)
        for guest in company:
            if reason := self.limits.refusal(guest.bet, guest.bankroll):
                raise IllegalAction(f"{guest.name}: {reason}")
        if place not in range(len(company) + 1):
            raise IllegalAction(f"The player's place is from 0 to {len(company)}, not {place!r}.")
        own = tuple(
            Wager(int(bet), tuple(SideWager(pay_table, int(stake)) for pay_table, stake in side))
            for bet, side in wagers_of(bets)
        )
        wagers = [Wager(int(guest.bet)) for guest in company]
        wagers[place:place] = own
        self._dealing = dealing = Dealing(self.rules, self.shoe, wagers, perks)
        self.events = []
        if self.shoe.finished:
            dealing.shoe = Shoe.seeded(self.rules, next(self._seeds))
            self.events.append(events.Shuffled(in_play=0))
        self.opening_shoe, self.opening_bankroll = dealing.shoe, self.bankroll
        self.wagers, self.company, self.place = own, tuple(company), place
        self._run(dealing)
        return self.events[:]

    def play(self, action: Action) -> list[Event]:
        """Decide for the spot whose turn it is, and deal on to the next decision or to the end."""
        if reason := self.refusal(action):
            raise IllegalAction(reason)
        dealing, known = self._in_progress(), len(self.events)
        dealing.play(action)
        self._run(dealing)
        return self.events[known:]

    def play_company(self, strategies: Mapping[str, Strategy]) -> list[Event]:
        """Let each guest decide by their own strategy, until it is the player's turn or the end."""
        known = len(self.events)
        while self.round and self.in_round and self.round.turn not in self.places:
            self.play(strategies[self.guests[self.round.turn].name](self.view))
        return self.events[known:]

    @property
    def _own_turn(self) -> int:
        """The index among the player's spots of the one in turn, or 0 if none is."""
        state = self.round
        return state.turn - self.place if state and state.turn in self.places else 0

    def _in_progress(self) -> Dealing:
        if self._dealing is None or not self.in_round:
            raise IllegalAction(_NO_HAND)
        return self._dealing

    def _run(self, dealing: Dealing) -> None:
        self.events += dealing.run()
        self.shoe = dealing.shoe
        net = sum(dealing.gains[self.place : self.places.stop])
        self.bankroll = self.opening_bankroll + net
        if not self.in_round:
            self.events.append(events.RoundOver(net))
