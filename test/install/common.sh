# shellcheck shell=bash
# Shared by the tests in this folder. Sets `root` and `build`, and enters an empty folder, `work`.
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
build=$(realpath -m "${SLTO_BUILD_DIR:-$root/build}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

die() {
  echo "FAIL: $*" >&2
  exit 1
}
skip() {
  echo "SKIP: $*"
  exit 77
}

# use_moved PREFIX: moves an install to `prefix`, and puts its programs first on PATH.
use_moved() {
  prefix="$work/moved here"
  mv "$1" "$prefix"
  PATH=$prefix/bin:$PATH
}

# Naming the component leaves the install_manifest.txt of a real install alone.
install_into() { cmake --install "$build" --component Unspecified --prefix "$1" >/dev/null; }

install_and_move() {
  install_into "$work/first"
  use_moved "$work/first"
}

expect_optimized() {
  llvm-readelf-22 --string-dump=.comment "$1" | grep -E '\] +slto ' >/dev/null ||
    die "slto did not optimize $1"
}

# expect_program PROGRAM OUTPUT
expect_program() {
  local output
  expect_optimized "$1"
  output=$("$1")
  [[ $output == "$2" ]] || die "$1 printed '$output', not '$2'"
}

# Links the install's own copy of docs/example under each of the linker's names.
expect_example_links() {
  local program
  clang-22 -O2 -flto -c "$prefix"/share/doc/slto/docs/example/*.c
  clang-22 -O2 -flto -fuse-ld=lld --ld-path=ld.slto ./*.o -o by-path
  clang-22 -O2 -flto -fuse-ld=slto ./*.o -o by-name
  clang-22 -O2 -flto -fuse-ld=lld -B"$prefix/libexec/slto" ./*.o -o as-lld
  slto-link ./*.o -o by-slto-link
  slto-link ./*.o -o on-farm -Wl,--thinlto-distributor="$prefix/bin/slto-distribute-local"
  for program in by-path by-name as-lld by-slto-link on-farm; do
    expect_program "./$program" "There are 78498 primes below 1000000."
  done
}
