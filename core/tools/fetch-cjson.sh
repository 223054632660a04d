#!/bin/sh
# Usage: fetch-cjson.sh FOLDER. Puts cJSON's source and licence there, checked against a checksum.
# CMakeLists.txt reads the version and the checksum from here.
set -eu

# The version in Debian 13, a stable release, which keeps it for life.
suite=trixie
version=1.7.18
checksum=3aa806844a03442c00769b83e99970be70fbef03735ff898f4811dd03b9f5ee5
cache=${TOWNCLOCK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/townclock}
archive=$cache/cjson-$version.tar.gz
upstream=https://github.com/DaveGamble/cJSON/archive/refs/tags/v$version.tar.gz
target=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

has() { command -v "$1" >/dev/null 2>&1; }

is_genuine() {
  [ -f "$1" ] || return 1
  if has sha256sum; then sha256sum "$1"; else shasum -a 256 "$1"; fi | grep -q "^$checksum "
}

keep() { is_genuine "$1" && mkdir -p "$cache" && mv "$1" "$archive"; }

# Debian's source package is the upstream archive. apt works in the scratch folder and changes nothing.
fetch_from_debian() {
  sources=/etc/apt/sources.list.d/debian.sources
  has apt-get && [ -f "$sources" ] || return 1
  mkdir -p "$scratch/parts" "$scratch/lists/partial" "$scratch/cache"
  sed -e '/^$/,$d' -e 's/^Types:.*/Types: deb-src/' -e "s/^Suites:.*/Suites: $suite/" "$sources" \
    >"$scratch/parts/$suite.sources"
  set -- -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$scratch/parts" \
    -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch/cache"
  (cd "$scratch" && apt-get "$@" update && apt-get "$@" source --download-only cjson) >/dev/null 2>&1 &&
    keep "$scratch/cjson_$version.orig.tar.gz"
}

fetch_from_upstream() {
  if has curl; then
    curl -fsSL --connect-timeout 20 -o "$scratch/upstream" "$upstream"
  else
    has wget && wget -q -T 20 -O "$scratch/upstream" "$upstream"
  fi && keep "$scratch/upstream"
}

if ! is_genuine "$archive" && ! fetch_from_debian && ! fetch_from_upstream; then
  echo "Could not fetch cJSON $version. Install curl and check the network, or save" >&2
  echo "$upstream as $archive." >&2
  exit 1
fi

tar -xzf "$archive" -C "$scratch"
mkdir -p "$target"
for file in cJSON.c cJSON.h LICENSE; do cp "$scratch/cJSON-$version/$file" "$target/"; done
