//! Which kinds a world has, or can come to have.

use super::World;
use crate::gaia::rules::kinds::language::{Act, KindId};

impl World {
    /// The kinds that pass `is_in`, with all the kinds that those or an empty cell can make or become, in order.
    pub(crate) fn with_products(&self, is_in: &dyn Fn(KindId) -> bool) -> Vec<KindId> {
        let mut are_in: Vec<_> = self.kind_ids().map(is_in).collect();
        let mut to_visit: Vec<_> =
            self.kind_ids().filter(|&kind| are_in[kind]).chain(self.rulebook.empty_cell).collect();
        while let Some(kind) = to_visit.pop() {
            let products = self.kinds()[kind].acts().filter_map(Act::product);
            to_visit.extend(products.filter(|&product| !std::mem::replace(&mut are_in[product], true)));
        }
        self.kind_ids().filter(|&kind| are_in[kind]).collect()
    }

    /// The kinds that are in the world, will return to it, or can be made by those.
    pub(crate) fn possible_kinds(&self) -> Vec<KindId> {
        let mut are_here: Vec<_> = self.counts().iter().map(|&count| count > 0).collect();
        for lost in self.returning().values() {
            are_here[lost.kind] = true;
        }
        self.with_products(&|kind| are_here[kind])
    }

    /// Whether the user has an entity to steer, now or later.
    pub(crate) fn can_have_player(&self) -> bool {
        self.has_player() || self.possible_kinds().into_iter().any(|kind| self.kinds()[kind].behavior.is_steered)
    }
}
