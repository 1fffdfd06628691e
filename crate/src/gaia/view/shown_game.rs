//! What the panel was last told of a game, so that it is told only of changes.

use super::contract::{Out, View};
use super::panel::game::{self, Readouts};
use crate::gaia::session::Session;
use crate::gaia::session::open_world::playing::Phase;

#[derive(Default)]
pub(super) struct ShownGame {
    /// The phase, and the sandbox's count of swaps.
    stage: Option<(Option<Phase>, u64)>,
    readouts: Option<Readouts>,
}

impl ShownGame {
    pub(super) fn publish(&mut self, session: &Session, out: &mut Out) {
        let open = session.current();
        let stage = Some((open.phase(), open.sandbox().swaps()));
        if std::mem::replace(&mut self.stage, stage) != stage {
            out.view(View::Play(game::play_panel(session)));
        }
        let readouts = game::readouts(open.world());
        if self.readouts.replace(readouts.clone()).as_ref() != Some(&readouts) {
            out.view(View::Readouts(readouts));
        }
    }
}
