"""The three ways in which numba compiles our loops."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_dir

from game import APP_NAME

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Nothing allocates, and with its runtime on numba would count references at every card.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
# A wrapper for calls from Python takes as long to compile as a small function does.
_INNER: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True}


def inlined(function: _Function) -> _Function:
    """Compile a helper that only compiled code calls, and inline it."""
    return cast(_Function, numba.njit(forceinline=True, **_INNER)(function))


def called(function: _Function) -> _Function:
    """Compile a helper that only compiled code calls, without inlining, to spare registers."""
    return cast(_Function, numba.njit(forceinline=False, **_INNER)(function))


def cached(function: _Function) -> _Function:
    """Compile an entry point that releases the GIL, and cache it on disk.

    numba's cache checks only the function's own file, so a checksum of the kernel goes in its name.
    """
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    function.__qualname__ += f"_{zlib.crc32(sources):08x}"
    # numba would first try the package's folder, and on Windows retries a read-only one for ever.
    settings = vars(numba.config)
    chosen = settings["CACHE_DIR"]
    settings["CACHE_DIR"] = chosen or user_cache_dir(APP_NAME, appauthor=False)
    try:
        return cast(_Function, numba.njit(nogil=True, cache=True, **_OPTIONS)(function))
    except RuntimeError:  # No folder is writable, so every run compiles.
        return cast(_Function, numba.njit(nogil=True, **_OPTIONS)(function))
    finally:
        settings["CACHE_DIR"] = chosen
