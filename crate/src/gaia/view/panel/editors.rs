//! Builds the views of the text editor and the pixel editor.

use super::cards::phrase_choice;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading};
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::files::language::phrases::PHRASES;
use crate::gaia::files::language::sentences::check_name;
use crate::gaia::files::rules_text;
use crate::gaia::rules::design::drawing::{Drawing, DrawingOwner, MOST_FRAMES, PALETTE, SIDE};
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::world::World;
use crate::gaia::session::card_editing::Vocabulary;
use crate::gaia::session::open_world::OpenWorld;
use crate::gaia::view::canvas::terrain;
use crate::gaia::view::contract::{DrawingPanel, RulesText, TextCheck};

pub(crate) fn rules_text(open: &OpenWorld) -> RulesText {
    let world = open.world();
    let Vocabulary { kinds, groups, counters, sliders, scents, .. } =
        Vocabulary::new(world, open.origin(), KindId::default());
    RulesText {
        world: open.name().into(),
        text: rules_text::write(world, &kind_lists::listed(world, open.origin())),
        phrases: PHRASES.iter().map(phrase_choice).collect(),
        kinds,
        groups,
        counters,
        sliders,
        scents,
        grounds: terrain::brushes(world),
        pictures: Art::choices().map(Art::name).collect(),
    }
}

pub(crate) fn text_check(text: &str, world: &World) -> TextCheck {
    match rules_text::read(text, world) {
        Ok(Reading { value: change, notes }) => {
            let removed = world.kinds().iter().filter(|kind| change.rulebook.kind_named(&kind.name).is_none());
            TextCheck { faults: Vec::new(), notes, removed_kinds: removed.map(|kind| kind.name.clone()).collect() }
        }
        Err(first) => TextCheck { faults: rules_text::all_faults(text, world, first), ..TextCheck::default() },
    }
}

pub(crate) fn drawing_panel(world: &World, owner: DrawingOwner) -> Outcome<DrawingPanel> {
    // A drawing is written with the rules, so its ground needs a name that they can hold.
    if let DrawingOwner::Ground(name) = &owner {
        check_name(name).map_err(Diagnostic::new)?;
    }
    let frames = world.design.drawing(&owner).map(Drawing::letters).unwrap_or_default();
    Ok(DrawingPanel { owner, side: SIDE, most_frames: MOST_FRAMES, palette: PALETTE.into(), frames })
}
