//! Guesses rules for the kinds that a file invents. Most are a stock kind under a new name, with its values unchanged.
//!
//! The strongest evidence decides: a stock name in the kind's ids, then the last word of its own name, then its values.
//! Where those don't tell, the kind stands still. Gatherers that then lack a depot get the likeliest kind as one.

use super::dialect::Dialect;
use super::entity_lines::EntityLine;
use super::names::{self, Noun};
use super::values::ValuePattern;
use super::values::ValueRole::{Action, Frame, Health, Limit, Reach};
use crate::engine::diagnostic::{Diagnostic, Outcome, quoted};
use crate::gaia::files::kinds::definitions::{fit_pace, is_group, one_clause, replace_trait};
use crate::gaia::files::kinds::stock::{CastRoles, STOCK, stock_ids};
use crate::gaia::files::kinds::templates::Template;
use crate::gaia::files::language::compile::{MOST_KINDS, too_many_kinds};
use crate::gaia::files::language::phrases::COUNTER;
use crate::gaia::rules::kinds::cast::{CASTS, Cast};
use crate::gaia::rules::kinds::language::Definition;

/// The stock veins take 8 to 17 s, and ore lasts 20 to 30 s.
const SOURCE_MS: std::ops::Range<u32> = 3000..19_000;
const SLOWEST_STOCK_WALK_MS: u32 = 1000;
/// With two periods and a slower pace than this, a kind may as well be animated scenery.
const SLOWEST_LIKELY_WALK_MS: u32 = 1500;
const LARGEST_HEALTH: u32 = 3;
const MOST_GATHERERS: usize = 15;
const MOST_COMPARED: usize = 200;
/// These spoil, destroy or spread, and a `clownFish` or a `redMushroom` seldom does. A name that ends in one of them
/// counts only if the kind also has their slow period.
const RESTLESS_KINDS: [&str; 6] = ["ore", "fish", "resource", "blob", "crab", "mushroom"];

/// What a kind is taken for.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    /// It gets the rules of this stock kind or starter.
    Like(&'static str),
    /// Nothing suggests that it does anything.
    Still,
    /// It stands still for this reason, though its values suggest that it did something for its author.
    InDoubt(&'static str),
}

/// What is known of the world around a kind.
#[derive(Clone, Copy)]
struct Setting {
    cast: Cast,
    dialect: Dialect,
    has_gatherers: bool,
}

/// An invented kind's rules.
pub(super) struct Guess {
    pub definition: Definition,
    /// Says why the kind stands still, if that is for want of evidence.
    pub doubt: Option<Diagnostic>,
}

/// The lines of one invented kind.
struct InventedKind<'a> {
    lines: Vec<&'a EntityLine<'a>>,
    /// The pattern of the line whose period is nearest to the mean.
    pattern: ValuePattern,
    /// The stock kind that at least half of the ids name.
    named_by_ids: Option<&'static str>,
    /// What the last word of the kind's name is, if we know the word.
    noun: Option<Noun>,
}

impl<'a> InventedKind<'a> {
    fn new(lines: Vec<&'a EntityLine<'a>>, dialect: Dialect) -> Self {
        let patterns = || lines.iter().map(|line| ValuePattern::of(&line.values, dialect));
        let mean_ms = patterns().map(|pattern| u64::from(pattern.period_ms)).sum::<u64>() / lines.len() as u64;
        let pattern =
            patterns().min_by_key(|pattern| u64::from(pattern.period_ms).abs_diff(mean_ms)).expect("a kind has a line");
        let in_ids: Vec<_> = lines.iter().take(MOST_COMPARED).map(|line| names::stock_kind_in_id(line)).collect();
        let named_by_ids =
            stock_ids().find(|&kind| 2 * in_ids.iter().filter(|&&named| named == Some(kind)).count() >= in_ids.len());
        Self {
            pattern,
            named_by_ids: named_by_ids.map(|kind| STOCK[kind].name),
            noun: names::noun(lines[0].kind),
            lines,
        }
    }

    fn name(&self) -> &str {
        self.lines[0].kind
    }

    fn has_values(&self) -> bool {
        !self.lines[0].values.is_empty()
    }

    fn verdict(&self, setting: Setting) -> Verdict {
        if let Some(stock) = self.named_by_ids.or_else(|| self.stock_kind_in_name(setting.cast)) {
            return Verdict::Like(stock);
        }
        match self.noun {
            Some(Noun::Creature) => self.as_walker(setting.cast),
            Some(_) => self.as_standing(setting),
            None if self.has_values_of_a_walker(setting.dialect) => self.as_walker(setting.cast),
            None => self.as_standing(setting),
        }
    }

    /// The kind of the world's own cast that ends the name, as in `goldVein`.
    fn stock_kind_in_name(&self, cast: Cast) -> Option<&'static str> {
        let stock = &STOCK[names::stock_kind_in_name(self.name())?];
        let is_borne_out = !RESTLESS_KINDS.contains(&stock.name) || self.pattern.period_ms >= SOURCE_MS.start;
        (stock.cast == Some(cast) && is_borne_out).then_some(stock.name)
    }

    fn has_values_of_a_walker(&self, dialect: Dialect) -> bool {
        match self.pattern.roles {
            [Limit, Action, Frame] => true,
            [_, _, Health] => !self.has_values_of_a_tree(dialect),
            [Action, Frame] | [Frame, Action] => self.pattern.period_ms <= SLOWEST_LIKELY_WALK_MS,
            _ => false,
        }
    }

    /// A tree and a dude both have two periods and a small number, so the values' order and sizes and the count of
    /// entities each get a vote.
    fn has_values_of_a_tree(&self, dialect: Dialect) -> bool {
        let ValuePattern { roles, period_ms, size } = self.pattern;
        let by_order = match (dialect, roles[0]) {
            (Dialect::Flat | Dialect::Sections, Frame) => 3,
            (Dialect::Sections | Dialect::FlatWithoutIds, _) => -2,
            _ => 0,
        };
        let vote = |is_for: bool| if is_for { 1 } else { -1 };
        let by_values = vote(period_ms > SLOWEST_STOCK_WALK_MS) + vote(size <= LARGEST_HEALTH);
        by_order + by_values + vote(self.lines.len() > MOST_GATHERERS) > 0
    }

    /// Which of the kinds that walk the values suit.
    fn as_walker(&self, cast: Cast) -> Verdict {
        Verdict::Like(match self.pattern.roles {
            [_, _, _] => CastRoles::of(cast).gatherer,
            [Action, Frame] | [Frame, Action] if cast == Cast::Forest => "fairy",
            _ => "wanderer",
        })
    }

    /// Which of the kinds that stand still the values suit.
    fn as_standing(&self, Setting { cast, dialect, has_gatherers }: Setting) -> Verdict {
        let cast_roles = CastRoles::of(cast);
        let ValuePattern { roles, period_ms, .. } = self.pattern;
        let is_slow = period_ms >= SOURCE_MS.start;
        let is_lifetime = period_ms >= SOURCE_MS.end && cast != Cast::Forest;
        match roles {
            [Limit, Action, Reach] => Verdict::Like(cast_roles.depot),
            [Limit, Action, Frame] => Verdict::InDoubt("it has a gatherer's values, but the name of a thing"),
            [_, _, Health] => Verdict::Like("tree"),
            [Action] if is_slow && !is_lifetime && dialect.is_tagged() => Verdict::Like("mushroom"),
            [Action] | [Action, Reach] if is_slow && !has_gatherers => {
                Verdict::InDoubt("it has the slow period of a source or a resource, but nobody here gathers")
            }
            [Action] if is_lifetime => Verdict::Like(cast_roles.resource),
            [Action] | [Action, Reach] if is_slow => Verdict::Like(cast_roles.source),
            _ if self.noun.is_none() && self.has_values() => {
                Verdict::InDoubt("its ids, name and values don't tell what it does")
            }
            _ => Verdict::Still,
        }
    }

    /// Whether most of the entities have no neighbour of their own kind, which those of a wall have.
    fn stands_apart(&self) -> bool {
        let cells = || self.lines.iter().take(MOST_COMPARED).map(|line| line.cell);
        let has_neighbour =
            |&[x, y]: &[i64; 2]| cells().any(|other| x.abs_diff(other[0]).saturating_add(y.abs_diff(other[1])) == 1);
        2 * cells().filter(has_neighbour).count() < cells().count()
    }

    /// Ranks the kinds that could be the depot, by their names and then by their values, places and numbers. None for
    /// a kind that could not.
    fn likelihood_as_depot(&self, verdict: Verdict) -> Option<impl Ord> {
        let has_part = matches!(verdict, Verdict::Like(_));
        let by_name = match self.noun {
            // Several of a kind without any period can't have walked or been steered: they are the bees' queens, say.
            Some(Noun::Creature) if verdict == Verdict::Like("wanderer") => {
                (!self.has_values() && self.lines.len() > 1).then_some(0)?
            }
            _ if has_part => return None,
            Some(Noun::Scenery) => self.stands_apart().then_some(1)?,
            Some(Noun::Building) => 3,
            // A depot has at most the period of its animation. Several values mostly belong to a kind that was steered.
            _ => (self.lines[0].values.len() <= 1).then_some(2)?,
        };
        Some((by_name, self.stands_apart(), !self.has_values(), self.lines.len()))
    }

    fn guess(&self, verdict: Verdict, setting: Setting) -> Guess {
        let template = if let Verdict::Like(template) = verdict { template } else { "obstacle" };
        let mut definition = Template::ours(template).copy(self.name());
        let patterns = self.lines.iter().map(|line| ValuePattern::of(&line.values, setting.dialect));
        fit_pace(&mut definition, patterns.map(|pattern| pattern.period_ms).filter(|&ms| ms > 0));
        if self.pattern.size > 0 {
            for counter in ["limit", "health", "reach"] {
                replace_trait(&mut definition, one_clause(COUNTER, &[counter, &self.pattern.size.to_string()]));
            }
        }
        // With nobody to gather it, all that a source makes would turn into blobs, which destroy what counts as a source.
        if !setting.has_gatherers && is_in_any_cast(template, |roles| roles.source) {
            definition.lines.retain(|line| !is_group(line));
        }
        let doubt = if let Verdict::InDoubt(why) = verdict {
            Some(Diagnostic::at(self.lines[0].line, format!("{} stands still: {why}", quoted(self.name()))))
        } else {
            None
        };
        Guess { definition, doubt }
    }
}

fn is_in_any_cast(name: &str, role: fn(CastRoles) -> &'static str) -> bool {
    CASTS.into_iter().any(|cast| role(CastRoles::of(cast)) == name)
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
    Ok(groups.into_iter().map(|lines| InventedKind::new(lines, dialect)).collect())
}

/// Whether a line of a flat file has the values of a tree, which only the forest has.
pub(super) fn is_like_tree(entry: &EntityLine) -> bool {
    entry.stock.is_none() && ValuePattern::of(&entry.values, Dialect::Flat).roles == [Frame, Action, Health]
}

/// A guess for each invented kind, in the order of their first lines.
pub(super) fn invented_kinds(entries: &[EntityLine], cast: Cast, dialect: Dialect) -> Outcome<Vec<Guess>> {
    let kinds = group_by_kind(entries, dialect)?;
    let is_filled = |role, verdicts: &[Verdict]| {
        let fills = |name| is_in_any_cast(name, role);
        verdicts.iter().any(|verdict| matches!(*verdict, Verdict::Like(name) if fills(name)))
            || entries.iter().any(|entry| entry.stock.is_some_and(|kind| fills(STOCK[kind].name)))
    };
    let verdicts_in = |setting| kinds.iter().map(|kind| kind.verdict(setting)).collect::<Vec<_>>();

    // Whether a kind gathers doesn't depend on the others, so a first round can tell whether anybody does.
    let first_round = verdicts_in(Setting { cast, dialect, has_gatherers: false });
    let setting = Setting { cast, dialect, has_gatherers: is_filled(|roles| roles.gatherer, &first_round) };
    let mut verdicts = verdicts_in(setting);

    if cast != Cast::Gatherers && setting.has_gatherers && !is_filled(|roles| roles.depot, &verdicts) {
        let ranked = (0..kinds.len()).filter_map(|at| Some((kinds[at].likelihood_as_depot(verdicts[at])?, at)));
        if let Some((_, likeliest)) = ranked.max() {
            verdicts[likeliest] = Verdict::Like(CastRoles::of(cast).depot);
        }
    }
    Ok(kinds.iter().zip(verdicts).map(|(kind, verdict)| kind.guess(verdict, setting)).collect())
}
