#!/bin/sh
# Runs wasm-opt over a module in place. The site works without it, so a machine that has none skips the step.
set -eu
PATH="$PATH:node_modules/.bin"
if command -v wasm-opt >/dev/null; then
  wasm-opt -Os --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-reference-types \
    --enable-multivalue "$1" -o "$1"
fi
