"""Where the school, the tour and the daily keep their progress."""

from typing import Any, Protocol


class Documents(Protocol):
    """JSON by key. A `Seat` is one, and with a `seed` it is practice and keeps nothing for long."""

    @property
    def seed(self) -> int | None: ...

    def document(self, key: str) -> Any: ...

    def keep(self, key: str, value: object, *, now: bool = True) -> None: ...
