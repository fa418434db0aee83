"""Relinks one program in one variant: unchanged, and after each edit."""

import json
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from ..capture import Link
from ..measure import sha256_of
from ..rows import LinkSettings, Row, replay
from ..variants import Variant
from .samples import SLTO, Sample, Step
from .store import CompiledEdit

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Plan:
    settings: LinkSettings
    linkers: Sequence[str]
    fills: int
    unchanged: int
    verify: int
    keep: Path | None


@dataclass
class Result:
    program: str
    variant: Variant
    edits: Sequence[CompiledEdit]
    samples: list[Sample] = field(default_factory=list)

    @property
    def name(self) -> str:
        return f"{self.program}-{self.variant.name}"


@dataclass(frozen=True)
class Experiment:
    result: Result
    link: Link
    linkers: Sequence[str]
    plan: Plan
    scratch: Path

    def run(self) -> Iterator[Sample]:
        """Yields each sample as soon as it is taken."""
        copy_link(self.link, None, self._inputs)
        yield from self._fill_caches()
        if self.plan.keep:
            for cache in map(self._warm_cache, self.linkers):
                _copy(cache, self.plan.keep / self.result.name / cache.name)
        for turn in range(self.plan.unchanged):
            for linker in _in_turn(self.linkers, turn):
                yield self._relink(linker, Step.UNCHANGED)
        for turn, edit in enumerate(self.result.edits):
            copy_link(self.link, edit, self._inputs)
            for linker in _in_turn(self.linkers, turn):
                yield self._relink(linker, Step.EDITED, edit.number)
            if turn < self.plan.verify and SLTO in self.linkers:
                yield self._link(SLTO, Step.UNCACHED, None, edit.number)

    def _fill_caches(self) -> Iterator[Sample]:
        for linker in self.linkers:
            rounds = self.plan.fills if linker == SLTO else 0
            steps = [step for turn in range(rounds)
                     for step in _in_turn((Step.UNCACHED, Step.FILL), turn)]
            for step in steps or [Step.FILL]:
                cache = self._warm_cache(linker) if step == Step.FILL else None
                if cache:
                    _remove(cache)
                    cache.mkdir()
                yield self._link(linker, step, cache)

    def _relink(self, linker: str, step: Step, edit: int | None = None) -> Sample:
        # On a copy, so that no link gains from an earlier edit's entries.
        cache = self.scratch / "cache"
        _copy(self._warm_cache(linker), cache)
        return self._link(linker, step, cache, edit)

    def _link(self, linker: str, step: Step, cache: Path | None, edit: int | None = None) -> Sample:
        output, stats = self.scratch / "output", self.scratch / "stats.json"
        output.unlink(missing_ok=True)
        stats.unlink(missing_ok=True)
        flags = [f"--thinlto-cache-dir={cache}"] if cache else []
        if linker == SLTO:
            flags.append(f"--slto-stats={stats}")
        row = Row(linker, linker, self.result.variant, uses_slto=linker == SLTO,
                  flags=tuple(flags))
        usage = replay(row, replace(self.link, folder=self._inputs), self.plan.settings, output)
        return Sample(linker, step, edit, usage, sha256_of(output),
                      json.loads(stats.read_text()) if linker == SLTO else {})

    @property
    def _inputs(self) -> Path:
        return self.scratch / "inputs"

    def _warm_cache(self, linker: str) -> Path:
        return self.scratch / f"{linker}-cache"


def copy_link(link: Link, edit: CompiledEdit | None, folder: Path) -> None:
    _copy(link.folder, folder)
    if edit:
        edit.apply(folder.absolute())


def _in_turn(items: Sequence[_Item], turn: int) -> list[_Item]:
    """Each round starts one later, so that drift favours none."""
    first = turn % len(items)
    return [*items[first:], *items[:first]]


def _copy(folder: Path, copy: Path) -> None:
    _remove(copy)
    shutil.copytree(folder, copy)


def _remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
