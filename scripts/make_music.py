"""Play the score `sprites/source/lounge.txt` into `sprites/sounds/lounge.ogg`."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from scripts.music import band, score  # noqa: E402

SCORE = ROOT / "sprites" / "source" / "lounge.txt"
RECORDING = ROOT / "sprites" / "sounds" / "lounge.ogg"


def main() -> None:
    import soundfile

    mix = band.play(score.read(SCORE.read_text(encoding="utf-8-sig")))
    with soundfile.SoundFile(RECORDING, "w", band.RATE, 2, compression_level=1) as file:
        for start in range(0, len(mix), band.RATE):  # The encoder keeps each write on its stack.
            file.write(mix[start : start + band.RATE])


if __name__ == "__main__":
    main()
