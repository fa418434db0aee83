"""What has to be known about a program to edit it, each part found on first use."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from ..capture import Link
from ..system import cache_root
from .bitcode import Liveness, find_live
from .includes import find_includers
from .syntax import strip_comments
from .units import Unit, captured_tree, find_units

SOURCE_ENCODING = "latin-1"  # Keeps any bytes as they are.


@dataclass
class Survey:
    """Of the `thin` variant. The others get the same edits."""
    link: Link
    tree: Path

    @cached_property
    def units(self) -> list[Unit]:
        return find_units(self.link, self.tree)

    @cached_property
    def live(self) -> Liveness:
        return find_live(self.link)

    @cached_property
    def includers(self) -> dict[Path, list[Unit]]:
        return {header: units for header, units in find_includers(self.units, self.tree).items()
                if is_handwritten(header)}

    @cached_property
    def live_units(self) -> list[Unit]:
        """Those with handwritten source and some live code."""
        def names(unit: Unit) -> set[str]:
            captured = captured_tree(Path(), self.tree)
            return {str(captured / unit.object),
                    *(f"{captured / archive}({Path(unit.object).name})"
                      for archive in unit.archives)}

        return [unit for unit in self.units
                if names(unit) & self.live.files and is_handwritten(unit.source(self.tree))]

    def draw_unit(self, random: Random) -> Unit:
        """A longer file is likelier."""
        sizes = [unit.source(self.tree).stat().st_size for unit in self.live_units]
        return random.choices(self.live_units, sizes)[0]

    def readers(self, file: Path) -> list[Unit]:
        """What a build recompiles when `file` changes."""
        return [*(unit for unit in self.units if unit.source(self.tree) == file),
                *self.includers.get(file, [])]

    def callers(self, header: Path, name: str) -> list[Unit]:
        """The header's live includers whose own text calls something of that name."""
        return [unit for unit in self.includers[header] if name in self._calls.get(unit.object, ())]

    @cached_property
    def _calls(self) -> dict[str, set[str]]:
        return {unit.object: set(re.findall(r"(\w+)\s*\(",
                                            strip_comments(read_source(unit.source(self.tree)))))
                for unit in self.live_units}


def is_handwritten(file: Path) -> bool:
    """As against the system's, or generated: by the build, or by bison or flex before it."""
    return file.is_relative_to(cache_root() / "src") and "\n#line " not in read_source(file)


def read_source(file: Path) -> str:
    return file.read_bytes().decode(SOURCE_ENCODING)
