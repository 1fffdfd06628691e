//! What the panel is told.

use super::contract::Panel;
use super::hand::Hand;
use crate::engine::diagnostic::minutes;
use crate::puzzle::files;
use crate::puzzle::rules::par::Par;
use crate::puzzle::rules::placing::{Piece, Placing};
use crate::puzzle::rules::play::{Phase, Play};
use crate::puzzle::rules::valley::SHIFT_MS;

fn hint(play: &Play, hand: &Hand) -> &'static str {
    match (hand.piece, hand.has_missed) {
        (Piece::Bridge, true) => "A bridge goes on the river, where it is marked.",
        (Piece::Blacksmith | Piece::Tower, true) => "That cell is taken. Choose open grass.",
        (_, false) if play.placing.next_missing().is_none() => "Drag a piece to move it, or run the two minutes.",
        (Piece::Blacksmith, false) => "Get more ore delivered. Place a blacksmith near the golden veins.",
        (Piece::Bridge, false) => "The only crossing is far off. Place a bridge on the river.",
        (Piece::Tower, false) => "Blobs come out of the portals to eat ore. Place a tower to catch them.",
    }
}

pub(crate) fn verdict(delivered: u32, par: Par) -> String {
    let praise = match par.stars(delivered) {
        _ if delivered > par.delivered => "You beat par!",
        0 => "The valley can do much better.",
        1 => "A start.",
        2 => "Well placed.",
        _ => "Superb!",
    };
    format!("You delivered {delivered}: {}% of par. {praise}", par.percent(delivered))
}

pub(crate) fn of(play: &Play, hand: &Hand) -> Panel {
    let is_seen = play.phase == Phase::Over || play.shows_par;
    Panel {
        phase: play.phase,
        in_hand: hand.piece,
        placed: play.placing.pieces().map(|(piece, _)| piece).collect(),
        can_run: play.phase == Phase::Placing && play.placing.next_missing().is_none(),
        hint: hint(play, hand),
        time_left: minutes((SHIFT_MS - play.world.now_ms()).div_ceil(1000)),
        delivered: play.world.stats.delivered,
        unaided: play.unaided,
        par: play.par().map(|par| par.delivered),
        verdict: play.par().filter(|_| is_seen).map(|par| verdict(play.delivered, par)),
        shows_par: play.shows_par,
        link: files::query(play.valley.seed, Placing::default()),
    }
}
