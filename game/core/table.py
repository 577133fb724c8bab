"""A table: it feeds cards from a shoe to one round after another, and keeps the money."""

from collections.abc import Iterator

from game.core import events
from game.core.cards import VALUES, Card
from game.core.events import Event
from game.core.hand import Action, IllegalAction
from game.core.money import BUY_IN, DOLLAR, MAX_BET, MIN_BET, dollars, share
from game.core.outcomes import (
    INSURANCE_STAKE,
    UNIT,
    DealerResult,
    insurance_payoff,
    outcome,
    payoff,
)
from game.core.round import CARD_PHASES, Phase, Round
from game.core.rules import Rules
from game.core.shoe import Shoe, Stack, shoe_seeds

_EXTRA_STAKES = {Action.DOUBLE: UNIT, Action.SPLIT: UNIT, Action.INSURE: INSURANCE_STAKE}


class Table:
    """Blackjack for one player. All money is in cents.

    `seeds` gives the seed of each new shoe; by default every one is fresh from the system.
    """

    def __init__(
        self,
        rules: Rules,
        bankroll: int = BUY_IN,
        shoe: Shoe | Stack | None = None,
        seeds: Iterator[int] | None = None,
    ) -> None:
        if not isinstance(bankroll, int) or bankroll < 0:
            raise ValueError(f"a bankroll is a whole number of cents, 0 or more, not {bankroll!r}")
        self.rules = rules
        self.bankroll = bankroll
        """The cents that are not on the table."""
        self._seeds = seeds or shoe_seeds()
        if isinstance(shoe, Stack):
            shoe = shoe.fill(rules, next(self._seeds))
        self.shoe = shoe or Shoe.seeded(rules, next(self._seeds))
        self.round: Round | None = None
        """The round in progress, or else the last one."""
        self.bet = 0
        self.opening_shoe, self.opening_bankroll = self.shoe, bankroll
        """The shoe and the bankroll as they were when that round began."""
        self.events: list[Event] = []
        """All that has happened in that round."""

    @property
    def in_round(self) -> bool:
        return self.round is not None and self.round.phase is not Phase.OVER

    @property
    def legal_actions(self) -> frozenset[Action]:
        return frozenset(action for action in Action if self.refusal(action) is None)

    @property
    def unseen(self) -> tuple[int, ...]:
        """How many cards of each value the player has not seen: the shoe and the hole card."""
        values = [card.value for card in self.shoe.cards[self.shoe.position :]]
        if self.round and self.round.hole:
            values.append(self.round.hole.value)
        return tuple(values.count(value) for value in VALUES)

    def cost(self, action: Action) -> int:
        """The extra stake that `action` takes."""
        return share(self.bet, _EXTRA_STAKES.get(action, 0))

    def bet_refusal(self, bet: int) -> str | None:
        """Why `bet` cannot be dealt now; None if it can."""
        if self.in_round:
            return "Finish this hand first."
        if not isinstance(bet, int) or bet % DOLLAR or not MIN_BET <= bet <= MAX_BET:
            return f"Bets are whole dollars from {dollars(MIN_BET)} to {dollars(MAX_BET)}."
        if bet > self.bankroll:
            return f"You can't bet {dollars(bet)} with {dollars(self.bankroll)}."
        return None

    def refusal(self, action: Action) -> str | None:
        """Why `action` cannot be played now; None if it can."""
        if not isinstance(action, Action):
            raise TypeError(f"play an Action, such as Action.HIT, not {action!r}")
        if self.round is None or not self.in_round:
            return "No hand is in play. Bet and deal first."
        if reason := self.round.refusal(action):
            return reason
        if self.cost(action) > self.bankroll:
            need, have = dollars(self.cost(action)), dollars(self.bankroll)
            return f"You need {need} more on the table to {action}, and have {have}."
        return None

    def deal(self, bet: int) -> list[Event]:
        """Stake `bet` and deal, up to the first decision or to the end of the round."""
        if reason := self.bet_refusal(bet):
            raise IllegalAction(reason)
        self.events = []
        if self.shoe.finished:
            self.shoe = Shoe.seeded(self.rules, next(self._seeds))
            self.events.append(events.Shuffled(in_play=0))
        self.opening_shoe, self.opening_bankroll = self.shoe, self.bankroll
        self.bet = bet
        self.bankroll -= bet
        self.events.append(events.BetPlaced(bet))
        self._run(Round(self.rules), may_peek=True)
        return self.events[:]

    def play(self, action: Action) -> list[Event]:
        """Make a decision and deal on, up to the next one or to the end of the round."""
        if reason := self.refusal(action):
            raise IllegalAction(reason)
        assert self.round is not None
        known = len(self.events)
        self.bankroll -= self.cost(action)
        self.events.append(events.Played(action, self.round.active, self.cost(action)))
        self._run(self.round.play(action), may_peek=self.round.phase is Phase.INSURANCE)
        return self.events[known:]

    def _run(self, state: Round, *, may_peek: bool) -> None:
        """Step the round until it waits for the player or is over."""
        while state.phase in CARD_PHASES:
            state = self._deal_card(state)
        if may_peek and state.peeks and state.phase is not Phase.INSURANCE:
            self._report_peek(state)
        if state.phase is Phase.REVEAL:
            assert state.hole is not None
            self.events.append(events.Revealed(state.hole))
            self._run(state.reveal(), may_peek=False)
            return
        self.round = state
        if state.phase is Phase.OVER:
            self._settle(state)

    def _deal_card(self, state: Round) -> Round:
        card = self._draw()
        hand = state.active if state.phase is Phase.PLAYER_CARD else None
        self.events.append(events.Dealt(None if state.phase is Phase.HOLE_CARD else card, hand))
        state = state.take(card)
        if hand is not None and state.hands[hand].total.bust:
            self._settle_hand(state, hand)
        return state

    def _draw(self) -> Card:
        if not self.shoe.left:
            in_play = sum(isinstance(event, events.Dealt) for event in self.events)
            self.shoe = self.shoe.refilled(in_play)
            self.events.append(events.Shuffled(in_play))
        card, self.shoe = self.shoe.draw()
        return card

    def _report_peek(self, state: Round) -> None:
        natural = state.hides_natural
        self.events.append(events.Peeked(natural))
        if state.insured and not natural:
            self._settle_insurance(natural)

    def _settle(self, state: Round) -> None:
        """Pay every bet that is still open."""
        if state.insured and not any(isinstance(e, events.InsuranceSettled) for e in self.events):
            self._settle_insurance(state.dealer_result is DealerResult.NATURAL)
        for index, hand in enumerate(state.hands):
            if not hand.total.bust:
                self._settle_hand(state, index)
        settled = (events.HandSettled, events.InsuranceSettled)
        net = sum(event.net for event in self.events if isinstance(event, settled))
        self.events.append(events.RoundOver(net))

    def _settle_hand(self, state: Round, index: int) -> None:
        hand, dealer = state.hands[index], state.dealer_result
        stake, net = self.bet * hand.bets, share(self.bet, payoff(self.rules, hand, dealer))
        self.bankroll += stake + net
        self.events.append(events.HandSettled(index, outcome(self.rules, hand, dealer), stake, net))

    def _settle_insurance(self, natural: bool) -> None:
        stake, net = self.cost(Action.INSURE), share(self.bet, insurance_payoff(natural))
        self.bankroll += stake + net
        self.events.append(events.InsuranceSettled(stake, net))
