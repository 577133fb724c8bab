"""`python -m scripts.soak`."""

import argparse
import tempfile
from pathlib import Path

from scripts import soak
from scripts.soak.damaging import damage
from scripts.soak.killing import kills
from scripts.soak.random_input import events
from scripts.soak.restoring import restores

_TREATMENTS = {"events": events, "kills": kills, "damage": damage, "restores": restores}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=soak.__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("treatment", choices=_TREATMENTS)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    treat = _TREATMENTS[options.treatment]
    with tempfile.TemporaryDirectory() as folder:
        for name, times in sorted(treat(options.count, options.seed, Path(folder)).items()):
            print(f"{times:9,}  {name}")


if __name__ == "__main__":
    main()
