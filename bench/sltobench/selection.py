"""What the command line asks for: each program's rows, once, however many sections share them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from .columns import INSTRUCTIONS
from .rows import NO_LTO, Row
from .sections import Section
from .system import BenchError


@dataclass
class Task:
    repeat: int
    rows: list[Row] = field(default_factory=lambda: [NO_LTO])  # Its output is the reference.
    counted: set[Row] = field(default_factory=set)  # Those whose instructions a table shows.


def select_tasks(sections: Sequence[Section], programs: Collection[str], rows: Collection[str],
                 skipped: Collection[str], repeat: int | None) -> dict[str, Task]:
    """By program. With no `programs` or no `rows`, each section has its usual ones."""
    _check("program", programs, [name for section in sections for name in section.programs])
    _check("row", [*rows, *skipped],
           [NO_LTO.name, *(row.name for section in sections for row in section.all_rows)])
    tasks: dict[str, Task] = {}
    for section in sections:
        chosen = [row for row in section.all_rows if row.name not in skipped and (
            row.name in {NO_LTO.name, *rows} if rows else row not in section.on_request)]
        for program in section.programs:
            if chosen and (not programs or program in programs):
                task = tasks.setdefault(program, Task(repeat or section.repeat))
                task.rows += [row for row in chosen if row not in task.rows]
                if INSTRUCTIONS in section.columns:
                    task.counted.update(chosen)
    if not tasks:
        raise BenchError("the options leave nothing to measure")
    return tasks


def _check(kind: str, names: Collection[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            raise BenchError(f"the chosen sections have no {kind} '{name}'; "
                             f"choose from {', '.join(dict.fromkeys(known))}")
