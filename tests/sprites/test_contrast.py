"""Every pairing of text and background reaches the WCAG contrast of 4.5:1."""

from itertools import product

import pytest

from sprites import palette as p

PAIRS = [
    *product([p.PAPER, p.MIST, p.GOLD, p.LIME, p.ROSE, p.SKY], [p.INK, p.NIGHT, p.DUSK]),
    *product([p.PAPER, p.SHADE, p.GOLD], [p.SLATE]),
    *product([p.PAPER], [p.BLUE_DARK, p.RED_DARK]),
    *product([p.INK], [p.GOLD, p.LIME]),
    *((text, felt.base) for felt in p.FELTS.values() for text in (p.GOLD, p.PAPER, felt.print)),
]


def luminance(colour):
    parts = [value / 255 for value in colour]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(("text", "background"), PAIRS, ids=lambda colour: bytes(colour).hex())
def test_text_is_readable(text, background):
    darker, lighter = sorted([luminance(text), luminance(background)])
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5
