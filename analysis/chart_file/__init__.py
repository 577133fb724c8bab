"""Strategy charts in files: written as CSV, and read as people lay them out.

Reading goes in steps, a module for each:

- `sheets` turns a file into lines of fields, with `html_rows`.
- `layout` finds the strips in them, with `headers` and `listing`. A strip is a label, with a play
  under each dealer's card.
- `labels` and `plays` know the spellings, and `kinds` settles which rows each label means.
- `assembly` puts the strips together, and checks that they make one whole chart.

Each step adds what it cannot understand to one list of problems, so that all are told at once.
"""

import os
from collections.abc import Callable
from pathlib import Path

from analysis.chart_file import assembly, layout, sheets
from game.core import Rules
from game.core.cards import value_name
from game.odds import ROWS, UPCARDS, Chart
from game.odds.arguments import check_rules
from game.odds.chart import PAIR_ONLY_TOTALS, code_of
from game.reading.words import HIT, SPLIT

_MOST_PROBLEMS = 100


def to_csv(chart: Chart) -> str:
    """The chart's rows. Hard 4 and soft 12 join them only if a plain P would lose their play."""
    lines = [["hand", *map(value_name, UPCARDS)]]
    lines += [[str(row), *(chart.printed(row, up) for up in UPCARDS)] for row in ROWS]
    for total, pair in PAIR_ONLY_TOTALS.items():
        cells = [chart.cells[pair, up] for up in UPCARDS]
        rests = [cell[cell.index(SPLIT) + 1 :] if SPLIT in cell else cell for cell in cells]
        if any(rest not in (cell, (), (HIT,)) for cell, rest in zip(cells, rests, strict=True)):
            lines.append([str(total), *(code_of(rest or (HIT,)) for rest in rests)])
    return "".join(",".join(line) + "\n" for line in lines)


def read_chart(path: str | os.PathLike[str], rules: Rules) -> Chart:
    """The chart in a text file or a workbook, as it is played under `rules`."""
    check_rules(rules)
    return load(Path(path))(rules)


def load(path: Path) -> Callable[[Rules], Chart]:
    """A file's chart for any rules, which decide cells such as "split if you may then double"."""
    problems: list[str] = []
    try:
        strips, legend = layout.find(sheets.read(path), problems)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    draft = assembly.Draft(strips, legend, problems)
    if not problems:
        return draft.chart
    problems = list(dict.fromkeys(problems))
    if len(problems) > _MOST_PROBLEMS:
        problems[_MOST_PROBLEMS:] = [f"and {len(problems) - _MOST_PROBLEMS:,} more"]
    lines = [f"{path} cannot be read as a chart:", *(f"  {problem}" for problem in problems)]
    raise ValueError("\n".join([*lines, *draft.hints]))
