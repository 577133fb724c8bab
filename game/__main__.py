"""`python -m game`, and the command `blackjack`. All else loads once Ctrl-C can be caught."""

import sys


def main(argv: list[str] | None = None) -> int:
    try:
        from game.ctrl_c import plain_ctrl_c

        with plain_ctrl_c():
            import gc

            from game.options import read_options

            options = read_options(argv)
            gc.disable()  # Modules last as long as the game, so searching them is time lost.
            from game.ui.launch import launch

            gc.freeze()
            gc.enable()
        return launch(options.seed, options.sheet, options.data_dir)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
