//! The fuzz target. `PARSER` says which entry of `quad_arcade::fuzz` it drives.

#![no_main]

use std::sync::LazyLock;

use quad_arcade::fuzz;

static PARSER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("world") => fuzz::world,
    Ok("imagelist") => fuzz::imagelist,
    Ok("levels") => fuzz::levels,
    Ok("catan") => fuzz::catan,
    Ok("link") => fuzz::link,
    Ok("stored") => fuzz::stored,
    other => panic!("PARSER is {other:?}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));
