"""The parts of a chart as it is shown, in a terminal, in a notebook or on paper."""

from collections.abc import Callable, Mapping
from itertools import groupby, zip_longest

from game.core import Action
from game.core.cards import value_name
from game.odds.chart import ROWS, UPCARDS, Chart, Row, parse_cell

Notes = Mapping[tuple[Row, int], str]
"""A short word or two to show under the play in some cells, such as an index number."""

SECTIONS = {
    {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}[kind]: tuple(rows)
    for kind, rows in groupby(ROWS, key=lambda row: row.kind)
}

TINTS = {
    Action.HIT: (255, 255, 255),
    Action.STAND: (255, 215, 135),
    Action.DOUBLE: (175, 255, 175),
    Action.SPLIT: (215, 175, 255),
    Action.SURRENDER: (255, 175, 175),
}
"""Backgrounds for black letters, by a cell's first action. All are in xterm's 256 colours.

A double is green and a split violet, as on the game's own chart.
"""

_LABEL_WIDTH = 12
_BOX = "border:1px solid #888;color:#000;text-align:center;padding:1px 0;min-width:2.2em"


def label(row: Row) -> str:
    """A row's name within its section."""
    return ",".join([value_name(row.number)] * 2) if row.kind == "pair" else str(row.number)


def legend(chart: Chart) -> dict[Action, str]:
    """The letter of each action that some cell of the chart puts first."""
    letters = {cell[0]: chart.code(*place)[0] for place, cell in chart.cells.items()}
    return {action: letters[action] for action in TINTS if action in letters}


def footnote(chart: Chart) -> list[str]:
    """Two lines that explain a code such as Dh, if the chart has one."""
    codes = (chart.printed(*place) for place in chart.cells)
    if code := next((each for each in codes if len(each) > 1), None):
        example = f"{code} is {', else '.join(map(str, parse_cell(code)))}."
        return ["A small letter is the play if the first is not allowed:", example]
    return []


def as_text(
    chart: Chart,
    notes: Notes | None = None,
    tint: Callable[[str, Action], str] = lambda text, action: text,
) -> str:
    """The chart in columns. `tint` may colour each cell's text by its action."""
    words = {
        place: [chart.printed(*place), *(notes or {}).get(place, "").split()]
        for place in chart.cells
    }
    width = max(4, *(len(word) + 1 for cell in words.values() for word in cell))
    header = "".join(f" {value_name(up)}".ljust(width) for up in UPCARDS)
    lines = [f"{'':{_LABEL_WIDTH}} Dealer's up card"]
    for title, rows in SECTIONS.items():
        lines.append(f"{title:{_LABEL_WIDTH}}{header}")
        for row in rows:
            actions = [chart.cells[row, up][0] for up in UPCARDS]
            columns = ([label(row)], *(words[row, up] for up in UPCARDS))
            for name, *texts in zip_longest(*columns, fillvalue=""):
                cells = map(tint, (f" {text}".ljust(width) for text in texts), actions)
                lines.append(f"{name:>{_LABEL_WIDTH - 1}} {''.join(cells)}")
        lines.append("")
    keys = (f"{tint(f' {letter} ', action)} {action}" for action, letter in legend(chart).items())
    lines += ["  ".join(keys), " ".join(footnote(chart))]
    return "\n".join(line.rstrip() for line in lines).rstrip()


def as_html(chart: Chart) -> str:
    """The chart as coloured tables, side by side where there is room."""

    def box(tag: str, text: str, action: Action) -> str:
        return f'<{tag} style="background:rgb{TINTS[action]};{_BOX}">{text}</{tag}>'

    header = "".join(f'<th style="text-align:center">{value_name(up)}</th>' for up in UPCARDS)
    tables = []
    for title, rows in SECTIONS.items():
        lines = [f"<tr><th>{title}</th>{header}</tr>"]
        for row in rows:
            cells = (box("td", chart.printed(row, up), chart.cells[row, up][0]) for up in UPCARDS)
            lines.append(f'<tr><th style="padding:1px 6px">{label(row)}</th>{"".join(cells)}</tr>')
        tables.append(f'<table style="border-collapse:collapse;margin:0">{"".join(lines)}</table>')
    keys = (
        f"{box('span', f'&ensp;{letter}&ensp;', action)} {action}"
        for action, letter in legend(chart).items()
    )
    return (
        '<div style="display:flex;flex-wrap:wrap;align-items:flex-start;gap:1em">'
        f"{''.join(tables)}</div><p>{'&emsp;'.join(keys)}<br>{' '.join(footnote(chart))}</p>"
    )
