//! A game as a text: a key, a map of each level, and then its rules. `docs/gaia-games.md` describes it.

use std::rc::Rc;

use super::course::dialect::Dialect;
use super::kinds::templates::{STOCK_RULES, read_over};
use super::language::compile::compile;
use super::language::script::{self, Compiled};
use super::limits::{shortfall_note, too_many_levels};
use super::origin::{Loaded, Origin};
use crate::engine::diagnostic::{Diagnostic, Outcome, quoted};
use crate::engine::text;
use crate::gaia::rules::design::Design;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::map::grid::Grid;
use crate::gaia::rules::map::terrain::Names;
use crate::gaia::rules::start::level::{Level, OwnValues, Thing, stretches};
use crate::gaia::rules::start::{LONGEST_LEVEL_SIDE, MOST_LEVELS, NewRun, Start};

const HEADING: [&str; 2] = ["gaia", "maps"];
const VERSION: i64 = 1;
/// This cast has the most grounds to paint with.
const CAST: Cast = Cast::Miners;

/// What a mark of the maps stands for.
struct Key<'a> {
    line: usize,
    mark: char,
    ground: u16,
    kind: Option<&'a str>,
}

struct Map {
    heading: usize,
    /// Each row's line, and its marks.
    rows: Vec<(usize, Vec<char>)>,
}

#[derive(Default)]
struct Maps<'a> {
    keys: Vec<Key<'a>>,
    grounds: Names,
    levels: Vec<Map>,
}

pub(super) fn looks_like_maps(text: &str) -> bool {
    let first_line = text::content_lines(text).next().map_or("", |(_, line)| line);
    text::words(first_line).take(2).map(str::to_ascii_lowercase).eq(HEADING)
}

pub(super) fn read(whole_file: &str, seed: u64) -> Outcome<Loaded> {
    let (text, rules_line) = script::split(whole_file);
    let maps = Maps::read(text)?;
    let Compiled { rulebook, own_kinds, design, notes: mut warnings } = match rules_line {
        Some(line) => read_over(STOCK_RULES.clone(), whole_file, line, maps.grounds.all())?,
        None => Compiled::of(compile(STOCK_RULES.clone())?),
    };
    let rulebook = Rc::new(rulebook);
    let levels = maps.levels.iter().map(|map| maps.level(map, &rulebook, &own_kinds).map(Rc::new));
    let levels = levels.collect::<Outcome<_>>()?;
    let design = design.over(Design::default())?.into();
    let NewRun { world, shortfalls } = Start { cast: CAST, rulebook, design, seed, renewal: true, levels }.run(0);
    warnings.extend(shortfalls.iter().map(shortfall_note).map(Diagnostic::new));
    let mut origin = Origin::new(Dialect::usual_for(CAST));
    origin.is_from_maps = true;
    Ok(Loaded { world, origin, warnings })
}

impl<'a> Maps<'a> {
    fn read(text: &'a str) -> Outcome<Self> {
        let mut lines = text::content_lines(text);
        let (first, heading) = lines.next().unwrap_or_default();
        if text::words(heading).nth(2).and_then(text::integer) != Some(VERSION) {
            return Err(Diagnostic::at(first, format!("this Quad Arcade reads maps that begin “gaia maps {VERSION}”")));
        }
        let mut maps = Self::default();
        for (number, line) in lines {
            maps.take(line, number).map_err(|fault| Diagnostic::on_line(number, fault))?;
        }
        if maps.levels.is_empty() {
            return Err(Diagnostic::at(first, "there is no map here; each begins with the line “level”"));
        }
        Ok(maps)
    }

    fn take(&mut self, line: &'a str, number: usize) -> Outcome {
        let words: Vec<_> = text::words(line).take(5).collect();
        let Some((first, rest)) = words.split_first() else { return Ok(()) };
        match (first.trim_end_matches(':').to_ascii_lowercase().as_str(), rest) {
            ("key", &[mark, ground, ref kind @ ..]) if kind.len() <= 1 => {
                self.add_key(number, mark, ground, kind.first().copied())
            }
            ("key", _) => Err(Diagnostic::new("a key is “key MARK GROUND” or “key MARK GROUND KIND”")),
            ("level", [] | [_]) if self.levels.len() == MOST_LEVELS => Err(too_many_levels()),
            ("level", [] | [_]) => {
                self.levels.push(Map { heading: number, rows: Vec::new() });
                Ok(())
            }
            _ => self.add_row(number, line),
        }
    }

    fn add_key(&mut self, line: usize, mark: &str, ground: &str, kind: Option<&'a str>) -> Outcome {
        let is_mark = |&mark: &char| mark.is_ascii_alphanumeric() || mark == '.';
        let mark =
            mark.parse().ok().filter(is_mark).ok_or_else(|| Diagnostic::new("a mark is one letter, digit or dot"))?;
        if let Some(earlier) = self.keys.iter().find(|key| key.mark == mark) {
            return Err(Diagnostic::new(format!("“{mark}” already has its key, on line {}", earlier.line)));
        }
        self.keys.push(Key { line, mark, ground: self.grounds.number(ground)?, kind });
        Ok(())
    }

    fn add_row(&mut self, number: usize, line: &str) -> Outcome {
        let no_level = || Diagnostic::new("this is neither a key nor a row of a map, which follows the line “level”");
        let rows = &mut self.levels.last_mut().ok_or_else(no_level)?.rows;
        let marks: Vec<_> = text::words(line).collect::<String>().replace('…', "...").chars().collect();
        let width = rows.first().map_or(marks.len(), |(_, first)| first.len());
        if marks.len() != width {
            return Err(Diagnostic::new(format!(
                "this row has {} marks, and its map's first has {width}",
                marks.len()
            )));
        } else if width.max(rows.len() + 1) > LONGEST_LEVEL_SIDE as usize {
            return Err(too_many_levels());
        }
        rows.push((number, marks));
        Ok(())
    }

    /// Of the `own` kinds, those with a share that the map doesn't place are scattered.
    fn level(&self, map: &Map, rulebook: &Rc<Rulebook>, own: &[KindId]) -> Outcome<Level> {
        let width = map.rows.first().map_or(0, |(_, marks)| marks.len());
        let grid =
            Grid::new(width as i64, map.rows.len() as i64).map_err(|fault| Diagnostic::on_line(map.heading, fault))?;
        let marks = map.rows.iter().flat_map(|(line, marks)| marks.iter().map(|&mark| (*line, mark)));
        let mut ground = Vec::new();
        let mut things = Vec::new();
        for (cell, (line, mark)) in grid.cells().zip(marks) {
            let key = self.keys.iter().find(|key| key.mark == mark);
            let key = key.ok_or_else(|| Diagnostic::at(line, format!("no key says what “{mark}” stands for")))?;
            ground.push(key.ground);
            if let Some(name) = key.kind {
                let unknown = || Diagnostic::at(key.line, format!("no kind is named {}", quoted(name)));
                things.push(Thing {
                    kind: rulebook.kind_named(name).ok_or_else(unknown)?,
                    cell,
                    own: OwnValues::default(),
                });
            }
        }
        let is_scattered =
            |&kind: &KindId| rulebook.kinds[kind].has_share() && things.iter().all(|thing| thing.kind != kind);
        Ok(Level {
            grid,
            rulebook: rulebook.clone(),
            ground_names: self.grounds.all().into(),
            ground: stretches(ground.into_iter()),
            scattered_kinds: own.iter().copied().filter(is_scattered).collect(),
            things,
        })
    }
}
