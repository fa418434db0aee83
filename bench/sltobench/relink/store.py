"""Keeps edits and their objects in the benchmark's cache, and makes those that it lacks."""

import filecmp
import json
import shutil
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random

from ..build import build_tree
from ..capture import Link
from ..sources import PROGRAMS
from ..system import cache_root, progress, run
from ..variants import CLANG, THIN, Variant
from .compiler import check_reproducible, compile_units
from .draw import draw_edit
from .edits import Edit, kind_of
from .survey import Survey
from .units import Unit, captured_tree


@dataclass(frozen=True)
class CompiledEdit:
    number: int
    edit: Edit
    tree: Path
    objects: Path

    def objects_changed(self) -> int:
        """Many of a header's includers compile to what they were."""
        return len(self.edit.added) + sum(
            not filecmp.cmp(self.objects / unit.object, self.tree / unit.object, shallow=False)
            for unit in self.edit.recompiled)

    def apply(self, link_folder: Path) -> None:
        """Puts the new objects where the build would, in a copy of the captured link."""
        captured = captured_tree(link_folder, self.tree)
        neighbour = self.edit.witnesses[0].object
        for unit in self.edit.recompiled + self.edit.added:
            new = self.objects / unit.object
            is_added = unit in self.edit.added
            for archive in unit.archives:
                operation = ["ra", Path(neighbour).name] if is_added else ["r"]
                run([CLANG.ar, *operation, captured / archive, new], link_folder)
            if not unit.archives:
                shutil.copy(new, captured / unit.object)
                if is_added:
                    self._name_after(neighbour, unit.object, link_folder / "response.txt")

    def _name_after(self, neighbour: str, added: str, response: Path) -> None:
        old, new = (f"{captured_tree(Path(), self.tree) / name}\n" for name in (neighbour, added))
        response.write_text(response.read_text().replace(old, old + new))


def ensure_edits(program: str, thin_link: Link, variant: Variant, seed: int,
                 numbers: Iterable[int]) -> list[CompiledEdit]:
    """An edit depends on the program, the seed and its number, and on nothing else."""
    survey = Survey(thin_link, build_tree(PROGRAMS[program], THIN))
    tree = build_tree(PROGRAMS[program], variant)
    root = cache_root() / "edits" / program
    compiled = []
    for number in numbers:
        folder = root / f"seed-{seed}" / str(number)
        record = folder / "edit.json"
        if not record.exists():
            progress(f"drawing edit {number} of {program} ({kind_of(number)})")
            edit = draw_edit(survey, kind_of(number), Random(f"{program} {seed} {number}"),
                             folder / THIN.name)
            record.with_suffix(".partial").write_text(json.dumps(asdict(edit)))
            record.with_suffix(".partial").rename(record)
        edit = _load(record)
        units, objects = edit.recompiled + edit.added, folder / variant.name
        if not all((objects / unit.object).exists() for unit in units):
            progress(f"compiling edit {number} of {program} ({variant.name}): {edit.description}")
            compile_units(units, edit.files, tree, variant, objects)
        compiled.append(CompiledEdit(number, edit, tree, objects))

    # A makefile's units share its flags, so the smallest speaks for the rest.
    by_size = sorted((unit for each in compiled for unit in each.edit.recompiled),
                     key=lambda unit: -(tree / unit.object).stat().st_size)
    for unit in {unit.folder: unit for unit in by_size}.values():
        check_reproducible(unit, tree, variant, root / "unedited" / variant.name)
    return compiled


def _load(record: Path) -> Edit:
    fields = json.loads(record.read_text())
    for name in ("recompiled", "witnesses", "added"):
        fields[name] = [Unit(**unit) for unit in fields[name]]
    return Edit(**fields)
