"""`blackjack-analysis`, or `python -m analysis.main`. Imports wait until Ctrl-C is handled."""

import sys


def main(argv: list[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    try:
        from game.ctrl_c import plain_ctrl_c

        with plain_ctrl_c():
            from analysis.command_line import run
        return run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        from analysis.commands import INTERRUPTED

        print("Interrupted.", file=sys.stderr)
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
