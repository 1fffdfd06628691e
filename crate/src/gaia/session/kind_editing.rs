//! Changes to whole kinds. Each function compiles the new rules, and leaves it to the caller to apply them.

use crate::engine::diagnostic::{Diagnostic, Outcome, quoted};
use crate::gaia::files::kinds::definitions::{is_never_copied, is_picture, one_clause, put};
use crate::gaia::files::kinds::sliders;
use crate::gaia::files::kinds::stock::is_invented;
use crate::gaia::files::kinds::templates::{STOCK_RULES, Template};
use crate::gaia::files::language::compile::{Fault, compile};
use crate::gaia::files::language::design_text::within_drawing_limit;
use crate::gaia::files::language::phrases::SHARE;
use crate::gaia::files::language::sentences;
use crate::gaia::rules::design::Design;
use crate::gaia::rules::design::drawing::{Drawing, DrawingOwner};
use crate::gaia::rules::editing::actions::RuleChange;
use crate::gaia::rules::kinds::language::{Definition, KindId};
use crate::gaia::rules::world::World;

const LONGEST_NAME: usize = 30;
const USUAL_SHARE_PERCENT: &str = "2";

fn change_to(definitions: Vec<Definition>) -> Result<RuleChange, Fault> {
    Ok(RuleChange { rulebook: compile(definitions)?, design: None, scattered_kinds: Vec::new() })
}

pub(super) fn find_kind(world: &World, name: &str) -> Outcome<KindId> {
    world.kind_named(name).ok_or_else(|| Diagnostic::new(format!("no kind is named {}", quoted(name))))
}

/// Replaces the kind of the definition's name, or adds the kind.
pub(super) fn define(world: &World, definition: Definition) -> Outcome<RuleChange> {
    let mut definitions = world.rulebook().definitions.clone();
    put(&mut definitions, definition);
    Ok(change_to(definitions)?)
}

pub(super) fn rename_slider(world: &World, old: &str, new: &str) -> Outcome<RuleChange> {
    let mut definitions = world.rulebook().definitions.clone();
    sliders::rename(&mut definitions, old, new);
    Ok(change_to(definitions)?)
}

/// An empty `template` gives a blank kind.
fn copy_template(world: &World, template: &str, name: &str) -> Outcome<Definition> {
    if template.is_empty() {
        return Ok(Definition { name: name.into(), lines: Vec::new() });
    }
    let template = Template::named(template, &world.rulebook().definitions);
    template.map(|template| template.copy(name)).ok_or_else(|| Diagnostic::new("there is no such kind to copy"))
}

/// Adds a kind. Also returns its name, which is the typed one in a form that a file of rules can hold.
pub(crate) fn invent(world: &World, typed_name: &str, template: &str) -> Outcome<(RuleChange, String)> {
    let name = typed_name.trim().replace(' ', "_");
    sentences::check_name(&name).map_err(Diagnostic::new)?;
    if name.chars().count() > LONGEST_NAME {
        return Err(Diagnostic::new(format!("a kind's name has at most {LONGEST_NAME} letters")));
    }
    if let Some(kind) = world.kind_named(&name) {
        let whose = if is_invented(kind) { "this world already has" } else { "the courses already have" };
        return Err(Diagnostic::new(format!("{whose} a kind named {}; choose another name", quoted(&name))));
    }
    Ok((define(world, copy_template(world, template, &name)?)?, name))
}

/// Gives a kind a template's rules. The kind keeps its own picture and starting share.
pub(crate) fn copy_rules(world: &World, name: &str, template: &str) -> Outcome<RuleChange> {
    let old = &world.rulebook().definitions[find_kind(world, name)?];
    let mut new = copy_template(world, template, &old.name)?;
    new.lines.retain(|line| !is_never_copied(line));
    new.lines.extend(old.lines.iter().filter(|line| is_never_copied(line)).cloned());
    define(world, new)
}

/// Deletes an invented kind with its entities, or gives a stock kind its own rules back.
pub(crate) fn discard(world: &World, name: &str) -> Outcome<RuleChange> {
    let kind = find_kind(world, name)?;
    let mut definitions = world.rulebook().definitions.clone();
    if is_invented(kind) {
        definitions.remove(kind.0);
    } else {
        definitions[kind] = STOCK_RULES[kind].clone();
    }
    change_to(definitions).map_err(|fault| {
        let dependent = fault.kind.map_or("another kind".into(), |kind| quoted(&kind));
        Diagnostic::new(format!("the rules of {dependent} depend on {}; change those first", quoted(name)))
    })
}

/// Scatters these kinds, and first gives a starting share to those that lack one, where the user can see and change it.
/// A kind to steer needs none, as one of it is enough. None if no share is added.
pub(super) fn scatter_with_shares(world: &World, kinds: &[KindId]) -> Option<RuleChange> {
    let mut definitions = world.rulebook().definitions.clone();
    for &id in kinds {
        let kind = &world.kinds()[id];
        if !kind.has_share() && !kind.behavior.is_steered {
            definitions[id].lines.insert(0, one_clause(SHARE, &[USUAL_SHARE_PERCENT]));
        }
    }
    if definitions == world.rulebook().definitions {
        return None;
    }
    Some(RuleChange { rulebook: compile(definitions).ok()?, design: None, scattered_kinds: kinds.to_vec() })
}

/// The world's design without a kind's drawing, which would hide any other picture.
pub(super) fn without_drawing(world: &World, name: &str) -> Design {
    let mut design = Design::clone(&world.design);
    design.remove_drawing(&DrawingOwner::Kind(name.into()));
    design
}

/// The world's design with this drawing, or without its owner's if there are no frames.
pub(crate) fn with_drawing(world: &World, owner: DrawingOwner, frames: &[String]) -> Outcome<Design> {
    let mut design = world.design.under(world.rulebook());
    if frames.is_empty() {
        design.remove_drawing(&owner);
    } else {
        design.put_drawing(Drawing::from_letters(owner, frames).ok_or_else(|| Diagnostic::new("that is no drawing"))?);
    }
    within_drawing_limit(design)
}

/// Removes a kind's chosen picture and its drawing, which would hide the user's own image.
pub(crate) fn remove_picture(world: &World, name: &str) -> Outcome<RuleChange> {
    let mut definition = world.rulebook().definitions[find_kind(world, name)?].clone();
    definition.lines.retain(|line| !is_picture(line));
    Ok(RuleChange { design: Some(without_drawing(world, name)), ..define(world, definition)? })
}
