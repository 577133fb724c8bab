"""The save: one SQLite file that holds the player's money, settings, progress and every round.

What it holds     `schema` has the tables, and `codec` turns the game's values into their rows.
                  `state`, `history`, `totals` and `settings` read and change them through `rows`.
During play       `file` writes each change to the save, and the thread in `sync` to the backup.
                  Both use `database`. `reader` is for other programs.
At the start      If the folder holds more than a sound save and its backup, `salvage` reads every
                  file in it, `migrations` brings the rows up to date, `repair` makes a save of each
                  game that it finds, and `folder` puts the chosen one in place.
"""

from game.saves.errors import SaveError
from game.saves.file import SaveFile
from game.saves.folder import default_folder
from game.saves.settings import Settings

__all__ = ["SaveError", "SaveFile", "Settings", "default_folder"]
