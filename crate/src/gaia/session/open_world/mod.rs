//! One world that is open, with its name, its undo history, its speed, its sprites and its autosave.

pub(crate) mod playing;
mod storing;

use super::autosave::Autosave;
use super::kind_editing;
use super::playback::Playback;
use super::sandbox::{Action, Sandbox};
use super::sprites::{CustomSprites, DecodeRequest, SpriteChange};
use super::starting::StartAction;
use crate::engine::clock::Budget;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::gaia::files::census::Census;
use crate::gaia::files::imagelist::{ImageList, SpriteSet};
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::load;
use crate::gaia::files::origin::{EmbeddedSprite, Loaded, Origin};
use crate::gaia::files::stored::kept_world::Best;
use crate::gaia::files::stored::{save, save_writer};
use crate::gaia::files::world_link::{self, Shared};
use crate::gaia::rules::entity::Id;
use crate::gaia::rules::events::EventListener;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::progress::Ending;
use crate::gaia::rules::start::Start;
use crate::gaia::rules::world::World;

const STEP_MS: u64 = 250;
const LONGEST_STEP_MS: u64 = 10_000;

/// An edit is complete.
#[derive(Clone, Copy)]
pub(crate) struct Edited {
    /// The world had nothing to steer until now.
    pub gained_player: bool,
}

pub(crate) struct OpenWorld {
    /// Tells this world from the others that the session has opened.
    serial: u64,
    name: String,
    /// What a sample is about. Empty for other worlds.
    blurb: String,
    /// What was left out or changed as the world's file was read.
    warnings: Vec<Diagnostic>,
    origin: Origin,
    sandbox: Sandbox,
    playback: Playback,
    sprites: CustomSprites,
    autosave: Autosave,
    /// Until this is true, a missing player has only not been placed yet, and the game is not over.
    has_had_player: bool,
    /// The user is playing the world as a game, and not editing or watching it.
    wants_full_screen: bool,
    pub(super) bests: Vec<Best>,
    /// The name of the file of rules that was the last edit, if one was.
    pub(super) last_rules_file: Option<String>,
    /// The name has got a number, as another tab or a backup has a world of that name. The user has yet to be told.
    pub(super) was_numbered: bool,
}

impl OpenWorld {
    pub(super) fn new(Loaded { world, origin, warnings }: Loaded, name: &str, serial: u64) -> Self {
        let was_in_file = |kind: KindId| origin.first_values(&world.kinds()[kind].name).is_some();
        let wants_full_screen =
            world.is_game() && !world.is_start && !world.progress.is_built_on && !world.progress.is_practice;
        let mut playback = Playback::default();
        playback.set_paused(wants_full_screen);
        Self {
            wants_full_screen,
            bests: Vec::new(),
            serial,
            name: name.into(),
            blurb: String::new(),
            warnings,
            has_had_player: world.has_player() || kind_lists::player_kind(&world, &origin).is_some_and(was_in_file),
            origin,
            sandbox: Sandbox::new(world),
            playback,
            sprites: CustomSprites::default(),
            autosave: Autosave::default(),
            last_rules_file: None,
            was_numbered: false,
        }
    }

    pub(super) fn from_sample(text: &str, seed: u64, serial: u64) -> Outcome<Self> {
        let [title, blurb] = load::title_and_blurb(text);
        Ok(Self { blurb: blurb.into(), ..Self::new(load::file(text, seed)?, title, serial) })
    }

    pub(crate) fn serial(&self) -> u64 {
        self.serial
    }

    /// Whether the user has uploaded or edited the world, which an untouched sample is not.
    pub(crate) fn is_own(&self) -> bool {
        self.autosave.is_own()
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn blurb(&self) -> &str {
        &self.blurb
    }

    pub(crate) fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(crate) fn world(&self) -> &World {
        &self.sandbox.world
    }

    #[cfg(test)]
    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.sandbox.world
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(crate) fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    pub(crate) fn playback(&self) -> &Playback {
        &self.playback
    }

    /// The samples that the charts show.
    pub(crate) fn census(&self) -> &Census {
        self.sandbox.sampler.census()
    }

    pub(crate) fn sprites(&self) -> &CustomSprites {
        &self.sprites
    }

    /// The player's kind, if the world had something to steer and can't have again.
    pub(crate) fn lost_player(&self) -> Option<KindId> {
        let world = self.world();
        let player = kind_lists::player_kind(world, &self.origin)?;
        (self.has_had_player && !world.is_start && !world.can_have_player()).then_some(player)
    }

    /// The file name and the text of a save to download.
    pub(crate) fn save_file(&self, sprites: Vec<EmbeddedSprite>) -> (String, String) {
        (save::file_name(&self.name), save_writer::write_with(self.world(), &self.origin, sprites))
    }

    /// The query of a link that holds the world, or None if the world is too large for one.
    pub(crate) fn link(&self, shared: Shared) -> Option<String> {
        world_link::write(self.world(), &self.origin, &self.name, shared)
    }

    /// Returns None while an edit is incomplete, and for an action that changed nothing.
    pub(crate) fn act(&mut self, action: Action) -> Option<Edited> {
        let had_player = self.world().has_player();
        let swaps = self.sandbox.swaps();
        if matches!(action, Action::Hold { arrow: Some(_), .. } | Action::Tap(_)) && self.world().can_be_steered() {
            self.autosave.note_steered(&self.sandbox.world);
        }
        if !self.sandbox.act(action) {
            return None;
        }
        let is_swapped = self.sandbox.swaps() != swaps;
        // Undoing a restart is no more reason to keep a sample than the restart was.
        if self.is_own() || !is_swapped {
            self.note_edit();
        }
        if is_swapped {
            // A finished level that undo has brought back must not go straight on to the next again.
            self.playback.paused |= self.world().progress.ending == Some(Ending::LevelFinished);
            self.note_swap();
        }
        let has_player = self.world().has_player();
        self.has_had_player |= has_player;
        Some(Edited { gained_player: has_player && !had_player })
    }

    pub(crate) fn populate(&mut self) -> Option<Edited> {
        let kinds = kind_lists::scattered_kinds(self.world(), &self.origin);
        let change = kind_editing::scatter_with_shares(self.world(), &kinds);
        self.act(change.map_or(Action::Populate(kinds), |change| Action::ChangeRules(change.into())))
    }

    /// Running a sample or a link again is no reason to keep it, even with a new seed.
    pub(super) fn start(&mut self, action: StartAction) -> Outcome {
        let was_standing = self.world().is_start || self.world().result().is_some();
        self.sandbox.start(action)?;
        if action.changes_start() && (action != StartAction::NewSeed || self.is_own()) {
            self.note_edit();
        } else {
            self.autosave.note_new_run(&self.sandbox.world);
        }
        self.playback.paused &= !was_standing;
        self.wants_full_screen &= !self.world().is_start;
        self.note_swap();
        Ok(())
    }

    /// Takes rules that differ only in a slider. Like a new seed, that is no reason to keep a sample or a link.
    pub(super) fn adjust_rules(&mut self, slider: &str, rulebook: Rulebook) {
        self.sandbox.adjust_rules(slider, rulebook);
        self.note_edit_if_own();
    }

    /// Begins a run from a start that differs from the world's only in its sliders and its seed.
    pub(super) fn run_variant(&mut self, slider: &str, start: &Start) {
        self.sandbox.run_variant(slider, start);
        self.note_edit_if_own();
        self.note_swap();
    }

    fn note_edit_if_own(&mut self) {
        if self.is_own() {
            self.note_edit();
        }
    }

    fn note_swap(&mut self) {
        self.has_had_player = self.world().has_player();
        // This drops a step or a debt of time, which belonged to the other world.
        self.playback.set_paused(self.playback.paused);
    }

    pub(super) fn rename(&mut self, name: String) {
        self.name = name;
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        if self.playback.paused != paused {
            self.playback.set_paused(paused);
            if paused && self.is_own() && self.world().has_player() {
                // Pausing is a move of the game, which another tab's running must not overtake.
                self.autosave.note_steered(&self.sandbox.world);
            }
            self.note_change();
        }
    }

    pub(crate) fn set_speed(&mut self, quarters: u32) {
        self.playback.set_speed(quarters);
    }

    /// Runs the world for a frame. Returns whether any of it has run.
    pub(crate) fn run(&mut self, elapsed_ms: u32, budget: Budget, listener: EventListener) -> bool {
        if self.world().is_start {
            return false;
        } else if self.world().progress.ending.is_some() {
            return self.wind_down(elapsed_ms);
        }
        let before_ms = self.world().now_ms();
        let is_stepping = self.playback.step_end_ms().is_some();
        let steered_before = self.world().steering.steered_turns;
        self.playback.run(&mut self.sandbox.world, &mut self.sandbox.sampler, elapsed_ms, budget, listener);
        let has_run = is_stepping || self.world().now_ms() > before_ms || self.world().progress.ending.is_some();
        if self.world().steering.steered_turns > steered_before {
            // A store may fall between a key and the steps that it causes.
            self.autosave.note_steered(&self.sandbox.world);
        }
        if has_run {
            self.sandbox.world.progress.is_practice |= self.world().is_game() && !self.is_full_screen();
            self.note_running();
        }
        has_run
    }

    /// Pauses, and has the coming frames run the world to its next generation, the selected walker's next turn, or else
    /// for a moment.
    pub(crate) fn step(&mut self, selected: Option<Id>) {
        self.set_paused(true);
        let world = self.world();
        let from_ms = self.playback.step_end_ms().unwrap_or(world.now_ms());
        let selected = selected.and_then(|id| world.entities().get(id));
        let walker = selected.filter(|entity| world.kind(entity).behavior.walks);
        let end_ms = match world.generation_ms() {
            Some(generation_ms) => (from_ms + 1).next_multiple_of(generation_ms.into()),
            None => walker.map_or(from_ms + STEP_MS, |entity| entity.due_ms.clamp(from_ms, from_ms + LONGEST_STEP_MS)),
        };
        self.playback.step_to(end_ms);
    }

    /// Asks for the offered images that the world's imagelist has a use for, if there are any.
    pub(crate) fn request_images(&self, paths: &[String]) -> Option<DecodeRequest> {
        self.sprites.request_images(self.serial, paths)
    }

    /// Asks for the one offered image, to replace a kind's frames.
    pub(crate) fn request_kind_image(&mut self, kind: &str) -> DecodeRequest {
        self.sprites.request_kind_image(self.serial, kind)
    }

    pub(super) fn await_images(&mut self, list: ImageList) {
        self.sprites.await_images(list);
    }

    pub(super) fn assess_sprites(&mut self, sprite_set: &SpriteSet) -> SpriteChange {
        self.sprites.assess(sprite_set)
    }

    pub(super) fn set_sprites(&mut self, sprite_set: SpriteSet) {
        self.sprites.set(Some(sprite_set));
        self.note_edit();
    }

    /// Goes on editing the level that `other` was, if this is a mere run of the game in another tab. Otherwise the
    /// user's next strokes would be part of that run, and not of the start.
    pub(super) fn keep_editing_of(&mut self, other: &Self) {
        let world = self.world();
        if other.world().is_start && world.is_game() && !world.is_start && !world.progress.is_built_on {
            let level = other.world().progress.level.min(world.levels.len() - 1);
            self.sandbox = Sandbox::new(Start::of(world).to_edit(level));
        }
    }

    /// Runs or stands as `other` does. A game always stands: its player is in another tab, and here it would be lost.
    pub(super) fn keep_pace_of(&mut self, other: &Self) {
        self.wants_full_screen = other.wants_full_screen;
        self.playback.set_paused(other.playback.paused || self.world().has_player());
        self.set_speed(other.playback.speed());
    }
}
