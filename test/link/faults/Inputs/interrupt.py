"""Signals a link in the middle of a job: interrupt.py SIGNAL COMMAND...

The link prints more IR than a pipe holds, so it cannot finish before the signal comes.
"""

import signal
import subprocess
import sys

number = signal.Signals[sys.argv[1]]
# A shell makes its background commands ignore SIGINT.
signal.signal(number, signal.SIG_DFL)
command = [*sys.argv[2:], "-mllvm", "-print-after-all", "-mllvm", "-print-module-scope"]
with subprocess.Popen(command, stderr=subprocess.PIPE, pipesize=4096) as link:
    # By then the job has opened its files.
    next(line for line in link.stderr if b"IR Dump After Pre-ISel" in line)
    link.send_signal(number)
    link.stderr.read()
if link.returncode != -number:
    sys.exit(f"the link ended with status {link.returncode}")
