//! Takes the comments and the spacing out of scripts, styles and panels, and the notes out of sprite sheets. Only local names are shortened, so that a
//! stack trace can be read.

use anyhow::{Result, anyhow, ensure};
use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_mangler::{MangleOptions, Mangler};
use oxc_parser::Parser;
use oxc_span::SourceType;

pub fn minified(path: &str, bytes: Vec<u8>) -> Result<Vec<u8>> {
    Ok(match path.rsplit('.').next() {
        Some("js") => script(str::from_utf8(&bytes)?)?.into_bytes(),
        Some("css") => styles(str::from_utf8(&bytes)?)?.into_bytes(),
        Some("svg") => {
            let notes = [("<!--", "-->"), (" /*", "*/"), (" data-row=\"", "\"")];
            let text = String::from_utf8(bytes)?;
            notes.into_iter().fold(text, |text, (opening, closing)| cut_out(&text, opening, closing)).into_bytes()
        }
        Some("html") => str::from_utf8(&bytes)?.lines().map(str::trim_start).collect::<Vec<_>>().join("\n").into(),
        _ => bytes,
    })
}

fn cut_out(text: &str, opening: &str, closing: &str) -> String {
    let mut parts = text.split(opening);
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |kept, part| kept + part.split_once(closing).map_or(part, |(_, after)| after))
}

fn script(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    ensure!(parsed.diagnostics.is_empty(), "{:?}", parsed.diagnostics);
    let locals_only = MangleOptions { top_level: Some(false), ..MangleOptions::default() };
    let names = Mangler::new().with_options(locals_only).build(&parsed.program).scoping;
    Ok(Codegen::new().with_options(CodegenOptions::minify()).with_scoping(Some(names)).build(&parsed.program).code)
}

fn styles(source: &str) -> Result<String> {
    let sheet = StyleSheet::parse(source, ParserOptions::default()).map_err(|error| anyhow!("{error}"))?;
    Ok(sheet.to_css(PrinterOptions { minify: true, ..PrinterOptions::default() })?.code)
}
