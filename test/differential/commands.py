"""The command lines that build a program.

Starting clang costs more than compiling one of these files, so the driver is asked once for each
set of flags, and the compiler and the linker are then called directly.
"""

import functools
import shlex

import process

CLANG = "clang-22"
STOCK_LINKER = "ld.lld-22"


def compile_cheaply(program):
    """Native objects at -O0, from one compiler process for each language."""
    commands = []
    for cxx in (False, True):
        if sources := [unit.source for unit in program.units if unit.cxx == cxx]:
            commands.append([*_compiler(cxx, ("-O0",)), *sources])
    return commands + _make_archives(program)


def compile_as_drawn(program, lto):
    """Each file with its own flags, in its own process as in a real build."""
    commands = []
    for unit in program.units:
        flags = unit.flags
        if lto and unit.bitcode:
            flags += (f"-flto={unit.bitcode}", *program.bitcode_flags)
        commands.append([*_compiler(unit.cxx, flags), "-main-file-name", unit.source,
                         "-o", _object(unit), unit.source])
    return commands + _make_archives(program)


def link(program, output, linker=STOCK_LINKER, flags=("--threads=1",)):
    inputs = [_archive(unit) if unit.archived else _object(unit) for unit in program.units]
    before, after = _linker_arguments(program.cxx)
    return [linker, *before, *inputs, *after, *flags, "-o", output]


def _object(unit):
    return f"{unit.stem}.o"


def _archive(unit):
    return f"lib{unit.stem}.a"


def _make_archives(program):
    # lld needs no index, and without one ar loads no plugin to read bitcode.
    return [["ar", "rcS", _archive(unit), _object(unit)] for unit in program.units if unit.archived]


@functools.cache
def _compiler(cxx, flags):
    command = _ask_driver("-c", "-w", "-ffile-compilation-dir=.", *flags,
                          "-x", "c++" if cxx else "c", "/dev/null")
    return _without(command, "-o", "-main-file-name")[:-1]


@functools.cache
def _linker_arguments(cxx):
    """What goes before the inputs, and what goes after them."""
    marker = "--inputs-go-here"
    command = _ask_driver(f"--driver-mode={'g++' if cxx else 'gcc'}", "-fuse-ld=lld", "-flto",
                          f"-Wl,{marker}")
    arguments = _without(command[1:], "-o")
    split = arguments.index(marker)
    return arguments[:split], arguments[split + 1:]


def _ask_driver(*arguments):
    return shlex.split(process.run([CLANG, "-###", *arguments]).splitlines()[-1])


def _without(command, *options):
    for option in options:
        at = command.index(option)
        command = command[:at] + command[at + 2:]
    return command
