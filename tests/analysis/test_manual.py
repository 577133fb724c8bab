"""The examples in docs/analysis.md print what it says. "..." stands for any text."""

import doctest
import re
from pathlib import Path

from analysis import chart_file
from game.core import TABLES
from game.odds import basic_chart

MANUAL = (Path(__file__).parents[2] / "docs" / "analysis.md").read_text(encoding="utf-8")


def blocks(language):
    found = re.findall(f"^```{language}\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL)
    assert found
    return "".join(found)


def test_the_shell_examples(cli):
    first, *examples = blocks("console").split("$ blackjack-analysis ")
    assert not first
    for example in examples:
        line, expected = example.split("\n", 1)
        _, out, err = cli(line)
        assert doctest.OutputChecker().check_output(expected, out + err, doctest.ELLIPSIS), (
            out + err
        )


def test_the_chart_file_example():
    written = chart_file.to_csv(basic_chart(TABLES["strip"]))
    assert doctest.OutputChecker().check_output(blocks("csv"), written, doctest.ELLIPSIS)
