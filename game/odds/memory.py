"""How much memory the solver may use to go faster. Standard library only."""

jobs_at_once = 32
"""The most that are done side by side. This many is every split of a round, and takes 50 MB more
than two at a time, which is a third slower."""


def use_little() -> None:
    """For a program that asks for few whole shoes, as the game does."""
    global jobs_at_once
    jobs_at_once = 2
