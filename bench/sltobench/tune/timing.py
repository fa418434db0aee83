"""Fresh runs of finished programs, each checked against the stock build."""

import statistics
from collections.abc import Collection, Mapping
from pathlib import Path

from ..measure import sha256_of
from ..system import BenchError, Command
from .subject import CORPUS, Subject

STOCK = "stock-thin"

Times = dict[str, list[float]]  # Wall seconds of each run, by build.


def checked_run(subject: Subject, executable: Path, under: Command = ()) -> float:
    seconds = subject.workload.run(executable, under).wall_s
    if subject.workload.digest(executable) != _stock_digest(subject, executable):
        raise BenchError(f"{executable} does not print what the stock build prints")
    return seconds


def race(subject: Subject, builds: Mapping[str, Path], runs: int, under: Command = (),
         may_be_wrong: Collection[str] = ()) -> Times:
    """The builds take turns, and identical ones share their runs. A wrong one is left out."""
    digests = {label: sha256_of(path) for label, path in builds.items()}
    times: Times = {digest: [] for digest in digests.values()}
    for turn in range(runs):
        for digest in list(times)[::-1 if turn % 2 else 1]:
            labels = [label for label in builds if digests[label] == digest]
            try:
                times[digest].append(checked_run(subject, builds[labels[0]], under))
            except BenchError:
                if not all(label in may_be_wrong for label in labels):
                    raise
                del times[digest]
    return {label: times[digest] for label, digest in digests.items() if digest in times}


def race_if_different(subject: Subject, builds: Mapping[str, Path], runs: int) -> Times:
    differ = len(set(map(sha256_of, builds.values()))) > 1
    return race(subject, builds, runs if differ else 0)


def speed_up(times: Times, build: str, over: str) -> float:
    if times[build] == times[over]:
        return 1
    return statistics.median(times[over]) / statistics.median(times[build])


def _stock_digest(subject: Subject, just_run: Path) -> str:
    remembered = subject.folder / "stock-output.sha256"
    if not remembered.exists():
        # The corpus is slow to optimize, and its stock build is never timed.
        stock = subject.link_with_lld(
            STOCK, flags=("--lto-O0", "--lto-CGO0") if subject.name in CORPUS else ())
        if stock != just_run:
            subject.workload.run(stock)
        remembered.write_text(subject.workload.digest(stock))
    return remembered.read_text()
