"""Space goes on all through the school, and so also where the way on is one of several."""

from game.ui.button import Button
from game.ui.screen import Screen


def with_space(screen: Screen, ways_on: list[Button], others: list[Button]) -> list[Button]:
    """All of these buttons, with Space as a further key of the way on that has the focus."""
    focused = screen.focused([*ways_on, *others])
    ways = [way._replace(keys=(*way.keys, "space")) if way is focused else way for way in ways_on]
    return [*ways, *others]
