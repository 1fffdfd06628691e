//! Turns commands and input into the session's actions, and the session's state and events into effects.

use super::contract::{Batches, Command, JobProgress, Out, Surface, View};
use super::controls::{Controls, Intent};
use super::draw::picture::{self, Picture};
use super::draw::{charts, shapes};
use super::lesson::Page;
use super::panel::{advice, analysis, keypad, play_link, practice, review, saved_boards};
use super::scene::Scene;
use super::words::board::{full_spot_name, seat_name};
use crate::catan::files::links::address::Tab;
use crate::catan::files::readers::layout::BASE_FILE;
use crate::catan::files::report;
use crate::catan::rules::board::Settlement;
use crate::catan::rules::ids::Spot;
use crate::catan::session::Session;
use crate::catan::session::editor::{BoardEditor, Edit};
use crate::catan::session::events::Event;
use crate::catan::session::jobs::AnalysisJobs;
use crate::catan::session::practice::PracticeSession;
use crate::engine::clock::Budget;
use crate::engine::daily::RoundReport;
use crate::engine::diagnostic::Outcome;
use crate::engine::input::Input;
use crate::engine::paint::Painter;
use crate::engine::sound::{Wave, scale_hz};

pub(crate) struct Presenter {
    scene: Scene,
    controls: Controls,
    /// What was last sent, so that it isn't sent again.
    sent_round_id: u32,
    sent_daily_report: Option<RoundReport>,
    announced_leaders: String,
}

impl Presenter {
    pub(crate) fn new(session: &Session) -> Self {
        Self {
            scene: Scene::new(session.shown_board()),
            controls: Controls::default(),
            sent_round_id: session.jobs().round_id(),
            sent_daily_report: None,
            announced_leaders: String::new(),
        }
    }

    #[cfg(test)]
    pub(crate) fn camera(&self) -> crate::engine::camera::Camera {
        self.scene.viewport.camera
    }

    pub(crate) fn enter(&mut self, session: &mut Session, out: &mut Out) {
        self.sent_daily_report = None;
        let is_newcomer = session.practice_history().losses().is_empty();
        self.scene.lesson = (is_newcomer && !session.practice().is_some_and(|shown| shown.draft().has_player_placed()))
            .then_some(Page::Dots);
        self.publish(session, out);
    }

    pub(crate) fn tick(&mut self, session: &mut Session, elapsed_ms: u32, budget: Budget, out: &mut Out) {
        if self.scene.tick(elapsed_ms) {
            out.redraw(Surface::Screen);
        }
        session.tick(elapsed_ms, budget);
        let mut has_board_changed = false;
        for event in session.take_events() {
            has_board_changed |= matches!(event, Event::RollFinished | Event::PracticeSettled(_));
            present_event(session, event, out);
        }
        if has_board_changed {
            self.publish(session, out);
        }
    }

    pub(crate) fn input(&mut self, session: &mut Session, input: Input, out: &mut Out) -> Outcome {
        let cursor = session.editor().cursor();
        let before = (self.scene.selected, self.scene.viewport.camera, cursor);
        match self.controls.interpret(input, cursor, session.road_origin(), &mut self.scene, out) {
            // During a replay, the board on the screen is not the one that a tap would change.
            Some(_) if session.jobs().replay().is_some() => {}
            Some(Intent::Road(towards)) => return self.command(session, Command::Road(towards), out),
            // The first tap on a spot asks about it, and the second settles there, with the road that was judged.
            Some(Intent::Settle(spot)) if is_unasked(session.jobs(), spot) => {
                return self.command(session, Command::Ask(vec![spot]), out);
            }
            Some(Intent::Settle(spot)) => {
                let road = session.jobs().advice().and_then(|advice| advice.asked_road(spot));
                let command = road.map_or(Command::Settle(spot), |road| Command::SettleWithRoad([spot, road]));
                return self.command(session, command, out);
            }
            Some(Intent::Robber(tile)) => return self.command(session, Command::Robber(tile), out),
            Some(Intent::MoveCursor(cursor)) => session.move_cursor(cursor),
            None => {}
        }
        if (self.scene.selected, self.scene.viewport.camera, session.editor().cursor()) != before {
            self.publish_scene(session, out);
        }
        Ok(())
    }

    /// Sends the views even after a refusal, so that a menu goes back to the choice that is in force.
    pub(crate) fn command(&mut self, session: &mut Session, command: Command, out: &mut Out) -> Outcome {
        let changes_only_scene =
            matches!(command, Command::Heat(_) | Command::AllIds(_) | Command::Zoom(_) | Command::Select(_));
        let is_batch_results = matches!(command, Command::BatchResults { .. });
        let results_before = session.practice_history().losses().len();
        let outcome = self.apply(session, command, out);
        let jobs = session.jobs();
        let has_result = jobs.advice().is_some()
            || jobs.review().is_some()
            || session.practice_history().losses().len() > results_before;
        if changes_only_scene {
            self.publish_scene(session, out);
        } else if is_batch_results && !has_result {
            self.publish_jobs(session.jobs(), out);
        } else {
            self.publish(session, out);
        }
        outcome
    }

    fn apply(&mut self, session: &mut Session, command: Command, out: &mut Out) -> Outcome {
        match command {
            Command::Tab(tab) => session.open_tab(tab)?,
            Command::Deal(style) => session.edit(Edit::Deal(style))?,
            Command::DealAgain => session.deal_again()?,
            Command::Roll(rolls) => session.edit(Edit::Roll(rolls))?,
            Command::RollAgain => session.roll_again()?,
            Command::Cancel => session.edit(Edit::CancelRoll)?,
            Command::Layout(built_in) => session.edit(Edit::Layout(built_in.layout(), None))?,
            Command::Part(part) => session.choose_part(part),
            Command::Enter(entry) => session.edit(Edit::Enter(entry))?,
            Command::Type(text) => session.type_tiles(text)?,
            Command::Retype(text) => session.retype_tiles(text)?,
            Command::Undo => session.edit(Edit::Undo)?,
            Command::Redo => session.edit(Edit::Redo)?,
            Command::OpenSaved(index) => session.open_saved(index)?,
            Command::DeleteSaved(index) => session.delete_saved(index)?,
            Command::GoBack => session.reopen_replaced()?,
            Command::Players(players) => session.edit(Edit::Players(players))?,
            Command::Ask(spots) => session.ask_about(&spots)?,
            Command::Settle(spot) => {
                session.settle(spot)?;
                self.scene.lesson = None;
            }
            Command::SettleWithRoad([spot, road]) => {
                session.edit(Edit::Settle(Settlement { spot, road: Some(road) }))?
            }
            Command::Road(towards) => session.point_road(towards)?,
            Command::RestartDraft => session.edit(Edit::RewindDraft(0))?,
            Command::Robber(tile) => session.edit(Edit::Robber(tile))?,
            Command::BatchResults { round_id, tallies } => session.add_batch_results(round_id, &tallies),
            Command::NewPractice(players) => session.new_practice(players)?,
            Command::Place => session.place_pending_pick()?,
            Command::TryAgain(pick) => session.try_again(pick)?,
            Command::Focus(pick) => session.focus_on_pick(pick),
            Command::ReviewSeat(seat) => session.review_seat(seat),
            Command::Watch => session.watch_game(),
            Command::Lesson => self.scene.lesson = self.scene.lesson.map_or(Some(Page::Dots), Page::next),
            Command::Heat(heat) => self.scene.heat = heat,
            Command::AllIds(shows) => self.scene.shows_all_ids = shows,
            Command::Zoom(steps) => self.scene.viewport.zoom(steps, self.scene.viewport.camera.screen / 2.0),
            Command::Sort(column) => self.scene.sort_by(column),
            Command::Select(spot) => self.scene.select(spot)?,
            Command::Pair(pair) => self.scene.choose_pair(pair)?,
            Command::DownloadLayout => out.download("catan_layout.in", BASE_FILE.into()),
            Command::DownloadTable => {
                let editor = session.editor();
                out.download("catan_spots.csv", report::csv(editor.board(), editor.dice(), editor.analysis()));
            }
        }
        Ok(())
    }

    pub(crate) fn draw(&self, session: &Session, surface: Surface, painter: &mut dyn Painter) {
        let picture = Picture { session, scene: &self.scene };
        match surface {
            Surface::Screen => picture.screen(painter),
            Surface::Picture => picture.whole(painter),
            Surface::Dice => charts::dice(session.editor().dice(), painter),
            Surface::Spread => charts::spread(&self.scene.board, self.scene.pair(), painter),
            Surface::Losses => charts::losses(session.practice_history(), painter),
            Surface::Yields => picture.yields(painter),
            Surface::Icon(resource) => picture::icon(resource, painter),
            Surface::Seat(seat) => shapes::seat_icon(seat, painter),
        }
    }

    pub(crate) fn update_scene(&mut self, session: &Session) {
        self.scene.show(session.tab(), session.shown_board());
        let is_drafting_daily = |shown: &PracticeSession| !shown.draft().board.is_drafted() && shown.is_daily();
        self.scene.lesson = self.scene.lesson.filter(|_| session.practice().is_some_and(is_drafting_daily));
    }

    /// Presents the session's events, and then sends every view of the open tab.
    pub(crate) fn publish(&mut self, session: &mut Session, out: &mut Out) {
        for event in session.take_events() {
            present_event(session, event, out);
        }
        self.update_scene(session);
        let editor = session.editor();
        let jobs = session.jobs();
        if let Some(shown) = session.practice() {
            out.view(View::Practice(practice::view(
                shown,
                session.practice_history(),
                jobs.review(),
                self.scene.lesson,
            )));
            out.redraw(Surface::Losses);
        }
        out.report_round(&mut self.sent_daily_report, session.daily_report());
        out.view(View::Panel(analysis::panel(editor, session.tab())));
        match session.tab() {
            Tab::Analysis | Tab::Practice => {}
            Tab::Board => out.view(View::Keypad(keypad::view(
                editor.board(),
                editor.cursor().part,
                session.workspace().invalid_text(),
            ))),
            Tab::Draft => out.view(View::Advice(Box::new(advice::view(&self.scene, jobs)))),
            Tab::Details => out.view(View::Details(analysis::details(editor, self.scene.sort))),
        }
        publish_roll_progress(editor, out);
        self.publish_scene(session, out);
        out.redraw(Surface::Dice);
        out.redraw(Surface::Spread);
        out.redraw(Surface::Yields);
        self.announce_leaders(session, out);
        out.view(View::SavedBoards(saved_boards::view(session.workspace())));
        out.view(View::PlayLink(play_link::view(session)));
        out.view(View::Review(review::view(jobs)));
        out.view(View::Replay(review::replay(jobs)));
        self.publish_jobs(jobs, out);
    }

    /// Sends what depends on the camera and on the selected spot.
    fn publish_scene(&self, session: &Session, out: &mut Out) {
        let selected = self.scene.selected.filter(|_| matches!(session.tab(), Tab::Analysis | Tab::Details));
        out.view(View::Readout(selected.map(|spot| analysis::readout(session.editor(), spot))));
        out.view(View::AllIds(self.scene.shows_all_ids));
        out.view(View::Zoomed(self.scene.viewport.is_zoomed()));
        out.redraw(Surface::Screen);
    }

    fn publish_jobs(&mut self, jobs: &AnalysisJobs, out: &mut Out) {
        if jobs.round_id() != self.sent_round_id {
            self.sent_round_id = jobs.round_id();
            out.view(View::Batches(Batches { round_id: jobs.round_id(), batches: jobs.round().to_vec() }));
        }
        out.view(View::JobProgress(JobProgress {
            thousandths: jobs.progress(),
            is_review_awaited: jobs.is_review_awaited(),
        }));
    }

    fn announce_leaders(&mut self, session: &Session, out: &mut Out) {
        let leaders = analysis::leaders_announcement(session.editor());
        if session.tab() != Tab::Practice && leaders != self.announced_leaders {
            out.announce(&leaders);
            self.announced_leaders = leaders;
        }
    }
}

fn is_unasked(jobs: &AnalysisJobs, spot: Spot) -> bool {
    jobs.gives_advice() && jobs.asked().iter().all(|pick| pick.spot != spot)
}

fn publish_roll_progress(editor: &BoardEditor, out: &mut Out) {
    out.view(View::RollProgress(editor.rolling().map(|dice| 1000 * dice.rolled / dice.wanted)));
}

fn present_event(session: &Session, event: Event, out: &mut Out) {
    match event {
        Event::AddressChanged(query) => out.set_link(query),
        Event::Settled(spot) => out.announce(format!("Settled on {}.", full_spot_name(session.editor().board(), spot))),
        Event::PracticeSettled(spot) => present_practice_pick(session, spot, out),
        Event::RollProgressed | Event::RollFinished => publish_roll_progress(session.editor(), out),
        Event::ReviewReady => present_review(session.jobs(), out),
        Event::DailyScored(report) => out.report_late_result(report),
        Event::ReplayAdvanced => present_replay_turn(session.jobs(), out),
    }
}

fn present_practice_pick(session: &Session, spot: Spot, out: &mut Out) {
    let Some(draft) = session.practice().map(PracticeSession::draft) else { return };
    let seat = draft.board.last_seat().unwrap_or_default();
    let next = if draft.is_players_turn() { " Your turn." } else { "" };
    out.announce(format!("{} settled on {}.{next}", seat_name(seat), full_spot_name(&draft.board, spot)));
    out.sound(Wave::Triangle.slide(if seat == draft.seat { 440 } else { 260 }, 150, 90));
}

fn present_review(jobs: &AnalysisJobs, out: &mut Out) {
    let Some(review) = jobs.review() else { return };
    let has_better_pick = review.picks.iter().any(|pick| pick.grade.has_better_pick());
    out.tune(Wave::Sine, if has_better_pick { &[440, 523] } else { &[523, 659, 784, 1047] }, 90);
    out.announce("The review is ready.");
}

/// Shows the turn, and plays a tone if the reviewed seat has gained a point in it.
fn present_replay_turn(jobs: &AnalysisJobs, out: &mut Out) {
    let Some((replay, subject)) = jobs.replay().zip(jobs.subject()) else { return };
    let points = replay.now().points(subject.seat);
    if points > replay.before().points(subject.seat) {
        out.tune(Wave::Sine, &[scale_hz(points.saturating_sub(2))], 70);
    }
    out.view(View::Replay(review::replay(jobs)));
    out.redraw(Surface::Screen);
}
