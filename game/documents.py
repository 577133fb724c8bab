"""Where the school, the tour and the daily keep their progress."""

from typing import Any, Protocol


class Documents(Protocol):
    """A store of JSON values by key. `Seat` is one. With a `seed`, nothing is saved to disk."""

    @property
    def seed(self) -> int | None: ...

    def document(self, key: str) -> Any: ...

    def keep(self, key: str, value: object, *, now: bool = True) -> None: ...
