"""Writes part0.c, part1.c, part2.c and main.c: many functions that call across the files."""

from pathlib import Path

FILES, FUNCTIONS = 3, 60

for file in range(FILES):
    other = (file + 1) % FILES
    lines = [f"unsigned mix{file}(unsigned x) {{ return x * {2 * file + 3} + 1; }}",
             f"unsigned mix{other}(unsigned x);"]
    for number in range(FUNCTIONS):
        lines.append(f"[[gnu::noinline]] unsigned f{file}_{number}(unsigned x) {{"
                     f" return mix{other}(x ^ {number}) % {number + 7} + x; }}")
    Path(f"part{file}.c").write_text("\n".join(lines) + "\n")

names = [f"f{file}_{number}" for file in range(FILES) for number in range(FUNCTIONS)]
Path("main.c").write_text(
    "int printf(const char *, ...);\n"
    + "".join(f"unsigned {name}(unsigned);\n" for name in names)
    + "int main(int x, char **argv) {\n"
    + "".join(f"  x = {name}(x);\n" for name in names)
    + '  printf("%d\\n", x);\n}\n')
