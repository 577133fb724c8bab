"""One module for each subcommand, and the helpers that they share.

A command's module has a one-line docstring, which is its help, `add_arguments(parser)` and
`run(args)`. `run` may return an exit status, and raises `ValueError` for bad input. Every command
also takes `--json`. `--help` loads all these modules, so they import numba, matplotlib and tqdm
only inside `run`.
"""

BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 2, 130, 141
"""Exit statuses."""
