"""The chart that a strategy function follows, found by asking it about every hand it can reach."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, NoReturn

from game.core import ACE, PLAYS, VALUES, Action, Hand, Rules, Spot, Strategy, View, card_of
from game.core.cards import value_name
from game.core.money import DOLLAR
from game.odds.arguments import ask, check_rules, check_strategy
from game.odds.chart import PAIR_ONLY_TOTALS, ROWS, UPCARDS, Cell, Chart, Row, last_resort

_NO_CHART = "no chart can play like this strategy"
_INSURANCE = frozenset((Action.INSURE, Action.DECLINE))


class _Answer(NamedTuple):
    hand: Hand
    legal: frozenset[Action]
    action: Action

    def __str__(self) -> str:
        cards = " ".join(value_name(card.value) for card in self.hand.cards)
        return f"{self.action} on {cards}{' after a split' if self.hand.from_split else ''}"


class _ViewWithoutShoe(View):
    """A view that raises an error if the strategy looks at the unseen cards."""

    __slots__ = ()

    @property
    def unseen(self) -> NoReturn:
        raise ValueError(f"{_NO_CHART}: it looks at which cards are left in the shoe")


def chart_of(strategy: Strategy, rules: Rules) -> Chart:
    check_rules(rules)
    check_strategy(strategy)
    answers = defaultdict[tuple[Row, int], list[_Answer]](list)
    for up in UPCARDS:
        for answer in _answers(strategy, rules, up):
            row = Chart.row(answer.hand, answer.legal)
            answers[PAIR_ONLY_TOTALS.get(row, row), up].append(answer)

    def cell(row: Row, up: int) -> Cell:
        total = Row.of(row.total)
        actions = _ranking(answers[row, up] or answers[total, up], up)
        if Action.HIT in actions or Action.STAND in actions:
            return actions
        has_row = total != row and total in ROWS
        return (*actions, cell(total, up)[-1] if has_row else last_resort(row.total))

    return Chart.from_rule(cell)


def _answers(strategy: Strategy, rules: Rules, up: int) -> Iterator[_Answer]:
    """Ask about every hand against one up card. A hand is its values and its spot's hand count."""
    waiting: list[tuple[tuple[int, ...], int]]
    waiting = [((low, high), 1) for low in VALUES for high in VALUES if low <= high]
    seen = set(waiting)
    for values, hands in waiting:
        hand = _hand(values, from_split=hands > 1)
        if up == ACE and rules.naturals and hands == 1 and len(values) == 2:
            _check_declines(strategy, _view(rules, hand, hands, up, _INSURANCE))
        if not (legal := hand.legal_actions(rules, hands, up)):
            continue
        answer = _Answer(hand, legal, ask(strategy, _view(rules, hand, hands, up, legal)))
        yield answer
        following = []
        if answer.action is Action.HIT:  # A split hand keeps its first card first.
            kept = 1 if hands > 1 else 0
            following = [
                ((*values[:kept], *sorted((*values[kept:], value))), min(hands, 2))
                for value in VALUES
            ]
        elif answer.action is Action.SPLIT:
            following = [((values[0], value), hands + 1) for value in VALUES]
        waiting += [each for each in following if each not in seen]
        seen.update(following)


@lru_cache(maxsize=8192)  # Every up card meets the same hands.
def _hand(values: tuple[int, ...], *, from_split: bool) -> Hand:
    return Hand.of(*map(card_of, values), from_split=from_split)


def _view(rules: Rules, hand: Hand, hands: int, up: int, legal: frozenset[Action]) -> View:
    others = [Hand.of(hand.cards[0], from_split=True)] * (hands - 1)
    spot = Spot((hand, *others))
    return _ViewWithoutShoe(rules, (spot,), 0, card_of(up), (), legal, legal, 10 * DOLLAR)


def _check_declines(strategy: Strategy, view: View) -> None:
    """Refuse a strategy that insures. Any other answer declines, so it may ignore insurance."""
    if strategy(view) is Action.INSURE:
        raise ValueError(f"{_NO_CHART}: it takes insurance")


def _ranking(answers: list[_Answer], up: int) -> Cell:
    """The order of preference that explains all the answers. Raises ValueError if none does."""
    if not answers:
        return ()
    for action in PLAYS:
        if {each.action for each in answers if action in each.legal} == {action}:
            rest = [each for each in answers if each.action is not action]
            return (action, *_ranking(rest, up))
    first = answers[0]
    other = next(e for e in answers if e.action is not first.action and first.action in e.legal)
    raise ValueError(
        f"{_NO_CHART}: against {value_name(up)} it chooses {first} but {other}, "
        "and a chart knows only a hand's total, or its pair"
    )
