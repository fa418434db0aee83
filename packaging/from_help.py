"""Makes the man pages and bash completion from what the built programs print for --help."""

import argparse
import shlex
from dataclasses import replace
from pathlib import Path

import man_page
from help_text import Help, parse, run_help


def read_help(programs: Path, name: str, summary: str) -> Help:
    return parse(name, summary, run_help(programs, name))


def without_lld_options(linker: Help) -> Help:
    """lld's hundreds of options have a page of their own."""
    return replace(
        linker,
        paragraphs=[
            "ld.slto takes every option of lld, and those below. Link through clang with "
            "-flto -fuse-ld=lld --ld-path=ld.slto, and pass an option as -Wl,OPTION."
        ],
        options=[entry for entry in linker.options if entry.term.startswith("--slto-")],
    )


def write_man_pages(folder: Path, version: str, programs: list[Help], commands: list[Help]) -> None:
    folder.mkdir(parents=True)
    for page in programs + commands:
        related = [other.name for other in programs if other is not page]
        related += [f"{page.name} {command.term}" for command in page.commands]
        if page.name == "ld.slto":
            related.append("ld.lld")
        path = folder / f"{man_page.page_name(page.name)}.1"
        path.write_text(man_page.render(page, version, related))


def write_completion(folder: Path, programs: list[Help], commands: list[Help]) -> None:
    words = {page.name: set(page.flags()) | {"--help"} for page in programs + commands}
    for command in commands:
        # `slto tune loops` offers tune after slto, and loops after that.
        path = command.name.split()
        for end in range(1, len(path)):
            words.setdefault(" ".join(path[:end]), set()).add(path[end])
    table = "\n".join(
        f"  [{shlex.quote(name)}]={shlex.quote(' '.join(sorted(offered)))}"
        for name, offered in words.items()
    )
    script = Path(__file__).with_name("completion.bash.in").read_text().replace("@WORDS@", table)
    folder.mkdir(parents=True)
    # bash-completion loads the file that is named after the program.
    for program in programs:
        (folder / program.name).write_text(script)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of the built programs")
    parser.add_argument("version")
    parser.add_argument("output", type=Path, help="where to make man1 and completions")
    args = parser.parse_args()

    linker = read_help(args.programs, "ld.slto", "lld with slto as its link-time optimizer")
    link = read_help(args.programs, "slto-link", "Link bitcode, objects and archives with slto")
    tool = read_help(args.programs, "slto", "The tools of the slto link-time optimizer")
    commands = [read_help(args.programs, f"slto {c.term}", c.text) for c in tool.commands]

    write_completion(args.output / "completions", [linker, link, tool], commands)
    write_man_pages(
        args.output / "man1", args.version, [without_lld_options(linker), link, tool], commands
    )


if __name__ == "__main__":
    main()
