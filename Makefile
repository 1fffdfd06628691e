PORT ?= 8080
ADDRESS ?=
export PATH := $(CURDIR)/.toolchain/bin:$(PATH)

# Its own folder, because this Rust may not be the one that a plain `cargo build` uses.
BUILD := target/make
CARGO := env CARGO_TARGET_DIR=$(BUILD) cargo
WASM_TARGET := --target wasm32-unknown-unknown
SITE := $(CARGO) run --quiet --locked --profile tools --package site --example site --

# A module for each game, for Gaia's puzzle and for the Daily, one that sorts files, and the front page's.
# Each is built with the feature of its name, at this opt-level:
# "z" is the smallest; "s" is up to 7% larger and nearly twice as fast, which dice and the puzzle's search need.
MODULES := targets breakout catan gaia puzzle daily sorter lobby
LEVEL_targets := z
LEVEL_breakout := z
LEVEL_catan := s
LEVEL_gaia := z
LEVEL_puzzle := s
LEVEL_daily := z
LEVEL_sorter := z
LEVEL_lobby := z
# With "z", copies stay single instructions and loops keep their indices, which is 3 KB smaller after gzip.
FLAGS_z := -C llvm-args=-max-store-memcpy=1 -C llvm-args=-disable-lsr
# Catan is 8 KB smaller for inlining less; its dice and games ask for what they need.
FLAGS_catan := -C llvm-args=-max-store-memcpy=1 -C llvm-args=-inline-threshold=25
# These never format a float with `{}`, and are 7 KB smaller without the code for it.
PRINT_NO_FLOATS := breakout

.PHONY: all contract dist run test lint test-rust test-browser bench pictures fit fuzz format clean rust browsers
.NOTPARALLEL:
.DELETE_ON_ERROR:

all: $(MODULES:%=pkg/%_bg.wasm)

# One module uses only a part of the shared code. `make lint` looks for what is unused in the whole crate.
pkg/%_bg.wasm: Makefile Cargo.toml Cargo.lock tools/shrink-wasm.sh $(shell find crate/src assets tools/site -type f) | rust
	$(CARGO) rustc --locked --lib --crate-type cdylib --profile wasm $(WASM_TARGET) --no-default-features --features $* \
		--config 'profile.wasm.opt-level="$(LEVEL_$*)"' -- $(FLAGS_$(LEVEL_$*)) $(FLAGS_$*) -A dead_code -A unused_imports
	$(SITE) bindgen $(BUILD)/wasm32-unknown-unknown/wasm/quad_arcade.wasm pkg $*
	$(if $(filter $*,$(PRINT_NO_FLOATS)),$(SITE) snip-floats $@)
	tools/shrink-wasm.sh $@ $(SITE)

# Whatever else is in pkg/ is left from an older checkout, and would be shipped.
dist: all
	@rm -f $(filter-out $(foreach module,$(MODULES),pkg/$(module).% pkg/$(module)_bg.%),$(wildcard pkg/*))
	$(SITE) dist dist "$(ADDRESS)"

run: dist
	$(SITE) serve dist $(PORT)

test: lint test-rust test-browser

lint: all node_modules
	$(CARGO) fmt --all --check
	env rustfmt --edition 2024 --check tests/fuzz/parser.rs
	$(CARGO) clippy --locked --workspace --all-targets -- -D warnings
	npx biome ci --error-on-warnings
	npx tsc -p tsconfig.json
	npx tsc -p tsconfig.worker.json

test-rust: rust
	$(CARGO) test --locked

test-browser: dist browsers
	$(CARGO) build --locked --bin quad
	npx playwright test

bench: dist browsers
	$(CARGO) test --locked --release --lib benchmarks -- --ignored --nocapture --test-threads 1
	node tests/bench/run.js $(ONLY)

pictures: browsers
	node tools/pictures.js

fit: rust
	$(CARGO) test --locked --release --lib fit_the_weights -- --ignored --nocapture
	$(CARGO) fmt --all

fuzz:
	tests/fuzz/run.sh $(ONLY)

contract: rust
	WRITE_CONTRACT=1 $(CARGO) test --locked --lib the_shells_types

format: rust node_modules
	$(CARGO) fmt --all
	npx biome check --write

clean:
	rm -rf target dist pkg .toolchain node_modules test-results

rust:
	@tools/setup-rust.sh

browsers: node_modules
	@tools/setup-browsers.sh

node_modules: package-lock.json
	npm ci
	touch $@
