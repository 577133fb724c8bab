"""How people write cards, hands, titles, plays and counts."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.core import ACE, BLACKJACK, PLAYS, TEN, total_of
from game.odds.chart import UPCARDS, Cell

HIT, STAND, DOUBLE, SPLIT, SURRENDER = PLAYS
HIGH_ACE = 11
INSURANCE = re.compile(r"\binsur|\bins\b|even money", re.IGNORECASE)

_NUMBERS = "one two three four five six seven eight nine ten eleven"
_NAMES = {name: str(number) for number, name in enumerate(_NUMBERS.split(), start=1)}
_NAMES |= {"ace": "a", "deuce": "2", "jack": "j", "queen": "q", "king": "k", "face": "t"}
_NAME = re.compile(rf"\b({'|'.join(_NAMES)})(e?s)?\b")
_CARD = r"(10|11|[1-9atjqk])"
_ANY_CARD = rf"(?:{'|'.join(_NAMES)}|10|11|[1-9atjqkx])"
_AGAINST = re.compile(
    r"(?<![a-z]{3})(?:versus|against(?-i: an?\b)?|vs?)\.? ?(?:(?:the |a )?dealer'?s? )?"
    rf"({_ANY_CARD}(?:(?:-|/| or | and | to ){_ANY_CARD})*)\b",
    re.IGNORECASE,
)
_KIND = re.compile(
    r"(?<![a-z])(?:(?P<hard>hard)|(?P<soft>soft)|(?P<pair>pairs?(?: of)?|split(?:s|ting)?)"
    r"|(?P<surrender>surrenders?|surr?))(?![a-z])"
)
LETTER_KINDS = {"h": "hard", "s": "soft", "p": "pair", "sp": "pair"}
_INITIAL = re.compile(
    r"(?<![\w'])(sp|[hsp])(?=[ :-]?(\d|[atjqk]{1,2}(?![a-z])))"  # As in H16, s18 and pA.
    r"|((?<=\d)[hp]|(?<=\d )[hsp]|(?<=1[2-9]|2[01])s)\b"  # As in 16h and 18s, but not 8s.
    r"|(?<=^[atjqk])p$"
)
_HAND_FILLER = re.compile(r"\b(player'?s?|your?|hands?|totals?|value|sum|late|early|any)\b")
_NO_TITLE = re.compile(r"\d|\b(after|no|allowed|hits?|stands?|always|never|once|may|decks?)\b")
_SPECIAL_TITLES = {
    r"as|a ?\+|a hands|with (an )?a": "soft",
    r"doubles|.*(illustrious|\bi-?18|playing).*": "any",
    r".*\bfab(ulous)?.?4.*": "surrender",
}
_BOUNDED = (
    r"(?:(?P<from>>=|=>|\b(gt?e|min(imum)?)|at least|at or above|(greater|more) than or equal to)"
    r"|(?P<to><=|=<|\b(lt?e|max(imum)?)|up to|at most|at or below|less than or equal to)"
    r"|(?P<over>>|\bgt|over|above|exceeds|(more|greater|higher) than)"
    r"|(?P<under><|\blt|under|below|(less|lower) than))? ?(?P<value>{})"
    r"(?:(?P<up>[+↑]| ?(or|and|&) ?(more|up|above|over|higher|greater|better)| ?plus)"
    r"|(?P<down>[-↓]| ?(or|and|&) ?(less|under|below|lower|fewer|down))|)"
)
"""A value, with any words that make it one end of a range."""
_BOUNDS = {"from": (0, 1), "up": (0, 1), "over": (1, 1)}
_BOUNDS |= {"to": (0, -1), "down": (0, -1), "under": (-1, -1)}
"""For each kind of range: the offset of its start from the value, and its direction."""
_OPEN_RANGE = re.compile(_BOUNDED.format(".+?"))
_COUNT = re.compile(_BOUNDED.format(r"[-+]?\d+(\.\d+)?") + r"(?!\d)")
_COUNT_FILLER = re.compile(r"\b(true|running|counts?|[tr]c|index|is|of|a|the|any)(?![a-z/])")
_LONGEST_LABEL = 60
_RULES = {
    "soft 17": {"H17": r"h-?17|hits? (on )?soft 17", "S17": r"s-?17|stands? (on )?(soft|all) 17s?"},
    "decks": {
        "one deck": r"(1|one|single)[ -]?d(eck)?|sd",
        "two decks": r"(2|two|double)[ -]?d(ecks?)?",
        "a shoe": r"([3-8] ?(-|to) ?)?([3-8]|four|six|eight|multi(ple)?)\+?[ -]?d(ecks?)?|shoes?",
    },
    "das": {"no DAS": r"no?[ -]?das", "DAS": "das"},
    "system": {
        "Hi-Lo": r"hi(gh)?[ /-]?low?",
        "KO": r"k-?o|knock.?out",
        "Hi-Opt I": r"hi.?opt.?(i|1)",
        "Hi-Opt II": r"hi.?opt.?(ii|2)",
        "Omega II": r"omega(.?(ii|2))?",
        "Zen": "zen",
        "Wong Halves": "(wong )?halves",
        "": r"a:\S+( [2-9t]:[-+.\d]+){9}",  # A system with no name goes by its tags.
    },
}
_ANY_RULE = "|".join(each for names in _RULES.values() for each in names.values())
RULE = re.compile(rf"(?<![^\W_])(?:{_ANY_RULE.replace('(', '(?:')})(?![^\W_])", re.IGNORECASE)

_WORDS = {
    HIT: "hit hitting draw twist",
    STAND: "stand standing stay stick",
    DOUBLE: "double doubles doubling doubledown",
    SPLIT: "split splits splitting",
    SURRENDER: "surrender surrenders surrendering",
}
_CODES = ("h", "s st std stnd", "d dd db dbl", "p sp spl splt", "r u su sr sur surr")
_BY_WORD = {word: action for action, words in _WORDS.items() for word in words.split()}
_ACTIONS = _BY_WORD | {code: PLAYS[at] for at, each in enumerate(_CODES) for code in each.split()}
_ACTION = re.compile("|".join(sorted(_ACTIONS, key=len, reverse=True)))
_FILLER = re.compile(
    r"\b(if|when|is|it|not|you|can|cannot|can't|allowed|possible|permitted|offered|available|only"
    r"|otherwise|else|or|then|down|always|the|pair|late|early|action)\b"
)
_INDEX_FILLER = re.compile(r"at|on|with|from|for|and|but|instead|(norm|usu)ally|basic|even|money")
_DAS = re.compile(r"\b(das|doubl\w+( down)? after (a )?split\w*)\b")
_NO = re.compile(
    r"\b((no|never|don'?t|do not)[ -]?(split|surrender|double|take|insure)( the pair)?"
    r"|n|no|ns|false|decline|play on)( insurance)?\b"
)
_YES = re.compile(r"y|yes|true|i|ins|insure|insurance|take|buy")
_DEFINITION = re.compile(
    rf"(?<![^\s,;(])([\w/*]{{1,4}}) *(?:\t?[=:]|\t| - |  )\s*(?=({'|'.join(_BY_WORD)}))", re.I
)


class HandName(NamedTuple):
    """A hand as it is written. A bare number has no kind until its block gives it one."""

    kind: str | None
    number: int


class HandLabel(NamedTuple):
    names: tuple[HandName, ...]
    kinds: frozenset[str]
    """What its words say: hard, soft, pair or surrender."""


class WrittenPlay(NamedTuple):
    actions: Cell = ()
    """By preference. With none, it answers whether to split, surrender or insure."""
    yes: bool = False
    needs_das: bool = False
    """Whether it says that the split is only for tables with doubling after a split."""

    @property
    def splits(self) -> bool:
        return SPLIT in self.actions or self.yes


class WrittenIndex(NamedTuple):
    plays: tuple[WrittenPlay, ...]
    counts: tuple[tuple[float, int], ...]
    """Each is (the lowest count of the upper side, 1 for "and up", -1 for "and down", or 0)."""


NO, YES, YES_OR_NO = WrittenPlay(), WrittenPlay(yes=True), WrittenPlay((SPLIT,), yes=True)

Legend = Mapping[str, WrittenPlay | None]
"""A file's own meanings for codes, in lower case. None marks an unclear one."""


@lru_cache(maxsize=4096)
def dealer_cards(text: str) -> tuple[int, ...]:
    """The up cards that a heading names.

    >>> dealer_cards("Ace"), dealer_cards("10/J/Q/K"), dealer_cards("vs 4-6")
    ((1,), (10,), (4, 5, 6))
    """
    text = re.sub(
        r"^((#|dealer'?s?|up|card|shows|vs?|d(?!e)|x(?=\d))[ ._:]*)+", "", _normalised(text)
    )
    if re.fullmatch(r"(10|[tjqkf])s?([ ,/-]*(10|[tjqkf]))*|x", text):
        return (TEN,)
    if re.fullmatch(r"(a|11?)(( ?[/(] ?| or )(a|11?)\)?)*", text):
        return (ACE,)
    if ends := re.fullmatch(rf"([2-9]|10|t)(?: ?(-|to|/|or|and) ?{_CARD})?", text):
        first, last = (UPCARDS.index(_value(end or ends[1])) for end in (ends[1], ends[3]))
        return UPCARDS[first : last + 1] if ends[2] in ("-", "to") or last - first < 2 else ()
    return ()


@lru_cache(maxsize=4096)
def title_kinds(text: str) -> frozenset[str]:
    """The kinds that a block's title names. A remark, as in "Dealer hits soft 17", names none."""
    text = _normalised(text)
    for pattern, kind in _SPECIAL_TITLES.items():
        if len(text) < _LONGEST_LABEL and re.fullmatch(pattern, text):
            return frozenset({kind})
    text = re.sub(r"\(.*|^\W*(table|chart)? ?\d[.:)]?(?= \D)", "", text)
    text = re.split(r": | - ", text)[0] if _KIND.match(text.lstrip("# ")) else text
    kinds = frozenset(str(word.lastgroup) for word in _KIND.finditer(text))
    is_remark = _NO_TITLE.search(text) or len(text.split()) > 7
    return frozenset() if is_remark or len(kinds - {"surrender"}) > 1 else kinds


@lru_cache(maxsize=4096)
def parse_label(text: str) -> HandLabel | None:
    """The hands that a row's label names, if it names any.

    >>> [tuple(name) for name in parse_label("A,2-A,3").names]
    [('soft', 13), ('soft', 14)]
    """
    if len(text) > _LONGEST_LABEL:
        return None
    text = _INITIAL.sub(lambda initial: f" {LETTER_KINDS[initial[0]]} ", _normalised(text))
    kinds = frozenset(str(word.lastgroup) for word in _KIND.finditer(text))
    text = " ".join(_HAND_FILLER.sub(" ", _KIND.sub(" ", text)).split()).strip(" :=#").lstrip("- ")
    if aside := re.fullmatch(r"(.+?) ?\((.*)\)", text):  # As in "A,7 (18)" and "18 (A,7)".
        outer, inner = _names(aside[1]), _names(aside[2])
        if not outer or (not inner and aside[2].strip()):
            return None  # A remark may limit the row, as "16 (3 cards)" does.
        names = inner if inner and inner[0].kind and not outer[0].kind else outer
    else:
        names = _names(text)
    if kinds >= {"soft", "pair"} and names in [((None, total),) for total in (2, 12, 22)]:
        names, kinds = (HandName("pair", ACE),), kinds - {"soft"}
    elif kinds >= {"hard", "pair"}:
        kinds -= {"hard"}
    return HandLabel(names, kinds) if names and len(kinds - {"surrender"}) <= 1 else None


@lru_cache(maxsize=4096)
def find_situation(text: str) -> tuple[str, str, str] | None:
    """The hand and the dealer's card that a text names, and the rest of the text.

    >>> find_situation("Double A,8 vs. 6 at +1")
    ('A,8', '6', 'Double ; at +1')
    """
    against = _AGAINST.search(text)
    before, after = (text[: against.start()], text[against.end() :]) if against else (text, "")
    if INSURANCE.search(before):
        return "insurance", against[1] if against else "A", f"{before};{after}"
    for start in re.finditer(r"(?<![\w+-])\w", before if against else ""):
        hand = before[start.start() :].strip(" ,")
        if against and parse_label(hand) and not re.match(r"(\d+) (?!\1\b)\d", hand):
            return hand, against[1], f"{before[: start.start()]};{after}"
    return None


@lru_cache(maxsize=4096)
def parse_play(text: str) -> WrittenPlay | None:
    """Read a play, or return None.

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
    text, das = _DAS.subn(" ", re.sub(r"^([hs])/([dpr])$", r"\2/\1", text))  # H/R means R/H.
    words = re.split(r"[\s/\\,;.()|>-]+", _FILLER.sub(" ", text))
    if any(_ACTION.sub("", word) for word in words):
        return None
    actions = tuple(_ACTIONS[name] for word in words for name in _ACTION.findall(word))
    if not actions or len(set(actions)) < len(actions) or {HIT, STAND} & set(actions[:-1]):
        return None
    return None if das and SPLIT not in actions else WrittenPlay(actions, needs_das=bool(das))


@lru_cache(maxsize=4096)
def parse_index(text: str) -> WrittenIndex | None:
    """The plays and counts in a text, if it has no other words. "0-" is any negative count.

    >>> [parse_index(text).counts for text in ("+4", "Stand if TC > 2", "H<0", "-1-")]
    [((4.0, 0),), ((3.0, 1),), ((0.0, -1),), ((0.0, -1),)]
    """
    text = re.sub(r"^([-+]) (?=\d)", r"\1", RULE.sub(" ", text).lower().replace("_", " "))
    text = re.sub(r"(?<![\d.])0-(?!\d)|negative", "<0", text).replace("positive", "0+")
    text = " ".join(_NO.sub("no", _COUNT_FILLER.sub(" ", text)).split())
    counts = []
    for count in _COUNT.finditer(text):
        offset, way = _bound(count)
        counts.append((float(count["value"]) + offset + (way < 0), way))
    words = re.findall(r"[^\W\d_][\w']*|%", _COUNT.sub(" ", text))
    words = [word for word in words if not _INDEX_FILLER.fullmatch(word)]
    words = [word for word in words if word == "not" or not _FILLER.fullmatch(word)]
    plays = [YES if _YES.fullmatch(word) else parse_play(word) for word in words]
    return None if None in plays else WrittenIndex(tuple(filter(None, plays)), tuple(counts))


def rules_named(text: str) -> dict[str, set[str]]:
    """The rules and counting systems that a text names, by their topics.

    >>> rules_named("High-Low indices, dealer hits soft 17")
    {'system': {'Hi-Lo'}, 'soft 17': {'H17'}}
    """
    named: dict[str, set[str]] = {}
    for found, (topic, names) in product(RULE.finditer(text), _RULES.items()):
        for name in (name for name in names if re.fullmatch(names[name], found[0].lower())):
            named.setdefault(topic, set()).add(name or found[0])
    return named


def is_cell(text: str) -> bool:
    """Whether the text is a play or an index."""
    return bool(parse_play(text) or ((index := parse_index(text)) and index.counts))


def is_dash(text: str) -> bool:
    """Whether a cell is empty, or has only a mark that stands for nothing."""
    return text.strip("-._·").lower() in ("", "n/a", "na")


def read_legend(notes: Iterable[str]) -> Legend:
    """What lines such as "X = surrender" add to the usual spellings. Tabs separate fields."""
    legend: dict[str, WrittenPlay | None] = {}
    for note in notes:
        found = [
            each
            for each in _DEFINITION.finditer(note)
            if each[1].lower() not in _BY_WORD and not _FILLER.fullmatch(each[1].lower())
        ]
        for each, end in zip(found, [*(each.start() for each in found[1:]), None], strict=False):
            usual, meant = parse_play(each[1].lower()), parse_play(note[each.end() : end])
            actions = meant.actions if meant else (_BY_WORD[each[2].lower()],)
            agrees = (
                usual and actions == usual.actions[: len(actions)] and not (meant or NO).needs_das
            )
            if not agrees and usual not in (YES, NO):
                legend[each[1].lower()] = meant
    return legend


def _normalised(text: str) -> str:
    """Normalise text: lower case, with card names as symbols. "Pair_of_Eights" is "pair of 8s"."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|_", " ", text).lower().strip()
    return _NAME.sub(lambda name: _NAMES[name[1]] + ("s" if name[2] else ""), text)


def _value(card: str) -> int:
    return ACE if card in ("a", "11") else int(card) if card.isdecimal() else TEN


def _bound(found: re.Match[str]) -> tuple[int, int]:
    return next((bound for name, bound in _BOUNDS.items() if found[name]), (0, 0))


@lru_cache(maxsize=4096)
def _names(text: str) -> tuple[HandName, ...]:
    """One hand, a range of hands, or a list of those."""
    text = text.strip()
    if name := _name(text):
        return (name,)
    end = _OPEN_RANGE.fullmatch(text)
    if end and (name := _name(end["value"].strip())):
        offset, last = _bound(end)[0], BLACKJACK if _bound(end)[1] > 0 else 2
        return () if name.kind == "pair" else _span(name.kind, name.number + offset, last)
    for dash in re.finditer(r" ?(-|to|through|thru|\.\.+|~) ?", text):
        first, rest = _name(text[: dash.start()]), text[dash.end() :]
        if first and first.kind == "soft" and re.fullmatch(r"[2-9t]|10", rest):  # As in "A,2-5".
            rest = f"a{rest}"
        if first and (other := _name(rest)) and other.kind in (first.kind, None):
            return _span(first.kind, first.number, other.number)
    lists = []
    for comma in re.finditer(r" ?([,/&;]|\band\b|\bor\b) ?| ", text):
        left = _names(text[: comma.start()])
        right = _names(text[comma.end() :]) if left else ()
        if right and left[0].kind == right[0].kind:
            lists.append(left + right)
    return min(lists, key=len, default=())  # So "2,2/3,3" is two pairs, and not four totals.


def _span(kind: str | None, *ends: int) -> tuple[HandName, ...]:
    return tuple(HandName(kind, number) for number in range(min(ends), max(ends) + 1))


def _name(text: str) -> HandName | None:
    if text in ("bj", "blackjack", "natural"):
        return HandName("soft", BLACKJACK)
    if re.fullmatch(r"[01]?\d|2[012]|[atjqk]", text):  # 22 is left to its block to explain.
        return HandName(None, int(text) if text.isdecimal() else _value(text))
    if plural := re.fullmatch(r"(?:2 )?(10|[2-9atjqk])(?:'?s| ?x ?2)", text):
        return HandName("pair", _value(plural[1]))
    if soft := re.fullmatch(r"(a[ ,-]?|(\d+) ?(?:/|or) ?)?(1[2-9]|2[01])(?(1)|a)", text):
        is_soft = not soft[2] or int(soft[2]) + TEN == int(soft[3])  # As in A18, 18A and 8/18.
        return HandName("soft", int(soft[3])) if is_soft else None
    if not (cards := re.fullmatch(rf"{_CARD} ?([,/:;+&|.-]|and|) ?{_CARD}", text)):
        return None
    first, between, second = cards.groups()
    if _value(first) == _value(second):
        return HandName("pair", _value(first))
    if (first + second).isdecimal():
        neighbours = int(second) - int(first) == 1 and first != "1" and between != "+"
        if between in ("-", ".", "") or neighbours:  # They are two totals, as in 5-8 and 9,10.
            return None
    total = total_of((_value(first), _value(second)))
    return HandName("soft" if total.soft else "hard", total.points)
