"""What never moves: the room, the rules printed on the felt, and the sign with the limits."""

from functools import lru_cache

from pygame import Rect, Surface

from game.core import Limits, Rules, dollars
from game.core.outcomes import INSURANCE_PAYS
from game.engine import Colour, load_png
from game.ui import art, paint
from sprites import catalog, stage
from sprites.palette import FELTS, GOLD, PAPER, PRIZE_FELTS, Felt

_RADIUS = 900
"""Of the arcs that the lettering follows. Their centre is far behind the dealer."""
_HEADLINE_Y, _SMALL_PRINT_Y = 154, 170


def printed_rules(rules: Rules) -> tuple[str, str]:
    """The headline on the felt, and the small print under it."""
    printed = {name: words.felt for name, words in rules.in_force().items() if words.felt}
    natural = f"Insurance pays {INSURANCE_PAYS}" if rules.naturals else "A two-card 21 is just a 21"
    return printed.pop("pays"), " · ".join([*printed.values(), natural])


@lru_cache(maxsize=2)
def backdrop(venue: str, cloth: str | None, rules: Rules | None, limits: Limits) -> Surface:
    """The whole canvas. `cloth` is the setting for the felt. With no `rules`, it is bare."""
    picture = art.backdrop(f"room_{venue}").copy()
    if cloth in PRIZE_FELTS:
        picture.blit(load_png(art.FOLDER / f"felt_{cloth}.png"), (0, 0))
    sign = Rect(stage.SIGN)
    for row, (name, cents) in enumerate(zip(("Min", "Max"), limits, strict=True)):
        y = sign.y + 3 + 10 * row
        paint.text(picture, name, sign.left + 5, y, PAPER)
        paint.text(picture, dollars(cents), sign.right - 5, y, GOLD, "right")
    if rules:
        _print_rules(picture, felt_of(venue, cloth), rules)
    return picture


def felt_of(venue: str, cloth: str | None) -> Felt:
    return PRIZE_FELTS.get(cloth or venue, FELTS[venue])


def _print_rules(picture: Surface, felt: Felt, rules: Rules) -> None:
    headline, small_print = printed_rules(rules)
    _curved_text(picture, headline, _HEADLINE_Y + 1, felt.shadow, catalog.HEADING)
    _curved_text(picture, headline, _HEADLINE_Y, GOLD, catalog.HEADING)
    _curved_text(picture, small_print, _SMALL_PRINT_Y, felt.print, catalog.FONT)
    end = art.font(catalog.HEADING).width(headline) // 2 + 10
    for x in (art.CENTRE - end, art.CENTRE + end):
        paint.text(picture, "♦", x, _HEADLINE_Y + 2 - _rise(end), felt.print, "centre")


def _curved_text(picture: Surface, words: str, y: int, colour: Colour, face: catalog.Sheet) -> None:
    """Each letter stands upright at its own height on the arc, so that it stays crisp."""
    font = art.font(face)
    left = art.CENTRE - font.width(words) // 2
    for index, letter in enumerate(words):
        right = left + font.width(words[: index + 1])
        rise = _rise(right - font.width(letter) / 2 - art.CENTRE)
        picture.blit(font.render(letter, colour), (right - font.width(letter), y - rise))


def _rise(across: float) -> int:
    return round(across**2 / (2 * _RADIUS))
