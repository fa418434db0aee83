"""Writes a program's help as a man page."""

from help_text import Entry, Help


def page_name(name: str) -> str:
    return name.replace(" ", "-")


def escape(text: str) -> str:
    """Text that roff prints as it is, so that options can be copied from the page."""
    signs = str.maketrans({"\\": r"\e", "-": r"\-", "'": r"\(aq", "`": r"\(ga"})
    lines = text.translate(signs).splitlines()
    return "\n".join(r"\&" + line if line.startswith(".") else line for line in lines)


def entry_list(entries: list[Entry]) -> str:
    return "\n".join(f".TP\n\\fB{escape(e.term)}\\fR\n{escape(e.text)}" for e in entries)


def render(page: Help, version: str, related: list[str]) -> str:
    name = page_name(page.name)
    sections = {
        "NAME": escape(f"{name} - {page.summary}"),
        "SYNOPSIS": escape(page.usage),
        "DESCRIPTION": "\n.PP\n".join(map(escape, page.paragraphs)),
        "COMMANDS": entry_list(page.commands),
        "OPTIONS": entry_list(page.options),
        "SEE ALSO": ",\n".join(f"\\fB{escape(page_name(other))}\\fR(1)" for other in related),
    }
    # Hyphenation and justification would break up options.
    head = f'.TH {escape(name.upper())} 1 "" "slto {version}"\n.nh\n.ad l\n'
    return head + "".join(f".SH {title}\n{body}\n" for title, body in sections.items() if body)
