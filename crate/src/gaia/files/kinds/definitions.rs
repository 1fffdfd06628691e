//! Finds, copies, compares and changes kinds' definitions.

use crate::engine::text::decimal;
use crate::gaia::files::language::compile::{is_trait, traits_conflict};
use crate::gaia::files::language::phrases::{GROUP, PACE, PACE_RANGE, PICTURE, Phrase, SHARE, new_clause};
use crate::gaia::files::language::placeholders::Placeholder;
use crate::gaia::rules::kinds::language::{Clause, Definition, KindId};

pub(crate) fn named<'a>(definitions: &'a [Definition], name: &str) -> Option<&'a Definition> {
    definitions.iter().find(|definition| definition.name.eq_ignore_ascii_case(name))
}

/// Replaces the lines of the kind with the same name, or else appends the new kind. Returns the kind's id.
pub(crate) fn put(definitions: &mut Vec<Definition>, new: Definition) -> KindId {
    let known = definitions.iter().position(|known| known.name.eq_ignore_ascii_case(&new.name));
    match known {
        Some(kind) => definitions[kind].lines = new.lines,
        None => definitions.push(new),
    }
    KindId(known.unwrap_or(definitions.len() - 1))
}

pub(crate) fn one_clause(phrase: &str, terms: &[&str]) -> Vec<Clause> {
    vec![new_clause(phrase, terms)]
}

fn begins_with_any(line: &[Clause], phrases: &[&str]) -> bool {
    line.first().is_some_and(|clause| phrases.contains(&clause.phrase.as_str()))
}

/// Whether a line gives a kind's picture or its starting share, neither of which is copied to another kind.
pub(crate) fn is_never_copied(line: &[Clause]) -> bool {
    begins_with_any(line, &[PICTURE, SHARE])
}

pub(crate) fn is_picture(line: &[Clause]) -> bool {
    begins_with_any(line, &[PICTURE])
}

pub(crate) fn is_group(line: &[Clause]) -> bool {
    begins_with_any(line, &[GROUP])
}

/// Copies a template under a new name. Where the template makes or becomes its own kind, so does the copy. If the
/// template is in the world, the copy counts as it, so that other kinds treat both alike.
pub(crate) fn copy_of(template: &Definition, name: &str, is_in_world: bool) -> Definition {
    if is_in_world && template.name.eq_ignore_ascii_case(name) {
        return template.clone();
    }
    let mut lines: Vec<_> = template.lines.iter().filter(|line| !is_never_copied(line)).cloned().collect();
    for Clause { phrase, terms } in lines.iter_mut().flatten() {
        for (placeholder, term) in Phrase::from_text(phrase).into_iter().flat_map(Phrase::placeholders).zip(terms) {
            if placeholder == Placeholder::Kind && term.eq_ignore_ascii_case(&template.name) {
                *term = name.into();
            }
        }
    }
    if is_in_world && !lines.iter().any(|line| is_group(line)) {
        lines.insert(lines.iter().take_while(|line| is_trait(line)).count(), one_clause(GROUP, &[&template.name]));
    }
    Definition { name: name.into(), lines }
}

/// Whether a kind has the rules and the group of a copy of the template, whatever its other traits. A source that
/// counts as nothing, so that nothing destroys it, is still like its template.
pub(crate) fn is_like(kind: &Definition, template: &Definition, is_in_world: bool) -> bool {
    let is_source = template.lines.contains(&one_clause(GROUP, &["source"]));
    let compares_groups = !is_source || kind.lines.iter().any(|line| is_group(line));
    let is_rule_or_group = |line: &&Vec<Clause>| !is_trait(line) || (compares_groups && is_group(line));
    kind.lines
        .iter()
        .filter(is_rule_or_group)
        .eq(copy_of(template, &kind.name, is_in_world).lines.iter().filter(is_rule_or_group))
}

/// Replaces the trait that `new` conflicts with. Does nothing if the kind has no such trait.
pub(crate) fn replace_trait(kind: &mut Definition, new: Vec<Clause>) {
    if let Some(line) = kind.lines.iter_mut().find(|line| traits_conflict(line, &new)) {
        *line = new;
    }
}

/// Sets a kind's pace to the range of these periods, so that new entities are like those in the author's file.
pub(crate) fn fit_pace(kind: &mut Definition, periods_ms: impl Iterator<Item = u32>) {
    let periods_ms: Vec<_> = periods_ms.collect();
    let Some((&least, &most)) = periods_ms.iter().min().zip(periods_ms.iter().max()) else { return };
    let pace = if least == most {
        one_clause(PACE, &[&decimal(least)])
    } else {
        one_clause(PACE_RANGE, &[&decimal(least), &decimal(most)])
    };
    replace_trait(kind, pace);
}
