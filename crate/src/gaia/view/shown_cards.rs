//! Which kind's rule cards are on show, and whether the rules are shown as text too.

use super::contract::{Out, View};
use super::panel::{cards, editors};
use super::scene::Scene;
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::session::open_world::OpenWorld;
use crate::gaia::session::unfinished_cards::UnfinishedCards;

#[derive(Default)]
pub(super) struct ShownCards {
    /// The kind's name, once the user has asked for any cards.
    pub kind: Option<String>,
    pub unfinished: UnfinishedCards,
    pub shows_text: bool,
}

impl ShownCards {
    /// If no kind has the wanted name, falls back on the selected entity's kind, then the kind on show, and then the
    /// kind with most rules.
    pub(super) fn choose(&mut self, open: &OpenWorld, scene: &Scene, wanted: Option<&str>) {
        let world = open.world();
        let interest = |&kind: &KindId| (world.counts()[kind] > 0, world.kinds()[kind].rules.len());
        let kind = wanted
            .and_then(|name| world.kind_named(name))
            .or_else(|| scene.selection(world).map(|entity| entity.kind))
            .or_else(|| world.kind_named(self.kind.as_ref()?))
            .or_else(|| kind_lists::listed(world, open.origin()).into_iter().rev().max_by_key(interest));
        self.kind = kind.map(|kind| world.kinds()[kind].name.clone());
    }

    pub(super) fn publish(&self, open: &OpenWorld, out: &mut Out) {
        if let Some(kind) = self.kind.as_ref().and_then(|name| open.world().kind_named(name)) {
            out.view(View::Rules(cards::rules_panel(open.world(), open.origin(), &self.unfinished, kind)));
        }
        if self.shows_text {
            out.view(View::RulesText(editors::rules_text(open)));
        }
    }
}
