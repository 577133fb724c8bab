"""How people write cards, hands, titles and plays."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.core import ACE, BLACKJACK, PLAYS, TEN, Action, total_of
from game.odds.chart import UPCARDS, Cell

HIGH_ACE = 11

_NUMBERS = "one two three four five six seven eight nine ten eleven"
_NAMES = {name: str(number) for number, name in enumerate(_NUMBERS.split(), start=1)}
_NAMES |= {"ace": "a", "deuce": "2", "jack": "j", "queen": "q", "king": "k", "face": "t"}
_NAME = re.compile(rf"\b({'|'.join(_NAMES)})(e?s)?\b")
_CARD = r"(10|11|[1-9atjqk])"
_KINDS = {
    "hard": "hard",
    "soft": "soft",
    "pair": r"pairs?(?: of)?|split(?:s|ting)?",
    "surrender": "surrenders?|surr?",
}
_KIND = re.compile(
    "(?<![a-z])(?:{})(?![a-z])".format("|".join(f"(?P<{k}>{v})" for k, v in _KINDS.items()))
)
_LETTERS = {"h": "hard", "s": "soft", "p": "pair", "sp": "pair"}
_INITIAL = re.compile(
    r"(?<![\w'])(sp|[hsp])(?=[ :-]?(\d|[atjqk]{1,2}(?![a-z])))"  # As in H16, s18 and pA.
    r"|((?<=\d)[hp]|(?<=\d )[hsp]|(?<=1[2-9]|2[01])s)\b"  # As in 16h and 18s, but not 8s.
    r"|(?<=^[atjqk])p$"
)
_FILLER = re.compile(r"\b(player'?s?|your?|hands?|totals?|value|sum|late|early|any)\b")
_NO_TITLE = re.compile(r"\d|\b(after|no|allowed|hits?|stands?|always|never|once|may|decks?)\b")
_ACE_HANDS = re.compile(r"aces|ace ?\+|ace hands|with (an )?ace", re.IGNORECASE)
_UP = r"\+|(or|and|&) ?(more|up|above|over|higher|greater|better)|plus"
_DOWN = r"-|(or|and|&) ?(less|under|below|lower|fewer|down)"
_OPEN_ENDS = (
    (rf"(?P<hand>.+?) ?({_UP})", 0, True),
    (rf"(?P<hand>.+?) ?({_DOWN})", 0, False),
    (r"(>=|=>|at least) ?(?P<hand>.+)", 0, True),
    (r"(<=|=<|up to|at most) ?(?P<hand>.+)", 0, False),
    (r"(>|over|above|more than) ?(?P<hand>.+)", 1, True),
    (r"(<|under|below|less than) ?(?P<hand>.+)", -1, False),
)
"""Each way to write a range with one end, how far that is from its hand, and if it runs upwards."""
_LONGEST = 60


class Name(NamedTuple):
    """A hand as it is written. A bare number has no kind until its block gives it one."""

    kind: str | None
    number: int


_ACES_AS_TOTALS = [(Name(None, total),) for total in (2, 12, 22)]


class Label(NamedTuple):
    names: tuple[Name, ...]
    kinds: frozenset[str]
    """What its words say: hard, soft, pair or surrender."""


@lru_cache(maxsize=4096)
def dealer_cards(text: str) -> tuple[int, ...]:
    """The up cards that a column's heading names.

    >>> dealer_cards("Ace"), dealer_cards("10/J/Q/K"), dealer_cards("vs 4-6")
    ((1,), (10,), (4, 5, 6))
    """
    text = re.sub(r"^((#|dealer'?s?|up|card|shows|vs?|d|x(?=\d))[ ._:]*)+", "", _short(text))
    if re.fullmatch(r"(10|[tjqkf])s?([ ,/-]*(10|[tjqkf]))*|x", text):
        return (TEN,)
    if re.fullmatch(r"(a|11?)(( ?[/(] ?| or )(a|11?)\)?)*", text):
        return (ACE,)
    if ends := re.fullmatch(rf"([2-9]|10|t)(?: ?(?:-|to) ?{_CARD})?", text):
        first, last = (UPCARDS.index(_value(end or ends[1])) for end in ends.groups())
        return UPCARDS[first : last + 1]
    return ()


def title_kinds(text: str) -> frozenset[str]:
    """The kinds that a block's title names. A remark, as in "Dealer hits soft 17", names none."""
    if _ACE_HANDS.fullmatch(text):
        return frozenset({"soft"})
    if text.lower() == "doubles":  # They may be pairs, or hands to double. Their plays will tell.
        return frozenset({"doubles"})
    text = re.sub(r"\(.*|^\W*(table|chart)? ?\d[.:)]?(?= \D)", "", _short(text))
    text = re.split(r": | - ", text)[0] if _KIND.match(text.lstrip("# ")) else text
    kinds = _kinds(text)
    is_remark = _NO_TITLE.search(text) or len(text.split()) > 7
    return frozenset() if is_remark or len(kinds - {"surrender"}) > 1 else kinds


@lru_cache(maxsize=4096)
def parse_label(text: str) -> Label | None:
    """The hands that a row's label names, if it names any.

    >>> [tuple(name) for name in parse_label("A,2-A,3").names]
    [('soft', 13), ('soft', 14)]
    """
    if len(text) > _LONGEST:
        return None
    text = _INITIAL.sub(lambda initial: f" {_LETTERS[initial[0]]} ", _short(text))
    kinds = _kinds(text)
    text = " ".join(_FILLER.sub(" ", _KIND.sub(" ", text)).split()).strip(" :=#").lstrip("- ")
    if aside := re.fullmatch(r"(.+?) ?\((.*)\)", text):  # As in "A,7 (18)" and "18 (A,7)".
        outer, inner = _names(aside[1]), _names(aside[2])
        if not outer or (not inner and aside[2].strip()):
            return None  # A remark may limit the row, as "16 (3 cards)" does.
        names = inner if inner and inner[0].kind and not outer[0].kind else outer
    else:
        names = _names(text)
    if kinds >= {"soft", "pair"} and names in _ACES_AS_TOTALS:
        names, kinds = (Name("pair", ACE),), kinds - {"soft"}
    elif kinds >= {"hard", "pair"}:
        kinds -= {"hard"}
    return Label(names, kinds) if names and len(kinds - {"surrender"}) <= 1 else None


def letter_kind(text: str) -> str | None:
    """The kind that a column of kinds gives by its initial."""
    return _LETTERS.get(text.lower())


def _short(text: str) -> str:
    """In lower case, with cards by their signs: "Pair_of_Eights" is "pair of 8s"."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|_", " ", text).lower().strip()
    return _NAME.sub(lambda name: _NAMES[name[1]] + ("s" if name[2] else ""), text)


def _kinds(text: str) -> frozenset[str]:
    return frozenset(str(word.lastgroup) for word in _KIND.finditer(text))


def _value(card: str) -> int:
    return ACE if card in ("a", "11") else int(card) if card.isdecimal() else TEN


@lru_cache(maxsize=4096)
def _names(text: str) -> tuple[Name, ...]:
    """One hand, a range of hands, or a list of those."""
    text = text.strip()
    if name := _name(text):
        return (name,)
    for pattern, offset, upwards in _OPEN_ENDS:
        if (end := re.fullmatch(pattern, text)) and (name := _name(end["hand"])):
            last = Name(name.kind, BLACKJACK if upwards else 2)
            return () if name.kind == "pair" else _span(Name(name.kind, name.number + offset), last)
    for dash in re.finditer(r" ?(-|to|through|thru|\.\.+|~) ?", text):
        first, rest = _name(text[: dash.start()]), text[dash.end() :]
        if first and first.kind == "soft" and re.fullmatch(r"[2-9t]|10", rest):  # As in "A,2-5".
            rest = f"a{rest}"
        if first and (other := _name(rest)) and other.kind in (first.kind, None):
            return _span(first, other)
    lists = []
    for comma in re.finditer(r" ?([,/&;]|\band\b|\bor\b) ?| ", text):
        left = _names(text[: comma.start()])
        right = _names(text[comma.end() :]) if left else ()
        if right and left[0].kind == right[0].kind:
            lists.append(left + right)
    return min(lists, key=len, default=())  # So "2,2/3,3" is two pairs, and not four totals.


def _span(first: Name, last: Name) -> tuple[Name, ...]:
    low, high = sorted((first.number, last.number))
    return tuple(Name(first.kind, number) for number in range(low, high + 1))


def _name(text: str) -> Name | None:
    if text in ("bj", "blackjack", "natural"):
        return Name("soft", BLACKJACK)
    if text.isdecimal() and int(text) <= BLACKJACK + 1:  # 22 is left to its block to explain.
        return Name(None, int(text))
    if plural := re.fullmatch(r"(?:2 )?(10|[2-9atjqk])(?:'?s| ?x ?2)", text):
        return Name("pair", _value(plural[1]))
    if re.fullmatch("[atjqk]", text):
        return Name(None, _value(text))
    if soft := re.fullmatch(r"a[ ,-]?(1[2-9]|2[01])|(1[2-9]|2[01])a", text):
        return Name("soft", int(soft[1] or soft[2]))
    if (both := re.fullmatch(r"(\d+) ?(?:/|or) ?(1[2-9]|2[01])", text)) and (
        int(both[2]) - int(both[1]) == TEN
    ):  # As in "8/18".
        return Name("soft", int(both[2]))
    if cards := re.fullmatch(rf"{_CARD} ?([,/:;+&|.-]|and|) ?{_CARD}", text):
        return _two_cards(*cards.groups())
    return None


def _two_cards(first: str, between: str, second: str) -> Name | None:
    """The hand of two cards, unless they are two totals, as in "5-8" and "9,10"."""
    values = _value(first), _value(second)
    if values[0] == values[1]:
        return Name("pair", values[0])
    if (first + second).isdecimal():
        neighbours = int(second) - int(first) == 1 and first != "1"
        if between in ("-", ".", "") or neighbours:
            return None
    total = total_of(values)
    return Name("soft" if total.soft else "hard", total.points)


HIT, STAND, DOUBLE, SPLIT, SURRENDER = PLAYS

HINT = (
    "A play is H (hit), S (stand), D (double), P (split) or R (surrender), then what to do if that "
    "is not allowed, as in Ds.\nA code of your own needs a line such as: X = surrender"
)

_WORDS = {
    HIT: "hit draw twist",
    STAND: "stand stay stick",
    DOUBLE: "double doubles doubledown",
    SPLIT: "split splits",
    SURRENDER: "surrender surrenders",
}
_SHORT = {
    HIT: "h",
    STAND: "s st std stnd",
    DOUBLE: "d dd db dbl",
    SPLIT: "p sp spl splt",
    SURRENDER: "r u su sr sur surr",
}
_BY_WORD = {word: action for action, words in _WORDS.items() for word in words.split()}
_ACTIONS = _BY_WORD | {code: action for action, codes in _SHORT.items() for code in codes.split()}
_ACTION = re.compile("|".join(sorted(_ACTIONS, key=len, reverse=True)))
_FILLER = re.compile(
    r"\b(if|when|is|it|not|you|can|cannot|can't|allowed|possible|permitted|offered|available|only"
    r"|otherwise|else|or|then|down|always|the|pair|late|early|action)\b"
)
_DAS = re.compile(r"\b(das|doubl\w+( down)? after (a )?split\w*)\b")
_NO = re.compile(r"n|no|false|(no|never|don'?t|do not)[ -]?(split|surrender)( the pair)?|ns")
_DEFINITION = re.compile(
    rf"(?<![^\s,;(])([\w/*]{{1,4}}) *(?:\t?[=:]|\t| - |  )\s*(?=({'|'.join(_BY_WORD)}))", re.I
)


class Play(NamedTuple):
    actions: Cell = ()
    """By preference. With none, it answers whether to split or to surrender."""
    yes: bool = False
    needs_das: bool = False
    """It says in so many words that the split is only for tables with doubling after one."""

    @property
    def splits(self) -> bool:
        return SPLIT in self.actions or self.yes

    @property
    def hedged(self) -> bool:
        """Whether it splits but has another play too, as in Ph and Y/N."""
        return SPLIT in self.actions[:-1] or self == YES_OR_NO


NO = Play()
YES = Play(yes=True)
YES_OR_NO = Play((SPLIT,), yes=True)

Legend = Mapping[str, Play | None]
"""The codes, in lower case, that a file gives a meaning of its own. None is one that is unclear."""


@lru_cache(maxsize=4096)
def parse_play(text: str) -> Play | None:
    """The play that the text spells, if it spells one.

    >>> parse_play("Double down, otherwise stand") == parse_play("D/S") == parse_play("ds")
    True
    """
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|(?<=If|Or)(?=[A-Z])|_", " ", text).lower()
    if _NO.fullmatch(text):
        return NO
    if text in ("y", "yes", "true"):
        return YES
    if re.fullmatch(r"y ?/? ?n|yes ?/ ?no", text):
        return YES_OR_NO
    text, das = _DAS.subn(" ", text)
    words = re.split(r"[\s/\\,;.()|>-]+", _FILLER.sub(" ", text))
    if any(_ACTION.sub("", word) for word in words):
        return None
    actions = tuple(_ACTIONS[name] for word in words for name in _ACTION.findall(word))
    if not actions or len(set(actions)) < len(actions) or {HIT, STAND} & set(actions[:-1]):
        return None
    return None if das and SPLIT not in actions else Play(actions, needs_das=bool(das))


def is_dash(text: str) -> bool:
    """Whether a cell is empty, or has only a mark that stands for nothing."""
    return not text.strip("-._·")


def read_legend(notes: Iterable[str]) -> Legend:
    """What lines such as "X = surrender" add to the usual spellings. Tabs part their fields."""
    legend: dict[str, Play | None] = {}
    for note in notes:
        found = [each for each in _DEFINITION.finditer(note) if _is_code(each[1].lower())]
        ends = [each.start() for each in found[1:]]
        for each, end in zip(found, [*ends, len(note)], strict=False):
            code, first = each[1].lower(), _BY_WORD[each[2].lower()]
            usual, meant = parse_play(code), parse_play(note[each.end() : end])
            if not usual or (usual.actions and not _agree(usual, first, meant)):
                legend[code] = meant
    return legend


def _is_code(text: str) -> bool:
    return text not in _BY_WORD and not _FILLER.fullmatch(text)


def _agree(usual: Play, first: Action, meant: Play | None) -> bool:
    """Whether a legend says no more, and nothing else, than its code usually does."""
    if meant is None:
        return first is usual.actions[0]
    return not meant.needs_das and meant.actions == usual.actions[: len(meant.actions)]
