"""Where the benchmark keeps things, and how it runs commands."""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

BENCH = Path(__file__).resolve().parent.parent
CHECKOUT = BENCH.parent

Command = Sequence[str | Path]


class BenchError(Exception):
    """A failure that is reported as a message, with no traceback."""


def cache_root() -> Path:
    if chosen := os.environ.get("SLTO_BENCH_CACHE"):
        return Path(chosen).resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "slto" / "bench"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """In the cache, since the system's temporary folder may be memory."""
    with tempfile.TemporaryDirectory(prefix="scratch-", dir=cache_root()) as scratch:
        yield Path(scratch)


def progress(message: str) -> None:
    print(f"bench: {message}", file=sys.stderr, flush=True)


def failure(command: Command, cwd: Path, status: int, details: str) -> BenchError:
    return BenchError(f"`{shlex.join(map(str, command))}` ended with status {status} in {cwd}\n"
                      + details[-2000:].rstrip())


def run(command: Command, cwd: Path, env: Mapping[str, str] | None = None) -> str:
    """Returns the command's standard output. `env` adds to the environment."""
    result = subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})},
                            stdin=subprocess.DEVNULL, capture_output=True, text=True,
                            errors="replace")
    if result.returncode != 0:
        raise failure(command, cwd, result.returncode, result.stderr or result.stdout)
    return result.stdout


def linker_command(driver: Command, cwd: Path) -> list[str]:
    """The link that a clang command would run."""
    command = [*driver, "-###"]
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if result.returncode != 0:
        raise failure(command, cwd, result.returncode, result.stderr)
    return shlex.split(result.stderr.splitlines()[-1])


def exit_status(benchmark: Callable[[], None]) -> int:
    """Runs it, and turns a failure into a message."""
    try:
        benchmark()
        return 0
    except (BenchError, OSError) as error:
        progress(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
