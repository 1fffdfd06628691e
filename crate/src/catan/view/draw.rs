//! Puts the board's layers together, in units of a hexagon's side.

use super::advice::suggested;
use super::coach::Coach;
use super::contract::Tab;
use super::land::{dock, land, sea};
use super::palette::{hexagon, highlight, sprite};
use super::scene::{Scene, Tool};
use super::sitting::Sitting;
use super::{labels, pieces};
use crate::catan::rules::face::Resource;
use crate::catan::rules::hex;
use crate::catan::rules::table::Table;
use crate::engine::paint::CacheKey;
use crate::engine::prelude::*;
use crate::engine::random::mix;

/// Pixels to a side, below which ids and tokens would be too small to read.
const LEGIBLE: f64 = 17.0;

/// All that the board shows.
pub(crate) struct Picture<'a> {
    pub table: &'a Table,
    pub scene: &'a Scene,
    pub coach: &'a Coach,
    /// While it is on show.
    pub sitting: Option<&'a Sitting>,
}

pub(crate) fn icon(resource: Resource, painter: &mut dyn Painter) {
    let size = painter.size();
    sprite(painter, resource as u32, size / 2.0, size.y);
}

impl Picture<'_> {
    pub(crate) fn screen(&self, painter: &mut dyn Painter) {
        let (scene, layout) = (self.scene, &self.scene.board.layout);
        let (camera, visible) = (scene.camera, scene.camera.visible().grown(1.5));
        let legible = camera.scale >= LEGIBLE;
        // The land changes far less often than the spot under the pointer.
        let view = [camera.center.x, camera.center.y, camera.scale].map(f64::to_bits);
        let version = view
            .into_iter()
            .fold(scene.revision * 2 + u64::from(painter.theme().dark), |version, part| mix(version ^ part));
        painter.cached(CacheKey { name: "land", index: 0, version }, painter.bounds(), &|painter| {
            sea(painter);
            painter.push(camera.origin(), camera.scale, 1.0);
            land(&scene.board, visible, legible, painter);
            painter.pop();
        });
        painter.push(camera.origin(), camera.scale, 1.0);
        let cursor = self.table.cursor();
        match scene.tool(cursor.part) {
            Tool::Tiles => {
                pieces::robber(layout, scene.board.robber, painter);
                highlight(painter, Shape::Polygon(&hexagon(hex::center(layout.tiles[cursor.tile].hex), 0.95)));
            }
            Tool::Harbours => {
                pieces::robber(layout, scene.board.robber, painter);
                highlight(painter, Shape::Circle(dock(layout.coast[cursor.shore]), 0.38));
            }
            Tool::Theme | Tool::Draft | Tool::Practice => {
                self.over_the_land(visible, legible, painter);
                if let Some(spot) = scene.selected.filter(|_| self.coach.review.is_none()) {
                    highlight(painter, Shape::Circle(layout.spots[spot].point, 0.38));
                }
            }
        }
        painter.pop();
    }

    /// The whole board, to take away.
    pub(crate) fn whole(&self, painter: &mut dyn Painter) {
        let extent = self.scene.board.layout.extent();
        let legible = (painter.size() / extent.size()).min_element() >= LEGIBLE / 2.0;
        sea(painter);
        painter.push_fit(extent);
        land(&self.scene.board, extent, legible, painter);
        self.over_the_land(extent, legible, painter);
        painter.pop();
    }

    fn over_the_land(&self, visible: Rect, legible: bool, painter: &mut dyn Painter) {
        let (scene, board, layout) = (self.scene, &self.scene.board, &self.scene.board.layout);
        if let Some(replay) = &self.coach.replay {
            return pieces::game(board, &replay.now().open, &replay.before().open, painter);
        }
        pieces::robber(layout, board.robber, painter);
        let is_drafting = scene.tab == Tab::Draft && !board.is_drafted();
        if legible && (is_drafting || self.sitting.is_some_and(|sitting| sitting.practice.is_players_turn())) {
            pieces::open_spots(board, visible, painter);
        }
        labels::spots(scene, self.sitting.is_none().then(|| self.table.analysis()), visible, legible, painter);
        if let Some(&newest) = board.settled.last().filter(|newest| scene.tab == Tab::Draft && newest.road.is_none()) {
            pieces::road_choices(layout, newest, board.seat(board.settled.len() - 1).unwrap_or(0), painter);
        }
        pieces::draft(scene, self.coach.verdict(), painter);
        if is_drafting {
            pieces::suggestions(layout, &suggested(scene, self.coach), painter);
        }
        for spot in scene.chosen_pair.into_iter().flatten().filter(|_| scene.tab == Tab::Draft) {
            painter.stroke(Shape::Circle(layout.spots[spot].point, 0.36), Color::BLACK, 0.07);
        }
        if let Some((pick, seat)) = self.sitting.and_then(|sitting| Some((sitting.placing?, sitting.practice.seat))) {
            pieces::in_hand(layout, pick, seat, painter);
        }
    }
}
