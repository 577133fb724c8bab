"""How to play, written from the rules in force."""

from pygame import Rect, Surface

from game.core import Hand, Rules, Shoe, dollars
from game.core.money import MAX_BET, MIN_BET
from game.core.outcomes import INSURANCE_PAYS
from game.core.rulebook import Topic
from game.engine import Input, Pointer
from game.ui import paint
from game.ui.button import BRIGHT, Button, key_cap
from game.ui.labels import total_text
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from sprites.palette import FELTS, GOLD, PAPER, SHADE

Paragraph = tuple[str, str, str]
"""A key (or none), a heading and its text."""

_COLUMN = 284
_EXAMPLES = ("9c Qh", "As 6d", "8d 5s Kc")
_EXAMPLE_AREA = Rect(BODY.x, BODY.bottom - 90, _COLUMN, 90)
_PLAY_KEYS = {"d": Topic.DOUBLE, "p": Topic.SPLIT, "u": Topic.SURRENDER}
_AIDS: list[Paragraph] = [
    ("?", "Hint", "The coach names the right play, and says why."),
]


def basics(rules: Rules) -> list[Paragraph]:
    return [
        (
            "",
            "The goal",
            "Finish closer to 21 than the dealer. Go over 21 and you bust: you lose at once.",
        ),
        (
            "",
            "The cards",
            "Numbers count their number, faces 10. An ace is 11, or 1 if 11 would bust you.",
        ),
        (
            "",
            Topic.DEAL.value,
            f"Bet {dollars(MIN_BET)} to {dollars(MAX_BET)}. {rules.explanation(Topic.DEAL)}",
        ),
        (
            "",
            Topic.DEALER.value,
            f"{rules.explanation(Topic.DEALER)} If the dealer busts or you score higher, you win "
            "as much as you bet. Equal scores push: your bet comes back.",
        ),
    ]


def plays(rules: Rules) -> list[Paragraph]:
    topics = [("h", "Hit", "Take another card."), ("s", "Stand", "Keep what you have.")]
    for key, topic in _PLAY_KEYS.items():
        if explanation := rules.explanation(topic):
            topics.append((key, topic.value, explanation))
    if rules.naturals:
        topics.append(
            (
                "y",
                "Insure",
                f"Against an ace, bet half as much again. Pays {INSURANCE_PAYS} on a blackjack.",
            )
        )
    if len(topics) == 2:
        topics.append(
            ("t", "Tables", "Other tables add doubling, splitting and a bonus for blackjack.")
        )
    return [("", Topic.BLACKJACK.value, rules.explanation(Topic.BLACKJACK)), *topics, *_AIDS]


class RulesScreen(Page):
    heading = "How to play"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.subheading = f"at the {self.seat.table_name} table"

    def buttons(self) -> list[Button]:
        return [self.back_button()._replace(keys=("escape", "r", "space"))]

    def paint_body(self, canvas: Surface) -> None:
        rules = self.seat.table.rules
        for x, topics in ((BODY.left, basics(rules)), (BODY.right - _COLUMN, plays(rules))):
            y = BODY.top + 2
            for key, heading, words in topics:
                left = key_cap(canvas, key, x, y + 3, PAPER).right + 6 if key else x
                paint.text(canvas, heading, left, y, GOLD)
                area = Rect(left, y + paint.LINE + 1, x + _COLUMN - left, 0)
                y = paint.paragraph(canvas, words, area, SHADE) + 4
        self._paint_examples(canvas)

    def _paint_examples(self, canvas: Surface) -> None:
        area, felt = _EXAMPLE_AREA, FELTS[self.seat.table_name]
        paint.panel(canvas, area, felt.base, felt.base)
        for column, names in enumerate(_EXAMPLES):
            row = Shoe.stacked(names).fill(self.seat.table.rules, 0).cards[: len(names.split())]
            x = area.x + area.width * (2 * column + 1) // (2 * len(_EXAMPLES))
            self.host.cards.draw_row(canvas, row, x, area.y + 6, 78, felt.shadow)
            words = total_text(Hand.of(*row).total)
            paint.text(canvas, words, x, area.bottom - 13, PAPER, "centre")


class FirstRulesScreen(RulesScreen):
    """For a first-time player: any key goes on to the table."""

    def buttons(self) -> list[Button]:
        (place,) = footer(150)
        begin = Button("Press any key to begin", place, self.host.go_to_table, style=BRIGHT)
        return [begin, self.back_button()]

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer) or self.back_button().pressed_by(event):
            super().handle(event)
        else:
            self.host.go_to_table()
