"""What the engine raises."""


class EngineError(ValueError):
    """Something that the caller can put right. The message names it."""


class WindowClosed(SystemExit):
    """The player closed the window. Uncaught, it ends the program quietly."""
