"""Compiles units from edited text, without touching the source or the build tree."""

import json
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..system import BenchError, run
from ..variants import Variant
from .survey import SOURCE_ENCODING, read_source
from .units import Unit


def compile_units(units: Iterable[Unit], files: Mapping[str, str], tree: Path, variant: Variant,
                  output: Path) -> None:
    """Compiles those that the folder `output` lacks. `files` has the new text by path."""
    with tempfile.TemporaryDirectory(prefix="slto-bench-") as scratch:
        overlay = _write_overlay(files, Path(scratch))
        for unit in units:
            target, source = output / unit.object, unit.source(tree)
            if target.exists():
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            if not source.exists():
                # clang's driver looks for its input without the overlay.
                added = target.with_name(source.name)
                added.write_text(files[str(source)], SOURCE_ENCODING)
                unit = unit.with_source(added)
            run([*unit.command, *variant.flags, "-ivfsoverlay", overlay, "-o", target],
                tree / unit.folder)


def check_reproducible(unit: Unit, tree: Path, variant: Variant, output: Path) -> None:
    """Unedited text has to give the corpus's object, or a relink would see more than the edit."""
    source = unit.source(tree)
    compile_units([unit], {str(source): read_source(source)}, tree, variant, output)
    if (output / unit.object).read_bytes() != (tree / unit.object).read_bytes():
        raise BenchError(f"compiling {source} again does not give {tree / unit.object}")


def _write_overlay(files: Mapping[str, str], folder: Path) -> Path:
    roots = []
    for index, (path, text) in enumerate(files.items()):
        copy = folder / str(index)
        copy.write_bytes(text.encode(SOURCE_ENCODING))
        roots.append({"type": "file", "name": path, "external-contents": str(copy)})
    overlay = folder / "overlay.json"
    # The bitcode keeps the names that the build gave.
    overlay.write_text(json.dumps({"version": 0, "use-external-names": False, "roots": roots}))
    return overlay
