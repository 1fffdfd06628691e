//! How the board is shown: the camera, the selection, the overlays and the landing animation.

use super::contract::{Column, Heat};
use super::lesson::Page;
use super::viewport::Viewport;
use crate::catan::files::links::address::Tab;
use crate::catan::rules::board::entry::Part;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::draft::drafter::with_drafter;
use crate::catan::rules::game::lookup::Unplayable;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::illegal::IllegalAction;
use crate::catan::rules::score::scorer::Scorer;

const LANDING_MS: u32 = 220;
const SUGGESTIONS: usize = 5;
const PAIRS_SHOWN: usize = 5;

/// What a tap on the board does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    Inspect,
    Tiles,
    Harbours,
    Draft,
    Practice,
}

#[derive(Clone, Copy)]
pub(crate) struct Sort {
    pub column: Column,
    /// The rows go against the column's natural order.
    pub is_reversed: bool,
}

pub(crate) struct Scene {
    /// A copy of the shown board, from which the next change is detected.
    pub board: Board,
    pub tab: Tab,
    pub shows_all_ids: bool,
    pub heat: Heat,
    pub sort: Sort,
    pub selected: Option<Spot>,
    pub chosen_pair: Option<[Spot; 2]>,
    /// These two need no games, and are worked out only while the Draft tab is open.
    pub suggestions: Vec<Vec<Settlement>>,
    pub best_pairs: Vec<[Spot; 2]>,
    pub viewport: Viewport,
    /// The page of the Daily's lesson that is on show.
    pub lesson: Option<Page>,
    /// Counts changes of the board, to tell when its cached picture is stale.
    pub revision: u64,
    /// The time left until the newest settlement has landed.
    landing_ms: u32,
}

impl Scene {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            tab: Tab::Analysis,
            shows_all_ids: false,
            heat: Heat::Off,
            sort: Sort { column: Column::Total, is_reversed: false },
            selected: None,
            chosen_pair: None,
            suggestions: Vec::new(),
            best_pairs: Vec::new(),
            viewport: Viewport::new(&board.layout),
            lesson: None,
            revision: 0,
            landing_ms: 0,
        }
    }

    pub(crate) fn tool(&self, part: Part) -> Tool {
        match (self.tab, part) {
            (Tab::Analysis | Tab::Details, _) => Tool::Inspect,
            (Tab::Board, Part::Resources | Part::Numbers) => Tool::Tiles,
            (Tab::Board, Part::Harbours) => Tool::Harbours,
            (Tab::Draft, _) => Tool::Draft,
            (Tab::Practice, _) => Tool::Practice,
        }
    }

    /// The pair whose cards are shown: the user's, or else the best.
    pub(crate) fn pair(&self) -> Option<[Spot; 2]> {
        self.chosen_pair.or(self.best_pairs.first().copied())
    }

    pub(crate) fn choose_pair(&mut self, pair: [Spot; 2]) -> Result<(), IllegalAction> {
        if pair.iter().any(|&spot| !self.board.layout.has_spot(spot)) {
            return Err(IllegalAction::NoSuchSpot);
        }
        if pair[0] == pair[1] {
            return Err(IllegalAction::PairOfOneSpot);
        }
        self.chosen_pair = Some(pair);
        Ok(())
    }

    pub(crate) fn select(&mut self, spot: Spot) -> Result<(), IllegalAction> {
        self.viewport.bring_into_view(self.board.layout.spots.get(spot.0).ok_or(IllegalAction::NoSuchSpot)?.point);
        self.selected = Some(spot);
        Ok(())
    }

    /// Choosing the same column a second time reverses the order.
    pub(crate) fn sort_by(&mut self, column: Column) {
        self.sort = Sort { column, is_reversed: self.sort.column == column && !self.sort.is_reversed };
    }

    /// Updates the scene if the tab or the shown board has changed.
    pub(crate) fn show(&mut self, tab: Tab, board: &Board) {
        if (tab, board) == (self.tab, &self.board) {
            return;
        }
        let before = std::mem::replace(&mut self.board, board.clone());
        self.tab = tab;
        self.revision += 1;
        self.landing_ms = if board.settled.len() == before.settled.len() + 1 { LANDING_MS } else { 0 };
        if before.layout != board.layout {
            self.viewport.fit(&board.layout);
        }
        if before.layout != board.layout || before.faces != board.faces || tab == Tab::Practice {
            self.selected = None;
        }
        if before.layout != board.layout || before.faces != board.faces {
            self.chosen_pair = None;
        }
        self.update_suggestions();
    }

    /// Returns whether anything has moved.
    pub(crate) fn tick(&mut self, elapsed_ms: u32) -> bool {
        let was_landing = self.landing_ms > 0;
        self.landing_ms = self.landing_ms.saturating_sub(elapsed_ms);
        was_landing
    }

    /// Falls from 1, as the newest settlement appears, to 0 as it lands.
    pub(crate) fn landing(&self) -> f64 {
        f64::from(self.landing_ms) / f64::from(LANDING_MS)
    }

    fn update_suggestions(&mut self) {
        self.suggestions.clear();
        self.best_pairs.clear();
        if self.tab != Tab::Draft {
            return;
        }
        let scorer = Scorer::new(&self.board);
        self.best_pairs = scorer.best_pairs(PAIRS_SHOWN);
        self.suggestions = match Unplayable::of(&self.board) {
            Some(_) => scorer.best_picks(SUGGESTIONS).into_iter().map(|pick| vec![pick]).collect(),
            None => with_drafter(&self.board, |drafter| drafter.suggest(SUGGESTIONS)),
        };
    }
}
