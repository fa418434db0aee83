"""The translation units of a captured link."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from ..capture import Link
from ..system import run
from ..variants import CLANG
from .commands import compile_commands, source_of


@dataclass(frozen=True)
class Unit:
    """Paths are relative to the build tree, so that a unit stands for every variant."""
    object: str
    archives: list[str]  # Those that hold the object. If none does, the link names it.
    folder: str
    command: list[str]

    def source(self, tree: Path) -> Path:
        return Path(os.path.normpath(tree / self.folder / source_of(self.command)))

    def with_source(self, source: Path) -> "Unit":
        old = source_of(self.command)
        return replace(self, command=[str(source) if word == old else word
                                      for word in self.command])


def captured_tree(link_folder: Path, tree: Path) -> Path:
    """Where lld's --reproduce put the link's part of the build tree."""
    return link_folder / tree.relative_to(tree.anchor)


def find_units(link: Link, tree: Path) -> list[Unit]:
    captured = captured_tree(link.folder, tree)
    archives: dict[Path, list[str]] = {
        path.relative_to(captured): [] for path in captured.rglob("*.o")}
    compiled = [log.with_suffix("") for log in tree.rglob("*.o.cpu")]
    for archive in sorted(captured.rglob("*.a")):
        names, content = run([CLANG.ar, "t", archive], tree).split(), archive.read_bytes()
        for path in compiled:
            if path.name in names and path.exists() and path.read_bytes() in content:
                archives.setdefault(path.relative_to(tree), []).append(
                    str(archive.relative_to(captured)))
    return [Unit(str(path), archives[path], str(folder), command)
            for path, (folder, command) in sorted(compile_commands(tree, archives).items())]
