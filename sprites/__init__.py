"""The game's pictures and sounds, with their palette and a catalog of the sheets."""
