//! The values after an entity's cell: which is which in each dialect, and how they are written.

use super::Dialect;
use crate::engine::prelude::*;
use crate::engine::text;
use crate::gaia::cast::Slot::{self, Action, Frame, Limit, Load};
use crate::gaia::cast::{Cast, Kind, Role};
use crate::gaia::sim::entity::Entity;

/// The role that an invented kind's values suggest.
pub fn suggested_role(values: &[&str]) -> Role {
    match values.len() {
        _ if values.iter().any(|value| text::thousandths(value).is_none()) => Role::Obstacle,
        3.. => Role::Gatherer,
        2 => Role::Wanderer,
        _ => Role::Obstacle,
    }
}

/// What each value means, and how many must be there.
pub fn slots(kind: &Kind, dialect: Dialect, has_id: bool, values: &[&str]) -> (&'static [Slot], usize) {
    let second_is_larger = matches!(values, [a, b, ..] if text::thousandths(a) < text::thousandths(b));
    let Some(stock) = kind.stock else {
        let slots: &[Slot] = match suggested_role(values) {
            Role::Gatherer if dialect.is_flat() => &[Limit, Action, Frame],
            Role::Gatherer if second_is_larger => &[Frame, Action, Limit],
            Role::Gatherer => &[Action, Frame, Limit],
            Role::Wanderer if second_is_larger => &[Frame, Action],
            Role::Wanderer => &[Action, Frame],
            _ if values.len() == 1 => &[Action],
            _ => &[],
        };
        return (slots, 0);
    };
    let is_tagged = dialect.is_tagged();
    let action_leads = match stock.role {
        Role::Gatherer | Role::Planter if values.len() >= 2 => !second_is_larger,
        _ => dialect == Dialect::TaggedActionFirst,
    };
    let slots: &[Slot] = match stock.name {
        "miner" if dialect.is_flat() && !has_id => &[Action, Frame, Limit, Load],
        "dude" if is_tagged && !action_leads => &[Frame, Action, Limit],
        "dude" if !dialect.is_flat() => &[Action, Frame, Limit],
        "fairy" if is_tagged && action_leads => &[Action, Frame],
        "tree" if is_tagged && action_leads => &[Action, Frame, Load],
        _ => stock.slots,
    };
    (slots, stock.required)
}

fn meaning(slot: Slot, kind: &Kind) -> &'static str {
    match slot {
        Action if kind.role == Role::Resource => "lifetime",
        Action => "action period",
        Frame => "animation period",
        Limit => "load limit",
        Load if kind.cast == Cast::Forest => "health",
        Load => "load",
        Slot::Reach => "reach",
    }
}

fn is_time(slot: Slot) -> bool {
    matches!(slot, Action | Frame)
}

/// Puts a line's values into an entity that has the stock ones. Returns what to warn of.
pub fn apply(entity: &mut Entity, kind: &Kind, dialect: Dialect, has_id: bool, values: &[&str]) -> Option<String> {
    let (slots, required) = slots(kind, dialect, has_id, values);
    let mut faults = Vec::new();
    for (index, &slot) in slots.iter().enumerate() {
        let read = if is_time(slot) && !dialect.is_flat() { text::thousandths } else { text::integer };
        match values.get(index).map(|word| (word, read(word))) {
            Some((_, Some(value @ 0..))) => entity.set_value(slot, value),
            Some((word, _)) if kind.stock.is_some() => {
                let unit = if !is_time(slot) {
                    "a whole number"
                } else if dialect.is_flat() {
                    "whole milliseconds"
                } else {
                    "seconds"
                };
                faults.push(format!("its {}, {}, is not {unit}", meaning(slot, kind), quoted(word)));
            }
            None if index < required => faults.push(format!("its {} is missing", meaning(slot, kind))),
            _ => {}
        }
    }
    (!faults.is_empty()).then(|| format!("this {} gets stock values, as {}", kind.name, faults.join(" and ")))
}

/// An entity's values as they are now, with whatever else its line had, or its kind's first line.
pub fn write(entity: &Entity, kind: &Kind, (dialect, world_cast): (Dialect, Cast), has_id: bool) -> Vec<String> {
    let original = entity.written.as_ref().map(|written| &written.values).or(kind.sample.as_ref());
    let original: Vec<_> = original.map_or("", String::as_str).split_whitespace().collect();
    let mut values: Vec<String> = original.iter().map(|&value| value.into()).collect();
    let (slots, required) = slots(kind, dialect, has_id, &original);
    // A new gatherer of 2014 needs its period, and a new obstacle in the forest its animation's.
    let is_new_and_timed = entity.written.is_none()
        && kind.sample.is_none()
        && (kind.role == Role::Gatherer || kind.name == "obstacle" && kind.cast == Cast::Forest);
    // The program without ids reads all four of a miner's values; only a sapling in sections has a health.
    let is_whole = slots.len() == 4 || (dialect == Dialect::Sections && kind.role == Role::Sapling) || is_new_and_timed;
    let count = if entity.written.is_some() && kind.cast != world_cast {
        original.len()
    } else if is_whole {
        slots.len()
    } else {
        required.max(original.len())
    };
    for (index, &slot) in slots.iter().enumerate().take(count).filter(|_| kind.stock.is_some()) {
        // The author's own word stands, unless the value has changed as the world ran.
        if entity.written.is_some() && index < values.len() && slot != Load {
            continue;
        }
        let value = entity.value(slot);
        let word = if is_time(slot) && !dialect.is_flat() {
            format!("{}.{:03}", value / 1000, value % 1000)
        } else {
            value.to_string()
        };
        if index < values.len() { values[index] = word } else { values.push(word) }
    }
    values
}
