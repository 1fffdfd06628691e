//! The ways in which a table of ids can be read as a graph of tiles and spots.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::graph::{Edge, Graph};
use super::rows::Row;
use super::shape::{Table, are_few, skipped, wrong_width};
use crate::engine::diagnostic::{Diagnostic, plural, quoted};
use crate::engine::text;

/// What the two ends of a row's edges are.
#[derive(Clone, Copy)]
enum Ends {
    TileToSpots,
    SpotToTiles,
    /// Tiles and spots share one space of ids, and a tile is known by its many edges.
    Mixed,
}

/// A row's own id, and the ids that it lists.
struct Record<'a> {
    line: usize,
    id: Cow<'a, str>,
    others: Vec<Cow<'a, str>>,
}

fn records<'a>(rows: &[Row<'a>], labelled: bool) -> Vec<Record<'a>> {
    let record = |(number, row): (usize, &Row<'a>)| Record {
        line: row.line,
        id: row.words.first().filter(|_| labelled).map_or_else(|| number.to_string().into(), |&word| word.into()),
        others: row.words.iter().skip(labelled.into()).map(|&word| word.into()).collect(),
    };
    rows.iter().enumerate().map(record).collect()
}

fn neighbours_by_id<'a>(records: &'a [Record]) -> HashMap<&'a str, HashSet<&'a str>> {
    let mut neighbours: HashMap<_, HashSet<_>> = HashMap::new();
    for record in records {
        for other in &record.others {
            neighbours.entry(&*record.id).or_default().insert(&**other);
            neighbours.entry(&**other).or_default().insert(&*record.id);
        }
    }
    neighbours
}

fn graph(records: &[Record], ends: Ends) -> Graph {
    let neighbours = if matches!(ends, Ends::Mixed) { neighbours_by_id(records) } else { HashMap::new() };
    let mut edges = Vec::new();
    for record in records {
        for other in &record.others {
            let starts_at_tile = match ends {
                Ends::TileToSpots => true,
                Ends::SpotToTiles => false,
                Ends::Mixed => neighbours[&*record.id].len() >= neighbours[&**other].len(),
            };
            let (tile, spot) = if starts_at_tile { (&*record.id, &**other) } else { (&**other, &*record.id) };
            edges.push(Edge { tile, spot, line: record.line });
        }
    }
    let mut graph = Graph::new(&edges);
    let idle = records.iter().filter(|record| record.others.is_empty() && !neighbours.contains_key(&*record.id));
    graph.bad_lines.extend(idle.map(|record| Diagnostic::at(record.line, "this row joins no tile to a spot")));
    let uses = text::tally(records.iter().map(|record| &*record.id));
    let duplicate_rows =
        records.iter().filter(|record| are_few(records.len() - uses.len(), records.len()) && uses[&*record.id] > 1);
    graph.duplicate_rows.extend(
        duplicate_rows.map(|record| Diagnostic::at(record.line, format!("two rows are named {}", quoted(&record.id)))),
    );
    graph
}

fn graphs(records: Vec<Record<'_>>) -> impl Iterator<Item = Graph> {
    [Ends::TileToSpots, Ends::SpotToTiles, Ends::Mixed].into_iter().map(move |ends| graph(&records, ends))
}

/// Every way to read rows that list ids as a graph, the likelier first.
pub(crate) fn lists<'a>(rows: &'a [Row<'a>]) -> impl Iterator<Item = Graph> {
    let lone_counts = rows.iter().take(3).take_while(|row| row.words.len() == 1 && row.is_counts()).count();
    // A lone number on top is a count, or else the first of a list of spots without labels.
    let ways = match rows.first() {
        _ if lone_counts > 0 => vec![(lone_counts, true), (lone_counts, false), (0, false)],
        Some(first) if first.is_counts() => vec![(0, true), (0, false), (1, true), (1, false)],
        _ => vec![(0, true), (0, false)],
    };
    ways.into_iter().flat_map(|(count_rows, labelled)| {
        let (counts, body) = rows.split_at(count_rows);
        graphs(records(body, labelled)).map(move |mut graph| {
            for row in counts {
                row.words.iter().filter_map(|word| text::integer(word)).for_each(|n| graph.check_count(row.line, n));
            }
            graph.false_count = false_count(counts, body, &graph);
            graph
        })
    })
}

/// The number just above a list of edges is what is left of an edge if the next edge's tile is a corner short, and the
/// number is small enough for an id and isn't needed as a count.
fn false_count(counts: &[Row], body: &[Row], graph: &Graph) -> Option<Diagnostic> {
    let (last, earlier) = counts.split_last()?;
    let vertices = (graph.tiles.ids.len() + graph.spots.ids.len()) as i64;
    let is_small = |row: &Row| text::integer(row.words[0]).is_some_and(|number| number < vertices);
    let is_no_count = graph.bad_counts.iter().any(|bad| bad.line == Some(last.line)) || !earlier.iter().all(is_small);
    let lacks_an_edge = body.first()?.words.len() == 2 && graph.tiles.joined[graph.mentions.first()?.tile].len() == 5;
    (last.words.len() == 1 && is_small(last) && is_no_count && lacks_an_edge)
        .then(|| Diagnostic::at(last.line, wrong_width(1, 2)))
}

fn is_bit(word: &str) -> bool {
    matches!(word, "0" | "1")
}

/// A matrix of 0s and 1s, perhaps with names for its rows and columns.
pub(crate) struct Matrix<'a> {
    pub table: Table<'a>,
    header: Option<&'a Row<'a>>,
}

impl<'a> Matrix<'a> {
    /// Returns None unless most rows consist mostly of 0s and 1s.
    pub(crate) fn among(rows: &'a [Row<'a>]) -> Option<Self> {
        let bits = |row: &Row| row.words.iter().filter(|word| is_bit(word)).count();
        let is_body = |row: &Row| bits(row) >= 3 && bits(row) * 2 > row.words.len();
        let (body, rest): (Vec<_>, Vec<_>) = rows.iter().partition(|row| is_body(row));
        let body: Vec<_> = body.into_iter().cloned().collect();
        let width = Self::width(&body).filter(|_| body.len() >= rest.len())?;
        let above = rows[..rows.iter().position(is_body)?].last();
        let header = above.filter(|row| row.words.len().abs_diff(width) <= 1);
        let strays = rest.into_iter().filter(|row| header.is_none_or(|header| header.line != row.line));
        let table = Table { rows: body, notes: strays.map(skipped).collect(), ..Table::default() };
        Some(Self { table, header })
    }

    /// The number of cells up to the last 0 or 1 of most rows. Remarks may follow those.
    fn width(rows: &[Row]) -> Option<usize> {
        let widths = text::tally(rows.iter().filter_map(|row| row.words.iter().rposition(|word| is_bit(word))));
        widths.into_iter().map(|(last, rows)| (rows, last + 1)).max().map(|(_, width)| width)
    }

    pub(crate) fn readings(&self) -> impl Iterator<Item = Graph> {
        [false, true].into_iter().flat_map(|labelled| {
            let width = Self::width(&self.table.rows).unwrap_or(1) - usize::from(labelled);
            let names = self.header.and_then(|row| row.words.get(row.words.len().checked_sub(width)?..));
            let name = |column: usize| names.map_or(column.to_string().into(), |names| names[column].into());
            let mut records = records(&self.table.rows, labelled);
            let mut bad_lines = Vec::new();
            for Record { line, others: cells, .. } in &mut records {
                let bits = cells.iter().take_while(|cell| is_bit(cell)).count();
                if bits < width.min(cells.len()) {
                    bad_lines.push(Diagnostic::at(*line, format!("cell {} of this row is neither 0 nor 1", bits + 1)));
                } else if bits != width {
                    bad_lines
                        .push(Diagnostic::at(*line, format!("this row has {}, not {width}", plural(bits, "cell"))));
                }
                // A row of the wrong width gives no edges, because its cells can't be matched to columns.
                *cells = (0..width).filter(|&column| bits == width && cells[column] == "1").map(name).collect();
            }
            records.retain(|record| bad_lines.binary_search_by_key(&Some(record.line), |bad| bad.line).is_err());
            graphs(records).map(move |mut graph| {
                graph.bad_lines.extend(bad_lines.iter().cloned());
                graph
            })
        })
    }
}

/// Whether the rows join spots to spots: most have three neighbours, and hardly any more.
pub(crate) fn is_road_graph(rows: &[Row]) -> bool {
    let records = records(rows, true);
    let neighbours = neighbours_by_id(&records);
    let with = |degrees: std::ops::RangeInclusive<usize>| {
        neighbours.values().filter(|ids| degrees.contains(&ids.len())).count()
    };
    neighbours.len() >= 6 && with(3..=3) * 3 >= neighbours.len() && with(2..=3) * 10 >= neighbours.len() * 9
}
