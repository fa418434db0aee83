"""check-cuts.py JSON DOT TABLE: works out what `slto partition` wrote, from the graph alone."""

import json
import math
import re
import sys
from collections import Counter
from itertools import product
from pathlib import Path

study_text, dot, table = (Path(path).read_text() for path in sys.argv[1:])
study = json.loads(study_text)
vertices = study["vertices"]
size = len(vertices)
between: Counter[frozenset[int]] = Counter()
for source, target, weight in study["edges"]:
    between[frozenset((source, target))] += weight
total = between.total()
degree = [sum(weight for ends, weight in between.items() if v in ends) for v in range(size)]
index = {vertex["name"]: number for number, vertex in enumerate(vertices)}

drawings = re.findall(r'graph "(.*?)" \{(.*?)\}', dot, re.DOTALL)
assert study["cuts"] and total > 0
for cut, drawing, row in zip(study["cuts"], drawings, table.splitlines()[1:], strict=True):
    of, count = cut["cluster_of"], cut["clusters"]
    assert len(of) == size and set(of) == set(range(count)), cut
    loads = [sum(v["weight"] for v, c in zip(vertices, of) if c == each) for each in range(count)]
    crossing: Counter[tuple[int, ...]] = Counter()
    inner: Counter[int] = Counter()
    for (one, other), weight in between.items():
        if of[one] == of[other]:
            inner[of[one]] += 1
        else:
            crossing[tuple(sorted((of[one], of[other])))] += weight

    # Newman's definition, by pairs of vertices.
    modularity = sum(between[frozenset((u, v))] - degree[u] * degree[v] / (2 * total)
                     for u, v in product(range(size), repeat=2) if of[u] == of[v]) / (2 * total)
    density = sum(inner[each] / of.count(each) for each in range(count)) / count
    expected = {
        "modularity": modularity,
        "relative_density": density / (len(between) / size),
        "cut_weight": crossing.total(),
        "cut_share": crossing.total() / total,
        "balance": max(loads) / (sum(loads) / count),
    }
    assert cut["metrics"].keys() == expected.keys()
    for key, value in expected.items():
        assert math.isclose(cut["metrics"][key], value, abs_tol=1e-9), (key, value, cut)

    # The program's only call that is worth a copy is of `scale`, a multiplication and a return.
    imported = 0 if of[index["main"]] == of[index["scale"]] else 2
    assert cut["imported_instructions"] == imported, cut
    if cut["graph"] == "file":
        homes = {(vertex["file"], cluster) for vertex, cluster in zip(vertices, of)}
        assert len(homes) == len(dict(homes)), cut

    printed = [expected[key] for key in ("modularity", "relative_density", "cut_weight", "balance")]
    for text, value in zip(row.split()[3:9], [count, *printed, imported], strict=True):
        assert math.isclose(float(text), value, abs_tol=0.0051), row

    title, body = drawing
    assert title == "{partitioner} on the {graph} graph, k={k}".format(**cut)
    assert [int(load) for load in re.findall(r'\\n(\d+)"', body)] == loads, body
    lines = re.findall(r"(\d+) -- (\d+) \[label=(\d+)\]", body)
    assert {(int(one), int(other)): int(weight) for one, other, weight in lines} == crossing, body
