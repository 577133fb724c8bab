"""The save: one SQLite file that holds the player's money, settings, shoes and every round.

What it holds:   `schema` and `codec`; then `state`, `history`, `totals` and `settings` over `rows`.
Who opens it:    the game through `file`, `link` and `opening`, and anyone else through `reader`.
Under those:     `database` for sealed rows, `checks` for damage, and `folder` for whole files.
During play:     `keeper`, a thread that syncs the save and tends the `backup`.
Only if need be: `rebuilding`, which migrates an old save or mends a damaged one.
"""

from game.saves.errors import SaveError
from game.saves.file import SaveFile
from game.saves.folder import default_folder
from game.saves.settings import Settings

__all__ = ["SaveError", "SaveFile", "Settings", "default_folder"]
