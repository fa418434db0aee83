"""The kinds of edit. Each draws a place in the source and proposes a change there."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from ..system import BenchError
from .bitcode import read_functions
from .survey import Survey, read_source
from .syntax import Body, find_bodies
from .units import Unit

MARKER = "relink_edit"  # In the name of whatever an edit adds.
_INCLUDERS = range(10, 41)
_WIDELY_USED = 5  # Files that call an inline function.

# Volatile, so that no optimizer can drop the statement.
_COUNT = f"{{ static volatile unsigned {MARKER}_count; {MARKER}_count = {MARKER}_count + 1; }}"
_NEW_FUNCTION = f"unsigned {MARKER}_checksum (const volatile unsigned char *data, unsigned size)"
# Not inlined by the compiler, so that the link gets a live function.
_NEW_DEFINITION = f"""
__attribute__ ((noinline)) {_NEW_FUNCTION}
{{
  unsigned sum = 0;
  for (unsigned i = 0; i < size && data[i] != 0; ++i)
    sum = sum * 31 + data[i];
  return sum;
}}
"""
_NEW_CALL = (f"{{ static volatile unsigned char {MARKER}_data[64]; "
             f"{MARKER}_data[1] = {MARKER}_checksum ({MARKER}_data, {MARKER}_data[2] % 64); }}")
_C_TYPES = {"void": "void", "ptr": "void *", "i32": "int", "i64": "long"}


@dataclass(frozen=True)
class Edit:
    description: str
    files: dict[str, str]  # The new text, by path.
    recompiled: list[Unit]
    witnesses: list[Unit]  # Those of them whose live code has to change.
    added: list[Unit] = field(default_factory=list)  # Linked next to the first witness.


@dataclass(frozen=True)
class _Place:
    unit: Unit
    file: Path
    text: str
    body: Body
    offset: int

    def describe(self) -> str:
        line = self.text.count("\n", 0, self.offset) + 1
        return f"{self.file.parent.name}/{self.file.name}:{line} in {self.body.name}"

    def insert(self, statement: str, declaration: str = "") -> str:
        text, preamble = self.text, self.body.preamble
        return (f"{text[:preamble]}{declaration}{text[preamble:self.offset]}"
                f"  {statement}\n{text[self.offset:]}")

    def edit(self, survey: Survey, text: str, detail: str = "") -> Edit:
        return Edit(self.describe() + detail, {str(self.file): text}, survey.readers(self.file),
                    [self.unit])


def _change_constant(survey: Survey, random: Random) -> Edit:
    place = _draw_place(survey, random, Body.integers)
    old = re.split(r"\W", place.text[place.offset:], maxsplit=1)[0]
    new = format(int(old, 0) + 1, "#x" if old.lower().startswith("0x") else "d")
    text = place.text[:place.offset] + new + place.text[place.offset + len(old):]
    return place.edit(survey, text, f": {old} to {new}")


def _add_statement(survey: Survey, random: Random) -> Edit:
    place = _draw_place(survey, random, Body.statements)
    return place.edit(survey, place.insert(_COUNT))


def _add_call(survey: Survey, random: Random) -> Edit:
    place = _draw_place(survey, random, Body.statements)
    symbol, result, parameters = _draw_callee(survey, random, place.unit)
    # The label reaches any function without its headers; the flag keeps the program working.
    linkage = _c_linkage(place.unit)
    declaration = (f'{linkage}{result} {MARKER}_callee ({", ".join(parameters) or "void"}) '
                   f'__asm__ ("{symbol}");\n')
    arguments = ", ".join(f"({parameter}) {MARKER}_flag" for parameter in parameters)
    call = (f"{{ static volatile long {MARKER}_flag; "
            f"if ({MARKER}_flag) {MARKER}_callee ({arguments}); }}")
    return place.edit(survey, place.insert(call, declaration), f": calls {symbol}")


def _add_function(survey: Survey, random: Random) -> Edit:
    place = _draw_place(survey, random, Body.statements)
    return place.edit(survey, place.insert(_NEW_CALL, _NEW_DEFINITION))


def _add_file(survey: Survey, random: Random) -> Edit:
    place = _draw_place(survey, random, Body.statements)
    # With C's linkage, the declaration names the same function in any namespace.
    linkage = _c_linkage(place.unit)
    edit = place.edit(survey, place.insert(_NEW_CALL, f"{linkage}{_NEW_FUNCTION};\n"))
    file, new_object = place.file.with_stem(MARKER), Path(place.unit.object).with_stem(MARKER)
    return replace(edit, files={**edit.files, str(file): linkage + _NEW_DEFINITION},
                   added=[replace(place.unit.with_source(file), object=str(new_object))])


def _edit_inline(survey: Survey, random: Random) -> Edit:
    headers = [header for header, includers in sorted(survey.includers.items())
               if len(includers) in _INCLUDERS]
    for header in random.sample(headers, len(headers)):
        if bodies := [body for body in find_bodies(read_source(header))
                      if len(survey.callers(header, body.name)) >= _WIDELY_USED]:
            break
    else:
        raise BenchError("no header that suits has a widely used inline function")
    body = random.choice(bodies)
    # A caller may mean another function of that name. The two smallest are enough to tell.
    witnesses = sorted(survey.callers(header, body.name),
                       key=lambda unit: (survey.tree / unit.object).stat().st_size)[:2]
    place = _Place(witnesses[0], header, read_source(header), body, body.start + 1)
    return Edit(place.describe(), {str(header): place.insert(_COUNT)}, survey.readers(header),
                witnesses)


def _draw_place(survey: Survey, random: Random, offsets: Callable[[Body], list[int]]) -> _Place:
    while True:
        unit = survey.draw_unit(random)
        file = unit.source(survey.tree)
        text = read_source(file)
        if places := [(body, offset) for body in find_bodies(text) for offset in offsets(body)]:
            return _Place(unit, file, text, *random.choice(places))


def _draw_callee(survey: Survey, random: Random, caller: Unit) -> tuple[str, str, list[str]]:
    """A live function of another file that C can declare: its symbol, result and parameters."""
    while True:
        unit = survey.draw_unit(random)
        callees = []
        for symbol, function in read_functions(survey.tree / unit.object).items():
            head = re.match(r"define dso_local .*?(\S+) @\w+\((.*)\)", function.text)
            if head and function.guid in survey.live.functions and not re.search(
                    "sret|byval", head[2]):
                types = [head[1], *re.findall(r"(?:^|, )(\S+)",
                                              re.sub(r"\(.*?\)", "", head[2]))]
                if set(types) <= set(_C_TYPES):
                    result, *parameters = (_C_TYPES[name] for name in types)
                    callees.append((symbol, result, parameters))
        if callees and unit != caller:
            return random.choice(callees)


def _c_linkage(unit: Unit) -> str:
    return 'extern "C" ' if "++" in unit.command[0] else ""


_LOCAL_KINDS = {"constant": _change_constant, "statement": _add_statement, "call": _add_call,
                "function": _add_function, "file": _add_file}
KINDS = {**_LOCAL_KINDS, "inline": _edit_inline}


def kind_of(number: int) -> str:
    """Edits count from 1. Every tenth is of an inline function, and the other kinds take turns."""
    if number % 10 == 0:
        return "inline"
    return list(_LOCAL_KINDS)[(number - 1 - number // 10) % len(_LOCAL_KINDS)]
