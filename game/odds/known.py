"""The odds for somebody who knows something of the face-down cards, or whose spot has perks.

A hand is played out card by card, with the best play at each step. Every figure is a worth: a value
times the chance that the hole card is as known and passes the peek. Worths are kept apart by the
next card's value, so knowing that card means adding up only some of them, and reading its mark
means choosing a play for each group of them.

The shoe is either counted, which is exact, or endless, where no card changes the odds of the next.
That is near enough for rivals and forecasts, and one pass over it prices every hand.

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
from game.odds.method.formula import falling
from game.odds.method.holdings import Floats, Ints, hand_of
from game.odds.method.payoffs import played_out
from game.odds.method.splits import hands_kept

Pay = Callable[[Hand], Sequence[float]]
"""What a finished hand is worth against each of the dealer's results."""
Gone = tuple[int, ...]
"""The values drawn since the decision, in ascending order."""

_DECK = np.array(Rules().counts) / sum(Rules().counts)
_LONGEST = 16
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
    shoe is endless. Where an action hands the next card on to a split hand that is waiting, the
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

    `holes` has what can be told of the hole card under each up card, ace to ten.
    """
    cases = tuple((up, hole) for up, groups in zip(VALUES, holes, strict=True) for hole in groups)
    pricer, ups = (
        _EndlessPricer(rules, perks, marks, None, cases),
        np.array([up for up, _ in cases]),
    )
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


class _Kind:
    """Hands that the rules and the perks cannot tell apart, with what the core says of them."""

    def __init__(self, kinds: "_Kinds", hand: Hand) -> None:
        self._kinds, self.hand = kinds, hand
        rules, perks = kinds.rules, kinds.perks
        self.payoffs = (
            np.array([perks.settle(rules, hand, each)[1] for each in DealerResult]) / UNIT
        )
        """[result]"""
        spot = Spot((hand,) * rules.max_hands, perks=perks)
        self.plays = () if hand.doubled else tuple(spot.legal_actions(rules))
        """What it may do after drawing a card, which is never to split."""

    @cached_property
    def draws(self) -> list["_Kind"]:
        """[next]"""
        return [self._kinds.of(self.hand.plus(card_of(value))) for value in VALUES]

    def after(self, action: Action) -> "_Kind":
        """Before any card that the action takes."""
        if action is Action.HIT or action is Action.STAND:
            return self
        return self._kinds.of(Spot((self.hand,)).play(action).hand)


class _Kinds:
    def __init__(self, rules: Rules, perks: Perks) -> None:
        self.rules, self.perks = rules, perks
        self._known: dict[Hashable, _Kind] = {}

    def of(self, hand: Hand) -> _Kind:
        kept = self.perks.redraw and hand.as_dealt and hand.redrawing().total
        key = hand.key(), self.perks.charlie and len(hand.cards), kept
        return self._known.get(key) or self._known.setdefault(key, _Kind(self, hand))


_kinds = lru_cache(maxsize=128)(_Kinds)


class _Aside(NamedTuple):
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

    @abstractmethod
    def dealer(self, gone: Gone) -> Floats:
        """[case, next, result]: the chance of all three, if the dealer is the next to draw."""

    @abstractmethod
    def _draws(self, gone: Gone) -> Sequence[tuple[float, Gone]]:
        """[next]: its chance, and what is gone after it."""

    @abstractmethod
    def _beside(self, aside: _Aside, hands: Callable[["_Pricer"], Floats]) -> Floats:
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

        told = waiting and groups != UNMARKED
        usual = of_hands(waiting, hands, first=False) if told else 0
        worths: dict[Action, Floats] = {}
        for action in actions:
            if action is Action.SPLIT and told:
                worths[action] = of_hands(waiting + 2, hands + 1, first=True) - usual
            elif action is Action.SPLIT:
                worths[action] = of_hands(2, hands + 1, first=True)
            elif told and action in (Action.STAND, Action.SURRENDER):
                kept, draws = self.kind(hand).after(action), self._draws(())
                own = [chance * self._standing(kept, after).sum(axis=1) for chance, after in draws]
                handed_on = of_hands(waiting, hands, first=True) - usual
                worths[action] = np.transpose(own) @ masks + handed_on
            else:
                worths[action] = self._after(self.kind(hand), action, ()) @ masks
        return worths

    def best(self, kind: _Kind, gone: Gone) -> Floats:
        """[case]: the worth of a hand that will not split, before its next card's mark is read."""
        if (kind, gone) not in self._best:
            if kind.plays:
                plays = np.array([self._after(kind, action, gone) for action in kind.plays])
                self._best[kind, gone] = (plays @ self._groups).max(axis=0).sum(axis=1)
            else:
                self._best[kind, gone] = self._standing(kind, gone).sum(axis=1)
        return self._best[kind, gone]

    def _standing(self, kind: _Kind, gone: Gone) -> Floats:
        """[case, next]: the worth of a hand that takes no more cards."""
        paid: Floats = np.array(self._pay(kind.hand)) if self._pay else kind.payoffs
        worth: Floats = self.dealer(gone) @ (paid * self._live)
        return worth

    def _after(self, kind: _Kind, action: Action, gone: Gone) -> Floats:
        """[case, next]: the worth of any action but a split."""
        kind = kind.after(action)
        if action is Action.STAND or action is Action.SURRENDER:
            return self._standing(kind, gone)
        # A bust is paid alike whatever the dealer makes, so the dealer need not be dealt again.
        worths, chances = [], (self.dealer(gone) @ self._live).T
        for drawn, live, (chance, after) in zip(
            kind.draws, chances, self._draws(gone), strict=True
        ):
            if not chance or (drawn.hand.total.bust and self._pay is None):
                worths.append(live * drawn.payoffs[0])
            else:
                worths.append(chance * self.best(drawn, after))
        return np.array(worths).T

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
            aside = _Aside(value, weights, card)
            return self._beside(aside, lambda pricer: pricer._second_cards(value, seconds))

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
        aside: _Aside | None = None,
    ) -> None:
        super().__init__(rules, perks, marks, pay)
        self._case, self._unseen, self._aside = case, unseen, aside
        self._drawn, self._orders, self._results = _dealer_orders(rules, *case)
        self._sizes = self._drawn.sum(axis=0)
        self._places = self._drawn + _LONGEST * np.arange(len(VALUES))[:, None]
        self._dealers: dict[Gone, Floats] = {}

    def dealer(self, gone: Gone) -> Floats:
        if gone not in self._dealers:
            left = self._left(gone)
            ways = falling([*left, sum(left)], _LONGEST)
            chances = _ratio(ways.take(self._places).prod(axis=0), ways[-1].take(self._sizes))
            if self._aside:
                chances *= self._aside_chances(self._aside, left)
            self._dealers[gone] = (self._orders * chances @ self._results)[None]
        return self._dealers[gone]

    def _aside_chances(self, aside: _Aside, left: list[int]) -> Floats:
        """[end]: the weighted chance of the cards aside, once the dealer has drawn."""
        value, weights, other = aside
        pairs, cards = left[value - 1] - self._drawn[value - 1], sum(left) - self._sizes
        others = _mask(other) @ left - _mask(other) @ self._drawn
        total, chance = np.zeros(len(cards)), np.ones(len(cards))
        for k, weight in enumerate(weights):
            total += weight * chance * _ratio(others - k * (value in other), cards - k)
            chance *= _ratio(pairs - k, cards - k)
        return total

    def _draws(self, gone: Gone) -> list[tuple[float, Gone]]:
        left = self._left(gone)
        cards = max(1, sum(left))
        return [(left[value - 1] / cards, tuple(sorted((*gone, value)))) for value in VALUES]

    def _beside(self, aside: _Aside, hands: Callable[[_Pricer], Floats]) -> Floats:
        terms = self._rules, self._perks, self._marks, self._pay, self._case, self._unseen
        return hands(_ExactPricer(*terms, aside))

    def _left(self, gone: Gone) -> list[int]:
        left = [*self._unseen]
        for value in gone:
            left[value - 1] -= 1
        return left


class _EndlessPricer(_Pricer):
    """The pricer for an endless shoe. It handles many cases at once."""

    _DRAWS: Sequence[tuple[float, Gone]] = [(chance, ()) for chance in _DECK.tolist()]

    def __init__(
        self, rules: Rules, perks: Perks, marks: Marks, pay: Pay | None, cases: tuple[_Case, ...]
    ) -> None:
        super().__init__(rules, perks, marks, pay)
        self._dealer = np.array([_endless_dealer(rules, *case) for case in cases])
        self._kept: dict[Hashable, Floats] = {}

    def dealer(self, gone: Gone) -> Floats:
        return self._dealer

    def _draws(self, gone: Gone) -> Sequence[tuple[float, Gone]]:
        return self._DRAWS

    def _beside(self, aside: _Aside, hands: Callable[[_Pricer], Floats]) -> Floats:
        pair = _DECK.item(aside.value - 1)
        count = sum(weight * pair**k for k, weight in enumerate(aside.weights))
        worth: Floats = count * (_mask(aside.other) @ _DECK) * hands(self)
        return worth

    def _second_cards(self, value: int, seconds: frozenset[int]) -> Floats:
        if (key := (value, seconds)) not in self._kept:
            self._kept[key] = super()._second_cards(value, seconds)
        return self._kept[key].copy()

    def _after(self, kind: _Kind, action: Action, gone: Gone) -> Floats:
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
    """The cards that a dealer may draw as [value, end], in how many orders as [next, end], and
    with which result as [end, result].
    """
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

    ends: dict[tuple[Gone, DealerResult], Floats] = defaultdict(none)
    level: dict[Gone, Floats] = defaultdict(none)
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


@cache
def _mask(values: frozenset[int]) -> Floats:
    return np.array([value in values for value in VALUES], float)


@lru_cache(maxsize=256)
def _masks(groups: Marks) -> Floats:
    """[value, group]"""
    return np.transpose([_mask(group) for group in groups])


def _ratio(ways: Floats | Ints, of: Floats | Ints) -> Floats:
    """0 where there are too few cards for it to happen."""
    ratio: Floats = np.divide(ways, of, out=np.zeros(len(of)), where=of > 0)
    return ratio
