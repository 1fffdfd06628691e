//! Build helpers for the Makefile, in Rust so that `make run` needs no Node.

mod dist;
mod serve;

use std::process::Command;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bindgen", wasm, out] => wasm_bindgen_cli_support::Bindgen::new()
            .input_path(wasm)
            .out_name("quad")
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_producers_section(true)
            // wasm-opt sorts by the names and then drops them.
            .remove_name_section(Command::new("wasm-opt").arg("--version").output().is_err())
            .generate(out),
        ["dist", out] => dist::assemble(out.as_ref()),
        ["size", site, limit] => dist::check_size(site.as_ref(), limit.parse()?),
        ["serve", site, port] => serve::serve(site.as_ref(), port.parse()?),
        _ => bail!("usage: site bindgen WASM OUT | dist OUT | size SITE BYTES | serve SITE PORT"),
    }
}
