"""Turns a recorded link into a folder from which it can be replayed alone."""

import json
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .system import run
from .variants import CLANG, STOCK_LLD, Variant

# lld has read every input by the time this option stops it, and has optimized nothing.
# Verifying gdb's merged debug info would abort it.
_STOP_EARLY = ("--lto-emit-llvm", "--disable-verify")
_RECORD = "link.json"


@dataclass(frozen=True)
class Link:
    """`command` is the compiler driver's, less its output, as the build in `cwd` gave it."""
    folder: Path
    cwd: Path
    command: list[str]
    compile_cpu_s: float


def load_link(folder: Path) -> Link:
    record = json.loads((folder / _RECORD).read_text())
    return Link(folder, Path(record["cwd"]), record["command"], record["compile_cpu_s"])


def capture_link(tree: Path, output: str, variant: Variant, folder: Path) -> None:
    """Captures the link of `tree / output`. `folder` appears only when it is complete."""
    cwd = (tree / output).parent
    command = (tree / f"{output}.link").read_text().split("\0")[:-1]
    option = command.index("-o")
    del command[option:option + 2]

    partial = folder.with_name(folder.name + ".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    if variant.toolchain == CLANG:
        _reproduce(command, cwd, partial)
    compile_cpu_s = sum(cpu_s for _, cpu_s in compiled_inputs(cwd, command, compile_logs(tree)))
    record = {"cwd": str(cwd), "command": command, "compile_cpu_s": compile_cpu_s}
    (partial / _RECORD).write_text(json.dumps(record, indent=1))
    partial.rename(folder)


def _reproduce(command: list[str], cwd: Path, folder: Path) -> None:
    tarball, output = folder / "inputs.tar", folder / "a.out"
    run([*command, "-fuse-ld=lld", f"--ld-path={STOCK_LLD}", "-o", output,
         "-Xlinker", f"--reproduce={tarball}", "-Wl," + ",".join(_STOP_EARLY)], cwd)
    run(["tar", "--extract", "--strip-components=1", "--file", tarball], folder)
    tarball.unlink()
    output.unlink(missing_ok=True)
    response = folder / "response.txt"
    lines = response.read_text().splitlines(keepends=True)
    response.write_text("".join(line for line in lines if line.strip() not in _STOP_EARLY))


def compile_logs(tree: Path) -> list[Path]:
    return sorted(log for log in tree.rglob("*.o.cpu") if log.with_suffix("").exists())


def compiled_inputs(cwd: Path, command: list[str],
                    logs: Iterable[Path]) -> Iterator[tuple[Path, float]]:
    """Those objects of `logs` that the link names or has in an archive, with their CPU seconds."""
    inputs = [cwd / argument for argument in command]
    objects = {path.resolve() for path in inputs if path.suffix == ".o"}
    archives = [path.read_bytes() for path in inputs if path.suffix == ".a"]

    def is_input(path: Path) -> bool:
        if path.resolve() in objects:
            return True
        # Members are matched by content: their names repeat, and libtool changes some.
        content = path.read_bytes()
        return any(content in archive for archive in archives)

    return ((log.with_suffix(""), sum(map(float, log.read_text().split())))
            for log in logs if is_input(log.with_suffix("")))
