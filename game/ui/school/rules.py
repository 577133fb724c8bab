"""How to play, written from the rules in force."""

from pygame import Rect, Surface

from game.core import Hand, Rules, Shoe, dollars
from game.core.money import MAX_BET, MIN_BET
from game.core.outcomes import INSURANCE_PAYS
from game.engine import Input, Pointer
from game.ui import paint
from game.ui.button import BRIGHT, Button, key_cap
from game.ui.labels import total_text
from game.ui.page import BODY, Page, footer
from game.ui.screen import Host
from sprites.palette import FELTS, GOLD, PAPER, SHADE

Topic = tuple[str, str, str]
"""A key (or none), a heading and its text."""

_COLUMN = 284
_EXAMPLES = ("9c Qh", "As 6d", "8d 5s Kc")
_EXAMPLE_AREA = Rect(BODY.x, BODY.bottom - 90, _COLUMN, 90)
_AIDS: list[Topic] = [
    ("?", "Hint", "The coach names the right play, and says why."),
]


def basics(rules: Rules) -> list[Topic]:
    hole = "Two cards each, one of the dealer's face down."
    if not rules.hole_card:
        hole = "Two cards for you and one for the dealer, whose second comes after you play."
    stop = "hits a soft 17 (one with an ace as 11)" if rules.h17 else "stands on every 17"
    decks, shuffle = rules.summary()[:2]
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
            "The deal",
            f"Bet {dollars(MIN_BET)} to {dollars(MAX_BET)}. {hole} {decks}, {shuffle}.",
        ),
        (
            "",
            "The dealer",
            f"Draws to 16 and {stop}. If the dealer busts or you score higher, you win as much "
            "as you bet. Equal scores push: your bet comes back.",
        ),
    ]


def plays(rules: Rules) -> list[Topic]:
    topics = [("h", "Hit", "Take another card."), ("s", "Stand", "Keep what you have.")]
    if rules.double != "none":
        hands = "any two cards" if rules.double == "any" else f"a two-card hard {rules.double}"
        split = ", after a split too" if rules.das else ", not after a split"
        split *= rules.splits_and_doubles
        topics.append(("d", "Double", f"Twice the bet for just one more card, on {hands}{split}."))
    if rules.max_hands > 1:
        again = " and may be split again" if rules.resplit_aces and rules.resplits else ""
        topics.append(
            (
                "p",
                "Split",
                f"Play two cards of equal value as two hands with a bet each, up to "
                f"{rules.max_hands} hands. Split aces get one card each{again}.",
            )
        )
    if rules.surrender:
        topics.append(("u", "Surrender", "Give up your first two cards, and half the bet."))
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
    return [("", "Blackjack", _blackjack(rules)), *topics, *_AIDS]


def _blackjack(rules: Rules) -> str:
    if not rules.naturals:
        return "An ace and a ten-value card make 21. Here that is just a 21."
    dealer = "The dealer peeks for one before you play."
    if not rules.hole_card:
        dealer = "The dealer's takes your doubles and splits too."
    pays = rules.pays.replace(":", " to ")
    return f"An ace and a ten-value card, as dealt, beat any other 21 and pay {pays}. {dealer}"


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
                y = paint.paragraph(canvas, words, area, SHADE) + 6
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
