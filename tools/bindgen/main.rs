//! `bindgen MODULE.wasm FOLDER NAME` runs wasm-bindgen. It is built here, and not installed, so that `Cargo.lock` keeps it at
//! exactly the version of the `wasm-bindgen` crate.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else { return Err("usage: bindgen MODULE.wasm FOLDER NAME".into()) };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
