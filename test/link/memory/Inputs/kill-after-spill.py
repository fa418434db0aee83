"""Runs a link and kills it once it has spilled: kill-after-spill.py FOLDER COMMAND..."""

import contextlib
import signal
import subprocess
import sys
import time
from pathlib import Path


def has_spilled(process, folder):
    # Files come and go while they are listed.
    with contextlib.suppress(OSError):
        return any(file.readlink().parent == folder and file.stat().st_size > 0
                   for file in Path(f"/proc/{process.pid}/fd").iterdir())
    return False


spill = Path(sys.argv[1]).resolve()
link = subprocess.Popen(sys.argv[2:])
try:
    give_up = time.monotonic() + 300
    while not has_spilled(link, spill):
        if link.poll() is not None or time.monotonic() > give_up:
            sys.exit("The link was never seen to spill.")
        time.sleep(0.005)
finally:
    link.kill()
if link.wait() != -signal.SIGKILL:
    sys.exit("The link ended before it was killed.")
