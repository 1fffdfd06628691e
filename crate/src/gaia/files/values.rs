//! The values after an entity's cell: which is which in each dialect, and how they are written.

use super::dialect::Dialect;
use crate::engine::diagnostic::quoted;
use crate::engine::text;
use crate::gaia::rules::cast::{Cast, Kind, Role, Stock};
use crate::gaia::rules::entity::{LONGEST_PERIOD_MS, LONGEST_REACH, SHORTEST_PERIOD_MS, State};
use Slot::{Action, Frame, Health, Limit, Load, Reach};

pub(crate) const LARGEST_AMOUNT: u32 = 1_000_000;

/// What a value on an entity's line means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slot {
    Action,
    Frame,
    Limit,
    Load,
    Health,
    Reach,
}

impl Slot {
    fn get(self, state: &State) -> u32 {
        match self {
            Action => state.period_ms,
            Frame => state.frame_ms,
            Limit => state.limit,
            Load => state.load,
            Health => state.health,
            Reach => state.reach,
        }
    }

    /// Keeps the value within what the rules can run.
    pub(crate) fn set(self, state: &mut State, value: i64) {
        let within = |least: u32, most: u32| value.clamp(least.into(), most.into()) as u32;
        match self {
            Action => state.period_ms = within(SHORTEST_PERIOD_MS, LONGEST_PERIOD_MS),
            Frame => state.frame_ms = within(SHORTEST_PERIOD_MS, LONGEST_PERIOD_MS),
            Limit => state.limit = within(1, LARGEST_AMOUNT),
            Load => state.load = within(0, LARGEST_AMOUNT),
            Health => state.health = within(0, LARGEST_AMOUNT),
            Reach => state.reach = within(1, LONGEST_REACH),
        }
    }
}

/// What each value of a line means, and how many must be there.
pub(crate) struct Form {
    pub slots: &'static [Slot],
    pub required: usize,
}

/// A stock kind's values in a flat file.
pub(crate) fn flat_form(stock: &Stock) -> Form {
    let (slots, required): (&[Slot], _) = match stock.name {
        "miner" | "octo" | "dude" => (&[Limit, Action, Frame], 3),
        "vein" | "seaGrass" => (&[Action, Reach], 1),
        "ore" | "fish" | "mushroom" => (&[Action], 1),
        "blob" | "crab" => (&[Action, Frame], 0),
        "adventurer" | "gorgon" => (&[Action, Frame], 2),
        "tree" => (&[Frame, Action, Health], 3),
        "sapling" => (&[Health], 0),
        "fairy" => (&[Frame, Action], 2),
        "water" | "obstacle" => (&[Frame], 0),
        "gatherer" => (&[Action], 0),
        _ => (&[], 0),
    };
    Form { slots, required }
}

const MINER_WITHOUT_ID: &[Slot] = &[Action, Frame, Limit, Load];

/// How many of a flat line's values are missing or of a size that nobody gives, such as a period of 6 ms or a limit of
/// 813.
pub(crate) fn misfits(stock: &Stock, has_id: bool, values: &[&str]) -> usize {
    let Form { slots, required } = flat_form(stock);
    let slots = if stock.name == "miner" && !has_id { MINER_WITHOUT_ID } else { slots };
    let is_odd = |&(&slot, word): &(&Slot, &&str)| {
        let value = text::integer(word).unwrap_or(0);
        if is_time(slot) { value < 50 } else { value >= 100 }
    };
    slots.iter().zip(values).filter(is_odd).count() + required.saturating_sub(values.len())
}

/// The role that an invented kind's values suggest.
pub(crate) fn suggested_role(values: &[&str]) -> Role {
    match values.len() {
        _ if values.iter().any(|value| text::thousandths(value).is_none()) => Role::Obstacle,
        3.. => Role::Gatherer,
        2 => Role::Wanderer,
        _ => Role::Obstacle,
    }
}

fn form(kind: &Kind, dialect: Dialect, has_id: bool, values: &[&str]) -> Form {
    let second_is_larger = matches!(values, [a, b, ..] if text::thousandths(a) < text::thousandths(b));
    let Some(stock) = kind.stock else {
        let is_numbers = values.iter().all(|value| text::thousandths(value).is_some());
        let slots: &[Slot] = match values.len() {
            3.. if is_numbers && dialect.is_flat() => &[Limit, Action, Frame],
            3.. if is_numbers && second_is_larger => &[Frame, Action, Limit],
            3.. if is_numbers => &[Action, Frame, Limit],
            2 if is_numbers && second_is_larger => &[Frame, Action],
            2 if is_numbers => &[Action, Frame],
            1 => &[Action],
            _ => &[],
        };
        return Form { slots, required: 0 };
    };
    let is_tagged = dialect.is_tagged();
    let shows_its_order = is_tagged && matches!(stock.role, Role::Gatherer | Role::Planter) && values.len() >= 2;
    let leads_in_file = matches!(dialect, Dialect::TaggedActionFirst | Dialect::SectionsActionFirst);
    let action_leads = if shows_its_order { !second_is_larger } else { leads_in_file };
    let slots: &[Slot] = match stock.name {
        "miner" if dialect.is_flat() && !has_id => MINER_WITHOUT_ID,
        "dude" if is_tagged && !action_leads => &[Frame, Action, Limit],
        "dude" if !dialect.is_flat() => &[Action, Frame, Limit],
        "fairy" if action_leads => &[Action, Frame],
        "tree" if action_leads => &[Action, Frame, Health],
        _ => flat_form(stock).slots,
    };
    Form { slots, ..flat_form(stock) }
}

fn meaning(slot: Slot, kind: &Kind) -> &'static str {
    match slot {
        Action if kind.role == Role::Resource => "lifetime",
        Action => "action period",
        Frame => "animation period",
        Limit => "load limit",
        Health => "health",
        Load => "load",
        Reach => "reach",
    }
}

fn is_time(slot: Slot) -> bool {
    matches!(slot, Action | Frame)
}

/// Puts a line's values into an entity that has the stock ones. Returns what to warn of.
pub(crate) fn apply(state: &mut State, kind: &Kind, dialect: Dialect, has_id: bool, values: &[&str]) -> Option<String> {
    let Form { slots, required } = form(kind, dialect, has_id, values);
    let mut faults = Vec::new();
    for (index, &slot) in slots.iter().enumerate() {
        let read = if is_time(slot) && !dialect.is_flat() { text::thousandths } else { text::integer };
        match values.get(index).map(|word| (word, read(word))) {
            Some((_, Some(value @ 0..))) => slot.set(state, value),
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

/// An entity, with what its file had for it and for the first of its kind.
pub(crate) struct Line<'a> {
    pub state: &'a State,
    pub kind: &'a Kind,
    pub own: Option<&'a str>,
    pub sample: Option<&'a str>,
    pub has_id: bool,
}

/// An entity's values as they are now, with whatever else its line had, or its kind's first line.
pub(crate) fn write(
    Line { state, kind, own, sample, has_id }: Line,
    dialect: Dialect,
    world_cast: Cast,
) -> Vec<String> {
    let original: Vec<_> = own.or(sample).unwrap_or("").split_whitespace().collect();
    let mut values: Vec<String> = original.iter().map(|&value| value.into()).collect();
    let Form { slots, required } = form(kind, dialect, has_id, &original);
    // A new gatherer of 2014 needs its period, and a new obstacle in the forest its animation's.
    let is_new_and_timed = own.is_none()
        && sample.is_none()
        && (kind.role == Role::Gatherer || kind.name == "obstacle" && kind.cast == Cast::Forest);
    // The program without ids reads all four of a miner's values; only a sapling in sections has a health.
    let is_whole = slots.len() == 4 || (dialect.is_sections() && kind.role == Role::Sapling) || is_new_and_timed;
    let count = if own.is_some() && kind.cast != world_cast {
        original.len()
    } else if is_whole {
        slots.len()
    } else {
        required.max(original.len())
    };
    for (index, &slot) in slots.iter().enumerate().take(count).filter(|_| kind.stock.is_some()) {
        // The author's own word stands, unless the value has changed as the world ran.
        if own.is_some() && index < values.len() && !matches!(slot, Load | Health) {
            continue;
        }
        let value = slot.get(state);
        let word = if is_time(slot) && !dialect.is_flat() {
            format!("{}.{:03}", value / 1000, value % 1000)
        } else {
            value.to_string()
        };
        if index < values.len() { values[index] = word } else { values.push(word) }
    }
    values
}
