//! A world that is open: what the user has made, and apart from it how they are looking at it.

use super::controls::{Controls, Intent};
use super::scene::Scene;
use crate::engine::clock::Budget;
use crate::engine::prelude::*;
use crate::gaia::files::kept::KeptWorld;
use crate::gaia::files::origin::{Loaded, Origin};
use crate::gaia::files::{report, save};
use crate::gaia::rules::pace::Pace;
use crate::gaia::rules::sandbox::{Action, Sandbox};
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;

const STEP_MS: u64 = 250;
const LONGEST_STEP_MS: u64 = 10_000;

pub(crate) struct Session {
    pub sandbox: Sandbox,
    pub origin: Origin,
    pub name: String,
    /// Uploaded or edited, and so worth keeping.
    pub is_own: bool,
    /// The key of its record in the browser.
    pub kept_as: Option<String>,
    /// What was found as it opened.
    pub warnings: Vec<Diagnostic>,
    pub scene: Scene,
    pub controls: Controls,
}

impl Session {
    pub(crate) fn new(Loaded { world, origin, warnings }: Loaded, name: &str, is_own: bool, serial: u64) -> Self {
        Self {
            name: name.into(),
            is_own,
            kept_as: None,
            warnings,
            scene: Scene::new(&world, serial),
            controls: Controls::default(),
            sandbox: Sandbox::new(world),
            origin,
        }
    }

    pub(crate) fn world(&self) -> &World {
        &self.sandbox.world
    }

    pub(crate) fn summary(&self) -> String {
        report::summary(self.world(), self.origin.dialect)
    }

    pub(crate) fn interpret(&mut self, input: Input) -> Vec<Intent> {
        self.controls.interpret(input, &self.sandbox.world, &mut self.scene)
    }

    /// Returns whether an edit is now complete.
    pub(crate) fn act(&mut self, action: Action) -> bool {
        let is_steering = matches!(action, Action::Hold(_) | Action::Nudge(_));
        let is_edited = self.sandbox.act(action, &self.origin);
        if !is_steering {
            self.scene.restyle(&self.sandbox.world);
        }
        self.is_own |= is_edited;
        is_edited
    }

    pub(crate) fn run(&mut self, pace: &mut Pace, elapsed_ms: u32, budget: Budget) {
        let world = &mut self.sandbox.world;
        self.scene.watch(world, |world, witness| pace.run(world, elapsed_ms, budget, witness));
        self.controls.scroll_with_held_arrows(elapsed_ms, world, &mut self.scene);
        self.scene.settle_camera(world);
    }

    /// To the selected walker's next turn, or else a moment on.
    pub(crate) fn step(&mut self) {
        let (world, now_ms) = (self.world(), self.world().now_ms());
        let walker = self.scene.selection(world).filter(|entity| world.role(entity).walks());
        let end_ms = walker.map_or(now_ms + STEP_MS, |entity| entity.due_ms.min(now_ms + LONGEST_STEP_MS));
        self.scene.watch(&mut self.sandbox.world, |world, witness| run_until(world, end_ms, &mut || true, witness));
    }

    pub(crate) fn keep_as(&mut self, key: String, paused: bool) -> KeptWorld {
        KeptWorld {
            replaces: self.kept_as.replace(key.clone()),
            key,
            name: self.name.clone(),
            paused,
            wardrobe: self.scene.costumes.wardrobe_id(),
            text: save::write(self.world(), &self.origin),
        }
    }
}
