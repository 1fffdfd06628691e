#!/bin/sh
# Puts the pinned Rust, with its wasm target, into .toolchain/bin, which the Makefile has first on PATH.
# Node only runs wasm-opt and esbuild, whose versions package-lock.json pins, so any recent one will do; else one is fetched.
set -eu
rust=1.96.0
target=wasm32-unknown-unknown
oldest_node=20
node=22.12.0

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

# Unpacks the Node project's own build into .toolchain/node. NODEJS_ORG_MIRROR may name a mirror.
download_node() {
  system=$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  rm -rf .toolchain/node
  mkdir -p .toolchain/node
  address=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/v$node/node-v$node-$system.tar.gz
  curl --fail --silent --show-error --location --output .toolchain/node.tar.gz "$address" &&
    tar -xzf .toolchain/node.tar.gz -C .toolchain/node --strip-components 1 &&
    rm .toolchain/node.tar.gz
}

found cc || fail "A C compiler is needed, as Rust links with it. Install gcc or clang, then run make again."

if ! has_node; then
  echo "Installing Node into .toolchain/"
  if found micromamba; then conda_install node "nodejs=22"; else download_node; fi &&
    .toolchain/node/bin/node --version >/dev/null ||
    fail "Node could not be set up. Install Node $oldest_node or later, with npm, then run make again."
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
