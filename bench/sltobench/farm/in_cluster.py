"""Runs inside the private Slurm cluster, and replaces the plan in a file with its trials."""

import pickle
import sys
from pathlib import Path

from ..system import exit_status
from .overhead import run_trials


def _answer(exchange: Path) -> None:
    exchange.write_bytes(pickle.dumps(run_trials(pickle.loads(exchange.read_bytes()))))


if __name__ == "__main__":
    sys.exit(exit_status(lambda: _answer(Path(sys.argv[1]))))
