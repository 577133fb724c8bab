"""Exact odds, action values and strategy charts."""

from game.odds.chart import ROWS, UPCARDS, Chart, Row, parse_cell

__all__ = ["ROWS", "UPCARDS", "Chart", "Row", "parse_cell"]
