"""The samples as Markdown."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ..markdown import render_table
from .experiments import Growth, Launches, LinkPair

_Sample = TypeVar("_Sample", bound=Growth | Launches)


def _with_totals(header: list[str], samples: Sequence[_Sample],
                 cells: Callable[[Sequence[_Sample]], list[str]]) -> str:
    lines = []
    variants = dict.fromkeys(sample.variant for sample in samples)
    for variant in variants:
        group = [sample for sample in samples if sample.variant == variant]
        lines += [[sample.program, variant, *cells([sample])] for sample in group]
        if len(group) > 1:
            lines.append(["total", variant, *cells(group)])
    if len(variants) > 1:
        lines.append(["total", "all", *cells(samples)])
    return render_table(["Program", "Variant", *header], lines, 2)


def growth(samples: Sequence[Growth]) -> str:
    def cells(group: Sequence[Growth]) -> list[str]:
        plain = sum(each.plain_bytes for each in group)
        annotated = sum(each.annotated_bytes for each in group)
        return [str(sum(each.files for each in group)), f"{plain:,}", f"{annotated:,}",
                f"{100 * (annotated / plain - 1):.2f}"]

    return "Bitcode, before and after `slto annotate`:\n\n" + _with_totals(
        ["Files", "Plain bytes", "Annotated bytes", "Added %"], samples, cells)


def launches(samples: Sequence[Launches]) -> str:
    def cells(group: Sequence[Launches]) -> list[str]:
        files, added_s = sum(each.files for each in group), sum(each.added_s for each in group)
        # Programs give like numbers of files, so each is scaled back to its whole build.
        share = (sum(each.program_compile_s * each.added_s / each.compile_s for each in group)
                 / sum(each.program_compile_s for each in group))
        return [str(files), f"{sum(each.compile_s for each in group):.2f}", f"{added_s:.2f}",
                f"{1000 * added_s / files:.0f}", f"{100 * share:.2f}"]

    return "CPU time that the launcher adds to compiling:\n\n" + _with_totals(
        ["Files drawn", "Compiling s", "Added s", "ms per file", "Added %"], samples, cells)


def links(pairs: Sequence[LinkPair]) -> str:
    return "Links of plain and of annotated files:\n\n" + render_table(
        ["Program", "Same output", "Scanned, plain", "Annotated", "Annotate phase s, plain",
         "Annotated", "Link s, plain", "Annotated"],
        [[pair.program, "yes" if pair.is_identical else "NO", *map(str, pair.files_scanned),
          *(f"{seconds:.3f}" for seconds in pair.annotate_s),
          *(f"{seconds:.2f}" for seconds in pair.link_s)] for pair in pairs], 2)
