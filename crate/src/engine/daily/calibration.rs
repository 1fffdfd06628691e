//! Sets the stars of each twist from automatic players of three skills, for the benchmarks.
//!
//! The first star is the score that the novice reaches on three days in four, the second what the regular player
//! reaches on two in three, and the third what the expert reaches on half of the days.

use rayon::prelude::*;

use super::day::Day;
use super::twists::Week;
use super::{StarThresholds, stars};

/// The share of days on which each skill is to fall short of its star.
const SHARES_SHORT: [f64; 3] = [0.25, 1.0 / 3.0, 0.5];

pub(crate) struct Try {
    pub score: u32,
    pub seconds: f64,
}

pub(crate) fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get((values.len().saturating_sub(1) as f64 * share) as usize).copied().unwrap_or(f64::NAN)
}

/// Each star needs at least `least_gap` more than the one before.
fn thresholds(days: &[&[Try; 3]], least_gap: u32) -> StarThresholds {
    let reached =
        [0, 1, 2].map(|skill| quantile(days.iter().map(|tries| tries[skill].score.into()), SHARES_SHORT[skill]));
    let third = (reached[2] as u32).max(3 * least_gap);
    let second = (reached[1] as u32).clamp(2 * least_gap, third - least_gap);
    [(reached[0] as u32).clamp(least_gap, second - least_gap), second, third]
}

/// Fits the stars to 2027's dates, and fails where a twist has others. `play` gives a day's three tries, weakest first.
pub(crate) fn check<Change: Sync>(
    game: &str,
    week: &Week<Change>,
    least_gap: u32,
    play: impl Fn(Day) -> [Try; 3] + Sync,
) {
    let play_day = |offset| {
        let day = Day::new(2027, 1, 1).unwrap().plus(offset).unwrap();
        (week.on(day).name, play(day))
    };
    let year: Vec<_> = (0..365).into_par_iter().map(play_day).collect();
    println!("\n{game}'s twists: the stars that fit; each skill's mean stars with them; the regular's median seconds");
    let mut stale = Vec::new();
    for twist in week.all() {
        let days: Vec<_> = year.iter().filter(|(name, _)| *name == twist.name).map(|(_, tries)| tries).collect();
        let fit = thresholds(&days, least_gap);
        let earned = |skill: usize| days.iter().map(|tries| f64::from(stars(tries[skill].score, fit))).sum::<f64>();
        let means = [0, 1, 2].map(|skill| earned(skill) / days.len() as f64);
        let seconds = quantile(days.iter().map(|tries| tries[1].seconds), 0.5);
        println!("{:18} {fit:?}  {means:.1?}  {seconds:.0} s", twist.name);
        stale.extend((fit != twist.stars).then_some(twist.name));
    }
    assert!(stale.is_empty(), "give these twists the stars above: {stale:?}");
}
