"""Compiles a source package in one variant, stopping short of its links."""

import os
import shutil
from pathlib import Path

from .sources import Source
from .system import BENCH, cache_root, progress, run
from .variants import VARIANTS, Variant

_SUPPORT = BENCH / "corpus"


def build_tree(source: Source, variant: Variant) -> Path:
    return cache_root() / "build" / source.name / variant.name


def compile_source(source: Source, variant: Variant, jobs: int) -> Path:
    """Returns the build tree. An interrupted build goes on where it stopped."""
    tree = build_tree(source, variant)
    finished = tree / "compiled"
    if finished.exists():
        return tree
    progress(f"compiling {source.name} ({variant.name}) in {tree}")
    tree.mkdir(parents=True, exist_ok=True)
    folder = _unpack(source)
    env = _environment(variant)
    # Generators run during the build, so they bypass the launcher and get a real link.
    make: list[str | Path] = ["make", f"-j{jobs}", "CC_FOR_BUILD=gcc", *source.make]
    if source.makefile:
        make += ["-f", _SUPPORT / source.makefile, f"SOURCE={folder}"]
    elif not (tree / "Makefile").exists():
        _borrow_probe_results(source, variant)
        run([os.path.relpath(folder / "configure", tree), *source.configure], tree, env)
    run(make, tree, env)
    finished.touch()
    return tree


def _environment(variant: Variant) -> dict[str, str]:
    tools = variant.toolchain
    return {
        "PATH": f"{_SUPPORT}{os.pathsep}{os.environ['PATH']}",
        "SLTO_BENCH_FLAGS": " ".join(variant.flags),
        "CC": f"slto-bench-cc {tools.cc}", "CXX": f"slto-bench-cc {tools.cxx}",
        "AR": tools.ar, "RANLIB": tools.ranlib,
        # Left empty, these would default to -g -O2.
        "CFLAGS": "-w", "CXXFLAGS": "-w",
    }


def _unpack(source: Source) -> Path:
    if source.origin.is_dir():
        return source.origin
    folder = cache_root() / "src" / source.name
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        partial.mkdir(parents=True, exist_ok=True)
        run(["tar", "--extract", "--strip-components=1", "--file", source.origin], partial)
        for fix in source.fixes:
            file = partial / fix.file
            file.write_text(file.read_text().replace(fix.old, fix.new))
        partial.rename(folder)
    return folder


def _borrow_probe_results(source: Source, variant: Variant) -> None:
    """Copies configure's caches from a variant with the same compiler: probes see no flags."""
    for other in VARIANTS:
        donor = build_tree(source, other)
        if other.toolchain == variant.toolchain and (donor / "compiled").exists():
            for cache in donor.glob("*/config.cache"):
                copy = build_tree(source, variant) / cache.relative_to(donor)
                copy.parent.mkdir(exist_ok=True)
                shutil.copy(cache, copy)
            return
