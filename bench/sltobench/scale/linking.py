"""One measured link."""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..capture import Link
from ..measure import DEBUG_SECTIONS, Usage, section_bytes, sha256_of
from ..rows import LinkSettings, Row, replay
from ..system import BenchError, run
from .program import Generated

MIB = 1 << 20
FAILED = "FAILED"


@dataclass(frozen=True)
class Sample:
    label: str
    usage: Usage
    budget_mib: int | None
    debug_bytes: int
    sha256: str
    statistics: dict[str, Any]  # slto's --slto-stats.
    files: int | None = None
    instructions: int | None = None
    self_check: str | None = None
    loading_s: float | None = None


@dataclass(frozen=True)
class Linker:
    settings: LinkSettings
    scratch: Path

    @property
    def output(self) -> Path:
        return self.scratch / "program"

    def measure(self, row: Row, link: Link, budget_mib: int | None = None) -> Sample:
        return replace(self.measure_partial(row, link, budget_mib),
                       debug_bytes=section_bytes(self.output, DEBUG_SECTIONS),
                       sha256=sha256_of(self.output))

    def measure_partial(self, row: Row, link: Link, budget_mib: int | None = None) -> Sample:
        """Leaves the output unread, so the link may stop short of one."""
        statistics = self.scratch / "statistics.json"
        if row.uses_slto:
            row = with_flags(row, f"--slto-stats={statistics}")
        if budget_mib:
            row = with_flags(row, f"--slto-memory={budget_mib}M",
                             f"--slto-spill-dir={self.scratch}")
        # Or the link would pay for freeing the previous output.
        self.output.unlink(missing_ok=True)
        usage = replay(row, link, self.settings, self.output)
        return Sample(row.label, usage, budget_mib, 0, "",
                      json.loads(statistics.read_text()) if row.uses_slto else {})

    def measure_and_run(self, row: Row, program: Generated,
                        budget_mib: int | None = None) -> Sample:
        """A failed self-check is recorded, not raised: the link may have taken an hour."""
        sample = self.measure(row, program.link, budget_mib if row.uses_slto else None)
        try:
            self_check = run([self.output], self.scratch).strip()
        except BenchError as error:
            self_check = f"{FAILED}: {error}"
        return replace(sample, files=program.files, instructions=program.instructions,
                       self_check=self_check)


def with_flags(row: Row, *flags: str) -> Row:
    return replace(row, flags=(*row.flags, *flags))


def stated_floor_mib(error: BenchError) -> int:
    """The budget that a refused link asks for. Any other error is raised again."""
    if advice := re.search(r"--slto-memory=(\d+)M would do", str(error)):
        return int(advice[1])
    raise error
