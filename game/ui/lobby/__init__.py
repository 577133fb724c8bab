"""The title screen, the choice of a table, the settings, and quitting."""
