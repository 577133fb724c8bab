"""Whether the solver may spend memory to go faster. Standard library only."""

plenty = True
"""With plenty, a whole shoe takes some 60 MB more and half the time."""


def use_little() -> None:
    """For a program that asks for few whole shoes, as the game does."""
    global plenty
    plenty = False
