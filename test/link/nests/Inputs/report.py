"""Reads report.json, from slto tune loops.

report.py table SECTION [COLUMN...]: prints the section's tables.
report.py direct LOOPS=DIRECTIVES...: writes tuning.yaml, for every nest with that many loops.
"""

import collections
import json
import sys
from pathlib import Path


def rows_of(name):
    sections = json.loads(Path("report.json").read_text())["sections"]
    [section] = [each for each in sections if each["id"] == name]
    return [dict(zip(table["titles"], row)) for table in section["tables"] for row in table["rows"]]


def table(section, *columns):
    for row in rows_of(section):
        print(" | ".join(row[column] for column in columns or row))


def direct(*wishes):
    directives = dict(wish.split("=") for wish in wishes)
    functions = collections.defaultdict(list)
    for nest in rows_of("nests"):
        if wish := directives.get(nest["Loops"]):
            functions[nest["Function"]].append(f"{{code: {nest['Code']}, {wish}}}")
    if not functions:
        sys.exit("no nest has that many loops")
    entries = [f"  - {{name: {name}, nests: [{', '.join(nests)}]}}\n"
               for name, nests in functions.items()]
    Path("tuning.yaml").write_text("slto-tuning: 1\nfunctions:\n" + "".join(entries))


{"table": table, "direct": direct}[sys.argv[1]](*sys.argv[2:])
