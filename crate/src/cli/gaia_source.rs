//! The arguments that say which world `quad gaia` and `quad sweep` run.

use std::path::{Path, PathBuf};

use super::io::{FileError, link_query, read, warn};
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading};
use crate::engine::link::Link;
use crate::gaia::files::kinds::sliders;
use crate::gaia::files::limits::shortfall_note;
use crate::gaia::files::load;
use crate::gaia::files::origin::Loaded;
use crate::gaia::files::stored::save;
use crate::gaia::files::world_link::{self, LinkContents, LinkedWorld};
use crate::gaia::rules::VERSION;
use crate::gaia::rules::editing::edits::Editor;
use crate::gaia::rules::start::{NewRun, Start};

#[derive(clap::Args)]
pub(super) struct Source {
    /// The world, such as gaia.sav, or a link that holds one
    pub file: PathBuf,
    /// Add a file of rules to the world
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// Move a slider; give it once for each
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_setting)]
    set: Vec<(String, String)>,
}

fn parse_setting(setting: &str) -> Result<(String, String), &'static str> {
    let (name, value) = setting.split_once('=').ok_or("give a slider's name and its value, as in density=60")?;
    Ok((name.trim().into(), value.into()))
}

fn read_link(query: &str) -> Outcome<LinkedWorld> {
    let LinkContents { world, sample, .. } = world_link::read(&Link::parse(VERSION, query)?)?;
    world.ok_or_else(|| match sample {
        Some(_) => Diagnostic::new("this link only names a sample; give its file, which is in assets/worlds"),
        None => Diagnostic::new("this link holds no world"),
    })
}

impl Source {
    /// What messages call the world. A link is too long to repeat.
    pub(super) fn name(&self) -> &Path {
        if link_query(&self.file, "gaia").is_some() { Path::new("the link") } else { &self.file }
    }

    pub(super) fn blame(&self, fault: Diagnostic) -> FileError {
        FileError(self.name().into(), fault)
    }

    /// Returns the world's own name, and the world with its added rules and its sliders set. `check` is told whether
    /// the world is one of our saves or links, and may refuse it.
    pub(super) fn open(&self, seed: u64, check: impl Fn(bool) -> Outcome) -> Result<(String, Loaded), FileError> {
        let (name, mut loaded) = self.read_world(seed, check)?;
        warn(self.name(), &loaded.warnings);
        if loaded.world.is_start {
            loaded.world = Start::of(&loaded.world).run(0).world;
        }
        if let Some(file) = &self.rules {
            let Reading { value: change, mut notes } = read(file, &["gaia"], |text| load::rules(text, &loaded.world))?;
            notes.extend(change.apply(&mut loaded.world).shortfalls.iter().map(shortfall_note).map(Diagnostic::new));
            warn(file, &notes);
            loaded.warnings.extend(notes);
        }
        self.move_sliders(&mut loaded).map_err(|fault| self.blame(fault))?;
        Ok((name, loaded))
    }

    fn read_world(&self, seed: u64, check: impl Fn(bool) -> Outcome) -> Result<(String, Loaded), FileError> {
        if let Some(query) = link_query(&self.file, "gaia") {
            let linked = check(true).and_then(|()| read_link(query)).map_err(|fault| self.blame(fault))?;
            return Ok((linked.name, linked.loaded));
        }
        let loaded = read(&self.file, &["gaia"], |text| {
            let loaded = load::file(text, seed)?;
            check(save::looks_like_save(text))?;
            Ok(loaded)
        })?;
        let title = Some(loaded.world.design.game.title.clone()).filter(|title| !title.is_empty());
        Ok((title.unwrap_or_else(|| self.file.file_name().unwrap_or_default().to_string_lossy().into()), loaded))
    }

    /// A run that has yet to begin is laid out again, as a slider may shape its start. One under way goes on.
    fn move_sliders(&self, Loaded { world, warnings, .. }: &mut Loaded) -> Outcome {
        for (name, value) in &self.set {
            let rulebook = sliders::moved(world.rulebook(), name, value)?;
            Editor::new(world).replace_rules(rulebook.into());
        }
        if !self.set.is_empty() && world.is_at_beginning() && !world.progress.is_built_on {
            let NewRun { world: laid_out, shortfalls } = Start::of(world).run(world.progress.level);
            *world = laid_out;
            let notes: Vec<_> = shortfalls.iter().map(shortfall_note).map(Diagnostic::new).collect();
            warn(self.name(), &notes);
            warnings.extend(notes);
        }
        Ok(())
    }
}
