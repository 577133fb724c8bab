"""Ways to look at the committed pictures."""

from functools import cache
from pathlib import Path

import numpy as np
import pygame

import sprites

FOLDER = Path(sprites.__file__).parent


@cache
def pixels(file):
    image = pygame.image.load(FOLDER / file)
    flat = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8)
    return flat.reshape(image.height, image.width, 4)


def tile(sheet, number):
    image = pixels(sheet.file)
    row, column = divmod(number - 1, (image.shape[1] + 1) // (sheet.width + 1))
    top, left = row * (sheet.height + 1), column * (sheet.width + 1)
    return image[top : top + sheet.height, left : left + sheet.width]


def colours(area):
    packed = np.unique(np.ascontiguousarray(area[area[..., 3] > 0]).view(np.uint32))
    return {tuple(colour[:3]) for colour in packed.view(np.uint8).reshape(-1, 4).tolist()}


def box(image, x, y, width, height):
    return image[y : y + height, x : x + width]


def luminance(colour):
    parts = [value / 255 for value in colour]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    """The WCAG contrast ratio."""
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)
