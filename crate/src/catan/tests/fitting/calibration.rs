//! Measures what the simulated games leave out: the gain from advised picks, and the bots' taste.

use rayon::prelude::*;

use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::ids::Seat;
use crate::catan::rules::simulation::calibration::Calibration;
use crate::catan::rules::simulation::chance::WinWeights;
use crate::catan::rules::simulation::playout::{Bots, OUR_BOTS};
use crate::catan::rules::simulation::search::{Candidate, DEFAULT_GAMES, SearchKind};
use crate::catan::rules::simulation::tally::{Tally, Wins};
use crate::catan::tests::{finished, legal_board};

/// These boards are not among those that the weights are fitted to.
const SEEDS: std::ops::Range<u64> = 1 << 32..(1 << 32) + 49;
const GAMES: u32 = 2000;

/// The finalists of each decision in a draft in which four seats follow the advice.
type AdvisedDraft = Vec<Vec<Candidate>>;

fn advised_draft(seed: u64) -> AdvisedDraft {
    let mut board = legal_board(seed, 4);
    let mut decisions = Vec::new();
    while !board.is_drafted() {
        let finalists = finished(&board, seed, SearchKind::Advise, DEFAULT_GAMES).finalists().to_vec();
        board.settled.extend(&finalists[0].picks);
        decisions.push(finalists);
    }
    decisions
}

fn board_after(seed: u64, decisions: &[Vec<Candidate>]) -> Board {
    let settled: Vec<Settlement> = decisions.iter().flat_map(|finalists| finalists[0].picks.clone()).collect();
    Board { settled, ..legal_board(seed, 4) }
}

/// The odds under which the chances along the drafts best foretell who wins after them, by maximum likelihood.
fn advised_odds(drafts: &[(u64, AdvisedDraft)]) -> [f64; 2] {
    let mut forecasts: Vec<(Board, Wins, Wins)> = Vec::new();
    for (seed, draft) in drafts {
        let outcome = OUR_BOTS.play(&board_after(*seed, draft), *seed + 1, 0..GAMES).wins;
        let after = |made: usize| (board_after(*seed, &draft[..made]), draft[made - 1][0].tally.wins, outcome);
        forecasts.extend((1..draft.len()).map(after));
    }
    let likelihood = |odds: [f64; 2]| {
        let of_forecast = |(board, wins, outcome): &(Board, Wins, Wins)| {
            let chance = |seat| WinWeights::of(board, odds).chance(*wins, seat).share();
            board.seats().map(|seat| f64::from(outcome[seat]) * libm::log(chance(seat))).sum::<f64>()
        };
        forecasts.iter().map(of_forecast).sum::<f64>()
    };
    let grid =
        (100..180).flat_map(|first| (100..180).map(move |second| [first, second].map(|odds| f64::from(odds) / 100.0)));
    grid.map(|odds| (likelihood(odds), odds)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

fn share(tally: &Tally, seat: Seat) -> f64 {
    f64::from(tally.wins[seat]) / f64::from(tally.games())
}

/// The variance of a finalist's chance between our bots and these, beyond luck, over the variance of a single game.
fn taste_variance(drafts: &[(u64, AdvisedDraft)], other: &Bots) -> f64 {
    let of_draft = |(seed, draft): &(u64, AdvisedDraft)| {
        let decision = *seed as usize % draft.len();
        let board = board_after(*seed, &draft[..decision]);
        let of_finalist = |finalist: &Candidate| {
            let ours = share(&finalist.tally, finalist.seat);
            let theirs = share(&other.play(&board.with_unchecked(&finalist.picks), *seed, 0..GAMES), finalist.seat);
            let luck = 1.0 / f64::from(finalist.tally.games()) + 1.0 / f64::from(GAMES);
            let mean = (ours + theirs) / 2.0;
            (ours - theirs) * (ours - theirs) / (mean * (1.0 - mean)) - luck
        };
        draft[decision].iter().map(of_finalist).collect::<Vec<_>>()
    };
    let variances: Vec<f64> = drafts.par_iter().flat_map_iter(of_draft).collect();
    variances.iter().sum::<f64>() / variances.len() as f64
}

pub(super) fn measure(others: &[Bots]) -> Calibration {
    let drafts: Vec<_> = SEEDS.into_par_iter().map(|seed| (seed, advised_draft(seed))).collect();
    let variances: Vec<_> = others.iter().map(|other| taste_variance(&drafts, other)).collect();
    for variance in &variances {
        println!(
            "other bots move a chance of 30% by a standard deviation of {:.1} points",
            100.0 * (0.21 * variance).sqrt()
        );
    }
    let taste_games = (others.len() as f64 / variances.iter().sum::<f64>()).round();
    Calibration { advised_odds: advised_odds(&drafts), taste_games }
}
