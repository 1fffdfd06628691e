//! Reads a layout in any of the forms that people write it in. The file never says which form it is, so each
//! is tried, and the graph tells the reading.

mod arrange;
mod forms;
mod graph;
mod rows;
mod search;

use super::deal::Resource;
use super::layout::{Layout, MOST_TILES};
use crate::engine::game::Claim;
use crate::engine::prelude::*;
use crate::engine::text::{self, MEGABYTE};
use graph::Graph;
use rows::Row;

const LARGEST_LAYOUT: usize = MEGABYTE;
/// Each of a tile's six edges both ways, and room for headings.
const MOST_ROWS: usize = 12 * MOST_TILES + 100;
const FAULTS_NAMED: usize = 5;

pub fn layout(text: &str) -> Outcome<Layout> {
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
            return arrange::lay_out(&graph);
        }
        if nearest.as_ref().is_none_or(|nearest| graph.likeness() > nearest.likeness()) {
            nearest = Some(graph);
        }
    }
    Err(explain(&rows, nearest))
}

pub fn claim(text: &str) -> Claim {
    let first_words = || text::content_lines(text).take(200).flat_map(|(_, line)| text::words(line).take(12));
    let ids = first_words().filter(|word| word.len() <= 8 && word.contains(|c: char| c.is_ascii_digit())).count();
    // No id begins more than a dozen lines. This spares a large world from being tried in every form.
    let openings: Vec<_> =
        text::content_lines(text).take(200).filter_map(|(_, line)| text::words(line).next()).collect();
    let is_keyword = |word: &&str| {
        word.starts_with(char::is_alphabetic)
            && !rows::is_noun(word)
            && openings.iter().filter(|&other| other == word).count() > 24
    };
    if !openings.iter().any(is_keyword) && layout(text).is_ok() {
        Claim::Shape
    } else if ids * 3 > first_words().count() {
        Claim::Near
    } else {
        Claim::None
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
