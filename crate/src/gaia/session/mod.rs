//! The application: which world is open, the one that it replaced, and what is waiting to be stored.

pub(crate) mod autosave;
pub(crate) mod card_editing;
pub(crate) mod kind_editing;
pub(crate) mod open_world;
pub(crate) mod playback;
mod sampling;
pub(crate) mod sandbox;
pub(crate) mod sprites;
pub(crate) mod unfinished_cards;

use crate::engine::diagnostic::{Diagnostic, Outcome, Reading};
use crate::engine::link::Link;
use crate::gaia::files::imagelist::{self, SpriteSet};
use crate::gaia::files::language::script;
use crate::gaia::files::load::{self, DEFAULT_WORLD};
use crate::gaia::files::origin::Loaded;
use crate::gaia::files::stored::save;
use crate::gaia::files::world_link;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::world::World;
use autosave::{DrawThumbnail, RecordDetails, SavePart, WorldToStore};
use open_world::{Edited, OpenWorld};
use sandbox::Action;
use sprites::{DecodeRequest, SpriteChange};

/// Another world has become the current one.
#[must_use]
pub(crate) struct Opened {
    /// The sprites that came inside its save, for the shell to decode.
    pub embedded_sprites: Option<DecodeRequest>,
    pub is_from_link: bool,
}

/// What a file turned out to be.
pub(crate) enum OpenedFile {
    World(Opened),
    ImageList,
    Rules { edited: Option<Edited>, first_changed_kind: Option<String>, notes: Vec<Diagnostic> },
}

pub(crate) struct Session {
    /// Tells this run's records from those of other runs and other tabs.
    run_id: u64,
    /// Seeds the samples and the files that are opened from now on.
    seed: u64,
    current: OpenWorld,
    /// The user's last own world, after another has replaced it.
    previous: Option<OpenWorld>,
    worlds_opened: u64,
    has_offered_resume: bool,
    draw_thumbnail: DrawThumbnail,
    /// The records that have yet to be handed to the page, oldest first.
    records: Vec<WorldToStore>,
}

impl Session {
    pub(crate) fn new(seed: u64, draw_thumbnail: DrawThumbnail) -> Self {
        Self {
            run_id: seed,
            seed,
            current: OpenWorld::from_sample(DEFAULT_WORLD, seed, seed, 0).expect("the default world is tested"),
            previous: None,
            worlds_opened: 0,
            has_offered_resume: false,
            draw_thumbnail,
            records: Vec::new(),
        }
    }

    pub(crate) fn current(&self) -> &OpenWorld {
        &self.current
    }

    pub(crate) fn current_mut(&mut self) -> &mut OpenWorld {
        &mut self.current
    }

    pub(crate) fn previous(&self) -> Option<&OpenWorld> {
        self.previous.as_ref()
    }

    pub(crate) fn world(&self) -> &World {
        self.current.world()
    }

    /// Whether the newest kept world should be opened now. That is offered only once, and never over an own world.
    pub(crate) fn should_resume(&mut self) -> bool {
        !std::mem::replace(&mut self.has_offered_resume, true) && !self.current.is_own()
    }

    /// Opens the world in a link. A link's seed restarts the default world, unless the user has one of their own open.
    pub(crate) fn follow_link(&mut self, link: &Link) -> Outcome<Option<Opened>> {
        let contents = world_link::read(link)?;
        self.seed = contents.seed.unwrap_or(self.seed);
        if let Some((loaded, name)) = contents.world {
            Ok(Some(Opened { is_from_link: true, ..self.open_own(loaded, &name) }))
        } else if contents.seed.is_some() && !self.current.is_own() {
            self.open_default().map(Some)
        } else {
            Ok(None)
        }
    }

    pub(crate) fn open_default(&mut self) -> Outcome<Opened> {
        self.open_sample(DEFAULT_WORLD)
    }

    pub(crate) fn open_sample(&mut self, text: &str) -> Outcome<Opened> {
        let sample = OpenWorld::from_sample(text, self.seed, self.run_id, self.worlds_opened + 1)?;
        self.worlds_opened += 1;
        Ok(self.switch_to(sample))
    }

    pub(crate) fn open_empty(&mut self, cols: i64, rows: i64, cast: Cast, name: &str) -> Outcome<Opened> {
        Ok(self.open_own(load::empty(cols, rows, cast, self.seed)?, name))
    }

    /// Opens a world, or adds an imagelist or rules to the current one.
    pub(crate) fn open_file(&mut self, name: &str, text: &str) -> Outcome<OpenedFile> {
        if !save::looks_like_save(text) && imagelist::looks_like_imagelist(text) {
            self.current.await_images(imagelist::parse(text)?);
            Ok(OpenedFile::ImageList)
        } else if script::looks_like_rules(text) {
            let Reading { value: change, notes } = load::rules(text, self.world())?;
            let before = &self.world().rulebook().definitions;
            let first_changed = change.rulebook.definitions.iter().find(|kind| !before.contains(kind));
            let first_changed_kind = first_changed.map(|kind| kind.name.clone());
            Ok(OpenedFile::Rules { edited: self.current.act(Action::ChangeRules(change)), first_changed_kind, notes })
        } else {
            Ok(OpenedFile::World(self.open_own(load::file(text, self.seed)?, name)))
        }
    }

    /// Opens the save of a kept world. `finish_restoring` follows with the rest of its record.
    pub(crate) fn restore(&mut self, save: &str, name: &str) -> Outcome<Opened> {
        Ok(self.open_own(save::read(save)?, name))
    }

    pub(crate) fn finish_restoring(&mut self, details: RecordDetails) {
        self.current.continue_record(details);
        // The list of kept worlds recognises the open one by its new id, which only a new record has.
        self.store_changes();
    }

    /// Returns to the previous world, if there is one.
    pub(crate) fn go_back(&mut self) -> Option<Opened> {
        let previous = self.previous.take()?;
        Some(self.switch_to(previous))
    }

    /// Returns whether the kept world with that id is the current or the previous one.
    pub(crate) fn rename(&mut self, id: &str, name: String) -> bool {
        let mut worlds = std::iter::once(&mut self.current).chain(&mut self.previous);
        let Some(world) = worlds.find(|world| world.id() == id) else { return false };
        world.rename(name);
        true
    }

    /// Stops offering to go back to a kept world that has been deleted.
    pub(crate) fn note_deleted(&mut self, id: &str) {
        self.previous.take_if(|previous| previous.id() == id);
    }

    /// Gives decoded sprites to the world that asked for them, which may have been replaced while they were decoded.
    /// Sprites that would replace others go on a copy of that world, which `name_copy` names.
    pub(crate) fn use_sprites(&mut self, serial: u64, sprite_set: SpriteSet, name_copy: fn(&str) -> String) {
        let mut worlds = std::iter::once(&mut self.current).chain(&mut self.previous);
        let Some(world) = worlds.find(|world| world.serial() == serial) else { return };
        match world.assess_sprites(&sprite_set) {
            SpriteChange::Adds => {}
            SpriteChange::Replaces => {
                self.records.extend(world.take_record(self.draw_thumbnail));
                world.become_copy(name_copy(world.name()));
            }
            SpriteChange::Unusable => return,
        }
        world.set_sprites(sprite_set);
        self.records.extend(world.take_record(self.draw_thumbnail));
    }

    /// The page may be about to close, so nothing can wait for the autosave.
    pub(crate) fn lose_focus(&mut self) {
        self.store_changes();
    }

    /// Stores the current world now, if it has changes.
    pub(crate) fn store_changes(&mut self) {
        self.records.extend(self.current.take_record(self.draw_thumbnail));
    }

    /// Stores the current world now if it is the user's own, even without changes.
    pub(crate) fn store_again(&mut self) {
        self.current.note_change();
        self.store_changes();
    }

    /// Writes one part of the current world's save, if that is due. The last part goes into a record instead.
    pub(crate) fn autosave(&mut self, elapsed_ms: u32) -> Option<SavePart> {
        self.current.autosave(elapsed_ms, self.draw_thumbnail, &mut self.records)
    }

    pub(crate) fn take_records(&mut self) -> Vec<WorldToStore> {
        std::mem::take(&mut self.records)
    }

    fn open_own(&mut self, mut loaded: Loaded, name: &str) -> Opened {
        self.worlds_opened += 1;
        let embedded = std::mem::take(&mut loaded.origin.sprites);
        let mut world = OpenWorld::new(loaded, name, self.run_id, self.worlds_opened);
        world.note_edit();
        Opened { embedded_sprites: DecodeRequest::for_embedded(world.serial(), &embedded), ..self.switch_to(world) }
    }

    fn switch_to(&mut self, mut world: OpenWorld) -> Opened {
        self.current.act(Action::EndStroke);
        self.store_changes();
        // At the last world's speed, a game might be over before it is seen.
        if !world.world().has_player() {
            world.set_speed(self.current.playback().speed());
        }
        // Storing the world again makes it the newest, which is the one that the next visit resumes.
        world.note_change();
        let old = std::mem::replace(&mut self.current, world);
        if old.is_own() {
            self.previous = Some(old);
        }
        Opened { embedded_sprites: None, is_from_link: false }
    }
}
