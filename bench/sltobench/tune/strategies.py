"""Learned rules: the tuner's estimates, and real links of programs that a rule never saw."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from ..instructions import count_instructions
from ..markdown import render_table
from ..measure import fine_seconds
from ..rows import LinkSettings
from ..scale.linking import Linker
from ..system import Command
from .subject import CORPUS, Subject, made
from .tables import cells, summary
from .timing import checked_run
from .tuner import Product, required, run_tuner, search

_TRADE = 0.1
_TRADES = (0.01, _TRADE, 1)


@dataclass(frozen=True)
class Sampled:
    program: str
    family: str
    seconds: float


@dataclass(frozen=True)
class Estimate:
    trade: float
    tiles: list[list[str]]  # The report's: each has a label, a share and a detail.
    rule: str


@dataclass(frozen=True)
class Unseen:
    """Each list has the built-in rule's figure, and then the learned rule's."""
    program: str
    instructions: list[int]
    link_cpu_s: list[float]

    def ratios(self) -> list[float]:
        running = self.instructions[1] / self.instructions[0]
        linking = self.link_cpu_s[1] / self.link_cpu_s[0]
        return [running, linking, running + _TRADE * linking]


def sample(subject: Subject) -> Sampled:
    file = _samples_file(subject.arguments)
    trials = 5 if subject.name in CORPUS else subject.arguments.sample_trials
    product = search(subject, "sample", [
        "strategies", "--measure-only", f"--samples={file}", f"--name={subject.name}",
        f"--family={subject.family}", f"--trials={trials}"], subject.folder / "sample.yaml")
    return Sampled(subject.name, subject.family, product.seconds)


def estimate(arguments: argparse.Namespace, linker: Linker) -> Iterator[Estimate]:
    for trade in _TRADES:
        product = _learn(linker.settings, arguments, made(arguments.work / "rules"),
                         f"trade-{trade}", [f"--trade={trade}"])
        yield Estimate(trade, product.section("gains")["tiles"], product.section("rule")["listing"])


def try_unseen(subject: Subject) -> Unseen:
    rule = _learn(subject.settings, subject.arguments, subject.folder, "rule",
                  [f"--trade={_TRADE}", f"--leave-out={subject.family}"])
    outputs = [subject.executable("untuned"), subject.executable("ruled")]
    links = [subject.slto_link(output, tuning)
             for output, tuning in zip(outputs, (None, rule.file))]
    rounds = [[fine_seconds([*link, "--thinlto-cache-dir="], subject.folder)[1] for link in links]
              for _ in range(1 if subject.name in CORPUS else 3)]
    for output in outputs:
        checked_run(subject, output)
    return Unseen(subject.name, [count_instructions(each, subject.workload) for each in outputs],
                  [min(seconds) for seconds in zip(*rounds)])


def _samples_file(arguments: argparse.Namespace) -> Path:
    return Path(arguments.work, "samples.yaml")


def _learn(settings: LinkSettings, arguments: argparse.Namespace, folder: Path, label: str,
           options: Command) -> Product:
    samples = required(_samples_file(arguments), "samples")
    return run_tuner(settings, ["strategies", f"--samples={samples}", *options],
                     folder / f"{label}.yaml", folder / f"{label}.json")


def render_sampled(samples: Sequence[Sampled], _: argparse.Namespace) -> str:
    return "Programs added to the samples\n\n" + render_table(
        ["Program", "Family", "Seconds"],
        [[each.program, each.family, f"{each.seconds:.0f}"] for each in samples], 2)


def render_estimates(estimates: Sequence[Estimate], _: argparse.Namespace) -> str:
    def line(each: Estimate) -> list[str]:
        (_, trained, boxes), *others = each.tiles
        return [str(each.trade), trained,
                *(share + (f" ({detail})" if detail else "") for _, share, detail in others),
                boxes.split()[0]]

    return "\n\n".join([
        "Shares of the ideal gain, computed from the samples",
        render_table(["Trade", *(tile[0] for tile in estimates[0].tiles), "Boxes"],
                     list(map(line, estimates)), 1),
        *(f"The rule for a trade of {_TRADE}\n\n```yaml\n{each.rule.strip()}\n```"
          for each in estimates if each.trade == _TRADE)])


def render_unseen(samples: Sequence[Unseen], _: argparse.Namespace) -> str:
    groups = {"small programs": [each for each in samples if each.program not in CORPUS],
              "corpus programs": [each for each in samples if each.program in CORPUS],
              "in all": list(samples)}
    lines = [[each.program, *cells(each.ratios())] for each in samples]
    lines += [[f"Mean of {len(group)} {name}", *cells(summary(fmean, map(Unseen.ratios, group)))]
              for name, group in groups.items() if group]
    return ("A rule learned without the program's family, over the built-in rule. "
            f"It wins where the sum is below {1 + _TRADE:.3f}\n\n" + render_table(
                ["Program", "Instructions run", "Link CPU time", f"Run + {_TRADE} x link"],
                lines, 1))
