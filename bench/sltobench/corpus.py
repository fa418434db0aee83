"""Builds whichever links are missing from the cache."""

import fcntl
from collections.abc import Collection, Mapping
from pathlib import Path

from .build import compile_source
from .capture import Link, capture_link, load_link
from .sources import Source
from .system import cache_root, progress
from .variants import GCC_LTO, VARIANTS, Variant


def ensure_links(programs: Mapping[str, Source], variants: Collection[Variant],
                 jobs: int) -> dict[tuple[str, Variant], Link]:
    wanted = [(program, variant) for program in programs
              for variant in VARIANTS if variant in variants]
    # GCC's builds come last: only a comparison row needs them.
    wanted.sort(key=lambda pair: pair[1] == GCC_LTO)
    links = {}
    for program, variant in wanted:
        folder = _link_folder(programs[program], program, variant)
        if not folder.exists():
            _build_links(programs[program], variant, jobs)
        links[program, variant] = load_link(folder)
    return links


def _link_folder(source: Source, program: str, variant: Variant) -> Path:
    return cache_root() / "links" / source.name / f"{program}-{variant.name}"


def _build_links(source: Source, variant: Variant, jobs: int) -> None:
    lock_path = cache_root() / "locks" / source.name
    lock_path.parent.mkdir(parents=True, exist_ok=True)
    with lock_path.open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            progress(f"waiting for another run that is building {source.name}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        tree = compile_source(source, variant, jobs)
        for program, output in source.outputs.items():
            folder = _link_folder(source, program, variant)
            if not folder.exists():
                capture_link(tree, output, variant, folder)
