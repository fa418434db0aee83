"""A test program: its source files, and how each is compiled and linked."""

import dataclasses

HEADER = "program.h"


@dataclasses.dataclass
class Unit:
    """One source file."""

    stem: str
    cxx: bool
    bitcode: str | None  # "full" or "thin"; None for a file that stays native.
    flags: tuple[str, ...]  # Those that mean the same with and without LTO.
    archived: bool
    lines: list[str] = dataclasses.field(default_factory=list)

    @property
    def source(self):
        return self.stem + (".cpp" if self.cxx else ".c")


@dataclasses.dataclass
class Program:
    """Units in link order. The first holds main."""

    units: list[Unit]
    bitcode_flags: tuple[str, ...]
    link_flags: list[str]
    partitionings: list[list[str]]
    header: list[str] = dataclasses.field(default_factory=list)

    @property
    def cxx(self):
        return self.units[0].cxx

    def write(self, folder):
        (folder / HEADER).write_text("\n".join(self.header) + "\n")
        for unit in self.units:
            lines = [f'#include "{HEADER}"', *unit.lines]
            (folder / unit.source).write_text("\n".join(lines) + "\n")


def draw_program(rng, cxx):
    """A program of two to four files, still empty, with its build settings drawn."""
    count = rng.choice([2, 2, 3, 3, 3, 4])
    # A native file could derive from a class unseen, which whole-program vtables rule out.
    whole_vtables = cxx and rng.random() < 0.3
    native = _one_sometimes(rng, range(count), 0.4) if count > 2 and not whole_vtables else None
    plain_c = _one_sometimes(rng, range(1, count), 0.2) if count > 2 else None
    archived = _one_sometimes(rng, range(1, count), 0.3)
    kinds = rng.choice([["full"], ["thin"], rng.sample(["full", "thin"], 2)])
    levels = rng.choice([["-O2"], ["-O2"], ["-O0", "-O1", "-O2", "-O3", "-Os"]])
    shared = _some(rng, {"-g": 0.15, "-fPIC": 0.15})
    if whole_vtables:
        shared.append("-fvisibility=hidden")

    units = []
    for index in range(count):
        turn = sum(unit.bitcode is not None for unit in units)
        units.append(Unit(stem=f"file{index}",
                          cxx=cxx and index != plain_c,
                          bitcode=None if index == native else kinds[turn % len(kinds)],
                          flags=(rng.choice(levels), *shared),
                          archived=index == archived))

    return Program(units,
                   bitcode_flags=("-fwhole-program-vtables",) if whole_vtables else (),
                   link_flags=_draw_link_flags(rng, has_native=native is not None),
                   partitionings=_draw_partitionings(rng))


def _draw_link_flags(rng, has_native):
    flags = [f"--lto-O{rng.choice('0122222223')}", f"--threads={rng.choice('1112')}"]
    # Stock full LTO folds native functions whose addresses bitcode compares, so it could not
    # validate such a program.
    return flags + _some(rng, {"--gc-sections": 0.3, "--export-dynamic": 0.1,
                               "--icf=safe": 0 if has_native else 0.1})


def _draw_partitionings(rng):
    # Left alone, auto and metis would make one job of programs this small.
    return [["--slto-partitioner=auto", *_some(rng, {"--slto-job-size=50": 0.6})],
            ["--slto-partitioner=metis", "--slto-partitions=3"],
            ["--slto-partitioner=file"],
            ["--slto-partitioner=function"]]


def _some(rng, chances):
    return [flag for flag, chance in chances.items() if rng.random() < chance]


def _one_sometimes(rng, choices, chance):
    return rng.choice(choices) if rng.random() < chance else None
