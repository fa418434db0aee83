"""The workloads' input: GoogleTest and googlemock as assembly, as objects and as a program."""

import shutil
from pathlib import Path

from .sources import GOOGLETEST
from .system import cache_root, progress, run

UNITS = ("googletest/src/gtest-all.cc", "googlemock/src/gmock-all.cc",
         "googlemock/src/gmock_main.cc")
OBJECTS = tuple(Path(unit).with_suffix(".o").name for unit in UNITS)
_INCLUDES = ("googletest", "googletest/include", "googlemock", "googlemock/include")

# What a C++ link takes from the system, in link order around the objects.
STARTUP = ("crt1.o", "crti.o", "crtbegin.o")
CXX_LIBRARY = "libstdc++.a"
LIBRARIES = ("libgcc.a", "libgcc_eh.a", "libm.so.6", "libc.so.6", "libc_nonshared.a")
SHUTDOWN = ("crtend.o", "crtn.o")


def ensure_sample() -> Path:
    """Returns the folder. System files are copied, so that an upgrade cannot shift the counts."""
    folder = cache_root() / "sample"
    if folder.exists():
        return folder
    progress("compiling the workloads' input")
    partial = folder.with_suffix(".partial")
    partial.mkdir(parents=True, exist_ok=True)
    root = GOOGLETEST.origin
    run(["g++", "-g", "-save-temps", "-dumpdir", "", "-o", "program",
         *(f"-I{root / include}" for include in _INCLUDES), *(root / unit for unit in UNITS)],
        partial)
    for name in (*STARTUP, CXX_LIBRARY, *LIBRARIES, *SHUTDOWN):
        shutil.copy(run(["g++", f"-print-file-name={name}"], partial).strip(), partial)
    partial.rename(folder)
    return folder
