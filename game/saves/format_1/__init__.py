"""Saves of format 1, which the first release wrote. It had no seals.

`tables` says what they hold and `check` whether one is sound. `convert` turns it into today's
format, and `scraps` does so for what is left of a damaged one.
"""
