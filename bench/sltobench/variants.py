"""The ways in which a program is compiled."""

from dataclasses import dataclass

from .system import cache_root


@dataclass(frozen=True)
class Toolchain:
    name: str
    cc: str
    cxx: str
    ar: str
    ranlib: str


CLANG = Toolchain("clang", "clang-22", "clang++-22", "llvm-ar-22", "llvm-ranlib-22")
GCC = Toolchain("gcc", "gcc", "g++", "gcc-ar", "gcc-ranlib")
STOCK_LLD = "ld.lld-22"


@dataclass(frozen=True)
class Variant:
    name: str
    toolchain: Toolchain
    flags: tuple[str, ...]

    @property
    def is_library(self) -> bool:
        return "-shared" in self.flags


FULL = Variant("full", CLANG, ("-O2", "-flto"))
THIN = Variant("thin", CLANG, ("-O2", "-flto=thin"))
NONE = Variant("none", CLANG, ("-O2",))
GCC_LTO = Variant("gcc", GCC, ("-O2", "-flto"))
FULL_DEBUG = Variant("full-g", CLANG, (*FULL.flags, "-g"))
THIN_DEBUG = Variant("thin-g", CLANG, (*THIN.flags, "-g"))

BROWSER_PROFILE = cache_root() / "browser.profdata"
_LIBRARY = ("-fPIC", "-shared", "-Wl,-z,defs", "-fvisibility=hidden", "-fwhole-program-vtables")
_BROWSER = (*_LIBRARY, f"-fprofile-use={BROWSER_PROFILE}", "-Wl,-mllvm,-import-instr-limit=10")
BROWSER_TRAINING = Variant("training", CLANG, (*THIN.flags, *_LIBRARY, "-fprofile-generate"))
BROWSER_FULL = Variant("full-browser", CLANG, (*FULL_DEBUG.flags, *_BROWSER))
BROWSER_THIN = Variant("thin-browser", CLANG, (*THIN_DEBUG.flags, *_BROWSER))

VARIANTS = (FULL, THIN, NONE, GCC_LTO, FULL_DEBUG, THIN_DEBUG,
            BROWSER_TRAINING, BROWSER_THIN, BROWSER_FULL)
