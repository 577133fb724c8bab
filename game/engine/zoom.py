"""How large a canvas is shown, and scaling it to that size."""

import math

import pygame

Size = tuple[int, int]

_USABLE = (0.94, 0.86)
"""The share of the desktop that a centred window can take and clear its title bar, a task bar
and a dock. SDL knows their true sizes, but pygame has no way to ask."""
_WORTH_STRETCHING = 1.6


def zoom_within(space: Size, size: Size) -> float:
    """The largest whole zoom that fits, or a fraction if that is under 1 or from 1.6 to 2."""
    exact = min(space[0] / size[0], space[1] / size[1])
    return exact if exact < 1 or _WORTH_STRETCHING <= exact < 2 else math.floor(exact)


def zoomed(size: Size, zoom: float) -> Size:
    return max(1, round(size[0] * zoom)), max(1, round(size[1] * zoom))


def desktop() -> Size:
    return pygame.display.get_desktop_sizes()[0]


def room() -> Size:
    """The size of the largest window that the desktop shows whole."""
    width, height = desktop()
    return int(width * _USABLE[0]), int(height * _USABLE[1])


def window_size(size: Size, zoom: int | None) -> Size:
    """The size of a window for this canvas at this zoom, or as near as the desktop allows."""
    largest = zoom_within(room(), size)
    return zoomed(size, min(zoom or largest, largest))


def scale(source: pygame.Surface, target: pygame.Surface) -> None:
    """Fill `target` with `source`. Between whole zooms, only the pixels' edges are blended."""
    if target.get_bytesize() != 4:  # Blending needs a byte for each colour.
        picture = pygame.Surface(target.size, 0, 32)
        scale(source, picture)
        target.blit(picture)
        return
    if source.get_masks() != target.get_masks():  # As on a Mac. It is quickest done while small.
        source = source.convert(target)
    whole = target.size == zoomed(source.size, target.width // source.width)
    if not whole and target.width > source.width:
        source = pygame.transform.scale_by(source, math.ceil(target.width / source.width))
    resize = pygame.transform.scale if whole else pygame.transform.smoothscale
    resize(source, target.size, target)
