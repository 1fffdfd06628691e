//! Tells whether the results of two games can be compared.

use serde::Serialize;

use super::kinds::definitions::is_picture;
use super::kinds::kind_lists::custom_definitions;
use super::language::phrases::{NOTE, SAY};
use crate::engine::json;
use crate::engine::random::hash;
use crate::gaia::rules::kinds::language::{Clause, Definition, KindId};
use crate::gaia::rules::start::Start;
use crate::gaia::rules::start::level::{Level, Thing};
use crate::gaia::rules::world::World;

fn rules_of(Definition { name, lines }: &Definition) -> impl Serialize {
    let lines = lines.iter().filter(|line| !is_picture(line) && line[0].phrase != NOTE);
    let without_talk = lines.map(|line| line.iter().filter(|clause| clause.phrase != SAY).collect::<Vec<&Clause>>());
    (name, without_talk.collect::<Vec<_>>())
}

/// Grounds and kinds go by name, as their numbers depend on the order in which they were made.
fn layout_of(level: &Level) -> impl Serialize {
    let name = |kind: KindId| &level.rulebook.kinds[kind].name;
    let ground_name = |number: u16| level.ground_names.get(usize::from(number).checked_sub(1)?);
    let ground: Vec<_> = level.ground.iter().map(|&(number, length)| (ground_name(number), length)).collect();
    let thing = |&Thing { kind, cell, own }: &Thing| (name(kind), cell.0, own.period_ms, own.counters, own.heading);
    let things: Vec<_> = level.things.iter().map(thing).collect();
    (level.grid.size.x, ground, things, level.scattered_kinds.iter().copied().map(name).collect::<Vec<_>>())
}

/// The same for two worlds of the same rules and levels, whatever their seeds, words and pictures.
pub(crate) fn fingerprint(world: &World) -> String {
    let Start { rulebook, design, renewal, levels, .. } = Start::of(world);
    let rules: Vec<_> = custom_definitions(&rulebook).map(rules_of).collect();
    let layouts: Vec<_> = levels.iter().map(|level| layout_of(level)).collect();
    format!("{:016x}", hash(&json::write(&(rules, design.game.time_limit, renewal, layouts))))
}
