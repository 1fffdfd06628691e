#!/bin/sh
# Fuzzes each entry of crate/src/fuzz.rs (or those named) for $SECONDS_EACH with cargo-fuzz. Findings go to target/fuzz/artifacts.
# The fuzz package is written out here and not kept in the tree, where its binaries would confuse `cargo install --git`.
set -eu
root=$PWD
package=target/fuzz
command -v cargo-fuzz >/dev/null || cargo install --locked cargo-fuzz
[ $# -gt 0 ] || set -- world start rules picture imagelist catan record levels query file link stored script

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

# Puts an entry's samples into its corpus.
seed() {
  fixtures=tests/fixtures
  case $1 in
    world) cp assets/gaia.sav assets/worlds/* $fixtures/*.sav $fixtures/gaia-v*.json $fixtures/release-1/m*.sav "$2" ;;
    start) cp $fixtures/gaia-start-*.json "$2" ;;
    rules)
      cp assets/rules/*.rules assets/rules/puzzles/* "$2"
      for world in assets/worlds/*; do sed -n '/^gaia rules/,$p' "$world" >"$2/${world##*/}"; done ;;
    picture) cp assets/pictures/icon-180.png assets/pictures/samples/ocean.jpg "$2" ;;
    imagelist) cp $fixtures/imagelist "$2" ;;
    catan) cp assets/catan_layout.in $fixtures/deal.txt $fixtures/cube-tiles.json $fixtures/catan_game.json "$2" ;;
    record) cp $fixtures/catan_game.json "$2" && sed -n 's/^catan_play?//p' $fixtures/links.txt | split -l 1 - "$2/link-" ;;
    levels) head -n 80 assets/campaign.levels >"$2/campaign" ;;
    query) cut -d '?' -f 2- $fixtures/links.txt | split -l 1 - "$2/link-" ;;
    link) split -l 1 $fixtures/links.txt "$2/link-" ;;
    stored) cp $fixtures/*-v*.json "$2" ;;
    script) cp $fixtures/scripts/* "$2" ;;
    *) find $fixtures assets assets/rules assets/worlds -maxdepth 1 -type f -exec cp {} "$2" \; ;;
  esac
}

for entry; do
  corpus=$package/corpus/$entry
  mkdir -p "$corpus"
  seed "$entry" "$corpus"
  # Tracing comparisons finds a reader's keywords, but it makes an entry that runs a whole game several times slower.
  case $entry in
    file | link | stored | script) build="--no-trace-compares --target-dir $package/untraced" ;;
    *) build= ;;
  esac
  ENTRY=$entry cargo fuzz run --fuzz-dir $package $build --sanitizer none --debug-assertions parser "$corpus" -- \
    -max_total_time="${SECONDS_EACH:-300}" -max_len=8000 -timeout=10 -print_final_stats=1
done
