"""The table itself: its cloth, the rules printed on it, the shoe and the discard tray."""

import math

from pygame import Surface

from game.core import Rules
from game.core.outcomes import INSURANCE_PAYS
from game.ui import art, paint
from game.ui.cards import CardArt, Placed
from game.ui.table import layout
from game.ui.table.board import Board
from sprites import catalog
from sprites.palette import FELTS, GOLD, PAPER

_PRINT_Y = 119
_DEPTH = 4
"""The card edges that a full shoe shows."""
_CUT_CARD_DROP = 60


def printed_rules(rules: Rules) -> tuple[str, str, str]:
    """The three lines on the felt."""
    pays = f"Blackjack pays {rules.pays.replace(':', ' to ')}"
    extras = [
        f"Insurance pays {INSURANCE_PAYS}" if rules.naturals else "A two-card 21 is just a 21",
        *["Late surrender"] * rules.surrender,
        *["No hole card"] * (not rules.hole_card),
    ]
    return (
        pays if rules.naturals else "Closest to 21 wins",
        "Dealer hits soft 17" if rules.h17 else "Dealer draws to 16 and stands on all 17s",
        "  ·  ".join(extras),
    )


def draw_felt(canvas: Surface, table_name: str, rules: Rules | None) -> None:
    """The cloth, with the rules on it unless there are none to show."""
    felt = FELTS[table_name]
    canvas.blit(art.backdrop(f"felt_{table_name}"), (0, 0))
    if rules is None:
        return
    headline, *lines = printed_rules(rules)
    area = paint.text(
        canvas, headline, art.CENTRE, _PRINT_Y, GOLD, "centre", catalog.HEADING, felt.shadow
    )
    for x, diamond in ((area.left - 52, area.left - 13), (area.right + 18, area.right + 7)):
        canvas.fill(felt.print, (x, _PRINT_Y + 5, 34, 1))
        paint.text(canvas, "♦", diamond, _PRINT_Y + 2, felt.print)
    for index, line in enumerate(lines):
        y = _PRINT_Y + 18 + index * paint.LINE
        paint.text(canvas, line, art.CENTRE, y, felt.print, "centre")


def draw_holders(canvas: Surface, board: Board, size: int, cards: CardArt, cut_out: float) -> None:
    """The tray and the shoe. `cut_out` is how far the cut card has slid from under the shoe."""
    props = art.sheet(catalog.PROPS)
    if cut_out:
        x, y = layout.IN_SHOE
        canvas.blit(props.sprite(catalog.CUT_CARD), (x, y + round(_CUT_CARD_DROP * cut_out)))
    for (x, y), count, word, back, front in (
        (layout.TRAY, board.discards, "used", catalog.TRAY_BACK, catalog.TRAY_FRONT),
        (layout.SHOE, board.left, "left", catalog.SHOE_BACK, catalog.SHOE_FRONT),
    ):
        canvas.blit(props.sprite(back), (x, y))
        edges = math.ceil(_DEPTH * count / size)
        cards.draw(canvas, [Placed(None, x + 8, y + 3 + 2 * edge) for edge in range(edges)])
        canvas.blit(props.sprite(front), (x, y))
        paint.text(canvas, f"{count} {word}", x + catalog.PROPS.width // 2, y + 71, PAPER, "centre")
