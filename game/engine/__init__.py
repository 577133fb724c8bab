"""A small engine for sprite games: sheets, layered scenes, a window, input, text and sound."""

from game.engine import sdl as _sdl  # noqa: F401  (must run before pygame is imported)
from game.engine.errors import EngineError, WindowClosed
from game.engine.inputs import Click, Input, Key, Pointer
from game.engine.layer import Layer
from game.engine.loop import Loop, Screen
from game.engine.scene import Scene
from game.engine.sheet import Colour, SpriteSheet, load_png
from game.engine.sound import Speaker
from game.engine.text import Font, Letters
from game.engine.tween import Timeline, between, ease_in_out, ease_out
from game.engine.window import Window

__all__ = [
    "Click", "Colour", "EngineError", "Font", "Input", "Key", "Layer", "Letters", "Loop", "Pointer",
    "Scene", "Screen", "Speaker", "SpriteSheet", "Timeline", "Window", "WindowClosed", "between",
    "ease_in_out", "ease_out", "load_png",
]  # fmt: skip
