//! Sets the stars of Catan's twists, from drafts by automatic players of three skills.

use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::draft::drafter::with_drafter;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::practice::Practice;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::review::{Grade, PickReview, Review};
use crate::catan::rules::simulation::search::{Candidate, DEFAULT_GAMES, Search, SearchKind, SearchRequest};
use crate::engine::daily::calibration::{self, Try};
use crate::engine::daily::twists::catan::{CATAN, rating};
use crate::engine::random::Random;

/// A year of the page's reviews would take half an hour, so here the search for the best pick has only so many games.
/// The pick that it finds is then measured as the page measures it.
const GAMES_TO_FIND_BEST: u32 = 3000;
/// A rating falls from 100 to about 80 with the smallest fault that a review can tell.
const LEAST_GAP: u32 = 20;
/// Nobody has measured how long people take to pick.
const SECONDS: f64 = 60.0;

#[derive(Clone, Copy)]
enum Skill {
    Lesson,
    QuickScore,
    QuickAdvice,
}

const SKILLS: [Skill; 3] = [Skill::Lesson, Skill::QuickScore, Skill::QuickAdvice];
/// A player who follows the lesson misjudges each corner by up to so many dots.
const MISJUDGEMENT: f64 = 3.0;

/// The spot's dots, and one and a half for each good that the seat's first house lacks.
fn lesson_value(board: &Board, spot: Spot) -> f64 {
    let held = board.first_spot_of_seat_to_move().map_or([0; 5], |first| board.pips(first));
    let new_goods = board.pips(spot).into_iter().zip(held).filter(|&(added, held)| added > 0 && held == 0).count();
    f64::from(board.total_pips(spot)) + 1.5 * new_goods as f64
}

fn pick(board: &Board, skill: Skill, random: &mut Random) -> Settlement {
    with_drafter(board, |drafter| match skill {
        Skill::QuickAdvice => drafter.suggest(1)[0][0],
        Skill::QuickScore => {
            drafter.with_roads(&[Settlement::roadless(Scorer::new(board).best_picks(2)[random.index(2)].spot)])[0]
        }
        Skill::Lesson => {
            let open = board.layout.all_spots().filter(|&spot| board.is_open(spot));
            let judged =
                open.map(|spot| (spot, lesson_value(board, spot) + random.between(-MISJUDGEMENT, MISJUDGEMENT)));
            let (spot, _) = judged.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            drafter.with_roads(&[Settlement::roadless(spot)])[0]
        }
    })
}

fn draft(seed: u64, skill: Skill) -> Practice {
    let random = &mut Random::new(seed, "test", 0);
    let mut draft = Practice::of_day(seed).unwrap().after_bots();
    while !draft.board.is_drafted() {
        draft.place(pick(&draft.board, skill, random)).unwrap();
        draft = draft.after_bots();
    }
    draft
}

fn best_of(request: &SearchRequest) -> Candidate {
    let best = |request: &SearchRequest, games| Search::new(request, games).finish().finalists()[0].clone();
    let kind = match &request.kind {
        SearchKind::Advise => SearchKind::Judge(best(request, GAMES_TO_FIND_BEST).picks),
        kind => kind.clone(),
    };
    best(&SearchRequest { kind, ..request.clone() }, DEFAULT_GAMES)
}

/// `known` has the searches of the day's other drafts, which begin alike.
fn loss(draft: &Practice, known: &mut Vec<(SearchRequest, Candidate)>) -> u32 {
    let mut result = |request: &SearchRequest| {
        if known.iter().all(|(other, _)| other != request) {
            known.push((request.clone(), best_of(request)));
        }
        known.iter().find(|(other, _)| other == request).unwrap().1.clone()
    };
    let review = |pair: &[SearchRequest]| {
        let (best, own) = (result(&pair[0]), result(&pair[1]));
        PickReview { turn: pair[0].board.settled.len(), grade: Grade::of(own.chance(), best.chance()), own, best }
    };
    let picks = Review::requests(&draft.board, draft.seat, draft.seed).chunks_exact(2).map(review).collect();
    Review { picks, chances: Vec::new() }.loss()
}

#[test]
#[ignore = "a benchmark"]
fn benchmarks_twist_stars() {
    calibration::check("Catan", &CATAN, LEAST_GAP, |day| {
        let mut known = Vec::new();
        SKILLS.map(|skill| Try { score: rating(loss(&draft(day.seed(), skill), &mut known)), seconds: SECONDS })
    });
}
