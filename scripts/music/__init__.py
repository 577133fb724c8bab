"""The music: a score read from text, and the band that plays it."""
