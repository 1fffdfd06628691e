#!/bin/sh
# `shrink-wasm.sh MODULE SITE…` shrinks a module in place where there is a wasm-opt. The site works without this step.
# What counts is the size after gzip: merging, and inlining large functions, make the file smaller but less repetitive.
# Rebuilding the control flow saves 1%, and half as much again once the functions are in order. The lowest addresses are the far end of the stack, so small sums may become offsets.
set -eu
module=$1
shift

optimise() {
  wasm-opt "$@" --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-reference-types \
    --enable-multivalue "$module" -o "$module"
}

shrink() {
  optimise "$@" --flatten --rereloop -Oz -Oz --one-caller-inline-max-function-size=30 --low-memory-unused \
    --skip-pass=merge-similar-functions
}

if command -v wasm-opt >/dev/null; then
  shrink -Oz
  "$@" name-by-likeness "$module"
  shrink --reorder-functions-by-name --skip-pass=reorder-functions --strip-target-features
fi
