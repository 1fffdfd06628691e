//! Makes one script of the shell's, as over HTTP/1.1 their round trips would take longer than a game's whole download.
//!
//! They are put end to end, in the order in which a browser would run them. So no two may have a top-level name in common.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use oxc_allocator::Allocator;
use oxc_ast::ast::Statement;
use oxc_parser::Parser;
use oxc_semantic::SemanticBuilder;
use oxc_span::{SourceType, Span};

const MAIN: &str = "www/main.js";

struct Import {
    statement: Range<usize>,
    /// With its quotation marks.
    source: Range<usize>,
    /// What that names, from the project's root.
    path: String,
}

fn is_shell(path: &str) -> bool {
    path.ends_with(".js") && Path::new(path).parent() == Some(Path::new("www"))
}

/// Those of shell scripts, from the last to the first, so that each can be replaced without moving the rest.
fn shell_imports(path: &str, text: &str) -> Vec<Import> {
    let range = |span: Span| span.start as usize..span.end as usize;
    let allocator = Allocator::default();
    let import = |statement: &Statement| {
        let Statement::ImportDeclaration(import) = statement else { return None };
        let mut parts: Vec<_> = path.split('/').collect();
        parts.pop();
        for part in import.source.value.split('/').filter(|&part| part != ".") {
            if part == ".." { _ = parts.pop() } else { parts.push(part) }
        }
        Some(Import { statement: range(import.span), source: range(import.source.span), path: parts.join("/") })
    };
    let program = Parser::new(&allocator, text, SourceType::mjs()).parse().program;
    program.body.iter().rev().filter_map(import).filter(|import| is_shell(&import.path)).collect()
}

/// Moves a script to the end of `joined`, after those that it imports.
fn take(path: &str, files: &mut Vec<(String, Vec<u8>)>, joined: &mut String) -> Result<()> {
    let Some(place) = files.iter().position(|(known, _)| known == path) else { return Ok(()) };
    let mut text = String::from_utf8(files.remove(place).1)?;
    let imports = shell_imports(path, &text);
    imports.iter().rev().try_for_each(|import| take(&import.path, files, joined))?;
    imports.into_iter().for_each(|import| text.replace_range(import.statement, ""));
    *joined += &text;
    Ok(())
}

pub fn shell_scripts(files: &mut Vec<(String, Vec<u8>)>) -> Result<()> {
    let mut joined = String::new();
    take(MAIN, files, &mut joined)?;
    let allocator = Allocator::default();
    let program = Parser::new(&allocator, &joined, SourceType::mjs()).parse().program;
    let faults = SemanticBuilder::new().with_check_syntax_error(true).build(&program).diagnostics;
    ensure!(faults.is_empty(), "the shell's scripts can't be joined: {faults:?}");

    for (path, bytes) in files.iter_mut().filter(|(path, _)| path.ends_with(".js")) {
        ensure!(!is_shell(path), "{MAIN} doesn't lead to {path}");
        let mut text = String::from_utf8(std::mem::take(bytes)).context(path.clone())?;
        let to_root = "../".repeat(path.matches('/').count());
        for import in shell_imports(path, &text) {
            text.replace_range(import.source, &format!("\"{to_root}{MAIN}\""));
        }
        *bytes = text.into();
    }
    files.push((MAIN.into(), joined.into()));
    Ok(())
}
