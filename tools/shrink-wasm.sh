#!/bin/sh
# Shrinks a module in place where there is a wasm-opt. The site works without this step.
# What counts is the size after gzip: merging, and inlining large functions, make the file smaller but less repetitive, and
# sorting by name puts like functions side by side. Rebuilding the control flow saves another 1%.
# The lowest addresses are the far end of the stack, so small sums may be folded into offsets.
set -eu
if command -v wasm-opt >/dev/null; then
  wasm-opt -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name \
    --one-caller-inline-max-function-size=30 --low-memory-unused --skip-pass=merge-similar-functions \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-reference-types \
    --enable-multivalue "$1" -o "$1"
fi
