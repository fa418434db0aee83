"""One timed link."""

from dataclasses import dataclass
from enum import Enum
from typing import Any

from ..measure import Usage
from .edits import kind_of

THINLTO = "thinlto"
SLTO = "slto"


class Step(str, Enum):
    UNCACHED = "no cache"
    FILL = "empty cache"
    UNCHANGED = "no change"
    EDITED = "edited"


@dataclass(frozen=True)
class Sample:
    linker: str
    step: Step
    edit: int | None
    usage: Usage
    output_sha256: str
    stats: dict[str, Any]  # From --slto-stats.

    def recompiled_share(self) -> float | None:
        if "instructions_compiled" not in self.stats:
            return None
        return float(self.stats["instructions_compiled"] / self.stats["instructions_owned"])

    def describe(self) -> str:
        edit = f" {self.edit} ({kind_of(self.edit)})" if self.edit else ""
        parts = [f"{self.usage.wall_s:.2f} s"]
        if (share := self.recompiled_share()) is not None:
            missed = self.stats["jobs"] - self.stats["jobs_from_cache"]
            parts += [f"{missed} of {self.stats['jobs']} jobs", f"{share:.1%} of instructions",
                      f"{self.stats['files_scanned']} files scanned"]
        return f"{self.linker}, {self.step.value}{edit}: {', '.join(parts)}"
