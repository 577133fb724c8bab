"""The way in and out: the title, the choice of a table, the settings and the goodbye."""
