//! Guesses rules for the kinds that a file invents. Most are a stock kind under a new name, with its values unchanged.

use super::dialect::Dialect;
use super::entity_lines::EntityLine;
use super::values::{ValuePattern, ValueRole};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::gaia::files::kinds::definitions::{fit_pace, one_clause, replace_trait};
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::files::kinds::stock::{CastRoles, STOCK};
use crate::gaia::files::kinds::templates::Template;
use crate::gaia::files::language::compile::{MOST_KINDS, too_many_kinds};
use crate::gaia::files::language::phrases::COUNTER;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::Definition;

/// The stock veins take 8 to 17 s, and ore lasts 20 to 30 s.
const SOURCE_MS: std::ops::Range<u32> = 3000..19_000;
/// Below this, a lone period is that of an animation.
const QUICKEST_WALK_MS: u32 = 200;
const SLOWEST_WALK_MS: u32 = 1000;
const LARGEST_HEALTH: u32 = 3;
const MOST_GATHERERS: usize = 15;
const MOST_COMPARED: usize = 200;

/// The lines of one invented kind.
struct InventedKind<'a> {
    lines: Vec<&'a EntityLine<'a>>,
    /// The pattern of the line whose period is nearest to the mean.
    pattern: ValuePattern,
    /// None where the kind's name doesn't tell.
    is_creature: Option<bool>,
}

impl InventedKind<'_> {
    fn is_building(&self) -> bool {
        use Art::{Atlantis, Cottage, House, Mill, Smithy, Tower};
        matches!(Art::matching_name(self.lines[0].kind), Some(House | Cottage | Tower | Mill | Smithy | Atlantis))
    }

    /// Whether most of the entities have no neighbour of their own kind, which rules out a wall.
    fn stands_apart(&self) -> bool {
        let cells = || self.lines.iter().take(MOST_COMPARED).map(|line| line.cell);
        let has_neighbour =
            |&[x, y]: &[i64; 2]| cells().any(|other| x.abs_diff(other[0]).saturating_add(y.abs_diff(other[1])) == 1);
        2 * cells().filter(has_neighbour).count() < cells().count()
    }

    /// A tree and a dude both have two periods and a small number, so the values' order and sizes, the name and the
    /// count each get a vote.
    fn is_tree(&self, dialect: Dialect) -> bool {
        let ValuePattern { roles, period_ms, size } = self.pattern;
        let by_order = match (dialect, roles[0]) {
            (_, ValueRole::Limit) => return false,
            (Dialect::Flat | Dialect::Sections, ValueRole::Frame) => 3,
            (Dialect::Sections | Dialect::FlatWithoutIds, _) => -2,
            _ => 0,
        };
        let vote = |is_for: bool| if is_for { 1 } else { -1 };
        let by_values = vote(period_ms > SLOWEST_WALK_MS) + vote(size <= LARGEST_HEALTH);
        let by_name = self.is_creature.map_or(0, |is_creature| 2 * vote(!is_creature));
        by_order + by_values + by_name + vote(self.lines.len() > MOST_GATHERERS) > 0
    }

    /// The template to copy the kind's rules from, or None if its lines have no values to go by.
    fn template(&self, cast: Cast, dialect: Dialect) -> Option<&'static str> {
        let cast_roles = CastRoles::of(cast);
        let ValuePattern { roles, period_ms, .. } = self.pattern;
        let is_forest = cast == Cast::Forest;
        let is_creature = self.is_creature == Some(true);
        Some(match roles {
            // Values in no known pattern mostly belong to a kind that its author steered.
            [] => return self.is_creature.unwrap_or(self.lines[0].values.len() > 1).then_some("wanderer"),
            [ValueRole::Limit, ValueRole::Action, ValueRole::Reach] => cast_roles.depot,
            [_, _, _] if self.is_tree(dialect) => "tree",
            [_, _, _] => cast_roles.gatherer,
            [_, ValueRole::Reach] => cast_roles.source,
            [_, _] if is_forest && self.is_creature != Some(false) => "fairy",
            [_, _] if self.is_creature != Some(false) => "wanderer",
            [_] if is_creature && period_ms < SOURCE_MS.start => "wanderer",
            [_] if period_ms >= SOURCE_MS.end && !is_forest => cast_roles.resource,
            [_] if period_ms >= SOURCE_MS.start && dialect.is_tagged() => "mushroom",
            [_] if period_ms >= SOURCE_MS.start => cast_roles.source,
            [_] if period_ms >= QUICKEST_WALK_MS && !is_forest && self.is_creature.is_none() && self.stands_apart() => {
                "wanderer"
            }
            _ => "obstacle",
        })
    }

    fn definition(&self, template: &str, dialect: Dialect) -> Definition {
        let mut kind = Template::ours(template).copy(self.lines[0].kind);
        let patterns = self.lines.iter().map(|line| ValuePattern::of(&line.values, dialect));
        fit_pace(&mut kind, patterns.map(|pattern| pattern.period_ms).filter(|&ms| ms > 0));
        if self.pattern.size > 0 {
            for counter in ["limit", "health", "reach"] {
                replace_trait(&mut kind, one_clause(COUNTER, &[counter, &self.pattern.size.to_string()]));
            }
        }
        kind
    }
}

fn group_by_kind<'a>(entries: &'a [EntityLine], dialect: Dialect) -> Outcome<Vec<InventedKind<'a>>> {
    let mut groups: Vec<Vec<&EntityLine>> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.stock.is_none()) {
        match groups.iter().position(|group| group[0].kind.eq_ignore_ascii_case(entry.kind)) {
            Some(known) => groups[known].push(entry),
            None if groups.len() == MOST_KINDS => return Err(Diagnostic::at(entry.line, too_many_kinds())),
            None => groups.push(vec![entry]),
        }
    }
    let kind = |lines: Vec<&'a EntityLine>| {
        let patterns = || lines.iter().map(|line| ValuePattern::of(&line.values, dialect));
        let mean_ms = patterns().map(|pattern| u64::from(pattern.period_ms)).sum::<u64>() / lines.len() as u64;
        let pattern =
            patterns().min_by_key(|pattern| u64::from(pattern.period_ms).abs_diff(mean_ms)).expect("a kind has a line");
        InventedKind { pattern, is_creature: Art::matching_name(lines[0].kind).map(Art::is_creature), lines }
    };
    Ok(groups.into_iter().map(kind).collect())
}

/// Whether a line of a flat file has the values of a tree, which only the forest has.
pub(crate) fn is_like_tree(entry: &EntityLine) -> bool {
    entry.stock.is_none()
        && ValuePattern::of(&entry.values, Dialect::Flat).roles
            == [ValueRole::Frame, ValueRole::Action, ValueRole::Health]
}

/// A definition for each invented kind, in the order of their first lines.
pub(crate) fn invented_kinds(entries: &[EntityLine], cast: Cast, dialect: Dialect) -> Outcome<Vec<Definition>> {
    let kinds = group_by_kind(entries, dialect)?;
    let cast_roles = CastRoles::of(cast);
    let mut templates: Vec<_> = kinds.iter().map(|kind| kind.template(cast, dialect)).collect();
    let has = |name: &str| {
        templates.contains(&Some(name))
            || entries.iter().any(|entry| entry.stock.is_some_and(|kind| STOCK[kind].name == name))
    };
    if cast != Cast::Gatherers && has(cast_roles.gatherer) && !has(cast_roles.depot) {
        let stands_still = |at: usize| matches!(templates[at], None | Some("obstacle"));
        let candidates = (0..kinds.len()).filter(|&at| stands_still(at) && kinds[at].stands_apart());
        let likelihood = |&at: &usize| (kinds[at].is_building(), templates[at].is_none(), kinds[at].lines.len());
        if let Some(likeliest) = candidates.max_by_key(likelihood) {
            templates[likeliest] = Some(cast_roles.depot);
        }
    }
    Ok(kinds
        .iter()
        .zip(templates)
        .map(|(kind, template)| kind.definition(template.unwrap_or("obstacle"), dialect))
        .collect())
}
