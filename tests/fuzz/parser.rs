//! The fuzz target. `ENTRY` says which entry of `quad_arcade::fuzz` it drives.

#![no_main]

use std::sync::LazyLock;

use quad_arcade::fuzz;

static ENTRY: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("ENTRY").as_deref() {
    Ok("file") => fuzz::file,
    Ok("script") => fuzz::script,
    Ok("link") => fuzz::link,
    Ok("stored") => fuzz::stored,
    other => panic!("ENTRY is {other:?}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ENTRY(bytes));
