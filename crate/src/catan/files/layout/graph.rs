//! The bipartite graph of tiles and spots, and the faults that keep it from being a board.

use std::collections::HashMap;

use crate::engine::diagnostic::{Diagnostic, plural, quoted};

pub(crate) struct Edge<'a> {
    pub tile: &'a str,
    pub spot: &'a str,
    pub line: usize,
}

/// One side of the graph, in the natural order of its ids, so that the order of lines doesn't matter.
pub(crate) struct Nodes {
    pub ids: Vec<String>,
    /// What each is joined to on the other side, in the file's order.
    pub joined: Vec<Vec<usize>>,
    /// The first line that names each.
    pub lines: Vec<usize>,
}

pub(crate) struct Graph {
    pub tiles: Nodes,
    pub spots: Nodes,
    /// In the order of their lines.
    pub faults: Vec<Diagnostic>,
    edges: usize,
}

/// More joins than this are a fault anyway; not keeping them bounds the work on a wrong reading.
const MOST_JOINS: usize = 64;
const MOST_FAULTS: usize = 200;

/// Puts `S9` before `S10`, and `Z` before `AA`.
fn natural_key(id: &str) -> (usize, &str, usize, &str) {
    let (stem, number) = id.split_at(id.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    (stem.len(), stem, number.len(), number)
}

impl Nodes {
    /// The nodes, and the node of each mention.
    fn of(mentions: Vec<&str>) -> (Self, Vec<usize>) {
        let mut numbers: HashMap<&str, usize> = HashMap::new();
        let mut ids: Vec<&str> = mentions.iter().copied().filter(|id| numbers.insert(id, 0).is_none()).collect();
        ids.sort_unstable_by_key(|id| natural_key(id));
        numbers.extend(ids.iter().copied().zip(0..));
        let count = ids.len();
        let ids = ids.into_iter().map(String::from).collect();
        (
            Self { ids, joined: vec![Vec::new(); count], lines: vec![0; count] },
            mentions.iter().map(|id| numbers[id]).collect(),
        )
    }

    fn join(&mut self, node: usize, other: usize, line: usize) -> bool {
        let joined = &mut self.joined[node];
        if joined.is_empty() {
            self.lines[node] = line;
        }
        let is_new = joined.len() < MOST_JOINS && !joined.contains(&other);
        joined.extend(is_new.then_some(other));
        is_new
    }
}

impl Graph {
    pub(crate) fn new(edges: &[Edge]) -> Self {
        let (tiles, tile_ends) = Nodes::of(edges.iter().map(|edge| edge.tile).collect());
        let (spots, spot_ends) = Nodes::of(edges.iter().map(|edge| edge.spot).collect());
        let mut graph = Self { tiles, spots, faults: Vec::new(), edges: 0 };
        for (index, edge) in edges.iter().enumerate() {
            let (tile, spot) = (tile_ends[index], spot_ends[index]);
            graph.edges += usize::from(graph.tiles.join(tile, spot, edge.line));
            graph.spots.join(spot, tile, edge.line);
        }
        graph.check_degrees();
        if graph.faults.is_empty() {
            graph.check_neighbours();
        }
        graph
    }

    pub(crate) fn fault(&mut self, line: usize, message: String) {
        if self.faults.len() < MOST_FAULTS {
            let place = self.faults.partition_point(|fault| fault.line <= Some(line));
            self.faults.insert(place, Diagnostic::at(line, message));
        }
    }

    fn check_degrees(&mut self) {
        for tile in 0..self.tiles.ids.len() {
            let corners = self.tiles.joined[tile].len();
            if corners != 6 && self.faults.len() < MOST_FAULTS {
                let message =
                    format!("tile {} has {}, not 6", quoted(&self.tiles.ids[tile]), plural(corners, "corner"));
                self.fault(self.tiles.lines[tile], message);
            }
        }
        for spot in 0..self.spots.ids.len() {
            if let [_, _, _, fourth, ..] = self.spots.joined[spot][..] {
                let (id, tiles) = (quoted(&self.spots.ids[spot]), self.spots.joined[spot].len());
                let line = self.tiles.lines[fourth].max(self.spots.lines[spot]);
                self.fault(line, format!("spot {id} is on {tiles} tiles, and only 3 can meet"));
            }
        }
    }

    fn check_neighbours(&mut self) {
        for tile in 0..self.tiles.ids.len() {
            for other in self.neighbours(tile).into_iter().filter(|&other| other < tile) {
                let shared = self.shared(tile, other).len();
                if shared != 2 {
                    let [a, b] = [other, tile].map(|tile| quoted(&self.tiles.ids[tile]));
                    let message = format!("tiles {a} and {b} share {}, but neighbours share 2", plural(shared, "spot"));
                    self.fault(self.tiles.lines[tile], message);
                }
            }
        }
    }

    /// A line of counts may give the tiles, the spots, both together, or the edges.
    pub(crate) fn check_count(&mut self, line: usize, count: i64) {
        let (tiles, spots) = (self.tiles.ids.len(), self.spots.ids.len());
        if ![tiles, spots, tiles + spots, self.edges, 2 * self.edges, 6].iter().any(|&known| known as i64 == count) {
            let (tiles, spots) = (plural(tiles, "tile"), plural(spots, "spot"));
            self.fault(
                line,
                format!("this line counts {count}, but the file has {tiles} and {spots}; is it cut short?"),
            );
        }
    }

    pub(crate) fn neighbours(&self, tile: usize) -> Vec<usize> {
        let mut neighbours = Vec::new();
        for &other in self.tiles.joined[tile].iter().flat_map(|&spot| &self.spots.joined[spot]) {
            if other != tile && !neighbours.contains(&other) {
                neighbours.push(other);
            }
        }
        neighbours
    }

    pub(crate) fn shared(&self, tile: usize, other: usize) -> Vec<usize> {
        self.tiles.joined[tile].iter().copied().filter(|spot| self.tiles.joined[other].contains(spot)).collect()
    }

    /// Ranks faulty readings: sound tiles for, faults against.
    pub(crate) fn likeness(&self) -> i64 {
        3 * self.sound_tiles() as i64 - self.faults.len() as i64
    }

    pub(crate) fn is_much_like_a_board(&self) -> bool {
        self.sound_tiles() * 2 > self.tiles.ids.len()
    }

    fn sound_tiles(&self) -> usize {
        let is_sound =
            |spots: &&Vec<usize>| spots.len() == 6 && spots.iter().any(|&spot| self.spots.joined[spot].len() <= 3);
        self.tiles.joined.iter().filter(is_sound).count()
    }
}
