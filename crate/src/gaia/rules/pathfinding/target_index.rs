//! Where the walkers' targets are, by square of the map, so that a search need look only nearby.

use crate::engine::geometry::{IVec2, ivec2};
use crate::gaia::rules::entity::Id;
use crate::gaia::rules::kinds::language::Subject;
use crate::gaia::rules::map::grid::{Cell, Grid};

const SQUARE: i32 = 16;

/// A target, with the details that a search would otherwise have to look up.
#[derive(Clone, Copy)]
struct Entry {
    id: Id,
    cell: Cell,
    position: IVec2,
}

/// A target that a scan has found.
pub(crate) struct FoundTarget {
    pub id: Id,
    pub cell: Cell,
    /// The distance to the target, if nothing is in the way.
    pub steps: u32,
}

/// The targets of one subject in one square.
struct Bucket {
    square: IVec2,
    entries: Vec<Entry>,
}

/// The targets of one subject. Only squares that have any get a bucket, so a scan can skip the empty ones.
struct SubjectIndex {
    buckets: Vec<Bucket>,
    /// For each square, the index of its bucket.
    bucket_by_square: Vec<Option<u16>>,
}

/// The squares that a search has yet to look at: those that are `ring` or more out from the square where it began.
pub(crate) struct RingScan {
    subject: Subject,
    from: IVec2,
    ring: i32,
    /// The fewest steps to any cell of those squares, or None once no square is left.
    pub nearest: Option<u32>,
}

impl RingScan {
    pub(crate) fn new(subject: Subject, from: IVec2) -> Self {
        Self { subject, from, ring: 0, nearest: Some(0) }
    }
}

pub(crate) struct TargetIndex {
    grid: Grid,
    squares: IVec2,
    by_subject: Vec<SubjectIndex>,
}

impl TargetIndex {
    /// `are_sought` says for each subject whether it needs to be indexed.
    pub(crate) fn new(grid: Grid, are_sought: impl Iterator<Item = bool>) -> Self {
        let squares = (grid.size + SQUARE - 1) / SQUARE;
        let subject_index = |is_sought| {
            let room = if is_sought { squares.element_product() as usize } else { 0 };
            SubjectIndex { buckets: Vec::new(), bucket_by_square: vec![None; room] }
        };
        Self { grid, squares, by_subject: are_sought.map(subject_index).collect() }
    }

    fn slot(&self, square: IVec2) -> usize {
        (square.y * self.squares.x + square.x) as usize
    }

    pub(crate) fn add(&mut self, subject: Subject, cell: Cell, id: Id) {
        let position = self.grid.position(cell);
        let slot = self.slot(position / SQUARE);
        let SubjectIndex { buckets, bucket_by_square } = &mut self.by_subject[subject.index()];
        let number = *bucket_by_square[slot].get_or_insert_with(|| {
            buckets.push(Bucket { square: position / SQUARE, entries: Vec::new() });
            (buckets.len() - 1) as u16
        });
        buckets[usize::from(number)].entries.push(Entry { id, cell, position });
    }

    pub(crate) fn remove(&mut self, subject: Subject, cell: Cell) {
        let position = self.grid.position(cell);
        let slot = self.slot(position / SQUARE);
        let subject_index = &self.by_subject[subject.index()];
        let Some((number, last)) = subject_index.bucket_by_square[slot].zip(subject_index.buckets.last()) else {
            return;
        };
        let last_slot = self.slot(last.square);
        let SubjectIndex { buckets, bucket_by_square } = &mut self.by_subject[subject.index()];
        let entries = &mut buckets[usize::from(number)].entries;
        entries.retain(|entry| entry.cell != cell);
        if entries.is_empty() {
            buckets.swap_remove(number.into());
            bucket_by_square[last_slot] = Some(number);
            bucket_by_square[slot] = None;
        }
    }

    pub(crate) fn has_any(&self, subject: Subject) -> bool {
        !self.by_subject[subject.index()].buckets.is_empty()
    }

    pub(crate) fn has(&self, subject: Subject, cell: Cell) -> bool {
        let SubjectIndex { buckets, bucket_by_square } = &self.by_subject[subject.index()];
        let number = bucket_by_square[self.slot(self.grid.position(cell) / SQUARE)];
        number.is_some_and(|number| buckets[usize::from(number)].entries.iter().any(|entry| entry.cell == cell))
    }

    /// All of a subject's targets, in an order that depends on the world's past.
    pub(crate) fn all(&self, subject: Subject) -> impl Iterator<Item = Cell> {
        self.by_subject[subject.index()].buckets.iter().flat_map(|bucket| &bucket.entries).map(|entry| entry.cell)
    }

    /// Adds the targets within `range` in the next ring of squares, or in all remaining squares where that is quicker.
    /// Returns the work that this took.
    pub(crate) fn widen(&self, scan: &mut RingScan, range: u32, found_targets: &mut Vec<FoundTarget>) -> u64 {
        let RingScan { subject, from, ring, .. } = *scan;
        let SubjectIndex { buckets, bucket_by_square } = &self.by_subject[subject.index()];
        let start_square = from / SQUARE;
        let mut squares_seen = 0u64;
        let mut targets_seen = 0;
        let mut look_in = |Bucket { square, entries }: &Bucket| {
            let corner = *square * SQUARE;
            if from.clamp(corner, corner + SQUARE - 1).manhattan_distance(from) <= range {
                targets_seen += entries.len() as u64;
                let found =
                    |&Entry { id, cell, position }| FoundTarget { id, cell, steps: position.manhattan_distance(from) };
                found_targets.extend(entries.iter().map(found).filter(|found| found.steps <= range));
            }
        };
        // A ring has eight squares more than the one inside it.
        let takes_the_rest = buckets.len() <= 8 * ring as usize;
        if takes_the_rest {
            squares_seen += buckets.len() as u64;
            buckets
                .iter()
                .filter(|bucket| (bucket.square - start_square).abs().max_element() >= ring)
                .for_each(look_in);
        } else {
            for y in (start_square.y - ring).max(0)..=(start_square.y + ring).min(self.squares.y - 1) {
                let stride = if (y - start_square.y).abs() == ring { 1 } else { 2 * ring as usize };
                for x in (start_square.x - ring..=start_square.x + ring)
                    .step_by(stride)
                    .filter(|x| (0..self.squares.x).contains(x))
                {
                    squares_seen += 1;
                    if let Some(number) = bucket_by_square[self.slot(ivec2(x, y))] {
                        look_in(&buckets[usize::from(number)]);
                    }
                }
            }
        }
        let inside = from % SQUARE;
        let to_edge = inside.min(SQUARE - 1 - inside).min_element();
        let has_more = !takes_the_rest && ring < start_square.max(self.squares - 1 - start_square).max_element();
        scan.nearest = has_more.then_some((ring * SQUARE + to_edge + 1) as u32);
        scan.ring += 1;
        targets_seen + squares_seen.div_ceil(2)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::random::Random;
    use crate::engine::testing::seeded;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_scan_finds_each_target_in_range_once_and_none_nearer_than_it_promised(seed: u64, targets in 0..80usize, range in 0..200u32) {
            let grid = Grid::new(150, 100).unwrap();
            let mut random = Random::new(seed, "test", 0);
            let mut index = TargetIndex::new(grid, [true].into_iter());
            let mut cells = grid.cells().collect::<Vec<_>>();
            random.shuffle(&mut cells);
            for &cell in cells[..2 * targets].iter() {
                index.add(Subject(0), cell, Id::default());
            }
            for &cell in cells[targets..2 * targets].iter() {
                index.remove(Subject(0), cell);
            }
            let from = random.pick(&cells);
            let mut scan = RingScan::new(Subject(0), grid.position(from));
            let mut met = Vec::new();
            while let Some(nearest) = scan.nearest {
                let mut found_targets = Vec::new();
                index.widen(&mut scan, range, &mut found_targets);
                for FoundTarget { cell, steps, .. } in found_targets {
                    prop_assert!(steps >= nearest && steps == grid.distance(from, cell));
                    met.push(cell);
                }
            }
            cells.truncate(targets);
            cells.retain(|&cell| grid.distance(from, cell) <= range);
            cells.sort_by_key(|cell| cell.0);
            met.sort_by_key(|cell| cell.0);
            prop_assert_eq!(met, cells);
        }
    }
}
