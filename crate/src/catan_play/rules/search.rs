//! Ranks a seat's moves by playing games after each. The games go to the moves that are close, by successive halving.

use serde::{Deserialize, Serialize};

use super::decision::Decision;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::simulation::chance::Chance;

/// The most games for a move of the top level, and of `quad advise`.
pub(crate) const GAMES_FOR_A_MOVE: u32 = 6000;
const FEWEST_ROUNDS: u32 = 3;
/// In the choice of which moves go on, a point of final lead counts as this share of a win. Leads vary less than wins
/// do, so they tell moves apart in fewer games.
const WORTH_OF_LEAD: f32 = 0.2;
/// A move drops out once it is this many standard errors behind.
const HOPELESS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatedMove {
    pub chosen: Move,
    pub wins: u32,
    pub games: u32,
}

impl RatedMove {
    pub(crate) fn chance(self) -> Chance {
        Chance::new(f64::from(self.wins) / f64::from(self.games), self.games)
    }
}

struct Contender {
    chosen: Move,
    wins: u32,
    /// One for each game, by its number.
    scores: Vec<f32>,
}

impl Contender {
    fn play_up_to(&mut self, games: u32, decision: &Decision) {
        for number in self.scores.len() as u32..games {
            let end = decision.play_out(self.chosen, number);
            self.wins += u32::from(end.public.to_move == decision.seat());
            self.scores.push(score(&end, decision));
        }
    }

    fn total(&self) -> f32 {
        self.scores.iter().sum()
    }

    /// Both have met the same dice, so they are compared game by game.
    fn is_hopeless_against(&self, best: &Self) -> bool {
        let gaps = || best.scores.iter().zip(&self.scores).map(|(theirs, ours)| theirs - ours);
        gaps().sum::<f32>() > HOPELESS * gaps().map(|gap| gap * gap).sum::<f32>().sqrt()
    }
}

fn score(end: &GameState, decision: &Decision) -> f32 {
    let seat = decision.seat();
    let points = |seat| end.points(seat).min(decision.lookup.settings.points_to_win) as f32;
    let best_rival = decision.lookup.seats().filter(|&rival| rival != seat).map(points).fold(0.0, f32::max);
    f32::from(end.public.to_move == seat) + WORTH_OF_LEAD * (points(seat) - best_rival)
}

/// Returns all the moves, best first: those that stayed in longer, and among them those that won more. Ties keep their order.
pub(crate) fn rank(decision: &Decision, moves: &[Move], most_games: u32) -> Vec<RatedMove> {
    let mut contenders: Vec<_> =
        moves.iter().map(|&chosen| Contender { chosen, wins: 0, scores: Vec::new() }).collect();
    let mut dropped = Vec::new();
    let rounds = moves.len().next_power_of_two().ilog2().max(FEWEST_ROUNDS);
    let mut games_each = 0;
    for _ in 0..rounds {
        games_each += (most_games / rounds / contenders.len() as u32).max(1);
        contenders.iter_mut().for_each(|contender| contender.play_up_to(games_each, decision));
        contenders.sort_by(|a, b| b.total().total_cmp(&a.total()));
        let most_kept = contenders.len().div_ceil(2).max(2);
        let is_in = |contender: &&Contender| !contender.is_hopeless_against(&contenders[0]);
        let kept = contenders.iter().take(most_kept).take_while(is_in).count();
        dropped.splice(..0, contenders.split_off(kept));
        if contenders.len() == 1 {
            break;
        }
    }
    let rate = |Contender { chosen, wins, scores }| RatedMove { chosen, wins, games: scores.len() as u32 };
    let mut ranking: Vec<_> = contenders.into_iter().chain(dropped).map(rate).collect();
    ranking.sort_by_key(|rated| std::cmp::Reverse((decision.wins_at_once(rated.chosen), rated.games, rated.wins)));
    ranking
}

/// Ranks the moves and the trades that are worth trying.
pub(crate) fn rank_likely(decision: &Decision, most_games: u32) -> Vec<RatedMove> {
    rank(decision, &[decision.likely_moves(), decision.likely_trades()].concat(), most_games)
}
