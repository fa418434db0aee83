"""The browser-shaped link: gold as a shared library, compiled with a profile of its workload."""

import tempfile
from collections.abc import Collection
from pathlib import Path

from .capture import Link
from .corpus import ensure_links
from .sources import GOLD_LIBRARY
from .system import progress, run
from .variants import BROWSER_PROFILE, BROWSER_TRAINING, STOCK_LLD, Variant
from .workloads import workload_for

(PROGRAM,) = GOLD_LIBRARY.outputs


def ensure_browser_links(variants: Collection[Variant],
                         jobs: int) -> dict[tuple[str, Variant], Link]:
    if variants and not BROWSER_PROFILE.exists():
        _train(jobs)
    return ensure_links({PROGRAM: GOLD_LIBRARY}, variants, jobs)


def _train(jobs: int) -> None:
    (link,) = ensure_links({PROGRAM: GOLD_LIBRARY}, [BROWSER_TRAINING], jobs).values()
    progress("training the browser-shaped link's profile")
    with tempfile.TemporaryDirectory(dir=BROWSER_PROFILE.parent) as scratch:
        folder = Path(scratch)
        # The compiler has placed the counters, so the cheapest link gives the same profile.
        run([STOCK_LLD, "@response.txt", "--lto-O0", "--lto-CGO0", f"--thinlto-jobs={jobs}",
             "-o", folder / PROGRAM], link.folder)
        workload_for(PROGRAM, BROWSER_TRAINING).run(folder / PROGRAM)
        run(["llvm-profdata-22", "merge", "-o", "merged", *folder.glob("*.profraw")], folder)
        (folder / "merged").rename(BROWSER_PROFILE)
