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
use crate::catan::view::yields::{Yield, scarce_good};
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
    let gain = if review.best.has_spots_of(&review.own.picks) {
        "points its road to better land".into()
    } else {
        advantages(drafted, review, own, best)
    };
    let [own, best] = [&review.own, &review.best].map(|candidate| (100.0 * candidate.chance().share()).round());
    format!("The gold ★ {gain}. It wins {best} games in 100, against {own}.")
}

/// What the board shows in favour of the best pick.
fn advantages(board: &Board, review: &PickReview, own: Yield, best: Yield) -> String {
    let scarce = scarce_good(board);
    let name = |good: Good| format!("{}{}", if scarce == Some(good) { "scarce " } else { "" }, good.resource().name());
    let only_in = |one: Yield, other: Yield| {
        all_goods()
            .filter(|&good| one.pips(good) > 0 && other.pips(good) == 0)
            .map(name)
            .collect::<Vec<_>>()
            .join(" and ")
    };
    let has_harbour =
        |candidate: &Candidate| candidate.picks.iter().any(|pick| board.harbours_at(pick.spot).next().is_some());
    let (gained, lost) = (only_in(best, own), only_in(own, best));
    let more_dots = best.total().saturating_sub(own.total());
    let most_gained = all_goods()
        .filter(|&good| best.pips(good) > own.pips(good))
        .max_by_key(|&good| best.pips(good) - own.pips(good));
    let goods = match (gained.is_empty(), lost.is_empty()) {
        (true, _) => most_gained.filter(|_| more_dots == 0).map(|good| format!("more {}", name(good))),
        (false, true) => Some(format!("the missing {gained}")),
        (false, false) => Some(format!("{gained} in place of {lost}")),
    };
    let dots = (more_dots > 0).then(|| format!("{} more", plural(more_dots as usize, "dot")));
    let harbour = (has_harbour(&review.best) && !has_harbour(&review.own)).then(|| "a harbour to swap goods at".into());
    let all: Vec<_> = [dots, goods, harbour].into_iter().flatten().collect();
    if all.is_empty() { "has no more dots, but is better placed".into() } else { format!("has {}", all.join(", and ")) }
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
