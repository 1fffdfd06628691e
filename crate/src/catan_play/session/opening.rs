//! Opening a setup, a game or a review, from a link, a file or the list of games.

use super::events::Event;
use super::play::Play;
use super::replay::Replay;
use super::{Screen, Session};
use crate::catan::rules::ids::Seat;
use crate::catan_play::files::link::{self, LinkContents};
use crate::catan_play::files::record_file;
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::rules::preferences::Preferences;
use crate::catan_play::rules::setup::Setup;
use crate::engine::diagnostic::Outcome;
use crate::engine::link::Link;
use crate::engine::random::next_seed;

/// A change to the game that is being set up.
#[derive(Clone, Copy)]
pub(crate) enum SetupChange {
    Level(Level),
    Players(usize),
    Seat(Seat),
    AnotherBoard,
}

impl Session {
    /// A link that names only the mode goes on with the last game, if that is unfinished.
    pub(crate) fn enter(&mut self, link: &Link) -> Outcome {
        let fresh = self.fresh_setup();
        let LinkContents { setup, game_id, shared } = link::read(link, &fresh)?;
        let has_just_opened_file = std::mem::take(&mut self.has_just_opened_file);
        let linked = game_id.and_then(|id| self.screen_of_kept(id));
        match (linked, setup, shared) {
            (Some(screen), ..) => self.show(screen),
            (None, _, Some(game)) => self.show_shared(game),
            (None, Some(setup), None) => self.show(Screen::Setup(setup)),
            (None, None, None) if has_just_opened_file => self.finish_opening(),
            (None, None, None) => {
                let unfinished = self.kept_games().pop().filter(|last| last.is_won.is_none());
                let screen = unfinished.and_then(|last| self.screen_of_kept(last.id));
                self.show(screen.unwrap_or(Screen::Setup(fresh)));
            }
        }
        if let Some((_, cursor)) = self.left_review.take_if(|(query, _)| *query == self.screen.query()) {
            self.seek(|_| cursor);
        }
        Ok(())
    }

    pub(crate) fn open_file(&mut self, text: &str) -> Outcome {
        let game = record_file::read(text, &self.fresh_setup())?.value;
        self.show_shared(game);
        self.has_just_opened_file = true;
        Ok(())
    }

    pub(crate) fn open_kept(&mut self, id: String) {
        if let Some(screen) = self.screen_of_kept(id) {
            self.navigate_to(screen);
        }
    }

    pub(crate) fn delete_kept(&mut self, id: &str) {
        self.kept.delete(id);
        self.follow();
    }

    pub(crate) fn set_up_new_game(&mut self) {
        let setup = self.fresh_setup();
        self.navigate_to(Screen::Setup(setup));
    }

    pub(crate) fn change_setup(&mut self, change: SetupChange) {
        let Screen::Setup(setup) = &self.screen else { return };
        let setup = match change {
            SetupChange::Level(level) => Setup { level, ..setup.clone() },
            SetupChange::Players(players) => setup.with_players(players),
            SetupChange::Seat(seat) => Setup { seat: seat.min(Seat(setup.board.players - 1)), ..setup.clone() },
            SetupChange::AnotherBoard => {
                self.seed = next_seed(self.seed);
                Setup::deal(self.seed, setup.board.players, setup.level)
            }
        };
        self.show(Screen::Setup(setup));
    }

    /// Starts the game that is set up, or one from the move that a review shows.
    pub(crate) fn start(&mut self) {
        let game = match &self.screen {
            Screen::Setup(setup) => {
                let preferences =
                    Preferences { level: setup.level, players: setup.board.players, ..self.preferences() };
                self.kept.set_preferences(preferences);
                PlayerGame::start(setup.clone())
            }
            Screen::Review(replay) if replay.can_try_again() => {
                self.left_review = Some((self.screen.query(), replay.cursor()));
                replay.try_again()
            }
            Screen::Review(_) | Screen::Play(_) => return,
        };
        let id = self.kept.new_id();
        self.kept.store(&id, &game);
        let is_retry = game.marks.is_retry;
        let screen = Screen::Play(Box::new(Play::new(id, game)));
        if is_retry { self.navigate_to(screen) } else { self.show(screen) }
    }

    pub(super) fn fresh_setup(&mut self) -> Setup {
        let Preferences { players, level, .. } = self.preferences();
        self.seed = next_seed(self.seed);
        Setup::deal(self.seed, players, level)
    }

    pub(super) fn screen_of_kept(&self, id: String) -> Option<Screen> {
        let game = self.kept.game(&id)?;
        Some(match game.table.winner() {
            Some(_) => Screen::Review(Box::new(Replay::new(Some(id), game))),
            None => Screen::Play(Box::new(Play::new(id, game))),
        })
    }

    fn show_shared(&mut self, game: PlayerGame) {
        self.show(Screen::Review(Box::new(Replay::new(None, game))));
    }

    fn navigate_to(&mut self, screen: Screen) {
        self.events.push(Event::Navigated(screen.query()));
        self.show(screen);
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.finish_opening();
    }

    /// Has the address bar say what is open, for a reload.
    pub(super) fn finish_opening(&mut self) {
        self.events.extend([Event::AddressChanged(self.screen.query()), Event::Opened]);
        self.update_jobs();
    }
}

impl Screen {
    fn query(&self) -> String {
        match self {
            Screen::Setup(setup) => link::to_setup(setup, None),
            Screen::Play(play) => link::to_setup(&play.game.setup(), Some(&play.id)),
            Screen::Review(replay) => match &replay.id {
                Some(id) => link::to_setup(&replay.game.setup(), Some(id)),
                None => link::to_record(&replay.game),
            },
        }
    }
}
