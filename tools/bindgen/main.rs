//! `bindgen MODULE.wasm OUT` runs wasm-bindgen. It is built here, and not installed, so that `Cargo.lock` keeps it at
//! exactly the version of the `wasm-bindgen` crate.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, out] = &arguments[..] else { return Err("usage: bindgen MODULE.wasm OUT".into()) };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;
    Ok(())
}
