"""Kills a link when it opens a named pipe: kill-when-reading.py PIPE COMMAND..."""

import contextlib
import os
import signal
import subprocess
import sys
import time

pipe, *command = sys.argv[1:]
os.mkfifo(pipe)
# The group takes in the linker as well as its driver.
with subprocess.Popen(command, start_new_session=True) as link:
    writer = None
    while writer is None:
        if link.poll() is not None:
            sys.exit(f"the link ended with status {link.returncode} before it read {pipe}")
        time.sleep(0.01)
        # This fails until there is a reader.
        with contextlib.suppress(OSError):
            writer = os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)
    os.killpg(link.pid, signal.SIGKILL)
os.remove(pipe)
