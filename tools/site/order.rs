//! Names a module's functions so that, sorted by name, each follows those that are most like it. Gzip looks back only
//! 32 KB, so that makes a module 2% smaller.

use std::collections::HashMap;
use std::fs;

use anyhow::Result;
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Functions are alike by the runs of so many bytes that they share.
const RUN_BYTES: usize = 6;
/// The next function is compared with so many before it.
const RECENT: usize = 12;
/// Keeps the smallest functions, which match anything, from always going first.
const SIZE_ALLOWANCE: usize = 8;

fn like_after_like(bodies: &[&[u8]]) -> Vec<usize> {
    let (mut numbers, mut holders) = (HashMap::new(), Vec::<Vec<usize>>::new());
    let mut runs = vec![Vec::new(); bodies.len()];
    for (function, body) in bodies.iter().enumerate() {
        for bytes in body.windows(RUN_BYTES) {
            let run = *numbers.entry(bytes).or_insert(holders.len());
            holders.resize(holders.len().max(run + 1), Vec::new());
            if holders[run].last() != Some(&function) {
                holders[run].push(function);
                runs[function].push(run);
            }
        }
    }
    // For each run, how many recent functions have it; for each function, how many of its runs are recent.
    let (mut recent_uses, mut shared) = (vec![0; holders.len()], vec![0; bodies.len()]);
    let (mut left, mut order): (Vec<_>, Vec<usize>) = ((0..bodies.len()).collect(), Vec::new());
    let likeness =
        |function: usize, shared: &[usize]| (shared[function] << 16) / (runs[function].len() + SIZE_ALLOWANCE);
    while let Some(best) = (0..left.len()).max_by_key(|&place| likeness(left[place], &shared)) {
        order.push(left.swap_remove(best));
        for &run in &runs[order[order.len() - 1]] {
            recent_uses[run] += 1;
            if recent_uses[run] == 1 {
                holders[run].iter().for_each(|&holder| shared[holder] += 1);
            }
        }
        for &run in order.len().checked_sub(RECENT + 1).map_or(&[][..], |oldest| &runs[order[oldest]]) {
            recent_uses[run] -= 1;
            if recent_uses[run] == 0 {
                holders[run].iter().for_each(|&holder| shared[holder] -= 1);
            }
        }
    }
    order
}

/// The module must have no names yet.
pub fn name_by_likeness(path: &str) -> Result<()> {
    let mut module = fs::read(path)?;
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(&module) {
        match payload? {
            Payload::ImportSection(imports) => {
                imported =
                    imports.into_imports().flatten().filter(|import| matches!(import.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut places = vec![0; bodies.len()];
    like_after_like(&bodies).into_iter().enumerate().for_each(|(place, function)| places[function] = place);
    let (mut names, mut section) = (NameMap::new(), NameSection::new());
    (imported as u32..).zip(places).for_each(|(index, place)| names.append(index, &format!("f{place:06}")));
    section.functions(&names);
    section.append_to(&mut module);
    Ok(fs::write(path, module)?)
}
