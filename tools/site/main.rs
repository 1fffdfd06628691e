//! Build helpers for the Makefile, in Rust so that `make run` needs no Node.

mod dist;
mod join;
mod minify;
mod order;
mod serve;
mod snip;

use std::process::Command;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bindgen", wasm, out, name] => wasm_bindgen_cli_support::Bindgen::new()
            .input_path(wasm)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .remove_producers_section(true)
            // Snipping goes by the names, and wasm-opt then drops them.
            .remove_name_section(Command::new("wasm-opt").arg("--version").output().is_err())
            .generate(out),
        ["snip-floats", wasm] => snip::float_printing(wasm),
        ["name-by-likeness", wasm] => order::name_by_likeness(wasm),
        ["dist", out, address] => dist::assemble(out.as_ref(), address),
        ["serve", site, port] => serve::serve(site.as_ref(), port.parse()?),
        _ => bail!(
            "usage: site bindgen WASM OUT NAME | snip-floats WASM | name-by-likeness WASM | dist OUT ADDRESS | serve SITE PORT"
        ),
    }
}
