"""on-terminal.py COMMAND...: prints what the command writes to a terminal, one update a line.

Once a progress line has appeared, it creates the file `seen`. The last line is the exit status.
"""

import os
import pty
import sys
from pathlib import Path

child, terminal = pty.fork()
if child == 0:
    os.execvpe(sys.argv[1], sys.argv[1:], {**os.environ, "TERM": "xterm"})

output = b""
try:
    while chunk := os.read(terminal, 4096):
        output += chunk
        if b"\033[Kslto: " in output:
            Path("seen").touch()
except OSError:  # Linux reports the end of a terminal's output as an error.
    pass
for line in output.replace(b"\033[K", b"<erase>").splitlines():
    print(line.decode())
print("status", os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
