"""The plot of link time against budget."""

from collections.abc import Sequence
from pathlib import Path

from ..chart import SLTO_COLOURS, STOCK_COLOURS, STYLE, PACKAGES
from ..system import BenchError
from .linking import MIB, Sample


def draw_curve(samples: Sequence[Sample], path: Path) -> None:
    """The first sample is the unlimited link."""
    try:
        import matplotlib.figure  # type: ignore[import]  # Late: this run may have installed it.
    except ImportError:
        raise BenchError(f"this Python cannot import matplotlib ({PACKAGES[0]}); "
                         "draw the plot with --from-json in one that can") from None
    unlimited, *limited = samples
    with matplotlib.rc_context(STYLE):
        figure = matplotlib.figure.Figure(figsize=(6, 3.4), layout="constrained")
        axes = figure.subplots()
        axes.plot([sample.budget_mib for sample in limited],
                  [sample.usage.wall_s for sample in limited], "o-", color=SLTO_COLOURS["full"],
                  label="under a budget")
        axes.plot(unlimited.usage.peak_rss_bytes / MIB, unlimited.usage.wall_s, "s",
                  color=STOCK_COLOURS["full"], label="unlimited, at its peak RSS")
        axes.set(xlabel="--slto-memory (MiB)", ylabel="Link time (s)",
                 ylim=(0, 1.15 * max(sample.usage.wall_s for sample in samples)))
        axes.legend(loc="lower right")
        figure.savefig(path, format="svg", metadata={"Date": None})
