//! The review of a finished draft, and the score of a game that is being replayed.

use super::advice::odds;
use super::spot_label::spot_label;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::game::lookup::GameSettings;
use crate::catan::rules::game::moves::Phase;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::score::reasons::reasons;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::review::{Grade, PickReview};
use crate::catan::rules::simulation::search::{Chance, tenths};
use crate::catan::session::jobs::AnalysisJobs;
use crate::catan::view::contract::{Alternative, ReplayView, ReviewView, ReviewedPick, SeatChance, SeatScore};
use crate::catan::view::words::advice::{road_phrase, road_reason};
use crate::catan::view::words::board::seat_name;
use crate::engine::diagnostic::in_tenths;

pub(crate) fn view(jobs: &AnalysisJobs) -> Option<ReviewView> {
    let (subject, review) = jobs.subject().zip(jobs.review())?;
    let picks = ["First pick", "Second pick"].into_iter().zip(&review.picks);
    let highest = review.chances.iter().map(|&chance| odds(chance).win).fold(1, u32::max);
    let seat_chance = |(seat, &chance): (Seat, &Chance)| {
        let odds = odds(chance);
        SeatChance { name: seat_name(seat), bar: f64::from(odds.win) / f64::from(highest), odds }
    };
    Some(ReviewView {
        seat: subject.seat,
        picks: picks.map(|(name, pick)| reviewed_pick(name, &subject.board, pick)).collect(),
        focus: jobs.replay().is_none().then(|| jobs.focus()),
        chances: Seat::enumerate(&review.chances).map(seat_chance).collect(),
    })
}

fn reviewed_pick(name: &'static str, drafted: &Board, review: &PickReview) -> ReviewedPick {
    let own = drafted.settled[review.turn];
    let board = drafted.before(review.turn);
    let better = review.grade.has_better_pick().then_some(review.best_pick);
    let (for_own, for_better) = compare(&board, own, better);
    let alternative = |title, pick: Settlement, chance: Chance, reason: String| Alternative {
        title,
        label: spot_label(&board, pick.spot),
        road_phrase: road_phrase(&board, pick),
        odds: odds(chance),
        reason,
    };
    ReviewedPick {
        name,
        grade: review.grade,
        grade_label: grade_label(review),
        cost: cost_sentence(review, own),
        own: alternative("Placed", own, review.own, for_own),
        better: better.map(|better| alternative("Better", better, review.best, for_better)),
    }
}

fn points(share: f64) -> String {
    in_tenths(tenths(share))
}

fn grade_label(review: &PickReview) -> String {
    let grade = match review.grade {
        Grade::Best => "★ Best",
        Grade::Equal => "★ Equal best",
        Grade::Good => "Good",
        Grade::Doubtful => "Doubtful",
        Grade::Mistake => "Mistake",
        Grade::Blunder => "Blunder",
    };
    if review.grade.has_better_pick() { format!("{grade} −{}", points(review.cost())) } else { grade.into() }
}

fn cost_sentence(review: &PickReview, own: Settlement) -> String {
    let amount = format!("{} ±{} points", points(review.cost()), points(review.best.margin_from(review.own)));
    match review.grade {
        Grade::Best => "No other pick won more often.".into(),
        Grade::Equal => format!("Behind the best by {amount}, which is too little to tell."),
        _ if review.best_pick.spot == own.spot => {
            format!("The right spot, but its road cost {amount} of winning chance.")
        }
        _ => format!("It cost {amount} of winning chance."),
    }
}

/// The reasons for the player's pick and for the better one, reduced to what sets them apart.
fn compare(board: &Board, own: Settlement, better: Option<Settlement>) -> (String, String) {
    let scorer = Scorer::new(board);
    let mut for_own = reasons(&scorer, own);
    match better {
        None => (for_own.sentence(), String::new()),
        Some(better) if better.spot == own.spot => (road_reason(board, own), road_reason(board, better)),
        Some(better) => {
            let mut for_better = reasons(&scorer, better);
            for_better.keep_differences(&mut for_own);
            (for_own.sentence(), for_better.sentence())
        }
    }
}

pub(crate) fn replay(jobs: &AnalysisJobs) -> Option<ReplayView> {
    let (subject, replay) = jobs.subject().zip(jobs.replay())?;
    let game = replay.now();
    let public = &game.public;
    let points_to_win = GameSettings::of(subject.board.players).points_to_win;
    let score = |seat: Seat| {
        let awards = [("road", public.longest_road), ("army", public.largest_army)];
        let held: Vec<_> =
            awards.into_iter().filter(|&(_, holder)| holder == Some(seat)).map(|(name, _)| name).collect();
        let points = game.points(seat);
        SeatScore {
            name: seat_name(seat),
            points,
            awards: held.join(", "),
            bar: f64::from(points) / f64::from(points_to_win),
        }
    };
    let turn = public.turns + 1;
    let heading = match public.roll {
        Some(roll) if public.phase != Phase::Won => format!("Turn {turn}: rolled {roll}"),
        _ => format!("{} wins this game, in turn {turn}", seat_name(public.to_move)),
    };
    Some(ReplayView { heading, seats: subject.board.seats().map(score).collect() })
}
