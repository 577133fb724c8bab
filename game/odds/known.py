"""The odds for a player who knows something of the face-down cards, or whose spot has perks.

A hand is played out card by card, with the best play at each step. Every figure is a worth: a value
times the chance that the hole card is as known and passes the peek. Worths are kept apart by the
next card's value, so knowing that card means adding up only some of them, and reading its mark
means choosing a play for each group of them.

The shoe is either the real one, or an endless one in which no card changes the odds of the next.
The endless one is much faster, and close enough for the tour's rivals and forecasts.

An array's axes are named in brackets. A case is an up card with the values that the hole may have.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.core import (
    ACE,
    UNIT,
    VALUES,
    Action,
    DealerResult,
    Hand,
    Known,
    Perks,
    Rules,
    Spot,
    card_of,
    dealer_result,
    total_of,
)
from game.core.outcomes import insurance_payoff
from game.core.view import ANY_VALUE, UNMARKED, Marks
from game.odds.method.chances import falling
from game.odds.method.holdings import Floats, Ints, hand_of
from game.odds.method.rule_arrays import played_out
from game.odds.method.splits import hands_kept

Pay = Callable[[Hand], Sequence[float]]
"""What a finished hand is worth against each of the dealer's results."""
Drawn = tuple[int, ...]
"""The values drawn since the decision, in ascending order."""

_DECK = np.array(Rules().counts) / sum(Rules().counts)
_MAX_DEALER_CARDS = 16
"""More cards than a dealer ever draws."""


def known_values(
    rules: Rules,
    spot: Spot,
    up: int,
    unseen: Sequence[int] | None,
    known: Known,
    actions: Collection[Action],
    pay: Pay | None = None,
) -> dict[Action, float]:
    """The value of each action of the spot's hand, which is the last spot to play.

    It is in initial bets, unless `pay` values the hands in some other way. With `unseen` None the
    shoe is endless. Where an action passes the next card on to a split hand that is waiting, the
    change in that hand's value is counted too.
    """
    pricer: _Pricer
    if unseen is not None:
        _check_possible(rules, up, unseen, known, peeked=True)
        pricer = _ExactPricer(rules, spot.perks, known.marks, pay, (up, known.hole), unseen)
    elif pay is None:
        pricer = _endless(rules, spot.perks, known.marks, ((up, known.hole),))
    else:
        pricer = _EndlessPricer(rules, spot.perks, known.marks, pay, ((up, known.hole),))
    worths = pricer.worths(spot, (known.next,), [each for each in Action if each in actions])
    given = (_mask(known.next) @ pricer.dealer(())[0] @ played_out(rules)).item()
    return {action: worth.item() / given for action, worth in worths.items()}


def known_dealer(
    rules: Rules, up: int, unseen: Sequence[int] | None, known: Known, *, peeked: bool
) -> dict[DealerResult, float]:
    """The chance of each result if the dealer is the next to draw."""
    pricer: _Pricer
    if unseen is None:
        pricer = _endless(rules, Perks(), UNMARKED, ((up, known.hole),))
    else:
        _check_possible(rules, up, unseen, known, peeked=peeked)
        pricer = _ExactPricer(rules, Perks(), UNMARKED, None, (up, known.hole), unseen)
    chances = _mask(known.next) @ pricer.dealer(())[0] * (played_out(rules) if peeked else 1)
    return dict(zip(DealerResult, (chances / chances.sum()).tolist(), strict=True))


@lru_cache(maxsize=4096)
def round_values(rules: Rules, perks: Perks, holes: tuple[Marks, ...], marks: Marks) -> Floats:
    """[up, first card]: a round's value in initial bets, from an endless shoe, insurance included.

    `holes` has what is known of the hole card under each up card, ace to ten.
    """
    cases = tuple((up, hole) for up, groups in zip(VALUES, holes, strict=True) for hole in groups)
    pricer = _EndlessPricer(rules, perks, marks, None, cases)
    ups = np.array([up for up, _ in cases])
    dealer = pricer.dealer(()).sum(axis=1)
    insured = dealer @ [insurance_payoff(each is DealerResult.NATURAL) for each in DealerResult]
    insurance = insured.clip(min=0) / UNIT * (ups == ACE) * rules.naturals
    by_cards = np.empty((len(cases), len(VALUES), len(VALUES)))
    for first, second in product(VALUES, repeat=2):
        if first <= second:
            spot = Spot((hand_of(first, second),), perks=perks)
            plays = pricer.worths(spot, marks, spot.legal_actions(rules) or [Action.STAND])
            played = np.max([*plays.values()], axis=0).sum(axis=1)
            unplayed = dealer @ (pricer.kind(spot.hand).payoffs * (1 - played_out(rules)))
            by_cards[:, first - 1, second - 1] = by_cards[:, second - 1, first - 1] = (
                played + unplayed + insurance
            )
    values: Floats = np.equal.outer(VALUES, ups) @ (by_cards @ _DECK)
    return values


class _HandKind:
    """Hands that the rules and the perks treat alike, with their payoffs and legal plays."""

    def __init__(self, kinds: "_HandKinds", hand: Hand) -> None:
        self._kinds, self.hand = kinds, hand
        rules, perks = kinds.rules, kinds.perks
        self.payoffs = np.array([perks.settle(rules, hand, end)[1] / UNIT for end in DealerResult])
        """[result]: what it wins, in initial bets."""
        spot = Spot((hand,) * rules.max_hands, perks=perks)
        self.plays = () if hand.doubled else tuple(spot.legal_actions(rules))
        """What it may do after drawing a card, which is never to split."""

    @cached_property
    def draws(self) -> list["_HandKind"]:
        """[next]: the kind that each card makes."""
        return [self._kinds.of(self.hand.plus(card_of(value))) for value in VALUES]

    @cached_property
    def bust_payoffs(self) -> Floats:
        """[next]: what the hand is paid if that card busts it."""
        return np.array([drawn.payoffs[0] for drawn in self.draws])

    def after(self, action: Action) -> "_HandKind":
        """The kind after an action, before any card that it draws."""
        if action is Action.HIT or action is Action.STAND:
            return self
        return self._kinds.of(Spot((self.hand,)).play(action).hand)


class _HandKinds:
    def __init__(self, rules: Rules, perks: Perks) -> None:
        self.rules, self.perks = rules, perks
        self._known: dict[Hashable, _HandKind] = {}

    def of(self, hand: Hand) -> _HandKind:
        kept = self.perks.redraw and hand.as_dealt and hand.redrawing().total
        key = hand.key(), self.perks.charlie and len(hand.cards), kept
        return self._known.get(key) or self._known.setdefault(key, _HandKind(self, hand))


_kinds = lru_cache(maxsize=128)(_HandKinds)


class _OtherHands(NamedTuple):
    """Cards that go to the other hands of a split, as `method.splits` explains."""

    value: int
    weights: tuple[int, ...]
    """[k]: the weight of there being `k` more cards of the pair's value."""
    other: frozenset[int]
    """The values of one more card, which is known to have gone to another hand."""


_Case = tuple[int, frozenset[int]]


class _Pricer(ABC):
    def __init__(self, rules: Rules, perks: Perks, marks: Marks, pay: Pay | None) -> None:
        self._rules, self._perks, self._marks, self._pay = rules, perks, marks, pay
        self._groups, self._live = _masks(marks), played_out(rules)
        self.kind = _kinds(rules, perks).of
        self._best: dict[Hashable, Floats] = {}
        self._paid: dict[_HandKind, Floats] = {}

    @abstractmethod
    def dealer(self, gone: Drawn) -> Floats:
        """[case, next, result]: their joint chance, if the dealer is the next to draw."""

    @abstractmethod
    def _draws(self, gone: Drawn) -> Sequence[tuple[float, Drawn]]:
        """[next]: its chance, and what is gone after it."""

    @abstractmethod
    def _with_others(self, aside: _OtherHands, hands: Callable[["_Pricer"], Floats]) -> Floats:
        """The worth of some hands, with these cards aside."""

    def worths(
        self, spot: Spot, groups: Marks, actions: Collection[Action]
    ) -> dict[Action, Floats]:
        """[case, group]: each action's worth, with a next card of that group."""
        hand, hands, masks = spot.hand, len(spot.hands), _masks(groups)
        value, waiting = hand.cards[0].value, hands - spot.active - 1

        def of_hands(count: int, among: int, *, first: bool) -> Floats:
            each = [self._split_hands(value, count, among, g, first=first) for g in groups]
            return np.stack(each, axis=-1)

        passes_card_on = waiting and groups != UNMARKED
        usual = of_hands(waiting, hands, first=False) if passes_card_on else 0
        worths: dict[Action, Floats] = {}
        for action in actions:
            if action is Action.SPLIT and passes_card_on:
                worths[action] = of_hands(waiting + 2, hands + 1, first=True) - usual
            elif action is Action.SPLIT:
                worths[action] = of_hands(2, hands + 1, first=True)
            elif passes_card_on and action in (Action.STAND, Action.SURRENDER):
                kept, draws = self.kind(hand).after(action), self._draws(())
                own = [chance * self._standing(kept, after).sum(axis=1) for chance, after in draws]
                passed_on = of_hands(waiting, hands, first=True) - usual
                worths[action] = np.transpose(own) @ masks + passed_on
            else:
                worths[action] = self._after(self.kind(hand), action, ()) @ masks
        return worths

    def best(self, kind: _HandKind, gone: Drawn) -> Floats:
        """[case]: the worth of a hand that will not split, before its next card's mark is read."""
        if (kind, gone) not in self._best:
            if kind.plays:
                plays = np.array([self._after(kind, action, gone) for action in kind.plays])
                self._best[kind, gone] = (plays @ self._groups).max(axis=0).sum(axis=1)
            else:
                self._best[kind, gone] = self._standing(kind, gone).sum(axis=1)
        return self._best[kind, gone]

    def _standing(self, kind: _HandKind, gone: Drawn) -> Floats:
        """[case, next]: the worth of a hand that takes no more cards."""
        if kind not in self._paid:
            self._paid[kind] = self._live * (self._pay(kind.hand) if self._pay else kind.payoffs)
        worth: Floats = self.dealer(gone) @ self._paid[kind]
        return worth

    def _after(self, kind: _HandKind, action: Action, gone: Drawn) -> Floats:
        """[case, next]: the worth of any action but a split."""
        kind = kind.after(action)
        if action is Action.STAND or action is Action.SURRENDER:
            return self._standing(kind, gone)
        # A bust is paid alike whatever the dealer makes, so the dealer need not be dealt again.
        worths: Floats = self.dealer(gone) @ self._live * kind.bust_payoffs
        for card, (chance, after) in enumerate(self._draws(gone)):
            drawn = kind.draws[card]
            if chance and (self._pay or not drawn.hand.total.bust):
                worths[:, card] = chance * self.best(drawn, after)
        return worths

    def _second_cards(self, value: int, seconds: frozenset[int]) -> Floats:
        """[case]: the worth of one split hand that keeps a second card of these values."""
        half, worth = self.kind(hand_of(value, from_split=True)), np.zeros(len(self.dealer(())))
        for second, drawn, (chance, after) in zip(VALUES, half.draws, self._draws(()), strict=True):
            if chance and second in seconds:
                worth += chance * self.best(drawn, after)
        return worth

    def _split_hands(
        self, value: int, waiting: int, hands: int, card: frozenset[int], *, first: bool
    ) -> Floats:
        """[case]: the worth of `waiting` hands of one card each, of `hands`, which resplit if able.

        The next card has one of the values `card`. It is the `first` that they get, or else it goes
        to some other hand.
        """
        rules, pair = self._rules, frozenset([value])
        resplits = 0
        if hand_of(value, value, from_split=True).refusal(Action.SPLIT, rules, hands) is None:
            resplits = rules.max_hands - hands
        if first and card != ANY_VALUE:
            kept = card - pair if resplits else card
            worth = self._second_cards(value, kept)
            if kept and waiting > 1:
                worth += self._split_hands(value, waiting - 1, hands, kept, first=False)
            if kept != card:
                worth += self._split_hands(value, waiting + 1, hands + 1, pair, first=False)
            return worth

        def keeping(seconds: frozenset[int]) -> Floats:
            weights = hands_kept(resplits, paired=seconds == pair, waiting=waiting)
            aside = _OtherHands(value, weights, card)
            return self._with_others(aside, lambda pricer: pricer._second_cards(value, seconds))

        return keeping(pair) + keeping(ANY_VALUE - pair)


class _ExactPricer(_Pricer):
    """The exact pricer: one case, from the actual unseen cards."""

    def __init__(
        self,
        rules: Rules,
        perks: Perks,
        marks: Marks,
        pay: Pay | None,
        case: _Case,
        unseen: Sequence[int],
        aside: _OtherHands | None = None,
    ) -> None:
        super().__init__(rules, perks, marks, pay)
        self._case, self._unseen, self._aside = case, unseen, aside
        self._drawn, self._orders, self._results = _dealer_orders(rules, *case)
        self._sizes = self._drawn.sum(axis=0)
        self._places = self._drawn + _MAX_DEALER_CARDS * np.arange(len(VALUES))[:, None]
        self._dealers: dict[Drawn, Floats] = {}
        self._asides: dict[Hashable, Floats] = {}

    def dealer(self, gone: Drawn) -> Floats:
        if gone not in self._dealers:
            left = self._left(gone)
            ways = falling([*left, sum(left)], _MAX_DEALER_CARDS)
            chances = _ratio(ways.take(self._places).prod(axis=0), ways[-1].take(self._sizes))
            if self._aside:
                chances *= self._aside_chances(self._aside, left)
            self._dealers[gone] = (self._orders * chances @ self._results)[None]
        return self._dealers[gone]

    def _aside_chances(self, aside: _OtherHands, left: list[int]) -> Floats:
        """[end]: the weighted chance of the cards aside, once the dealer has drawn."""
        value, weights, other = aside
        key = left[value - 1], sum(left), sum(left[each - 1] for each in other)
        if key not in self._asides:
            pairs, cards = key[0] - self._drawn[value - 1], key[1] - self._sizes
            others = key[2] - _mask(other) @ self._drawn
            total, chance = np.zeros(len(cards)), np.ones(len(cards))
            for k, weight in enumerate(weights):
                total += weight * chance * _ratio(others - k * (value in other), cards - k)
                chance *= _ratio(pairs - k, cards - k)
            self._asides[key] = total
        return self._asides[key]

    def _draws(self, gone: Drawn) -> list[tuple[float, Drawn]]:
        left = self._left(gone)
        cards = max(1, sum(left))
        return [(count / cards, after) for count, after in zip(left, _one_more(gone), strict=True)]

    def _with_others(self, aside: _OtherHands, hands: Callable[[_Pricer], Floats]) -> Floats:
        terms = self._rules, self._perks, self._marks, self._pay, self._case, self._unseen
        return hands(_ExactPricer(*terms, aside))

    def _left(self, gone: Drawn) -> list[int]:
        left = [*self._unseen]
        for value in gone:
            left[value - 1] -= 1
        return left


class _EndlessPricer(_Pricer):
    """The pricer for an endless shoe. It handles many cases at once."""

    _DRAWS: Sequence[tuple[float, Drawn]] = [(chance, ()) for chance in _DECK.tolist()]

    def __init__(
        self, rules: Rules, perks: Perks, marks: Marks, pay: Pay | None, cases: tuple[_Case, ...]
    ) -> None:
        super().__init__(rules, perks, marks, pay)
        self._dealer = np.array([_endless_dealer(rules, *case) for case in cases])
        self._kept: dict[Hashable, Floats] = {}

    def dealer(self, gone: Drawn) -> Floats:
        return self._dealer

    def _draws(self, gone: Drawn) -> Sequence[tuple[float, Drawn]]:
        return self._DRAWS

    def _with_others(self, aside: _OtherHands, hands: Callable[[_Pricer], Floats]) -> Floats:
        pair = _DECK.item(aside.value - 1)
        count = sum(weight * pair**k for k, weight in enumerate(aside.weights))
        worth: Floats = count * (_mask(aside.other) @ _DECK) * hands(self)
        return worth

    def _second_cards(self, value: int, seconds: frozenset[int]) -> Floats:
        if (key := (value, seconds)) not in self._kept:
            self._kept[key] = super()._second_cards(value, seconds)
        return self._kept[key].copy()

    def _after(self, kind: _HandKind, action: Action, gone: Drawn) -> Floats:
        if (kind, action) not in self._kept:
            self._kept[kind, action] = super()._after(kind, action, gone)
        return self._kept[kind, action]


@lru_cache(maxsize=512)
def _endless(rules: Rules, perks: Perks, marks: Marks, cases: tuple[_Case, ...]) -> _EndlessPricer:
    return _EndlessPricer(rules, perks, marks, None, cases)


@lru_cache(maxsize=2048)
def _endless_dealer(rules: Rules, up: int, hole: frozenset[int]) -> Floats:
    drawn, orders, results = _dealer_orders(rules, up, hole)
    chances: Floats = orders * (_DECK[:, None] ** drawn).prod(axis=0) @ results
    return chances


def _dealer_orders(rules: Rules, up: int, hole: frozenset[int]) -> tuple[Ints, Floats, Floats]:
    """A dealer's ends: their cards [value, end], orders [next, end] and results [end, result]."""
    dealer = Rules(h17=rules.h17, pays="3:2" if rules.naturals else "none")
    drawn, results, orders = _dealer_ends(dealer, up)
    by_next = _mask(hole) @ orders if rules.hole_card else orders.sum(axis=2)
    ends = by_next.any(axis=1)
    return drawn[:, ends].copy(), by_next[ends].T.copy(), np.eye(len(DealerResult))[results[ends]]


@cache  # A dealer plays in one of four ways.
def _dealer_ends(rules: Rules, up: int) -> tuple[Ints, Ints, Floats]:
    """The cards as [value, end], the result as [end], and the orders as [end, second, third].

    A dealer who stops on two cards is given a third all the same, since it may be known.
    """

    def result_of(values: Sequence[int]) -> DealerResult | None:
        return dealer_result(rules, total_of([up, *values]), 1 + len(values))

    def none() -> Floats:
        return np.zeros((len(VALUES), len(VALUES)))

    ends: dict[tuple[Drawn, DealerResult], Floats] = defaultdict(none)
    level: dict[Drawn, Floats] = defaultdict(none)
    for second, third in product(VALUES, repeat=2):
        cards, result = tuple(sorted((second, third))), result_of([second])
        (level[cards] if result is None else ends[cards, result])[second - 1, third - 1] += 1
    while level:
        drawing, level = level, defaultdict(none)
        for cards, orders in drawing.items():
            if (result := result_of(cards)) is not None:
                ends[cards, result] += orders
            else:
                for value in VALUES:
                    level[tuple(sorted((*cards, value)))] += orders
    drawn = np.array([[cards.count(value) for cards, _ in ends] for value in VALUES])
    return drawn, np.array([result for _, result in ends]), np.array([*ends.values()])


def _check_possible(
    rules: Rules, up: int, unseen: Sequence[int], known: Known, *, peeked: bool
) -> None:
    holes = [value for value in known.hole if unseen[value - 1]]
    if not holes:
        raise ValueError("no card that the hole card may be is left in the shoe")
    if peeked and rules.hole_card:
        holes = [value for value in holes if not rules.is_natural(total_of([up, value]), 2)]
    if not holes:
        raise ValueError("that hole card gives the dealer blackjack, so the hand is not played")
    if not any(unseen[n - 1] > (n == h and rules.hole_card) for h in holes for n in known.next):
        raise ValueError("no card that the next card may be is left in the shoe")


@lru_cache(maxsize=2048)
def _one_more(gone: Drawn) -> list[Drawn]:
    return [tuple(sorted((*gone, value))) for value in VALUES]


@cache
def _mask(values: frozenset[int]) -> Floats:
    return np.array([value in values for value in VALUES], float)


@lru_cache(maxsize=256)
def _masks(groups: Marks) -> Floats:
    """[value, group]"""
    return np.transpose([_mask(group) for group in groups])


def _ratio(ways: Floats | Ints, of: Floats | Ints) -> Floats:
    """`ways / of`, or 0 where there are too few cards."""
    ratio: Floats = np.divide(ways, of, out=np.zeros(len(of)), where=of > 0)
    return ratio
