"""Reading the tables that people write: strategy charts and lists of indices."""
