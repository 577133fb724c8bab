"""`python -m scripts.soak`."""

import argparse
import tempfile
from pathlib import Path
from pkgutil import resolve_name

from scripts import soak

_TREATMENTS = {
    "events": "random_input:events",
    "kills": "killing:kills",
    "daily-kills": "killing_daily:daily_kills",
    "tour-kills": "killing_tour:tour_kills",
    "damage": "damaging:damage",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=soak.__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("treatment", choices=_TREATMENTS)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    treat = resolve_name(f"scripts.soak.{_TREATMENTS[options.treatment]}")
    with tempfile.TemporaryDirectory() as folder:
        for name, times in sorted(treat(options.count, options.seed, Path(folder)).items()):
            print(f"{times:9,}  {name}")


if __name__ == "__main__":
    main()
