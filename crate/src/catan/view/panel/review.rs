//! The review of a finished draft, and the score of a game that is being replayed.

use super::suggestions::odds;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::lookup::GameSettings;
use crate::catan::rules::game::moves::Phase;
use crate::catan::rules::ids::{Good, Seat};
use crate::catan::rules::simulation::chance::tenths;
use crate::catan::rules::simulation::review::{Grade, PickReview};
use crate::catan::rules::simulation::search::Candidate;
use crate::catan::session::jobs::AnalysisJobs;
use crate::catan::view::contract::{Alternative, ReplayView, ReviewView, ReviewedPick, SeatScore};
use crate::catan::view::words::advice::{all_reasons, picks_name, reasons_from_board, road_reason};
use crate::catan::view::words::board::seat_name;
use crate::catan::view::yields::Yield;
use crate::engine::diagnostic::{in_tenths, plural};

pub(crate) fn view(jobs: &AnalysisJobs) -> Option<ReviewView> {
    let (subject, review) = jobs.subject().zip(jobs.review())?;
    Some(ReviewView {
        seat: subject.seat,
        picks: review.picks.iter().map(|pick| reviewed_pick(&subject.board, pick)).collect(),
        focus: jobs.replay().is_none().then(|| jobs.focus()),
        chances: review.chances.iter().copied().map(odds).collect(),
    })
}

fn reviewed_pick(drafted: &Board, review: &PickReview) -> ReviewedPick {
    let board = drafted.before(review.turn);
    let better = review.grade.has_better_pick().then_some(&review.best);
    let (for_own, for_better) = compare(&board, &review.own, better);
    let alternative = |title, candidate: &Candidate, from_board: String| Alternative {
        title,
        name: picks_name(&board, &candidate.picks),
        odds: odds(candidate.chance()),
        reasons: all_reasons(&board, from_board, Some(candidate)),
    };
    let is_reordered = review.own.picks[0].spot != drafted.settled[review.turn].spot;
    let order_note =
        if is_reordered { " The pair is judged in this order, which starts with better cards." } else { "" };
    ReviewedPick {
        name: match review.own.picks.len() {
            2 => "Both picks, as a pair",
            _ if review.turn < board.players => "First pick",
            _ => "Second pick",
        },
        grade: review.grade,
        grade_label: grade_label(review),
        cost: cost_sentence(review) + order_note,
        why: why(drafted, review),
        own: alternative("Placed", &review.own, for_own),
        better: better.map(|better| alternative("Better", better, for_better)),
    }
}

/// Says what the best pick has that the seat's lacks, as far as dots and goods tell.
fn why(drafted: &Board, review: &PickReview) -> String {
    let [own, best] = Yield::of_review(drafted, review);
    if !review.grade.has_better_pick() {
        return format!("Well placed: {} dots, and {} of the five goods.", own.total(), own.goods());
    }
    let names = |is_named: &dyn Fn(Good) -> bool| -> Vec<_> {
        all_goods().filter(|&good| is_named(good)).map(|good| good.resource().name()).collect()
    };
    let lacking = names(&|good| own.pips(good) == 0 && best.pips(good) > 0);
    let richer = names(&|good| best.pips(good) > own.pips(good));
    let gain = match (best.total().saturating_sub(own.total()), lacking.is_empty()) {
        _ if review.best.has_spots_of(&review.own.picks) => "points its road to better land".into(),
        (0, true) if richer.is_empty() => "leaves better land to grow into".into(),
        (0, true) => format!("has more {}, which counts for more here", richer.join(" and ")),
        (0, false) => format!("adds the {} that you lack", lacking.join(" and ")),
        (more, true) => format!("has {} more", plural(more as usize, "dot")),
        (more, false) => {
            format!("has {} more, and the {} that you lack", plural(more as usize, "dot"), lacking.join(" and "))
        }
    };
    let [own, best] = [&review.own, &review.best].map(|candidate| (100.0 * candidate.chance().share()).round());
    format!("The gold ★ {gain}. It wins {best} games in 100, and yours wins {own}.")
}

fn grade_label(review: &PickReview) -> String {
    let name = review.grade.name();
    if review.grade.has_better_pick() { format!("{name} −{}", in_tenths(review.cost())) } else { name.into() }
}

fn cost_sentence(review: &PickReview) -> String {
    let margin = review.best.chance().margin_of_lead(review.own.chance());
    let amount = format!("{} ±{} points", in_tenths(review.gap()), in_tenths(tenths(margin)));
    match review.grade {
        Grade::Best => "No other pick won more often.".into(),
        Grade::Good => format!("Behind the best by {amount}, which is too little to tell."),
        _ if review.best.has_spots_of(&review.own.picks) => {
            format!("Well settled, but another road would have given {amount} more of winning chance.")
        }
        _ => format!("It cost {amount} of winning chance."),
    }
}

/// What the board shows for the player's pick and for the better one, reduced to what sets them apart.
fn compare(board: &Board, own: &Candidate, better: Option<&Candidate>) -> (String, String) {
    let mut for_own = reasons_from_board(board, &own.picks);
    let Some(better) = better else {
        for_own.drop_lone_weaknesses();
        return (for_own.sentence(), String::new());
    };
    let own_picks = &own.picks;
    let mut pairs = own_picks.iter().zip(&better.picks);
    if better.has_spots_of(&own.picks)
        && let Some((&own, &better)) = pairs.find(|(own, better)| own != better)
    {
        let after = board.with_unchecked(own_picks);
        return (road_reason(&after, own), road_reason(&after, better));
    }
    let mut for_better = reasons_from_board(board, &better.picks);
    for_better.keep_differences(&mut for_own);
    for_better.drop_lone_weaknesses();
    (for_own.sentence(), for_better.sentence())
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
