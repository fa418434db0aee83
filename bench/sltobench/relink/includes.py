"""Which units include which headers."""

import json
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..system import run
from ..variants import THIN
from .units import Unit


def find_includers(units: Sequence[Unit], tree: Path) -> dict[Path, list[Unit]]:
    """By header, whether it is included directly or not."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as database:
        json.dump([{"directory": str(tree / unit.folder), "file": str(unit.source(tree)),
                    "arguments": [*unit.command, *THIN.flags, "-o", str(index)]}
                   for index, unit in enumerate(units)], database)
        database.flush()
        rules = run(["clang-scan-deps-22", "-j", "1", f"-compilation-database={database.name}"],
                    tree)
    includers: dict[Path, list[Unit]] = {}
    for rule in rules.replace("\\\n", " ").splitlines():
        target, _source, *headers = rule.split()
        unit = units[int(target.rstrip(":"))]
        for header in {os.path.normpath(tree / unit.folder / name) for name in headers}:
            includers.setdefault(Path(header), []).append(unit)
    return includers
