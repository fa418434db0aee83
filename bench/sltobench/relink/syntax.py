"""Finds places to edit in C and C++ text.

These are guesses from punctuation. The compiler has the last word on each.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_NOT_CODE = re.compile(r"""/\*.*?\*/ | //[^\n]* | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
                           | ^[ \t]*\#(?:\\\n|/\*.*?\*/|[^\n])*""", re.M | re.S | re.X)
_FUNCTION_HEAD = re.compile(r"""\b(?!(?:if|for|while|switch|catch)\b) (\w+) \s*
                                \( (?:[^(){};]|\([^(){};]*\))* \)
                                (?:\s*(?:const|override|final|noexcept))* \s* (?::[^{};]*)? \{""",
                            re.X)
_STATEMENT = re.compile(r"[;{}]\s*\n(?=[ \t]*(?!else\b|while\b|catch\b|case\b|\w+\s*:[^:])[a-z_])",
                        re.I)
_INTEGER = re.compile(r"(?<![\w.])(?:0x[0-9a-f]+|[1-9]\d*|0)(?![\w.])", re.I)
# A new template argument would compile, and then name an instance that nothing defines.
_TEMPLATE_ARGUMENTS = re.compile(r"\w<[^<>;]*>")


@dataclass(frozen=True)
class Body:
    """Offsets are into the whole text."""
    name: str
    preamble: int  # The blank line above the function, where a declaration can go.
    start: int
    code: str  # From brace to brace, with comments, strings and directives blanked.

    def statements(self) -> list[int]:
        """The starts of lines that begin a statement."""
        return [self.start + match.end() for match in _STATEMENT.finditer(self.code)
                if self.code.count("(", 0, match.end()) == self.code.count(")", 0, match.end())]

    def integers(self) -> list[int]:
        code = _blank(_TEMPLATE_ARGUMENTS, self.code)
        return [self.start + match.start() for match in _INTEGER.finditer(code)]


def strip_comments(text: str) -> str:
    """Blanks strings and directives too, and keeps every offset."""
    return _blank(_NOT_CODE, text)


def find_bodies(text: str) -> Iterator[Body]:
    code = strip_comments(text)
    position = 0
    while head := _FUNCTION_HEAD.search(code, position):
        start = position = head.end() - 1
        depth = 0
        for brace in re.compile("[{}]").finditer(code, start):
            depth += 1 if brace[0] == "{" else -1
            if depth == 0:
                yield Body(head[1], text.rfind("\n\n", 0, head.start()) + 1, start,
                           code[start:brace.end()])
                position = brace.end()
                break


def _blank(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), text)
