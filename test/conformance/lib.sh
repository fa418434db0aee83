# shellcheck shell=bash
# Helpers for the check scripts. The runner sets CC, CXX, LTO, LINK and LIB.
set -euo pipefail

fail() { echo "check failed: $*" >&2; exit 1; }
skip() { echo "$*" >.skipped; exit 77; }
skip_thin() { [[ $LTO != -flto=thin ]] || skip "$@"; }

# Building. Flags given by the caller come last, so they win.
BASE_FLAGS=(-O2 -Wall '-DNOINLINE=__attribute__((noinline))')
read -ra LINK_FLAGS <<<"$LINK"
bitcode() { $CC "${BASE_FLAGS[@]}" "$LTO" -c "$@"; }
native() { $CC "${BASE_FLAGS[@]}" -fno-lto -c "$@"; }
link_c() { $CC -O2 "$LTO" "${LINK_FLAGS[@]}" "$@"; }
link_cxx() { $CXX -O2 "$LTO" "${LINK_FLAGS[@]}" "$@"; }

# Inspecting.
llvm() { "llvm-$1-22" "${@:2}"; }
symbols() { llvm nm --defined-only --just-symbol-name "$1"; }
exports() { llvm nm --dynamic --defined-only --just-symbol-name "$1" | sort | xargs; }
# named NAME: a pattern for that symbol, with or without a suffix such as ".llvm.1".
named() { echo "^$1([.\$].*)?\$"; }
# body FILE FUNCTION: the function's instructions, whatever suffix its name got.
body() {
  local names
  names=$(symbols "$1" | grep -E "$(named "$2")" | paste -sd,) || fail "no symbol $2 in $1"
  llvm objdump --no-show-raw-insn --no-leading-addr --disassemble-symbols="$names" "$1" | grep -E '^\s'
}

# Asserting. The command that is examined must itself succeed.
# prints TEXT COMMAND...: standard output is exactly TEXT.
prints() {
  local out
  out=$("${@:2}") || fail "'${*:2}' exited with $?; output: $out"
  [[ $out == "$1" ]] || fail "'${*:2}' printed"$'\n'"$out"$'\n'"instead of"$'\n'"$1"
}
# has / lacks REGEX COMMAND...: some / no line of standard output matches.
has() {
  local out
  out=$("${@:2}") || fail "'${*:2}' exited with $?"
  grep -Eq -- "$1" <<<"$out" || fail "no /$1/ in the output of '${*:2}':"$'\n'"$(tail -n 20 <<<"$out")"
}
lacks() {
  local out
  out=$("${@:2}") || fail "'${*:2}' exited with $?"
  ! grep -E -- "$1" <<<"$out" >&2 || fail "unwanted /$1/ in the output of '${*:2}'"
}
# exits STATUS COMMAND...: the command ends with STATUS; all its output goes to ./log.
exits() {
  local status=0
  "${@:2}" >log 2>&1 || status=$?
  ((status == $1)) || fail "'${*:2}' exited with $status instead of $1:"$'\n'"$(tail -n 20 log)"
}
