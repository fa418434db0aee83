"""Writes main.c, a.c, b.c and c.c, a program with enough functions for many jobs.

Each function has a line of its own for a test to edit, and a string literal.
"""

from pathlib import Path

LENGTH = 20

for letter in "abc":
    lines = ["extern const char *volatile last;", "extern volatile unsigned sum;",
             "void begin(void);"]
    for number in range(LENGTH):
        name = f"{letter}{number}"
        # With a call out of the file, the compiler infers nothing that an edit could take away.
        call = f"{letter}{number - 1}(); " if number else "begin(); "
        lines.append(f'[[gnu::noinline]] void {name}(void) {{ {call}last = "{name}"; '
                     f"sum += {number + 1}; }}")
    Path(f"{letter}.c").write_text("\n".join(lines) + "\n")

Path("main.c").write_text(f"""int printf(const char *, ...);
const char *volatile last;
volatile unsigned sum;
void begin(void) {{ last = 0; }}
void a{LENGTH - 1}(void), b{LENGTH - 1}(void), c{LENGTH - 1}(void);
int main(void) {{
  a{LENGTH - 1}(), b{LENGTH - 1}(), c{LENGTH - 1}();
  printf("sum=%u\\n", sum);
}}
""")
