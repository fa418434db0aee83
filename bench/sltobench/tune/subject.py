"""A program to tune: its objects, its links and its folder of products."""

import argparse
import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..rows import LinkSettings
from ..study import corpus_link
from ..system import BENCH, Command, linker_command, run
from ..variants import CLANG, STOCK_LLD
from ..workloads import Workload, workload_for

PROGRAMS = {folder.name: folder for folder in sorted(BENCH.glob("programs/*/*/"))}
KERNELS = {folder.name: folder for folder in sorted(BENCH.glob("nests/*/"))}
# Their families: as and objdump share libraries.
CORPUS = {"as": "binutils-c", "objdump": "binutils-c", "gold": "gold"}

THIN_LTO, FULL_LTO = "-flto=thin", "-flto"
TRIAL = "a.out"  # As the corpus links name their output.


@dataclass(frozen=True)
class Recipe:
    """What the compiler driver is given beyond -O3."""
    lto: str = THIN_LTO
    compiling: tuple[str, ...] = ()
    linking: tuple[str, ...] = ()


@dataclass(frozen=True)
class Subject:
    name: str
    settings: LinkSettings
    arguments: argparse.Namespace

    @property
    def family(self) -> str:
        return CORPUS.get(self.name) or self._source.parent.name

    @cached_property
    def workload(self) -> Workload:
        return workload_for(self.name)

    @cached_property
    def folder(self) -> Path:
        """Products are reused, so an edit to the sources has to change its name."""
        name = self.name
        if name not in CORPUS:
            headers = [*BENCH.glob("programs/*.h"), *BENCH.glob("nests/*.h")]
            files = sorted([*self._source.iterdir(), *headers])
            name += "-" + short_digest(*(file.read_text() for file in files))
        return made(self.arguments.work / name)

    def executable(self, label: str) -> Path:
        """Each has a folder, where its workload leaves its output."""
        return made(self.folder / label) / "program"

    def objects_folder(self, recipe: Recipe) -> Path:
        return made(self.folder / f"objects-{short_digest(recipe.lto, *recipe.compiling)}")

    def slto_link(self, output: Path, tuning: Path | None = None,
                  recipe: Recipe = Recipe()) -> Command:
        return [*self._link(self.settings.slto, recipe), *self.settings.slto_flags,
                *([f"--slto-tuning={tuning}"] if tuning else []), "-o", output]

    def link_for_tuner(self, recipe: Recipe) -> Command:
        """Its last arguments. A corpus link is an unpacked archive, and is packed again."""
        if self.name not in CORPUS:
            return ["--", *self.slto_link(self.folder / TRIAL, recipe=recipe)]
        inputs = corpus_link(self.name, self.settings.threads).folder
        archive = self.folder / "link.tar"
        run(["tar", "--create", "--file", archive, inputs.name], inputs.parent)
        return [archive]

    def link_with_slto(self, label: str, tuning: Path | None = None,
                       recipe: Recipe = Recipe()) -> Path:
        output = self.executable(label)
        run(self.slto_link(output, tuning, recipe), self.folder)
        return output

    def link_with_lld(self, label: str, recipe: Recipe = Recipe(), flags: Command = ()) -> Path:
        output = self.executable(label)
        if not output.exists():
            run([*self._link(STOCK_LLD, recipe), *flags, "-o", output], self.folder)
        return output

    @property
    def _source(self) -> Path:
        return (PROGRAMS | KERNELS)[self.name]

    def _link(self, linker: str | Path, recipe: Recipe) -> Command:
        """The linker's own command, so that a link's time has none of the driver's."""
        threads = self.settings.threads
        flags = [f"--threads={threads}", f"--thinlto-jobs={threads}"]
        if self.name in CORPUS:
            inputs = corpus_link(self.name, threads).folder
            return ["env", f"--chdir={inputs}", linker, "@response.txt", *flags]
        driver: Command = [CLANG.cc, "-O3", recipe.lto, "-fuse-ld=lld",
                           f"--ld-path={linker}", *self._objects(recipe), *recipe.linking, "-lm"]
        # Without debug sections, programs with the same code are the same file.
        return [*linker_command(driver, self.folder), *flags, "--strip-debug"]

    def _objects(self, recipe: Recipe) -> list[Path]:
        folder = self.objects_folder(recipe)
        objects = {folder / f"{source.stem}.o": source
                   for source in sorted(self._source.glob("*.c"))}
        for output, source in objects.items():
            if not output.exists():
                run([CLANG.cc, "-O3", "-g", recipe.lto, *recipe.compiling,
                     # Polly, and so slto, can do nothing with a square root that may set errno.
                     *(["-fno-math-errno"] if self.name in KERNELS else []),
                     *(["-DSMALL"] if self.arguments.small else []), "-c", source, "-o", output],
                    folder)
        return list(objects)


def made(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def short_digest(*texts: str) -> str:
    return hashlib.sha256(repr(texts).encode()).hexdigest()[:8]
