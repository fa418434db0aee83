"""The link of slto's finished objects alone, which is what lld needs without any LTO."""

from dataclasses import replace
from pathlib import Path

from ..capture import Link
from ..rows import Row
from .linking import Linker, with_flags

_BITCODE = b"BC\xc0\xde"
_END_OF_MEMBER_HEADER = b"`\n"


def finished_objects(linker: Linker, slto: Row, link: Link) -> Link:
    """Links once more, unmeasured: keeping the objects might change slto's peak."""
    folder = linker.scratch / "objects"
    folder.mkdir()
    linker.measure(with_flags(slto, f"--lto-obj-path={folder / 'job'}"), link)
    objects = sorted((path.name for path in folder.iterdir()), key=lambda name: (len(name), name))
    arguments = []
    for line in (link.folder / "response.txt").read_text().splitlines():
        if line.endswith((".o", ".a")) and holds_bitcode(link.folder / line):
            arguments += objects
            objects = []
        else:
            arguments.append(line)
    (folder / "response.txt").write_text("\n".join(arguments))
    for entry in link.folder.iterdir():
        if entry.is_dir() or entry.suffix == ".o":
            (folder / entry.name).symlink_to(entry)
    return replace(link, folder=folder)


def holds_bitcode(path: Path) -> bool:
    content = path.read_bytes()
    return content.startswith(_BITCODE) or _END_OF_MEMBER_HEADER + _BITCODE in content
