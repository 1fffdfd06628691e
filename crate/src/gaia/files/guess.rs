//! Which of our kinds an invented one is like. Most are a stock kind under a new name, with its values unchanged.

use super::compile::{MOST_KINDS, too_many_kinds};
use super::dialect::Dialect;
use super::library::Model;
use super::likeness::{fit_pace, one_clause, replace_trait};
use super::phrases::COUNTER;
use super::pictures::Art;
use super::records::Record;
use super::stock::{Parts, STOCK};
use super::values::{Shape, Slot};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::gaia::rules::cast::Cast;
use crate::gaia::rules::language::Definition;

/// The stock veins take 8 to 17 s, and ore lasts 20 to 30 s.
const SOURCE_MS: std::ops::Range<u32> = 3000..19_000;
/// Below this, a lone period is that of an animation.
const QUICKEST_WALK_MS: u32 = 200;
const SLOWEST_WALK_MS: u32 = 1000;
const LARGEST_HEALTH: u32 = 3;
const MOST_GATHERERS: usize = 15;
const MOST_COMPARED: usize = 200;

/// The lines of one invented kind.
struct Family<'a> {
    members: Vec<&'a Record<'a>>,
    /// Of the member whose period is nearest to the mean.
    shape: Shape,
    /// Where its name tells.
    is_creature: Option<bool>,
}

impl Family<'_> {
    fn is_building(&self) -> bool {
        use Art::{Atlantis, Cottage, House, Mill, Smithy, Tower};
        matches!(Art::suiting(self.members[0].kind), Some(House | Cottage | Tower | Mill | Smithy | Atlantis))
    }

    /// Walls come in lines.
    fn stands_apart(&self) -> bool {
        let cells = || self.members.iter().take(MOST_COMPARED).map(|member| member.cell);
        let has_neighbour =
            |&[x, y]: &[i64; 2]| cells().any(|other| x.abs_diff(other[0]).saturating_add(y.abs_diff(other[1])) == 1);
        2 * cells().filter(has_neighbour).count() < cells().count()
    }

    /// A tree and a dude both have two periods and a small number, so all else that is known is weighed.
    fn is_tree(&self, dialect: Dialect) -> bool {
        let Shape { slots, period_ms, size } = self.shape;
        let by_order = match (dialect, slots[0]) {
            (_, Slot::Limit) => return false,
            (Dialect::Flat | Dialect::Sections, Slot::Frame) => 3,
            (Dialect::Sections | Dialect::FlatWithoutIds, _) => -2,
            _ => 0,
        };
        let vote = |is_for: bool| if is_for { 1 } else { -1 };
        let by_values = vote(period_ms > SLOWEST_WALK_MS) + vote(size <= LARGEST_HEALTH);
        let by_name = self.is_creature.map_or(0, |is_creature| 2 * vote(!is_creature));
        by_order + by_values + by_name + vote(self.members.len() > MOST_GATHERERS) > 0
    }

    /// None where it has no values to go by.
    fn model(&self, cast: Cast, dialect: Dialect) -> Option<&'static str> {
        let (parts, Shape { slots, period_ms, .. }) = (Parts::of(cast), self.shape);
        let (is_forest, is_creature) = (cast == Cast::Forest, self.is_creature == Some(true));
        Some(match slots {
            // Values of its own devising are mostly those of something that its author steered.
            [] => return self.is_creature.unwrap_or(self.members[0].values.len() > 1).then_some("wanderer"),
            [Slot::Limit, Slot::Action, Slot::Reach] => parts.depot,
            [_, _, _] if self.is_tree(dialect) => "tree",
            [_, _, _] => parts.gatherer,
            [_, Slot::Reach] => parts.source,
            [_, _] if is_forest && self.is_creature != Some(false) => "fairy",
            [_, _] if self.is_creature != Some(false) => "wanderer",
            [_] if is_creature && period_ms < SOURCE_MS.start => "wanderer",
            [_] if period_ms >= SOURCE_MS.end && !is_forest => parts.resource,
            [_] if period_ms >= SOURCE_MS.start && dialect.is_tagged() => "mushroom",
            [_] if period_ms >= SOURCE_MS.start => parts.source,
            [_] if period_ms >= QUICKEST_WALK_MS && !is_forest && self.is_creature.is_none() && self.stands_apart() => {
                "wanderer"
            }
            _ => "obstacle",
        })
    }

    fn definition(&self, model: &str, dialect: Dialect) -> Definition {
        let mut kind = Model::ours(model).copy(self.members[0].kind);
        let shapes = self.members.iter().map(|member| Shape::of(&member.values, dialect));
        fit_pace(&mut kind, shapes.map(|shape| shape.period_ms).filter(|&ms| ms > 0));
        for counter in ["limit", "health", "reach"].into_iter().filter(|_| self.shape.size > 0) {
            replace_trait(&mut kind, one_clause(COUNTER, &[counter, &self.shape.size.to_string()]));
        }
        kind
    }
}

fn families<'a>(records: &'a [Record], dialect: Dialect) -> Outcome<Vec<Family<'a>>> {
    let mut groups: Vec<Vec<&Record>> = Vec::new();
    for record in records.iter().filter(|record| record.stock.is_none()) {
        match groups.iter().position(|group| group[0].kind.eq_ignore_ascii_case(record.kind)) {
            Some(known) => groups[known].push(record),
            None if groups.len() == MOST_KINDS => return Err(Diagnostic::at(record.line, too_many_kinds())),
            None => groups.push(vec![record]),
        }
    }
    let family = |members: Vec<&'a Record>| {
        let shapes = || members.iter().map(|member| Shape::of(&member.values, dialect));
        let mean_ms = shapes().map(|shape| u64::from(shape.period_ms)).sum::<u64>() / members.len() as u64;
        let shape = shapes().min_by_key(|shape| u64::from(shape.period_ms).abs_diff(mean_ms)).expect("it has members");
        Family { shape, is_creature: Art::suiting(members[0].kind).map(Art::is_creature), members }
    };
    Ok(groups.into_iter().map(family).collect())
}

/// Whether a line of a flat file has the values of a tree, which only the forest has.
pub(super) fn is_like_tree(record: &Record) -> bool {
    record.stock.is_none()
        && Shape::of(&record.values, Dialect::Flat).slots == [Slot::Frame, Slot::Action, Slot::Health]
}

/// A definition for each invented kind, in the order of their first lines.
pub(super) fn invented_kinds(records: &[Record], cast: Cast, dialect: Dialect) -> Outcome<Vec<Definition>> {
    let (families, parts) = (families(records, dialect)?, Parts::of(cast));
    let mut models: Vec<_> = families.iter().map(|family| family.model(cast, dialect)).collect();
    let has = |name: &str| {
        models.contains(&Some(name))
            || records.iter().any(|record| record.stock.is_some_and(|at| STOCK[at].name == name))
    };
    if cast != Cast::Gatherers && has(parts.gatherer) && !has(parts.depot) {
        let stands_still = |at: usize| matches!(models[at], None | Some("obstacle"));
        let candidates = (0..families.len()).filter(|&at| stands_still(at) && families[at].stands_apart());
        let likelihood = |&at: &usize| (families[at].is_building(), models[at].is_none(), families[at].members.len());
        if let Some(likeliest) = candidates.max_by_key(likelihood) {
            models[likeliest] = Some(parts.depot);
        }
    }
    Ok(families
        .iter()
        .zip(models)
        .map(|(family, model)| family.definition(model.unwrap_or("obstacle"), dialect))
        .collect())
}
