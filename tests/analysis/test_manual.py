"""The examples in the pages on analysis print what they say. "..." stands for any text."""

import doctest
import re
from pathlib import Path

import pytest

from analysis import chart_file
from game.core import TABLES
from game.odds import basic_chart

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    found = re.findall(f"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found
    return "".join(found)


@pytest.mark.parametrize(
    "page",
    sorted(page.stem for page in DOCS.glob("*.md") if "```console" in page.read_text("utf-8")),
)
def test_the_shell_examples(cli, page):
    first, *examples = blocks(page, "console").split("$ blackjack-analysis ")
    assert not first
    for example in examples:
        line, expected = example.split("\n", 1)
        _, out, err = cli(line)
        assert doctest.OutputChecker().check_output(expected, out + err, doctest.ELLIPSIS), (
            out + err
        )


def test_the_chart_file_example():
    written = chart_file.to_csv(basic_chart(TABLES["downtown"]))
    shown = blocks("analysis", "csv")
    assert doctest.OutputChecker().check_output(shown, written, doctest.ELLIPSIS)
