"""Where the tiles lie on a sheet, and how to guess the gap and margin."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

Size = tuple[int, int]

_WIDEST_GAP = 4
_SPACINGS = [
    (gap, margin)
    for gap in range(1, _WIDEST_GAP + 1)
    for margin in range(gap + 1)
    if gap in (margin, 2 * margin) or not margin
] + [(0, 0)]
"""The gaps and margins that are looked for. MATLAB's, a gap of 1 and no margin, comes first."""
_USUAL_SPACINGS = ((1, 0), (0, 0), (2, 1))
"""These are taken, in this order, when no tiling has plain gaps."""


class Tiling(NamedTuple):
    image: pygame.Surface
    tile: Size
    gap: int
    margin: int

    @property
    def shape(self) -> Size:
        """The columns and rows of whole tiles."""
        return len(self._starts(0)), len(self._starts(1))

    @property
    def exact(self) -> bool:
        """Whether no pixels are left over."""
        return all(
            self._starts(axis)
            and self._starts(axis)[-1] + self.tile[axis] + self.margin == self.image.size[axis]
            for axis in (0, 1)
        )

    @property
    def plain_gaps(self) -> bool:
        """Whether there are gaps, and they and the margin are blank or extruded."""
        return self.gap > 0 and (all(map(_is_blank, self._padding())) or self._extruded)

    @property
    def plain_rest(self) -> bool:
        """Whether there are several tiles, and the pixels left over beyond them are blank."""
        ends = [self._starts(axis)[-1] + self.tile[axis] + self.gap for axis in (0, 1)]
        return self.shape != (1, 1) and all(
            _is_blank(self._strip(axis, end, self.image.size[axis] - end))
            for axis, end in enumerate(ends)
            if end < self.image.size[axis]
        )

    @property
    def _extruded(self) -> bool:
        """Whether each tile is surrounded by a copy of its edge, as some tools do."""

        def repeated(depth: int) -> bool:
            return all(
                _pixels(self._strip(axis, edge - depth * out, 1))
                == _pixels(self._strip(axis, edge - depth * out + out, 1))
                for axis, edge, out in self._edges()
            )

        # Flat tiles and doubled ones repeat their lines further in as well.
        spaced = (self.gap, self.margin) == (2, 1) and min(self.tile) > 2
        return spaced and repeated(0) and not repeated(2)

    @property
    def snug(self) -> bool:
        """Whether the sprites reach their tiles' edges, on a near side and on a far one."""
        edges = self._edges()
        reached = {out for axis, edge, out in edges if not _is_blank(self._strip(axis, edge, 1))}
        return len(reached) == 2

    def with_alpha(self) -> "Tiling":
        """The same, on an image in the format that is quickest to draw."""
        return self._replace(image=_with_alpha(self.image))

    def cut(self, index: int) -> pygame.Surface:
        """A tile, which shares the image's pixels."""
        row, column = divmod(index, self.shape[0])
        corner = self._starts(0)[column], self._starts(1)[row]
        return self.image.subsurface(corner, self.tile)

    def _starts(self, axis: int) -> range:
        side = self.tile[axis]
        return range(self.margin, self.image.size[axis] - side + 1, side + self.gap)

    def _edges(self) -> Iterator[tuple[int, int, int]]:
        """Each tile's first and last line of pixels: its axis, its place, and which way is out."""
        for axis in (0, 1):
            for start in self._starts(axis):
                yield axis, start, -1
                yield axis, start + self.tile[axis] - 1, 1

    def _padding(self) -> Iterator[pygame.Surface]:
        for axis in (0, 1):
            for start in self._starts(axis)[1:]:
                yield self._strip(axis, start - self.gap, self.gap)
            if self.margin:
                yield self._strip(axis, 0, self.margin)

    def _strip(self, axis: int, start: int, thickness: int) -> pygame.Surface:
        """A strip across the sheet, short of the margin at either end."""
        area = self.image.get_rect().inflate(-2 * self.margin, -2 * self.margin)
        area[axis], area[axis + 2] = start, thickness
        return self.image.subsurface(area)


def of_tile(image: pygame.Surface, tile: Size) -> Tiling:
    """The tiling that fills the sheet, or else MATLAB's, which ignores what is left over."""
    fits = [tiling for each in _SPACINGS if (tiling := Tiling(image, tile, *each)).exact]
    found, matlabs = _likeliest(fits), Tiling(image, tile, 1, 0)
    if found is None or found == matlabs or found.plain_gaps:
        return found or matlabs
    # A sheet with pixels to spare may have the size of another tiling by chance.
    matters = found.gap or found.snug or matlabs.snug
    return matlabs if matters and matlabs.plain_gaps and matlabs.plain_rest else found


def of_shape(image: pygame.Surface, shape: Size) -> Tiling | None:
    """The tiling that fills the sheet with so many columns and rows, if there is one."""
    fits = []
    for gap, margin in _SPACINGS:
        width, height = (
            (side - 2 * margin + gap) // count - gap
            for side, count in zip(image.size, shape, strict=True)
        )
        tiling = Tiling(image, (width, height), gap, margin)
        if min(width, height) > 0 and tiling.exact and tiling.shape == shape:
            fits.append(tiling)
    if fits and (gapless := fits[-1]).gap == 0:
        # Sprites with a blank border of their own look like smaller ones with gaps between.
        if _is_usual(gapless.tile):
            return gapless
        fits = [
            each
            for each in fits
            if each is gapless or each.snug or (each.margin == 1 and _is_usual(each.tile))
        ]
    return _likeliest(fits)


def _is_usual(tile: Size) -> bool:
    return tile[0] % 8 == tile[1] % 8 == 0


def _likeliest(fits: list[Tiling]) -> Tiling | None:
    usual = [each for way in _USUAL_SPACINGS for each in fits if (each.gap, each.margin) == way]
    if len(fits) == len(usual) == 1:
        return fits[0]
    return next((each for each in fits if each.plain_gaps), usual[0] if usual else None)


def _is_blank(strip: pygame.Surface) -> bool:
    pixels = _pixels(strip)
    return not any(pixels[3::4]) or pixels == pixels[:4] * (len(pixels) // 4)


def _pixels(strip: pygame.Surface) -> bytes:
    return pygame.image.tobytes(_with_alpha(strip), "RGBA")


def _with_alpha(image: pygame.Surface) -> pygame.Surface:
    """A 32-bit copy, whatever the PNG's colour type. It needs no window."""
    sprite = pygame.Surface(image.size, pygame.SRCALPHA)
    sprite.blit(image, (0, 0))
    return sprite
