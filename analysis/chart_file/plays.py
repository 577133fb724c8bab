"""How people write a play: in letters, in words, or in a code that their legend explains."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.core import PLAYS, Action
from game.odds.chart import Cell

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
