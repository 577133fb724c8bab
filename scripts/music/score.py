"""Reading a score. docs/internals/art.md describes the notation."""

import re
from typing import NamedTuple

PARTS = ("bass", "piano", "vibes", "brushes")
BEATS = 4
"""In a bar."""
SWING = 0.64
"""How far through a beat its second eighth note comes."""

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_STROKES = ("o", "x", "X")


class Note(NamedTuple):
    start: float
    end: float
    """Both are in beats."""
    name: str
    pitches: tuple[int, ...]
    """As MIDI numbers them: 60 is middle C. A stroke of the brushes has none."""


class Score(NamedTuple):
    tempo: int
    """Beats a minute."""
    beats: int
    parts: dict[str, list[Note]]


def read(text: str) -> Score:
    tempo = bars = 0
    chords: dict[str, tuple[int, ...]] = dict.fromkeys(_STROKES, ())
    parts: dict[str, list[Note]] = {part: [] for part in PARTS}
    for number, line in enumerate(text.splitlines(), 1):
        line = line.partition(";")[0]
        try:
            match line.split():
                case ["tempo", speed]:
                    tempo = int(speed)
                case ["chord", name, *notes]:
                    chords[name] = tuple(map(pitch, notes))
                case [_, *_]:
                    if line.count("|") != len(PARTS) - 1:
                        raise ValueError(f"a bar is {' | '.join(PARTS)}")
                    for part, cell in zip(PARTS, line.split("|"), strict=True):
                        _add_bar(parts[part], bars * BEATS, cell.split(), chords)
                    bars += 1
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    return Score(tempo, bars * BEATS, parts)


def pitch(name: str) -> int:
    if not (found := re.fullmatch(r"([A-G])([#b]?)(\d)", name)):
        raise ValueError(f"{name!r} is no note, and no chord that has been named")
    letter, accidental, octave = found.groups()
    return 12 * (int(octave) + 1) + _SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental]


def _add_bar(
    notes: list[Note], first: int, words: list[str], chords: dict[str, tuple[int, ...]]
) -> None:
    if len(words) not in (1, 2, 4, 8):
        raise ValueError(f"a part has 1, 2, 4 or 8 steps in a bar, not {len(words)}")
    for step, word in enumerate(words):
        start, end = (first + _swung(each * BEATS / len(words)) for each in (step, step + 1))
        if word == "-":
            if not notes or notes[-1].end != start:
                raise ValueError("a '-' has no note before it to hold")
            notes[-1] = notes[-1]._replace(end=end)
        elif word != ".":
            notes.append(Note(start, end, word, chords[word] if word in chords else (pitch(word),)))


def _swung(beat: float) -> float:
    return int(beat) + SWING if beat % 1 else beat
