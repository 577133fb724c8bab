"""The custom table, where every rule can be set."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.casino import CUSTOM
from game.core import Rules, dollars
from game.core.money import DOLLAR
from game.core.rules import DECKS, DOUBLINGS, MAX_HANDS, PAYOUTS
from game.ui import paint
from game.ui.button import BRIGHT, Button
from game.ui.page import BODY, Page, footer, option, yes_no
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import FELTS, GOLD, INK, PAPER

_ROW = Rect(BODY.x, BODY.y + 2, 340, 23)
_SUMMARY = Rect(_ROW.right + 16, _ROW.y, BODY.right - _ROW.right - 16, 266)
_BOTH = (False, True)


class Field(NamedTuple):
    name: str
    label: str
    choices: Sequence[Any]
    words: Callable[[Any], str]
    help: str


FIELDS = (
    Field("decks", "Decks", DECKS, str, "Fewer decks favour the player."),
    Field(
        "penetration",
        "Shuffle",
        (0, *(percent / 100 for percent in range(25, 101, 5))),
        lambda share: f"at {share:.0%}" if share else "every round",
        "How deep the shoe is dealt. The edge shown is for a fresh shoe.",
    ),
    Field(
        "h17",
        "Dealer on soft 17",
        _BOTH,
        lambda hits: "hits" if hits else "stands",
        "A soft 17 has an ace that counts 11.",
    ),
    Field(
        "pays",
        "Blackjack pays",
        PAYOUTS,
        lambda pays: "just a 21" if pays == "none" else pays,
        "Any payout also brings insurance, and the dealer's peek.",
    ),
    Field(
        "double",
        "Double on",
        DOUBLINGS,
        lambda hands: {"any": "any two cards", "none": "nothing"}.get(hands, f"hard {hands}"),
        "The two-card hands that may double.",
    ),
    Field(
        "max_hands",
        "Split",
        MAX_HANDS,
        lambda hands: f"to {hands} hands" if hands > 1 else "no",
        "The most hands that splitting may make.",
    ),
    Field("das", "Double after a split", _BOTH, yes_no, "Whether a split hand may double."),
    Field("resplit_aces", "Resplit aces", _BOTH, yes_no, "Whether split aces may split again."),
    Field(
        "hole_card",
        "Dealer has a hole card",
        _BOTH,
        yes_no,
        "Without one, a dealer blackjack takes doubles and splits too.",
    ),
    Field("surrender", "Late surrender", _BOTH, yes_no, "Give up half the bet, after the peek."),
)


def _moot(name: str, rules: Rules) -> str | None:
    """Why a rule cannot apply, given the others."""
    if name == "surrender" and not rules.hole_card:
        return "Late surrender needs a hole card."
    if name == "das" and not rules.splits_and_doubles:
        return "This needs both doubling and splitting."
    if name == "resplit_aces" and not rules.resplits:
        return "This needs splitting to 3 hands or more."
    return None


class CustomScreen(Page):
    heading = "Custom table"
    subheading = "New rules bring a new shoe"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.rules = self.seat.custom_rules

    def buttons(self) -> list[Button]:
        rows = [
            option(
                field.label,
                _ROW.move(0, index * 27),
                field.choices,
                getattr(self.rules, field.name),
                partial(self._set, field.name),
                (lambda _: "no") if _moot(field.name, self.rules) else field.words,
                field.help,
                _moot(field.name, self.rules),
            )
            for index, field in enumerate(FIELDS)
        ]
        (place,) = footer(110)
        return [*rows, Button("Sit down", place, self._sit, ("space",), BRIGHT), self.back_button()]

    def paint_body(self, canvas: Surface) -> None:
        area, felt, edge = _SUMMARY, FELTS[CUSTOM], self.seat.edge(self.rules)
        paint.panel(canvas, area, felt.base, felt.base)
        name, _, figure = paint.edge_text(edge).rpartition(" ")
        paint.text(canvas, name.capitalize(), area.centerx, area.y + 16, PAPER, "centre")
        figure = "..." if edge is None else figure
        paint.text(canvas, figure, area.centerx, area.y + 31, GOLD, "centre", catalog.HEADING, INK)
        if edge is not None:
            cost = dollars(abs(edge) * 1000 * DOLLAR, exact=True)
            words = (
                f"By the chart, 100 hands of $10 {'lose' if edge > 0 else 'win'} {cost} on average."
            )
            paint.paragraph(
                canvas, words, Rect(area.x + 24, area.y + 54, area.width - 48, 0), PAPER, "centre"
            )
        canvas.fill(felt.shadow, (area.x + 16, area.y + 88, area.width - 32, 1))
        for row, phrase in enumerate(self.rules.summary()):
            y = area.y + 102 + row * 15
            paint.text(canvas, phrase.capitalize(), area.centerx, y, felt.print, "centre")

    def _set(self, name: str, value: Any) -> None:
        self.rules = self.rules.changed(**{name: value})

    def _sit(self) -> None:
        self.seat.sit(CUSTOM, self.rules)
        self.host.go_to_table()
