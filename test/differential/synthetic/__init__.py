"""Seeded C and C++ programs, free of undefined behaviour, with what csmith lacks.

A program is a few features, each a function that takes a Scope, adds definitions to random files
and prints what it can observe of them. To add one, put it in its module's FEATURES.
"""

import platform

from program import draw_program

from . import assembly, call_graph, calls, cxx, folding, linkage, variables
from .builder import Builder

FEATURES_PER_PROGRAM = 3

C_FEATURES = (call_graph.FEATURES + calls.FEATURES + folding.FEATURES + linkage.FEATURES
              + variables.FEATURES + (assembly.FEATURES if platform.machine() == "x86_64" else []))
FEATURES = C_FEATURES + cxx.FEATURES


def generate(rng, turn):
    """Consecutive turns lead with consecutive features, so that a short run has them all."""
    lead = FEATURES[turn % len(FEATURES)]
    uses_cxx = lead in cxx.FEATURES or rng.random() < 0.3
    others = rng.sample(FEATURES if uses_cxx else C_FEATURES, FEATURES_PER_PROGRAM - 1)

    builder = Builder(rng, draw_program(rng, uses_cxx))
    for feature in [lead, *others]:
        feature(builder.scope(feature.__name__, cxx=feature in cxx.FEATURES))
    return builder.finish()
