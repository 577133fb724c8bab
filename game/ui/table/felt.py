"""The static background: the room, the rules printed on the felt, and the limits sign."""

from functools import lru_cache

from pygame import SRCALPHA, Rect, Surface

from game.core import Limits, Rules, dollars
from game.core.outcomes import INSURANCE_PAYS
from game.engine import Layer, SpriteSheet, load_png
from game.ui import art, paint
from sprites import catalog, stage
from sprites.palette import FELTS, GOLD, PAPER, PRIZE_FELTS, Felt

_LETTERING = Rect(0, 147, 360, 32).move_to(centerx=art.CENTRE)
_HEADLINE_Y, _SMALL_PRINT_Y = 6, 21
_RADIUS = 1100
"""The radius of the arc that the headline follows."""


def printed_rules(rules: Rules) -> tuple[str, str]:
    """The headline on the felt, and the small print under it."""
    printed = {name: words.felt for name, words in rules.in_force().items() if words.felt}
    natural = f"Insurance pays {INSURANCE_PAYS}" if rules.naturals else "A two-card 21 is just a 21"
    return printed.pop("pays"), " · ".join([*printed.values(), natural])


@lru_cache(maxsize=1)
def backdrop(venue: str, cloth: str | None, limits: Limits) -> Surface:
    """The whole canvas, with bare felt. `cloth` is the setting for the felt."""
    picture = Surface((art.WIDTH, art.HEIGHT), 0, 32)  # The format that is quickest to copy.
    picture.blit(load_png(art.FOLDER / f"room_{venue}.png"), (0, 0))
    if cloth in PRIZE_FELTS:
        picture.blit(load_png(art.FOLDER / f"felt_{cloth}.png"), (0, 0))
    sign = Rect(stage.SIGN)
    for row, (name, cents) in enumerate(zip(("Min", "Max"), limits, strict=True)):
        y = sign.y + 3 + 10 * row
        paint.text(picture, name, sign.left + 5, y, PAPER)
        paint.text(picture, dollars(cents), sign.right - 5, y, GOLD, "right")
    return picture


def felt_of(venue: str, cloth: str | None) -> Felt:
    return PRIZE_FELTS.get(cloth or venue, FELTS[venue])


def room_layer(venue: str, cloth: str | None, limits: Limits) -> Layer:
    return Layer([1], sheet=SpriteSheet.of_image(backdrop(venue, cloth, limits)))


@lru_cache(maxsize=1)
def lettering_layer(rules: Rules, felt: Felt) -> Layer:
    picture = Surface(_LETTERING.size, SRCALPHA)
    headline, small_print = printed_rules(rules)
    capitals, middle = art.font(catalog.HEADING), picture.width // 2
    left = middle - capitals.width(headline) // 2
    for index, letter in enumerate(headline):  # Each stands upright, so that it stays crisp.
        right = left + capitals.width(headline[: index + 1])
        x, y = right - capitals.width(letter), _HEADLINE_Y - _rise(right - 4 - middle)
        picture.blit(capitals.render(letter, felt.shadow), (x, y + 1))
        picture.blit(capitals.render(letter, GOLD), (x, y))
    end = middle - left + 10
    marks = [("♦", x, _HEADLINE_Y + 2 - _rise(end)) for x in (middle - end, middle + end)]
    for words, x, y in (*marks, (small_print, middle, _SMALL_PRINT_Y)):
        image = art.font().render(words, felt.print)
        picture.blit(image, image.get_rect(midtop=(x, y)))
    return Layer([1], origin=_LETTERING.topleft, sheet=SpriteSheet.of_image(picture))


def _rise(across: float) -> int:
    return round(across**2 / (2 * _RADIUS))
