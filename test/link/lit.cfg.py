"""Configures the link-and-run tests. test/README.md lists the substitutions and features."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import lit.formats

# lit runs this file with these two defined.
config, lit_config = globals()["config"], globals()["lit_config"]


def parameter(name, choices):
    """The value of -DNAME=VALUE, or else the first choice."""
    value = lit_config.params.get(name, choices[0])
    if value not in choices:
        lit_config.fatal(f"-D{name} must be one of: {', '.join(choices)}")
    return value


def find_linker(name):
    # Symlinks stay unresolved: lld picks its flavour from the name it is run by.
    path = shutil.which(name)
    if not path:
        lit_config.fatal(f"no linker {name}: build it, or set SLTO_BUILD_DIR or SLTO_TEST_LINKER")
    return Path(path).absolute()


def has_rustc_with_llvm_22():
    if not shutil.which("rustc"):
        return False
    version = subprocess.run(["rustc", "-vV"], capture_output=True, text=True, check=False)
    return "LLVM version: 22." in version.stdout


if not {"SLTO_BUILD_DIR", "SLTO_LLVM_BIN"} <= os.environ.keys():
    lit_config.fatal("run these tests through test/run-lit")

here = Path(__file__).parent
build = Path(os.environ["SLTO_BUILD_DIR"])
llvm = Path(os.environ["SLTO_LLVM_BIN"])
kind = parameter("lto", ["full", "thin"])
partitioner = parameter("partitioner", ["auto", "function"])
linker = find_linker(os.environ.get("SLTO_TEST_LINKER") or build / "bin/ld.slto")
stock = llvm / "ld.lld"

config.name = f"{kind}-{partitioner}"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".ll", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(here)
config.test_exec_root = str(build / "test/link" / config.name)

config.environment["PATH"] = f"{llvm}{os.pathsep}{os.environ['PATH']}"
config.environment["LC_ALL"] = "C"
# rustup finds its toolchains through these.
for variable in {"HOME", "CARGO_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"} & os.environ.keys():
    config.environment[variable] = os.environ[variable]

optional_tools = ["gdb", "qemu-aarch64", "qemu-arm", "qemu-i386", "qemu-riscv64"]
config.available_features |= {kind, partitioner, *filter(shutil.which, optional_tools)}
if has_rustc_with_llvm_22():
    config.available_features.add("rustc")

lto = f"-flto={kind}"
link_flags = f"-O2 {lto} -fuse-ld=lld --ld-path={linker}"
# Stock lld would reject the option.
if partitioner == "function" and not linker.samefile(stock):
    link_flags += " -Wl,--slto-partitioner=function"

substitutions = {
    "bin": build / "bin",
    "cc": f"{llvm}/clang -O2 {lto} -c",
    "clang": llvm / "clang",
    "clangxx": llvm / "clang++",
    "libexec": build / "libexec/slto",
    "link": f"{llvm}/clang {link_flags}",
    "linkxx": f"{llvm}/clang++ {link_flags}",
    "lld": stock,
    "lto": lto,
    "python": sys.executable,
    "slto": linker,
    "slto-link": build / "bin/slto-link",
    "slto-tool": build / "bin/slto",
    "stat": f"{sys.executable} {here.parent}/print-stat",
}
# Longest first, or %slto would take the start of %slto-link.
for name in sorted(substitutions, key=len, reverse=True):
    config.substitutions.append((rf"%{re.escape(name)}\b", str(substitutions[name])))

# A sanitizer's own memory is beyond any budget.
if os.environ.get("SLTO_SANITIZE"):
    config.available_features.add("sanitized")
