"""The results as JSON, with every sample and the conditions of the run."""

import json
import os
import platform
import re
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from .measure import Usage
from .ratios import Table, geometric_means, tabulate
from .result import Result
from .rows import ROWS, LinkSettings
from .schedule import Schedule
from .sections import SECTIONS, Section
from .system import BENCH, BenchError, run
from .variants import CLANG, GCC, STOCK_LLD


@dataclass(frozen=True)
class Conditions:
    processor: str
    cores: int | None
    tools: dict[str, str]  # The first line of each one's --version.
    threads: int
    slto: str
    slto_flags: list[str]


@dataclass(frozen=True)
class Record:
    conditions: Conditions
    sections: list[Section]
    results: list[Result]

    def tables(self) -> dict[str, Table]:
        """By section name, for the sections of which something was measured."""
        figures = tabulate(self.results)
        tables: dict[str, Table] = {}
        for section in self.sections:
            for program, measured in figures.items():
                rows = {row: measured[row] for row in (*section.rows, *section.on_request)
                        if row in measured}
                if rows and program in section.programs:
                    tables.setdefault(section.name, {})[program] = rows
        return tables


def current_conditions(settings: LinkSettings) -> Conditions:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return Conditions(processor[1] if processor else platform.machine(), os.cpu_count(),
                      {tool: run([tool, "--version"], BENCH).splitlines()[0]
                       for tool in (CLANG.cc, STOCK_LLD, GCC.cc)},
                      settings.threads, str(settings.slto), list(settings.slto_flags))


def write_json(path: Path, record: Record) -> None:
    figures = tabulate(record.results)
    document: dict[str, Any] = {
        "conditions": asdict(record.conditions),
        "sections": [section.name for section in record.sections],
        "results": [asdict(result) | figures[result.program][result.row] | {"row": result.row.name}
                    for result in record.results],
        "geomean": {section: {row.name: means for row, means in geometric_means(table).items()}
                    for section, table in record.tables().items()},
    }
    path.write_text(json.dumps(document, indent=1) + "\n")


def read_json(path: Path) -> Record:
    try:
        document = json.loads(path.read_text())
        return Record(Conditions(**document["conditions"]),
                      [SECTIONS[name] for name in document["sections"]],
                      [_result(entry) for entry in document["results"]])
    except (KeyError, TypeError, ValueError) as error:
        raise BenchError(f"{path} is not what bench/run writes: {error!r}") from None


def _result(entry: dict[str, Any]) -> Result:
    entry = entry | {
        "row": ROWS[entry["row"]],
        "links": [Usage(**usage) for usage in entry["links"]],
        "runs": [Usage(**usage) for usage in entry["runs"]],
        "schedules": [Schedule(**schedule) for schedule in entry["schedules"]],
    }
    return Result(**{field.name: entry[field.name] for field in fields(Result)})
