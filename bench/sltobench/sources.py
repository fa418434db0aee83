"""The corpus: Debian source packages, and the programs taken from each."""

from dataclasses import dataclass, replace
from pathlib import Path


@dataclass(frozen=True)
class Fix:
    """A textual change that a source file needs."""
    file: str
    old: str
    new: str


@dataclass(frozen=True)
class Source:
    name: str
    packages: tuple[str, ...]
    origin: Path  # A tarball, or a folder that is used in place.
    outputs: dict[str, str]  # Program name to its path in the build tree.
    make: tuple[str, ...]
    configure: tuple[str, ...] = ()
    makefile: str | None = None  # In bench/corpus, for a source that is not configured.
    fixes: tuple[Fix, ...] = ()


_MINIMAL = ("--disable-nls", "--disable-werror", "--disable-shared", "--disable-libctf",
            "--disable-dependency-tracking", "--with-system-zlib", "--without-zstd",
            "--without-debuginfod")
_GNU_BUILD = ("bison", "flex", "xz-utils", "zlib1g-dev")

BINUTILS = Source(
    name="binutils",
    packages=("binutils-source", *_GNU_BUILD),
    origin=Path("/usr/src/binutils/binutils-2.40.tar.xz"),
    outputs={"as": "gas/as-new", "objdump": "binutils/objdump", "gold": "gold/ld-new"},
    configure=(*_MINIMAL, "--enable-gold", "--disable-ld", "--disable-gprof",
               "--disable-gprofng", "--without-msgpack", "--disable-jansson"),
    make=("all-gas", "all-binutils", "all-gold", "TARGET-gas=as-new", "TARGET-binutils=objdump",
          "TARGET-gold=ld-new", "MAKEINFO=true"),
    # gold reads view[r_offset - 2] with an unsigned offset of 0, which clang turns into a crash.
    fixes=(Fix("gold/x86_64.cc", "size_t r_offset, View_type", "ptrdiff_t r_offset, View_type"),),
)

# gold alone, with an entry point for corpus/loader.c in place of main().
GOLD_LIBRARY = replace(
    BINUTILS,
    name="gold-library",
    packages=(*BINUTILS.packages, "libclang-rt-22-dev"),
    outputs={"gold": BINUTILS.outputs["gold"]},
    make=("all-gold", "TARGET-gold=ld-new", "TARGET-bfd=bfdver.h", "--assume-old=maybe-all-gas",
          "MAKEINFO=true"),
    fixes=(
        *BINUTILS.fixes,
        Fix("gold/main.cc", "int\nmain(",
            'extern "C" [[gnu::visibility("default")]] int\nlibrary_main('),
        # Other files rely on an implicit instantiation, which a profile gets inlined away.
        Fix("gold/symtab.cc", "} // End namespace gold.",
            "template Sized_symbol<64>::Value_type Symbol_table::compute_final_value<64>("
            "const Sized_symbol<64>*, Compute_final_value_status*) const;\n}"),
    ),
)

GOOGLETEST = Source(
    name="googletest",
    packages=("googletest",),
    origin=Path("/usr/src/googletest"),
    outputs={"googlemock": "gmock-tests"},
    makefile="googlemock.mk",
    make=("gmock-tests",),
)

GDB = Source(
    name="gdb",
    packages=("gdb-source", "libgmp-dev", "libncurses-dev", "libreadline-dev", *_GNU_BUILD),
    origin=Path("/usr/src/gdb.tar.xz"),
    outputs={"gdb": "gdb/gdb"},
    configure=(*_MINIMAL, "--with-system-readline", "--disable-tui", "--disable-sim",
               "--disable-gdbserver", "--disable-source-highlight", "--disable-unit-tests",
               "--disable-libbacktrace", "--without-python", "--without-guile", "--without-expat",
               "--without-lzma", "--without-mpfr", "--without-babeltrace", "--without-intel-pt",
               "--without-xxhash"),
    # gdb's probe for ELF support links against libbfd.a, which it cannot read as bitcode.
    make=("all-gdb", "TARGET-gdb=gdb", "MAKEINFO=true", "gdb_cv_var_elf=yes"),
    # -1 is outside most enums' range, so the cast is not a constant expression.
    fixes=(Fix("gdbsupport/enum-flags.h", "static_cast<bool>(T (-1) < T (0))",
               "std::is_signed<typename std::underlying_type<T>::type>::value"),),
)

SOURCES = (BINUTILS, GOOGLETEST, GDB)
PROGRAMS = {program: source for source in SOURCES for program in source.outputs}
