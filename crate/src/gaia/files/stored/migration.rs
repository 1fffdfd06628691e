//! Migrates a save of version 1, in which each kind had one of 18 roles, to version 2, in which it has rules.

use super::saved_world::SavedWorld;
use crate::engine::diagnostic::Outcome;
use crate::engine::json;
use crate::engine::stored::{self, damaged};
use crate::gaia::files::kinds::definitions::{fit_pace, one_clause};
use crate::gaia::files::kinds::stock::{CastRoles, RUBBLE, stock_named};
use crate::gaia::files::kinds::templates::Template;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::Definition;

/// The old and new name of each task, in the order of version 1's `searching_until_us`.
const TASKS: [(&str, &str); 6] = [
    ("gather", "claim resource"),
    ("chop", "claim tree"),
    ("deliver", "share depot"),
    ("wreck", "claim source"),
    ("plant", "claim stump"),
    ("wait", "wait source"),
];

fn rules_for(role: &str, name: &str, cast: Cast) -> Outcome<Definition> {
    let roles = CastRoles::of(cast);
    let template = match role {
        "gatherer" => roles.gatherer,
        "source" => roles.source,
        "depot" => roles.depot,
        "wanderer" | "player" | "obstacle" => role,
        _ => return Err(damaged("its list of kinds is impossible")),
    };
    let mut kind = Template::ours(template).copy(name);
    // In 2014 there is no depot, and what is taken counts at once.
    if cast == Cast::Gatherers {
        let raises = kind.lines.iter_mut().flatten().filter(|clause| clause.phrase.starts_with("raise"));
        for clause in raises {
            *clause = one_clause("score AMOUNT", &["1"]).remove(0);
        }
    }
    Ok(kind)
}

pub(crate) fn roles_to_rules(data: &str) -> Outcome<String> {
    let mut world: SavedWorld = stored::parse(data)?;
    for (number, kind) in world.kinds.iter_mut().enumerate() {
        let role = kind.role.take().unwrap_or_default();
        // An entity had three numbers, and its role said what the second was.
        let second = match role.as_str() {
            "tree" | "sapling" => "health",
            "mushroom" => "generation",
            "adventurer" | "statue" => "wary",
            _ => "load",
        };
        kind.counters = ["limit", second, "reach"].map(String::from).into();
        if role == "rubble" {
            kind.name = RUBBLE.into();
        } else if stock_named(&kind.name).is_none() {
            let mut rules = rules_for(&role, &kind.name, world.cast)?;
            let members = world.entities.iter().filter(|entity| entity.kind == number && role != "player");
            fit_pace(&mut rules, members.filter_map(|entity| entity.period_ms()));
            world.rules.push(rules);
        }
    }
    world.tasks = TASKS.map(|(_, new)| new.into()).into();
    for (task, _) in world.entities.iter_mut().filter_map(|entity| entity.target.as_mut()) {
        if let Some((_, new)) = TASKS.iter().find(|(old, _)| old == task) {
            *task = (*new).into();
        }
    }
    Ok(json::write(&world))
}
