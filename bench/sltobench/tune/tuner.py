"""Runs slto tune, and reads its reports."""

import json
import os
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..measure import timed
from ..rows import LinkSettings
from ..system import BenchError, Command, progress
from .subject import TRIAL, Recipe, Subject, short_digest


@dataclass(frozen=True)
class Product:
    """The file that the tuner writes, and its report."""
    file: Path
    report: Path
    seconds: float = 0  # Spent on it now.

    def section(self, name: str) -> dict[str, Any]:
        sections: list[dict[str, Any]] = json.loads(self.report.read_text())["sections"]
        for section in sections:
            if section["id"] == name:
                return section
        raise BenchError(f"{self.report} has no section called {name}")


def run_tuner(settings: LinkSettings, options: Command, file: Path, report: Path,
              link: Command = ()) -> Product:
    """Runs in the report's folder, and leaves the HTML page and the messages beside the report."""
    seconds = timed([settings.tool, "tune", *options, "-o", file, "--json", report,
                     "--report", report.with_suffix(".html"), *link],
                    report.parent, {**os.environ, "LC_ALL": "C"},
                    report.with_suffix(".log")).wall_s
    progress(f"{report.parent.name}: {report.stem} took {seconds:.0f} s")
    return Product(file, report, seconds)


def search(subject: Subject, label: str, options: Command, file: Path,
           recipe: Recipe = Recipe()) -> Product:
    """Has the tuner link and run the subject, and add what it finds to `file`."""
    command = shlex.join(subject.workload.command(Path(TRIAL)))
    # The first output is the standard one, which the tuner always checks.
    checks = [f"--check={name}" for name in subject.workload.outputs[1:]]
    return run_tuner(subject.settings, [*options, "--run", command, *checks], file,
                     subject.folder / f"{label}.json", subject.link_for_tuner(recipe))


def tuned(subject: Subject, label: str, options: Sequence[str], start: Product | None = None,
          reads: Sequence[Path] = (), recipe: Recipe = Recipe()) -> Product:
    """A tuning file of its own. That of a finished search with the same inputs is reused."""
    inputs = [*reads, *([start.file] if start else [])]
    label += "-" + short_digest(*options, *subject.settings.slto_flags,
                                *(file.read_text() for file in inputs))
    product = Product(subject.folder / f"{label}.yaml", subject.folder / f"{label}.json")
    if product.report.exists() and product.file.exists():
        return product
    product.file.unlink(missing_ok=True)
    if start:
        shutil.copy(start.file, product.file)
    return search(subject, label, options, product.file, recipe)


def required(file: Path, experiment: str) -> Path:
    if not file.is_file():
        raise BenchError(f"there is no {file}: run the experiment {experiment} first")
    return file
