"""One match, from the first bet to a winner. It has its own chips and shoes."""

from typing import Any, NamedTuple, Self

from game.casino import CAST
from game.core import (
    Action,
    Card,
    DealerResult,
    Guest,
    IllegalAction,
    Known,
    Phase,
    Shoe,
    Table,
    card_of,
    dollars,
    shoe_seeds,
)
from game.core.events import Event, RoundOver
from game.core.money import DOLLAR, share
from game.core.outcomes import insurance_payoff
from game.core.view import ANY_VALUE, Marks
from game.tour import rivals
from game.tour.adviser import Answer, Hint, PlayTurn, Tell, bet_hint, play_hint
from game.tour.angles import AngleEffect, effect_of, marks_of
from game.tour.betting import Standing, Standings
from game.tour.rooms import LAPS
from game.tour.terms import YOU, Kind, Terms
from game.tour.worth import edge_of, hand_worths


class Foreseen(NamedTuple):
    """The cards of a hand that the player knows before betting on it."""

    first: Card | None = None
    up: Card | None = None


class BetTurn(NamedTuple):
    """A bet to be made, with all that the entrant knows. Only `standings` needs the solver."""

    terms: Terms
    name: str
    played: int
    chips: tuple[tuple[str, int], ...]
    """The chips of everybody who plays the hand."""
    made: tuple[tuple[str, int], ...]
    """The bets so far."""
    foreseen: Foreseen = Foreseen()

    def bets_of(self, name: str) -> tuple[int, ...]:
        """The bets open to an entrant. One that they cannot afford is cut to what they have."""
        if name in (made := dict(self.made)):
            return (made[name],)
        most = self.terms.limits.largest(dict(self.chips)[name])
        return tuple(sorted({min(bet, most) for bet in self.terms.bets_of(self.terms.of(name))}))

    @property
    def standings(self) -> Standings:
        terms, left = self.terms, max(1, self.terms.hands - self.played)
        stacks = {}
        for name, chips in self.chips:
            entrant, seen = terms.of(name), self.foreseen if name == self.name else Foreseen()
            effect = effect_of(entrant.angles, self.played + 1)
            stacks[name] = Standing(
                name,
                chips,
                self.bets_of(name),
                terms.bets_of(entrant)[-1],
                edge_of(terms.rules, effect, *(card and card.value for card in seen)),
                sum(hand_worths(terms, entrant)[self.played + 1 :]),
                name == YOU or left <= entrant.sharp_hands,
            )
        return Standings(stacks.pop(self.name), tuple(stacks.values()), left)


class Decision(NamedTuple):
    """One of the player's bets or plays."""

    hand: int
    """The hand's number, from 1."""
    asked: PlayTurn | BetTurn
    answer: Answer
    helped: bool
    """Whether the adviser's answer, or a chart, had been shown."""


def hint_for(asked: PlayTurn | BetTurn) -> Hint:
    return play_hint(asked) if isinstance(asked, PlayTurn) else bet_hint(asked.standings)


class Match:
    """Rivals act inside `deal` and `play`, so a match always waits for the player or is over."""

    def __init__(self, terms: Terms, seed: int) -> None:
        self.terms, self.seed = terms, seed
        chips, limits = terms.player.chips, terms.limits
        self.table = Table(terms.rules, chips, seeds=shoe_seeds(seed), limits=limits)
        self.chips = {each.name: each.chips for each in terms.entrants}
        """Everybody's chips after the last finished hand, in their order round the table."""
        self.history = [self.chips.copy()]
        """Everybody's chips at the start, and after each hand."""
        self.bets: list[dict[str, int]] = []
        """The bets of each dealt hand, in the order of play."""
        self.decisions: list[Decision] = []
        self.given_up = False
        self._actions: list[list[Action]] = []
        """Everybody's actions in each hand."""
        self._helped: set[tuple[int, int]] = set()
        """The `_waiting` of each decision that was helped."""
        self._tells: tuple[Tell, ...] = ()
        """The tells of the hand in play."""
        self._shoes = 1
        self._asked: PlayTurn | BetTurn | None = None

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        """Replay a stored match. Raises LookupError, TypeError or ValueError if it is invalid."""
        match = cls(_checked(Terms.from_json(stored["terms"])), int(stored["seed"]))
        match._helped = {(hand, play) for hand, play in stored["helped"]}
        for bets, actions in stored["hands"]:
            if match.over or [name for name, _ in bets] != match.playing_order:
                raise ValueError("the match was played by other people")
            order = match.betting_order
            before = {name: dict(bets)[name] for name in order[: order.index(YOU)]}
            match._deal(match._bet_turn(YOU, before), dict(bets))
            for action in actions:
                match._play(Action(action))
        if (table := match.table).round and table.in_round and table.round.turn != table.place:
            raise ValueError("the match stops in a rival's turn")
        match.given_up = bool(stored["given_up"])
        return match

    def to_json(self) -> dict[str, object]:
        """Every bet and action, so that it replays the same even if the rivals' logic changes."""
        hands = [
            [list(bets.items()), [str(action) for action in actions]]
            for bets, actions in zip(self.bets, self._actions, strict=True)
        ]
        facts = {"terms": self.terms.to_json(), "seed": self.seed, "given_up": self.given_up}
        return {**facts, "hands": hands, "helped": sorted(self._helped)}

    @property
    def played(self) -> int:
        """How many hands are finished."""
        return len(self.history) - 1

    @property
    def hands_left(self) -> int:
        """The hands left, including the current one. A tie is played off one at a time."""
        return max(1, self.terms.hands - self.played)

    @property
    def betting_order(self) -> list[str]:
        """The entrants in the current or next hand, in the order in which they bet."""
        names, terms = list(self.chips), self.terms
        button = (terms.button + self.played) % len(names)
        least = max(terms.bets[0], max(self.chips.values()) if self.played >= terms.hands else 0)
        order = [name for name in names[button:] + names[:button] if self.chips[name] >= least]
        return sorted(order, key=lambda name: self.effect(name).bets_last)

    @property
    def playing_order(self) -> list[str]:
        if self.terms.player_last:
            return [name for name in (*list(self.chips)[1:], YOU) if name in self.betting_order]
        return self.betting_order

    @property
    def out_of_reach(self) -> bool:
        """Whether the player can no longer be caught, or catch up, with hands still to play.

        That is so if the one behind would not draw level by winning a doubled top bet on every hand
        that is left, while the one ahead loses the minimum.
        """
        terms, left = self.terms, self.terms.hands - self.played

        def reach(name: str) -> int:
            return self.chips[name] + left * (2 * terms.bets_of(terms.of(name))[-1] + terms.bets[0])

        others = [rival.name for rival in terms.rivals]
        ahead = all(reach(name) < self.chips[YOU] for name in others)
        behind = any(reach(YOU) < self.chips[name] for name in others)
        return terms.ends_early and left > 0 and (ahead or behind)

    @property
    def over(self) -> bool:
        order = self.betting_order
        return self.given_up or YOU not in order or len(order) == 1 or self.out_of_reach

    @property
    def ranking(self) -> list[str]:
        """The entrants from first place down. The player loses a tie that cannot be played off."""
        chips = self.chips | ({YOU: -1} if self.given_up else {})
        return sorted(chips, key=lambda name: (-chips[name], name == YOU))

    @property
    def won(self) -> bool:
        return self.over and self.ranking[0] == YOU

    def effect(self, name: str = YOU) -> AngleEffect:
        """The effect of an entrant's angles on the current or next hand."""
        return effect_of(self.terms.of(name).angles, self.played + 1)

    @property
    def asked(self) -> PlayTurn | BetTurn:
        """The play or the bet that the match waits for. It holds all that the player knows."""
        if self._asked is None:
            self._asked = self._turn() if self.table.in_round else self._bets_up_to(YOU, {})
        return self._asked

    def deal(self, bet: int) -> list[Event]:
        """Make the player's bet, and play up to their first decision or the end of the hand."""
        turn = None if self.over else self.asked
        if not isinstance(turn, BetTurn):
            raise IllegalAction("Finish this hand first." if turn else "The match is over.")
        if bet not in (bets := turn.bets_of(YOU)):
            raise IllegalAction(f"Choose a bet: {', '.join(map(dollars, bets))}.")
        made = dict(self._bets_up_to(None, {**dict(turn.made), YOU: bet}).made)
        happened = self._deal(turn, {name: made[name] for name in self.playing_order})
        return happened + self._rivals_play()

    def play(self, action: Action) -> list[Event]:
        if self.given_up:
            raise IllegalAction("The match is over.")
        return self._play(action) + self._rivals_play()

    def note_help(self) -> bool:
        """Record that the answer to the waiting decision was shown. True the first time."""
        if first_time := not self.over and self._waiting not in self._helped:
            self._helped.add(self._waiting)
        return first_time

    @property
    def _waiting(self) -> tuple[int, int]:
        """The number of the hand, and of the player's decision in it. The bet's is 0."""
        hand = self.played + 1
        return hand, sum(decision.hand == hand for decision in self.decisions)

    def _bet_turn(self, name: str, made: dict[str, int]) -> BetTurn:
        chips = tuple((each, self.chips[each]) for each in self.betting_order)
        effect, foreseen = self.effect(name), Foreseen()
        if effect.first_card or effect.up_card:
            shoe, order = self.table.shoe, self.playing_order
            if shoe.finished:
                shoe = Shoe.seeded(self.terms.rules, next(shoe_seeds(self.seed, self._shoes)))
            first, up = (shoe.cards[shoe.position + n] for n in (order.index(name), len(order)))
            foreseen = Foreseen(
                first if effect.first_card else None, up if effect.up_card else None
            )
        return BetTurn(self.terms, name, self.played, chips, tuple(made.items()), foreseen)

    def _bets_up_to(self, last: str | None, made: dict[str, int]) -> BetTurn:
        """The rivals bet in turn, until it is the turn of `last` or everybody has bet."""
        for name in self.betting_order[len(made) :]:
            if name == last:
                break
            past = rivals.PastHand()
            if self.bets:
                net = self.chips[name] - self.history[-2][name]
                past = rivals.PastHand(self.bets[-1].get(name, 0), net)
            standings = self._bet_turn(name, made).standings
            made[name] = rivals.bet_of(self.terms.of(name), standings, past)
        return self._bet_turn(YOU, made)

    def _known(self, name: str) -> Known:
        """What an entrant knows of the face-down cards. Nothing else in play looks at them."""
        state, shoe, effect = self.table.round, self.table.shoe, self.effect(name)
        assert state is not None
        marks, hole = marks_of(effect.top), _group(marks_of(effect.hole, state.up), state.hole)
        if state.phase is Phase.INSURANCE:
            return Known(hole, marks=marks)
        if hole != ANY_VALUE:  # The peek has found no blackjack.
            hole = frozenset(v for v in hole if not state._replace(hole=card_of(v)).hides_natural)
        return Known(hole, _group(marks, shoe.cards[shoe.position] if shoe.left else None), marks)

    def _turn(self) -> PlayTurn:
        view = self.table.view
        if self.hands_left > 1 or view.is_insurance or view.turn + 1 < len(view.spots):
            return PlayTurn(view, self._known(YOU), tells=self._tells)

        def ends_with(name: str, place: int, result: DealerResult) -> int:
            spot = view.spots[place]
            tenths = sum(
                spot.perks.settle(view.rules, hand, result)[1] for hand in spot.hands[: spot.active]
            )
            tenths += spot.insured * insurance_payoff(result is DealerResult.NATURAL)
            return self.chips[name] + share(self.bets[-1][name], tenths)

        def need(result: DealerResult) -> int:
            ends = [ends_with(name, place, result) for place, name in enumerate(self.bets[-1])]
            return max(ends[:-1]) - ends[-1]

        return PlayTurn(view, self._known(YOU), tuple(map(need, DealerResult)), self._tells)

    def _rivals_play(self) -> list[Event]:
        table, happened = self.table, []
        while table.round and table.in_round and (turn := table.round.turn) != table.place:
            rival = self.terms.of(table.guests[turn].name)
            happened += self._play(rivals.play_of(rival, table.view, self._known(rival.name)))
        return happened

    def _deal(self, turn: BetTurn, bets: dict[str, int]) -> list[Event]:
        company = [Guest(name, bet, self.chips[name]) for name, bet in bets.items() if name != YOU]
        perks = [self.effect(name).perks for name in bets]
        self._shoes += self.table.shoe.finished
        happened = self.table.deal(bets[YOU], company, list(bets).index(YOU), perks)
        self._note_decision(turn, bets[YOU])
        self.bets.append(bets)
        self._actions.append([])
        self._tells = ()
        return self._after_move(happened)

    def _play(self, action: Action) -> list[Event]:
        if (state := self.table.round) is None or (reason := self.table.refusal(action)):
            raise IllegalAction(reason if state else "Bet first.")
        if (name := list(self.bets[-1])[state.turn]) == YOU:
            self._note_decision(self.asked, action)
        elif (sights := self.effect(name).hole) and state.hole:
            self._tells += (Tell(name, self.table.view, action, marks_of(sights, state.up)),)
        happened = self.table.play(action)
        self._actions[-1].append(action)
        return self._after_move(happened)

    def _note_decision(self, asked: PlayTurn | BetTurn, answer: Answer) -> None:
        helped = self._waiting in self._helped
        self.decisions.append(Decision(self.played + 1, asked, answer, helped))

    def _after_move(self, happened: list[Event]) -> list[Event]:
        self._asked = None
        if isinstance(happened[-1], RoundOver):
            for spot, name in enumerate(self.bets[-1]):
                self.chips[name] = self.table.bankroll_at(spot)
            self.history.append(self.chips.copy())
        return happened


def _checked(terms: Terms) -> Terms:
    """The stored terms, or a ValueError if this version cannot play by them."""
    names = [each.name for each in terms.entrants]
    counts = terms.hands, terms.button, terms.lap, *(each.sharp_hands for each in terms.entrants)
    sums = *terms.bets, *(each.chips for each in terms.entrants)
    if not (
        all(isinstance(count, int) and 0 <= count < 100 for count in counts)
        and all(isinstance(cents, int) and cents > 0 and not cents % DOLLAR for cents in sums)
        and terms.lap in range(1, LAPS + 1)
        and terms.bets == tuple(sorted(terms.bets))
        and names[0] == YOU
        and len(set(names)) == len(names) == (2 if terms.kind is Kind.DUEL else 4)
        and all(each.name in CAST and each.style in rivals.STYLES for each in terms.rivals)
    ):
        raise ValueError("the match has terms that cannot be played")
    hash(terms)  # The odds are cached by the terms, so they must be hashable.
    return terms


def _group(marks: Marks, card: Card | None) -> frozenset[int]:
    return next(group for group in marks if card.value in group) if card else ANY_VALUE
