//! Takes the standard library's printing of floats out of a module that never prints one.
//!
//! It is linked all the same, for the text of a panic in `clamp` and for a serde error that serde_json words by itself.
//! JSON's floats are written by other code. If a float is printed after all, the module traps.

use anyhow::{Result, ensure};
use walrus::{FunctionKind, Module};

pub fn float_printing(path: &str) -> Result<()> {
    let mut module = Module::from_file(path)?;
    let prints_floats = |name: &str| name.contains("core") && name.contains("fmt") && name.contains("float_to_");
    let has_names = module.funcs.iter().any(|function| function.name.is_some());
    let has_printing = module.funcs.iter().any(|function| function.name.as_deref().is_some_and(prints_floats));
    ensure!(has_printing || !has_names, "{path} has no function that prints floats; has Rust renamed them?");
    for function in module.funcs.iter_mut().filter(|function| function.name.as_deref().is_some_and(prints_floats)) {
        if let FunctionKind::Local(local) = &mut function.kind {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(&mut module);
    module.emit_wasm_file(path)
}
