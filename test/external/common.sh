# shellcheck shell=bash
# Shared by the scripts in this folder. Each compiles a real project once for each kind of bitcode,
# links it with stock lld for a baseline, and from then on only links it again with slto.
#
# A script defines these, then calls `compare_linkers`:
#   configure   sets up $build for $kind, from $source
#   try NAME    links $build anew, tests it, and writes what it found to $build/NAME.results
#   judge       fails unless slto.results is as good as stock.results
# It adds to `fixtures` any other files that the baseline depends on.
set -euo pipefail
export LC_ALL=C

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
fixtures=()

usage() {
  cat <<END
Usage: ${0##*/} [--ld PATH] [--jobs N] [--prepare] [--slto-OPTION...] [full] [thin]

  --ld PATH      the linker to test (default: build/bin/ld.slto)
  --jobs N       parallel compiles (default: one for each core)
  --prepare      install, unpack and configure, but build nothing
  --slto-OPTION  goes to the linker under test
  full, thin     the kinds of bitcode (default: both)

Builds, logs and stock lld's results stay in \${XDG_CACHE_HOME:-~/.cache}/slto/external.
END
}

die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

parse_arguments() {
  linker=${SLTO_BUILD_DIR:-$here/../../build}/bin/ld.slto
  jobs=$(nproc) prepare_only=false slto_options=() kinds=()
  while (($#)); do
    case $1 in
      --ld) linker=${2:?--ld needs a path} && shift ;;
      --jobs) jobs=${2:?--jobs needs a number} && shift ;;
      --prepare) prepare_only=true ;;
      --slto-*) slto_options+=("$1") ;;
      full | thin) kinds+=("$1") ;;
      -h | --help) usage && exit ;;
      *) usage >&2 && die "unknown argument: $1" ;;
    esac
    shift
  done
  ((${#kinds[@]})) || kinds=(full thin)
  [[ $jobs =~ ^[1-9][0-9]*$ ]] || die "--jobs: $jobs is not a positive number"
  # Links are not followed: lld goes by the name it is run under.
  linker=$(realpath --no-symlinks -m "$linker")
  $prepare_only || [[ -x $linker ]] || die "$linker is not an executable: build it, or give --ld"
}

# logged FILE COMMAND...: runs quietly, but shows the end of the output on failure.
logged() {
  local log=$1
  shift
  "$@" >"$log" 2>&1 </dev/null && return
  tail -n 30 "$log" >&2
  die "$1 failed; see $log"
}

# The build always calls $wrapper, so a change of linker changes no command and recompiles nothing.
use_linker() {
  printf '#!/usr/bin/env bash\nexec %s "$@"\n' "${*@Q}" >"$wrapper"
  chmod +x "$wrapper"
}

unpack() {
  [[ ! -d $source ]] || return 0
  rm -rf "$source.partial"
  mkdir "$source.partial"
  tar -xf "$1" --strip-components=1 -C "$source.partial"
  mv "$source.partial" "$source"
}

baseline_is_current() {
  local baseline=$build/stock.results
  [[ -f $baseline &&
    -z $(find "$0" "$here/common.sh" "${fixtures[@]}" -type f -newer "$baseline") ]]
}

# compare_linkers SOURCE_PACKAGE TARBALL_PATTERN PACKAGE...
compare_linkers() {
  local package=$1 pattern=$2 versions work
  shift 2
  "$here/../../scripts/install-packages" "$package" clang-22 lld-22 llvm-22 gcc libc6-dev make \
    bison flex xz-utils "$@"
  versions=$(dpkg-query --show "$package" clang-22 | cksum)
  work=${XDG_CACHE_HOME:-$HOME/.cache}/slto/external/$package-${versions%% *}
  source=$work/source
  wrapper=$work/ld.lld
  mkdir -p "$work"
  exec {lock}>"$work/lock"
  flock --nonblock "$lock" || die "another run is using $work"
  unpack "$(compgen -G "$pattern")"

  for kind in "${kinds[@]}"; do
    build=$work/$kind
    mkdir -p "$build"
    use_linker ld.lld-22
    echo "$kind: configuring in $build"
    configure
    ! $prepare_only || continue
    if ! baseline_is_current; then
      echo "$kind: building and testing with stock lld"
      try stock
    fi
    echo "$kind: linking and testing with $linker"
    use_linker "$linker" "${slto_options[@]}"
    try slto
    judge
    echo "$kind: passed"
  done
}
