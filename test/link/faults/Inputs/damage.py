"""Copies a bitcode file with one part damaged: damage.py PART INPUT OUTPUT."""

import struct
import sys
from pathlib import Path

IDENTIFICATION, MODULE, SYMBOL_TABLE = 13, 8, 25


def word(data, offset):
    return struct.unpack_from("<I", data, offset)[0]


def block(data, wanted):
    """The offsets at which the contents of a top-level block start and end."""
    offset = 4
    while True:
        start = offset + 8
        end = start + 4 * word(data, offset + 4)
        if word(data, offset) >> 2 & 0xFF == wanted:
            return start, end
        offset = end


def symbol_table(data):
    """The offset of the table's header, which follows its block's abbreviation and length."""
    return block(data, SYMBOL_TABLE)[0] + 8


def header(data):
    start, _ = block(data, MODULE)
    data[start:start + 16] = b"\xff" * 16


def symbol_count(data):
    struct.pack_into("<I", data, symbol_table(data) + 32, 0x7FFFFFFF)


def symbol_name(data):
    table = symbol_table(data)
    struct.pack_into("<I", data, table + word(data, table + 28), 0x7FFFFFFF)


def symbol_comdat(data):
    table = symbol_table(data)
    struct.pack_into("<I", data, table + word(data, table + 28) + 16, 0x7FFFFFF)


def body(data):
    """Overwrites the first function block: number 12, with 5-bit codes, inside 3-bit codes."""
    start, end = block(data, MODULE)
    entry = 1 | 12 << 3 | 5 << 11
    offset = next(o for o in range(start, end, 4) if word(data, o) == entry)
    size = 4 * word(data, offset + 4)
    data[offset + 12:offset + 8 + size] = b"\xff" * (size - 4)


def producer(data, format_epoch=0):
    """Makes it the work of an LLVM 99."""
    fields = [(3, 5), (1, 6), (8, 6)]
    for letter in b"LLVM99.0":
        fields += [(32 | letter & 31, 6), (letter >> 5, 6)]
    fields += [(3, 5), (2, 6), (1, 6), (format_epoch, 6), (0, 5)]
    bits = length = 0
    for value, width in fields:
        bits |= value << length
        length += width
    words = -(-length // 32)
    start, end = block(data, IDENTIFICATION)
    data[start - 4:end] = struct.pack("<I", words) + bits.to_bytes(4 * words, "little")


def epoch(data):
    """The same with a new format, whose symbol table is new as well."""
    struct.pack_into("<I", data, symbol_table(data), 99)
    producer(data, format_epoch=1)


part, source, target = sys.argv[1:]
contents = bytearray(Path(source).read_bytes())
parts = [header, symbol_count, symbol_name, symbol_comdat, body, producer, epoch]
{damage.__name__: damage for damage in parts}[part](contents)
Path(target).write_bytes(contents)
