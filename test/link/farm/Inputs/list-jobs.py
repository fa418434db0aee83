"""Prints each job's first input, in the manifest's order: list-jobs.py FILE.json"""

import json
import sys

with open(sys.argv[1], encoding="utf-8") as manifest:
    for job in json.load(manifest)["jobs"]:
        print(job["inputs"][0])
