//! Whether placing well pays: par against no pieces, and against pieces that are placed at random.

use rayon::prelude::*;

use crate::daily::rules::day::Day;
use crate::engine::random::Random;
use crate::puzzle::files::rulebook;
use crate::puzzle::rules::par::ParSearch;
use crate::puzzle::rules::placement::{PIECES, Piece, Placement};
use crate::puzzle::rules::valley::Valley;

const SAMPLES: usize = 40;
const COLUMNS: [&str; 6] = [
    "no pieces",
    "all three at random, mean",
    "all three at random, nine in ten below",
    "the blacksmith at random, mean",
    "the bridge at random, mean",
    "the tower at random, mean",
];

/// What each of the columns delivers that many days after 1 January 2027, in percent of par.
fn measure(days_later: i64) -> [u32; COLUMNS.len()] {
    let seed = Day::new(2027, 1, 1).unwrap().plus(days_later).unwrap().seed();
    let valley = Valley::new(seed, rulebook());
    let mut search = ParSearch::default();
    search.work(&valley, &mut || true);
    let par = search.par().unwrap();
    let random = &mut Random::new(seed, "test", 0);
    let mut at_random = |pieces: &[Piece]| {
        let mut draw = || {
            pieces.iter().fold(par.placement, |placement, &piece| {
                placement.with(piece, random.pick(&valley.allowed_cells(piece)))
            })
        };
        let mut deliveries: Vec<_> = (0..SAMPLES).map(|_| valley.deliveries(draw())).collect();
        deliveries.sort_unstable();
        deliveries
    };
    let mean = |deliveries: &[u32]| deliveries.iter().sum::<u32>() / SAMPLES as u32;
    let all = at_random(&PIECES);
    let [blacksmith, bridge, tower] = PIECES.map(|piece| mean(&at_random(&[piece])));
    [valley.deliveries(Placement::default()), mean(&all), all[SAMPLES * 9 / 10 - 1], blacksmith, bridge, tower]
        .map(|delivered| par.percent(delivered))
}

fn check(days: impl IntoParallelIterator<Item = i64>) -> Vec<[u32; COLUMNS.len()]> {
    let check_day = |day| {
        let shares @ [no_pieces, mean, ninetieth_centile, ..] = measure(day);
        assert!(no_pieces < 75 && mean < 85 && ninetieth_centile < 100, "day {day}: {shares:?}");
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
