"""A copy of a captured link with annotations in its bitcode."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..capture import Link
from ..scale.linking import Linker
from ..scale.objects import holds_bitcode
from ..system import run
from ..variants import CLANG


@contextmanager
def annotated_copy(linker: Linker, link: Link) -> Iterator[Link]:
    folder = linker.scratch / "annotated"
    copy = replace(link, folder=shutil.copytree(link.folder, folder))
    run([linker.settings.tool, "annotate", *_bitcode_inputs(copy)], folder)
    yield copy
    shutil.rmtree(folder)


def bitcode_sizes(link: Link) -> list[int]:
    """Of each object and archive member, so that an archive's index does not count."""
    sizes = []
    for path in _bitcode_inputs(link):
        if path.suffix == ".a":
            listing = run([CLANG.ar, "tv", path], link.folder)
            sizes += [int(line.split()[2]) for line in listing.splitlines()]
        else:
            sizes.append(path.stat().st_size)
    return sizes


def _bitcode_inputs(link: Link) -> list[Path]:
    return sorted(path for path in link.folder.rglob("*.[oa]") if holds_bitcode(path))
