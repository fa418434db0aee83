"""The experiments. Each yields its samples as it goes, and the first is its table's baseline."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..corpus import ensure_links
from ..rows import NO_LTO, ROWS, Row
from ..sources import PROGRAMS
from ..system import BenchError
from ..variants import FULL, THIN, THIN_DEBUG, Variant
from .lazy import measure_loading
from .linking import MIB, Linker, Sample, stated_floor_mib, with_flags
from .objects import finished_objects
from .program import Generated, Recipe, ensure_program

LINKERS = {"thin": ROWS["thin"], "slto": replace(ROWS["slto-thin"], label="slto")}
_SLTO = LINKERS["slto"]
_TENTH = 0.1
_BUDGET_SHARE = 0.6
_FULL_SIZE_BUDGET_MIB = 2048
_UNLIMITED = with_flags(replace(_SLTO, label="slto, unlimited"), "--slto-memory=1024G")


@dataclass(frozen=True)
class Setup:
    linker: Linker
    full_size: Recipe
    generator: Path | None
    rows: Sequence[Row]
    debug_program: str
    lazy_program: str
    points: int

    def program(self, share: float = 1, variant: Variant = THIN) -> Generated:
        recipe = replace(self.full_size, scale=self.full_size.scale * share, variant=variant)
        return ensure_program(recipe, self.generator, self.linker.settings)


def _debug(setup: Setup) -> Iterator[Sample]:
    name, linker = setup.debug_program, setup.linker
    thin, full, slto = ROWS["thin-g"], ROWS["full-g"], ROWS["slto-thin-g"]
    links = ensure_links({name: PROGRAMS[name]}, {thin.variant, full.variant},
                         linker.settings.threads)
    yield linker.measure(slto, links[name, slto.variant])
    yield linker.measure(replace(NO_LTO, label="lld, slto's objects"),
                         finished_objects(linker, slto, links[name, slto.variant]))
    for row in (thin, full):
        yield linker.measure(row, links[name, row.variant])


def _budget(setup: Setup) -> Iterator[Sample]:
    program = setup.program(_TENTH, THIN_DEBUG)
    unlimited = setup.linker.measure_and_run(_UNLIMITED, program)
    yield unlimited
    yield _at_least_floor(setup, program,
                          round(_BUDGET_SHARE * unlimited.usage.peak_rss_bytes / MIB))


def _curve(setup: Setup) -> Iterator[Sample]:
    program = setup.program(_TENTH, THIN_DEBUG)
    unlimited = setup.linker.measure_and_run(_UNLIMITED, program)
    yield unlimited
    tightest = _at_least_floor(setup, program, 1)
    yield tightest
    floor = tightest.budget_mib or 0
    step = (unlimited.usage.peak_rss_bytes / MIB - floor) / setup.points
    for point in range(1, setup.points if step >= 1 else 0):
        yield setup.linker.measure_and_run(_SLTO, program, round(floor + point * step))


def _at_least_floor(setup: Setup, program: Generated, budget_mib: int) -> Sample:
    try:
        return setup.linker.measure_and_run(_SLTO, program, budget_mib)
    except BenchError as error:
        return setup.linker.measure_and_run(replace(_SLTO, label="slto, at its floor"), program,
                                            stated_floor_mib(error))


def _growth(setup: Setup) -> Iterator[Sample]:
    for share in (_TENTH, 1):
        yield setup.linker.measure_and_run(_SLTO, setup.program(share), _FULL_SIZE_BUDGET_MIB)


def _full(setup: Setup) -> Iterator[Sample]:
    for row in setup.rows:
        yield setup.linker.measure_and_run(row, setup.program(), _FULL_SIZE_BUDGET_MIB)


def _relink(setup: Setup) -> Iterator[Sample]:
    program = setup.program()
    stages = {"empty cache": program, "one edit": replace(program, link=program.edited_link)}
    for row in setup.rows:
        cached = with_flags(row, f"--thinlto-cache-dir={setup.linker.scratch / row.name}")
        for stage, inputs in stages.items():
            yield setup.linker.measure_and_run(replace(cached, label=f"{row.label}, {stage}"),
                                               inputs, _FULL_SIZE_BUDGET_MIB)


def _lazy(setup: Setup) -> Iterator[Sample]:
    name, linker = setup.lazy_program, setup.linker
    links = ensure_links({name: PROGRAMS[name]}, [FULL], linker.settings.threads)
    return measure_loading(linker, links[name, FULL])


@dataclass(frozen=True)
class Experiment:
    title: str
    run: Callable[[Setup], Iterator[Sample]]
    has_one_output: bool = False  # Its links differ only in their budget.


CURVE = "curve"
EXPERIMENTS = {
    "debug": Experiment("A corpus program with -g", _debug),
    "budget": Experiment("A tenth of full size with -g, under a budget", _budget, True),
    CURVE: Experiment("Time against budget, at a tenth of full size with -g", _curve, True),
    "growth": Experiment("From a tenth to full size", _growth),
    "full": Experiment("Full size", _full),
    "relink": Experiment("A one-edit relink at full size", _relink),
    "lazy": Experiment("Lazy against eager loading", _lazy),
}
