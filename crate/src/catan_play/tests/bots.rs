//! The levels' strength, as far as quick tests can tell. The benchmarks measure it.

use super::{advice, game_of_bots, record_of_bots};
use crate::catan::rules::game::moves::{Draw, Move, Phase, PlayedMove};
use crate::catan::rules::ids::Seat;
use crate::catan_play::rules::opponents::Level;

/// Whether a bot of one level, in a seat that the seed decides, beats three of another.
pub(super) fn beats_three(level: Level, rivals: Level, seed: u64, thrift: u32) -> bool {
    let seat = Seat(seed as usize % 4);
    let mut levels = [rivals; 4];
    levels[seat.0] = level;
    game_of_bots(seed, &levels, thrift).winner() == Some(seat)
}

#[test]
fn a_medium_bot_beats_three_easy_ones_far_more_often_than_par() {
    let wins = (0..60).filter(|&seed| beats_three(Level::Medium, Level::Easy, seed, 1)).count();
    assert!(wins >= 27, "{wins}");
}

#[test]
fn the_search_takes_a_win_that_is_there() {
    for seed in 0..12 {
        let whole = record_of_bots(seed, 4);
        let (last, earlier) = whole.moves.split_last().unwrap();
        // Whether a card that is bought wins is up to the deck.
        if last.draw == Draw::Nothing && last.chosen != Move::End {
            let record = whole.up_to(earlier.len());
            let mut game = record.last_state();
            let best = advice(&record, 1, 60).moves()[0].chosen;
            game.play(PlayedMove { chosen: best, ..*last }, &record.lookup()).unwrap();
            assert_eq!(game.public.phase, Phase::Won, "{seed}");
        }
    }
}
