//! Reads a layout in any of the forms that people write it in. A file never says which form it has, so each is tried
//! until one gives a valid graph.

mod arrange;
mod diagnosis;
mod forms;
mod graph;
mod rows;
mod search;
mod shape;

use super::deal::looks_like_deal;
use crate::catan::rules::board::face::Resource;
use crate::catan::rules::board::layout::{Layout, MOST_TILES};
use crate::engine::detector::Confidence;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading, Warnings, plural, quoted};
use crate::engine::text::{self, MEGABYTE};
use forms::Matrix;
use graph::Graph;
use rows::Row;
use shape::Table;

pub(crate) const BASE_FILE: &str = include_str!("../../../../../../assets/catan_layout.in");
const LARGEST_LAYOUT: usize = MEGABYTE;
/// This allows each of a tile's six edges to be listed both ways, with room for headings.
const MOST_ROWS: usize = 12 * MOST_TILES + 100;
/// This allows two ids in a row, each with a word that says what it is. A matrix's zeros don't count.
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

    let mut nearest = NearestReading::default();
    let found = match &matrix {
        Some(matrix) => nearest.first_valid(matrix.readings(), &matrix.table),
        // A table must have at least half of the rows, not counting those that are skipped without a note.
        None => shape::tables(&rows)
            .filter(|table| {
                table.rows.len() * 2 >= rows.len().min(table.rows.len() + table.notes.len() + table.odd_lines.len())
            })
            .find_map(|table| nearest.first_valid(forms::lists(&table.rows), &table)),
    };
    found.ok_or_else(|| nearest.explain(&rows))
}

/// Builds a layout from pairs of a tile's id and a spot's id, for input whose form is already known.
pub(crate) fn of_corners<'a>(corners: impl Iterator<Item = (&'a str, &'a str)>) -> Outcome<Layout> {
    use graph::Edge;
    let edges: Vec<_> = corners.zip(1..).map(|((tile, spot), line)| Edge { tile, spot, line }).collect();
    let graph = Graph::new(&edges);
    if let Some(flaw) = graph.flaws.iter().find_map(|flaw| flaw.describe(&graph)) {
        return Err(Diagnostic::new(flaw));
    }
    arrange::lay_out(&graph).map_err(|placement_error| Diagnostic::new(placement_error.message))
}

/// Remembers which of the readings with errors is most like a board, so that a refusal can name its errors.
#[derive(Default)]
struct NearestReading {
    graph: Option<Graph>,
    odd_lines: Vec<Diagnostic>,
    slips: Vec<Diagnostic>,
    /// Why the first graph without flaws can't be laid out. Only a reading that skips a header can still succeed.
    placement_error: Option<Diagnostic>,
}

impl NearestReading {
    /// Lays out the first of a table's readings that has no errors.
    fn first_valid(&mut self, readings: impl Iterator<Item = Graph>, table: &Table) -> Option<Reading<Layout>> {
        let is_above = |line| table.rows.first().is_some_and(|row| line < row.line);
        if self.placement_error.as_ref().is_some_and(|placement_error| !placement_error.line.is_some_and(is_above)) {
            return None;
        }
        for graph in readings.filter(Graph::is_like_a_board) {
            let is_standard = standard_name_by_counts(graph.tiles.ids.len(), graph.spots.ids.len()).is_some();
            let needs_proof = table.may_lack_a_tile || (table.is_guess && self.placement_error.is_some());
            if graph.error_count() == 0 && (!needs_proof || (is_standard && diagnosis::oddities(&graph).is_empty())) {
                let layout = match arrange::lay_out(&graph) {
                    Ok(layout) => layout,
                    Err(error) => {
                        self.placement_error.get_or_insert(error);
                        return None;
                    }
                };
                let mut notes = Warnings::default();
                notes.extend([&table.notes[..], &table.odd_lines, &diagnosis::oddities(&graph)].concat());
                return Some(Reading { value: layout, notes: notes.finish() });
            }
            if !(table.may_lack_a_tile || table.is_guess)
                && self.graph.as_ref().is_none_or(|nearest| graph.plausibility() > nearest.plausibility())
            {
                self.graph = Some(graph);
                self.odd_lines = table.odd_lines.clone();
                self.slips = table.slips.clone();
            }
        }
        None
    }

    fn explain(self, rows: &[Row]) -> Diagnostic {
        if let Some(placement_error) = self.placement_error {
            return placement_error;
        }
        let words = || rows.iter().flat_map(|row| &row.words);
        let numbers: Vec<_> = words().filter_map(|word| text::integer(word)).collect();
        let names_resources = words().filter(|word| word.len() > 1 && Resource::named(word).is_some()).count() >= 5;
        let has_only_tokens = numbers.len() >= 18 && numbers.iter().all(|number| (0..=12).contains(number));
        let cause = match self.graph {
            Some(graph) => return diagnosis::refusal(&graph, &self.odd_lines, &self.slips),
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

/// The counts identify a standard board, because no other shape of as many tiles has as few spots.
fn standard_name_by_counts(tiles: usize, spots: usize) -> Option<&'static str> {
    match (tiles, spots) {
        (19, 54) => Some("the base board"),
        (30, 80) => Some("the 5–6 player board"),
        _ => None,
    }
}

pub(crate) fn standard_name(layout: &Layout) -> Option<&'static str> {
    standard_name_by_counts(layout.tiles.len(), layout.spots.len())
}

/// What was read, such as "12 tiles, 38 spots: not a standard board".
pub(crate) fn summary(layout: &Layout) -> String {
    let name = standard_name(layout).unwrap_or("not a standard board");
    format!("{}, {}: {name}", plural(layout.tiles.len(), "tile"), plural(layout.spots.len(), "spot"))
}

/// How much a text looks like a layout or a deal. Any words may be a layout's ids, so no text is ruled out.
pub(crate) fn confidence(text: &str) -> Confidence {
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
