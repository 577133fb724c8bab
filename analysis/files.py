"""Writing a file safely: it is checked first, and replaces an old one only when complete."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from analysis.wording import either

_IN_USE = "another program may have it open. Close it there"


def writable(path: Path, suffixes: Sequence[str]) -> Path:
    """The same path, if it has one of `suffixes` and can be written. Nothing is left on disk."""
    if path.suffix.lower() not in suffixes:
        raise ValueError(f"the name {str(path)!r} must end in {either(suffixes)}")
    path = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for an unknown user.)
    try:
        if path.exists() and not path.is_file():
            raise ValueError(f"cannot write {path}: it is not a file")
        if path.exists() and not os.access(path, os.W_OK):
            raise ValueError(f"cannot write {path}: it is read-only")
        with _folder_beside(_target(path)):
            pass
    except OSError as error:
        raise _refusal(path, error) from None
    try:
        with suppress(FileNotFoundError):
            path.open("r+b").close()
    except PermissionError:
        raise ValueError(f"cannot write {path}: {_IN_USE}, or name another file") from None
    return path


def write(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary path beside the file, which is renamed over it when the block ends."""
    target = _target(path)
    try:
        with _folder_beside(target) as folder:
            draft = folder / target.name
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            try:
                draft.replace(target)
            except PermissionError:  # Windows does not replace a file that is open.
                names = (target.with_stem(f"{target.stem}-{number}") for number in count(2))
                other = draft.rename(next(name for name in names if not name.exists()))
                raise ValueError(
                    f"cannot write {path}: {_IN_USE}. The result is in {other}"
                ) from None
    except OSError as error:
        raise _refusal(path, error) from None


@contextmanager
def _folder_beside(target: Path) -> Iterator[Path]:
    """A temporary folder. On Windows, `tempfile` retries for hours if access is denied."""
    folder = target.with_name(f".{os.urandom(8).hex()}")
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _target(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _refusal(path: Path, error: OSError) -> ValueError:
    cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror
    return ValueError(f"cannot write {path}: {cause}")
