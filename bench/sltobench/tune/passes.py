"""The knowledge base, and the sequences drawn from it beside random ones."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, geometric_mean

from ..markdown import render_table
from .subject import Subject
from .tables import cells, summary
from .timing import Times, race_if_different, speed_up
from .tuner import required, search, tuned

_METHODS = {"guided": "From the base", "random": "At random"}
_MILESTONES = (1, 5, 10, 20)


@dataclass(frozen=True)
class Lesson:
    program: str
    family: str
    best_speed_up: float  # Unconfirmed.
    seconds: float


@dataclass(frozen=True)
class Sequences:
    program: str
    times: Times
    best_so_far: dict[str, list[float]]  # Unconfirmed speed-ups, by method.


def learn(subject: Subject) -> Lesson:
    arguments = subject.arguments
    product = search(subject, "learn", [
        "passes", f"--learn={subject.name}", f"--family={subject.family}",
        f"--trials={arguments.base_trials}"], arguments.base)
    return Lesson(subject.name, subject.family,
                  product.section("trials")["series"][0]["values"][-1], product.seconds)


def compare_methods(subject: Subject) -> Sequences:
    arguments = subject.arguments
    base, common = required(arguments.base, "base"), ["passes", f"--trials={arguments.tries}"]
    products = {
        "guided": tuned(subject, "guided",
                        [*common, f"--base={base}", f"--leave-out={subject.family}"], reads=[base]),
        "random": tuned(subject, "random", [*common, "--random"])}
    builds = {"untuned": subject.link_with_slto("untuned")} | {
        method: subject.link_with_slto(method, each.file) for method, each in products.items()}
    return Sequences(subject.name, race_if_different(subject, builds, arguments.runs or 15),
                     {method: each.section("trials")["series"][0]["values"]
                      for method, each in products.items()})


def render_lessons(lessons: Sequence[Lesson], _: argparse.Namespace) -> str:
    return "Programs added to the knowledge base\n\n" + render_table(
        ["Program", "Family", "Best speed-up, unconfirmed", "Seconds"],
        [[each.program, each.family, *cells([each.best_speed_up]), *cells([each.seconds], 0)]
         for each in lessons], 2)


def render_methods(samples: Sequence[Sequences], _: argparse.Namespace) -> str:
    ratios = {each.program: [speed_up(each.times, method, "untuned") for method in _METHODS]
              for each in samples}
    worst = [min((line[column], name) for name, line in ratios.items())
             for column in range(len(_METHODS))]
    lines = [*([name, *cells(line)] for name, line in ratios.items()),
             [f"Mean of {len(ratios)}", *cells(summary(fmean, ratios.values()))],
             ["Geometric mean", *cells(summary(geometric_mean, ratios.values()))],
             ["Worst", *(f"{ratio:.3f} ({name})" for ratio, name in worst)]]
    most = min(len(curve) for each in samples for curve in each.best_so_far.values())
    curves = [[str(tries), *cells(fmean(each.best_so_far[method][tries - 1] for each in samples)
                                  for method in _METHODS)]
              for tries in _MILESTONES if tries <= most]
    return "\n\n".join([
        f"Speed-up over slto's untuned link after {most} tries, in fresh runs",
        render_table(["Program", *_METHODS.values()], lines, 1),
        "Mean of the best speed-up so far, as the search saw it (unconfirmed)",
        render_table(["Tries", *_METHODS.values()], curves, 1)])
