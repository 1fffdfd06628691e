PORT ?= 8080
# Holds the download where it is. The aim of 250,000 bytes is not met: see docs/performance.md.
SIZE_LIMIT := 355000
export PATH := $(CURDIR)/.toolchain/bin:$(PATH)

# Its own folder, because this Rust may not be the one that a plain `cargo build` uses.
BUILD := target/make
CARGO := env CARGO_TARGET_DIR=$(BUILD) cargo
WASM_TARGET := --target wasm32-unknown-unknown
SITE := $(CARGO) run --quiet --locked --package site --example site --

.PHONY: all dist run test lint test-rust test-browser bench fuzz format clean rust browsers
.NOTPARALLEL:

all: rust
	$(CARGO) build --locked --lib --profile wasm $(WASM_TARGET)
	$(SITE) bindgen $(BUILD)/wasm32-unknown-unknown/wasm/quad_arcade.wasm pkg
	tools/shrink-wasm.sh pkg/quad_bg.wasm

dist: all
	$(SITE) dist dist

run: dist
	$(SITE) serve dist $(PORT)

test: lint test-rust test-browser

lint: all node_modules
	$(CARGO) fmt --all --check
	env rustfmt --edition 2024 --check tests/fuzz/parser.rs
	$(CARGO) clippy --locked --workspace --all-targets -- -D warnings
	$(CARGO) clippy --locked --lib $(WASM_TARGET) -- -D warnings
	npx biome ci --error-on-warnings
	npx tsc -p tsconfig.json
	npx tsc -p tsconfig.worker.json

test-rust: rust
	$(CARGO) test --locked

test-browser: dist browsers
	$(CARGO) build --locked --bin quad
	$(SITE) size dist $(SIZE_LIMIT)
	npx playwright test

bench: dist browsers
	$(CARGO) test --locked --release --lib benchmarks -- --ignored --nocapture --test-threads 1
	node tests/bench/run.js $(ONLY)

fuzz:
	tests/fuzz/run.sh $(ONLY)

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
