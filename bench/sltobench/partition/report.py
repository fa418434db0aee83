"""The samples as Markdown."""

from collections.abc import Sequence
from itertools import groupby

from ..markdown import render_table, with_ratio
from .experiments import PARTITIONERS, Cut, Outcome


def cuts(samples: Sequence[Cut]) -> str:
    every_cut = render_table(
        ["Program", "k", "Graph", "Partitioner", "Clusters", "Modularity", "Density", "Cut weight",
         "Balance", "Imported", "Seconds"],
        [[cut.program, str(cut.k), cut.graph, cut.partitioner, str(cut.clusters),
          f"{cut.metrics['modularity']:.3f}", f"{cut.metrics['relative_density']:.3f}",
          f"{cut.metrics['cut_weight']:.0f}", f"{cut.metrics['balance']:.2f}",
          str(cut.imported_instructions), f"{cut.seconds:.3f}"] for cut in samples], 4)
    verdicts = render_table(
        ["Program", "k", *PARTITIONERS, "auto or metis beats both others"],
        [[program, str(k), *_verdict(list(group))]
         for (program, k), group in groupby(samples, lambda cut: (cut.program, cut.k))], 2)
    return (f"Every cut:\n\n{every_cut}\n\n"
            f"Modularity, with each partitioner on the graph that suits it best:\n\n{verdicts}")


def _verdict(group: Sequence[Cut]) -> list[str]:
    best = {name: max(cut.metrics["modularity"] for cut in group if cut.partitioner == name)
            for name in PARTITIONERS}
    wins = max(best["auto"], best["metis"]) > max(best["centers"], best["file"])
    return [*(f"{modularity:.3f}" for modularity in best.values()), "yes" if wins else "NO"]


def links(outcomes: Sequence[Outcome]) -> str:
    def figures(outcome: Outcome) -> list[tuple[float, int]]:
        """With their decimals."""
        return [(outcome.link_s, 2), (outcome.jobs, 0), (outcome.imported_instructions, 0),
                (outcome.text_bytes / 1024, 0), (outcome.executed_instructions / 1e6, 1)]

    autos = {each.program: figures(each) for each in outcomes if each.partitioner == "auto"}
    return "One link with each partitioner (ratio to `auto`):\n\n" + render_table(
        ["Program", "Partitioner", "Link s", "Jobs", "Imported instr.", "Text KiB", "Executed M"],
        [[each.program, each.partitioner,
          *(with_ratio(value, base, decimals, ratio_decimals=3)
            for (value, decimals), (base, _) in zip(figures(each), autos[each.program]))]
         for each in outcomes], 2)
