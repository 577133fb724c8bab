"""The examples in the docs and the docstrings run, and the docs' links lead somewhere."""

import doctest
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_examples_on_a_page(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried > failed == 0


def test_the_examples_in_docstrings():
    names = [
        module.name
        for package in ("game", "analysis")
        for module in pkgutil.walk_packages([str(ROOT / package)], f"{package}.")
    ]
    results = [doctest.testmod(import_module(name)) for name in names]
    assert sum(result.attempted for result in results) > 5
    assert not any(result.failed for result in results)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r"\]\((?!http|#)([^)#]+)", text)]
    files = [
        ROOT / name for name in re.findall(r"`((?:game|analysis|scripts|tests)/[\w/.-]+)`", text)
    ]
    assert [path for path in links + files if not path.exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings_that_exist(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", page.read_text("utf-8")):
        text = (page.parent / name if name else page).read_text("utf-8").lower()
        headings = re.findall("^#+ (.*)", text, re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    listed = re.findall(r"\]\((docs/[\w/-]+\.md)\)", PAGES[0].read_text("utf-8"))
    assert {ROOT / name for name in listed} == set(MANUAL)


def test_every_picture_is_shown():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    pictures = (ROOT / "docs" / "images").glob("[!.]*")
    assert [path.name for path in pictures if f"images/{path.name})" not in text] == []


@pytest.mark.parametrize(
    "page", sorted(ROOT.glob("docs/internals/*.md")), ids=lambda page: page.name
)
def test_modules_named_without_their_folder_exist(page):
    folders = [ROOT / "game", ROOT / "analysis"]
    modules = {path.name for folder in folders for path in folder.rglob("*.py")}
    assert set(re.findall(r"`(\w+\.py)`", page.read_text("utf-8"))) <= modules
