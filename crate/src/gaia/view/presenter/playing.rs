//! Runs from the start, and games that fill the screen.

use super::Presenter;
use crate::engine::diagnostic::Outcome;
use crate::engine::sound::{Wave, scale_hz};
use crate::gaia::rules::progress::Ending;
use crate::gaia::session::Session;
use crate::gaia::session::open_world::OpenWorld;
use crate::gaia::session::starting::StartAction;
use crate::gaia::view::contract::{Out, View};
use crate::gaia::view::panel::game;
use crate::gaia::view::panel::messages;
use crate::gaia::view::play_controls::PlayControls;

const NOTE_MS: u32 = 110;

impl Presenter {
    pub(super) fn start(&mut self, session: &mut Session, action: StartAction, out: &mut Out) -> Outcome {
        let things_before = session.world().is_start.then(|| session.world().entities().len());
        let copy = session.start(action, messages::name_of_built_run)?;
        self.note_copy(copy, out);
        let cut_off = things_before.unwrap_or(0).saturating_sub(session.world().entities().len());
        if matches!(action, StartAction::Resize { .. }) && cut_off > 0 {
            out.notify(messages::cut_off_note(cut_off));
        }
        if session.current().is_full_screen() {
            session.current_mut().set_paused(false);
        }
        if self.follow_swap(session.current()) {
            self.publish_world(session, out);
            self.refresh(session.current(), out);
        }
        Ok(())
    }

    /// Tells the user of the copy that a run was kept as, if there is one.
    pub(super) fn note_copy(&self, copy: Option<String>, out: &mut Out) {
        if let Some(copy) = copy {
            out.notify(messages::built_run_note(&copy));
            out.view(View::KeptWorldsChanged);
        }
    }

    pub(super) fn play(&mut self, session: &mut Session, out: &mut Out) -> Outcome {
        self.start(session, if session.world().is_start { StartAction::Restart } else { StartAction::NewGame }, out)?;
        session.current_mut().enter_full_screen();
        self.scene.fits_world = true;
        self.publish_world(session, out);
        Ok(())
    }

    /// A start that is being edited has no clock, so running or stepping it begins a run.
    pub(super) fn leave_start(&mut self, session: &mut Session, out: &mut Out) -> Outcome {
        if session.world().is_start { self.start(session, StartAction::Restart, out) } else { Ok(()) }
    }

    pub(super) fn toggle_pause(&mut self, session: &mut Session, out: &mut Out) -> Outcome {
        let paused = !session.current().playback().paused && !session.world().is_start;
        self.leave_start(session, out)?;
        session.current_mut().set_paused(paused);
        out.announce(if paused { "Paused." } else { "Running." });
        Ok(())
    }

    /// Has the scene forget a world that another has replaced. Returns whether one has.
    pub(super) fn follow_swap(&mut self, open: &OpenWorld) -> bool {
        let is_swapped = std::mem::replace(&mut self.scene.swaps, open.sandbox().swaps()) != open.sandbox().swaps();
        if is_swapped {
            self.scene.forget_world(open.world());
            // An arrow that finished one level must not spoil the next.
            self.play_controls = PlayControls::default();
        }
        is_swapped
    }

    /// Call in the frame in which a run ends.
    pub(super) fn show_ending(&mut self, session: &mut Session, ending: Ending, out: &mut Out) {
        session.record_result();
        let notes: &[u32] = match ending {
            Ending::Won => &[0, 2, 3, 5, 7],
            Ending::LevelFinished => &[0, 2, 3],
            Ending::Lost | Ending::OutOfTime | Ending::PlayerGone => &[3, 1, 0],
        };
        out.tune(Wave::Triangle, &notes.iter().map(|&note| scale_hz(note)).collect::<Vec<_>>(), NOTE_MS);
        out.announce(game::ending_heading(ending));
        self.publish_readings(session.current(), out);
    }
}
