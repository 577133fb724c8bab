"""Asks which of two saved games to continue, before the game starts."""

import json
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.core import dollars
from game.engine import Window, WindowClosed
from game.saves import SaveFile, state
from game.saves.repair import FoundGame
from game.saves.settings import known_settings
from game.seat import Seat
from game.tour.career import STARS
from game.tour.progress import Progress
from game.ui import art, decor, paint
from game.ui.app import App
from game.ui.button import BRIGHT, PLAIN, QUIET, Button
from game.ui.screen import Host, Screen
from sprites import catalog
from sprites.palette import INK, MIST, NIGHT, SLATE

_PANEL = Rect(0, 40, 460, 276).move_to(centerx=art.CENTRE)
_CARDS = [Rect(0, _PANEL.top + 72, 200, 108).move_to(centerx=art.CENTRE + x) for x in (-107, 107)]
_QUESTION = "Your save's folder holds two different games. Which do you want to go on with?"
_KEPT = "Nothing is erased: the other stays in that folder, as a file named other-save."


class TwoGamesScreen(Screen):
    """The later game is on the left, with the focus. Esc quits and changes nothing."""

    def __init__(
        self, host: Host, games: tuple[FoundGame, FoundGame], choose: Callable[[FoundGame], None]
    ) -> None:
        super().__init__(host)
        self._games, self._choose = games, choose
        self.figures = [_figures(game) for game in games]

    def buttons(self) -> list[Button]:
        choices = [
            Button(
                key,
                "Go on with this one",
                Rect(0, card.bottom + 8, 160, 22).move_to(centerx=card.centerx),
                partial(self._choose, game),
                (key,),
                style,
                guarded=True,
            )
            for key, game, card, style in zip(
                "12", self._games, _CARDS, (BRIGHT, PLAIN), strict=True
            )
        ]
        place = Rect(0, _PANEL.bottom - 32, 160, 18).move_to(centerx=art.CENTRE)
        return [
            *choices,
            Button("quit", "Quit, and decide later", place, self.host.quit, ("escape",), QUIET),
        ]

    def paint(self, canvas: Surface) -> None:
        canvas.blit(art.backdrop("title"), (0, 0))
        paint.dim(canvas, canvas.get_rect())
        decor.frame(canvas, _PANEL, catalog.GILT_FRAME, NIGHT)
        paint.heading(canvas, "Two saved games", art.CENTRE, _PANEL.top + 18)
        paint.text(canvas, _QUESTION, art.CENTRE, _PANEL.top + 46, align="centre")
        paint.text(canvas, _KEPT, art.CENTRE, _PANEL.bottom - 52, MIST, "centre")
        names = ("The later game", "The earlier game")
        for name, game, figures, card in zip(names, self._games, self.figures, _CARDS, strict=True):
            decor.card(canvas, card)
            inside = card.inflate(-28, -26)
            title = f"{name}, in the save" if game.in_save else name
            decor.section(canvas, title, *inside.topleft, inside.width, on_card=True)
            for line, (label, value) in enumerate(figures.items()):
                y = inside.top + 21 + 17 * line
                paint.text(canvas, label, inside.left, y, SLATE)
                paint.text(canvas, value, inside.right, y, INK, "right")


def ask(window: Window, *games: FoundGame) -> FoundGame:
    """Show the screen and return the chosen game. Raises WindowClosed if the player quits."""
    later, earlier = games
    chosen: list[FoundGame] = []
    seat = Seat(SaveFile(None))
    seat.change_settings(**known_settings(json.loads(later.rows.player.settings))._asdict())
    app = App(window, seat)

    def choose(game: FoundGame) -> None:
        chosen.append(game)
        app.quit()

    app.open(TwoGamesScreen(app, (later, earlier), choose))
    app.loop.run()
    if not chosen:
        raise WindowClosed
    return chosen[0]


def _figures(game: FoundGame) -> dict[str, str]:
    player, when = game.rows.player, game.last_played
    return {
        "Last played": f"{when.day} {when:%b %Y, %H:%M}" if when else "never",
        "Hands": f"{player.rounds:,}",
        "Stars": str(Progress.from_json(state.document(game.rows, STARS)).stars()),
        "Bankroll": dollars(player.bankroll),
    }
