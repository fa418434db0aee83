"""Generates the synthetic program, or finds it in the cache."""

import json
import shlex
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..capture import Link
from ..corpus import ensure_links
from ..rows import LinkSettings
from ..sources import PROGRAMS
from ..system import CHECKOUT, cache_root, linker_command, progress, run
from ..variants import CLANG, THIN, Variant
from .driver import compile_driver

_GENERATOR = "slto-generate"
_MANIFEST = "manifest.json"
_RESPONSE = "response.txt"
_EDITED = "edited"


@dataclass(frozen=True)
class Recipe:
    programs: tuple[str, ...]
    seed: int
    scale: float
    variant: Variant = THIN

    @property
    def name(self) -> str:
        return f"{'+'.join(self.programs)}-seed{self.seed}-x{self.scale:g}-{self.variant.name}"


@dataclass(frozen=True)
class Generated:
    link: Link
    edited_link: Link
    files: int
    instructions: int


def ensure_program(recipe: Recipe, generator: Path | None, settings: LinkSettings) -> Generated:
    folder = cache_root() / "scale" / recipe.name
    if not folder.exists():
        partial = folder.with_name(folder.name + ".partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(parents=True)
        _generate(recipe, generator or _build_generator(settings.threads), settings, partial)
        partial.rename(folder)
    manifest = json.loads((folder / _MANIFEST).read_text())
    link, edited_link = (Link(each, each, [], 0) for each in (folder, folder / _EDITED))
    return Generated(link, edited_link, len(manifest["files"]), manifest["instructions"])


def _build_generator(jobs: int) -> Path:
    tree = cache_root() / "scale" / "generator"
    progress(f"building {_GENERATOR} in {tree}")
    # CMake configures the whole project, so it needs all the build's packages.
    run(["bash", "-c", ". scripts/common.sh && configure"], CHECKOUT, {"SLTO_BUILD_DIR": str(tree)})
    run(["cmake", "--build", tree, "--target", _GENERATOR, f"-j{jobs}"], CHECKOUT)
    return tree / "bin" / _GENERATOR


def _generate(recipe: Recipe, generator: Path, settings: LinkSettings, folder: Path) -> None:
    links = ensure_links({name: PROGRAMS[name] for name in recipe.programs}, [recipe.variant],
                         settings.threads).values()
    progress(f"generating {recipe.name}")
    text = run([generator.absolute(), f"--scale={recipe.scale}", f"--seed={recipe.seed}",
                "-o", folder, *(link.folder for link in links)], folder)
    (folder / _MANIFEST).write_text(text)
    manifest = json.loads(text)
    mains = {main["symbol"]: recipe.programs[main["program"]] for main in manifest["mains"]}
    inputs = [compile_driver(mains, folder, settings), *manifest["files"]]
    (folder / _RESPONSE).write_text(_response(inputs, links, folder))
    _mirror_with_edit(folder, Path(manifest["edit_replaces"]), manifest["edited"])


def _response(inputs: Sequence[str], links: Iterable[Link], folder: Path) -> str:
    """The arguments that clang would give the linker, with the corpus's system libraries."""
    libraries = dict.fromkeys(["-lz", *(word for link in links for word in link.command
                                        if word.startswith("-l"))])
    arguments = linker_command([CLANG.cxx, "-fuse-ld=lld", *THIN.flags, inputs[0], *libraries],
                               folder)[1:]
    position = arguments.index(inputs[0])
    arguments[position:position + 1] = inputs
    return "".join(f"{shlex.quote(argument)}\n" for argument in arguments)


def _mirror_with_edit(folder: Path, replaced: Path, replacement: str) -> None:
    """Every input keeps its relative path, as it does after a real edit."""
    mirror = folder / _EDITED
    entries = [*folder.iterdir(), *(folder / replaced.parent).iterdir()]
    (mirror / replaced.parent).mkdir(parents=True)
    for entry in (each.relative_to(folder) for each in entries):
        if entry != replaced.parent:
            target = Path(replacement) if entry == replaced else entry
            (mirror / entry).symlink_to(Path(*[".."] * len(entry.parts), target))
