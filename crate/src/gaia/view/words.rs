//! What kinds are for and what entities are doing, in words.

use crate::engine::diagnostic::plural;
use crate::gaia::files::sentences::{self, a_or_an};
use crate::gaia::rules::edits::Shortfall;
use crate::gaia::rules::entity::{Entity, Target};
use crate::gaia::rules::language::{Act, Move, Rule, Subject};
use crate::gaia::rules::rulebook::Kind;
use crate::gaia::rules::world::World;

const MOST_DEEDS: usize = 2;

/// What an act tells of its kind, if anything. A group goes by the first of its kinds among those that are `listed`.
fn deed(world: &World, listed: &[usize], rule: &Rule, act: &Act) -> Option<String> {
    let member = |subject: Subject| listed.iter().map(|&kind| &world.kinds()[kind]).find(|kind| kind.is(subject));
    let name = |subject| a_or_an(member(subject).map_or(world.rulebook().subject_name(subject), |kind| &kind.name));
    let (it, product) = (rule.subject().map(name), act.product().map(|kind| a_or_an(&world.kinds()[kind].name)));
    let words: &[&str] = match act {
        Act::Move(Move::Flee) => &["flees from ", &it?],
        Act::Move(Move::Chase) => &["chases ", &it?],
        Act::Move(Move::Wander) => &["wanders"],
        Act::Eat => &["eats ", &it?],
        Act::Take => &["takes ", &it?],
        Act::TakeSome { .. } => &["takes from ", &it?],
        Act::Give(_) => &["delivers to ", &it?],
        Act::TurnInto { .. } => &["turns ", &it?, " into ", &product?],
        Act::Become { .. } => &["becomes ", &product?],
        Act::Make { .. } => &["makes ", &product?],
        Act::Spread { .. } => &["spreads"],
        Act::Vanish => &["fades away"],
        Act::Move(Move::Seek(_) | Move::Stroll | Move::FollowKeys)
        | Act::Paint { .. }
        | Act::Raise { .. }
        | Act::RaiseIts { .. }
        | Act::Lower { .. }
        | Act::Set { .. }
        | Act::Score(_)
        | Act::Rest { .. }
        | Act::GoOn => return None,
    };
    Some(words.concat())
}

/// From its first few rules, so that it is never out of date.
pub(crate) fn purpose(world: &World, listed: &[usize], kind: &Kind) -> String {
    let mut deeds = Vec::new();
    // Nearly all things end, so that is told only of one that does nothing else.
    for is_ending in [false, true] {
        for (rule, act) in kind.rules.iter().flat_map(|rule| rule.acts.iter().map(move |act| (rule, act))) {
            let has_room = deeds.len() < if is_ending { 1 } else { MOST_DEEDS };
            if has_room && matches!(act, Act::Vanish) == is_ending {
                deeds.extend(deed(world, listed, rule, act).filter(|deed| !deeds.contains(deed)));
            }
        }
    }
    match deeds.join(", ") {
        _ if kind.habits.is_steered => "goes where you steer it".into(),
        deeds if !deeds.is_empty() => deeds,
        _ if kind.moves() => "moves about".into(),
        _ if kind.counts_as == "depot" => "takes deliveries".into(),
        _ if kind.habits.is_wall || kind.counts_as == "obstacle" => "blocks the way".into(),
        _ => "stays where it is".into(),
    }
}

/// What an undo or a redo could not do.
pub(crate) fn shortfall(Shortfall { already_gone, without_room }: Shortfall) -> Option<String> {
    if without_room > 0 {
        Some(format!("{} could not come back: something else stands there now.", plural(without_room, "thing")))
    } else {
        (already_gone > 0).then(|| format!("{} had already gone.", plural(already_gone, "thing")))
    }
}

fn seconds(ms: u64) -> String {
    format!("{}.{} s", (ms + 50) / 1000, (ms + 50) / 100 % 10)
}

/// Among its definition's lines: the rule that took its last turn.
pub(crate) fn line_followed(world: &World, entity: &Entity) -> Option<usize> {
    Some(world.kind(entity).rules.get(usize::from(entity.state.rule?))?.line)
}

fn doing(world: &World, entity: &Entity) -> String {
    let (kind, walk) = (world.kind(entity), &entity.state.walk);
    let lines = &world.rulebook().definitions[entity.kind].lines;
    let rule = line_followed(world, entity).map(|line| format!("\nRule: “{}”", sentences::write(&lines[line])));
    let progress = match walk.target {
        Some(Target { cell, .. }) if !walk.route.is_empty() => {
            let (at, name) =
                (world.grid().position(cell), world.at(cell).map_or("cell", |target| &world.kind(target).name));
            let delay = if walk.blocked > 0 { ", held up" } else { "" };
            format!("\nTo the {name} at {}, {}: {} to go{delay}.", at.x, at.y, plural(walk.route.len(), "step"))
        }
        _ if walk.order.is_some() => "\nMaking way for another.".into(),
        _ if kind.habits.is_steered => return String::new(),
        _ if kind.rules.is_empty() => "\nIt has no rules.".into(),
        _ if !kind.moves() => {
            format!("\nIts next turn is in {}.", seconds(entity.due_ms.saturating_sub(world.now_ms())))
        }
        _ if rule.is_none() => "\nNo rule applies just now, so it strolls.".into(),
        _ => String::new(),
    };
    rule.unwrap_or_default() + &progress
}

/// An entity's name, cell and counters on one line, and what it is doing on the next.
pub(crate) fn describe(world: &World, entity: &Entity) -> String {
    let (kind, at) = (world.kind(entity), world.grid().position(entity.cell));
    let full = if entity.state.is_full(kind) { "full " } else { "" };
    let mut text = format!("{full}{} at {}, {}", kind.name, at.x, at.y);
    for (counter, value) in kind.counters.iter().zip(entity.state.counters) {
        text += &format!(" · {} {value}", counter.name);
    }
    text + &doing(world, entity)
}
