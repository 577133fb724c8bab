"""`python -m game`, and the command `blackjack`. All else loads once Ctrl-C can be caught."""

import sys


def main(argv: list[str] | None = None) -> int:
    try:
        from game.ctrl_c import plain_ctrl_c

        with plain_ctrl_c():
            import gc
            import os

            from game.options import read_options

            options = read_options(argv)
            # Its name in a taskbar. As pygame loads, it would choose the name of this file.
            os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "retro-blackjack")
            gc.disable()  # Modules last as long as the game, so searching them is time lost.
            from game.ui.launch import launch

            gc.freeze()
            gc.enable()
        return launch(options.seed, options.sheet, options.data_dir)
    except KeyboardInterrupt:
        return 0
    except Exception:
        from game.failure import report_crash

        report_crash()
        return 1


if __name__ == "__main__":
    sys.exit(main())
