"""The one screen that paints a table, and the parts that a mode may add to it."""

import math
from abc import abstractmethod

from pygame import Surface

from game.engine import Click, Input, Key, Pointer
from game.ui.button import Button
from game.ui.page import back_button
from game.ui.screen import Host, Screen
from game.ui.table import panels
from game.ui.table.board import Board
from game.ui.table.panels import Message
from game.ui.table.picture import TableLook, TablePicture
from game.ui.table.playback import Playback


class Part:
    """Something that a mode adds to its table, such as the coach. It overrides what it needs.

    Parts are asked in order, and each is given what the mode and the parts before it have made.
    """

    def main_buttons(self, usual: list[Button]) -> list[Button]:
        return usual

    def tools(self, usual: list[Button]) -> list[Button]:
        return usual

    def message(self, usual: Message) -> Message:
        return usual

    def look(self, usual: TableLook) -> TableLook:
        return usual

    def update(self, dt: float) -> bool:
        """Let time pass. True if the picture has changed."""
        return False

    def paint(self, canvas: Surface) -> None:
        """Draw over the cards, and under the talk, the message and the buttons."""

    def takes(self, event: Input) -> bool:
        """Handle an input. True if it is used up, so that no button gets it."""
        return False

    def before_move(self) -> None:
        """The player is about to deal or to play."""

    def after_move(self) -> None:
        """The move is made, and its cards have yet to be shown."""

    def on_landed(self) -> None:
        """The cards have stopped moving."""


class TableView(Screen):
    """A room with its table, people, cards and chips, between a top bar and a message.

    A mode subclasses it, and sets `parts`. One that plays whole rounds subclasses `TableScreen`.
    """

    def __init__(self, host: Host, playback: Playback) -> None:
        super().__init__(host)
        self.playback = playback
        self.parts: list[Part] = []
        if not self.seat.settings.welcomed:  # The title need no longer offer the rules.
            self.seat.change_settings(welcomed=True)

    # What a mode overrides

    @abstractmethod
    def paint_top_bar(self, canvas: Surface) -> None:
        """Draw the top bar. Take its figures from `board`, so that none shows too early."""

    @abstractmethod
    def main_buttons(self) -> list[Button]:
        """The main row of buttons. The first has the focus."""

    def tools(self) -> list[Button]:
        """The buttons that work even while cards move. The first leaves the screen."""
        return [back_button(self.host.back)]

    def prompt(self) -> Message:
        return Message("")

    def look(self) -> TableLook:
        return TableLook(self.host.cards)

    def paint_room(self, canvas: Surface) -> None:
        """All that lies under the cards and chips."""
        self.picture().draw_room(canvas)

    def paint_over(self, canvas: Surface) -> None:
        """Anything over the cards, and under the parts, the talk, the message and the buttons."""

    def on_landed(self) -> None:
        """The cards have stopped moving."""

    # What a mode may call

    @property
    def board(self) -> Board:
        return self.playback.board

    @property
    def moving(self) -> bool:
        return self.playback.moving

    def picture(self) -> TablePicture:
        look = self.look()
        for part in self.parts:
            look = part.look(look)
        return self.playback.picture(look)

    def prompt_afresh(self) -> None:
        """Move the focus to the first button, and briefly ignore guarded buttons."""
        self.focus_on(None)
        self.new_prompt()

    # The screen itself

    def buttons(self) -> list[Button]:
        buttons = self.main_buttons()
        for part in self.parts:
            buttons = part.main_buttons(buttons)
        return buttons + self._all_tools()

    def message(self) -> Message:
        return Message(self.tip) if self.tip else self._with_parts(self.prompt())

    def handle(self, event: Input) -> None:
        if self.moving:
            if not isinstance(event, Pointer):
                self._hurry(event)
        elif not any(part.takes(event) for part in self.parts):
            super().handle(event)

    def update(self, dt: float) -> bool:
        super().update(dt)
        playing, changed = self.playback.timeline.current, self._advance(dt)
        if changed and playing and playing is self.playback.timeline.current and not playing.effect:
            self.host.redraw(panels.BETWEEN_BARS)  # No figure or button changes in a transition.
            changed = False
        for part in self.parts:
            changed |= part.update(dt)
        return self.playback.animate_idle(dt) or changed

    def draw(self, canvas: Surface) -> None:
        if self.playback.only_idles(canvas.get_clip()):
            self.paint_room(canvas)
        else:
            super().draw(canvas)

    def paint(self, canvas: Surface) -> None:
        self.paint_room(canvas)
        self.picture().draw_play(canvas)
        panels.clear_bars(canvas)
        self.paint_top_bar(canvas)
        self.paint_over(canvas)
        for part in self.parts:
            part.paint(canvas)
        self.playback.draw_remark(canvas)
        panels.draw_message(canvas, self.message())

    def _all_tools(self) -> list[Button]:
        tools = self.tools()
        for part in self.parts:
            tools = part.tools(tools)
        return tools

    def _with_parts(self, message: Message) -> Message:
        for part in self.parts:
            message = part.message(message)
        return message

    def _hurry(self, event: Key | Click) -> None:
        """Finish the animation at any press. A press on a tool then works that tool too."""
        self._advance(math.inf)
        self.new_prompt()
        waits = self.host.screen is self and not self.moving
        if waits and any(tool.pressed_by(event) and not tool.refusal for tool in self._all_tools()):
            super().handle(event)
        elif isinstance(event, Click):
            self.host.presses.mean("hurry")

    def _advance(self, dt: float) -> bool:
        moved = self.playback.advance(dt)
        if moved and not self.moving:
            self._land()
        return moved

    def _land(self) -> None:
        self.on_landed()
        for part in self.parts:
            part.on_landed()
