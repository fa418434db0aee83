"""Random changes to a synthetic program and to how it is built.

An edit takes a random generator and a Program, and changes the Program in place. The result must
still link, but need not run: a changed constant may well break it.
"""

import re

from program import Unit

ADDED_STEM = "added"
CONSTANT = re.compile(r"\b\d+u\b")
VARIABLE = re.compile(r"^extern u32 (\w+);$", re.M)
FUNCTION = re.compile(r"^u32 (\w+)\(u32(?: \w+)?\);$", re.M)

# At most one of each group is in force. Files go to out/, where they are compared.
OPTION_GROUPS = [
    ["--lto-O0", "--lto-O1", "--lto-O2", "--lto-O3"],
    ["--lto-CGO1", "--lto-CGO3"],
    ["--threads=1", "--threads=2"],
    ["--gc-sections"],
    ["--export-dynamic"],
    ["--icf=safe"],
    ["--lto-whole-program-visibility"],
    ["--lto-basic-block-sections=all"],
    ["--plugin-opt=dwo_dir=out/dwo"],
    ["--plugin-opt=opt-remarks-filename=out/remarks"],
    ["-mllvm=-pass-remarks=inline", "-mllvm=-align-all-functions=6"],
    ["--plugin-opt=-inline-threshold=0", "--plugin-opt=mcpu=generic"],
    [f"--slto-disable={feature}"
     for feature in ("imports", "variables", "effects", "arguments", "conventions", "folding")],
    [f"--slto-partitioner={name}" for name in ("auto", "metis", "file", "function")],
    ["--slto-job-size=20", "--slto-job-size=50"],
]


def change_constant(rng, program):
    _change_constant_in(rng, rng.choice(program.units).lines)


def change_header(rng, program):
    _change_constant_in(rng, program.header)


def add_call(rng, program):
    """It may end a constant argument, or bring a dead function to life."""
    argument = rng.choice(["x", _constant(rng)])
    _add_statement(rng, program, f"SHOW({_declared(rng, program, FUNCTION)}({argument}));")


def take_address(rng, program):
    function = _declared(rng, program, FUNCTION)
    _add_statement(rng, program, f"u32 (*volatile p)(u32) = {function}; SHOW(p(x));")


def use_variable(rng, program):
    """It may be the first write, or the first read."""
    if variable := _declared(rng, program, VARIABLE):
        _add_statement(rng, program, rng.choice([f"{variable} = x;", f"SHOW({variable});"]))


def add_warning(rng, program):
    if unit := _bitcode_unit(rng, _original_units(program)):
        _add_statement(rng, program, rf'__asm__(".warning \"{_constant(rng)}\"");', unit)


def remove_statement(rng, program):
    lines = rng.choice(_original_units(program)).lines
    start = _start_of_run(lines)
    if (end := lines.index("}", start)) > start:
        del lines[rng.randrange(start, end)]


def add_function(rng, program):
    """Its string literal comes before all others in the file."""
    unit = rng.choice(_original_units(program))
    name = f"added_{rng.getrandbits(32)}"
    prefix = rng.choice(["", "ATTR(noinline)", "ATTR(noinline) static"])
    unit.lines.insert(0, f'{prefix} u32 {name}(u32 a) {{ return printf("{name} %u", a); }}')
    _add_statement(rng, program, f"{name}(x);", unit)


def move_lines(rng, program):
    rng.choice(program.units).lines.insert(0, "")


def add_file(rng, program):
    """All such files define one weak function, so their order decides whose is used."""
    model = rng.choice(program.units)
    lines = [f"ATTR(weak) u32 contested(u32 a) {{ return a + {_constant(rng)}; }}",
             "ATTR(constructor) static void start(void) {",
             f"  SHOW(contested({_declared(rng, program, FUNCTION)}({_constant(rng)})));", "}"]
    unit = Unit(f"{ADDED_STEM}{rng.getrandbits(32)}", program.cxx, model.bitcode, model.flags,
                archived=False, lines=lines)
    program.units.insert(rng.randint(0, len(program.units)), unit)


def remove_file(rng, program):
    added = [unit for unit in program.units if unit.stem.startswith(ADDED_STEM)]
    if added:
        _reorder(program, [unit for unit in program.units if unit is not added[0]])
    else:
        add_file(rng, program)


def shuffle_files(rng, program):
    _reorder(program, rng.sample(program.units, len(program.units)))


def toggle_debug_info(rng, program):
    for unit in rng.choice([program.units, [rng.choice(program.units)]]):
        others = tuple(flag for flag in unit.flags if flag != "-g")
        unit.flags = others if "-g" in unit.flags else (*others, "-g")


def change_level(rng, program):
    unit = rng.choice(program.units)
    unit.flags = (rng.choice(["-O0", "-O1", "-O2", "-Os"]), *unit.flags[1:])


def change_bitcode_kind(rng, program):
    unit = rng.choice(program.units)
    kinds = [kind for kind in ("full", "thin") if kind != unit.bitcode]
    if sum(other.bitcode is not None for other in _original_units(program)) > 1:
        kinds.append(None)
    unit.bitcode = rng.choice(kinds)


def change_option(rng, program):
    group = rng.choice(OPTION_GROUPS)
    choice = rng.choice(group)
    others = [flag for flag in program.link_flags if flag not in group]
    program.link_flags = others if choice in program.link_flags else [*others, choice]


def _constant(rng):
    return f"{rng.getrandbits(8)}u"


def _change_constant_in(rng, lines):
    places = [(number, match) for number, line in enumerate(lines)
              for match in CONSTANT.finditer(line)]
    if places:
        number, match = rng.choice(places)
        lines[number] = match.string[:match.start()] + _constant(rng) + match.string[match.end():]


def _declared(rng, program, pattern):
    """A name that C and C++ files can both use, if there is one."""
    shared = "\n".join(program.header[:program.header.index("}")])
    return rng.choice(pattern.findall(shared) or [None])


def _original_units(program):
    return [unit for unit in program.units if not unit.stem.startswith(ADDED_STEM)]


def _bitcode_unit(rng, units):
    return rng.choice([unit for unit in units if unit.bitcode] or [None])


def _start_of_run(lines):
    return 1 + next(number for number, line in enumerate(lines) if line.startswith("void run_"))


def _add_statement(rng, program, statement, unit=None):
    lines = (unit or rng.choice(_original_units(program))).lines
    lines.insert(_start_of_run(lines), f"  {{ {statement} }}")


def _reorder(program, units):
    # The first file's language picks the libraries.
    first = next(unit for unit in units if unit.cxx == program.cxx)
    program.units = [first, *(unit for unit in units if unit is not first)]


EDITS = [*[change_constant, add_call, use_variable, change_option] * 3, change_header,
         take_address, add_warning, remove_statement, add_function, move_lines, add_file,
         remove_file, shuffle_files, toggle_debug_info, change_level, change_bitcode_kind]
