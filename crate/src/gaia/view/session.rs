//! A world that is open: what the user has made, and apart from it how they are looking at it.

use super::controls::Controls;
use super::scene::Scene;
use crate::engine::prelude::*;
use crate::gaia::files::origin::{Loaded, Origin};
use crate::gaia::files::report;
use crate::gaia::rules::sandbox::Sandbox;
use crate::gaia::rules::world::World;

pub struct Session {
    pub sandbox: Sandbox,
    pub origin: Origin,
    pub name: String,
    /// Uploaded or edited, and so worth keeping.
    pub is_own: bool,
    /// What was found as it opened.
    pub summary: String,
    pub warnings: Vec<Diagnostic>,
    pub scene: Scene,
    pub controls: Controls,
}

impl Session {
    pub fn new(
        Loaded { world, origin, warnings }: Loaded,
        name: &str,
        is_own: bool,
        serial: u64,
        screen: Vec2,
    ) -> Self {
        Self {
            name: name.into(),
            is_own,
            summary: report::summary(&world, origin.dialect),
            warnings,
            scene: Scene::new(&world, serial, screen),
            controls: Controls::default(),
            sandbox: Sandbox::new(world),
            origin,
        }
    }

    pub fn world(&self) -> &World {
        &self.sandbox.world
    }
}
