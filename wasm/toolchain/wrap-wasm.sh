#!/bin/sh
# Usage: wrap-wasm.sh FILE.wasm OUT. Writes the module as base64 in OUT.js, so that bundlers need no configuration.
set -eu
mkdir -p "$(dirname "$2")"
printf 'export default "%s";\n' "$(base64 <"$1" | tr -d '\n')" >"$2.js"
printf 'declare const base64: string;\nexport default base64;\n' >"$2.d.ts"
