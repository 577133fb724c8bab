"""The daily's screens: the calendar, the table, the score and the review."""
