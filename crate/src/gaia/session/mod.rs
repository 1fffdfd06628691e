//! The application: which world is open, the one that it replaced, and those that are kept.

pub(crate) mod autosave;
pub(crate) mod card_editing;
mod experiments;
mod games;
pub(crate) mod keeping;
pub(crate) mod kept_worlds;
pub(crate) mod kind_editing;
pub(crate) mod open_world;
pub(crate) mod playback;
pub(crate) mod results;
mod sampling;
pub(crate) mod sandbox;
pub(crate) mod sprites;
pub(crate) mod starting;
pub(crate) mod unfinished_cards;

use crate::engine::diagnostic::{Diagnostic, Outcome, Reading};
use crate::engine::random::hash;
use crate::gaia::files::experiment::Request;
use crate::gaia::files::imagelist::{self, SpriteSet};
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::language::script;
use crate::gaia::files::load::{self, DEFAULT_WORLD};
use crate::gaia::files::origin::Loaded;
use crate::gaia::files::stored::kept_world::Source;
use crate::gaia::files::stored::save;
use crate::gaia::files::world_link::{LinkContents, LinkedWorld};
use crate::gaia::rules::editing::actions::RuleChange;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::world::World;
use kept_worlds::{DrawThumbnail, KeptWorlds};
use open_world::{Edited, OpenWorld};
use results::Results;
use sandbox::Action;
use sprites::{DecodeRequest, SpriteChange};

/// After this much running, opening a world's file again no longer replaces the kept world.
const REPLACEABLE_BY_FILE_MS: u64 = 10_000;

/// Another world has become the current one.
#[derive(Default)]
#[must_use]
pub(crate) struct Opened {
    /// The sprites that came inside its save, for the shell to decode.
    pub embedded_sprites: Option<DecodeRequest>,
    pub is_from_link: bool,
    /// It is new, so the user's next step is to build.
    pub is_for_building: bool,
}

/// What a link has led to.
pub(crate) enum FollowedLink {
    Opened(Opened),
    /// The shell has to fetch the sample before anything can open.
    NeedsSample {
        name: String,
        experiment: Option<Request>,
    },
    SameWorld,
}

/// What a file turned out to be.
pub(crate) enum OpenedFile {
    World(Opened),
    ImageList,
    Rules { edited: Option<Edited>, first_changed_kind: Option<String>, notes: Vec<Diagnostic> },
}

pub(crate) struct Session {
    /// Seeds the samples and the files that are opened from now on.
    seed: u64,
    current: OpenWorld,
    /// The user's last own world, after another has replaced it.
    previous: Option<OpenWorld>,
    worlds_opened: u64,
    has_offered_resume: bool,
    kept: KeptWorlds,
    /// The key of the row that was last asked for to follow another tab, so that each frame doesn't ask again.
    followed_key: Option<String>,
    /// The latest experiment on the current world.
    results: Option<Results>,
    experiments_begun: u32,
}

impl Session {
    pub(crate) fn new(seed: u64, draw_thumbnail: DrawThumbnail) -> Self {
        Self {
            seed,
            current: OpenWorld::from_sample(DEFAULT_WORLD, seed, 0).expect("the default world is tested"),
            previous: None,
            worlds_opened: 0,
            has_offered_resume: false,
            kept: KeptWorlds::new(seed, draw_thumbnail),
            followed_key: None,
            results: None,
            experiments_begun: 0,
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

    /// Opens the world in a link. A link's seed restarts the default world, unless the user has one of their own open.
    pub(crate) fn follow_link(&mut self, contents: LinkContents) -> Outcome<FollowedLink> {
        self.seed = contents.seed.unwrap_or(self.seed);
        if let Some(linked) = contents.world {
            self.open_linked(linked, contents.experiment).map(FollowedLink::Opened)
        } else if let Some(name) = contents.sample {
            Ok(FollowedLink::NeedsSample { name, experiment: contents.experiment })
        } else if contents.seed.is_some() && !self.current.is_own() {
            self.open_default().map(FollowedLink::Opened)
        } else {
            let is_new = |request: &Request| self.results().is_none_or(|shown| shown.experiment.request != *request);
            if let Some(request) = contents.experiment.filter(is_new) {
                self.begin_experiment(request)?;
            }
            Ok(FollowedLink::SameWorld)
        }
    }

    pub(crate) fn open_default(&mut self) -> Outcome<Opened> {
        self.open_sample(DEFAULT_WORLD)
    }

    pub(crate) fn open_sample(&mut self, text: &str) -> Outcome<Opened> {
        let mut sample = OpenWorld::from_sample(text, self.seed, self.worlds_opened + 1)?;
        sample.set_source(Source { hash: source_hash("", text), lasts_until_ms: None });
        self.worlds_opened += 1;
        self.switch_to(sample);
        Ok(Opened::default())
    }

    pub(crate) fn open_empty(&mut self, cols: i64, rows: i64, cast: Cast, name: &str) -> Outcome<Opened> {
        let mut loaded = load::empty(cols, rows, cast, self.seed)?;
        loaded.world.is_start = true;
        self.leave_current();
        Ok(Opened { is_for_building: true, ..self.open_own(loaded, name) })
    }

    /// Opens a world, or adds an imagelist or rules to the current one. `name_copy` is for `add_rules`.
    pub(crate) fn open_file(
        &mut self,
        name: &str,
        text: &str,
        name_copy: fn(&str, &str) -> String,
    ) -> Outcome<OpenedFile> {
        if !save::looks_like_save(text) && imagelist::looks_like_imagelist(text) {
            self.current.await_images(imagelist::parse(text)?);
            Ok(OpenedFile::ImageList)
        } else if script::looks_like_rules(text) {
            let Reading { value: change, notes } = load::rules(text, self.world())?;
            let before = &self.world().rulebook().definitions;
            let first_changed = change.rulebook.definitions.iter().find(|kind| !before.contains(kind));
            let first_changed_kind = first_changed.map(|kind| kind.name.clone());
            Ok(OpenedFile::Rules { edited: self.add_rules(change, name, name_copy), first_changed_kind, notes })
        } else {
            Ok(OpenedFile::World(self.open_uploaded(load::file(text, self.seed)?, name, text)))
        }
    }

    /// Returns to the previous world, if there is one.
    pub(crate) fn go_back(&mut self) -> Option<Opened> {
        let previous = self.previous.take()?;
        self.switch_to(previous);
        Some(Opened::default())
    }

    /// Gives decoded sprites to the world that asked for them, which may have been replaced while they were decoded.
    /// Sprites that would replace others go on a copy of that world, which `name_copy` names.
    pub(crate) fn use_sprites(&mut self, serial: u64, sprite_set: SpriteSet, name_copy: fn(&str) -> String) {
        let mut worlds = std::iter::once(&mut self.current).chain(&mut self.previous);
        let Some(world) = worlds.find(|world| world.serial() == serial) else { return };
        match world.assess_sprites(&sprite_set) {
            SpriteChange::Adds => {}
            SpriteChange::Replaces => world.become_copy(&name_copy(world.name()), &mut self.kept),
            SpriteChange::Unusable => return,
        }
        world.set_sprites(sprite_set);
        world.store_changes(&mut self.kept);
        self.current.stay_newest();
    }

    /// The page may be about to close, so no edit can wait for the autosave.
    pub(crate) fn lose_focus(&mut self) {
        if self.previous.as_ref().is_some_and(OpenWorld::is_being_stored) && !self.current.has_work() {
            return;
        }
        self.finish_storing_previous();
        self.current.store_soon(&mut self.kept);
    }

    /// Rules that would replace the user's own go on a copy of the world, as undo doesn't outlast a reload.
    /// `name_copy` names that after the world and the file.
    fn add_rules(&mut self, change: RuleChange, file: &str, name_copy: fn(&str, &str) -> String) -> Option<Edited> {
        let world = self.world();
        let is_replaced = |kind| !change.rulebook.definitions.contains(&world.rulebook().definitions[kind]);
        let replaces_own_rules = world.kind_ids().any(|kind| kind_lists::is_custom(world, kind) && is_replaced(kind))
            || change.design.as_ref().is_some_and(|new| world.design.under(world.rulebook()).loses_work_to(new));
        // An author who opens each new draft of one file wants no copy for each.
        if replaces_own_rules && self.current.is_own() && self.current.last_rules_file.as_deref() != Some(file) {
            self.current.become_copy(&name_copy(self.current.name(), file), &mut self.kept);
            // An offer to go back would now seem to lead to the world with the user's own rules.
            self.finish_storing_previous();
            self.previous = None;
        }
        let edited = self.current.act(Action::ChangeRules(change.into()))?;
        self.current.last_rules_file = Some(file.into());
        Some(edited)
    }

    /// A file that is opened again starts afresh. It takes its kept world's place only if that has hardly begun.
    fn open_uploaded(&mut self, loaded: Loaded, name: &str, text: &str) -> Opened {
        let lasts_until_ms = Some(loaded.world.now_ms().saturating_add(REPLACEABLE_BY_FILE_MS));
        let source = Source { hash: source_hash(name, text), lasts_until_ms };
        self.leave_current();
        // Whether the kept world is still as its file had it depends on its latest state.
        self.store_changes();
        let opened = match self.kept.with_source(&source.hash).map(|kept| (kept.item.to_ref(), kept.data.name.clone()))
        {
            Some((item, name)) => {
                let (mut world, opened) = self.new_open_world(loaded, &name);
                world.continue_item(item, None);
                self.switch_to(world);
                opened
            }
            None => self.open_own(loaded, name),
        };
        // As mere progress, fresh starts would add up to overtake a long run on another device.
        self.current.note_edit();
        self.current.set_source(source);
        opened
    }

    /// The world isn't kept until the user changes or plays it.
    fn open_linked(
        &mut self,
        LinkedWorld { loaded, name, packed }: LinkedWorld,
        experiment: Option<Request>,
    ) -> Outcome<Opened> {
        let (mut world, opened) = self.new_open_world(loaded, &name);
        world.set_source(Source { hash: source_hash(&name, &packed), lasts_until_ms: None });
        let results = experiment.map(|request| Results::new(self.next_experiment_id(), &world, request)).transpose()?;
        self.switch_to(world);
        self.results = results;
        Ok(Opened { is_from_link: true, ..opened })
    }

    fn open_own(&mut self, loaded: Loaded, name: &str) -> Opened {
        let (mut world, opened) = self.new_open_world(loaded, &self.kept.unused_name(name));
        world.note_edit();
        self.switch_to(world);
        opened
    }

    fn new_open_world(&mut self, mut loaded: Loaded, name: &str) -> (OpenWorld, Opened) {
        self.worlds_opened += 1;
        let embedded = std::mem::take(&mut loaded.origin.sprites);
        let embedded_sprites = DecodeRequest::for_embedded(self.worlds_opened, &embedded);
        (OpenWorld::new(loaded, name, self.worlds_opened), Opened { embedded_sprites, ..Opened::default() })
    }

    fn leave_current(&mut self) {
        self.current.act(Action::EndStroke);
        // The arrow's release will go to the next world.
        self.current.act(Action::Hold { arrow: None, button: false });
        self.finish_storing_previous();
        self.current.store_soon(&mut self.kept);
    }

    fn switch_to(&mut self, mut world: OpenWorld) {
        self.leave_current();
        // At the last world's speed, a game might be over before it is seen.
        if !world.world().has_player() && !world.world().is_game() {
            world.set_speed(self.current.playback().speed());
        }
        world.stay_newest();
        if world.is_full_screen() {
            world.enter_full_screen();
        }
        let mut old = std::mem::replace(&mut self.current, world);
        if self.is_same_as_current(&old) {
            old.store_changes(&mut self.kept);
        }
        let ways_back = [Some(old).filter(OpenWorld::is_own), self.previous.take()];
        self.previous = ways_back.into_iter().flatten().find(|open| !self.is_same_as_current(open));
        self.followed_key = None;
        self.results = None;
    }

    fn is_same_as_current(&self, open: &OpenWorld) -> bool {
        self.current.item().is_some_and(|item| self.is_kept_as(open, item))
    }
}

fn source_hash(name: &str, text: &str) -> String {
    format!("{:016x}", hash(name) ^ hash(text))
}
