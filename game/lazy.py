"""Lazy imports for a package, so that NumPy loads only when a name that needs it is used."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module


def load_on_first_use(
    package: str, **modules: Sequence[str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A `__getattr__` and a `__dir__` for `package`, given the names that each module holds."""
    homes = {name: module for module, names in modules.items() for name in names}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{homes[name]}"), name)

    return find, lambda: sorted({*vars(sys.modules[package]), *homes})
