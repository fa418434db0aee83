"""The results as JSON, with every sample and the conditions of the run."""

import json
import os
import platform
import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from .experiment import Plan, Result
from .ratios import Table, geometric_means
from .system import run
from .variants import CLANG, GCC, STOCK_LLD


def write_json(path: Path, plan: Plan, results: Sequence[Result], table: Table) -> None:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    document = {
        "machine": {"processor": processor[1] if processor else platform.machine(),
                    "cores": os.cpu_count()},
        "tools": {tool: run([tool, "--version"], plan.scratch).splitlines()[0]
                  for tool in (CLANG.cc, STOCK_LLD, GCC.cc)},
        "settings": asdict(plan.settings),
        "results": [_entry(result, table) for result in results],
        "geomean": {row.name: means for row, means in geometric_means(table).items()},
    }
    path.write_text(json.dumps(document, indent=1, default=str) + "\n")


def _entry(result: Result, table: Table) -> dict[str, object]:
    return {
        "program": result.program, "row": result.row.name, "error": result.error,
        **table[result.program][result.row],
        "workload": result.workload,
        "links": [asdict(usage) for usage in result.links],
        "runs": [asdict(usage) for usage in result.runs],
    }
