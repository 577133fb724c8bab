"""Gamepads, read as keys, and plugged in or out at any time."""

import pygame
from pygame._sdl2 import controller

from game.engine.inputs import Key

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "return",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_START: "escape",
    pygame.CONTROLLER_BUTTON_X: "pad x",
    pygame.CONTROLLER_BUTTON_Y: "pad y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "page up",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "page down",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
# A stick presses a direction beyond the first of these, and must come back within the second.
_PRESSED, _RELEASED = 20_000, 10_000


class Gamepads:
    def __init__(self) -> None:
        controller.init()
        self._tilted: set[int] = set()
        self._open_all()

    def read(self, event: pygame.Event) -> Key | None:
        """The key that a controller event stands for, if any."""
        if event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self._open_all()
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            return Key(_BUTTONS[event.button])
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            if abs(event.value) < _RELEASED:
                self._tilted.discard(event.axis)
            elif abs(event.value) > _PRESSED and event.axis not in self._tilted:
                self._tilted.add(event.axis)
                return Key(_STICK[event.axis][event.value > 0])
        return None

    def _open_all(self) -> None:
        """Open every controller, since SDL sends events only for open ones."""
        pads = []
        for index in range(controller.get_count()):
            try:
                pads.append(controller.Controller(index))
            except pygame.error:
                continue  # Some other kind of joystick, or one that has just been pulled out.
        self.pads = pads
