"""A bar for long work on the save, which holds up the game's own loop."""

import pygame
from pygame import Rect

from game.engine import Window
from game.ui import art, fittings, paint
from sprites import catalog
from sprites.palette import GOLD, INK, MIST, NIGHT, PAPER

_PANEL = Rect(0, 96, 280, 70).move_to(centerx=art.CENTRE)
_BAR = Rect(_PANEL.left + 20, _PANEL.top + 30, _PANEL.width - 40, 10)


def show_progress(window: Window, words: str, share: float) -> None:
    canvas = window.canvas
    canvas.blit(art.backdrop("title"), (0, 0))
    fittings.frame(canvas, _PANEL, catalog.GILT_FRAME, NIGHT)
    paint.text(canvas, words, art.CENTRE, _PANEL.top + 13, PAPER, "centre")
    paint.panel(canvas, _BAR, INK)
    inside = _BAR.inflate(-4, -4)
    canvas.fill(GOLD, inside.move_to(width=round(inside.width * share)))
    paint.text(canvas, f"{share:.0%}", art.CENTRE, _BAR.bottom + 10, MIST, "centre")
    window.show()
    pygame.event.pump()  # Or the desktop takes the game for hung.
