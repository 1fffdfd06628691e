//! A round of Classic or one of its variants. Positions are in world units from the arena's top left.

use std::f64::consts::TAU;

use super::mode::{Settings, VIEW};
use crate::engine::geometry::{IVec2, Vec2, bounce, vec2};
use crate::engine::random::Random;

const ROUND_MS: u32 = 20_000;
const SPAWN_MS: u32 = 500;
const HITS_FOR_BONUS: u32 = 5;
const BONUS_MS: u32 = 1000;
pub(crate) const BOUNCER_RADIUS: f64 = 50.0;

/// Where the start screen's target is in the view.
pub(crate) fn bouncer(idle_ms: u64) -> Vec2 {
    let travelled = vec2(90.0, 40.0) + vec2(0.19, 0.14) * idle_ms as f64;
    let span = VIEW - 2.0 * BOUNCER_RADIUS;
    vec2(bounce(travelled.x, span.x), bounce(travelled.y, span.y)) + BOUNCER_RADIUS
}

pub(crate) struct Target {
    pub center: Vec2,
    pub radius: f64,
    pub born_ms: u32,
    /// Which of the mode's radii it began with.
    size: usize,
    origin: Vec2,
    velocity: Vec2,
}

pub(crate) struct Click {
    pub at: Vec2,
    pub at_ms: u32,
    /// The size of the target that it hit.
    pub hit: Option<usize>,
    /// From the centre of the target that it hit or came nearest, in that target's radii.
    pub offset: Option<Vec2>,
}

pub(crate) struct Arena {
    pub settings: Settings,
    pub elapsed_ms: u32,
    pub score: u32,
    /// The view's top left.
    pub view: Vec2,
    /// Oldest first.
    pub targets: Vec<Target>,
    pub clicks: Vec<Click>,
    pub spawned_by_size: [u32; 3],
    spawns: Random,
}

impl Arena {
    pub(crate) fn new(settings: Settings, seed: u64) -> Self {
        Self {
            settings,
            elapsed_ms: 0,
            score: 0,
            view: (settings.size - VIEW) / 2.0,
            targets: Vec::new(),
            clicks: Vec::new(),
            spawned_by_size: [0; 3],
            spawns: Random::new(seed, "targets", 0),
        }
    }

    pub(crate) fn time_left_ms(&self) -> u32 {
        ROUND_MS + self.score / HITS_FOR_BONUS * BONUS_MS - self.elapsed_ms
    }

    /// Whether the latest hit added time.
    pub(crate) fn just_earned_bonus(&self) -> bool {
        self.score.is_multiple_of(HITS_FOR_BONUS)
    }

    pub(crate) fn advance(&mut self, ms: u32) {
        let Settings { size: arena, radii, shrink_ms, .. } = self.settings;
        let now = self.elapsed_ms + ms.min(self.time_left_ms());
        for number in self.elapsed_ms / SPAWN_MS + 1..=now / SPAWN_MS {
            self.spawn(number * SPAWN_MS);
        }
        self.elapsed_ms = now;
        for target in &mut self.targets {
            let (age_ms, full) = (f64::from(now - target.born_ms), radii[target.size]);
            let (travelled, span) = (target.origin - full + target.velocity * age_ms / 1000.0, arena - 2.0 * full);
            target.center = vec2(bounce(travelled.x, span.x), bounce(travelled.y, span.y)) + full;
            target.radius = shrink_ms.map_or(full, |life_ms| full * (1.0 - age_ms / f64::from(life_ms)));
        }
        self.targets.retain(|target| target.radius > 0.0);
    }

    fn spawn(&mut self, born_ms: u32) {
        let Settings { size: arena, radii, speed, .. } = self.settings;
        let size = self.spawns.index(radii.len());
        let radius = radii[size];
        let room = (arena - 2.0 * radius).to_array();
        let origin = Vec2::from(room.map(|room| f64::from(self.spawns.below(room as u32 + 1)))) + radius;
        let velocity = Vec2::from_angle(self.spawns.between(0.0, TAU)) * speed;
        self.spawned_by_size[size] += 1;
        self.targets.push(Target { center: origin, radius, born_ms, size, origin, velocity });
    }

    pub(crate) fn scrolls(&self) -> bool {
        self.settings.size != VIEW
    }

    /// Moves the view a tenth of its size, as far as one such step past the arena's edge.
    pub(crate) fn scroll(&mut self, direction: IVec2) {
        if self.scrolls() {
            let step = VIEW / 10.0;
            self.view = (self.view + direction.as_dvec2() * step).clamp(-step, self.settings.size - VIEW + step);
        }
    }

    /// Removes and returns the newest target under `at`.
    pub(crate) fn click(&mut self, at: Vec2) -> Option<Target> {
        let offset = |target: &Target| (at - target.center) / target.radius;
        let under = self.targets.iter().rposition(|target| at.distance(target.center) <= target.radius);
        let hit = under.map(|index| self.targets.remove(index));
        let nearest = || self.targets.iter().map(offset).min_by(|a, b| a.length().total_cmp(&b.length()));
        let offset = hit.as_ref().map(offset).or_else(nearest);
        self.clicks.push(Click { at, at_ms: self.elapsed_ms, hit: hit.as_ref().map(|target| target.size), offset });
        self.score += u32::from(hit.is_some());
        hit
    }

    /// Hits since the last miss.
    pub(crate) fn streak(&self) -> u32 {
        self.clicks.iter().rev().take_while(|click| click.hit.is_some()).count() as u32
    }
}

#[cfg(test)]
impl Arena {
    pub(crate) fn place(&mut self, center: Vec2, radius: f64) {
        let size = self.settings.radii.iter().position(|&known| known == radius).unwrap();
        self.targets.push(Target { center, radius, born_ms: 0, size, origin: center, velocity: Vec2::ZERO });
    }
}
