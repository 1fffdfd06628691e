//! Catan: read a layout, deal it, roll the dice, say where to settle, and teach it.

pub(crate) mod files;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::clock::Budget;
use crate::engine::daily::RoundReport;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use crate::engine::random::next_seed;
use files::{deal, layout, practice_link, report, share};
use rules::analysis::Analysis;
use rules::board::Settlement;
use rules::dealer::Style;
use rules::entry::{Cursor, Entry};
use rules::origin::Upload;
use rules::practice::Practice;
use rules::table::Action;
use view::coach::{Coach, Lesson};
use view::contract::{Command, Out, Page, Surface, Tab};
use view::controls::{Controls, Intent};
use view::draw::{self, Picture};
pub(crate) use view::glance::SAVE_HANDLER;
use view::keeper::Keeper;
use view::scene::Scene;
use view::sitting::Sitting;
use view::{charts, kept, panel, pieces, review};

pub(crate) struct Catan {
    keeper: Keeper,
    /// It is on show, in place of the table, while its tab is open.
    sitting: Option<Sitting>,
    /// Of the last practice that was dealt.
    seed: u64,
    daily: Option<RoundReport>,
    coach: Coach,
    scene: Scene,
    controls: Controls,
}

impl Catan {
    fn act(&mut self, action: Action, out: &mut Out) -> Outcome {
        self.keeper.act(action, &mut self.scene, out)
    }

    fn sitting_on_show(&self) -> Option<&Sitting> {
        self.sitting.as_ref().filter(|_| self.scene.tab == Tab::Practice)
    }

    fn deal_practice(&mut self, players: usize) -> Outcome<Practice> {
        self.seed = next_seed(self.seed);
        Ok(Practice::deal(self.seed, players)?)
    }

    /// Opens that practice, or else goes on with the last, or else deals one.
    fn practise(&mut self, practice: Option<Practice>, out: &mut Out) -> Outcome {
        let last = self.sitting.as_ref().map(|sitting| sitting.practice.clone());
        let diary = &self.keeper.shelf.diary;
        let practice = practice.map(|asked| if asked.is_daily() { diary.daily_to_open(asked) } else { asked });
        let own_last = last.clone().filter(|last| !last.is_daily() || !diary.has_marked(last));
        let practice = match practice.or(own_last).or_else(|| diary.unfinished()) {
            Some(practice) => practice,
            None => self.deal_practice(self.keeper.table.board().players)?,
        };
        self.scene.show(Tab::Practice, &practice.board);
        out.set_link(practice_link::query(&practice));
        if last.as_ref() != Some(&practice) {
            self.sitting = Some(Sitting::new(practice, &self.keeper.shelf.diary));
        }
        Ok(())
    }

    fn reviewed_seat(&self) -> usize {
        self.scene.reviewed_seat.min(self.keeper.table.board().players - 1)
    }

    fn lesson(&self) -> Option<Lesson> {
        let (board, seed, seat) =
            (self.keeper.table.board().unrobbed(), self.keeper.table.dice().seed, self.reviewed_seat());
        let of_table = (self.scene.tab == Tab::Draft).then_some(Lesson { board, seed, seat, has_hints: true });
        self.sitting_on_show().map(Sitting::lesson).or(of_table)
    }

    fn obey(&mut self, command: Command, out: &mut Out) -> Outcome {
        let (table, scene) = (&self.keeper.table, &mut self.scene);
        let sitting = self.sitting.as_mut().filter(|_| scene.tab == Tab::Practice);
        match command {
            Command::Deal(style) => self.act(Action::Deal(style), out)?,
            Command::DealAgain => self.act(Action::Deal(table.board().dealt.style().unwrap_or(Style::Plain)), out)?,
            Command::Roll(rolls) => self.act(Action::Roll(rolls), out)?,
            Command::RollAgain => self.act(Action::Roll(table.latest_dice().wanted), out)?,
            Command::Cancel => self.act(Action::CancelRoll, out)?,
            Command::Layout(built_in) => self.act(Action::Lay(built_in.layout(), None), out)?,
            Command::Enter(entry) => {
                self.keeper.unread.take_if(|_| entry == Entry::Clear);
                self.act(Action::Enter(entry), out)?;
            }
            Command::Type(text) => {
                self.keeper.table.end_typing();
                self.keeper.type_tiles(text, scene, out)?;
            }
            Command::Retype(text) => self.keeper.type_tiles(text, scene, out)?,
            Command::Undo => self.act(Action::Undo, out)?,
            Command::Redo => self.act(Action::Redo, out)?,
            Command::Open(place) => self.keeper.open_kept(Some(place), scene, out)?,
            Command::GoBack => self.keeper.open_kept(scene.way_back(&self.keeper.shelf), scene, out)?,
            Command::Delete(place) => self.keeper.delete(place, scene, out)?,
            // What can't be read is reported when this tab comes to store.
            Command::Merge(text) => _ = self.keeper.shelf.merge(&text),
            Command::Players(players) => self.act(Action::Players(players), out)?,
            Command::Settle(spot) => match sitting {
                Some(sitting) => sitting.choose_spot(spot)?,
                None => self.act(Action::Settle(Settlement { spot, road: None }), out)?,
            },
            Command::SettleWithRoad([spot, road]) => {
                self.act(Action::Settle(Settlement { spot, road: Some(road) }), out)?
            }
            Command::Road(towards) => match sitting {
                Some(sitting) => sitting.choose_road(towards)?,
                None => self.act(Action::Road(towards), out)?,
            },
            Command::Place => sitting.map_or(Ok(()), |sitting| sitting.place(&mut self.keeper.shelf.diary, out))?,
            Command::TryAgain(pick) => match sitting {
                Some(sitting) => sitting.try_again(pick, out),
                None => {
                    self.act(Action::RewindDraft(table.board().turns_of(self.reviewed_seat())[pick.min(1)]), out)?
                }
            },
            Command::NewPractice(players) => {
                let practice = self.deal_practice(players)?;
                self.practise(Some(practice), out)?;
            }
            Command::Played(ticket, results) => {
                if self.coach.take_results(ticket, &results) {
                    review::greet(&self.coach, out);
                }
            }
            Command::Focus(pick) => self.coach.look_at(pick),
            Command::ReviewSeat(seat) => scene.reviewed_seat = seat,
            Command::Watch => self.coach.watch(),
            Command::AllIds(shows) => scene.shows_all_ids = shows,
            Command::RestartDraft => self.act(Action::RewindDraft(0), out)?,
            Command::Robber(tile) => self.act(Action::Robber(tile), out)?,
            Command::Tab(Tab::Practice) => self.practise(None, out)?,
            Command::Tab(tab @ (Tab::Analysis | Tab::Board | Tab::Draft | Tab::Details)) => {
                sitting.inspect(|_| self.keeper.take_back_address(out));
                scene.show(tab, table.board());
            }
            Command::Part(part) => self.keeper.table.mark(Cursor { part, ..self.keeper.table.cursor() }),
            Command::Heat(heat) => scene.heat = heat,
            Command::Zoom(steps) => scene.zoom(steps, scene.camera.screen / 2.0),
            Command::Sort(column) => scene.sort_by(column),
            Command::Select(spot) => scene.select(spot)?,
            Command::Pair(pair) => scene.choose_pair(pair)?,
            Command::DownloadLayout => out.download("catan_layout.in", layout::BASE_FILE.into()),
            Command::DownloadTable => {
                out.download("catan_spots.csv", report::csv(table.board(), table.dice(), table.analysis()))
            }
        }
        Ok(())
    }

    fn publish(&mut self, out: &mut Out) {
        let board = self.sitting_on_show().map_or(self.keeper.table.board(), |sitting| &sitting.practice.board).clone();
        self.scene.show(self.scene.tab, &board);
        self.coach.take_up(self.lesson());
        if let Some(sitting) = self.sitting.as_mut().filter(|_| self.scene.tab == Tab::Practice) {
            self.coach.review.as_ref().inspect(|review| sitting.note_review(review, &mut self.keeper.shelf.diary, out));
            sitting.publish(&self.keeper.shelf.diary, out);
        }
        let report = self.sitting_on_show().and_then(|sitting| sitting.daily_report(&self.keeper.shelf.diary));
        out.report_round(&mut self.daily, report);
        panel::publish(&self.keeper.table, self.keeper.unread.as_deref(), &mut self.scene, &self.coach, out);
        kept::publish(&self.keeper.shelf, self.keeper.table.board(), &self.scene, out);
        review::publish(&self.coach, out);
        self.coach.publish_work(out);
    }
}

impl Game for Catan {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = Page;

    fn new(seed: u64) -> Self {
        let keeper = Keeper::new(seed);
        Self {
            scene: Scene::new(keeper.table.board()),
            keeper,
            sitting: None,
            seed,
            daily: None,
            coach: Coach::default(),
            controls: Controls::default(),
        }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        let is_practice = practice_link::asks_for_practice(link);
        let (practice, followed) =
            if is_practice { (practice_link::follow(link)?, None) } else { (None, share::follow(link)?) };
        self.daily = None;
        if self.scene.tab == Tab::Practice {
            self.scene.show(Tab::Analysis, self.keeper.table.board());
        }
        self.keeper.enter(followed, &mut self.scene, out)?;
        if is_practice {
            self.practise(practice, out)?;
        }
        self.publish(out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Out) {
        if self.keeper.roll_on(budget, out) {
            self.publish(out);
        }
        if self.scene.tick(elapsed_ms) {
            out.redraw(Surface::Screen);
        }
        let sitting = self.sitting.as_mut().filter(|_| self.scene.tab == Tab::Practice);
        if sitting.is_some_and(|sitting| sitting.tick(elapsed_ms, &mut self.keeper.shelf.diary, out)) {
            self.publish(out);
        }
        if self.coach.replay.as_mut().is_some_and(|replay| replay.advance(elapsed_ms)) {
            review::sound_turn(&self.coach, out);
            review::publish_replay(&self.coach, out);
        }
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        let look = |game: &Self| (game.scene.selected, game.scene.camera, game.keeper.table.cursor());
        let before = look(self);
        let paving =
            self.sitting_on_show().map_or(self.keeper.table.board().settled.last().copied(), |sitting| sitting.placing);
        match self.controls.interpret(
            input,
            self.keeper.table.cursor(),
            paving.map(|pick| pick.spot),
            &mut self.scene,
            out,
        ) {
            // The board on show is not the one that a tap would change.
            Some(_) if self.coach.replay.is_some() => {}
            Some(Intent::Road(towards)) => return self.command(Command::Road(towards), out),
            Some(Intent::Settle(spot)) => return self.command(Command::Settle(spot), out),
            Some(Intent::Robber(tile)) => return self.command(Command::Robber(tile), out),
            Some(Intent::Mark(cursor)) => self.keeper.table.mark(cursor),
            None => {}
        }
        if look(self) != before {
            panel::publish_pointing(&self.keeper.table, &self.scene, out);
        }
        Ok(())
    }

    /// Even a refusal sends the views, so that a menu goes back to what is so.
    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        let is_only_looking =
            matches!(command, Command::Heat(_) | Command::AllIds(_) | Command::Zoom(_) | Command::Select(_));
        let is_only_work = matches!(command, Command::Played(..));
        let outcome = self.obey(command, out);
        if is_only_looking {
            panel::publish_pointing(&self.keeper.table, &self.scene, out);
        } else if is_only_work && self.coach.advice.is_none() && self.coach.review.is_none() {
            self.coach.publish_work(out);
        } else {
            self.publish(out);
        }
        outcome
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        let upload = |notes: &[Diagnostic]| Upload {
            name: name.into(),
            notes: notes.iter().map(Diagnostic::to_string).collect(),
        };
        let action = if deal::looks_like_deal(text) {
            let deal = deal::read_deal(text, &self.keeper.table.board().layout)?;
            Action::Copy(deal.value, upload(&deal.notes))
        } else {
            let layout = layout::read(text)?;
            Action::Lay(layout.value, Some(upload(&layout.notes)))
        };
        self.act(action, out)?;
        self.scene.show(Tab::Analysis, self.keeper.table.board());
        self.publish(out);
        Ok(())
    }

    fn restore(&mut self, stored: &str, _: &mut Out) -> Outcome {
        self.keeper.restore(stored)?;
        self.scene.show(Tab::Analysis, self.keeper.table.board());
        Ok(())
    }

    fn store_over(&mut self, stored: Option<&str>, out: &mut Out) -> Outcome {
        out.store(self.keeper.write_over(stored)?);
        kept::publish(&self.keeper.shelf, self.keeper.table.board(), &self.scene, out);
        Ok(())
    }

    fn note_stored(&mut self) {
        self.keeper.shelf.note_stored();
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        let picture = Picture {
            table: &self.keeper.table,
            scene: &self.scene,
            coach: &self.coach,
            sitting: self.sitting_on_show(),
        };
        match surface {
            Surface::Screen => picture.screen(painter),
            Surface::Picture => picture.whole(painter),
            Surface::Losses => charts::losses(&self.keeper.shelf.diary, painter),
            Surface::Seat(seat) => pieces::seat_icon(seat, painter),
            Surface::Dice => charts::dice(self.keeper.table.dice(), painter),
            Surface::Spread => charts::spread(&self.scene.board, self.scene.pair(), painter),
            Surface::Icon(resource) => draw::icon(resource, painter),
        }
    }

    fn state(&self) -> String {
        let Some(Sitting { practice, .. }) = self.sitting_on_show() else {
            return report::json(
                self.keeper.table.board(),
                self.keeper.table.dice(),
                self.keeper.table.analysis(),
                None,
            );
        };
        let dice = practice_link::dice(practice);
        report::json(&practice.board, &dice, &Analysis::of(&practice.board, &dice), Some("practice"))
    }
}
