//! The ways in which rows of ids can be read as a graph of tiles and spots.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::graph::{Edge, Graph};
use super::rows::{Row, below_headings};
use crate::engine::text::integer;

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
        id: if labelled { row.words[0].into() } else { number.to_string().into() },
        others: row.words[usize::from(labelled)..].iter().map(|&word| word.into()).collect(),
    };
    rows.iter().enumerate().map(record).collect()
}

/// The rows as a matrix of 0s and 1s, perhaps with names for its rows and columns.
fn matrix<'a>(rows: &[Row<'a>]) -> Option<Vec<Record<'a>>> {
    let is_bit = |word: &&str| matches!(*word, "0" | "1");
    let first = rows.iter().position(|row| row.words.len() > 3 && row.words[1..].iter().all(is_bit))?;
    let body = &rows[first..];
    let labelled = body.iter().any(|row| !is_bit(&row.words[0]));
    let width = body[0].words.len() - usize::from(labelled);
    let header =
        rows[..first].last().map(|row| &row.words).filter(|names| names.len() == width || names.len() == width + 1);
    let name =
        |column: usize| header.map_or(column.to_string().into(), |names| names[names.len() - width + column].into());
    let mut records = records(body, labelled);
    for record in &mut records {
        if record.others.len() > width || !record.others.iter().all(|word| is_bit(&&**word)) {
            return None;
        }
        record.others = (0..record.others.len()).filter(|&column| record.others[column] == "1").map(name).collect();
    }
    Some(records)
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

fn graph(records: &[Record], ends: Ends, counts: &[Row]) -> Graph {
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
    for record in records.iter().filter(|record| record.others.is_empty() && !neighbours.contains_key(&*record.id)) {
        graph.fault(record.line, "this row joins no tile to a spot; is it cut short?".into());
    }
    for row in counts {
        row.words.iter().filter_map(|word| integer(word)).for_each(|count| graph.check_count(row.line, count));
    }
    graph
}

/// Every reading, the likelier first.
pub(crate) fn readings<'a>(rows: &'a [Row<'a>]) -> impl Iterator<Item = Graph> {
    let body = below_headings(rows);
    let is_counts =
        |row: &Row| row.words.len() <= 3 && !row.labelled && row.words.iter().all(|word| integer(word).is_some());
    let lone_counts = body.iter().take(3).take_while(|row| row.words.len() == 1 && is_counts(row)).count();
    let count_rows = if body.first().is_some_and(is_counts) {
        if lone_counts > 0 { vec![lone_counts, 0] } else { vec![0, 1] }
    } else {
        vec![0]
    };

    let mut tables: Vec<_> = matrix(rows).map(|records| (records, &body[..0])).into_iter().collect();
    for (counts, rows) in count_rows.into_iter().map(|at| body.split_at(at)).filter(|(_, rows)| !rows.is_empty()) {
        // A lone number on top is a count, or else the first of a list of spots without labels.
        if lone_counts == 0 || !counts.is_empty() {
            tables.push((records(rows, true), counts));
        }
        if !rows.iter().any(|row| row.labelled) {
            tables.push((records(rows, false), counts));
        }
    }
    tables.into_iter().flat_map(|(records, counts)| {
        [Ends::TileToSpots, Ends::SpotToTiles, Ends::Mixed].into_iter().map(move |ends| graph(&records, ends, counts))
    })
}

/// Whether the rows join spots to spots: most have three neighbours, and hardly any more.
pub(crate) fn is_road_graph(rows: &[Row]) -> bool {
    let records = records(below_headings(rows), true);
    let neighbours = neighbours_by_id(&records);
    let with = |degrees: std::ops::RangeInclusive<usize>| {
        neighbours.values().filter(|ids| degrees.contains(&ids.len())).count()
    };
    neighbours.len() >= 6 && with(3..=3) * 3 >= neighbours.len() && with(2..=3) * 10 >= neighbours.len() * 9
}
