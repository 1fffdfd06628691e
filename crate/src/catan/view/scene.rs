//! How the board is being looked at.

use super::contract::{Column, Heat, Tab};
use crate::catan::files::share::BuiltIn;
use crate::catan::files::shelf::Shelf;
use crate::catan::rules::advice::Adviser;
use crate::catan::rules::board::Board;
use crate::catan::rules::draft::Pick;
use crate::catan::rules::entry::Part;
use crate::catan::rules::illegal::Illegal;
use crate::catan::rules::table::Change;
use crate::engine::camera::Camera;
use crate::engine::prelude::*;

const LANDING_MS: u32 = 220;
const PAIRS_SHOWN: usize = 5;
const ZOOM_STEP: f64 = 1.5;
/// Pixels to a hexagon's side, at the closest.
const CLOSEST: f64 = 110.0;

/// What a tap on the board does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    Theme,
    Tiles,
    Harbours,
    Draft,
    Practice,
}

#[derive(Clone, Copy)]
pub(crate) struct Sort {
    pub column: Column,
    /// Against the column's natural order.
    pub is_reversed: bool,
}

pub(crate) struct Scene {
    /// The one on show: the table's, or the one that is practised on.
    pub board: Board,
    pub tab: Tab,
    pub shows_all_ids: bool,
    /// Whose picks the review of the table's draft is about.
    pub reviewed_seat: usize,
    pub heat: Heat,
    pub sort: Sort,
    pub selected: Option<usize>,
    pub chosen_pair: Option<[usize; 2]>,
    /// By the quick score. Worked out only while the draft is on show.
    pub picks: Vec<Pick>,
    pub best_pairs: Vec<[usize; 2]>,
    pub camera: Camera,
    /// Counts changes of the board, to tell when its cached picture is stale.
    pub revision: u64,
    /// The result as it was last announced.
    pub announced: String,
    /// The kept board that was last replaced, until the user goes to work on the new one.
    replaced: Option<Board>,
    extent: Rect,
    /// Until the newest settlement has come to rest.
    landing_ms: u32,
}

impl Scene {
    pub(crate) fn new(board: &Board) -> Self {
        let (extent, screen) = (board.layout.extent(), vec2(630.0, 590.0));
        Self {
            board: board.clone(),
            tab: Tab::Analysis,
            shows_all_ids: false,
            reviewed_seat: 0,
            heat: Heat::Off,
            sort: Sort { column: Column::Total, is_reversed: false },
            selected: None,
            chosen_pair: None,
            picks: Vec::new(),
            best_pairs: Vec::new(),
            camera: Camera { center: extent.center(), scale: (screen / extent.size()).min_element(), screen },
            revision: 0,
            announced: String::new(),
            replaced: None,
            extent,
            landing_ms: 0,
        }
    }

    pub(crate) fn tool(&self, part: Part) -> Tool {
        match (self.tab, part) {
            (Tab::Analysis | Tab::Details, _) => Tool::Theme,
            (Tab::Board, Part::Resources | Part::Numbers) => Tool::Tiles,
            (Tab::Board, Part::Harbours) => Tool::Harbours,
            (Tab::Draft, _) => Tool::Draft,
            (Tab::Practice, _) => Tool::Practice,
        }
    }

    /// The pair whose cards are shown: the user's, or else the best.
    pub(crate) fn pair(&self) -> Option<[usize; 2]> {
        self.chosen_pair.or(self.best_pairs.first().copied())
    }

    pub(crate) fn choose_pair(&mut self, pair: [usize; 2]) -> Result<(), Illegal> {
        if pair.iter().any(|&spot| spot >= self.board.layout.spots.len()) {
            return Err(Illegal::NoSuchSpot);
        }
        if pair[0] == pair[1] {
            return Err(Illegal::PairOfOneSpot);
        }
        self.chosen_pair = Some(pair);
        Ok(())
    }

    pub(crate) fn select(&mut self, spot: usize) -> Result<(), Illegal> {
        self.bring_into_view(self.board.layout.spots.get(spot).ok_or(Illegal::NoSuchSpot)?.point);
        self.selected = Some(spot);
        Ok(())
    }

    /// A second time reverses it.
    pub(crate) fn sort_by(&mut self, column: Column) {
        self.sort = Sort { column, is_reversed: self.sort.column == column && !self.sort.is_reversed };
    }

    /// Keeps up with a change of tab, or of the board that it shows.
    pub(crate) fn show(&mut self, tab: Tab, board: &Board) {
        if (tab, board) == (self.tab, &self.board) {
            return;
        }
        let before = std::mem::replace(&mut self.board, board.clone());
        self.tab = tab;
        self.revision += 1;
        self.landing_ms = if board.settled.len() == before.settled.len() + 1 { LANDING_MS } else { 0 };
        if before.layout != board.layout {
            self.extent = board.layout.extent();
            self.fit_camera();
        }
        if before.layout != board.layout || before.uploads.layout != board.uploads.layout {
            self.shows_all_ids = board.uploads.layout.is_some() || BuiltIn::of(&board.layout).is_none();
        }
        if before.layout != board.layout || tab == Tab::Practice {
            self.selected = None;
        }
        if before.layout != board.layout || before.faces != board.faces {
            self.chosen_pair = None;
        }
        self.advise();
    }

    /// Returns whether anything has moved.
    pub(crate) fn tick(&mut self, elapsed_ms: u32) -> bool {
        let was_landing = self.landing_ms > 0;
        self.landing_ms = self.landing_ms.saturating_sub(elapsed_ms);
        was_landing
    }

    /// From 1, as the newest settlement appears, down to 0.
    pub(crate) fn landing(&self) -> f64 {
        f64::from(self.landing_ms) / f64::from(LANDING_MS)
    }

    pub(crate) fn offer_way_back(&mut self, before: Board, board: &Board, change: Change, shelf: &Shelf) {
        if before.is_same_work(board) {
            return;
        }
        match change {
            // To go back to as many players is to look for the picks that went.
            Change::Edit if before.players != board.players => {}
            Change::Edit => self.replaced = None,
            Change::Replacement | Change::Retraction if shelf.place_of(&before).is_some() => {
                self.replaced = Some(before)
            }
            Change::Replacement | Change::Retraction => {}
        }
    }

    /// Its place on the shelf.
    pub(crate) fn way_back(&self, shelf: &Shelf) -> Option<usize> {
        shelf.place_of(self.replaced.as_ref()?)
    }

    fn advise(&mut self) {
        let adviser = (self.tab == Tab::Draft).then(|| Adviser::new(&self.board));
        self.picks = adviser.as_ref().map_or(Vec::new(), |adviser| adviser.best_picks(usize::MAX));
        self.best_pairs = adviser.map_or(Vec::new(), |adviser| adviser.best_pairs(PAIRS_SHOWN));
    }

    fn fitting_scale(&self) -> f64 {
        (self.camera.screen / self.extent.size()).min_element()
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.camera.scale > self.fitting_scale() * 1.01
    }

    fn fit_camera(&mut self) {
        self.camera.scale = self.fitting_scale();
        self.camera.confine(self.extent);
    }

    /// The board stays as many times enlarged as it was.
    pub(crate) fn resize(&mut self, screen: Vec2) {
        let enlargement = if self.is_zoomed() { self.camera.scale / self.fitting_scale() } else { 1.0 };
        self.camera.screen = screen;
        self.camera.scale = self.fitting_scale() * enlargement;
        self.camera.confine(self.extent);
    }

    pub(crate) fn zoom(&mut self, steps: i32, pixel: Vec2) {
        let scale = self.camera.scale * if steps > 0 { ZOOM_STEP } else { 1.0 / ZOOM_STEP };
        self.camera.zoom(scale.min(CLOSEST).max(self.fitting_scale()), pixel);
        self.camera.confine(self.extent);
    }

    pub(crate) fn look_at(&mut self, point: Vec2) {
        self.camera.center = point;
        self.camera.confine(self.extent);
    }

    pub(crate) fn bring_into_view(&mut self, point: Vec2) {
        if !self.camera.visible().grown(-0.4).contains(point) {
            self.look_at(point);
        }
    }
}
