//! Changing a world's rules in the page, and what the cards need to know.

use super::contract::{Part, PhraseEntry, RulesPanel};
use super::ground::brushes;
use crate::engine::diagnostic::quoted;
use crate::engine::prelude::*;
use crate::gaia::files::compile::compile;
use crate::gaia::files::library::{Model, STOCK_RULES};
use crate::gaia::files::likeness::{is_personal, put};
use crate::gaia::files::origin::Origin;
use crate::gaia::files::phrases::{Gap, PHRASES, PICTURE, Phrase};
use crate::gaia::files::pictures::Art;
use crate::gaia::files::stock::is_invented;
use crate::gaia::files::{roster, sentences};
use crate::gaia::rules::language::Definition;
use crate::gaia::rules::sandbox::Action;
use crate::gaia::rules::world::World;

const LONGEST_NAME: usize = 30;

fn adoption(definitions: Vec<Definition>) -> Outcome<Action> {
    Ok(Action::Adopt { rulebook: compile(definitions)?, settlers: Vec::new() })
}

fn number_of(world: &World, name: &str) -> Outcome<usize> {
    world.kind_named(name).ok_or_else(|| Diagnostic::new(format!("no kind is named {}", quoted(name))))
}

fn copy(world: &World, model: &str, name: &str) -> Outcome<Definition> {
    if model.is_empty() {
        return Ok(Definition { name: name.into(), lines: Vec::new() });
    }
    let model = Model::named(model, &world.rulebook().definitions);
    model.map(|model| model.copy(name)).ok_or_else(|| Diagnostic::new("there is no such kind to copy"))
}

fn with(world: &World, definition: Definition) -> Outcome<Action> {
    let mut definitions = world.rulebook().definitions.clone();
    put(&mut definitions, definition);
    adoption(definitions)
}

pub(crate) fn define(world: &World, definition: Definition) -> Outcome<Action> {
    number_of(world, &definition.name)?;
    with(world, definition)
}

/// Returns the name that it gets, which a rules file can hold too.
pub(crate) fn invent(world: &World, typed: &str, model: &str) -> Outcome<(Action, String)> {
    let name = typed.trim().replace(' ', "_");
    sentences::check_name(&name).map_err(Diagnostic::new)?;
    if name.chars().count() > LONGEST_NAME {
        return Err(Diagnostic::new(format!("a kind's name has at most {LONGEST_NAME} letters")));
    } else if let Some(kind) = world.kind_named(&name) {
        let whose = if is_invented(kind) { "this world already has" } else { "the courses already have" };
        return Err(Diagnostic::new(format!("{whose} a kind named {}; choose another name", quoted(&name))));
    }
    Ok((with(world, copy(world, model, &name)?)?, name))
}

/// It keeps its picture.
pub(crate) fn liken(world: &World, name: &str, model: &str) -> Outcome<Action> {
    let own = &world.rulebook().definitions[number_of(world, name)?];
    let mut new = copy(world, model, &own.name)?;
    new.lines.retain(|line| !is_personal(line));
    new.lines.extend(own.lines.iter().filter(|line| is_personal(line)).cloned());
    with(world, new)
}

/// An invented kind goes, with its entities. A stock one gets its own rules back.
pub(crate) fn discard(world: &World, name: &str) -> Outcome<Action> {
    let (kind, mut definitions) = (number_of(world, name)?, world.rulebook().definitions.clone());
    match STOCK_RULES.get(kind) {
        Some(stock) => definitions[kind] = stock.clone(),
        None => _ = definitions.remove(kind),
    }
    compile(definitions).map(|rulebook| Action::Adopt { rulebook, settlers: Vec::new() }).map_err(|fault| {
        let user = fault.kind.map_or("another kind".into(), |kind| quoted(&kind));
        Diagnostic::new(format!("the rules of {user} depend on {}; change those first", quoted(name)))
    })
}

/// So that its own image shows.
pub(crate) fn drop_picture(world: &World, name: &str) -> Outcome<Action> {
    let mut own = world.rulebook().definitions[number_of(world, name)?].clone();
    own.lines.retain(|line| line.iter().all(|clause| clause.phrase != PICTURE));
    with(world, own)
}

fn distinct<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut kept = Vec::new();
    for name in names {
        if !name.is_empty() && !kept.contains(name) {
            kept.push(name.clone());
        }
    }
    kept
}

pub(crate) fn panel(world: &World, origin: &Origin, kind: usize) -> RulesPanel {
    let listed = roster::listed(world, origin);
    let kinds = || listed.iter().map(|&kind| &world.kinds()[kind]);
    let entry = |phrase: &Phrase| PhraseEntry {
        phrase: phrase.0,
        parts: phrase.0.split(' ').map(|word| Part { word, gap: Gap::written(word) }).collect(),
        section: phrase.section(),
        needs_it: phrase.needs_it(),
        usual_condition: phrase.usual_condition(),
        gives_it: phrase.gives_it(),
    };
    // The kind that was made last is the one that its maker has in mind.
    let interest =
        |&other: &usize| if is_invented(kind) && is_invented(other) { other } else { world.counts()[other].min(1) };
    let other = listed.iter().copied().rev().filter(|&other| other != kind).max_by_key(interest);
    RulesPanel {
        definition: world.rulebook().definitions[kind].clone(),
        is_invented: is_invented(kind),
        is_custom: roster::is_custom(world, kind),
        final_line: world.kinds()[kind].rules.iter().find(|rule| rule.is_final()).map(|rule| rule.line),
        likeliest_other: world.kinds()[other.unwrap_or(kind)].name.clone(),
        phrases: PHRASES.iter().map(entry).collect(),
        kinds: distinct(kinds().map(|kind| &kind.name)),
        groups: distinct(kinds().map(|kind| &kind.counts_as)),
        own_counters: distinct(world.kinds()[kind].counters.iter().map(|counter| &counter.name)),
        counters: distinct(kinds().flat_map(|kind| &kind.counters).map(|counter| &counter.name)),
        grounds: brushes(world),
        pictures: Art::choices().map(|art| art.name().into()).collect(),
    }
}
