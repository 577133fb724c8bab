"""Each house rule, declared once with its choices and its wording.

Validation, `str(rules)`, the flags, the custom screen, the rules page and the felt all follow
from here. What a rule does is in `Rules`, `Hand` and `outcomes`.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

if TYPE_CHECKING:
    from game.core.rules import Rules

Doubling = Literal["any", "8-11", "9-11", "9-10", "10-11", "none"]
Payout = Literal["2:1", "3:2", "7:5", "6:5", "1:1", "none"]


class RuleTopic(Enum):
    """A paragraph of the rules page."""

    DEAL = "The deal"
    DEALER = "The dealer"
    BLACKJACK = "Blackjack"
    DOUBLE = "Double"
    SPLIT = "Split"
    SURRENDER = "Surrender"


class Words(NamedTuple):
    """The wording of one rule, for the value that a table gives it."""

    setting: str
    """The value, as shown beside the rule's label."""
    phrase: str
    """In a list of rules."""
    sentence: str
    """For the rules page. It may be empty."""
    felt: str = ""
    """On the felt, for the rules that casinos print there."""
    usual: bool = False
    """Whether it is so common that lists of rules leave it out."""


class Rule(NamedTuple):
    """One house rule: its choices, its label and help, and how to word its value."""

    name: str
    """The field of `Rules`."""
    label: str
    help: str
    topic: RuleTopic
    choices: Sequence[Any]
    words: Callable[["Rules"], Words]
    needs: Callable[["Rules"], bool] = lambda _: True
    """Whether this rule applies, given the other rules."""
    otherwise: str = ""
    """The message for when it does not apply."""
    share: bool = False
    """Whether any fraction is valid. If so, `choices` are only what a menu offers."""
    off_name: str = ""
    """The name of a switch's off state, such as "s17", if it has one."""

    @property
    def is_switch(self) -> bool:
        return self.choices is _OFF_AND_ON

    def moot(self, rules: "Rules") -> str | None:
        """Why this rule cannot apply, given the others; None if it can."""
        return None if self.needs(rules) else self.otherwise

    def checked(self, value: Any) -> Any:
        """The value as a plain Python one. Raises ValueError if it is not a valid choice."""
        if self.share:
            if isinstance(value, Real) and 0 <= float(value) <= 1:
                return int(value) if isinstance(value, Integral) else float(value)
            allowed = "a fraction from 0 to 1"
        elif value in self.choices:
            return self.choices[self.choices.index(value)]
        elif isinstance(self.choices, range):
            allowed = f"from {self.choices[0]} to {self.choices[-1]}"
        else:
            allowed = f"one of {', '.join(map(str, self.choices))}"
        raise ValueError(f"{self.name} must be {allowed}, not {value!r}")


RULEBOOK: dict[str, Rule] = {}
"""The rules by name, in the order in which they are listed."""

_OFF_AND_ON = (False, True)
_Wording = Callable[["Rules"], Words]


def _rule(
    label: str, help_: str, topic: RuleTopic, choices: Sequence[Any] = _OFF_AND_ON, **more: Any
) -> Callable[[_Wording], None]:
    """A decorator that declares a rule. The function gives its name and its wording."""

    def declare(words: _Wording) -> None:
        name = words.__name__.lstrip("_")
        RULEBOOK[name] = Rule(name, label, help_, topic, choices, words, **more)

    return declare


@_rule("Decks", "The decks in the shoe. Fewer favour the player.", RuleTopic.DEAL, range(1, 9))
def _decks(rules: "Rules") -> Words:
    decks = "1 deck" if rules.decks == 1 else f"{rules.decks} decks"
    return Words(str(rules.decks), decks, f"The shoe has {decks}.")


@_rule(
    "Shuffle",
    "How much of the shoe is dealt. The house edge is for a fresh shoe.",
    RuleTopic.DEAL,
    (0, *(percent / 100 for percent in range(25, 101, 5))),
    share=True,
)
def _penetration(rules: "Rules") -> Words:
    when = f"at {rules.penetration * 100:.3g}%" if rules.has_cut_card else "every round"
    dealt = f"once {when.removeprefix('at ')} is dealt" if rules.has_cut_card else when
    return Words(when, f"shuffled {when}", f"It is shuffled {dealt}.")


@_rule(
    "Dealer on soft 17", "A soft 17 has an ace that counts 11.", RuleTopic.DEALER, off_name="s17"
)
def _h17(rules: "Rules") -> Words:
    if rules.h17:
        sentence = "Draws to 16 and hits a soft 17 (one with an ace as 11)."
        return Words("hits", "dealer hits soft 17", sentence, "Dealer hits soft 17")
    felt = "Dealer stands on all 17s"
    return Words("stands", "dealer stands on all 17s", "Draws to 16 and stands on every 17.", felt)


@_rule(
    "Blackjack pays",
    "What a blackjack pays. Any payout brings insurance and the peek.",
    RuleTopic.BLACKJACK,
    get_args(Payout),
)
def _pays(rules: "Rules") -> Words:
    if not rules.naturals:
        sentence = "An ace and a ten-value card make 21. Here that is just a 21."
        return Words("just a 21", "blackjack is just a 21", sentence, "Closest to 21 wins")
    odds = rules.pays.replace(":", " to ")
    sentence = f"An ace and a ten-value card, as dealt, beat any other 21 and pay {odds}."
    return Words(rules.pays, f"blackjack pays {rules.pays}", sentence, f"Blackjack pays {odds}")


@_rule("Double on", "The two-card hands that may double.", RuleTopic.DOUBLE, get_args(Doubling))
def _double(rules: "Rules") -> Words:
    if rules.double == "none":
        return Words("nothing", "no doubling", "")
    hands = "any two cards" if rules.double == "any" else f"hard {rules.double}"
    which = hands if rules.double == "any" else f"a two-card {hands}"
    return Words(hands, f"double {hands}", f"Twice the bet for just one more card, on {which}.")


@_rule("Split", "The most hands that splitting may make.", RuleTopic.SPLIT, range(1, 5))
def _max_hands(rules: "Rules") -> Words:
    if rules.max_hands == 1:
        return Words("no", "no splitting", "")
    limit = f"to {rules.max_hands} hands"
    sentence = f"Play two cards of equal value as two hands with a bet each, up {limit}."
    return Words(limit, f"split {limit}", sentence)


@_rule(
    "Double after a split",
    "Whether a split hand may double.",
    RuleTopic.DOUBLE,
    needs=lambda rules: rules.splits_and_doubles,
    otherwise="This needs both doubling and splitting.",
)
def _das(rules: "Rules") -> Words:
    if rules.das:
        return Words("yes", "double after split", "After a split too.")
    return Words("no", "no double after split", "Not after a split.")


@_rule(
    "Resplit aces",
    "Whether split aces may split again.",
    RuleTopic.SPLIT,
    needs=lambda rules: rules.max_hands > 2,
    otherwise="This needs splitting to 3 hands or more.",
)
def _resplit_aces(rules: "Rules") -> Words:
    if rules.resplit_aces:
        return Words("yes", "resplit aces", "Aces may split again.")
    return Words("no", "aces split only once", "Aces split only once.", usual=True)


@_rule(
    "Play split aces",
    "Whether split aces may hit and double, like any split hand.",
    RuleTopic.SPLIT,
    needs=lambda rules: rules.max_hands > 1,
    otherwise="This needs splitting.",
)
def _play_split_aces(rules: "Rules") -> Words:
    if rules.play_split_aces:
        return Words("yes", "play split aces", "Split aces may hit.")
    return Words("no", "one card to split aces", "Split aces get one card each.", usual=True)


@_rule("Surrender", "Give up half the bet: early, if there is no hole card.", RuleTopic.SURRENDER)
def _surrender(rules: "Rules") -> Words:
    if not rules.surrender:
        return Words("no", "no surrender", "", usual=True)
    sentence = "Give up your first two cards and half the bet"
    if rules.hole_card:
        return Words("late", "late surrender", f"{sentence}.")
    return Words("early", "early surrender", f"{sentence}, even if the dealer makes blackjack.")


@_rule(
    "Surrender against an ace",
    "Many tables with early surrender forbid it against an ace.",
    RuleTopic.SURRENDER,
    needs=lambda rules: rules.surrender,
    otherwise="This needs surrender.",
)
def _surrender_ace(rules: "Rules") -> Words:
    if rules.surrender_ace:
        return Words("yes", "surrender against an ace too", "", usual=True)
    return Words("no", "no surrender against an ace", "Not against an ace.")


@_rule(
    "Dealer has a hole card",
    "Without one, a dealer blackjack takes doubles and splits too.",
    RuleTopic.DEAL,
)
def _hole_card(rules: "Rules") -> Words:
    if rules.hole_card:
        peek = " and checked for a blackjack" if rules.naturals else ""
        sentence = f"You and the dealer get two cards, one of the dealer's face down{peek}."
        return Words("yes", "the dealer has a hole card", sentence, usual=True)
    risk = ", and a blackjack then takes doubles and splits too" if rules.naturals else ""
    sentence = f"The dealer's second card comes after you play{risk}."
    return Words("no", "no hole card", sentence)
