//! The names of resources and tiles, and the messages for illegal actions, which the readers and the view both use.

use crate::catan::rules::board::face::{Face, RESOURCES, Resource};
use crate::catan::rules::board::{Board, Harbour};
use crate::catan::rules::dice::MOST_ROLLS;
use crate::catan::rules::ids::{Good, Spot, Tile};
use crate::catan::rules::illegal::IllegalAction;
use crate::engine::diagnostic::{Diagnostic, plural, quoted};

pub(crate) const TOKEN_RANGE: &str = "a number from 2 to 12, but not 7";
/// Each resource's own name comes first, and then its synonyms. Every name but an initial may be plural.
const NAMES: [&str; 6] = [
    "brick b clay hill",
    "forest f l wood lumber",
    "ore o stone rock mountain",
    "sheep s wool pasture",
    "wheat w g grain field",
    "desert d",
];

impl Resource {
    pub(crate) fn name(self) -> &'static str {
        NAMES[self as usize].split(' ').next().unwrap_or_default()
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        let singular = word.strip_suffix(['s', 'S']).filter(|stem| stem.len() > 1).unwrap_or(word);
        let is_named =
            |resource: &Self| NAMES[*resource as usize].split(' ').any(|name| name.eq_ignore_ascii_case(singular));
        RESOURCES.into_iter().find(is_named)
    }
}

impl Good {
    pub(crate) fn name(self) -> &'static str {
        self.resource().name()
    }
}

pub(crate) fn no_such_resource(word: &str) -> String {
    format!("{} is not brick, forest, ore, sheep, wheat or desert", quoted(word))
}

impl Face {
    pub(crate) fn name(self) -> String {
        match self.good() {
            Some(good) => format!("{} {}", self.number, good.name()),
            None => self.resource.map_or("blank", Resource::name).into(),
        }
    }
}

impl Harbour {
    pub(crate) fn name(self) -> String {
        self.good().map_or("3:1 harbour".into(), |good| format!("2:1 {} harbour", good.name()))
    }
}

/// Names tiles as players say them: "6 wheat · 9 ore · 5 brick".
pub(crate) fn tile_names(board: &Board, tiles: &[Tile]) -> String {
    tiles.iter().map(|&tile| board.faces[tile].name()).collect::<Vec<_>>().join(" · ")
}

pub(crate) fn spot_name(board: &Board, spot: Spot) -> String {
    tile_names(board, &board.tiles_at(spot))
}

impl From<IllegalAction> for Diagnostic {
    fn from(illegal: IllegalAction) -> Self {
        let no_deal = |wanted| format!("no deal was found for this layout that {wanted}; try a plainer one");
        Diagnostic::new(match illegal {
            IllegalAction::DraftIsOver => {
                "everyone has placed both settlements; undo one, or start the draft again".into()
            }
            IllegalAction::NotYourTurn => "it is not your turn".into(),
            IllegalAction::TooNearASettlement => "a settlement can't stand on or next to another".into(),
            IllegalAction::RoadLeadsElsewhere => "a road leads from its settlement to a neighbouring spot".into(),
            IllegalAction::NoSuchSpot => "there is no such spot".into(),
            IllegalAction::NoSuchBoard => "that board is no longer kept".into(),
            IllegalAction::PairOfOneSpot => "a pair is two different spots".into(),
            IllegalAction::NumberOnDesert => "the desert carries the 7, and no other number".into(),
            IllegalAction::RollsOutOfRange => format!("the limit is from 1 to {}", plural(MOST_ROLLS as usize, "roll")),
            IllegalAction::SpiralNeedsOfficialBoard => {
                "the official spiral fits only the base and the 5–6 player boards".into()
            }
            IllegalAction::SpiralNeedsCorner => {
                "the spiral starts at a corner; choose one of the six corner tiles first".into()
            }
            IllegalAction::SpiralNeedsDeserts(count) => {
                format!("the spiral skips deserts, so the board needs exactly {} first", plural(count, "desert"))
            }
            IllegalAction::NoDealKeepsRedsApart => no_deal("keeps every 6 and 8 apart"),
            IllegalAction::NoDealIsBalanced => no_deal("serves the resources evenly with like numbers apart"),
        })
    }
}
