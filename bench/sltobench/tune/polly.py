"""Stock builds with Polly's defaults, and whether Polly rewrote the kernel in them."""

import re
from pathlib import Path

from ..system import BenchError, run
from .subject import Recipe, Subject

_KERNEL_FILE = "kernel.c"


def build_with_polly(subject: Subject, label: str, lto: str) -> tuple[Path, bool]:
    """Also tells if the final IR has code of the kernel in a block that Polly generated."""
    recipe = Recipe(lto, ("-mllvm", "-polly", "-fno-discard-value-names"), ("-Wl,-mllvm,-polly",))
    executable = subject.link_with_lld(label, recipe, ["--save-temps=precodegen"])
    modules = [module for folder in (executable.parent, subject.objects_folder(recipe))
               for module in folder.glob("*.precodegen.bc")]
    if not modules:
        raise BenchError(f"the link of {executable} saved no IR")
    return executable, any(
        _KERNEL_FILE in _files_in_polly_blocks(run(["llvm-dis-22", module, "-o", "-"],
                                                   subject.folder)) for module in modules)


def _files_in_polly_blocks(module: str) -> set[str]:
    """Polly may have taken only the loops that fill the arrays, which are in other files."""
    nodes = dict(re.findall(r"^(!\d+) = (.*)", module, re.MULTILINE))

    def field(node: str, name: str) -> str:
        match = re.search(rf'\b{name}: (!\d+|"[^"]*")', nodes.get(node, ""))
        return match[1].strip('"') if match else ""

    blocks = "\n".join(re.findall(r"^polly\..*(?:\n .*)*", module, re.MULTILINE))
    files = set()
    for location in set(re.findall(r"!dbg (!\d+)", blocks)):
        while location:
            files.add(Path(field(field(field(location, "scope"), "file"), "filename")).name)
            location = field(location, "inlinedAt")
    return files
