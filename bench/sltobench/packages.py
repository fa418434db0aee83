"""The Debian packages that every benchmark needs, and their installation."""

import subprocess
import sys
from collections.abc import Iterable

from .sources import GOOGLETEST
from .system import CHECKOUT, BenchError

# The workloads' input is compiled from GoogleTest, whichever programs are chosen.
TOOL_PACKAGES = ("binutils", "clang-22", "g++", "lld-22", "llvm-22", "make", "time", "valgrind",
                 *GOOGLETEST.packages)


def install_packages(packages: Iterable[str]) -> None:
    installer = CHECKOUT / "scripts" / "install-packages"
    if subprocess.run([installer, *sorted(packages)], stdout=sys.stderr).returncode != 0:
        raise BenchError("could not install the packages that the benchmark needs")
