"""The small programs in bench/kernels, one per folder."""

import hashlib
from pathlib import Path

from .sources import Source
from .system import BENCH

_ROOT = BENCH / "kernels"


def find_kernels() -> dict[str, Source]:
    return {folder.name: _source(folder) for folder in sorted(_ROOT.iterdir()) if folder.is_dir()}


def _source(folder: Path) -> Source:
    # The cache is keyed by name, so an edit has to change the name.
    files = sorted([*folder.iterdir(), *_ROOT.glob("*.h")])
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    return Source(name=f"kernel-{folder.name}-{digest[:12]}", packages=(), origin=folder,
                  outputs={folder.name: "kernel"}, makefile="kernel.mk", make=("kernel",))
