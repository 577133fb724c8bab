"""The tour: runs of blackjack tournaments through six rooms, with no screen.

Glossary, beyond those of `game.core` and `game.casino`:

- match: a set number of hands, after which the most chips win. Its terms are fixed at the start.
- heat, duel: a room's match against three rivals, and its match against the champion alone.
- entrant: the player or a rival. The button marks the one who bets first.
- angle: something that an entrant knows, is paid or may do that the others do not.
- edge: the expected result of a hand, in initial bets.
- run: one try at all six rooms, on three lives, with the angles picked up on the way.
- standings: everybody's chips, and the bets made so far, as one entrant sees them.
- clean play: a streak of bets and plays with no mistake and no hint. A long one wins a star.
- career: all that is stored: the stars, the best runs, and the current run and match.
- lap: the first is open from the start. The second has stronger champions.
"""

from game.tour.career import Career
from game.tour.match import Match
from game.tour.progress import Progress, Star
from game.tour.rooms import ROOMS, Room
from game.tour.run import Run
from game.tour.terms import YOU, Kind, Terms

__all__ = ["ROOMS", "YOU", "Career", "Kind", "Match", "Progress", "Room", "Run", "Star", "Terms"]
