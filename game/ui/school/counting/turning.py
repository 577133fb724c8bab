"""A question's cards as they go by, one turn at a time."""

from pygame import Surface

from game.core import Card
from game.engine import between, ease_out
from game.ui import art, cards
from game.ui.cards import CardArt, Placed
from game.ui.table import layout
from sprites.palette import Felt

_BREATH = 1.2
"""The least seconds before cards start to turn by themselves."""
_SLIDE = 0.1
_Y = 190


class Turning:
    """With a `pace` in seconds, the cards turn by themselves. With 0, the player turns them."""

    def __init__(self, turns: list[tuple[Card, ...]], pace: float) -> None:
        self._turns, self.pace = turns, pace
        self._since = min(0, pace - _BREATH)
        self.turned = 0
        self.seconds = 0.0
        """Since the first card was turned."""

    @property
    def over(self) -> bool:
        return not self._turns or self.turned > len(self._turns)

    @property
    def to_come(self) -> int:
        return sum(map(len, self._turns[self.turned :]))

    @property
    def gone(self) -> int:
        """The cards that have been seen and taken away."""
        return sum(map(len, self._turns[: max(0, self.turned - 1)]))

    def turn(self) -> None:
        self.turned, self._since = self.turned + 1, 0

    def update(self, dt: float) -> bool:
        """True if the picture has changed. However long a frame takes, no card is passed over."""
        sliding, second = self._since < _SLIDE, int(self.seconds)
        self._since += dt
        if self.turned:
            self.seconds += dt
        if self.pace and self._since >= self.pace:
            self.turn()
            return True
        return self.turned > 0 and (sliding or int(self.seconds) != second)

    def draw(self, canvas: Surface, look: CardArt, felt: Felt) -> None:
        """Each turn lands a little aside from the last, so that two alike are seen as two."""
        if not self.turned:
            look.draw_slot(canvas, art.CENTRE - cards.WIDTH // 2, _Y, felt.print)
            return
        turn, t = self._turns[self.turned - 1], ease_out(min(1, self._since / _SLIDE))
        places = cards.fan(len(turn), art.CENTRE + (4 if self.turned % 2 else -4), _Y, art.WIDTH)
        flying = (between(layout.IN_SHOE.area.topleft, place, t) for place in places)
        look.draw(canvas, [Placed(c, *at) for c, at in zip(turn, flying, strict=True)], felt.shadow)
