//! Carries out edits, and shows what has come of them.

use std::rc::Rc;

use super::Presenter;
use crate::engine::diagnostic::Outcome;
use crate::gaia::rules::design::drawing::DrawingOwner;
use crate::gaia::rules::editing::actions::RuleChange;
use crate::gaia::session::Session;
use crate::gaia::session::card_editing::{self, CardEdit};
use crate::gaia::session::open_world::{Edited, OpenWorld};
use crate::gaia::session::sandbox::Action;
use crate::gaia::view::contract::{Out, Surface, Tool, View};
use crate::gaia::view::panel::descriptions;

impl Presenter {
    pub(super) fn choose_tool(&mut self, tool: Tool) {
        if tool != Tool::Inspect {
            // The card that describes the selection would lie over cells that the brush is meant for.
            self.scene.selected = None;
        }
        self.controls.tool = tool;
    }

    pub(super) fn act(&mut self, session: &mut Session, action: Action, out: &mut Out) {
        let edited = session.current_mut().act(action);
        self.show_edit(session, edited, out);
    }

    pub(super) fn change_rules(&mut self, session: &mut Session, change: RuleChange, out: &mut Out) {
        let edited = session.current_mut().act(Action::ChangeRules(change.into()));
        self.show_rule_change(session, edited, out);
    }

    pub(super) fn show_edit(&mut self, session: &Session, edited: Option<Edited>, out: &mut Out) {
        self.redraw_icons(session.current(), out);
        self.follow_swap(session.current());
        // Even an unfinished stroke may have added a terrain.
        self.scene.restyle(session.world());
        if edited.is_none() {
            return;
        }
        self.scene.preview_scattering(session.world());
        // The edit may have deleted the kind that is on show.
        if let Some(name) = self.cards.kind.clone() {
            self.cards.choose(session.current(), &self.scene, Some(&name));
        }
        self.publish_world(session, out);
    }

    /// The camera goes to anything that the new rules have given the user to steer.
    pub(super) fn show_rule_change(&mut self, session: &Session, edited: Option<Edited>, out: &mut Out) {
        self.show_edit(session, edited, out);
        if edited.is_some_and(|edited| edited.gained_player) && !session.world().is_start {
            self.scene.follow_player(session.world());
        }
    }

    /// Announces the selected entity. If rule cards are on show, they switch to its kind.
    pub(super) fn show_selection(&mut self, open: &OpenWorld, out: &mut Out) {
        if let Some(entity) = self.scene.selection(open.world()) {
            out.announce(descriptions::describe(open.world(), entity));
        }
        if self.cards.kind.is_some() {
            self.cards.choose(open, &self.scene, None);
            self.cards.publish(open, out);
        }
    }

    pub(super) fn edit_card(&mut self, session: &mut Session, kind: &str, edit: CardEdit, out: &mut Out) -> Outcome {
        let open = session.current();
        let (change, added_line) =
            card_editing::edit(open.world(), open.origin(), &mut self.cards.unfinished, kind, edit)?;
        self.change_rules(session, change, out);
        // An unfinished card changes nothing in the world, and so hasn't been published with it.
        self.cards.publish(session.current(), out);
        if let Some(line) = added_line {
            out.view(View::RuleAdded(line));
        }
        Ok(())
    }

    /// Has the panel's icons drawn again where the drawings may have changed. Call before the scene is restyled.
    pub(super) fn redraw_icons(&self, open: &OpenWorld, out: &mut Out) {
        let (old, new) = (&self.scene.styles.design, &open.world().design);
        for drawing in old.drawings.iter().chain(&new.drawings).filter(|_| !Rc::ptr_eq(old, new)) {
            out.redraw(match drawing.owner.clone() {
                DrawingOwner::Kind(name) => Surface::Kind(name),
                DrawingOwner::Ground(name) => Surface::Terrain(name),
            });
        }
    }
}
