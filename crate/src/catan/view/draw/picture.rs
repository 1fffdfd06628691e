//! Puts the board's layers together, in units of a hexagon's side.

use super::land::{LEGIBLE, background, harbour_point, land, sea};
use super::palette::{hexagon, highlight, sprite};
use super::{labels, leaders, pieces, shapes, yields};
use crate::catan::files::links::address::Tab;
use crate::catan::rules::board::face::Resource;
use crate::catan::rules::board::hex;
use crate::catan::rules::ids::Tile;
use crate::catan::session::Session;
use crate::catan::view::contract::Heat;
use crate::catan::view::scene::{Scene, Tool};
use crate::catan::view::shortlist::Shortlist;
use crate::catan::view::yields::Yield;
use crate::engine::prelude::*;

/// All that the board shows.
pub(crate) struct Picture<'a> {
    pub session: &'a Session,
    pub scene: &'a Scene,
}

pub(crate) fn icon(resource: Resource, painter: &mut dyn Painter) {
    let size = painter.size();
    sprite(painter, resource as u32, size / 2.0, size.y);
}

impl Picture<'_> {
    pub(crate) fn screen(&self, painter: &mut dyn Painter) {
        let scene = self.scene;
        let layout = &self.scene.board.layout;
        let camera = scene.viewport.camera;
        let visible = scene.viewport.camera.visible().grown(1.5);
        background(&scene.board, scene.revision, camera, painter);
        painter.push(camera.origin(), camera.scale, 1.0);
        let cursor = self.session.editor().cursor();
        match scene.tool(cursor.part) {
            Tool::Tiles => {
                shapes::robber(layout, scene.board.robber, painter);
                highlight(painter, Shape::Polygon(&hexagon(hex::center(layout.tiles[cursor.tile].hex), 0.95)));
            }
            Tool::Harbours => {
                shapes::robber(layout, scene.board.robber, painter);
                highlight(painter, Shape::Circle(harbour_point(layout.coast[cursor.shore]), 0.38));
            }
            Tool::Inspect | Tool::Draft | Tool::Practice => {
                self.overlays(visible, camera.scale, painter);
                if let Some(spot) = scene.selected.filter(|_| self.session.jobs().review().is_none()) {
                    highlight(painter, Shape::Circle(layout.spots[spot].point, 0.38));
                }
            }
        }
        painter.pop();
    }

    /// Draws the whole board, for downloading.
    pub(crate) fn whole(&self, painter: &mut dyn Painter) {
        let extent = self.scene.board.layout.extent();
        // A downloaded picture can be enlarged, so half the usual size still counts as legible.
        let scale = 2.0 * (painter.size() / extent.size()).min_element();
        sea(painter);
        painter.push_fit(extent);
        land(&self.scene.board, extent, scale >= LEGIBLE, painter);
        self.overlays(extent, scale, painter);
        painter.pop();
    }

    /// Draws what the reviewed pick collects beside the best, or else what the pick in hand would.
    pub(crate) fn yields(&self, painter: &mut dyn Painter) {
        let board = &self.scene.board;
        if let Some(review) = self.session.jobs().focused_pick() {
            let [own, best] = Yield::of_review(board, review);
            yields::table(review.own.seat, own, review.grade.has_better_pick().then_some(best), painter);
        } else if let Some(practice) = self.session.practice() {
            let seat = practice.draft().seat;
            yields::table(seat, Yield::of(board, seat, practice.pending_pick().as_slice()), None, painter);
        }
    }

    /// The tiles of the pick in hand, or of the pick that the review holds up as the best.
    fn tiles_to_show(&self) -> Vec<Tile> {
        let reviewed = self
            .session
            .jobs()
            .focused_pick()
            .map(|review| if review.grade.has_better_pick() { &review.best.picks } else { &review.own.picks });
        let pending = self.session.practice().and_then(|practice| practice.pending_pick());
        let picks = reviewed.into_iter().flatten().chain(&pending);
        picks.flat_map(|pick| self.scene.board.tiles_at(pick.spot)).collect()
    }

    fn overlays(&self, visible: Rect, scale: f64, painter: &mut dyn Painter) {
        let legible = scale >= LEGIBLE;
        let scene = self.scene;
        let board = &scene.board;
        let layout = &board.layout;
        if let Some(replay) = self.session.jobs().replay() {
            return pieces::game(board, &replay.now().public, &replay.before().public, painter);
        }
        shapes::robber(layout, board.robber, painter);
        let practice = self.session.practice();
        if practice.is_some() {
            yields::spotlight(board, &self.tiles_to_show(), 0.28, painter);
        }
        let is_drafting = scene.tab == Tab::Draft && !board.is_drafted();
        if legible && (is_drafting || practice.is_some_and(|practice| practice.draft().is_players_turn())) {
            pieces::open_spots(board, visible, painter);
        }
        if let Some(page) = scene.lesson {
            yields::lesson(board, page, painter);
        }
        labels::spots(scene, practice.is_none().then(|| self.session.editor().analysis()), visible, legible, painter);
        if let Some(&newest) = board.settled.last().filter(|newest| scene.tab == Tab::Draft && newest.road.is_none()) {
            pieces::road_choices(layout, newest, board.last_seat().unwrap_or_default(), painter);
        }
        pieces::draft(scene, self.session.jobs().focused_pick(), painter);
        if scene.tab == Tab::Analysis && scene.heat == Heat::Off && !scene.shows_all_ids {
            leaders::draw(layout, self.session.editor().analysis(), (LEGIBLE / scale).max(1.0), painter);
        }
        if is_drafting {
            pieces::suggestions(board, &Shortlist::of(scene, self.session.jobs()), painter);
        }
        for spot in scene.chosen_pair.into_iter().flatten().filter(|_| scene.tab == Tab::Draft) {
            painter.stroke(Shape::Circle(layout.spots[spot].point, 0.36), Color::BLACK, 0.07);
        }
        if let Some((pick, seat)) =
            practice.and_then(|practice| Some((practice.pending_pick()?, practice.draft().seat)))
        {
            pieces::pending_pick(layout, pick, seat, painter);
        }
    }
}
