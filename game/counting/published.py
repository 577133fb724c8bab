"""Don Schlesinger's Illustrious 18 and Fab 4: the Hi-Lo indices that most counters learn."""

from game.core import ACE, TEN, Action
from game.counting.index import INSURANCE, Index
from game.counting.systems import HI_LO, System

_HIT, _STAND, _SURRENDER = (Action.HIT,), (Action.STAND,), (Action.SURRENDER,)
_DOUBLE, _SPLIT = (Action.DOUBLE, Action.HIT), (Action.SPLIT, Action.STAND)

ILLUSTRIOUS_18 = (
    Index(*INSURANCE, 3, (Action.INSURE,), (Action.DECLINE,)),
    Index("hard", 16, TEN, 0, _STAND, _HIT),
    Index("hard", 15, TEN, 4, _STAND, _HIT),
    Index("pair", TEN, 5, 5, _SPLIT, _STAND),
    Index("pair", TEN, 6, 4, _SPLIT, _STAND),
    Index("hard", 10, TEN, 4, _DOUBLE, _HIT),
    Index("hard", 12, 3, 2, _STAND, _HIT),
    Index("hard", 12, 2, 3, _STAND, _HIT),
    Index("hard", 11, ACE, 1, _DOUBLE, _HIT),
    Index("hard", 9, 2, 1, _DOUBLE, _HIT),
    Index("hard", 10, ACE, 4, _DOUBLE, _HIT),
    Index("hard", 9, 7, 3, _DOUBLE, _HIT),
    Index("hard", 16, 9, 5, _STAND, _HIT),
    Index("hard", 13, 2, -1, _STAND, _HIT),
    Index("hard", 12, 4, 0, _STAND, _HIT),
    Index("hard", 12, 5, -2, _STAND, _HIT),
    Index("hard", 12, 6, -1, _STAND, _HIT),
    Index("hard", 13, 3, -2, _STAND, _HIT),
)
FAB_4 = (
    Index("surrender", 14, TEN, 3, _SURRENDER, ()),
    Index("surrender", 15, TEN, 0, _SURRENDER, ()),
    Index("surrender", 15, 9, 2, _SURRENDER, ()),
    Index("surrender", 15, ACE, 1, _SURRENDER, ()),
)


def published_indices(system: System = HI_LO) -> tuple[Index, ...]:
    """Both lists as they are printed, for a shoe game with a peek and a dealer who stands on 17."""
    if system.tags != HI_LO.tags:
        raise ValueError(f"the Illustrious 18 and Fab 4 are for Hi-Lo, not for {system}")
    return ILLUSTRIOUS_18 + FAB_4
