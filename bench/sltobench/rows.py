"""The rows of the table: which objects are given to which linker."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from .capture import Link
from .measure import Usage, timed
from .schedule import SLTO_STATISTICS, THINLTO_TRACE, Probe
from .system import Command
from .variants import (BROWSER_FULL, BROWSER_THIN, FULL, FULL_DEBUG, GCC, GCC_LTO, NONE, STOCK_LLD,
                       THIN, THIN_DEBUG, Variant)


@dataclass(frozen=True)
class Row:
    name: str
    label: str
    variant: Variant
    uses_slto: bool = False
    flags: tuple[str, ...] = ()
    preload: str | None = None
    packages: tuple[str, ...] = ()
    probe: Probe | None = None
    shape: str = ""  # The end of its name, shared with the stock rows that it is compared with.


def _backends(shape: str, full: Variant, thin: Variant, *flags: str) -> tuple[Row, ...]:
    """Stock lld and slto, each on both kinds of bitcode."""
    rows = (Row("full", "stock full LTO", full), Row("thin", "stock ThinLTO", thin),
            Row("slto-full", "slto, -flto", full, uses_slto=True, probe=SLTO_STATISTICS),
            Row("slto-thin", "slto, -flto=thin", thin, uses_slto=True, probe=SLTO_STATISTICS))
    return tuple(replace(row, name=row.name + shape, shape=shape, flags=flags) for row in rows)


NO_LTO = Row("none", "no LTO", NONE)
STOCK_FULL, STOCK_THIN, *_SLTO = _backends("", FULL, THIN)
THIN_TRACED = Row("thin-traced", "stock ThinLTO, traced", THIN, probe=THINLTO_TRACE)

ROWS = {row.name: row for row in (
    NO_LTO, STOCK_FULL, STOCK_THIN, THIN_TRACED,
    Row("thin-jemalloc", "stock ThinLTO, jemalloc", THIN, preload="libjemalloc.so.2",
        packages=("libjemalloc2",)),
    Row("gcc", "GCC -flto", GCC_LTO),
    *_SLTO,
    *(replace(row, name=f"{row.name}-file", label=f"{row.label}, by file",
              flags=("--slto-partitioner=file",)) for row in _SLTO),
    # Stock full LTO merges gdb's debug types into something that its verifier refuses.
    *(replace(row, flags=("--disable-verify",)) if row.name == "full-g" else row
      for row in _backends("-g", FULL_DEBUG, THIN_DEBUG)),
    *_backends("-O0", FULL, THIN, "--lto-O0"),
    *_backends("-browser", BROWSER_FULL, BROWSER_THIN),
)}


@dataclass(frozen=True)
class LinkSettings:
    threads: int
    slto: Path
    slto_flags: tuple[str, ...]

    @property
    def tool(self) -> Path:
        """The `slto` command of the same build."""
        return self.slto.resolve().with_name("slto")


def replay(row: Row, link: Link, settings: LinkSettings, output: Path) -> Usage:
    command: Command
    if row.variant.toolchain == GCC:
        cwd, command = link.cwd, [*link.command, f"-flto={settings.threads}"]
    else:
        linker = [str(settings.slto), *settings.slto_flags] if row.uses_slto else [STOCK_LLD]
        # The user's flags follow the response file, so that they win over the captured ones.
        cwd, command = link.folder, [
            linker[0], "@response.txt", f"--threads={settings.threads}",
            f"--thinlto-jobs={settings.threads}", *linker[1:]]
    preload = {"LD_PRELOAD": row.preload} if row.preload else {}
    return timed([*command, *row.flags, "-o", output], cwd, {**os.environ, **preload})
