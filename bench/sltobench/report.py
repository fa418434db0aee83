"""Presents a record: tables on standard output, charts, and the documentation."""

import re
import shlex
import textwrap
from pathlib import Path

from . import docs
from .chart import draw_chart
from .markdown import kernel_table, row_table
from .record import Record
from .rows import NO_LTO
from .sections import KERNELS, SECTIONS, Section
from .system import progress


def report(record: Record, charts: Path | None, update_docs: bool) -> None:
    for name, table in record.tables().items():
        section = SECTIONS[name]
        text = kernel_table(table) if section is KERNELS else row_table(table, section.columns)
        text += f"\n\n{_caption(record, section)}"
        print(f"## {section.title}\n\n{text}\n", flush=True)
        if charts and (chart := draw_chart(name, table, charts)):
            progress(f"wrote {chart}")
        if update_docs:
            if chart := draw_chart(name, table, docs.PAGE.parent):
                text = f"![{section.title}: link times]({chart.name})\n\n{text}"
            docs.replace_block(name, text)
            progress(f"rewrote '{name}' in {docs.PAGE}")


def _caption(record: Record, section: Section) -> str:
    """The machine, and a command that measures this table again."""
    conditions = record.conditions
    results = [result for result in record.results
               if result.program in section.programs and result.row in section.all_rows]
    programs = list(dict.fromkeys(result.program for result in results))
    rows = list(dict.fromkeys(result.row for result in results))
    command = ["bench/run", "--sections", section.name]
    if len(programs) < len(section.programs):
        command += ["--programs", ",".join(programs)]
    if set(rows) != {*section.rows, *section.unlisted}:
        command += ["--rows", ",".join(row.name for row in rows if row != NO_LTO) or NO_LTO.name]
    command += ["--threads", str(conditions.threads),
                "--repeat", str(max(1, *(len(result.links) for result in results))),
                "--runs", str(max(len(result.runs) for result in results))]
    if conditions.slto_flags:
        command.append(f"--slto-flags={shlex.join(conditions.slto_flags)}")
    tools = ", ".join(f"{tool} {version[0]}" for tool, banner in conditions.tools.items()
                      if (version := re.search(r"\d+\.\d+\.\d+", banner)))
    machine = f"on {conditions.cores} cores of {conditions.processor}, with {tools}."
    return f"From `{shlex.join(command)}`\n{textwrap.fill(machine, 100)}"
