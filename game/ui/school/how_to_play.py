"""How to play, written from the rules and limits in force."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.casino import VENUES
from game.core import Action, Hand, Limits, Rules
from game.core.outcomes import INSURANCE_PAYS
from game.core.rulebook import RuleTopic
from game.ui import art, decor, paint
from game.ui.button import Button, key_cap
from game.ui.labels import total_text
from game.ui.page import BODY, Page
from game.ui.school.widgets import cards_named
from game.ui.screen import Host
from game.ui.table.controls import KEYS
from sprites.palette import FELTS, GOLD, INK, PAPER, SHADE

_CARD = Rect(BODY.x, BODY.y, 320, 154)
_FELT = Rect(BODY.x, _CARD.bottom + 3, _CARD.width, BODY.bottom - _CARD.bottom - 2)
_PLAYS = Rect(_CARD.right + 12, BODY.y + 3, BODY.right - _CARD.right - 12, BODY.height - 4)
_ROOM = _PLAYS.move_to(height=120, bottom=_FELT.bottom)
_EXAMPLES = ("9c Qh", "As 6d", "8d 5s Kc")
_VALUES = (
    "Numbers count as shown, faces 10, and an ace 11 or 1, whichever helps. A hand with an ace "
    "as 11 is soft; any other is hard."
)
_PLAY_TOPICS = {
    Action.DOUBLE: RuleTopic.DOUBLE,
    Action.SPLIT: RuleTopic.SPLIT,
    Action.SURRENDER: RuleTopic.SURRENDER,
}


class Paragraph(NamedTuple):
    heading: str
    words: str
    key: str = ""


def basics(rules: Rules, limits: Limits) -> list[Paragraph]:
    return [
        Paragraph(
            "The goal",
            "Finish closer to 21 than the dealer, and you win as much as you bet. Go over 21 and "
            "you bust: you lose at once.",
        ),
        Paragraph(
            RuleTopic.DEAL.value,
            f"Bet {limits}. Cards come from a box, the shoe. {rules.explanation(RuleTopic.DEAL)}",
        ),
        Paragraph(
            RuleTopic.DEALER.value,
            f"{rules.explanation(RuleTopic.DEALER)} If the dealer busts, you win. "
            "Equal scores push: your bet comes back.",
        ),
    ]


def plays(rules: Rules) -> list[Paragraph]:
    more = [
        _play(action, words)
        for action, topic in _PLAY_TOPICS.items()
        if (words := rules.explanation(topic))
    ]
    if rules.naturals:
        words = f"A side bet on a dealer blackjack, at {INSURANCE_PAYS}. It is a bad bet: decline."
        more.append(_play(Action.INSURE, words))
    hint = Paragraph("Hint", "The coach names the right play, and says why.", "?")
    elsewhere = Paragraph("Other tables", "They add doubling, splitting and a bonus for blackjack.")
    first = [
        Paragraph(RuleTopic.BLACKJACK.value, rules.explanation(RuleTopic.BLACKJACK)),
        _play(Action.HIT, "Take another card."),
        _play(Action.STAND, "Keep what you have."),
    ]
    return [*first, *more, hint] if more else [*first, hint, elsewhere]


def _play(action: Action, words: str) -> Paragraph:
    return Paragraph(str(action).capitalize(), words, KEYS[action][0])


class RulesScreen(Page):
    """The rules of `table_name`, or by default of the player's own table."""

    heading = "How to play"

    def __init__(self, host: Host, table_name: str = "") -> None:
        super().__init__(host)
        self.table_name = table_name or self.seat.table_name
        venue = VENUES[self.table_name]
        casino = self.seat.casino
        self.rules, self.limits = casino.rules_of(venue.name), casino.limits_of(venue.name)
        self.subheading, self.welcome = f"at {venue.title}", venue.welcome
        self.plays = plays(self.rules)

    def buttons(self) -> list[Button]:
        return [self.back_button()._replace(keys=("escape", "r", "space"))]

    def paint_body(self, canvas: Surface) -> None:
        _paint_basics(canvas, basics(self.rules, self.limits))
        self._paint_examples(canvas)
        if _paint_plays(canvas, self.plays) < _ROOM.top:  # Few rules leave room for the dealer.
            decor.room(canvas, _ROOM, self.table_name, self.limits)
            paint.tag(canvas, self.welcome, _ROOM.centerx, _ROOM.y + 86, PAPER, INK)

    def _paint_examples(self, canvas: Surface) -> None:
        felt = FELTS[self.table_name]
        decor.felt(canvas, _FELT, self.table_name)
        paint.paragraph(canvas, _VALUES, _FELT.inflate(-28, -20), PAPER, "centre")
        for column, cards in enumerate(map(cards_named, _EXAMPLES)):
            x, total = _FELT.centerx + 100 * (column - 1), total_text(Hand.of(*cards).total)
            self.host.cards.draw_row(canvas, cards, x, _FELT.y + 33, 84, felt.shadow)
            paint.text(canvas, total, x, _FELT.bottom - 15, felt.print, "centre")


def _paint_basics(canvas: Surface, paragraphs: list[Paragraph]) -> None:
    decor.card(canvas, _CARD)
    area = _CARD.inflate(-24, -20)
    gap = _gap(area, [paint.LINE + paint.height(each.words, area.width) for each in paragraphs])
    for heading, words, _ in paragraphs:
        decor.section(canvas, heading, *area.topleft, area.width, on_card=True)
        area.top = paint.paragraph(canvas, words, area.move(0, paint.LINE), INK) + gap


def _paint_plays(canvas: Surface, paragraphs: list[Paragraph]) -> int:
    """Draw each play with its key and heading, and return the `y` of the end."""
    indent, beside = 17, 50

    def text_area(paragraph: Paragraph) -> Rect:
        left = indent if paragraph.key else 0
        heading, words = map(art.font().width, paragraph[:2])
        if indent + heading + 6 <= beside and beside + words <= _PLAYS.width:
            return Rect(_PLAYS.x + beside, 0, _PLAYS.width - beside, paint.LINE)
        height = paint.height(paragraph.words, _PLAYS.width - left)
        return Rect(_PLAYS.x + left, paint.LINE, _PLAYS.width - left, height)

    areas = [text_area(each) for each in paragraphs]
    y, gap = _PLAYS.y, _gap(_PLAYS, [area.bottom for area in areas])
    for (heading, words, key), area in zip(paragraphs, areas, strict=True):
        if key:
            key_cap(canvas, key, _PLAYS.x, y + 3)
            paint.text(canvas, heading, _PLAYS.x + indent, y, GOLD)
        else:
            decor.section(canvas, heading, _PLAYS.x, y, _PLAYS.width)
        y = paint.paragraph(canvas, words, area.move(0, y), SHADE) + gap
    return y


def _gap(area: Rect, heights: list[int]) -> int:
    """The gap that spreads paragraphs of these heights down `area`."""
    return min(10, (area.height - sum(heights)) // (len(heights) - 1))
