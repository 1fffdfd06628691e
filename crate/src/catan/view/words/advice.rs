//! The words for advice, in the command and in the page alike.

use super::board::full_spot_name;
use super::games::reasons_from_games;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::game::lookup::Unplayable;
use crate::catan::rules::score::reasons::{Reasons, Strength, Weakness, next_spots, reasons};
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::review::Grade;
use crate::catan::rules::simulation::search::Candidate;

/// The names of the suggested picks, on the board and in the panel.
pub(crate) const PICK_LETTERS: [&str; 7] = ["A", "B", "C", "D", "E", "F", "G"];

impl Strength {
    fn words(self) -> String {
        match self {
            Strength::OnlyStrongTile(good) => format!("the only good {}", good.name()),
            Strength::Brings(good) => format!("brings the missing {}", good.name()),
            Strength::AllFive => "all five resources".into(),
            Strength::CityGoods => "ore and wheat for cities".into(),
            Strength::RoadGoods => "brick and forest for roads".into(),
            Strength::Matches(good, held) => format!("{} to match the first's {}", good.name(), held.name()),
            Strength::Plenty(good) => format!("plenty of {}", good.name()),
            Strength::Rich(pips) => format!("many cards ({pips} pips)"),
            Strength::Fair(pips) => format!("a fair supply of cards ({pips} pips)"),
            Strength::On(harbour) => format!("on the {}", harbour.name()),
            Strength::Opens(harbour) => format!("opens the {}", harbour.name()),
            Strength::Room(pips) => format!("room for a third settlement ({pips} pips)"),
        }
    }
}

impl Weakness {
    fn words(self) -> String {
        match self {
            Weakness::Lacks(good) => format!("no {}", good.name()),
            Weakness::Little(good) => format!("little {}", good.name()),
            Weakness::Shares(face) => format!("both settlements on the {}, where one robber stops both", face.name()),
            Weakness::Poor(pips) => format!("few cards ({pips} pips)"),
            Weakness::Repeats(number) => format!("the {number} more than once"),
            Weakness::DeadEnd => "no free spot just beyond the road".into(),
        }
    }
}

impl Reasons {
    /// Joins the main reasons, as in "All five resources; opens the 2:1 brick harbour. But little ore."
    pub(crate) fn sentence(&self) -> String {
        let strengths: Vec<_> = self.strengths.iter().take(3).map(|strength| strength.words()).collect();
        let weaknesses: Vec<_> = self.weaknesses.iter().take(2).map(|weakness| weakness.words()).collect();
        let joint = if strengths.is_empty() || weaknesses.is_empty() { "" } else { ". But " };
        let mut sentence = strengths.join("; ") + joint + &weaknesses.join("; ");
        if let Some(initial) = sentence.get_mut(..1) {
            initial.make_ascii_uppercase();
            sentence.push('.');
        }
        sentence
    }
}

/// What speaks for and against one pick, or two in a row, as a player would see it on the board.
pub(crate) fn reasons_from_board(board: &Board, picks: &[Settlement]) -> Reasons {
    reasons(&Scorer::new(board), picks)
}

/// The sentence on what the board shows, unless it is empty, and then what the games say, if they have been played.
pub(crate) fn all_reasons(board: &Board, from_board: String, result: Option<&Candidate>) -> Vec<String> {
    let from_games = result.into_iter().flat_map(|result| reasons_from_games(board, result));
    Some(from_board).filter(|sentence| !sentence.is_empty()).into_iter().chain(from_games).collect()
}

/// Such as "6 wheat · 9 ore, road up ↑".
pub(crate) fn picks_name(board: &Board, picks: &[Settlement]) -> String {
    let name = |&pick: &Settlement| {
        let road = road_direction(board, pick).map(|direction| format!(", road {direction} {}", arrow(&direction)));
        full_spot_name(board, pick.spot) + &road.unwrap_or_default()
    };
    picks.iter().map(name).collect::<Vec<_>>().join("; then ")
}

/// Says where a road leads, which is all that sets it apart from another road from the same spot.
pub(crate) fn road_reason(board: &Board, pick: Settlement) -> String {
    let spots: Vec<_> = next_spots(board, pick).into_iter().map(|spot| full_spot_name(board, spot)).collect();
    format!("Leads to {}.", if spots.is_empty() { "no free spot nearby".into() } else { spots.join(", or to ") })
}

impl Grade {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Grade::Best => "★ Best",
            Grade::Good => "✓ Good",
            Grade::Inaccuracy => "Inaccuracy",
            Grade::Mistake => "Mistake",
            Grade::Blunder => "Blunder",
        }
    }
}

impl Unplayable {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Unplayable::TooLarge => "Games are played on up to 128 spots, so this board has only the quick score.",
            Unplayable::OneTile => "No game can be played on one tile, so this board has only the quick score.",
            Unplayable::Unfinished => {
                "Until every tile has its resource and number, this board has only the quick score."
            }
        }
    }
}

/// Which way a settlement's road points on the screen, such as "up left".
pub(crate) fn road_direction(board: &Board, pick: Settlement) -> Option<String> {
    let step = board.layout.spots[pick.road?].point - board.layout.spots[pick.spot].point;
    let side = if step.x.abs() < 0.1 {
        ""
    } else if step.x < 0.0 {
        " left"
    } else {
        " right"
    };
    Some(format!("{}{side}", if step.y < 0.0 { "up" } else { "down" }))
}

/// The arrow for a direction that `road_direction` gives. U+FE0E keeps phones from drawing it as an emoji.
pub(crate) fn arrow(direction: &str) -> &'static str {
    match direction {
        "up" => "↑",
        "up left" => "↖\u{fe0e}",
        "up right" => "↗\u{fe0e}",
        "down left" => "↙\u{fe0e}",
        "down right" => "↘\u{fe0e}",
        _ => "↓",
    }
}

/// Names one of a seat's two settlements.
pub(crate) fn ordinal(is_second: bool) -> &'static str {
    if is_second { "second" } else { "first" }
}
