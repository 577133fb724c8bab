"""The save: one SQLite file that holds the player's money, settings, shoes and every round.

Every row ends in a *seal*, a checksum, and has a *stamp*, which says when it was written. The *log*
is SQLite's write-ahead log. A *draft* is a file that does not have its name yet.

What it holds   `schema` and `codec`; then `state`, `history`, `totals` and `settings` over `rows`.
Who opens it    the game through `file` and `link`, and anyone else through `reader`.
Under those     `opening`, `checks`, `database` for sealed rows, and `folder` for whole files.
During play     `keeper`, a thread that empties the log and tends the `backup`.
If need be      `copies` writes the save anew: from `format_1` if it is old, or else by `mending`.
"""

from game.saves.errors import SaveError
from game.saves.file import SaveFile
from game.saves.folder import default_folder
from game.saves.settings import Settings

__all__ = ["SaveError", "SaveFile", "Settings", "default_folder"]
