"""Spoils the entries of a cache: damage.py HOW FOLDER."""

import sys
from pathlib import Path


def flip(contents, position):
    return contents[:position] + bytes([contents[position] ^ 1]) + contents[position + 1:]


how, folder = sys.argv[1:]
paths = sorted(Path(folder).glob("llvmcache-*"))
entries = [path.read_bytes() for path in paths]
if len(entries) < 2:
    sys.exit(f"{folder} has nothing to damage")

spoil = {
    "empty": lambda entry, _: b"",
    "halve": lambda entry, _: entry[:len(entry) // 2],
    "shorten": lambda entry, _: entry[:-1],
    "extend": lambda entry, _: entry + b"\0",
    "zero": lambda entry, _: bytes(len(entry)),
    "flip-first": lambda entry, _: flip(entry, 0),
    "flip-middle": lambda entry, _: flip(entry, len(entry) // 2),
    # These two land in the length that comes before the checksum.
    "no-length": lambda entry, _: entry[:-24] + bytes(8) + entry[-16:],
    "huge-length": lambda entry, _: flip(entry, len(entry) - 17),
    # Sizes pair an entry with another of its kind, which would decode well.
    "swap": lambda entry, ordered: ordered[ordered.index(entry) - 1],
}[how]
by_size = sorted(entries, key=len)
for path, entry in zip(paths, entries):
    path.write_bytes(spoil(entry, by_size))
