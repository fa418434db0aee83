# shellcheck shell=bash
# Shared by the scripts in this folder. Moves to the repository's root and sets `build`.
#
# SLTO_BUILD_DIR  where to build (default: build, in the root)
# SLTO_WERROR     ON or OFF, passed to CMake when set
set -euo pipefail

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
build=$(realpath -m "${SLTO_BUILD_DIR:-$root/build}")
cd "$root"

# configure [PACKAGE...]: installs the build's packages and the given ones, and runs CMake.
configure() {
  scripts/install-packages cmake ninja-build clang-22 lld-22 llvm-22-dev liblld-22-dev libtbb-dev \
    libmetis-dev libjemalloc-dev libzstd-dev zlib1g-dev libjs-chart.js libgtest-dev libpolly-22-dev \
    libeigen3-dev python3 "$@"
  # Only a default: a build folder that exists keeps its generator.
  CMAKE_GENERATOR=Ninja cmake -B "$build" --log-level=WARNING -DBUILD_TESTING=ON \
    ${SLTO_WERROR:+"-DSLTO_WERROR=$SLTO_WERROR"}
}
