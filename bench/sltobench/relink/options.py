"""The command line."""

import argparse
from collections.abc import Collection
from pathlib import Path

from ..options import add_linker_options, among, at_least, name_list
from ..sources import PROGRAMS
from ..variants import FULL, FULL_DEBUG, THIN, THIN_DEBUG
from .samples import SLTO, THINLTO

# Those whose makefiles are autoconf's, which can be asked for their commands.
EDITABLE = {program: source for program, source in PROGRAMS.items() if not source.makefile}
LTO_VARIANTS = {variant.name: variant for variant in (THIN, THIN_DEBUG, FULL, FULL_DEBUG)}
# Stock full LTO has no cache.
LINKERS = {THINLTO: (THIN, THIN_DEBUG), SLTO: tuple(LTO_VARIANTS.values())}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/relink",
        description="Times relinks after edits, with slto and stock ThinLTO. See docs/cache.md.")
    add = parser.add_argument

    def add_choice(option: str, known: Collection[str], default: str) -> None:
        add(option, type=among(known), default=default, metavar="A,B",
            help=f"any of {', '.join(known)} (default: %(default)s)")

    add_choice("--programs", EDITABLE, "gold,gdb")
    add_choice("--variants", LTO_VARIANTS, "thin,thin-g")
    add_choice("--linkers", LINKERS, ",".join(LINKERS))
    add("--seed", type=int, default=1, help="picks the edits (default: %(default)s)")
    add("--edits", type=at_least(0), default=20, metavar="N",
        help="replay the seed's first N edits (default: %(default)s)")
    add("--only", type=_numbers, metavar="I,J",
        help="replay the edits with these numbers instead")
    add("--unchanged", type=at_least(0), default=5, metavar="N",
        help="relinks with no change, per linker (default: %(default)s)")
    add("--fills", type=at_least(0), default=1, metavar="N",
        help="pairs of slto links, with an empty cache and with none; 0 only warms the cache "
        "(default: %(default)s)")
    add("--verify", type=at_least(0), default=0, metavar="N",
        help="link the first N edits without a cache too, and compare slto's outputs")
    add_linker_options(parser)
    add("--json", type=Path, metavar="FILE",
        help="where to write the JSON (default: relink.json in the cache)")
    add("--keep", type=Path, metavar="DIR",
        help="leave the unedited link, each edited link and the warm caches in "
        "DIR/PROGRAM-VARIANT")
    add("--build-only", action="store_true",
        help="compile the edits and list them, and write --keep's links, but time nothing")
    return parser.parse_args()


def _numbers(text: str) -> list[int]:
    return list(dict.fromkeys(map(at_least(1), name_list(text))))
