"""Tuned loop nests beside stock builds, other searches and two threads."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import geometric_mean, median

from ..markdown import render_table
from ..packages import install_packages
from .polly import build_with_polly
from .subject import FULL_LTO, THIN_LTO, Recipe, Subject
from .tables import Figures, cells, summary
from .timing import STOCK, Times, race, race_if_different, speed_up
from .tuner import Product, tuned

DESIGN_KERNELS = ("matrix-product", "rank-update", "triangular-product")
_STOCK = {STOCK: THIN_LTO, "stock-full": FULL_LTO}
_POLLY = {"polly-thin": THIN_LTO, "polly-full": FULL_LTO}


@dataclass(frozen=True)
class Timed:
    kernel: str
    times: Times


@dataclass(frozen=True)
class Contest(Timed):
    """Polly's builds have times if one of them transforms the kernel, and they are right."""
    transformed_by: list[str]
    hot_nests: int
    tuned_nests: int

    def seconds(self) -> Figures:
        return [min((median(self.times[label]) for label in labels if label in self.times),
                    default=None) for labels in (_STOCK, _POLLY, ["untuned"], ["tuned"])]

    def speed_ups(self) -> Figures:
        stock, polly, untuned, best = self.seconds()
        has_polly = any(label in self.times for label in self.transformed_by)
        return [other / best if other and best else None
                for other in (stock, polly if has_polly else None, untuned)]

    def polly_note(self) -> str:
        if not self.transformed_by:
            return "no"
        wrong = [lto for label, lto in _POLLY.items() if label not in self.times]
        return (", ".join(_POLLY[label] for label in self.transformed_by)
                + (f"; wrong output with {', '.join(wrong)}" if wrong else ""))


def _structure(subject: Subject) -> Product:
    return tuned(subject, "structure", ["loops", "--stages=structure", "--effects=main"])


def _unroll(subject: Subject, effects: str = "pairs") -> Product:
    return tuned(subject, f"unroll-{effects}", ["loops", "--stages=unroll", f"--effects={effects}"],
                 _structure(subject))


def _tiles(subject: Subject, is_random: bool = False) -> Product:
    return tuned(subject, "tiles-random" if is_random else "tiles-genetic",
                 ["loops", "--stages=tiles", f"--trials={subject.arguments.tile_trials}",
                  *(["--random"] if is_random else [])], _unroll(subject))


def _whole_search(subject: Subject) -> Product:
    return tuned(subject, "loops", ["loops", f"--trials={subject.arguments.loop_trials}"])


def contest(subject: Subject) -> Contest:
    final = _whole_search(subject)
    builds = {label: subject.link_with_lld(label, Recipe(lto)) for label, lto in _STOCK.items()}
    polly = {label: build_with_polly(subject, label, lto) for label, lto in _POLLY.items()}
    transformed_by = [label for label, (_, transforms) in polly.items() if transforms]
    if transformed_by:
        builds |= {label: executable for label, (executable, _) in polly.items()}
    builds |= {"untuned": subject.link_with_slto("untuned"),
               "tuned": subject.link_with_slto("tuned", final.file)}
    return Contest(subject.name,
                   race(subject, builds, subject.arguments.runs or 3, may_be_wrong=_POLLY),
                   transformed_by, len(final.section("nests")["tables"][0]["rows"]),
                   len(re.findall(r"- code:", final.file.read_text())))


def compare_designs(subject: Subject) -> Timed:
    products = {"pairs": _unroll(subject), "all": _unroll(subject, "all"),
                "genetic": _tiles(subject), "random": _tiles(subject, is_random=True)}
    builds = {label: subject.link_with_slto(label, each.file) for label, each in products.items()}
    return Timed(subject.name, race_if_different(subject, builds, subject.arguments.runs or 9))


def use_threads(subject: Subject) -> Timed:
    install_packages(["libomp-22-dev"])
    serial, openmp = _whole_search(subject), Recipe(linking=("-fopenmp",))
    parallel = tuned(subject, "threads",
                     ["loops", "--threads=2", "--stages=structure", "--effects=main"], serial,
                     recipe=openmp)
    builds = {"untuned": subject.link_with_slto("untuned"),
              "tuned": subject.link_with_slto("tuned", serial.file),
              "threads": subject.link_with_slto("threads", parallel.file, openmp)}
    return Timed(subject.name, race(subject, builds, subject.arguments.runs or 3,
                                    under=["env", "OMP_NUM_THREADS=2"]))


def render_contests(contests: Sequence[Contest], _: argparse.Namespace) -> str:
    ratios = [each.speed_ups() for each in contests]
    lines = [[each.kernel, each.polly_note(), f"{each.tuned_nests} of {each.hot_nests}",
              *cells(each.seconds()), *cells(line, 2)] for each, line in zip(contests, ratios)]
    nests = (f"{sum(each.tuned_nests for each in contests)} of "
             f"{sum(each.hot_nests for each in contests)}")
    with_polly = sum(polly is not None for _, polly, _ in ratios)
    lines += [[f"Geometric mean of {len(contests)}", f"{with_polly} of {len(contests)}", nests,
               *[""] * 4, *cells(summary(geometric_mean, ratios), 2)],
              ["Worst", *[""] * 6, *cells(summary(min, ratios), 2)]]
    return ("Median seconds on one thread, and the tuned program's speed-ups. Stock and Polly "
            "are each the faster of -flto and -flto=thin\n\n" + render_table(
                ["Kernel", "Polly transforms it", "Nests tuned", "Stock", "Polly", "slto", "Tuned",
                 "Over stock", "Over Polly", "Over slto"], lines, 2))


def render_designs(samples: Sequence[Timed], _: argparse.Namespace) -> str:
    return "Ratios of median times; below 1, the first is faster\n\n" + _ratio_table(samples, {
        "19-run design / full factorial": ("all", "pairs"),
        "Genetic / random tiles": ("random", "genetic"),
        "Genetic / before tile search": ("pairs", "genetic"),
        "Random / before tile search": ("pairs", "random")})


def render_threads(samples: Sequence[Timed], _: argparse.Namespace) -> str:
    return "Speed-ups of tuned programs\n\n" + _ratio_table(samples, {
        "One thread over slto": ("tuned", "untuned"),
        "Two threads over slto": ("threads", "untuned"),
        "Two threads over one": ("threads", "tuned")})


def _ratio_table(samples: Sequence[Timed], columns: dict[str, tuple[str, str]]) -> str:
    """Each column is the speed-up of its first build over its second."""
    ratios = [[speed_up(each.times, *pair) for pair in columns.values()] for each in samples]
    return render_table(["Kernel", *columns], [
        *([each.kernel, *cells(line)] for each, line in zip(samples, ratios)),
        [f"Geometric mean of {len(samples)}", *cells(summary(geometric_mean, ratios))]], 1)
