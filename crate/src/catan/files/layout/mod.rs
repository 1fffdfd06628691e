//! Reads a layout in any of the forms that people write it in. The file never says which form it is, so each
//! is tried, and the graph tells the reading.

mod arrange;
mod blame;
mod forms;
mod graph;
mod rows;
mod search;
mod shape;

use super::deal::looks_like_deal;
use crate::catan::rules::face::Resource;
use crate::catan::rules::layout::{Layout, MOST_TILES};
use crate::engine::detector::Confidence;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading, Warnings, plural, quoted};
use crate::engine::text::{self, MEGABYTE};
use forms::Matrix;
use graph::{Edge, Graph};
use rows::Row;
use shape::Table;

pub(crate) const BASE_FILE: &str = include_str!("../../../../../assets/catan_layout.in");
const LARGEST_LAYOUT: usize = MEGABYTE;
/// Each of a tile's six edges both ways, and room for headings.
const MOST_ROWS: usize = 12 * MOST_TILES + 100;
/// Two ids a row, each with a word that says what it is. A matrix's noughts don't count.
const MOST_WORDS: usize = 4 * MOST_ROWS;
const EXPECTED: &str = "a layout says which six spots are the corners of each tile, as in “A: 1 5 9 13 8 4” or with “TILE SPOT” on each line";

pub(crate) fn read(text: &str) -> Outcome<Reading<Layout>> {
    text::check_size(text.len(), LARGEST_LAYOUT, "a Catan layout")?;
    let labels_row =
        |after: &str| after.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit() || ":=(".contains(c));
    let text = rows::with_plain_numbers(&text::without_number_signs(text, labels_row));
    let rows = rows::split(&text)?;
    let matrix = Matrix::among(&rows);
    let words = rows.iter().flat_map(|row| &row.words).filter(|&&word| matrix.is_none() || word != "0");
    if rows.len() > MOST_ROWS || words.count() > MOST_WORDS {
        let line = rows.get(MOST_ROWS).or(rows.last()).map_or(1, |row| row.line);
        return Err(Diagnostic::at(line, "this is more than a layout within the limit of 2,000 tiles can have"));
    }

    let mut nearest = Nearest::default();
    let found = match &matrix {
        Some(matrix) => nearest.sound_among(matrix.readings(), &matrix.table),
        None => shape::tables(&rows)
            .filter(|table| {
                table.rows.len() * 2 >= rows.len().min(table.rows.len() + table.notes.len() + table.doubts.len())
            })
            .find_map(|table| nearest.sound_among(forms::lists(&table.rows), &table)),
    };
    found.ok_or_else(|| nearest.explain(&rows))
}

/// From each tile's id with each of its spots' in turn, where no form has to be found.
pub(crate) fn of_corners<'a>(corners: impl Iterator<Item = (&'a str, &'a str)>) -> Outcome<Layout> {
    let edges: Vec<_> = corners.zip(1..).map(|((tile, spot), line)| Edge { tile, spot, line }).collect();
    let graph = Graph::new(&edges);
    if let Some(flaw) = graph.flaws.iter().find_map(|flaw| flaw.describe(&graph)) {
        return Err(Diagnostic::new(flaw));
    }
    arrange::lay_out(&graph).map_err(|misfit| Diagnostic::new(misfit.message))
}

/// Of the readings that have faults, the one that is most like a board.
#[derive(Default)]
struct Nearest {
    graph: Option<Graph>,
    doubts: Vec<Diagnostic>,
    /// Why the first graph without flaws makes no board. Only leaving out a header can mend that.
    misfit: Option<Diagnostic>,
}

impl Nearest {
    fn sound_among(&mut self, readings: impl Iterator<Item = Graph>, table: &Table) -> Option<Reading<Layout>> {
        let is_above = |line| table.rows.first().is_some_and(|row| line < row.line);
        if self.misfit.as_ref().is_some_and(|misfit| !misfit.line.is_some_and(is_above)) {
            return None;
        }
        for graph in readings.filter(Graph::is_like_a_board) {
            let is_standard = standard_named(graph.tiles.ids.len(), graph.spots.ids.len()).is_some();
            let needs_proof = table.may_lack_a_tile || (table.is_guess && self.misfit.is_some());
            if graph.faults() == 0 && (!needs_proof || (is_standard && blame::oddities(&graph).is_empty())) {
                let layout = arrange::lay_out(&graph).map_err(|misfit| _ = self.misfit.get_or_insert(misfit)).ok()?;
                let mut notes = Warnings::default();
                notes.extend([&table.notes[..], &table.doubts, &blame::oddities(&graph)].concat());
                return Some(Reading { value: layout, notes: notes.finish() });
            }
            if !(table.may_lack_a_tile || table.is_guess)
                && self.graph.as_ref().is_none_or(|nearest| graph.likeness() > nearest.likeness())
            {
                self.graph = Some(graph);
                self.doubts = table.doubts.clone();
            }
        }
        None
    }

    fn explain(self, rows: &[Row]) -> Diagnostic {
        if let Some(misfit) = self.misfit {
            return misfit;
        }
        let words = || rows.iter().flat_map(|row| &row.words);
        let numbers: Vec<_> = words().filter_map(|word| text::integer(word)).collect();
        let names_resources = words().filter(|word| word.len() > 1 && Resource::named(word).is_some()).count() >= 5;
        let has_only_tokens = numbers.len() >= 18 && numbers.iter().all(|number| (0..=12).contains(number));
        let cause = match self.graph {
            Some(graph) => return blame::refusal(&graph, &self.doubts),
            None if !names_resources && forms::is_road_graph(rows) => "this looks like a graph of roads from spot to spot".into(),
            None if names_resources || has_only_tokens => {
                "this looks like a list of resources and numbers, which as a deal file needs “TILE RESOURCE NUMBER” on each line".into()
            }
            None => rows.first().map_or("there are no ids here".into(), |row| {
                format!("no board can be made of {} and what follows", quoted(row.text))
            }),
        };
        Diagnostic::at(rows.first().map_or(1, |row| row.line), format!("{cause}; {EXPECTED}"))
    }
}

/// No other shape of as many tiles has as few spots.
fn standard_named(tiles: usize, spots: usize) -> Option<&'static str> {
    match (tiles, spots) {
        (19, 54) => Some("the base board"),
        (30, 80) => Some("the 5–6 player board"),
        _ => None,
    }
}

pub(crate) fn standard_name(layout: &Layout) -> Option<&'static str> {
    standard_named(layout.tiles.len(), layout.spots.len())
}

/// What was read, such as "12 tiles, 38 spots: not a standard board".
pub(crate) fn summary(layout: &Layout) -> String {
    let name = standard_name(layout).unwrap_or("not a standard board");
    format!("{}, {}: {name}", plural(layout.tiles.len(), "tile"), plural(layout.spots.len(), "spot"))
}

/// On a layout or a deal. Any words at all may be the ids of a layout, so no file is ruled out.
pub(crate) fn claim(text: &str) -> Confidence {
    const NOUNS: [&str; 7] = ["tile", "hex", "spot", "vert", "corner", "node", "edge"];
    let lines = || text::content_lines(text).take(200).map(|(_, line)| line);
    let has_digit = |word: &&str| text::has_digit(word);
    let is_label = |word: &str| {
        let is_noun = |noun: &&str| word.get(..noun.len()).is_some_and(|stem| stem.eq_ignore_ascii_case(noun));
        word.chars().filter(|c| c.is_alphabetic()).count() <= 1 || NOUNS.iter().any(is_noun)
    };
    let is_row_of_ids = |line: &&str| {
        let has_six_spots =
            text::words(line).skip(1).map(|word| matches!(text::integer(word), Some(0..100))).eq([true; 6]);
        has_six_spots || (text::words(line).next().is_some_and(is_label) && has_digit(line))
    };
    let words = || lines().flat_map(|line| text::words(line).take(12));
    let tokens = || text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty()).take(2000);
    // Any program's JSON has numbers in it, but a layout's has little else.
    if text.trim_start().starts_with(['{', '[']) && tokens().filter(has_digit).count() * 3 < tokens().count() * 2 {
        Confidence::Possible
    } else if looks_like_deal(text) || lines().filter(is_row_of_ids).count() * 10 > lines().count() * 7 {
        Confidence::Shape
    } else if words().filter(|word| word.len() <= 8).filter(has_digit).count() * 3 > words().count() {
        Confidence::Near
    } else {
        Confidence::Possible
    }
}
