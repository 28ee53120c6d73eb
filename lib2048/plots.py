"""Boards and charts in matplotlib. Chapter 7 builds `draw_board`."""

from collections.abc import Sequence

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch

from lib2048.checked import checking, rows_of_numbers
from lib2048.drawing.style import (
    BOARD_COLOR,
    DARK_INK,
    TILE_COLORS,
    font_scale,
    tile_colors,
)
from lib2048.rules import BoardLike, Cell

__all__ = ["chart", "draw_board", "histogram"]

CELL_INCHES = 0.7
TILE_POINTS = 0.9 * CELL_INCHES * 72

PAPER = "#faf8ef"
# Light enough that a black error bar shows on each.
CHART_COLORS = [TILE_COLORS[16], "#4585c2", "#35968a", "#ab6a9a", BOARD_COLOR]


def blank_figure(rows: int, columns: int) -> tuple[Figure, Axes]:
    """Return a bare board, on whose axes x counts columns and y counts rows."""
    inches = (columns * CELL_INCHES, rows * CELL_INCHES)
    figure, axes = plt.subplots(figsize=inches, facecolor=BOARD_COLOR)
    axes.set(position=(0, 0, 1, 1), xlim=(0, columns), ylim=(rows, 0))
    axes.axis("off")
    plt.close(figure)
    return figure, axes


def draw_tile(axes: Axes, cell: Cell, tile: int) -> None:
    """Draw one tile, or an empty cell for 0, on the axes of a `blank_figure`."""
    r, c = cell
    background, ink = tile_colors(tile)
    square = FancyBboxPatch((c + 0.12, r + 0.12), 0.76, 0.76, "round,pad=0.07")
    square.set(facecolor=background, linewidth=0)
    axes.add_patch(square)
    if tile != 0:
        label = axes.text(c + 0.5, r + 0.5, str(tile), color=ink, weight="bold")
        size = TILE_POINTS * font_scale(tile)
        label.set(size=size, ha="center", va="center_baseline")


def draw_board(board: BoardLike) -> Figure:
    """Return a figure of the board."""
    figure, axes = blank_figure(len(board), len(board[0]))
    for r, row in enumerate(board):
        for c, tile in enumerate(row):
            draw_tile(axes, (r, c), tile)
    return figure


draw_board = checking(draw_board, __name__, board=rows_of_numbers)


def chart(x_label: str, y_label: str) -> tuple[Figure, Axes]:
    """Return an empty chart with labelled axes, in the colours of the book."""
    inches = (4.5, 3)  # Any wider, and a phone shrinks the labels too far.
    figure, axes = plt.subplots(figsize=inches, facecolor=PAPER, layout="constrained")
    axes.locator_params(nbins=6)
    axes.set(xlabel=x_label, ylabel=y_label, facecolor=PAPER)
    axes.set_prop_cycle(color=CHART_COLORS)
    axes.spines[["top", "right"]].set_visible(False)
    plt.close(figure)
    return figure, axes


def histogram(values: Sequence[float], label: str) -> Figure:
    """Return a histogram of one number from each of many games, with their mean."""
    if len(values) == 0:
        raise ValueError(f"expected at least one value, got {values!r}")
    figure, axes = chart(label, "games")
    axes.hist(values, bins=30, edgecolor=PAPER)
    mean = sum(map(float, values)) / len(values)
    axes.axvline(mean, color=DARK_INK, linestyle="--", label=f"mean: {mean:,.0f}")
    axes.legend(frameon=False)
    return figure
