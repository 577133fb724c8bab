"""Builders that turn the text in `sprites/source` into pictures."""
