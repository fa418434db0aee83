"""Draws edits until one compiles and changes live code."""

import re
import shutil
from pathlib import Path
from random import Random

from ..system import BenchError, progress
from ..variants import THIN
from .bitcode import read_functions
from .compiler import compile_units
from .edits import KINDS, MARKER, Edit
from .survey import Survey
from .units import Unit

_ATTEMPTS = 20


def draw_edit(survey: Survey, kind: str, random: Random, objects: Path) -> Edit:
    """Leaves what it compiled of the edit in `objects`."""
    for _ in range(_ATTEMPTS):
        shutil.rmtree(objects, ignore_errors=True)
        edit = KINDS[kind](survey, random)
        if not (objection := _objection(edit, survey, objects)):
            return edit
        progress(f"passing over {edit.description}: {objection}")
    raise BenchError(f"found no usable {kind} edit in {_ATTEMPTS} attempts")


def _objection(edit: Edit, survey: Survey, objects: Path) -> str | None:
    # No choice of place can mend an error in an added file, so that one ends the run.
    compile_units(edit.added, edit.files, survey.tree, THIN, objects)
    try:
        for unit in edit.witnesses:
            compile_units([unit], edit.files, survey.tree, THIN, objects)
            if not _changes_live_code(edit, unit, survey, objects):
                return f"it changes no live code in {unit.object}"
        compile_units(edit.recompiled, edit.files, survey.tree, THIN, objects)
    except BenchError as failure:
        error = re.search(r"error: .*", str(failure))
        return error[0] if error else "it does not compile"
    return None


def _changes_live_code(edit: Edit, unit: Unit, survey: Survey, objects: Path) -> bool:
    before, after = (read_functions(folder / unit.object) for folder in (survey.tree, objects))
    if any(MARKER in text for text in edit.files.values()):
        # An added line also changes every __LINE__ below it, which would prove nothing.
        changed = {name for name, function in after.items() if MARKER in function.text}
    else:
        changed = {name for name, function in after.items() if function != before.get(name)}

    # An edit can stop a function from being inlined, and so bring it to life.
    pending = [name for name, function in after.items() if function.guid in survey.live.functions]
    live = set(pending)
    while pending:
        reached = (after.keys() & re.findall(r'@"?([\w.$]+)', after[pending.pop()].text)) - live
        live |= reached
        pending += reached
    return bool(changed & live)
