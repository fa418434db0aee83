"""The results as Markdown tables and as JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from ..columns import Column
from ..markdown import render_table
from .edits import kind_of
from .experiment import Result
from .summary import compare_outputs, summarize

# Below this many no-change relinks, the fixed cost of a link hides most of what a cache saves.
_FIXED_COST_DOMINATES = 15

_TABLES = {
    "Relinks after an edit": (
        Column("Edits", "edits", 0),
        Column("ThinLTO s", "thinlto_edited_s", 2), Column("p90", "thinlto_edited_s_p90", 2),
        Column("slto s", "slto_edited_s", 2), Column("p90", "slto_edited_s_p90", 2),
        Column("Speedup", "speedup", 1),
        Column("Above no change", "speedup_above_unchanged", 1),
        Column("Recompiled %", "recompiled", 1, 0.01), Column("p90", "recompiled_p90", 1, 0.01),
        Column("Worst loss s", "worst_loss_s", 2)),
    "Relinks with no change": (
        Column("ThinLTO s", "thinlto_unchanged_s", 3), Column("slto s", "slto_unchanged_s", 3),
        Column("vs ThinLTO", "unchanged_vs_thinlto", 2),
        Column("ThinLTO, edit vs no change", "thinlto_edited_vs_unchanged", 1)),
    "slto filling an empty cache": (
        Column("No cache s", "slto_uncached_s", 2), Column("Filling s", "slto_fill_s", 2),
        Column("vs no cache", "fill_vs_uncached", 3),
        Column("No cache CPU s", "slto_uncached_cpu_s", 2),
        Column("Filling CPU s", "slto_fill_cpu_s", 2),
        Column("vs no cache", "fill_vs_uncached_cpu", 3)),
}


def markdown(results: Sequence[Result]) -> str:
    rows = [(result, summarize(result.samples)) for result in results if result.samples]
    parts = []
    for title, columns in _TABLES.items():
        lines = [[result.program, result.variant.name,
                  *(column.cell(figures) for column in columns)]
                 for result, figures in rows]
        parts += [title, render_table(["Program", "Variant", *(column.title for column in columns)],
                                      lines, 2)]
    for result, figures in rows:
        if multiple := figures.get("thinlto_edited_vs_unchanged"):
            verdict, column = (("under", "Above no change") if multiple < _FIXED_COST_DOMINATES
                               else ("not under", "Speedup"))
            parts.append(f"{result.name}: ThinLTO's median is {verdict} {_FIXED_COST_DOMINATES} "
                         f'of its no-change relinks, so compare by "{column}".')
        if same := [is_same for _, is_same in compare_outputs(result.samples)]:
            parts.append(f"{result.name}: {sum(same)} of {len(same)} cached outputs that were "
                         "compared are identical to the clean link's.")
    return "\n\n".join(parts)


def write_json(path: Path, conditions: Mapping[str, object], results: Sequence[Result]) -> None:
    document: dict[str, object] = {**conditions, "results": [_entry(result) for result in results]}
    # An interruption leaves the previous version whole.
    partial = path.with_name(f"{path.name}.partial")
    partial.write_text(json.dumps(document, indent=1, default=str) + "\n")
    partial.rename(path)


def _entry(result: Result) -> dict[str, object]:
    return {
        "program": result.program, "variant": result.variant.name, **summarize(result.samples),
        "edit_list": [{"number": each.number, "kind": kind_of(each.number),
                       "description": each.edit.description,
                       "files_compiled": len(each.edit.recompiled + each.edit.added),
                       "objects_changed": each.objects_changed()}
                      for each in result.edits],
        "samples": [asdict(sample) for sample in result.samples],
    }
