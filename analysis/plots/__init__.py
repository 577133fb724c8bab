"""The pictures. Each module draws one on a page from `canvas`, which styles and saves it."""
