//! Opens the files that a user gave at once: first the documents, then their companions, then the pictures.
//!
//! Only the shell can read a file or start a game, and it has to wait for both. So this is a state machine, which
//! names one `Step` at a time and is told the result.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::by_content::{self, FileKind, GameFile, HEAD_BYTES};
use super::by_name::{self, FileGroups};
use super::decoding;
use super::step::{BatchResult, Choice, Menu, Reply, Step};
use super::uploads::{FileIndex, Uploads};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::outbox::{Refusal, Subject};

const NOTHING_TO_OPEN: &str = "Among these files we found no Gaia world or imagelist, no Catan layout and no \
    Breakout level set. If one has an unusual name, open it by itself.";

pub(crate) struct FileBatch {
    uploads: Uploads,
    groups: FileGroups,
    /// The documents in a folder that are clearly a game's, in the order in which they were inspected.
    candidates: Vec<Candidate>,
    /// The documents for the menu.
    choices: Vec<FileIndex>,
    /// The last document that a game accepted.
    open_document: Option<FileIndex>,
    attempt: Attempt,
}

struct Candidate {
    file: FileIndex,
    game: &'static str,
    fullness: usize,
}

/// The progress of opening the batch, or of opening one choice from its menu.
#[derive(Default)]
struct Attempt {
    is_from_menu: bool,
    tasks: VecDeque<Task>,
    awaited: Option<Awaited>,
    has_tried_a_file: bool,
    /// The last game that accepted a file or the pictures.
    game: Option<String>,
}

/// Work that is still to do, in the order in which it happens.
enum Task {
    /// Finds out whether a folder's file is a candidate.
    Inspect(FileIndex),
    ChooseAmongCandidates,
    Open(FileIndex),
    ChooseCompanions,
    OfferPictures {
        nearest_to: Option<FileIndex>,
    },
    ExplainIfNothingOpened,
}

/// What the shell's next reply will be.
enum Awaited {
    HeadToInspect(FileIndex),
    HeadToOpen(FileIndex),
    WholeFile(FileIndex, FileKind),
    FileAccepted(FileIndex),
    PicturesAccepted,
}

impl FileBatch {
    pub(crate) fn new(uploads: Uploads) -> Self {
        let mut batch = Self {
            groups: by_name::group(&uploads),
            uploads,
            candidates: Vec::new(),
            choices: Vec::new(),
            open_document: None,
            attempt: Attempt::default(),
        };
        if batch.uploads.has_folder() {
            let files = batch.groups.documents.iter().chain(&batch.groups.possible_documents);
            batch.attempt.tasks.extend(files.copied().map(Task::Inspect));
            batch.attempt.tasks.push_back(Task::ChooseAmongCandidates);
        } else {
            batch.queue_documents(batch.groups.documents.clone());
        }
        batch
    }

    /// Starts again with a document from the menu. The next steps open it with its companions and pictures.
    pub(crate) fn choose(&mut self, document: FileIndex) {
        self.attempt = Attempt { is_from_menu: true, ..Attempt::default() };
        self.queue_documents([document]);
    }

    /// `reply` is the result of the step before.
    pub(crate) fn next_step(&mut self, reply: Reply) -> Step {
        if let Some(awaited) = self.attempt.awaited.take()
            && let Some(step) = self.handle_reply(awaited, reply)
        {
            return step;
        }
        while let Some(task) = self.attempt.tasks.pop_front() {
            if let Some(step) = self.start_task(task) {
                return step;
            }
        }
        Step::Finish(BatchResult { game: self.attempt.game.clone(), menu: self.menu() })
    }

    /// Returns a step if the task needs the shell.
    fn start_task(&mut self, task: Task) -> Option<Step> {
        match task {
            Task::Inspect(file) => {
                Some(self.ask(Step::Read { file, length: HEAD_BYTES }, Awaited::HeadToInspect(file)))
            }
            Task::ChooseAmongCandidates => {
                self.choose_among_candidates();
                None
            }
            Task::Open(file) => Some(self.start_opening(file)),
            // A failed file's companions and pictures must not be applied to the document that was open before.
            Task::ChooseCompanions | Task::OfferPictures { .. } if self.has_every_file_failed() => None,
            Task::ChooseCompanions => {
                self.choose_companions();
                None
            }
            Task::OfferPictures { nearest_to } => {
                self.attempt.tasks.push_back(Task::ExplainIfNothingOpened);
                let pictures = self.uploads.nearest_first(self.groups.pictures.clone(), nearest_to);
                Some(self.ask(Step::OfferPictures(pictures), Awaited::PicturesAccepted))
            }
            Task::ExplainIfNothingOpened => self.attempt.game.is_none().then(|| self.explain_nothing_opened()),
        }
    }

    /// Returns a step if the current task goes on.
    fn handle_reply(&mut self, awaited: Awaited, reply: Reply) -> Option<Step> {
        match awaited {
            Awaited::HeadToInspect(file) => {
                if let Ok(FileKind::Game(GameFile { game, fullness: Some(fullness), .. })) = self.detect(file, reply) {
                    self.candidates.push(Candidate { file, game, fullness });
                }
                None
            }
            Awaited::HeadToOpen(file) => {
                Some(self.read_whole_file(file, reply).unwrap_or_else(|error| self.refusal(file, &error)))
            }
            Awaited::WholeFile(file, kind) => {
                Some(self.hand_over(file, kind, reply).unwrap_or_else(|error| self.refusal(file, &error)))
            }
            Awaited::FileAccepted(file) => {
                self.attempt.game = Some(reply.accepted_by?.into());
                self.note_opened(file);
                None
            }
            Awaited::PicturesAccepted => {
                self.attempt.game = Some(reply.accepted_by?.into());
                None
            }
        }
    }

    fn ask(&mut self, step: Step, awaited: Awaited) -> Step {
        self.attempt.awaited = Some(awaited);
        step
    }

    fn has_every_file_failed(&self) -> bool {
        self.attempt.has_tried_a_file && self.attempt.game.is_none()
    }

    fn queue_documents(&mut self, documents: impl IntoIterator<Item = FileIndex>) {
        self.attempt.tasks.extend(documents.into_iter().map(Task::Open));
        self.attempt.tasks.push_back(Task::ChooseCompanions);
    }

    /// Opens the fullest document of the game that was found first. The menu offers the others.
    fn choose_among_candidates(&mut self) {
        let games: Vec<_> = self.candidates.iter().map(|candidate| candidate.game).collect();
        self.candidates.sort_by_cached_key(|candidate| {
            (games.iter().position(|&game| game == candidate.game), Reverse(candidate.fullness))
        });
        self.choices = self.candidates.iter().map(|candidate| candidate.file).collect();
        // The file with the likeliest name is tried even if it is no candidate, so that the user learns its fault.
        let likeliest_name = self.groups.documents.first().copied().filter(|file| !self.choices.contains(file));
        let fullest = self.choices.first().copied();
        self.queue_documents(likeliest_name.into_iter().chain(fullest));
    }

    /// Companions that the user picked by hand all open. A folder may have one for each of several projects.
    fn choose_companions(&mut self) {
        let is_folder = self.uploads.has_folder();
        let only_game = self.attempt.game.as_deref().filter(|_| is_folder || self.attempt.is_from_menu);
        let wanted = self.groups.companions.iter().filter(|found| only_game.is_none_or(|game| game == found.game));
        let mut companions = self.uploads.nearest_first(wanted.map(|found| found.file).collect(), self.open_document);
        if is_folder {
            companions.truncate(1);
        }
        self.attempt.tasks.extend(companions.iter().copied().map(Task::Open));
        self.attempt.tasks.push_back(Task::OfferPictures { nearest_to: companions.first().copied() });
    }

    fn explain_nothing_opened(&mut self) -> Step {
        if self.uploads.is_single_file() && !self.uploads.has_folder() {
            // The file has a picture's name. Opening it gives a refusal that says so, or works if it is text after all.
            self.start_opening(FileIndex(0))
        } else {
            Step::ShowError(NOTHING_TO_OPEN)
        }
    }

    fn start_opening(&mut self, file: FileIndex) -> Step {
        self.attempt.has_tried_a_file = true;
        self.ask(Step::Read { file, length: HEAD_BYTES }, Awaited::HeadToOpen(file))
    }

    fn detect(&self, file: FileIndex, head: Reply) -> Outcome<FileKind> {
        by_content::detect(self.uploads[file].size, bytes_of(head)?)
    }

    /// Asks for the whole file, unless its head is reason enough to refuse it.
    fn read_whole_file(&mut self, file: FileIndex, head: Reply) -> Outcome<Step> {
        let kind = self.detect(file, head)?;
        // Restoring reloads the page, which would interrupt the other files.
        if kind == FileKind::Backup && !self.uploads.is_single_file() {
            return Err(Diagnostic::new("a backup has to be opened by itself"));
        }
        Ok(self.ask(Step::Read { file, length: self.uploads[file].size }, Awaited::WholeFile(file, kind)))
    }

    /// Decodes a file, and gives its text to its game or to the backup's reader.
    fn hand_over(&mut self, file: FileIndex, kind: FileKind, whole_file: Reply) -> Outcome<Step> {
        let bytes = bytes_of(whole_file)?;
        let name = self.uploads[file].name().into();
        match kind {
            FileKind::Game(GameFile { game, error_override, .. }) => {
                let text = decoding::plain_text(bytes)?.into();
                Ok(self.ask(Step::Open { game, name, text, error_override }, Awaited::FileAccepted(file)))
            }
            // Not `plain_text`, which would change the curly quotes in a name and so break the JSON.
            FileKind::Backup => Ok(Step::Restore { name, text: decoding::decode(bytes).into() }),
        }
    }

    fn refusal(&self, file: FileIndex, error: &Diagnostic) -> Step {
        Step::Refuse(Refusal::new(Subject::File(self.uploads[file].name().into()), error))
    }

    fn note_opened(&mut self, file: FileIndex) {
        if self.groups.companions.iter().any(|companion| companion.file == file) {
            return;
        }
        self.open_document = Some(file);
        if !self.choices.contains(&file) {
            self.choices.push(file);
        }
    }

    /// None if there is no other document to switch to, or if the menu is already on show.
    fn menu(&self) -> Option<Menu> {
        let is_open = |file| self.open_document == Some(file);
        if self.attempt.is_from_menu || self.choices.iter().copied().all(is_open) {
            return None;
        }
        let choice = |&file| Choice { file, path: self.uploads[file].path.clone(), is_open: is_open(file) };
        Some(Menu {
            label: format!("{} files to choose from", self.choices.len()),
            choices: self.choices.iter().map(choice).collect(),
        })
    }
}

fn bytes_of(reply: Reply<'_>) -> Outcome<&[u8]> {
    reply.bytes.ok_or_else(|| Diagnostic::new("the browser couldn't read it"))
}
