"""The save: one SQLite file that holds the player's money, settings, progress and every round.

What it holds     `schema` has the tables, and `codec` turns the game's values into their rows.
                  `state`, `history` and `totals` read and change them through `rows`.
During play       `file` gives each commit to two `writer`s, one for the save and one for the
                  backup. `reader` is for other programs.
At the start      Unless the folder holds just a sound save and its backup, `salvage` reads every
                  file in it and `repair` makes a save of each game that it finds. `migrations`
                  brings old rows up to date, and `recount` mends the totals.
"""

from game.saves.errors import SaveError
from game.saves.file import SaveFile
from game.saves.folder import default_folder
from game.saves.settings import Settings

__all__ = ["SaveError", "SaveFile", "Settings", "default_folder"]
