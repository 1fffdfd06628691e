//! What kinds are for and what entities are doing, in words.

use crate::engine::diagnostic::plural;
use crate::gaia::files::language::sentences::{self, a_or_an};
use crate::gaia::files::limits::shortfall_note;
use crate::gaia::rules::editing::edits::UndoFailures;
use crate::gaia::rules::entity::{Entity, Target};
use crate::gaia::rules::kinds::language::{Act, KindId, Move, Rule, Subject, Turning};
use crate::gaia::rules::kinds::rulebook::Kind;
use crate::gaia::rules::progress::Ending;
use crate::gaia::rules::world::World;
use crate::gaia::session::sandbox::Sandbox;

const MOST_SHORTFALLS_SHOWN: usize = 3;

const MOST_PHRASES: usize = 2;

/// Describes an act, if it says anything about its kind. A group is named by the first of its kinds that is `listed`.
fn describe_act(world: &World, listed: &[KindId], kind: &Kind, rule: &Rule, act: &Act) -> Option<String> {
    let member = |subject: Subject| listed.iter().map(|&kind| &world.kinds()[kind]).find(|kind| kind.is(subject));
    let name = |subject| a_or_an(member(subject).map_or(world.rulebook().subject_name(subject), |kind| &kind.name));
    let it = rule.subject().map(name);
    let product = act.product().map(|kind| a_or_an(&world.kinds()[kind].name));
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
        Act::Push => &["pushes ", &it?],
        Act::Move(Move::Ahead(_)) if kind.acts().any(|act| matches!(act, Act::Turn(_))) => return None,
        Act::Move(Move::Ahead(_)) => &["goes straight ahead"],
        Act::Turn(Turning::With { .. }) => &["turns with its neighbours"],
        Act::Turn(Turning::UpScent(_)) => &["follows a scent"],
        Act::Leave { .. } => &["leaves a scent"],
        Act::Jump => &["moves away"],
        Act::End(Ending::Lost) => &["can lose you the game"],
        Act::Make { .. } | Act::MakeAhead { .. } => &["makes ", &product?],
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
        | Act::Turn(_)
        | Act::SetToGap(_)
        | Act::SetToShare { .. }
        | Act::Say(_)
        | Act::End(_)
        | Act::GoOn => return None,
    };
    Some(words.concat())
}

/// Describes a kind from its first few rules, so that the description is never out of date.
pub(crate) fn purpose(world: &World, listed: &[KindId], kind: &Kind) -> String {
    let mut phrases = Vec::new();
    // Nearly every kind vanishes in the end, so that is mentioned only of a kind that does nothing else.
    for is_ending in [false, true] {
        for (rule, act) in kind.rules.iter().flat_map(|rule| rule.acts.iter().map(move |act| (rule, act))) {
            let has_room = phrases.len() < if is_ending { 1 } else { MOST_PHRASES };
            if has_room && matches!(act, Act::Vanish) == is_ending {
                phrases.extend(describe_act(world, listed, kind, rule, act).filter(|phrase| !phrases.contains(phrase)));
            }
        }
    }
    match phrases.join(", ") {
        _ if kind.behavior.is_steered => "goes where you steer it".into(),
        phrases if !phrases.is_empty() => phrases,
        _ if kind.moves() => "moves about".into(),
        _ if kind.counts_as == "depot" => "takes deliveries".into(),
        _ if kind.behavior.is_wall || kind.counts_as == "obstacle" => "blocks the way".into(),
        _ => "stays where it is".into(),
    }
}

/// What the latest edit, undo or redo could not do.
pub(crate) fn edit_note(sandbox: &Sandbox) -> Option<String> {
    let UndoFailures { already_gone, without_room } = sandbox.undo_failures();
    let shortfalls = sandbox.shortfalls();
    if !shortfalls.is_empty() {
        let notes: Vec<_> = shortfalls.iter().take(MOST_SHORTFALLS_SHOWN).map(shortfall_note).collect();
        let more = if shortfalls.len() > notes.len() { "; and so on" } else { "" };
        Some(format!("{}{more}.", notes.join("; ")))
    } else if without_room > 0 {
        Some(format!("{} could not come back: something else stands there now.", plural(without_room, "thing")))
    } else {
        (already_gone > 0).then(|| format!("{} had already gone.", plural(already_gone, "thing")))
    }
}

fn seconds(ms: u64) -> String {
    format!("{:.1} s", (ms as f64 / 100.0).round() / 10.0)
}

/// The line, in its kind's definition, of the rule that took an entity's last turn.
pub(crate) fn line_followed(world: &World, entity: &Entity) -> Option<usize> {
    Some(world.kind(entity).rules.get(usize::from(entity.state.rule?))?.line)
}

fn activity(world: &World, entity: &Entity) -> String {
    let kind = world.kind(entity);
    let walk = &entity.state.walk;
    let lines = &world.rulebook().definitions[entity.kind].lines;
    let rule = line_followed(world, entity).map(|line| format!("\nRule: “{}”", sentences::write(&lines[line])));
    let progress = match walk.target {
        Some(Target { cell, .. }) if !walk.route.is_empty() => {
            let at = world.grid().position(cell);
            let name = world.at(cell).map_or("cell", |target| &world.kind(target).name);
            let delay = if walk.blocked > 0 { ", held up" } else { "" };
            format!("\nTo the {name} at {}, {}: {} to go{delay}.", at.x, at.y, plural(walk.route.len(), "step"))
        }
        _ if walk.yield_request.is_some() => "\nMaking way for another.".into(),
        _ if kind.behavior.is_steered || world.is_start => return String::new(),
        _ if kind.rules.is_empty() => "\nIt has no rules.".into(),
        _ if entity.due_ms == 0 => String::new(),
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
    let kind = world.kind(entity);
    let at = world.grid().position(entity.cell);
    let full = if entity.state.is_full(kind) { "full " } else { "" };
    let mut text = format!("{full}{} at {}, {}", kind.name, at.x, at.y);
    for (counter, value) in kind.counters.iter().zip(entity.state.counters) {
        text += &format!(" · {} {value}", counter.name);
    }
    text + &activity(world, entity)
}
