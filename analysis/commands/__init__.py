"""One module for each subcommand, and the helpers that they share.

A command's module has a one-line docstring, which is its help, `add_arguments(parser)` and
`run(args)`. `run` may return an exit status, and raises `ValueError` for bad input. All these
modules load to list their help, so they import NumPy, numba, matplotlib and tqdm only in `run`.
"""
