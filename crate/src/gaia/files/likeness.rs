//! Kinds that are copies of others.

use super::compile::{are_rivals, is_trait};
use super::phrases::{GROUP, Gap, PACE, PACES, PICTURE, Phrase, SHARE};
use crate::engine::text::decimal;
use crate::gaia::rules::language::{Clause, Definition};
use crate::gaia::rules::rulebook::Span;

pub(crate) fn named<'a>(definitions: &'a [Definition], name: &str) -> Option<&'a Definition> {
    definitions.iter().find(|definition| definition.name.eq_ignore_ascii_case(name))
}

/// In place of the kind of its name, whose spelling stays, or else last. Returns its number.
pub(crate) fn put(definitions: &mut Vec<Definition>, new: Definition) -> usize {
    let known = definitions.iter().position(|known| known.name.eq_ignore_ascii_case(&new.name));
    match known {
        Some(kind) => definitions[kind].lines = new.lines,
        None => definitions.push(new),
    }
    known.unwrap_or(definitions.len() - 1)
}

pub(crate) fn one_clause(phrase: &str, terms: &[&str]) -> Vec<Clause> {
    vec![Clause { phrase: phrase.into(), terms: terms.iter().map(|&term| term.into()).collect() }]
}

fn says(line: &[Clause], phrases: &[&str]) -> bool {
    line.first().is_some_and(|clause| phrases.contains(&clause.phrase.as_str()))
}

/// How a kind looks, and how many there are, is its own affair.
pub(crate) fn is_personal(line: &[Clause]) -> bool {
    says(line, &[PICTURE, SHARE])
}

/// Where the model makes or becomes its own kind, so does the copy. Others treat it as they do a model that `is_real`.
pub(crate) fn copy_of(model: &Definition, name: &str, is_real: bool) -> Definition {
    if is_real && model.name.eq_ignore_ascii_case(name) {
        return model.clone();
    }
    let mut lines: Vec<_> = model.lines.iter().filter(|line| !is_personal(line)).cloned().collect();
    for Clause { phrase, terms } in lines.iter_mut().flatten() {
        for (gap, term) in Phrase::written(phrase).into_iter().flat_map(Phrase::gaps).zip(terms) {
            if gap == Gap::Kind && term.eq_ignore_ascii_case(&model.name) {
                *term = name.into();
            }
        }
    }
    if is_real && !lines.iter().any(|line| says(line, &[GROUP])) {
        lines.insert(lines.iter().take_while(|line| is_trait(line)).count(), one_clause(GROUP, &[&model.name]));
    }
    Definition { name: name.into(), lines }
}

/// Whether it has the rules of a copy, and counts as one does, whatever its other traits.
pub(crate) fn is_like(kind: &Definition, model: &Definition, is_real: bool) -> bool {
    let telling = |line: &&Vec<Clause>| !is_trait(line) || says(line, &[GROUP]);
    kind.lines.iter().filter(telling).eq(copy_of(model, &kind.name, is_real).lines.iter().filter(telling))
}

/// Only where it has a line that says something of the sort.
pub(crate) fn replace_trait(kind: &mut Definition, new: Vec<Clause>) {
    if let Some(line) = kind.lines.iter_mut().find(|line| are_rivals(line, &new)) {
        *line = new;
    }
}

/// So that new ones are like those that the kind's author wrote.
pub(crate) fn fit_pace(kind: &mut Definition, periods_ms: impl Iterator<Item = u32>) {
    let widen =
        |span: Option<Span>, ms: u32| {
            Some(span.map_or(Span { least: ms, most: ms }, |span| Span {
                least: span.least.min(ms),
                most: span.most.max(ms),
            }))
        };
    match periods_ms.fold(None, widen).map(|span| [span.least, span.most].map(decimal)) {
        Some([least, most]) if least == most => replace_trait(kind, one_clause(PACE, &[&least])),
        Some([least, most]) => replace_trait(kind, one_clause(PACES, &[&least, &most])),
        None => {}
    }
}
