//! A round of Classic or one of its variants. Positions are in world units from the arena's top left.

use std::f64::consts::TAU;

use super::mode::{ArenaSettings, VIEW_SIZE};
use crate::engine::geometry::{IVec2, Vec2, bounce, vec2};
use crate::engine::random::Random;

const ROUND_MS: u32 = 20_000;
const SPAWN_EVERY_MS: u32 = 500;
const HITS_FOR_BONUS: u32 = 5;
const BONUS_MS: u32 = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TargetSize {
    Small,
    Medium,
    Large,
}

pub(crate) const TARGET_SIZES: [TargetSize; 3] = [TargetSize::Small, TargetSize::Medium, TargetSize::Large];

impl TargetSize {
    /// The radius before any shrinking.
    fn full_radius(self, settings: ArenaSettings) -> f64 {
        settings.radii[self as usize]
    }
}

pub(crate) struct Target {
    pub center: Vec2,
    pub radius: f64,
    pub spawned_at_ms: u32,
    size: TargetSize,
    origin: Vec2,
    velocity: Vec2,
}

impl Target {
    /// Works the place and radius out from the target's age, so that the frame rate changes nothing.
    fn update(&mut self, now_ms: u32, settings: ArenaSettings) {
        let age_ms = f64::from(now_ms - self.spawned_at_ms);
        let full_radius = self.size.full_radius(settings);
        let travelled = self.origin - full_radius + self.velocity * age_ms / 1000.0;
        let span = settings.size - 2.0 * full_radius;
        self.center = vec2(bounce(travelled.x, span.x), bounce(travelled.y, span.y)) + full_radius;
        self.radius = full_radius * settings.shrink_ms.map_or(1.0, |shrink_ms| 1.0 - age_ms / f64::from(shrink_ms));
    }
}

pub(crate) struct Shot {
    pub at: Vec2,
    pub at_ms: u32,
    /// The size of the target that the shot hit, or None for a miss.
    pub hit: Option<TargetSize>,
    /// The offset from the centre of the target that the shot hit or came nearest, in that target's radii.
    pub offset: Option<Vec2>,
}

pub(crate) struct Arena {
    pub settings: ArenaSettings,
    pub elapsed_ms: u32,
    pub score: u32,
    /// The top left corner of the part that is in sight.
    pub view_corner: Vec2,
    /// The targets, oldest first.
    pub targets: Vec<Target>,
    pub shots: Vec<Shot>,
    spawned_by_size: [u32; TARGET_SIZES.len()],
    random: Random,
}

impl Arena {
    pub(crate) fn new(settings: ArenaSettings, seed: u64) -> Self {
        Self {
            settings,
            elapsed_ms: 0,
            score: 0,
            view_corner: (settings.size - VIEW_SIZE) / 2.0,
            targets: Vec::new(),
            shots: Vec::new(),
            spawned_by_size: Default::default(),
            random: Random::new(seed, "targets", 0),
        }
    }

    pub(crate) fn time_left_ms(&self) -> u32 {
        ROUND_MS + self.score / HITS_FOR_BONUS * BONUS_MS - self.elapsed_ms
    }

    /// Whether the latest hit added time.
    pub(crate) fn just_earned_bonus(&self) -> bool {
        self.score.is_multiple_of(HITS_FOR_BONUS)
    }

    /// The number of hits since the last miss.
    pub(crate) fn streak(&self) -> u32 {
        self.shots.iter().rev().take_while(|shot| shot.hit.is_some()).count() as u32
    }

    /// How many targets of a size have appeared so far.
    pub(crate) fn spawned(&self, size: TargetSize) -> u32 {
        self.spawned_by_size[size as usize]
    }

    pub(crate) fn can_scroll(&self) -> bool {
        self.settings.size != VIEW_SIZE
    }

    pub(crate) fn advance(&mut self, ms: u32) {
        let now_ms = self.elapsed_ms + ms.min(self.time_left_ms());
        for number in self.elapsed_ms / SPAWN_EVERY_MS + 1..=now_ms / SPAWN_EVERY_MS {
            self.spawn(number * SPAWN_EVERY_MS);
        }
        self.elapsed_ms = now_ms;
        for target in &mut self.targets {
            target.update(now_ms, self.settings);
        }
        self.targets.retain(|target| target.radius > 0.0);
    }

    /// Moves the view by a tenth of its size.
    pub(crate) fn scroll(&mut self, direction: IVec2) {
        self.scroll_to(self.view_corner + direction.as_dvec2() * scroll_step());
    }

    /// The view stops one step past the arena's edge, so that the player sees the wall.
    pub(crate) fn scroll_to(&mut self, corner: Vec2) {
        if self.can_scroll() {
            self.view_corner = corner.clamp(-scroll_step(), self.settings.size - VIEW_SIZE + scroll_step());
        }
    }

    /// Removes and returns the newest target under `at`.
    pub(crate) fn shoot(&mut self, at: Vec2) -> Option<Target> {
        let index = self.targets.iter().rposition(|target| at.distance(target.center) <= target.radius);
        let hit = index.map(|index| self.targets.remove(index));
        let offset_from = |target: &Target| (at - target.center) / target.radius;
        let offset = match &hit {
            Some(target) => Some(offset_from(target)),
            None => self.targets.iter().map(offset_from).min_by(|a, b| a.length().total_cmp(&b.length())),
        };
        self.shots.push(Shot { at, at_ms: self.elapsed_ms, hit: hit.as_ref().map(|target| target.size), offset });
        self.score += u32::from(hit.is_some());
        hit
    }

    fn spawn(&mut self, spawned_at_ms: u32) {
        let size = self.random.pick(&TARGET_SIZES);
        let radius = size.full_radius(self.settings);
        let span = self.settings.size - 2.0 * radius;
        let x = self.random.below(span.x as u32 + 1);
        let y = self.random.below(span.y as u32 + 1);
        let origin = vec2(x.into(), y.into()) + radius;
        let velocity = Vec2::from_angle(self.random.between(0.0, TAU)) * self.settings.speed;
        self.spawned_by_size[size as usize] += 1;
        self.targets.push(Target { center: origin, radius, spawned_at_ms, size, origin, velocity });
    }
}

fn scroll_step() -> Vec2 {
    VIEW_SIZE / 10.0
}

#[cfg(test)]
impl Arena {
    /// Adds a target that stands still. `radius` must be one of the mode's.
    pub(crate) fn place(&mut self, center: Vec2, radius: f64) {
        let size = TARGET_SIZES.into_iter().find(|size| size.full_radius(self.settings) == radius).unwrap();
        self.targets.push(Target { center, radius, spawned_at_ms: 0, size, origin: center, velocity: Vec2::ZERO });
    }
}
