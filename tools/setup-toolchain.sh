#!/bin/sh
# Puts the pinned Rust, with its wasm target, into .toolchain/bin, which the Makefile has first on PATH.
# Node only runs wasm-opt and esbuild, whose versions package-lock.json pins, so any recent one will do.
set -eu
rust=1.96.0
target=wasm32-unknown-unknown
oldest_node=20

found() { command -v "$1" >/dev/null; }
fail() { echo "$1" >&2 && exit 1; }

has_rust() {
  .toolchain/bin/rustc --version 2>/dev/null | grep -q "^rustc $rust " &&
    [ -d "$(.toolchain/bin/rustc --print sysroot)/lib/rustlib/$target" ]
}

has_node() {
  found npm && [ "$(node -p 'parseInt(process.versions.node)' 2>/dev/null || echo 0)" -ge $oldest_node ]
}

# `conda_install NAME PACKAGE…` installs into .toolchain/NAME.
conda_install() {
  prefix=$PWD/.toolchain/$1
  shift
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@"
}

# `link FOLDER PROGRAM…`
link() {
  folder=$1
  shift
  mkdir -p .toolchain/bin
  for program; do ln -sf "$folder/$program" .toolchain/bin/; done
}

found cc || fail "A C compiler is needed, as Rust links with it. Install gcc or clang, then run make again."

if ! has_node; then
  found micromamba || fail "Node $oldest_node or later is needed, with npm. Install it or micromamba, then run make again."
  echo "Installing Node into .toolchain/"
  conda_install node "nodejs=22"
  link "$PWD/.toolchain/node/bin" node npm npx
fi

if ! has_rust; then
  echo "Installing Rust $rust with the wasm target"
  if found micromamba; then
    conda_install rust "rust=$rust" "rust-std-$target=$rust"
    programs=$PWD/.toolchain/rust/bin
  elif found rustup; then
    rustup toolchain install $rust --profile minimal --component clippy,rustfmt --target $target --no-self-update
    programs=$(dirname "$(rustup which --toolchain $rust rustc)")
  else
    fail "Rust $rust is needed. Install rustup (https://rustup.rs) or micromamba, then run make again."
  fi
  link "$programs" cargo cargo-clippy cargo-fmt clippy-driver rustc rustdoc rustfmt
fi
