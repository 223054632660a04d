#!/bin/sh
# Runs emcc at the version in emsdk-version, installing it in the user's cache folder if need be.
set -eu

version=$(cat "$(dirname "$0")/../../emsdk-version")
cache=${TOWNCLOCK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/townclock}
conda_emscripten=$cache/emscripten-$version
# conda-forge pairs Emscripten with a Binaryen too old to link at -O3, so a newer one stands beside it.
conda_binaryen=$cache/binaryen-121
emsdk=$cache/emsdk-$version

has() { command -v "$1" >/dev/null 2>&1; }

install_from_conda() {
  for tool in micromamba mamba conda; do
    has "$tool" || continue
    echo "Installing Emscripten $version in $cache with $tool (about 2 GB, once)." >&2
    rm -rf "$conda_emscripten" "$conda_binaryen"
    "$tool" create -y -q -p "$conda_emscripten" --override-channels -c conda-forge "emscripten=$version" >&2 &&
      "$tool" create -y -q -p "$conda_binaryen" --override-channels -c conda-forge binaryen=121 >&2 &&
      touch "$conda_emscripten/.complete" && return 0
  done
  return 1
}

install_from_emsdk() {
  has git && has python3 || return 1
  echo "Installing Emscripten $version in $cache with emsdk (about 2 GB, once)." >&2
  rm -rf "$emsdk"
  git clone -q --depth 1 --branch "$version" https://github.com/emscripten-core/emsdk.git "$emsdk" >&2 &&
    "$emsdk/emsdk" install "$version" >&2 && "$emsdk/emsdk" activate "$version" >&2 &&
    touch "$emsdk/.complete"
}

if has emcc && [ "$(emcc -dumpversion 2>/dev/null)" = "$version" ]; then
  exec emcc "$@"
fi

if [ ! -e "$conda_emscripten/.complete" ] && [ ! -e "$emsdk/.complete" ]; then
  mkdir -p "$cache"
  if ! install_from_conda && ! install_from_emsdk; then
    echo "Could not install Emscripten $version. Put that version's emcc on PATH, or install" >&2
    echo "micromamba (or git and python3, for emsdk), check the network, and run make again." >&2
    exit 1
  fi
fi

if [ -e "$conda_emscripten/.complete" ]; then
  # This PATH holds a Node of its own, so it must reach emcc alone.
  PATH=$conda_emscripten/bin:$PATH EM_BINARYEN_ROOT=$conda_binaryen exec emcc -Wno-version-check "$@"
fi
exec "$emsdk/upstream/emscripten/emcc" "$@"
