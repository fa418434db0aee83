"""The figures of one program and variant, from however many samples were taken."""

import math
import statistics
from collections.abc import Sequence

from ..ratios import Figures
from .samples import SLTO, THINLTO, Sample, Step


def summarize(samples: Sequence[Sample]) -> Figures:
    """A figure is left out if its samples are missing."""
    def select(linker: str, step: Step) -> list[Sample]:
        # An edit's uncached link serves only to check the output.
        return [sample for sample in samples if (sample.linker, sample.step) == (linker, step)
                and (sample.edit is None or step == Step.EDITED)]

    figures: Figures = {}

    def spread(name: str, values: Sequence[float]) -> None:
        if values:
            figures[name] = statistics.median(values)
            figures[f"{name}_p90"] = sorted(values)[math.ceil(0.9 * len(values)) - 1]

    def ratio(name: str, numerator: str, denominator: str) -> None:
        if numerator in figures and figures.get(denominator, 0) > 0:
            figures[name] = figures[numerator] / figures[denominator]

    for linker in (THINLTO, SLTO):
        for step in Step:
            usages = [sample.usage for sample in select(linker, step)]
            spread(f"{linker}_{step.name.lower()}_s", [usage.wall_s for usage in usages])
            spread(f"{linker}_{step.name.lower()}_cpu_s", [usage.cpu_s for usage in usages])
        if {f"{linker}_edited_s", f"{linker}_unchanged_s"} <= figures.keys():
            figures[f"{linker}_above_unchanged_s"] = (
                figures[f"{linker}_edited_s"] - figures[f"{linker}_unchanged_s"])
    ratio("speedup", "thinlto_edited_s", "slto_edited_s")
    ratio("speedup_above_unchanged", "thinlto_above_unchanged_s", "slto_above_unchanged_s")
    ratio("thinlto_edited_vs_unchanged", "thinlto_edited_s", "thinlto_unchanged_s")
    ratio("unchanged_vs_thinlto", "slto_unchanged_s", "thinlto_unchanged_s")
    ratio("fill_vs_uncached", "slto_fill_s", "slto_uncached_s")
    ratio("fill_vs_uncached_cpu", "slto_fill_cpu_s", "slto_uncached_cpu_s")

    edited = select(SLTO, Step.EDITED)
    stock = {sample.edit: sample.usage.wall_s for sample in select(THINLTO, Step.EDITED)}
    figures["edits"] = len(edited or stock)
    spread("recompiled", [share for sample in edited
                          if (share := sample.recompiled_share()) is not None])
    if losses := [sample.usage.wall_s - stock[sample.edit]
                  for sample in edited if sample.edit in stock]:
        figures["worst_loss_s"] = max(losses)
    return figures


def compare_outputs(samples: Sequence[Sample]) -> list[tuple[Sample, bool]]:
    """slto's cached links that have an uncached twin, and whether the two outputs are the same."""
    ours = [sample for sample in samples if sample.linker == SLTO]
    clean = {sample.edit: sample.output_sha256 for sample in ours if sample.step == Step.UNCACHED}
    return [(sample, sample.output_sha256 == clean[sample.edit])
            for sample in ours if sample.step != Step.UNCACHED and sample.edit in clean]
