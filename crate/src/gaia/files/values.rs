//! The values after an entity's cell: which is which in each dialect, and how they are written.

use super::dialect::Dialect;
use super::stock::{STOCK, Stock, cast_of};
use crate::engine::diagnostic::quoted;
use crate::engine::text;
use crate::gaia::rules::cast::Cast;
use crate::gaia::rules::entity::{LARGEST_AMOUNT, LONGEST_PERIOD_MS, LONGEST_REACH, SHORTEST_PERIOD_MS, State};
use crate::gaia::rules::rulebook::Kind;
use crate::gaia::rules::world::World;
use Slot::{Action, Frame, Health, Limit, Load, Reach};

/// Nobody gives a period of less, nor a limit of as much.
const LEAST_LIKELY_MS: i64 = 50;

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
    /// The name of the counter that holds it; empty for a period.
    fn counter(self) -> &'static str {
        match self {
            Action | Frame => "",
            Limit => "limit",
            Load => "load",
            Health => "health",
            Reach => "reach",
        }
    }

    /// Keeps a value within what the rules can run.
    pub(crate) fn confine(self, value: i64) -> u32 {
        let (least, most) = match self {
            Action | Frame => (SHORTEST_PERIOD_MS, LONGEST_PERIOD_MS),
            Limit => (1, LARGEST_AMOUNT),
            Load | Health => (0, LARGEST_AMOUNT),
            Reach => (1, LONGEST_REACH),
        };
        value.clamp(least.into(), most.into()) as u32
    }

    fn get(self, state: &State, kind: &Kind) -> u32 {
        match self {
            Action => state.period_ms,
            Frame => state.frame_ms,
            Limit | Load | Health | Reach => {
                kind.slot_named(self.counter()).map_or(self.confine(0), |slot| state.counters[slot])
            }
        }
    }

    fn set(self, state: &mut State, kind: &Kind, value: i64) {
        match self {
            Action => state.period_ms = self.confine(value),
            Frame => state.frame_ms = self.confine(value),
            Limit | Load | Health | Reach => {
                kind.slot_named(self.counter()).inspect(|&slot| state.counters[slot] = self.confine(value));
            }
        }
    }

    fn read(self, word: &str, dialect: Dialect) -> Option<i64> {
        if is_time(self) && !dialect.is_flat() { text::thousandths(word) } else { text::integer(word) }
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
        if is_time(slot) { value < LEAST_LIKELY_MS } else { value >= 100 }
    };
    slots.iter().zip(values).filter(is_odd).count() + required.saturating_sub(values.len())
}

/// What the values of an invented kind seem to be, by their sizes alone.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// A small number after two periods counts as a health here, though it may be a limit.
    pub slots: &'static [Slot],
    /// Both 0 where it has none.
    pub period_ms: u32,
    pub size: u32,
}

impl Shape {
    pub(super) fn of(values: &[&str], dialect: Dialect) -> Self {
        let ms = |place: usize| values.get(place).and_then(|word| Action.read(word, dialect)).unwrap_or(0);
        let is_period = |place| ms(place) >= if dialect.is_flat() { LEAST_LIKELY_MS } else { 1 };
        let is_small = |place: usize| {
            let word = values.get(place).filter(|word| dialect.is_flat() || !word.contains(['.', ',']));
            word.and_then(|word| text::integer(word)).is_some_and(|number| (0..LEAST_LIKELY_MS).contains(&number))
        };
        let are_periods = is_period(0) && is_period(1);
        let slots: &[Slot] = match values.len() {
            3.. if are_periods && is_small(2) && ms(0) < ms(1) => &[Frame, Action, Health],
            3.. if are_periods && is_small(2) => &[Action, Frame, Health],
            // The blacksmith of 2015.
            3.. if is_small(0) && ms(1) > 1000 && is_small(2) && Frame.read(values[2], dialect) < Some(4) => {
                &[Limit, Action, Reach]
            }
            3.. if is_small(0) && is_period(1) => &[Limit, Action, Frame],
            2.. if ms(0) >= 3000 && is_small(1) => &[Action, Reach],
            2.. if are_periods && ms(0) < ms(1) => &[Frame, Action],
            2.. if is_period(0) && ms(1) > 0 => &[Action, Frame],
            1.. if is_period(0) => &[Action],
            _ => &[],
        };
        let first = |is_wanted: &dyn Fn(Slot) -> bool| {
            let (slot, word) = slots.iter().zip(values).find(|(slot, _)| is_wanted(**slot))?;
            slot.read(word, dialect).map(|value| slot.confine(value))
        };
        let (period_ms, size) = (first(&|slot| slot == Action), first(&|slot| !is_time(slot)));
        Self { slots, period_ms: period_ms.unwrap_or(0), size: size.unwrap_or(0) }
    }
}

fn form(number: usize, dialect: Dialect, has_id: bool, values: &[&str]) -> Form {
    let second_is_larger = matches!(values, [a, b, ..] if text::thousandths(a) < text::thousandths(b));
    let Some(stock) = STOCK.get(number) else { return Form { slots: Shape::of(values, dialect).slots, required: 0 } };
    let is_tagged = dialect.is_tagged();
    let shows_its_order = is_tagged && (is_gatherer(stock) || stock.name == "fairy") && values.len() >= 2;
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

fn is_gatherer(stock: &Stock) -> bool {
    matches!(stock.name, "miner" | "octo" | "dude" | "gatherer")
}

fn meaning(slot: Slot, kind: &Kind) -> &'static str {
    match slot {
        Action if kind.habits.spoils => "lifetime",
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
pub(crate) fn apply(
    state: &mut State,
    world: &World,
    number: usize,
    dialect: Dialect,
    has_id: bool,
    values: &[&str],
) -> Option<String> {
    let (kind, Form { slots, required }) = (&world.kinds()[number], form(number, dialect, has_id, values));
    let mut faults = Vec::new();
    for (index, &slot) in slots.iter().enumerate() {
        let slot = if slot == Health && kind.habits.cargo.is_some() { Limit } else { slot };
        match values.get(index).map(|word| (word, slot.read(word, dialect))) {
            Some((_, Some(value @ 0..))) => slot.set(state, kind, value),
            Some((word, _)) if number < STOCK.len() => {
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
    pub number: usize,
    pub own: Option<&'a str>,
    pub sample: Option<&'a str>,
    pub has_id: bool,
}

/// An entity's values as they are now, with whatever else its line had, or its kind's first line.
pub(crate) fn write(Line { state, number, own, sample, has_id }: Line, dialect: Dialect, world: &World) -> Vec<String> {
    let (kind, stock) = (&world.kinds()[number], STOCK.get(number));
    let original: Vec<_> = own.or(sample).unwrap_or("").split_whitespace().collect();
    let mut values: Vec<String> = original.iter().map(|&value| value.into()).collect();
    let Form { slots, required } = form(number, dialect, has_id, &original);
    // A new gatherer of 2014 needs its period, and a new obstacle in the forest its animation's.
    let is_new_and_timed = own.is_none()
        && sample.is_none()
        && (stock.is_some_and(is_gatherer) || kind.name == "obstacle" && world.cast() == Cast::Forest);
    // The program without ids reads all four of a miner's values; only a sapling in sections has a health.
    let is_whole = slots.len() == 4 || (dialect.is_sections() && kind.name == "sapling") || is_new_and_timed;
    let count = if own.is_some() && cast_of(number).is_some_and(|cast| cast != world.cast()) {
        original.len()
    } else if is_whole {
        slots.len()
    } else {
        required.max(original.len())
    };
    for (index, &slot) in slots.iter().enumerate().take(count).filter(|_| stock.is_some()) {
        // The author's own word stands, unless the value has changed as the world ran.
        if own.is_some() && index < values.len() && !matches!(slot, Load | Health) {
            continue;
        }
        let value = slot.get(state, kind);
        let word = if is_time(slot) && !dialect.is_flat() {
            format!("{}.{:03}", value / 1000, value % 1000)
        } else {
            value.to_string()
        };
        if index < values.len() { values[index] = word } else { values.push(word) }
    }
    values
}
