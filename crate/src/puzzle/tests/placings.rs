//! Whether placing well pays: par against no pieces, and against pieces that are placed by lot.

use rayon::prelude::*;

use crate::daily::rules::day::Day;
use crate::engine::random::Random;
use crate::puzzle::files::rulebook;
use crate::puzzle::rules::par::Search;
use crate::puzzle::rules::placing::{PIECES, Piece, Placing};
use crate::puzzle::rules::valley::Valley;

const LOTS: usize = 40;
const COLUMNS: [&str; 6] = [
    "no pieces",
    "all three by lot, mean",
    "all three by lot, nine in ten below",
    "the blacksmith by lot, mean",
    "the bridge by lot, mean",
    "the tower by lot, mean",
];

/// What each of the columns delivers on that day, in percent of par.
fn measure(days_on: i64) -> [u32; COLUMNS.len()] {
    let seed = Day::new(2027, 1, 1).unwrap().plus(days_on).unwrap().seed();
    let (valley, mut search) = (Valley::new(seed, rulebook()), Search::default());
    search.work(&valley, &mut || true);
    let (par, random) = (search.par().unwrap(), &mut Random::new(seed, "test", 0));
    let mut by_lot = |pieces: &[Piece]| {
        let mut draw = || {
            pieces.iter().fold(par.placing, |placing, &piece| placing.with(piece, random.pick(&valley.places(piece))))
        };
        let mut yields: Vec<_> = (0..LOTS).map(|_| valley.yield_of(draw())).collect();
        yields.sort_unstable();
        yields
    };
    let mean = |yields: &[u32]| yields.iter().sum::<u32>() / LOTS as u32;
    let (all, [blacksmith, bridge, tower]) = (by_lot(&PIECES), PIECES.map(|piece| mean(&by_lot(&[piece]))));
    [valley.yield_of(Placing::default()), mean(&all), all[LOTS * 9 / 10 - 1], blacksmith, bridge, tower]
        .map(|own| par.percent(own))
}

fn check(days: impl IntoParallelIterator<Item = i64>) -> Vec<[u32; COLUMNS.len()]> {
    let check_day = |day| {
        let shares @ [none, mean, lucky, ..] = measure(day);
        assert!(none < 75 && mean < 85 && lucky < 100, "day {day}: {shares:?}");
        shares
    };
    days.into_par_iter().map(check_day).collect()
}

#[test]
fn par_is_well_above_no_pieces_and_above_chance() {
    check([0, 120, 240]);
}

#[test]
#[ignore = "a benchmark"]
fn benchmarks_a_year_of_valleys() {
    let days = check(0..365_i64);
    println!("\npercent of par: least, median and most of {} days", days.len());
    for (column, name) in COLUMNS.into_iter().enumerate() {
        let mut shares: Vec<_> = days.iter().map(|day| day[column]).collect();
        shares.sort_unstable();
        println!("{name}: {} {} {}", shares[0], shares[days.len() / 2], shares[days.len() - 1]);
    }
}
