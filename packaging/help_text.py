"""Reads the --help of slto's programs: lld's layout, LLVM's CommandLine layout and slto's own."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Entry:
    """An option or a command, with its description."""

    term: str
    text: str


@dataclass
class Help:
    name: str
    summary: str
    usage: str = ""
    paragraphs: list[str] = field(default_factory=list)
    commands: list[Entry] = field(default_factory=list)
    options: list[Entry] = field(default_factory=list)

    def flags(self) -> list[str]:
        """The options as one types them, up to and including any `=`."""
        spellings = (re.findall(r"(?:^|, )(--?\w[\w-]*=?)", entry.term) for entry in self.options)
        return sorted({flag for found in spellings for flag in found})


def run_help(programs: Path, name: str) -> str:
    program, *command = name.split()
    return subprocess.check_output([str(programs / program), *command, "--help"], text=True)


def parse(name: str, summary: str, text: str) -> Help:
    result = Help(name, summary)
    entry = None
    prose = ""
    for line in text.splitlines():
        words = line.strip()
        indent = len(line) - len(line.lstrip())
        if usage := re.match(r"usage: \S+(.*)", line, re.IGNORECASE):
            # lld names itself by the path that it was run with.
            result.usage = name.split()[0] + usage[1]
        elif words and indent == 2:
            term, *description = re.split(r" +- +| {2,}", words, maxsplit=1)
            entry = Entry(term, "".join(description))
            (result.options if term[0] in "-@" else result.commands).append(entry)
        elif words and indent > 2 and entry:
            entry.text = f"{entry.text} {' '.join(words.split())}".strip()
        elif not re.match(r"SUBCOMMAND |OVERVIEW:|.*options.*:$", words, re.IGNORECASE):
            prose += words + "\n"
    result.paragraphs = [part.strip() for part in prose.split("\n\n") if part.strip()]
    if not result.usage or not (result.options or result.commands):
        raise ValueError(f"`{name} --help` lacks a usage line, or lists nothing")
    return result
