//! A start by itself, as a link holds it. It is as short as JSON reasonably gets, as chats cut long links.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::save::rulebook_with;
use super::saved_design::SavedDesign;
use super::saved_entity::is_default;
use super::saved_levels::SavedLevels;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::stored::{Format, damaged};
use crate::gaia::files::course::dialect::Dialect;
use crate::gaia::files::kinds::kind_lists::custom_definitions;
use crate::gaia::files::limits::shortfall_note;
use crate::gaia::files::origin::{Loaded, Origin};
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::{Clause, Definition};
use crate::gaia::rules::start::{NewRun, Start};

const START: Format = Format { name: "quad-gaia-start", migrations: &[] };

/// A phrase, and then its terms.
type ShortClause = Vec<String>;

#[derive(Serialize, Deserialize)]
struct SavedStart {
    cast: Cast,
    dialect: Dialect,
    #[serde(default, skip_serializing_if = "is_default")]
    is_from_maps: bool,
    seed: String,
    renewal: bool,
    /// The name and the lines of each kind that is invented, or differs from the stock one.
    rules: Vec<(String, Vec<Vec<ShortClause>>)>,
    /// The values of each kind's first entity in the author's file.
    #[serde(default, skip_serializing_if = "is_default")]
    samples: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    design: SavedDesign,
    start: SavedLevels,
}

fn shorten(Definition { name, lines }: &Definition) -> (String, Vec<Vec<ShortClause>>) {
    let clause = |Clause { phrase, terms }: &Clause| [std::slice::from_ref(phrase), terms].concat();
    (name.clone(), lines.iter().map(|line| line.iter().map(clause).collect()).collect())
}

fn lengthen((name, lines): (String, Vec<Vec<ShortClause>>)) -> Definition {
    let clause = |words: ShortClause| {
        let mut words = words.into_iter();
        Clause { phrase: words.next().unwrap_or_default(), terms: words.collect() }
    };
    Definition { name, lines: lines.into_iter().map(|line| line.into_iter().map(clause).collect()).collect() }
}

pub(crate) fn write(start: &Start, origin: &Origin) -> String {
    let &Start { cast, ref rulebook, ref design, seed, renewal, ref levels } = start;
    let samples =
        rulebook.kinds.iter().filter_map(|kind| Some((kind.name.clone(), origin.first_values(&kind.name)?.into())));
    START.write(&SavedStart {
        cast,
        dialect: origin.dialect,
        is_from_maps: origin.is_from_maps,
        seed: seed.to_string(),
        renewal,
        rules: custom_definitions(rulebook).map(shorten).collect(),
        samples: samples.collect(),
        design: SavedDesign::of(design, rulebook),
        start: SavedLevels::of(levels, origin),
    })
}

/// Returns a run from the start's first level.
pub(crate) fn read(text: &str) -> Outcome<Loaded> {
    let (start, origin) = read_start(text)?;
    let NewRun { world, shortfalls } = start.run(0);
    Ok(Loaded { world, origin, warnings: shortfalls.iter().map(shortfall_note).map(Diagnostic::new).collect() })
}

pub(crate) fn read_start(text: &str) -> Outcome<(Start, Origin)> {
    let SavedStart { cast, dialect, is_from_maps, seed, renewal, rules, samples, design, start } = START.read(text)?;
    let rulebook = Rc::new(rulebook_with(rules.into_iter().map(lengthen).collect())?);
    let mut origin = Origin::new(dialect);
    origin.is_from_maps = is_from_maps;
    for kind in &rulebook.kinds {
        if let Some((_, values)) = samples.iter().find(|(name, _)| *name == kind.name) {
            origin.add_first_values(&kind.name, values);
        }
    }
    let seed = seed.parse().map_err(|_| damaged("its seed is no number"))?;
    let levels = start.read(&rulebook, &mut origin)?;
    Ok((Start { cast, rulebook, design: design.read()?.into(), seed, renewal, levels }, origin))
}
