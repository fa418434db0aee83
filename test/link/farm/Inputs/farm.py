"""A distributor that knows only LLVM's DTLTO documentation: farm.py [FAULT] FILE.json

It keeps the manifest as sent.json. A fault befalls the first job.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

*faults, path = sys.argv[1:]
shutil.copy(path, "sent.json")
manifest = json.loads(Path(path).read_text())
jobs = manifest["jobs"]
bitcode, index = map(Path, jobs[0]["inputs"][:2])
output = Path(jobs[0]["outputs"][0])

for fault, victim in ("damage-job", bitcode), ("damage-settings", index):
    if fault in faults:
        data = bytearray(victim.read_bytes())
        data[len(data) // 2] ^= 1
        victim.write_bytes(data)

statuses = [subprocess.call(manifest["common"]["args"] + job["args"]) for job in jobs]

if "lose-object" in faults:
    output.unlink()
if "truncate-object" in faults:
    os.truncate(output, output.stat().st_size - 1)
if "swap-object" in faults:
    shutil.copy(jobs[1]["outputs"][0], output)
sys.exit(any(statuses))
