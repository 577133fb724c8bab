"""A small engine for sprite games: sheets, layered scenes, a window, input, text and sound."""

from game.engine import sdl as _sdl  # noqa: F401  (must run before pygame is imported)
from game.engine.errors import EngineError, WindowClosed
from game.engine.inputs import FULL_SCREEN_KEY, Click, Input, Key, Pointer
from game.engine.layer import Layer
from game.engine.loop import Loop, LoopScreen
from game.engine.scene import Scene, Text
from game.engine.sheet import Colour, SpriteSheet, load_png
from game.engine.sound import Music, Speaker
from game.engine.text import Font, Letters
from game.engine.tween import Blink, Timeline, between, ease_in_out, ease_out
from game.engine.window import Window

__all__ = [
    "FULL_SCREEN_KEY",
    "Blink",
    "Click",
    "Colour",
    "EngineError",
    "Font",
    "Input",
    "Key",
    "Layer",
    "Letters",
    "Loop",
    "LoopScreen",
    "Music",
    "Pointer",
    "Scene",
    "Speaker",
    "SpriteSheet",
    "Text",
    "Timeline",
    "Window",
    "WindowClosed",
    "between",
    "ease_in_out",
    "ease_out",
    "load_png",
]  # fmt: skip
