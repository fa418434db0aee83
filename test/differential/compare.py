"""Builds one program with and without LTO, and compares what the builds print."""

import dataclasses
import difflib
import itertools
import shlex

import commands
import process

REFERENCE_CPU_SECONDS = 0.04
CANDIDATE_CPU_SECONDS = 2


@dataclasses.dataclass
class Failure:
    message: str
    script: str  # Reproduces it from the program's sources.
    unusable: bool  # The program has no one right output to hold the linker to.


def compare(program, folder, linker, partitionings):
    """Returns the first Failure, or None."""
    program.write(folder)
    reference = [*commands.compile_cheaply(program), commands.link(program, "reference")]
    compiles = commands.compile_as_drawn(program, lto=True)

    def failure(message, *links, unusable=False):
        return Failure(message, _script(reference, [*compiles, *links]), unusable)

    try:
        _build(reference, folder)
        expected = process.run(["./reference"], folder, REFERENCE_CPU_SECONDS)
        _build(compiles, folder)
    except process.CommandFailed as error:
        return failure(f"before any LTO: {error}", unusable=isinstance(error, process.OutOfTime))

    for flags in partitionings:
        link = commands.link(program, "candidate", linker, program.link_flags + flags)
        if fault := _fault_in([link], folder, expected):
            # The reference is built at -O0 to save time, so optimizing alone may be the cause.
            control = [*commands.compile_as_drawn(program, lto=False),
                       commands.link(program, "candidate")]
            if _fault_in(control, folder, expected):
                return failure("wrong even without LTO", link, unusable=True)
            return failure(f"{' '.join(flags) or 'LTO'}: {fault}", link)
    return None


def _build(steps, folder):
    for step in steps:
        # A warning counts too: lld only warns when it drops invalid debug info, for one.
        if output := process.run(step, folder):
            raise process.CommandFailed(f"{step[0]} said:\n{output[-2000:]}")


def _fault_in(steps, folder, expected):
    try:
        _build(steps, folder)
        actual = process.run(["./candidate"], folder, CANDIDATE_CPU_SECONDS)
    except process.CommandFailed as error:
        return str(error)
    return None if actual == expected else "wrong output\n" + _difference(expected, actual)


def _difference(expected, actual):
    lines = difflib.unified_diff(expected.splitlines(), actual.splitlines(), "reference", "lto",
                                 lineterm="", n=0)
    return "\n".join(itertools.islice(lines, 12))


def _script(reference, lto):
    return "\n".join(["#!/bin/sh", "set -e", 'cd "$(dirname "$0")"', "",
                      *map(shlex.join, reference), "./reference >expected.txt", "",
                      *map(shlex.join, lto), "./candidate >actual.txt",
                      "diff -u expected.txt actual.txt", ""])
