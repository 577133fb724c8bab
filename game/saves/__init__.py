"""The save: one SQLite file that holds the player's money, settings, shoes and every round."""

from game.saves.errors import SaveError
from game.saves.file import SaveFile
from game.saves.folder import default_folder
from game.saves.settings import Settings

__all__ = ["SaveError", "SaveFile", "Settings", "default_folder"]
