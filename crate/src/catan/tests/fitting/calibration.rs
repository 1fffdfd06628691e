//! Measures what the simulated games leave out: the gain from advised picks, and the bots' taste.

use std::ops::Range;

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
const SEEDS: Range<u64> = 1 << 32..(1 << 32) + 49;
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

/// The wins in the games that judged the last pick on the board, and in those after the whole draft.
struct Forecast {
    board: Board,
    foretold: Wins,
    outcome: Wins,
}

fn forecasts((seed, draft): &(u64, AdvisedDraft)) -> Vec<Forecast> {
    let outcome = OUR_BOTS.play(&board_after(*seed, draft), *seed + 1, 0..GAMES).wins;
    let after =
        |made| Forecast { board: board_after(*seed, &draft[..made]), foretold: draft[made - 1][0].tally.wins, outcome };
    (1..=draft.len()).map(after).collect()
}

/// Finds the odds under which the chances along the drafts best foretell who wins after them, by maximum likelihood.
fn with_likeliest_odds(forecasts: &[Forecast], taste_games: f64) -> Calibration {
    let likelihood = |calibration: &Calibration| {
        let of_forecast = |Forecast { board, foretold, outcome }: &Forecast| {
            let weights = WinWeights::of(board, board.last_seat(), calibration);
            let of_seat = |seat| f64::from(outcome[seat]) * libm::log(weights.chance(*foretold, seat).share());
            board.seats().map(of_seat).sum::<f64>()
        };
        forecasts.iter().map(of_forecast).sum::<f64>()
    };
    let odds = |percents: Range<u32>| percents.map(|percent| f64::from(percent) / 100.0);
    let advised = odds(100..160).flat_map(|first| odds(100..160).map(move |second| [first, second]));
    let grid = advised.flat_map(|advised_odds| {
        odds(75..101).map(move |judged_odds| Calibration { advised_odds, judged_odds, taste_games })
    });
    grid.map(|calibration| (likelihood(&calibration), calibration)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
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
    with_likeliest_odds(&drafts.iter().flat_map(forecasts).collect::<Vec<_>>(), taste_games)
}
