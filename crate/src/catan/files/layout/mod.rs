//! Reads a layout in any of the forms that people write it in. The file never says which form it is, so each
//! is tried, and the graph tells the reading.

mod arrange;
mod forms;
mod graph;
mod rows;
mod search;

use super::deal::looks_like_deal;
use crate::catan::rules::face::Resource;
use crate::catan::rules::layout::{Layout, MOST_TILES};
use crate::engine::claim::Claim;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading, plural};
use crate::engine::text::{self, MEGABYTE};
use graph::Graph;
use rows::Row;

pub(crate) const BASE_FILE: &str = include_str!("../../../../../assets/catan_layout.in");
const LARGEST_LAYOUT: usize = MEGABYTE;
/// Each of a tile's six edges both ways, and room for headings.
const MOST_ROWS: usize = 12 * MOST_TILES + 100;
const FAULTS_NAMED: usize = 5;

pub(crate) fn read(text: &str) -> Outcome<Reading<Layout>> {
    text::check_size(text.len(), LARGEST_LAYOUT, "a Catan layout")?;
    let text = rows::with_plain_numbers(text);
    let rows = rows::split(&text)?;
    if let Some(row) = rows.get(MOST_ROWS) {
        return Err(Diagnostic::at(
            row.line,
            "this is more rows than a layout within the limit of 2,000 tiles can have",
        ));
    }
    let mut nearest: Option<Graph> = None;
    for graph in forms::readings(&rows) {
        if graph.faults.is_empty() {
            return Ok(Reading { value: arrange::lay_out(&graph)?, notes: Vec::new() });
        }
        if nearest.as_ref().is_none_or(|nearest| graph.likeness() > nearest.likeness()) {
            nearest = Some(graph);
        }
    }
    Err(explain(&rows, nearest))
}

/// No other shape of as many tiles has as few spots.
pub(crate) fn standard_name(layout: &Layout) -> Option<&'static str> {
    match (layout.tiles.len(), layout.spots.len()) {
        (19, 54) => Some("the base board"),
        (30, 80) => Some("the 5–6 player board"),
        _ => None,
    }
}

/// What was read, such as "12 tiles, 38 spots: not a standard board".
pub(crate) fn summary(layout: &Layout) -> String {
    let name = standard_name(layout).unwrap_or("not a standard board");
    format!("{}, {}: {name}", plural(layout.tiles.len(), "tile"), plural(layout.spots.len(), "spot"))
}

/// On a layout or a deal. Any words at all may be the ids of a layout, so no file is ruled out.
pub(crate) fn claim(text: &str) -> Claim {
    let lines = || text::content_lines(text).take(200).map(|(_, line)| line);
    let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    let is_label = |word: &str| {
        let stem = word.trim_end_matches(|c: char| !c.is_alphabetic());
        stem.chars().filter(|c| c.is_alphabetic()).count() <= 1 || rows::is_noun(stem)
    };
    let is_row_of_ids = |line: &&str| text::words(line).next().is_some_and(is_label) && has_digit(line);
    let words = || lines().flat_map(|line| text::words(line).take(12));
    let tokens = || text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty()).take(2000);
    // Any program's JSON has numbers in it, but a layout's has little else.
    if text.trim_start().starts_with(['{', '[']) && tokens().filter(has_digit).count() * 3 < tokens().count() * 2 {
        Claim::Possible
    } else if looks_like_deal(text) || lines().filter(is_row_of_ids).count() * 10 > lines().count() * 7 {
        Claim::Shape
    } else if words().filter(|word| word.len() <= 8).filter(has_digit).count() * 3 > words().count() {
        Claim::Near
    } else {
        Claim::Possible
    }
}

fn explain(rows: &[Row], nearest: Option<Graph>) -> Diagnostic {
    let line = rows.first().map_or(1, |row| row.line);
    let looks_like = |what: &str| Diagnostic::at(line, format!("this looks like {what}"));
    let wanted = "a layout says which six spots are the corners of each tile";
    match nearest {
        Some(graph) if graph.is_much_like_a_board() && !names_resources(rows) => name_faults(&graph.faults),
        _ if forms::is_road_graph(rows) && !names_resources(rows) => {
            looks_like(&format!("a graph of roads from spot to spot; {wanted}"))
        }
        _ if names_resources(rows) || has_only_dice_numbers(rows) => looks_like(&format!(
            "a list of resources and numbers; {wanted}, and a deal file has “TILE RESOURCE NUMBER” on each line"
        )),
        Some(graph) => name_faults(&graph.faults),
        None => Diagnostic::at(line, format!("there are no tiles or spots here; {wanted}")),
    }
}

fn name_faults(faults: &[Diagnostic]) -> Diagnostic {
    let mut named = faults[0].clone();
    for fault in faults.iter().take(FAULTS_NAMED).skip(1) {
        named.message += &format!("; {fault}");
    }
    if faults.len() > FAULTS_NAMED {
        named.message += &format!("; and {}", plural(faults.len() - FAULTS_NAMED, "more fault"));
    }
    named
}

fn names_resources(rows: &[Row]) -> bool {
    rows.iter().flat_map(|row| &row.words).filter(|word| word.len() > 1 && Resource::named(word).is_some()).count() >= 5
}

fn has_only_dice_numbers(rows: &[Row]) -> bool {
    let numbers: Vec<_> = rows.iter().flat_map(|row| &row.words).filter_map(|word| text::integer(word)).collect();
    numbers.len() >= 18 && numbers.iter().all(|number| (0..=12).contains(number))
}
