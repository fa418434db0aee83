"""Programs from csmith, with their functions and globals dealt out over several files."""

import functools
import re

import commands
import process
from program import draw_program

INCLUDE_FOLDER = "/usr/include/csmith"
# Packed structs are out because csmith takes misaligned pointers to their fields.
OPTIONS = """--concise --no-argc --no-packed-struct --no-hash-value-printf --max-funcs 5
    --max-block-depth 2 --max-block-size 3 --max-expr-complexity 4 --max-array-dim 2
    --max-array-len-per-dim 3 --max-struct-fields 4""".split()
MIN_FUNCTIONS = 3
MAX_BYTES = 12000

TYPE = re.compile(r"^(?:struct|union) \w+ \{$.*?^\};", re.M | re.S)
GLOBAL = re.compile(r"^static (?P<text>(?P<head>[^=\n(]*\b(?P<name>g_\d+)[^=\n]*) = .*;)", re.M)
FUNCTION = re.compile(
    r"^static (?P<text>(?P<head>[^\n]*\b(?P<name>func_\d+)\([^\n]*\))\n\{.*?^\})", re.M | re.S)
MAIN = re.compile(r"^int main \(.*?^\}", re.M | re.S)
SAFE_OPERATION = re.compile(r"^static \w+\s+\(?(safe_\w+).*?^\}", re.M | re.S)

# Stands in for csmith.h, which takes longer to compile than the program.
PRELUDE = "".join(f"typedef __{name.upper()}_TYPE__ {name}_t;\n"
                  for bits in (8, 16, 32, 64) for name in (f"int{bits}", f"uint{bits}")) + r"""
int printf(const char *, ...);
#define platform_main_begin() uint64_t hash = 0
#define crc32_gentab()
#define transparent_crc(value, ...) hash = hash * 0x100000001b3 + (uint64_t)(value)
#define platform_main_end(...) printf("%lx\n", hash)
"""


def generate(rng, folder):
    """csmith leaves a file in the folder where it runs."""
    source = _source_of_useful_size(rng, folder)
    program = draw_program(rng, cxx=False)
    program.header += [PRELUDE, *TYPE.findall(source)]
    program.header += [text for name, text in _safe_operations().items() if f"{name}(" in source]

    main = _with_fewer_reads(rng, MAIN.search(source)[0])
    functions = list(FUNCTION.finditer(source))
    symbols = [*GLOBAL.finditer(source), *functions]
    homes = {symbol["name"]: rng.choice(program.units).stem for symbol in symbols}
    users = _files_using(symbols, homes, main, program.units[0].stem)

    for unit in program.units:
        definitions = []
        for symbol in (symbol for symbol in symbols if homes[symbol["name"]] == unit.stem):
            local = users[symbol["name"]] == {unit.stem} and rng.random() < 0.7
            if local:
                unit.lines.append(f"static {symbol['head']};")
            else:
                program.header.append(f"extern {symbol['head']};")
            opaque = symbol in functions and rng.random() < 0.4
            definitions.append("__attribute__((noinline)) " * opaque + "static " * local
                               + symbol["text"])
        unit.lines += definitions
    program.units[0].lines.append(main)
    return program


def _source_of_useful_size(rng, folder):
    while True:
        source = process.run(["csmith", "--seed", str(rng.getrandbits(31)), *OPTIONS], folder)
        if len(source) <= MAX_BYTES and len(FUNCTION.findall(source)) >= MIN_FUNCTIONS:
            return source


def _with_fewer_reads(rng, main):
    """main hashes every global, which would leave none that is only written."""
    return re.sub(r"transparent_crc\(.*", lambda read: read[0] if rng.random() < 0.8 else "", main)


def _files_using(symbols, homes, main, main_file):
    users = {name: set() for name in homes}
    texts = [(symbol["text"], homes[symbol["name"]]) for symbol in symbols] + [(main, main_file)]
    for text, file in texts:
        for name in re.findall(r"\b(?:g|func)_\d+\b", text):
            users[name].add(file)
    return users


@functools.cache
def _safe_operations():
    """csmith's overflow-free arithmetic, by name, with no need of any header."""
    text = process.run([commands.CLANG, "-E", "-P", "-x", "c", f"{INCLUDE_FOLDER}/random_inc.h"])
    return {match[1]: match[0] for match in SAFE_OPERATION.finditer(text)}
