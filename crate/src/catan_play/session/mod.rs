//! The application: which screen is open, what the workers should do, and what is stored when.

pub(crate) mod choices;
pub(crate) mod events;
pub(crate) mod jobs;
pub(crate) mod kept_games;
pub(crate) mod opening;
pub(crate) mod play;
pub(crate) mod replay;

use self::events::Event;
use self::jobs::{JobId, Jobs};
use self::kept_games::{GameSummary, KeptGames};
use self::play::{Action, Play};
use self::replay::Replay;
use crate::catan::rules::board::Board;
use crate::catan::rules::ids::Seat;
use crate::catan_play::files::record_file;
use crate::catan_play::files::stored::Stored;
use crate::catan_play::files::tasks::{Task, TaskResult};
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::rules::preferences::Preferences;
use crate::catan_play::rules::review::GameReview;
use crate::catan_play::rules::setup::Setup;
use crate::engine::collection::Collection;

pub(crate) enum Screen {
    Setup(Setup),
    Play(Box<Play>),
    Review(Box<Replay>),
}

pub(crate) struct Session {
    screen: Screen,
    /// The seed of the last board that was dealt.
    seed: u64,
    kept: KeptGames,
    jobs: Jobs,
    /// The latest finished game whose average loss is not known yet. It is reviewed whatever is on the screen.
    unreviewed: Option<(String, PlayerGame)>,
    /// After a file has opened, the page may go to this game's address before the next frame. That must not replace the record.
    has_just_opened_file: bool,
    /// The query and the cursor of the review that was last left for a second try, to which Back returns.
    left_review: Option<(String, usize)>,
    events: Vec<Event>,
}

impl Session {
    pub(crate) fn new(seed: u64) -> Self {
        let Preferences { players, level, .. } = Preferences::default();
        Self {
            screen: Screen::Setup(Setup::deal(seed, players, level)),
            seed,
            kept: KeptGames { collection: Collection::new(seed) },
            jobs: Jobs::default(),
            unreviewed: None,
            has_just_opened_file: false,
            left_review: None,
            events: Vec::new(),
        }
    }
}

// What the view reads.
impl Session {
    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) fn board(&self) -> &Board {
        match &self.screen {
            Screen::Setup(setup) => &setup.board,
            Screen::Play(play) => play.game.table.board(),
            Screen::Review(replay) => replay.game.table.board(),
        }
    }

    /// The game that is being played or reviewed.
    pub(crate) fn game(&self) -> Option<&PlayerGame> {
        match &self.screen {
            Screen::Setup(_) => None,
            Screen::Play(play) => Some(&play.game),
            Screen::Review(replay) => Some(&replay.game),
        }
    }

    /// The open game's review, as far as it has come.
    pub(crate) fn review(&self) -> Option<&GameReview> {
        self.game().and_then(|game| self.jobs.review(game.table.record(), game.seat))
    }

    pub(crate) fn has_task(&self) -> bool {
        self.jobs.has_task()
    }

    /// Oldest first.
    pub(crate) fn kept_games(&self) -> Vec<GameSummary> {
        kept_games::summaries(&self.kept.collection)
    }

    pub(crate) fn preferences(&self) -> Preferences {
        self.kept.preferences()
    }

    pub(crate) fn shows_tips(&self) -> bool {
        self.preferences().shows_tips.unwrap_or_else(|| self.kept.latest(|game| game.is_won.is_some()).is_none())
    }

    pub(crate) fn state_json(&self) -> String {
        let of_game = |game: &PlayerGame| record_file::state(game.table.record(), game.seat, game.table.seed());
        match &self.screen {
            Screen::Setup(setup) => of_game(&PlayerGame::start(setup.clone())),
            Screen::Play(play) => of_game(&play.game),
            Screen::Review(replay) => of_game(&replay.game),
        }
    }

    /// What has happened since the last call, oldest first.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}

// Playing and reviewing.
impl Session {
    pub(crate) fn act(&mut self, action: Action) {
        if let Screen::Play(play) = &mut self.screen {
            play.act(action, &mut self.events);
            self.finish_move();
        }
    }

    /// Returns whether anything has changed.
    pub(crate) fn tick(&mut self, elapsed_ms: u32) -> bool {
        self.has_just_opened_file = false;
        let speed = self.preferences().speed;
        let play = match &mut self.screen {
            Screen::Setup(_) => return false,
            Screen::Review(replay) => return replay.tick(elapsed_ms, speed, &mut self.events),
            Screen::Play(play) => play,
        };
        if !play.wait(elapsed_ms, speed) {
            return false;
        }
        if play.game.table.winner().is_some() {
            let id = play.id.clone();
            let screen = self.screen_of_kept(id).unwrap_or_else(|| Screen::Setup(self.fresh_setup()));
            self.show(screen);
            return true;
        }
        let has_moved = play.let_bot_move(self.jobs.advice(), &mut self.events);
        if has_moved {
            self.finish_move();
        }
        has_moved
    }

    /// `moved` gives the replay's new cursor, from its present one.
    pub(crate) fn seek(&mut self, moved: impl Fn(usize) -> usize) {
        if let Screen::Review(replay) = &mut self.screen {
            replay.seek(moved(replay.cursor()));
        }
    }

    pub(crate) fn toggle_replay(&mut self) {
        if let Screen::Review(replay) = &mut self.screen {
            replay.toggle_running();
        }
    }

    /// Reviews another seat of a record that came in a file or a link.
    pub(crate) fn review_seat(&mut self, seat: Seat) {
        if let Screen::Review(replay) = &mut self.screen
            && !replay.is_kept()
            && seat.0 < replay.game.table.board().players
        {
            replay.game.seat = seat;
            self.finish_opening();
        }
    }

    pub(crate) fn set_preferences(&mut self, preferences: Preferences) {
        self.kept.set_preferences(preferences);
    }

    fn finish_move(&mut self) {
        if let Screen::Play(play) = &self.screen {
            self.kept.store(&play.id, &play.game);
        }
        self.update_jobs();
    }
}

// The workers.
impl Session {
    pub(crate) fn take_task(&mut self) -> Option<(JobId, Task)> {
        self.jobs.take_task()
    }

    pub(crate) fn release_tasks(&mut self) {
        self.jobs.release_tasks();
    }

    /// Returns whether the result may show on the screen.
    pub(crate) fn add_result(&mut self, job: JobId, result: TaskResult) -> bool {
        self.jobs.add_result(job, result);
        let mut has_changed = match (&mut self.screen, self.jobs.advice()) {
            (Screen::Play(play), Some(advice)) => play.take_hint(advice),
            (screen, _) => matches!(screen, Screen::Review(_)),
        };
        if let Some((id, game)) = &self.unreviewed
            && let Some(loss) = self.jobs.review(game.table.record(), game.seat).and_then(GameReview::average_loss)
        {
            self.kept.store_loss(id, loss);
            self.update_jobs();
            has_changed = true;
        }
        has_changed
    }

    fn update_jobs(&mut self) {
        let id = self.kept.latest(|game| game.is_won.is_some() && game.average_loss.is_none());
        self.unreviewed = id.and_then(|id| self.kept.game(&id).map(|game| (id, game)));
        let (advice, shown) = match &self.screen {
            Screen::Setup(_) => (None, None),
            Screen::Play(play) => (play.wanted_advice(), None),
            Screen::Review(replay) => (None, Some(&replay.game)),
        };
        self.jobs.want_advice(advice);
        let reviewed = shown.into_iter().chain(self.unreviewed.as_ref().map(|(_, game)| game));
        self.jobs.want_reviews(reviewed.map(|game| (game.table.record(), game.seat)));
    }
}

// What is kept, as the `Game` trait describes it.
impl Session {
    pub(crate) fn collection(&mut self) -> &mut Collection<Stored> {
        &mut self.kept.collection
    }

    /// Takes over the open game as another tab or a backup has left it. If it has been deleted, it goes on under a new id.
    pub(crate) fn follow(&mut self) {
        if let Screen::Play(play) = &mut self.screen
            && !self.kept.is_current(&play.id, &play.game)
        {
            match self.kept.game(&play.id) {
                Some(game) => **play = Play::new(play.id.clone(), game),
                None => {
                    play.id = self.kept.new_id();
                    self.finish_opening();
                }
            }
        }
        self.update_jobs();
    }
}
