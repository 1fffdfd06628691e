#!/bin/sh
# Makes sure that the cargo on PATH (the Makefile puts .toolchain/bin first) can build for wasm.
set -eu
target=wasm32-unknown-unknown

if command -v rustc >/dev/null && [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
  exit 0
elif command -v micromamba >/dev/null; then
  echo "Installing Rust with the wasm target into .toolchain/"
  rm -rf .toolchain
  micromamba create -q -y -p "$PWD/.toolchain" -c conda-forge rust=1.96.0 "rust-std-$target=1.96.0" binaryen
elif command -v rustup >/dev/null; then
  rustup target add "$target"
else
  echo "Install Rust 1.95 or later with rustup (https://rustup.rs), then run make again." >&2
  exit 1
fi
