"""What ThinLTO bitcode defines, and which of it a link keeps."""

import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from ..capture import Link
from ..system import run
from ..variants import STOCK_LLD

_DEFINITION = re.compile(r'^define [^@]*@"?([^"(]+).*?^}$', re.M | re.S)
_GUID = re.compile(r'^\^\d+ = gv: \(name: "([^"]+)".*; guid = (\d+)$', re.M)
# Metadata and attribute groups are numbered across the file, so an edit elsewhere moves them.
_FILE_WIDE_NUMBER = re.compile(r"[!#]\d+")


@dataclass(frozen=True)
class Function:
    guid: int
    text: str


@dataclass(frozen=True)
class Liveness:
    functions: set[int]  # GUIDs.
    files: set[str]  # Where they are: names of objects, and "ARCHIVE(MEMBER)".


def read_functions(path: Path) -> dict[str, Function]:
    text = _disassemble(path)
    guids = dict(_GUID.findall(text))
    return {match[1]: Function(int(guids[match[1]]), _FILE_WIDE_NUMBER.sub("", match[0]))
            for match in _DEFINITION.finditer(text)}


def find_live(link: Link) -> Liveness:
    """By stock ThinLTO's analysis, so that slto has no say in which edits are made."""
    with tempfile.TemporaryDirectory(prefix="slto-bench-") as scratch:
        # lld writes an index beside each input.
        folder = shutil.copytree(link.folder, Path(scratch) / "link")
        run([STOCK_LLD, "@response.txt", "--thinlto-index-only", "--save-temps", "-o", "out"],
            folder)
        index = _disassemble(folder / "out.index.bc")
    paths = dict(re.findall(r'^\^(\d+) = module: \(path: "([^"]+)"', index, re.M))
    live = re.findall(r"gv: \(guid: (\d+), summaries: \(function: \(module: \^(\d+), [^)]*live: 1",
                      index)
    return Liveness({int(guid) for guid, _ in live},
                    {re.sub(r" at \d+", "", paths[module]) for _, module in live})


def _disassemble(path: Path) -> str:
    return run(["llvm-dis-22", path, "-o", "-"], path.parent)
