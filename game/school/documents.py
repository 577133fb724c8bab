"""Converts progress to and from JSON. Fields that cannot be read keep their defaults."""

from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

Kind = TypeVar("Kind")

_LARGEST = 10**9
_hints, _origin, _parts = cache(get_type_hints), cache(get_origin), cache(get_args)


def written(value: object) -> object:
    """Convert named tuples, tuples, mappings and enums to JSON values."""
    if isinstance(value, Enum):
        return value.value
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {name: written(each) for name, each in value.items()}
    return [written(each) for each in value] if isinstance(value, tuple) else value


def read(kind: type[Kind], stored: object) -> Kind:
    """Build a named tuple from JSON. A missing or invalid field keeps its default.

    >>> from typing import NamedTuple
    >>> class Pupil(NamedTuple):
    ...     age: int = 0
    ...     marks: tuple[int, ...] = ()
    >>> read(Pupil, {"age": "nine", "marks": [7, 8], "hat": "fez"}), read(Pupil, [3])
    (Pupil(age=0, marks=(7, 8)), Pupil(age=0, marks=()))
    """
    value: Kind = _read(kind, stored if isinstance(stored, dict) else {})
    return value


def _read(kind: Any, stored: Any) -> Any:
    """Convert JSON to `kind`, or raise ValueError. A mapping only drops its bad entries."""
    if kind in (int, float) and type(stored) in (int, kind) and abs(stored) < _LARGEST:
        return stored
    origin: object = _origin(kind)
    parts = _parts(kind)
    if origin is UnionType and parts[1:] == (NoneType,):
        return None if stored is None else _read(parts[0], stored)
    if origin is tuple and isinstance(stored, list):
        return tuple(_read(parts[0], each) for each in stored)
    if origin is Mapping and isinstance(stored, dict):
        return _entries(dict.fromkeys(stored, parts[1]), stored)
    if hasattr(kind, "_fields") and isinstance(stored, dict):
        fields = kind._field_defaults | _entries(_hints(kind), stored)
        if len(fields) == len(kind._fields):
            return kind(**fields)
    elif origin is None and issubclass(kind, Enum):
        return kind(stored)
    elif kind in (str, bool) and type(stored) is kind:
        return stored
    raise ValueError(f"{stored!r} is no {kind}")


def _entries(kinds: Mapping[str, Any], stored: Mapping[str, Any]) -> dict[str, Any]:
    entries = {}
    for name, kind in kinds.items():
        with suppress(KeyError, ValueError):
            entries[name] = _read(kind, stored[name])
    return entries
