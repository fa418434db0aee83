"""The rows of the table: which objects are given to which linker."""

import os
from dataclasses import dataclass
from pathlib import Path

from .capture import Link
from .measure import Usage, timed
from .system import Command
from .variants import FULL, GCC, GCC_LTO, NONE, STOCK_LLD, THIN, Variant


@dataclass(frozen=True)
class Row:
    name: str
    label: str
    variant: Variant
    uses_slto: bool = False
    flags: tuple[str, ...] = ()
    preload: str | None = None
    packages: tuple[str, ...] = ()


NO_LTO = Row("none", "no LTO", NONE)
STOCK_FULL = Row("full", "stock full LTO", FULL)
STOCK_THIN = Row("thin", "stock ThinLTO", THIN)
_BY_FILE = ("--slto-partitioner=file",)

ROWS = {row.name: row for row in (
    NO_LTO, STOCK_FULL, STOCK_THIN,
    Row("thin-jemalloc", "stock ThinLTO, jemalloc", THIN, preload="libjemalloc.so.2",
        packages=("libjemalloc2",)),
    Row("gcc", "GCC -flto", GCC_LTO),
    Row("slto-full", "slto, -flto", FULL, uses_slto=True),
    Row("slto-thin", "slto, -flto=thin", THIN, uses_slto=True),
    Row("slto-full-file", "slto, -flto, by file", FULL, uses_slto=True, flags=_BY_FILE),
    Row("slto-thin-file", "slto, -flto=thin, by file", THIN, uses_slto=True, flags=_BY_FILE),
)}
CORPUS_ROWS = ("none", "full", "thin", "gcc", "slto-full", "slto-thin")
KERNEL_ROWS = ("none", "full", "thin", "slto-full", "slto-thin", "slto-full-file",
               "slto-thin-file")


@dataclass(frozen=True)
class LinkSettings:
    threads: int
    slto: Path
    slto_flags: tuple[str, ...]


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
