"""The ways in which a program is compiled."""

from dataclasses import dataclass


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


FULL = Variant("full", CLANG, ("-O2", "-flto"))
THIN = Variant("thin", CLANG, ("-O2", "-flto=thin"))
NONE = Variant("none", CLANG, ("-O2",))
GCC_LTO = Variant("gcc", GCC, ("-O2", "-flto"))
VARIANTS = (FULL, THIN, NONE, GCC_LTO)
