//! Turns commands and input into the session's actions, and the session's state and events into effects.

use super::contract::{Command, LogLine, MenuView, Out, Surface, View};
use super::controls::{Controls, Intent};
use super::draw::{charts, picture};
use super::feedback::Feedback;
use super::panel::{review, setup, table, trading, turn};
use super::scene::Scene;
use crate::catan::rules::game::moves::Move;
use crate::catan_play::files::{link, record_file};
use crate::catan_play::rules::preferences::Preferences;
use crate::catan_play::session::choices::Choice;
use crate::catan_play::session::events::Event;
use crate::catan_play::session::opening::SetupChange;
use crate::catan_play::session::play::{Action, Play};
use crate::catan_play::session::{Screen, Session};
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;
use crate::engine::sound::Wave;

pub(crate) struct Presenter {
    scene: Scene,
    controls: Controls,
    sent_log: LastSent<Vec<LogLine>>,
}

impl Presenter {
    pub(crate) fn new(session: &Session) -> Self {
        Self { scene: Scene::new(session.board()), controls: Controls::default(), sent_log: LastSent::default() }
    }

    #[cfg(test)]
    pub(crate) fn camera(&self) -> crate::engine::camera::Camera {
        self.scene.viewport.camera
    }

    #[cfg(test)]
    pub(crate) fn is_tumbling(&self) -> bool {
        self.scene.is_tumbling()
    }

    pub(crate) fn tick(&mut self, session: &mut Session, elapsed_ms: u32, out: &mut Out) {
        let was_tumbling = self.scene.is_tumbling();
        if self.scene.tick(elapsed_ms) {
            out.redraw(Surface::Screen);
        }
        if session.tick(elapsed_ms) || was_tumbling != self.scene.is_tumbling() {
            self.publish(session, out);
        }
    }

    pub(crate) fn input(&mut self, session: &mut Session, input: Input, out: &mut Out) {
        let camera = self.scene.viewport.camera;
        match self.controls.interpret(input, session.screen(), &mut self.scene.viewport) {
            Some(Intent::Command(command)) => self.command(session, command, out),
            Some(Intent::Select(choice)) => {
                self.act(session, Action::Select(choice));
                self.publish(session, out);
                if let Screen::Play(play) = session.screen() {
                    out.announce(turn::prompt(play).unwrap_or_default());
                }
            }
            None if self.scene.viewport.camera != camera => self.publish_camera(out),
            None => {}
        }
    }

    pub(crate) fn command(&mut self, session: &mut Session, command: Command, out: &mut Out) {
        match command {
            Command::TakeTask => {
                if let Some((job, task)) = session.take_task() {
                    out.view(View::Task { job, task: Box::new(task) });
                }
            }
            // Announcing the tasks again would start the workers again, without end.
            Command::WorkersFailed => session.release_tasks(),
            Command::TaskDone { job, result } => {
                if session.add_result(job, result) {
                    self.publish(session, out);
                }
            }
            other => {
                self.apply(session, other, out);
                self.publish(session, out);
            }
        }
    }

    /// While the dice tumble, the panel still shows the turn as it was before them, so it can't be acted on.
    fn act(&self, session: &mut Session, action: Action) {
        if !self.scene.is_tumbling() {
            session.act(action);
        }
    }

    fn select(&self, session: &mut Session, choice: impl Fn(&Play) -> Option<Choice>) {
        if let Screen::Play(play) = session.screen()
            && let Some(choice) = choice(play)
        {
            self.act(session, Action::Select(choice));
        }
    }

    fn apply(&mut self, session: &mut Session, command: Command, out: &mut Out) {
        let preferences = session.preferences();
        match command {
            Command::NewGame => session.set_up_new_game(),
            Command::Level(level) => session.change_setup(SetupChange::Level(level)),
            Command::Players(players) => session.change_setup(SetupChange::Players(players)),
            Command::Seat(seat) => session.change_setup(SetupChange::Seat(seat)),
            Command::AnotherBoard => session.change_setup(SetupChange::AnotherBoard),
            Command::Start => session.start(),
            Command::OpenGame(id) => session.open_kept(id),
            Command::DeleteGame(id) => session.delete_kept(&id),
            Command::Proceed => self.act(session, Action::Proceed),
            Command::Cancel => self.act(session, Action::Cancel),
            Command::Undo => self.act(session, Action::Undo),
            Command::Hint => self.act(session, Action::Hint),
            Command::HintOption(index) => self.select(session, |play| Some(play.hint.as_ref()?.get(index)?.choice)),
            Command::Build(purchase) => self.act(session, Action::Build(purchase)),
            Command::Card(card) => self.act(session, Action::Card(card)),
            Command::Victim(seat) => self.select(session, |play| match play.selected? {
                Choice::Move(Move::Rob { tile, .. }) => Some(Choice::Move(Move::Rob { tile, victim: Some(seat) })),
                _ => None,
            }),
            Command::Trade => self.act(session, Action::Trade),
            Command::PickCards { side, good, count } => self.act(session, Action::PickCards { side, good, count }),
            Command::TradeWith(seat) => self.act(session, Action::TradeWith(seat)),
            Command::PassAll => self.act(session, Action::PassAll),
            Command::Speed(speed) => session.set_preferences(Preferences { speed, ..preferences }),
            Command::Tips(shows) => session.set_preferences(Preferences { shows_tips: Some(shows), ..preferences }),
            Command::Zoom(steps) => self.scene.viewport.zoom(steps, self.scene.viewport.camera.screen / 2.0),
            Command::Seek(cursor) => session.seek(|_| cursor),
            Command::Step(moves) => session.seek(|cursor| cursor.saturating_add_signed(moves as isize)),
            Command::ToggleReplay => session.toggle_replay(),
            Command::ReviewSeat(seat) => session.review_seat(seat),
            Command::Download => {
                if let Screen::Review(replay) = session.screen() {
                    out.download(record_file::FILE_NAME, record_file::write(&replay.game));
                }
            }
            Command::TakeTask | Command::TaskDone { .. } | Command::WorkersFailed => {}
        }
    }

    pub(crate) fn draw(&self, session: &Session, surface: Surface, painter: &mut dyn Painter) {
        match (surface, session.screen(), session.review()) {
            (Surface::Screen, ..) => picture::screen(session, &self.scene, painter),
            (Surface::Chances, Screen::Review(replay), Some(review)) => charts::chances(replay, review, painter),
            (Surface::Dice, Screen::Review(replay), _) => charts::dice(replay, painter),
            (Surface::Chances | Surface::Dice, ..) => {}
            (Surface::Results, ..) => charts::results(&session.kept_games(), painter),
        }
    }

    /// Presents the session's events, and then sends every view of the open screen.
    pub(crate) fn publish(&mut self, session: &mut Session, out: &mut Out) {
        for event in session.take_events() {
            self.present(session, event, out);
        }
        if session.has_task() {
            out.view(View::TasksWaiting);
        }
        self.publish_camera(out);
        if !self.scene.is_tumbling() {
            self.publish_screen(session, out);
        }
    }

    fn publish_camera(&self, out: &mut Out) {
        out.view(View::Zoomed(self.scene.viewport.is_zoomed()));
        out.redraw(Surface::Screen);
    }

    fn publish_screen(&mut self, session: &Session, out: &mut Out) {
        let shows_tips = session.shows_tips();
        let game_setup = match session.screen() {
            Screen::Setup(game_setup) => {
                out.view(View::Setup(setup::view(game_setup, &session.kept_games())));
                out.redraw(Surface::Results);
                game_setup.clone()
            }
            Screen::Play(play) => {
                let log = table::log(&play.game);
                out.view(View::Table(table::in_play(play)));
                out.view(View::Turn(Box::new(turn::view(play, shows_tips, log.first().map_or("", |line| &line.text)))));
                if let Some(log) = self.sent_log.if_changed(log) {
                    out.view(View::Log(log));
                }
                play.game.setup()
            }
            Screen::Review(replay) => {
                out.view(View::Table(table::in_replay(replay)));
                if let Some(game_review) = session.review() {
                    out.view(View::Replay(review::replay(replay, game_review)));
                    out.view(View::Review(Box::new(review::view(replay, game_review))));
                }
                out.redraw(Surface::Chances);
                out.redraw(Surface::Dice);
                replay.game.setup()
            }
        };
        let friend_link = link::to_setup(&game_setup, None);
        out.view(View::Menu(MenuView { speed: session.preferences().speed, shows_tips, friend_link }));
    }

    fn present(&mut self, session: &Session, event: Event, out: &mut Out) {
        let speed = session.preferences().speed;
        match (event, session.game()) {
            (Event::AddressChanged(query), _) => out.set_link(query),
            (Event::Navigated(query), _) => out.push_link(query),
            (Event::Opened, _) => self.scene.open(session.board()),
            (Event::Placed { seat, pick }, Some(game)) => {
                Feedback::new(game, &mut self.scene, speed).for_pick(seat, pick, out)
            }
            (Event::Moved(moved), Some(game)) => {
                let is_in_play = matches!(session.screen(), Screen::Play(_));
                Feedback::new(game, &mut self.scene, speed).for_move(&moved, is_in_play, out)
            }
            (Event::Offered, Some(game)) => {
                out.tune(Wave::Sine, &[659, 523, 659], 70);
                out.announce(trading::offer(game).map(|offer| offer.description).unwrap_or_default());
            }
            (Event::Placed { .. } | Event::Moved(_) | Event::Offered, None) => {}
        }
    }
}
