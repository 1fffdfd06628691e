//! The bipartite graph of tiles and spots, and the flaws that keep it from being a board.

use std::collections::HashMap;

use crate::engine::diagnostic::{Diagnostic, plural};
use crate::engine::text;

pub(crate) struct Edge<'a> {
    pub tile: &'a str,
    pub spot: &'a str,
    pub line: usize,
}

/// One side of the graph, in the natural order of its ids, so that the order of lines doesn't matter.
pub(crate) struct Nodes {
    pub ids: Vec<String>,
    /// For each node, its neighbours on the other side, in the file's order.
    pub joined: Vec<Vec<usize>>,
    /// For each node, the first line that names it.
    pub lines: Vec<usize>,
}

/// An edge as a line gives it.
pub(crate) struct Mention {
    pub tile: usize,
    pub spot: usize,
    pub line: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Flaw {
    /// The tile doesn't have six corners.
    Corners { tile: usize },
    /// The spot is on more than three tiles.
    Crowded { spot: usize },
    /// The two tiles touch, but don't share exactly two spots.
    Shared { tiles: [usize; 2] },
}

pub(crate) struct Graph {
    pub tiles: Nodes,
    pub spots: Nodes,
    pub mentions: Vec<Mention>,
    pub flaws: Vec<Flaw>,
    /// Lines that give no edge.
    pub bad_lines: Vec<Diagnostic>,
    pub bad_counts: Vec<Diagnostic>,
    /// A line that was taken for a count, but is more likely an edge that has lost an id.
    pub false_count: Option<Diagnostic>,
    /// Rows that begin with the same id as another row, while the rest have their own. That alone is no error.
    pub duplicate_rows: Vec<Diagnostic>,
    /// The number of tiles that have six corners and share a side with another tile.
    valid_tiles: usize,
}

/// A node with more edges than this is an error anyway. Dropping the rest bounds the work on a wrong reading.
const MOST_JOINS: usize = 64;

/// Puts `S9` before `S10`, and `Z` before `AA`.
fn natural_key(id: &str) -> (usize, &str, usize, &str) {
    let (stem, number) = id.split_at(id.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    (stem.len(), stem, number.len(), number)
}

impl Nodes {
    /// Returns the nodes, and for each mention the index of its node.
    fn of(mentions: Vec<&str>) -> (Self, Vec<usize>) {
        let mut numbers: HashMap<&str, usize> = HashMap::new();
        let distinct = mentions.iter().copied().filter(|id| numbers.insert(id, 0).is_none());
        let mut ids: Vec<&str> = distinct.collect();
        ids.sort_by_cached_key(|&id| natural_key(id));
        numbers.extend(ids.iter().copied().zip(0..));
        let count = ids.len();
        let ids = ids.into_iter().map(String::from).collect();
        (
            Self { ids, joined: vec![Vec::new(); count], lines: vec![0; count] },
            mentions.iter().map(|id| numbers[id]).collect(),
        )
    }

    fn join(&mut self, node: usize, other: usize, line: usize) {
        let joined = &mut self.joined[node];
        if joined.is_empty() {
            self.lines[node] = line;
        }
        if joined.len() < MOST_JOINS && !joined.contains(&other) {
            joined.push(other);
        }
    }
}

impl Graph {
    pub(crate) fn new(edges: &[Edge]) -> Self {
        let (mut tiles, tile_ends) = Nodes::of(edges.iter().map(|edge| edge.tile).collect());
        let (mut spots, spot_ends) = Nodes::of(edges.iter().map(|edge| edge.spot).collect());
        let mention =
            |index: usize| Mention { tile: tile_ends[index], spot: spot_ends[index], line: edges[index].line };
        let mentions: Vec<_> = (0..edges.len()).map(mention).collect();
        for &Mention { tile, spot, line } in &mentions {
            tiles.join(tile, spot, line);
            spots.join(spot, tile, line);
        }
        let mut graph = Self {
            tiles,
            spots,
            mentions,
            flaws: Vec::new(),
            bad_lines: Vec::new(),
            bad_counts: Vec::new(),
            false_count: None,
            duplicate_rows: Vec::new(),
            valid_tiles: 0,
        };
        graph.find_flaws();
        graph
    }

    fn find_flaws(&mut self) {
        let crowded = (0..self.spots.ids.len()).filter(|&spot| self.spots.joined[spot].len() > 3);
        self.flaws = crowded.map(|spot| Flaw::Crowded { spot }).collect();
        for tile in 0..self.tiles.ids.len() {
            let has_six = self.tiles.joined[tile].len() == 6;
            self.flaws.extend((!has_six).then_some(Flaw::Corners { tile }));
            let (proper, improper): (Vec<_>, Vec<_>) =
                self.neighbours(tile).into_iter().partition(|&other| self.shared(tile, other) == 2);
            let earlier = improper.into_iter().filter(|&other| other < tile);
            self.flaws.extend(earlier.map(|other| Flaw::Shared { tiles: [other, tile] }));
            self.valid_tiles += usize::from(has_six && !proper.is_empty());
        }
    }

    /// A line of counts may give the tiles, the spots, both together, or the edges.
    pub(crate) fn check_count(&mut self, line: usize, count: i64) {
        let tiles = self.tiles.ids.len();
        let spots = self.spots.ids.len();
        if ![tiles, spots, tiles + spots, 6 * tiles, 12 * tiles, 6].iter().any(|&known| known as i64 == count) {
            let tiles = plural(tiles, "tile");
            let spots = plural(spots, "spot");
            let error = format!("this line counts {count}, but the file has {tiles} and {spots}; is it cut short?");
            self.bad_counts.push(Diagnostic::at(line, error));
        }
    }

    /// The tiles that share a spot with `tile`. Nodes with far too many edges are left out, which bounds the work on a
    /// wrong reading.
    pub(crate) fn neighbours(&self, tile: usize) -> Vec<usize> {
        let has_plausible_degree = |tile: usize| self.tiles.joined[tile].len() <= 8;
        let spots = self.tiles.joined[tile].iter().map(|&spot| &self.spots.joined[spot]);
        let mut neighbours = Vec::new();
        for &other in spots.filter(|tiles| has_plausible_degree(tile) && tiles.len() <= 4).flatten() {
            if other != tile && has_plausible_degree(other) && !neighbours.contains(&other) {
                neighbours.push(other);
            }
        }
        neighbours
    }

    pub(crate) fn shared(&self, tile: usize, other: usize) -> usize {
        self.tiles.joined[tile].iter().filter(|spot| self.tiles.joined[other].contains(spot)).count()
    }

    pub(crate) fn error_count(&self) -> usize {
        self.flaws.len() + self.bad_lines.len() + self.bad_counts.len()
    }

    /// Ranks readings that have errors: valid tiles count for a reading, and errors against it.
    pub(crate) fn plausibility(&self) -> i64 {
        3 * self.valid_tiles as i64 - self.error_count() as i64
    }

    /// Whether most tiles are valid. One or two tiles are judged by their ids instead, since six words are more often a
    /// sentence than a tile.
    pub(crate) fn is_like_a_board(&self) -> bool {
        let has_ids = || self.spots.ids.iter().all(|id| id.len() <= 2 || text::has_digit(id));
        let is_tiny = self.tiles.ids.len() <= 2 && self.tiles.joined.iter().any(|spots| spots.len() == 6);
        self.valid_tiles * 2 > self.tiles.ids.len() || (is_tiny && has_ids())
    }
}
