"""The command-line options that the scripts in this folder share."""

import argparse
import os
import random
import shutil

QUICK_SEED = 0


def positive(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def add_jobs(parser):
    parser.add_argument("--jobs", type=positive, metavar="J", default=len(os.sched_getaffinity(0)),
                        help="programs at a time (default: one for each core)")


def parse(parser, usual_count, quick_count):
    """Adds the shared options to the script's own. The result has `seeds`, one for each program."""
    parser.add_argument("--ld", required=True, type=_linker, metavar="PATH",
                        help="the linker to test")
    parser.add_argument("--quick", action="store_true",
                        help=f"a short run of fixed programs ({quick_count})")
    parser.add_argument("--count", type=positive, metavar="N",
                        help=f"programs (default: {usual_count})")
    parser.add_argument("--seed", type=int, metavar="S", help="the first seed (default: random)")
    args = parser.parse_args()
    args.count = args.count or (quick_count if args.quick else usual_count)
    if args.seed is None:
        args.seed = QUICK_SEED if args.quick else random.getrandbits(30)
    args.seeds = range(args.seed, args.seed + args.count)
    return args


def _linker(name):
    if not (path := shutil.which(name)):
        raise argparse.ArgumentTypeError(f"{name} is not an executable")
    return os.path.abspath(path)  # Not resolved: lld goes by the name it is run under.
