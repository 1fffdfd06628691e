#!/bin/sh
# Fuzzes each entry of crate/src/fuzz.rs (or those named) for $SECONDS_EACH with cargo-fuzz. Findings go to target/fuzz/artifacts.
# The fuzz package is written out here and not kept in the tree, where its binaries would confuse `cargo install --git`.
set -eu
root=$PWD
package=target/fuzz
command -v cargo-fuzz >/dev/null || cargo install --locked cargo-fuzz
[ $# -gt 0 ] || set -- file link stored script

mkdir -p $package
cat >$package/Cargo.toml <<END
[package]
name = "quad-fuzz"
edition = "2024"
metadata.cargo-fuzz = true
[workspace]
[dependencies]
libfuzzer-sys = "0.4"
quad-arcade.path = "$root"
[[bin]]
name = "parser"
path = "$root/tests/fuzz/parser.rs"
END

for entry; do
  corpus=$package/corpus/$entry
  mkdir -p "$corpus"
  if [ "$entry" = script ]; then
    cp tests/fixtures/scripts/* "$corpus"
  else
    find tests/fixtures assets assets/rules assets/worlds -maxdepth 1 -type f -exec cp {} "$corpus" \;
  fi
  ENTRY=$entry cargo fuzz run --fuzz-dir $package --sanitizer none --debug-assertions parser "$corpus" -- \
    -max_total_time="${SECONDS_EACH:-300}" -max_len=6000 -timeout=10 -print_final_stats=1
done
