"""The tour: blackjack tournaments from room to room, with no screen.

Glossary, beyond those of `game.core` and `game.casino`:

- match: a set number of hands from equal chips, after which the most chips win.
- heat, duel: a room's match against three rivals, and its match against the champion alone.
- fixture: which match it is, and who plays in it.
- entrant: the player or a rival. The button marks the one who bets and plays first.
- standings: everybody's chips, and the bets made so far, as one entrant sees them.
- threat: the other entrant who would have most chips after a win.
- sharp: betting and playing by the standings, as a tournament player does in the closing hands.
- clean play: a run of decisions with no mistake, which wins a star.
- career: the stars and the match in hand, as they are stored.
- lap: one pass through the rooms. The second has sharper rivals, who bet last on the last hand.
"""

from game.tour.career import Career
from game.tour.match import Match
from game.tour.progress import Progress, Star
from game.tour.rooms import ROOMS, Fixture, Kind, Room
from game.tour.standings import YOU

__all__ = ["ROOMS", "YOU", "Career", "Fixture", "Kind", "Match", "Progress", "Room", "Star"]
