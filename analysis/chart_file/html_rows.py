"""Tables in HTML, as READMEs have when their cells are coloured."""

import html
import re

from game.reading.words import parse_play

_ROW = re.compile(r"<tr\b(?:(?!<tr\b).)*?</tr>", re.IGNORECASE | re.DOTALL)
_CELL = re.compile(r"<t[dh]\b([^<>]*)>", re.IGNORECASE)
_SPAN = re.compile(r"colspan\W{1,4}(\d{1,2})", re.IGNORECASE)


def with_bars(text: str) -> str:
    """The text with each row of an HTML table as one line, whose cells are parted by bars."""
    return _ROW.sub(_line, text)


def _line(row: re.Match[str]) -> str:
    _, *parts = _CELL.split(row[0])
    cells = []
    for attributes, inner in zip(parts[::2], parts[1::2], strict=True):
        text = " ".join(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", " ", inner)).split())
        more = int(span[1]) - 1 if (span := _SPAN.search(attributes)) else 0
        cells += [text] + [text if parse_play(text) else ""] * more
    # The lines that it took stay, so that a message names the line where a row starts.
    return f"|{'|'.join(cells)}|" + "\n" * max(1, row[0].count("\n"))
