//! A world that is open: what the user has made, and apart from it how they are looking at it.

use super::contract::{Out, View};
use super::controls::{Controls, Intent, has_player};
use super::costumes::Fitting;
use super::draw;
use super::scene::Scene;
use crate::engine::clock::Budget;
use crate::engine::prelude::*;
use crate::gaia::files::imagelist::Wardrobe;
use crate::gaia::files::kept::{Keeper, KeptWorld};
use crate::gaia::files::origin::{Loaded, Origin};
use crate::gaia::files::saving::{self, Saving};
use crate::gaia::files::{load, report, roster};
use crate::gaia::rules::pace::Pace;
use crate::gaia::rules::sandbox::{Action, Sandbox};
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;

const STEP_MS: u64 = 250;
/// Enough for the largest world of the courses' kinds. Dearer rules get a shorter step.
const SLICES_IN_A_STEP: u32 = 5000;
const LONGEST_STEP_MS: u64 = 10_000;
const IN_NEW_SPRITES: &str = " (new sprites)";

pub(crate) struct Session {
    pub sandbox: Sandbox,
    pub origin: Origin,
    pub name: String,
    /// What a sample is about.
    pub blurb: String,
    pub keeper: Keeper,
    /// Under way, of the world as it was. Any change but the passing of time ends it.
    saving: Option<Saving>,
    /// What was found as it opened.
    pub warnings: Vec<Diagnostic>,
    pub pace: Pace,
    pub scene: Scene,
    pub controls: Controls,
    /// Until then, a kind to steer has only not been placed yet.
    pub has_had_player: bool,
    /// The name of the kind whose rules are on show, once the user has asked for any.
    pub studied: Option<String>,
}

impl Session {
    /// `visit` tells this run of the game from any other, and `serial` the world from the others in it.
    pub(crate) fn new(Loaded { world, origin, warnings }: Loaded, name: &str, visit: u64, serial: u64) -> Self {
        let mut scene = Scene::new(&world, serial);
        if has_player(&world) {
            scene.follow_player(&world);
        }
        // What such a world shows is in its patterns.
        scene.fits_world = roster::is_made_of_rules(&world, &origin);
        Self {
            name: name.into(),
            blurb: String::new(),
            has_had_player: roster::hero(&world, &origin)
                .is_some_and(|hero| origin.sample(&world.kinds()[hero].name).is_some()),
            studied: None,
            keeper: Keeper::new(format!("{visit}.{serial}")),
            saving: None,
            warnings,
            pace: Pace::default(),
            scene,
            controls: Controls::default(),
            sandbox: Sandbox::new(world),
            origin,
        }
    }

    pub(crate) fn of_sample(text: &str, seed: u64, visit: u64, serial: u64) -> Outcome<Self> {
        let [title, blurb] = load::title_and_blurb(text);
        Ok(Self { blurb: blurb.into(), ..Self::new(load::file(text, seed)?, title, visit, serial) })
    }

    pub(crate) fn world(&self) -> &World {
        &self.sandbox.world
    }

    pub(crate) fn summary(&self) -> String {
        report::summary(self.world(), &self.origin)
    }

    pub(crate) fn interpret(&mut self, input: Input) -> Vec<Intent> {
        self.controls.interpret(input, &self.sandbox.world, &mut self.scene)
    }

    /// Returns whether an edit is now complete.
    pub(crate) fn act(&mut self, action: Action) -> bool {
        let is_steering = matches!(action, Action::Hold(_) | Action::Nudge(_));
        // To play a sample again is no reason to keep it.
        let is_work = self.keeper.is_own || !matches!(action, Action::Restart { .. });
        let is_edited = self.sandbox.act(action);
        if !is_steering {
            self.scene.restyle(&self.sandbox.world);
        }
        if is_edited {
            // The kind may have gone.
            self.studied.clone().inspect(|name| self.study(name));
        }
        if is_edited && is_work {
            self.note_edit();
        }
        is_edited
    }

    /// Without such a kind it goes by the selection, or stays as it is, or takes the kind that has most to show.
    pub(crate) fn study(&mut self, name: &str) {
        let world = self.world();
        let interest = |&kind: &usize| (world.counts()[kind] > 0, world.kinds()[kind].rules.len());
        let kind = (world.kind_named(name))
            .or_else(|| self.scene.selection(world).map(|entity| entity.kind))
            .or_else(|| world.kind_named(self.studied.as_ref()?))
            .or_else(|| roster::listed(world, &self.origin).into_iter().rev().max_by_key(interest));
        self.studied = kind.map(|kind| world.kinds()[kind].name.clone());
    }

    pub(crate) fn note_edit(&mut self) {
        self.saving = None;
        self.keeper.note_edit(&self.sandbox.world);
    }

    pub(crate) fn note_change(&mut self) {
        self.saving = None;
        self.keeper.note_change(&self.sandbox.world);
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        if self.pace.paused != paused {
            self.pace.set_paused(paused);
            self.note_change();
        }
    }

    /// Returns whether the world's clock has moved.
    pub(crate) fn run(&mut self, elapsed_ms: u32, budget: Budget) -> bool {
        let world = &mut self.sandbox.world;
        let before_ms = world.now_ms();
        self.scene.watch(world, |world, witness| self.pace.run(world, elapsed_ms, budget, witness));
        self.controls.scroll_with_held_arrows(elapsed_ms, world, &mut self.scene);
        self.scene.settle_camera(world);
        let has_run = world.now_ms() > before_ms;
        if has_run {
            self.keeper.note_running(world);
        }
        has_run
    }

    /// To the selected walker's next turn, or else a moment on.
    pub(crate) fn step(&mut self) {
        self.set_paused(true);
        let (world, now_ms) = (self.world(), self.world().now_ms());
        let walker = self.scene.selection(world).filter(|entity| world.kind(entity).habits.walks);
        let end_ms = walker.map_or(now_ms + STEP_MS, |entity| entity.due_ms.min(now_ms + LONGEST_STEP_MS));
        let mut slices = 0..SLICES_IN_A_STEP;
        self.scene.watch(&mut self.sandbox.world, |world, witness| {
            run_until(world, end_ms, &mut || slices.next().is_some(), witness)
        });
        self.keeper.note_running(&self.sandbox.world);
    }

    fn next_record(&mut self, text: String, is_in_parts: bool) -> KeptWorld {
        let (replaces, has_edits) = (self.keeper.key.take(), self.keeper.has_edits);
        KeptWorld {
            id: self.keeper.id.clone(),
            key: self.keeper.next_key(),
            replaces,
            has_edits,
            name: self.name.clone(),
            portrait: draw::portrait(self.world(), &self.scene),
            paused: self.pace.paused,
            notes: self.warnings.clone(),
            wardrobe: self.scene.costumes.wardrobe().cloned(),
            is_in_parts,
            text,
        }
    }

    pub(crate) fn store_changes(&mut self, out: &mut Out) {
        if self.keeper.has_changes() {
            self.saving = None;
            out.store(self.next_record(saving::write(self.world(), &self.origin), false));
        }
    }

    /// As `store_changes`, but with a part for each call. A small world has only one.
    pub(crate) fn store_a_part(&mut self, out: &mut Out) {
        let (world, is_first) = (&self.sandbox.world, self.saving.is_none());
        let saving = self.saving.get_or_insert_with(|| Saving::begin(world, &self.origin, self.origin.sprites.clone()));
        let (mut text, has_run_on) = (String::new(), world.now_ms() > saving.time_ms());
        if !saving.write_part(&self.origin, &mut text) {
            return out.view(View::Part { text, is_first });
        }
        self.saving = None;
        out.store(self.next_record(text, !is_first));
        if has_run_on {
            self.keeper.note_running(&self.sandbox.world);
        }
    }

    /// Sprites that would replace others go on a copy of the world.
    pub(crate) fn dress(&mut self, wardrobe: Wardrobe, out: &mut Out) {
        match self.scene.costumes.try_on(&wardrobe) {
            Fitting::Adds => {}
            Fitting::Replaces => {
                self.store_changes(out);
                self.keeper.branch();
                self.name = format!("{}{IN_NEW_SPRITES}", self.name.strip_suffix(IN_NEW_SPRITES).unwrap_or(&self.name));
            }
            Fitting::Useless => return,
        }
        self.scene.costumes.wear(Some(wardrobe));
        self.note_edit();
        self.store_changes(out);
    }
}
