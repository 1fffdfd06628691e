//! One world that is open, with its name, its undo history, its speed, its sprites and its autosave.

use super::autosave::{Autosave, SavePart, SaveProgress};
use super::kept_worlds::{KeptWorlds, WorldContents};
use super::kind_editing;
use super::playback::Playback;
use super::sampling::Sampler;
use super::sandbox::{Action, Sandbox};
use super::sprites::{CustomSprites, DecodeRequest, SpriteChange};
use crate::engine::clock::Budget;
use crate::engine::collection::item::ItemRef;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::gaia::files::census::Census;
use crate::gaia::files::imagelist::{ImageList, SpriteSet};
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::origin::{EmbeddedSprite, Loaded, Origin};
use crate::gaia::files::stored::kept_world::{KeptWorld, Source};
use crate::gaia::files::stored::{save, save_writer};
use crate::gaia::files::{load, world_link};
use crate::gaia::rules::entity::Id;
use crate::gaia::rules::events::EventListener;
use crate::gaia::rules::kinds::language::KindId;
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
    sampler: Sampler,
    sprites: CustomSprites,
    autosave: Autosave,
    /// Until this is true, a missing player has only not been placed yet, and the game is not over.
    has_had_player: bool,
    /// The name of the file of rules that was the last edit, if one was.
    pub(super) last_rules_file: Option<String>,
    /// The name has got a number, as another tab or a backup has a world of that name. The user has yet to be told.
    pub(super) was_numbered: bool,
}

impl OpenWorld {
    pub(super) fn new(Loaded { world, origin, warnings }: Loaded, name: &str, serial: u64) -> Self {
        let was_in_file = |kind: KindId| origin.first_values(&world.kinds()[kind].name).is_some();
        Self {
            serial,
            name: name.into(),
            blurb: String::new(),
            warnings,
            has_had_player: world.has_player() || kind_lists::player_kind(&world, &origin).is_some_and(was_in_file),
            origin,
            sandbox: Sandbox::new(world),
            playback: Playback::default(),
            sampler: Sampler::default(),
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
        self.sampler.census()
    }

    pub(crate) fn sprites(&self) -> &CustomSprites {
        &self.sprites
    }

    /// The player's kind, if the world had something to steer and can't have again.
    pub(crate) fn lost_player(&self) -> Option<KindId> {
        let world = self.world();
        let is_steered = |kind: KindId| world.kinds()[kind].behavior.is_steered;
        let player = kind_lists::player_kind(world, &self.origin)?;
        (self.has_had_player && !kind_lists::possible_kinds(world).into_iter().any(is_steered)).then_some(player)
    }

    /// The file name and the text of a save to download.
    pub(crate) fn save_file(&self, sprites: Vec<EmbeddedSprite>) -> (String, String) {
        (save::file_name(&self.name), save_writer::write_with(self.world(), &self.origin, sprites))
    }

    /// The query of a link that holds the world, or None if the world is too large for one.
    pub(crate) fn link(&self) -> Option<String> {
        world_link::write(self.world(), &self.origin, &self.name)
    }

    /// Returns None while an edit is incomplete, and for an action that changed nothing.
    pub(crate) fn act(&mut self, action: Action) -> Option<Edited> {
        let had_player = self.world().has_player();
        // Starting a sample again is no reason to keep it.
        let is_worth_keeping = self.is_own() || !matches!(action, Action::Restart(_));
        if matches!(action, Action::Hold(Some(_)) | Action::Nudge(_)) && had_player {
            self.autosave.note_steered(&self.sandbox.world);
        }
        if !self.sandbox.act(action) {
            return None;
        }
        if is_worth_keeping {
            self.note_edit();
        }
        let has_player = self.world().has_player();
        self.has_had_player |= has_player;
        Some(Edited { gained_player: has_player && !had_player })
    }

    pub(crate) fn populate(&mut self) -> Option<Edited> {
        let kinds = kind_lists::scattered_kinds(self.world(), &self.origin);
        let change = kind_editing::scatter_with_shares(self.world(), &kinds);
        self.act(change.map_or(Action::Populate(kinds), Action::ChangeRules))
    }

    pub(crate) fn restart(&mut self) -> Option<Edited> {
        self.act(Action::Restart(kind_lists::restart(self.world(), &self.origin)?))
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
        let before_ms = self.world().now_ms();
        let is_stepping = self.playback.step_end_ms().is_some();
        let steered_before = self.world().steering.steered_turns;
        self.playback.run(&mut self.sandbox.world, &mut self.sampler, elapsed_ms, budget, listener);
        let has_run = is_stepping || self.world().now_ms() > before_ms;
        if self.world().steering.steered_turns > steered_before {
            // A store may fall between a key and the steps that it causes.
            self.autosave.note_steered(&self.sandbox.world);
        }
        if has_run {
            self.note_running();
        }
        has_run
    }

    /// Pauses, and has the coming frames run the world up to the selected walker's next turn, or else for a moment.
    pub(crate) fn step(&mut self, selected: Option<Id>) {
        self.set_paused(true);
        let world = self.world();
        let from_ms = self.playback.step_end_ms().unwrap_or(world.now_ms());
        let selected = selected.and_then(|id| world.entities().get(id));
        let walker = selected.filter(|entity| world.kind(entity).behavior.walks);
        let end_ms = walker.map_or(from_ms + STEP_MS, |entity| entity.due_ms.clamp(from_ms, from_ms + LONGEST_STEP_MS));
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

    /// Runs or stands as `other` does. A game always stands: its player is in another tab, and here it would be lost.
    pub(super) fn keep_pace_of(&mut self, other: &Self) {
        self.playback.set_paused(other.playback.paused || self.world().has_player());
        self.set_speed(other.playback.speed());
    }
}

/// Storing.
impl OpenWorld {
    /// None until the world has been stored.
    pub(super) fn item(&self) -> Option<&ItemRef> {
        self.autosave.item()
    }

    pub(super) fn set_source(&mut self, source: Source) {
        self.autosave.set_source(source);
    }

    pub(super) fn continue_item(&mut self, item: ItemRef, source: Option<Source>) {
        self.autosave = Autosave::continuing(item, source, &self.sandbox.world);
    }

    /// Takes all but the save from a kept world's contents.
    pub(super) fn take_over(&mut self, WorldContents { paused, notes, sprite_set, charts, .. }: WorldContents) {
        self.sprites.set(sprite_set);
        self.warnings = notes;
        self.playback.set_paused(paused);
        self.sampler = Sampler::resume(charts.unwrap_or_default(), self.world());
    }

    /// Goes on as a new kept world, and leaves the old one as it is now.
    pub(super) fn become_copy(&mut self, name: &str, kept: &mut KeptWorlds) {
        self.store_changes(kept);
        self.autosave = Autosave::default();
        self.name = kept.unused_name(name);
    }

    /// A stroke under way is work too, although it is stored only at its end.
    pub(super) fn is_behind(&self, kept: &KeptWorlds) -> bool {
        // Mere time in another tab is no reason to move a paused world, or to end an undo history.
        let follows_running = !self.playback.paused && !self.sandbox.can_undo();
        !self.sandbox.is_in_stroke() && self.autosave.is_behind(&kept.collection, self.world(), follows_running)
    }

    /// Takes the name under which the world is now listed. If it has been deleted, it is no longer the user's own.
    pub(super) fn follow_item(&mut self, kept: &KeptWorlds) {
        self.autosave.follow_renaming(&kept.collection);
        let Some(item) = self.item() else { return };
        if let Some(now) = kept.collection.successor(item) {
            let name = kept.listed_names().remove(now.key).unwrap_or_default();
            self.was_numbered |= name != self.name && name != now.data.name;
            self.name = name;
        } else if !self.autosave.has_work() {
            self.autosave = Autosave::default();
        }
    }

    pub(super) fn note_edit(&mut self) {
        self.last_rules_file = None;
        self.autosave.note_edit(&self.sandbox.world);
    }

    pub(super) fn note_change(&mut self) {
        self.autosave.note_change(&self.sandbox.world);
    }

    fn note_running(&mut self) {
        self.has_had_player |= self.world().has_player();
        self.autosave.note_running(&self.sandbox.world);
    }

    /// Stores the whole save at once, if the world has unstored changes.
    pub(super) fn store_changes(&mut self, kept: &mut KeptWorlds) {
        if self.autosave.has_changes() {
            let text = save_writer::write(self.world(), &self.origin);
            self.store(SavePart { text, is_first: true }, self.world().now_ms(), kept);
        }
    }

    /// Returns the next part of a save that is due. The last part is stored instead.
    pub(super) fn autosave(&mut self, elapsed_ms: u32, kept: &mut KeptWorlds) -> Option<SavePart> {
        match self.autosave.advance(elapsed_ms, &self.sandbox.world, &self.origin)? {
            SaveProgress::Part(part) => Some(part),
            SaveProgress::LastPart { part, time_ms } => {
                self.store(part, time_ms, kept);
                if self.world().now_ms() > time_ms {
                    self.note_running();
                }
                None
            }
        }
    }

    fn store(&mut self, last_part: SavePart, time_ms: u64, kept: &mut KeptWorlds) {
        if self.autosave.fork_if_far_behind(&kept.collection, time_ms) {
            self.name = kept.unused_name(&self.name);
            self.was_numbered = true;
        }
        let has_edits = self.autosave.has_edits();
        let thumbnail = Some((kept.draw_thumbnail)(self.world()));
        let source = self.autosave.source_at(time_ms);
        let world = KeptWorld { name: self.name.clone(), thumbnail, source, renamings: 0 };
        let Some(item) = self.autosave.write(&mut kept.collection, world, time_ms) else { return };
        kept.attach(&item, self.contents_with(last_part.text), has_edits, !last_part.is_first);
        // The new revision may be a rival of one that another tab has just made.
        self.follow_item(kept);
    }

    pub(super) fn whole_contents(&self) -> WorldContents {
        self.contents_with(save_writer::write(self.world(), &self.origin))
    }

    fn contents_with(&self, save: String) -> WorldContents {
        WorldContents {
            save,
            paused: self.playback.paused,
            notes: self.warnings.clone(),
            sprite_set: self.sprites.current().cloned(),
            charts: Some(self.sampler.to_stored()),
        }
    }
}
