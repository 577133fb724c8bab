"""Build the game as a folder that runs without Python: `python -m scripts.bundle FOLDER`."""

import argparse
import ast
import os
import shutil
import sys
import sysconfig
import tempfile
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import game

ROOT = Path(__file__).resolve().parent.parent
NAME, PROGRAM, TITLE = "retro-blackjack", "blackjack", "Retro Blackjack"
APP, VERSION = f"{TITLE}.app", game.__version__
LICENCES = ROOT / "scripts/licences"
PACKAGES = ("game", "sprites")

_UNUSED = {"_hashlib", "_ssl", "_uuid", "_zstd", "bz2", "curses", "lzma", "readline", "ssl"}
"""Parts of Python that the libraries mention, and that would each bring a system library along."""
_ON_EVERY_LINUX = ("libgcc_s.so.*", "libstdc++.so.*", "libz.so.*")
"""A copy of these that is older than the player's own would keep their drivers from loading."""
_DRAWINGS = Path("sprites/source")
"""The text that the pictures and sounds are built from, which the game never reads."""


def _files(root: Path) -> list[Path]:
    """All the files of the game, as paths from `root`."""
    found = (path for package in PACKAGES for path in (root / package).rglob("*"))
    return sorted(
        path
        for path in (each.relative_to(root) for each in found if each.is_file())
        if not any(part == "__pycache__" or part.startswith(".") for part in path.parts)
        and not path.is_relative_to(_DRAWINGS)
    )


def modules(root: Path = ROOT) -> list[str]:
    """Every module, since a bundler cannot see those that are imported by a computed name."""
    sources = (path.with_suffix("") for path in _files(root) if path.suffix == ".py")
    return [".".join(path.parts).removesuffix(".__init__") for path in sources]


def assets(root: Path = ROOT) -> list[Path]:
    return [path for path in _files(root) if path.suffix != ".py"]


def libraries(root: Path = ROOT) -> set[str]:
    """The packages of others that the game imports, at the top of a file or anywhere else."""
    names: set[str] = set()
    for source in (path for path in _files(root) if path.suffix == ".py"):
        for node in ast.walk(ast.parse((root / source).read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    packages = {name.partition(".")[0] for name in names}
    return packages - {*PACKAGES, *sys.stdlib_module_names}


def left_out(wanted: set[str]) -> set[str]:
    """All else that is installed, which would come along wherever a library merely tries it."""
    owners = metadata.packages_distributions()
    needed = {owner for name in wanted for owner in owners.get(name, ())}
    others = {
        name for name, its in owners.items() if name.isidentifier() and needed.isdisjoint(its)
    }
    return others - {*PACKAGES, *sys.stdlib_module_names} | _UNUSED | {"analysis"}


def licences(wanted: set[str]) -> dict[Path, Path]:
    """The licence files of all that is bundled, each by its place in the folder `licences`."""
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    pythons = [file for home in homes for file in sorted(home.glob("LICENSE*.txt"))]
    if not pythons:
        raise ValueError(f"this Python has no LICENSE.txt in {homes[0]} for the bundle to carry")
    found = {Path(file.name): file for file in LICENCES.iterdir()} | {
        Path(NAME, "LICENSE"): ROOT / "LICENSE",
        Path("python/LICENSE.txt"): pythons[0],
    }
    owners = metadata.packages_distributions()
    for package in sorted(wanted):
        if package not in owners:
            raise ValueError(f'{package} is not installed. Run: pip install -e ".[dev]"')
        owner = owners[package][0]
        files = [file for file in metadata.files(owner) or () if _is_licence(file.name)]
        if not files:
            raise ValueError(f"{owner} is installed without its licence, so it cannot be bundled")
        for file in files:
            place = Path(owner.lower(), *(part for part in file.parts[1:] if part != "licenses"))
            found[place] = Path(file.locate())
    return found


def _is_licence(name: str) -> bool:
    words = ("LICENSE", "LICENCE", "COPYING", "LGPL")
    return any(word in name for word in words)


def contents() -> dict[str, Any]:
    """What goes into the bundle and what stays out, as arguments of PyInstaller's `Analysis`."""
    return {
        "pathex": [str(ROOT)],
        "hiddenimports": modules(),
        "datas": [(str(ROOT / path), str(path.parent)) for path in assets()],
        "excludes": sorted(left_out(libraries())),
    }


def windows_version() -> object:
    """What Windows shows in the program's properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = dict.fromkeys(["ProductName", "FileDescription"], TITLE)
    texts |= dict.fromkeys(["ProductVersion", "FileVersion"], VERSION)
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in texts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])],
    )


def _freeze(work: Path) -> Path:
    """Run PyInstaller, which writes only in `work`, and return the folder that it made."""
    os.environ["PYINSTALLER_CONFIG_DIR"] = str(work / "cache")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from PIL import Image
    from PyInstaller.__main__ import run

    icon, dist = work / "icon.png", work / "dist"
    with Image.open(ROOT / "sprites/icon.png") as small:  # The system would blur it to enlarge it.
        small.resize((512, 512), Image.Resampling.NEAREST).save(icon)
    places = f"--distpath={dist}", f"--workpath={work / 'build'}"
    run(["--log-level=ERROR", *places, str(ROOT / "scripts/bundle.spec"), "--", str(icon)])
    if sys.platform == "darwin":
        shutil.rmtree(dist / PROGRAM)  # The app has its own copy.
        return dist
    drop_system_libraries(dist / PROGRAM / "_internal", Path(sys.base_prefix))
    return dist / PROGRAM


def drop_system_libraries(folder: Path, python: Path) -> None:
    """A Python that has its own copy, as conda's has, needs that one in place of the system's."""
    for pattern in _ON_EVERY_LINUX:
        for library in folder.glob(pattern):
            library.unlink()
            if (own := python / "lib" / library.name).exists():
                shutil.copyfile(own, library)


def build(folder: Path) -> Path:
    """Make the bundle in `folder`. It appears whole or not at all, and replaces nothing."""
    bundle = folder / NAME
    if os.path.lexists(bundle):
        raise ValueError(f"{bundle} already exists. Move it away, or name another folder")
    if os.path.lexists(folder) and not folder.is_dir():
        raise ValueError(f"{folder} is not a folder")
    if any(folder.resolve().is_relative_to(ROOT / package) for package in PACKAGES):
        raise ValueError(f"{folder} is inside the game that is to be bundled. Name another folder")
    if not find_spec("PyInstaller"):
        raise ValueError('PyInstaller is not installed. Run: pip install -e ".[dev]"')
    papers = licences(libraries() | {"PyInstaller"})  # Its loader is what players start.
    try:
        folder.mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(prefix="building-", dir=folder.resolve())
    except OSError as error:
        raise ValueError(f"cannot write in {folder}: {error.strerror}") from None
    with scratch as work:
        print("Building. This takes about a minute.", file=sys.stderr)
        built = _freeze(Path(work))
        for place, source in papers.items():
            (built / "licences" / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, built / "licences" / place)
        built.rename(bundle)
    return bundle


def _folder(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(os.path.expanduser(text))  # noqa: PTH111  (Path's own raises on an unknown user)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.bundle", description=__doc__)
    parser.add_argument("folder", type=_folder, metavar="FOLDER", help=f"where to make {NAME}/")
    folder = parser.parse_args(argv).folder
    try:
        bundle = build(folder)
    except (ValueError, OSError) as error:
        print(f"bundle: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    size = sum(path.lstat().st_size for path in bundle.rglob("*"))
    print(f"Built {bundle}, which takes {size / 1e6:.0f} MB.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
