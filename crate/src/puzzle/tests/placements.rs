//! Whether placing well pays: par against no pieces, and against pieces that are placed at random.

use std::sync::Mutex;

use crate::engine::daily::calibration::{self, Try, quantile};
use crate::engine::daily::day::Day;
use crate::engine::daily::twists::gaia::{GAIA, Problem};
use crate::engine::random::Random;
use crate::puzzle::files::load;
use crate::puzzle::rules::par::{Par, ParSearch};
use crate::puzzle::rules::placement::Placement;
use crate::puzzle::rules::valley::{Valley, ValleyId};

const SAMPLES: u32 = 20;
/// How many cells an automatic player weighs for a piece, and by what share it may misjudge the score of each.
const SKILLS: [(usize, f64); 3] = [(8, 0.5), (24, 0.25), (60, 0.05)];
/// Nobody has measured how long people take to place. Watching takes 17 s.
const SECONDS: f64 = 75.0;

fn valley_and_par(day: Day) -> (Valley, Par) {
    let valley = load(ValleyId::new(day.seed(), Problem::Mine));
    let mut search = ParSearch::new(&valley);
    search.work(&valley, &mut || true);
    (valley, search.par().unwrap())
}

/// In percent of par: no pieces, all at random, and par's but for each one at random.
fn measure(valley: &Valley, par: Par) -> [u32; 5] {
    let random = &mut Random::new(valley.id.seed, "test", 0);
    let mut mean = |draw: &dyn Fn(&mut Random) -> Placement| {
        (0..SAMPLES).map(|_| valley.score(draw(random))).sum::<u32>() / SAMPLES
    };
    let all = mean(&|random| valley.random_placement(random));
    let [first, second, third] =
        valley.pieces().map(|piece| mean(&|random| valley.with_random_cell(par.placement, piece, random)));
    [valley.score(Placement::default()), all, first, second, third].map(|score| par.percent(score))
}

/// Places each piece in turn where it seems to do best, and then thinks about each once more.
fn play(valley: &Valley, (cells_weighed, misjudgement): (usize, f64)) -> u32 {
    let random = &mut Random::new(valley.id.seed, "player", cells_weighed as u64);
    let mut placement = Placement::default();
    for piece in valley.pieces().repeat(2) {
        let mut moves: Vec<_> = (0..cells_weighed).map(|_| valley.with_random_cell(placement, piece, random)).collect();
        moves.extend(placement.cell_of(piece).map(|_| placement));
        let judge =
            |moved| (moved, f64::from(valley.score(moved)) * (1.0 + random.between(-misjudgement, misjudgement)));
        placement = moves.into_iter().map(judge).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0;
    }
    valley.score(placement)
}

#[test]
fn on_each_of_four_days_par_is_well_above_chance_and_every_piece_matters() {
    for date in 4..=7 {
        let (valley, par) = valley_and_par(Day::new(2027, 1, date).unwrap());
        let shares @ [no_pieces, all, by_piece @ ..] = measure(&valley, par);
        assert!(no_pieces < 60 && all < 70 && by_piece.iter().all(|&share| share < 90), "{date}: {shares:?}");
    }
}

/// It also measures how much each piece matters, as both need a year's searches for par.
#[test]
#[ignore = "a benchmark"]
fn benchmarks_twist_stars() {
    let measured = Mutex::new(Vec::new());
    calibration::check("Gaia", &GAIA, 10, |day| {
        let (valley, par) = valley_and_par(day);
        let shares = measure(&valley, par);
        measured.lock().unwrap().push((GAIA.on(day).name, shares));
        SKILLS.map(|skill| Try { score: par.percent(play(&valley, skill)).min(100), seconds: SECONDS })
    });
    println!("percent of par on the median day, and the worst: no pieces, all at random, and each piece at random");
    let measured = measured.into_inner().unwrap();
    let medians = GAIA.all().map(|twist| {
        let days = measured.iter().filter(|(name, _)| *name == twist.name);
        let [median, most] = [0.5, 1.0].map(|share| {
            [0, 1, 2, 3, 4].map(|column| quantile(days.clone().map(|(_, shares)| shares[column].into()), share))
        });
        println!("{:14} {median:.0?}  {most:.0?}", twist.name);
        quantile(median.into_iter(), 1.0)
    });
    assert!(quantile(medians, 1.0) <= 85.0);
}
