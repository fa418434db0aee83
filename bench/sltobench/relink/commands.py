"""Asks a corpus build's makefiles how they compile each object."""

import re
import shutil
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path

from ..system import BenchError, cache_root, run

_LAUNCHED = re.compile(r"slto-bench-cc (?=.* -c )((?:'[^'\n]*'|`[^`\n]*`|[^'`;&\n])*)")
# They name files to write, which would land in the build tree.
_OUTPUT_OPTIONS = ("-o", "-MF", "-MT")
_OUTPUT_FLAGS = ("-MD", "-MMD", "-MP")


def compile_commands(tree: Path, objects: Collection[Path]) -> dict[Path, tuple[Path, list[str]]]:
    """Each object's working folder and command, less its output and the variant's flags.

    Objects and folders are relative to `tree`.
    """
    commands = {}
    with tempfile.TemporaryDirectory(prefix="slto-bench-") as scratch:
        # In a copy without objects, a dry run prints every compile.
        copy = Path(scratch) / tree.relative_to(cache_root())
        shutil.copytree(tree, copy, symlinks=True, ignore=shutil.ignore_patterns("*.o", "*.lo"))
        (Path(scratch) / "src").symlink_to(cache_root() / "src")
        folders = {path: next(parent for parent in path.parents
                              if (tree / parent / "Makefile").exists()) for path in objects}
        for folder in set(folders.values()):
            targets = {_target(tree, path).relative_to(folder): path
                       for path in objects if folders[path] == folder}
            printed = _dry_run(copy / folder, targets)
            for target, path in targets.items():
                if target not in printed:
                    raise BenchError(f"make does not say how it compiles {tree / path}")
                commands[path] = (folder, printed[target])
    return commands


def source_of(command: Sequence[str]) -> str:
    return next(word for word in reversed(command) if word.endswith((".c", ".cc")))


def _target(tree: Path, path: Path) -> Path:
    libtool_object = path.with_suffix(".lo")
    return libtool_object if (tree / libtool_object).exists() else path


def _dry_run(folder: Path, targets: Collection[Path]) -> dict[Path, list[str]]:
    script = run(["make", "--dry-run", "--assume-old=Makefile", "MAKE=true", *targets], folder)
    commands = {}
    for match in _LAUNCHED.finditer(script.replace("\\\n", " ")):
        # The shell resolves quotes and backticks.
        words = iter(run(["sh", "-c", f"printf '%s\\n' {match[1]}"], folder).splitlines())
        command, outputs = [], {}
        for word in words:
            if word in _OUTPUT_OPTIONS:
                outputs[word] = next(words)
            elif word not in _OUTPUT_FLAGS:
                command.append(word)
        commands[Path(outputs.get("-o") or f"{Path(source_of(command)).stem}.o")] = command
    return commands
