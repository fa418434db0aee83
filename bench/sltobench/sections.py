"""The benchmark's sections: one table each, of some rows on some programs."""

from collections.abc import Mapping
from dataclasses import dataclass

from . import browser, columns
from .columns import Column
from .kernels import find_kernels
from .rows import ROWS, THIN_TRACED, Row
from .sources import GOLD_LIBRARY, PROGRAMS, Source


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    programs: Mapping[str, Source]
    rows: tuple[Row, ...]
    columns: tuple[Column, ...]
    on_request: tuple[Row, ...] = ()  # Measured only if --rows names them.
    unlisted: tuple[Row, ...] = ()  # Measured for the sake of another row's figures.
    repeat: int = 3  # Links per row, unless --repeat is given.

    @property
    def all_rows(self) -> tuple[Row, ...]:
        return (*self.rows, *self.on_request, *self.unlisted)


def _rows(names: str) -> tuple[Row, ...]:
    return tuple(ROWS[name] for name in names.split())


_BY_FILE = _rows("slto-full-file slto-thin-file")

CORPUS = Section(
    "corpus", "The corpus", PROGRAMS, _rows("none full thin thin-jemalloc gcc slto-full slto-thin"),
    (*columns.LINK, columns.BUILD_CPU, columns.RSS, columns.TEXT, columns.TEXT_VS_FULL,
     columns.RUN, columns.INSTRUCTIONS, columns.INSTRUCTIONS_VS_FULL), on_request=_BY_FILE)
DEBUG = Section(
    "debug", "With debug info", PROGRAMS, _rows("full-g thin-g slto-full-g slto-thin-g"),
    (*columns.LINK, columns.RSS, *columns.DEBUG))
UNOPTIMIZED = Section(
    "O0", "At --lto-O0", PROGRAMS, _rows("thin-O0 slto-full-O0 slto-thin-O0"),
    (*columns.LINK, columns.RSS, columns.TEXT), on_request=_rows("full-O0"))
BROWSER = Section(
    "browser", "The browser-shaped link", {browser.PROGRAM: GOLD_LIBRARY},
    _rows("full-browser thin-browser slto-full-browser slto-thin-browser"),
    (*columns.LINK, columns.RSS, columns.TEXT, *columns.DEBUG, columns.RUN, columns.INSTRUCTIONS,
     columns.INSTRUCTIONS_VS_BEST))
SCALING = Section(
    "scaling", "Simulated scaling", PROGRAMS, _rows("thin slto-full slto-thin"),
    (*columns.SCHEDULE, *columns.SIMULATED), unlisted=(THIN_TRACED,))
KERNELS = Section(
    "kernels", "The small programs", find_kernels(),
    (*_rows("none full thin slto-full slto-thin"), *_BY_FILE),
    (columns.INSTRUCTIONS, columns.INSTRUCTIONS_VS_BEST), on_request=_rows("thin-jemalloc gcc"),
    repeat=1)

SECTIONS = {section.name: section
            for section in (CORPUS, DEBUG, UNOPTIMIZED, BROWSER, SCALING, KERNELS)}
