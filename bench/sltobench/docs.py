"""Rewrites the marked blocks of docs/performance.md."""

import re

from .system import CHECKOUT, BenchError

PAGE = CHECKOUT / "docs" / "performance.md"


def replace_block(name: str, content: str) -> None:
    start, end = f"<!-- bench/run: {name} -->\n", "<!-- end -->"
    text, count = re.subn(f"{re.escape(start)}.*?{re.escape(end)}",
                          lambda _: f"{start}{content}\n\n{end}", PAGE.read_text(), flags=re.DOTALL)
    if count != 1:
        raise BenchError(f"{PAGE} needs one block from {start.strip()} to {end}")
    PAGE.write_text(text)
