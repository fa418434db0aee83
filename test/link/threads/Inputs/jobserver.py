"""Runs a command under a jobserver, and prints what is left: jobserver.py pipe|fifo TOKENS WORD...

Each letter of TOKENS is a token. The fifo is the file `tokens`.
"""

import os
import select
import subprocess
import sys

form, tokens, *command = sys.argv[1:]
if form == "pipe":
    reader, writer = inherited = os.pipe()
    address = f"{reader},{writer}"
else:
    os.mkfifo("tokens")
    reader = writer = os.open("tokens", os.O_RDWR)
    inherited, address = (), "fifo:tokens"
os.write(writer, tokens.encode())

flags = f" -j9 --jobserver-auth=98,99 --jobserver-auth={address} -- NOTE=--jobserver-auth=1,2"
status = subprocess.call(command, env={**os.environ, "MAKEFLAGS": flags}, pass_fds=inherited)
assert os.get_blocking(reader), "the command changed the flags that the whole build shares"
left = os.read(reader, 100).decode() if select.select([reader], [], [], 0)[0] else ""
print(f"{'failed' if status else 'linked'} [{''.join(sorted(left))}]")
if form == "fifo":
    os.remove("tokens")
