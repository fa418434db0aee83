"""Runs commands under a limit on CPU time, which a busy machine does not use up."""

import os
import subprocess
import time
from pathlib import Path

POLL_SECONDS = 0.05
DEADLOCK_SECONDS = 300


class CommandFailed(Exception):
    pass


class OutOfTime(CommandFailed):
    pass


def run(command, folder=None, cpu_seconds=60):
    """Returns the command's output and error output together, or raises CommandFailed."""
    deadline = time.monotonic() + DEADLOCK_SECONDS
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, errors="replace") as child:
        while True:
            try:
                output, _ = child.communicate(timeout=POLL_SECONDS)
                break
            except subprocess.TimeoutExpired:
                if _cpu_seconds(child.pid) > cpu_seconds or time.monotonic() > deadline:
                    child.kill()
                    raise OutOfTime(f"{command[0]} did not finish") from None
    if child.returncode:
        raise CommandFailed(f"{command[0]} ended with status {child.returncode}\n"
                            + output[-2000:])
    return output


def _cpu_seconds(pid):
    after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = after_name[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
