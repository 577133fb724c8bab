"""The pictures. Each module has a `plot_` function, which returns a figure from `canvas.page`."""
