"""Tables of ratios with a line for each program."""

from collections.abc import Callable, Iterable, Sequence

Figures = Sequence[float | None]


def cells(figures: Iterable[float | None], decimals: int = 3) -> list[str]:
    return ["" if figure is None else f"{figure:.{decimals}f}" for figure in figures]


def summary(combine: Callable[[list[float]], float], lines: Iterable[Figures]) -> Figures:
    """Of each column, over the lines that have a figure in it."""
    columns = ([figure for figure in column if figure is not None] for column in zip(*lines))
    return [combine(column) if column else None for column in columns]
