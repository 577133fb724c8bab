"""Recent hands: a list of them, the chosen one's review, and its shoe to deal again."""

from functools import partial

from pygame import Rect, Surface

from game.casino.venues import CUSTOM, VENUES, Venue
from game.core import dollars
from game.engine import Input, Key
from game.saves.history import SavedRound
from game.seat.practice import practice_seat
from game.ui import paint
from game.ui.button import QUIET, Button
from game.ui.page import BODY, Page, footer, row_plate
from game.ui.records.review import (
    hands_of,
    paint_decisions,
    paint_hands,
    paint_side_results,
    side_results,
)
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import GOLD, MIST, ROSE, SHADE

_ROWS = 14
_REPLAY_KEYS = ("r", "pad x")
_LIST = Rect(BODY.x, BODY.y + 4, 170, 17)
_DETAIL = Rect(_LIST.right + 12, BODY.y + 4, BODY.right - _LIST.right - 12, BODY.height - 4)


class HandsScreen(Page):
    heading = "Recent hands"

    def __init__(self, host: Host, latest: SavedRound) -> None:
        super().__init__(host)
        self._choose(latest)
        self._turn_to(0)

    def buttons(self) -> list[Button]:
        rows = [
            Button(
                index,
                f"{saved.number:,}",
                _LIST.move(0, index * 19),
                partial(self._choose, saved),
                look=partial(self._draw_row, saved),
            )
            for index, saved in enumerate(self.rounds)
        ]
        again, newer, older = footer(104, 76, 76)
        first = None if self.page else "These are the newest."
        last = None if self.more else "There are none older."
        back, on = (partial(self._turn_to, self.page + step) for step in (-1, 1))
        pages = [
            Button("newer", "Newer", newer, back, ("page up",), QUIET, refusal=first),
            Button("older", "Older", older, on, ("page down",), QUIET, refusal=last),
        ]
        replay = Button(
            "replay",
            "Replay shoe",
            again,
            self._replay,
            _REPLAY_KEYS,
            refusal=self._no_replay,
            help="The same cards in the same order, as practice: alone, and not saved.",
        )
        return [*rows, self.back_button(), replay, *pages]

    def handle(self, event: Input) -> None:
        """Arrow keys select a hand. Hovering does not, so the pointer can cross the list."""
        super().handle(event)
        focused = self.focused(self.buttons())
        on_a_row = focused and isinstance(focused.id, int)
        if focused and on_a_row and isinstance(event, Key) and event.name not in _REPLAY_KEYS:
            focused.press()

    def paint_body(self, canvas: Surface) -> None:
        saved = self.chosen
        _paint_heading(canvas, saved)
        felt = _venue(saved).name
        y = paint_hands(canvas, self.host.cards, self._hands, felt, _DETAIL.move(0, 29)) + 7
        y = paint_side_results(canvas, self._side_results, _DETAIL.move_to(top=y))
        graded = self.seat.odds.grades(saved.record)
        below = Rect(_DETAIL.x, y, _DETAIL.width, _DETAIL.bottom - y)
        paint_decisions(canvas, graded.grades if graded else None, below)

    @property
    def _no_replay(self) -> str | None:
        if self.chosen.public_seed is None:
            return "This shoe is still in play. It can be replayed once it is finished."
        return None

    def _replay(self) -> None:
        self.host.practise(practice_seat(self.seat, self.chosen))

    def _turn_to(self, page: int) -> None:
        rounds = self.seat.stats.recent_rounds(_ROWS + 1, page * _ROWS)
        self.page, self.rounds, self.more = page, rounds[:_ROWS], len(rounds) > _ROWS
        if rounds:
            self._choose(rounds[0])

    def _choose(self, saved: SavedRound) -> None:
        self.chosen, self._hands = saved, hands_of(saved.record)
        self._side_results = side_results(saved.record)

    def _draw_row(self, saved: SavedRound, canvas: Surface, button: Button, focused: bool) -> None:
        area, y = button.rect, button.rect.y + 5
        row_plate(canvas, area, focused)
        if saved is self.chosen:
            paint.icon(canvas, catalog.POINTER, area.x + 1, y - 1, GOLD)
        colour = GOLD if saved is self.chosen else SHADE
        where = _venue(saved).title.removeprefix("The ")
        paint.text(canvas, f"{button.label}  {where}", area.x + 12, y, colour)
        net, colour = _result(saved)
        left = paint.text(canvas, net, area.right - 6, y, colour, "right").left
        if saved.choices and saved.choices < 0:
            paint.icon(canvas, catalog.WARNING, min(left - 12, area.right - 48), y - 1, ROSE)


def _venue(saved: SavedRound) -> Venue:
    return VENUES.get(saved.table_name, VENUES[CUSTOM])


def _result(saved: SavedRound) -> paint.Run:
    return paint.result(saved.net) if saved.record.wagers else ("sat out", MIST)


def _paint_heading(canvas: Surface, saved: SavedRound) -> None:
    (x, y), record = _DETAIL.topleft, saved.record
    name = paint.heading(canvas, f"Hand {saved.number:,}", x, y, align="left")
    when = saved.played_at.replace("T", " at ")[:-3]
    bets = " + ".join(dollars(wager.bet) for wager in record.wagers) or "No"
    paint.text(canvas, f"{bets} bet · {when}", name.right + 10, y + 4, SHADE)
    net, colour = _result(saved)
    paint.heading(canvas, net, _DETAIL.right, y, colour, "right")
    names = ", ".join(guest.name.capitalize() for guest in record.company)
    company = f"with {names}" if names else "alone"
    paint.text(canvas, f"At {_venue(saved).title}, {company}", x, y + 17, MIST)
    seed = "Shoe still in play" if saved.public_seed is None else f"Seed {saved.public_seed}"
    paint.text(canvas, seed, _DETAIL.right, y + 17, MIST, "right")
