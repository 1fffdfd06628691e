//! One level of a start: its ground, the things that are placed on it, and the kinds that are scattered over it.

use std::rc::Rc;

use crate::gaia::rules::entity::Tag;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::{Kind, MOST_COUNTERS, Rulebook};
use crate::gaia::rules::map::grid::{Cell, Grid};
use crate::gaia::rules::map::heading::Heading;
use crate::gaia::rules::map::terrain::UNSET;

/// How a placed thing differs from any new one of its kind. The seed draws each value that is None.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct OwnValues {
    pub period_ms: Option<u32>,
    pub frame_ms: Option<u32>,
    pub counters: [Option<u32>; MOST_COUNTERS],
    pub heading: Option<Heading>,
    pub tag: Option<Tag>,
    /// The thing begins as destroyed, and returns after this long.
    pub returns_in_ms: Option<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Thing {
    pub kind: KindId,
    pub cell: Cell,
    pub own: OwnValues,
}

/// A value, and how many cells in a row have it.
pub(crate) type Stretch = (u16, u32);

pub(crate) fn stretches(values: impl Iterator<Item = u16>) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    for value in values {
        match stretches.last_mut() {
            Some((last, length)) if *last == value => *length += 1,
            _ => stretches.push((value, 1)),
        }
    }
    stretches
}

pub(crate) fn cell_by_cell(stretches: &[Stretch]) -> impl Iterator<Item = u16> {
    stretches.iter().flat_map(|&(value, length)| std::iter::repeat_n(value, length as usize))
}

#[derive(Clone)]
pub(crate) struct Level {
    pub grid: Grid,
    /// The rules that the level was laid out under, by which it numbers kinds and counters.
    pub rulebook: Rc<Rulebook>,
    /// Numbered from 1, as a terrain's are.
    pub ground_names: Vec<String>,
    pub ground: Vec<Stretch>,
    /// Row by row, and then those that have yet to return.
    pub things: Vec<Thing>,
    /// These kinds get their starting shares of the free cells, wherever the seed puts them.
    pub scattered_kinds: Vec<KindId>,
}

impl Level {
    /// The kinds to scatter under other rules: those as before, and any whose share is new.
    pub(crate) fn scattered_kinds_under(&self, rulebook: &Rulebook) -> Vec<KindId> {
        // A slider's share is the same share wherever the slider stands.
        let share = |kind: &Kind| (!kind.is_share_a_slider).then_some(kind.share);
        let old_share = |kind: &Kind| self.rulebook.kind_named(&kind.name).map(|old| share(&self.rulebook.kinds[old]));
        let kept = self.scattered_kinds.iter().filter_map(|&old| rulebook.kind_named(&self.rulebook.kinds[old].name));
        let mut kinds: Vec<_> = kept.collect();
        for (id, kind) in KindId::range(0..rulebook.kinds.len()).zip(&rulebook.kinds) {
            if kind.has_share() && old_share(kind) != Some(share(kind)) && !kinds.contains(&id) {
                kinds.push(id);
            }
        }
        kinds.retain(|&kind| rulebook.kinds[kind].has_share());
        kinds
    }

    /// The level under other rules. As in a running world, a changed pace or counter reaches every thing of its kind.
    pub(crate) fn under(self: &Rc<Self>, rulebook: &Rc<Rulebook>) -> Rc<Self> {
        if Rc::ptr_eq(&self.rulebook, rulebook) {
            return self.clone();
        }
        let new_ids: Vec<_> = self.rulebook.kinds.iter().map(|kind| rulebook.kind_named(&kind.name)).collect();
        let adapted = |&Thing { kind, cell, own }: &Thing| {
            let (old, new) = (&self.rulebook.kinds[kind], &rulebook.kinds[new_ids[kind]?]);
            let counter = |slot: usize| own.counters[old.slot_like(new.counters.get(slot)?)?];
            let period_ms = own.period_ms.filter(|_| new.pace == old.pace || new.pace.is_none());
            let own = OwnValues { period_ms, counters: std::array::from_fn(counter), ..own };
            Some(Thing { kind: new_ids[kind]?, cell, own })
        };
        Rc::new(Self {
            grid: self.grid,
            rulebook: rulebook.clone(),
            ground_names: self.ground_names.clone(),
            ground: self.ground.clone(),
            things: self.things.iter().filter_map(adapted).collect(),
            scattered_kinds: self.scattered_kinds_under(rulebook),
        })
    }

    /// Keeps the top left. New cells get the commonest ground, and what no longer fits is gone.
    pub(crate) fn resized(&self, grid: Grid) -> Self {
        let old_ground: Vec<_> = cell_by_cell(&self.ground).collect();
        let mut areas = vec![0; self.ground_names.len() + 1];
        for &(number, length) in &self.ground {
            areas[usize::from(number)] += length;
        }
        let commonest = (0..).zip(areas).max_by_key(|&(_, area)| area).map_or(UNSET, |(number, _)| number);
        let ground_at = |cell| {
            let at = grid.position(cell);
            self.grid.cell(at).map_or(commonest, |_| old_ground[(at.y * self.grid.size.x + at.x) as usize])
        };
        let moved = |thing: &Thing| Some(Thing { cell: grid.cell(self.grid.position(thing.cell))?, ..*thing });
        Self {
            grid,
            ground: stretches(grid.cells().map(ground_at)),
            things: self.things.iter().filter_map(moved).collect(),
            ..self.clone()
        }
    }
}
