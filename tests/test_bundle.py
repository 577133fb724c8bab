"""The bundle's recipe and its refusals. `.ci/run` builds the real thing, and starts it."""

import pkgutil
import re
from importlib import metadata
from pathlib import Path

import pytest

from scripts import bundle
from sprites import catalog

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def recipe():
    return bundle.contents()


def test_every_module_that_python_can_find_is_named(recipe):
    found = {
        module.name
        for package in ("game", "sprites")
        for module in pkgutil.walk_packages([str(ROOT / package)], f"{package}.")
    }
    assert "game.odds.refill" in found
    assert found <= set(recipe["hiddenimports"])


def test_every_picture_and_sound_goes_where_the_game_looks(recipe):
    places = dict(recipe["datas"])
    sheets = [each.file for each in vars(catalog).values() if isinstance(each, catalog.Sheet)]
    for name in [*sheets, "room_strip.png", "sounds/card.wav", "sounds/lounge.ogg"]:
        assert Path(places[str(ROOT / "sprites" / name)]) == Path("sprites", name).parent


def test_new_files_need_no_entry_in_a_list(tmp_path):
    files = {
        "game/bingo/__init__.py": "import json\nfrom . import hall",
        "game/bingo/hall.py": "def call():\n    from balls.cage import draw\n    import game.core",
        "game/bingo/calls.json": "",
        "game/bingo/__pycache__/hall.pyc": "",
        "sprites/bingo/card.png": "",
        "sprites/source/bingo.txt": "",
        "sprites/.DS_Store": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert bundle.modules(tmp_path) == ["game.bingo", "game.bingo.hall"]
    assert bundle.assets(tmp_path) == [
        Path("game/bingo/calls.json"),
        Path("sprites/bingo/card.png"),
    ]
    assert bundle.libraries(tmp_path) == {"balls"}


def test_only_what_the_game_needs_is_kept(recipe):
    out = set(recipe["excludes"])
    assert {"analysis", "numba", "llvmlite", "matplotlib", "PIL", "tqdm"} <= out
    assert not out & {"game", "sprites", "numpy", "pygame", "platformdirs", "sqlite3", "chardet"}


def test_a_librarys_other_modules_are_kept(monkeypatch):
    owners = {"chardet": ["chardet"], "abc123__mypyc": ["chardet"], "tqdm": ["tqdm"]}
    monkeypatch.setattr(metadata, "packages_distributions", lambda: owners)
    assert bundle.left_out({"chardet"}) & set(owners) == {"tqdm"}


def test_no_library_of_the_game_needs_another_which_would_be_left_out():
    owners = metadata.packages_distributions()
    needs = [
        need for name in bundle.libraries() for need in metadata.requires(owners[name][0]) or ()
    ]
    assert [need for need in needs if "extra ==" not in need] == []


def test_each_compiled_library_of_pygame_is_listed_with_a_licence_text():
    listing = (bundle.LICENCES / "README.txt").read_text("utf-8")
    words = set(re.findall(r"\w+", listing))
    compiled = {
        found[1].removesuffix("16")
        for file in metadata.files("pygame-ce")
        if (found := re.match(r"(?:lib)?(\w+).*\.(dll|dylib|so\.[\d.]+)$", file.name))
    }
    assert "SDL2" in compiled
    assert compiled <= words
    texts = set(re.findall(r"[\w.-]+\.txt", listing)) - {"LICENSE.txt"}
    assert texts == {file.name for file in bundle.LICENCES.iterdir()} - {"README.txt"}


def test_condas_name_for_pythons_licence(tmp_path, monkeypatch):
    (tmp_path / "LICENSE_PYTHON.txt").touch()
    monkeypatch.setattr(bundle.sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(bundle.sysconfig, "get_path", lambda _: str(tmp_path / "Lib"))
    assert bundle.licences(set())[Path("python/LICENSE.txt")] == tmp_path / "LICENSE_PYTHON.txt"


def test_each_part_has_its_licence():
    papers = bundle.licences(bundle.libraries())
    for part, words in {
        "retro-blackjack": "Permission is hereby granted",
        "python": "PYTHON SOFTWARE FOUNDATION",
        "pygame-ce": "LESSER GENERAL PUBLIC LICENSE",
        "numpy": "NumPy Developers",
        "platformdirs": "Permission is hereby granted",
    }.items():
        files = [file for place, file in papers.items() if place.parts[0] == part]
        assert any(words in file.read_text("utf-8") for file in files), part


def test_a_system_library_goes_or_gives_way_to_pythons_own(tmp_path):
    for name in ("libz.so.1", "libstdc++.so.6", "libsqlite3.so.0", "lib/libstdc++.so.6"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    bundle.drop_system_libraries(tmp_path, python=tmp_path)
    kept = {path.read_text() for path in tmp_path.glob("*.so.*")}
    assert kept == {"lib/libstdc++.so.6", "libsqlite3.so.0"}


@pytest.fixture
def bundler(monkeypatch):
    """Stands in for PyInstaller, and ends with the errors that are put in its list."""
    errors = []

    def freeze(work):
        (work / "built").mkdir()
        (work / "built/blackjack").touch()
        for error in errors:
            raise error
        return work / "built"

    monkeypatch.setattr(bundle, "_freeze", freeze)
    monkeypatch.setattr(bundle, "find_spec", lambda _: True)
    monkeypatch.setattr(bundle, "libraries", set)
    monkeypatch.setattr(bundle, "licences", lambda _: {Path("ours/LICENSE"): ROOT / "LICENSE"})
    return errors


def contents(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_build_adds_one_folder_and_touches_nothing_else(bundler, tmp_path):
    (tmp_path / "build").write_text("mine")
    assert bundle.main([str(tmp_path)]) == 0
    made = {"retro-blackjack/blackjack", "retro-blackjack/licences/ours/LICENSE"}
    assert contents(tmp_path) == {"build", *made}


@pytest.mark.parametrize(("error", "status"), [(KeyboardInterrupt(), 130), (OSError("full"), 2)])
def test_a_build_that_stops_leaves_nothing(bundler, tmp_path, error, status):
    bundler.append(error)
    assert bundle.main([str(tmp_path)]) == status
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("folder", "words"),
    [
        (".", "already exists"),
        ("retro-blackjack/mine", "is not a folder"),
        ("retro-blackjack/mine/below", "cannot write in"),
        (ROOT / "sprites/out", "is inside the game"),
    ],
)
def test_a_bad_folder_is_refused_with_the_reason(bundler, tmp_path, capsys, folder, words):
    (tmp_path / "retro-blackjack").mkdir()
    (tmp_path / "retro-blackjack/mine").touch()
    assert bundle.main([str(tmp_path / folder)]) == 2
    assert words in capsys.readouterr().err
    assert contents(tmp_path) == {"retro-blackjack/mine"}
