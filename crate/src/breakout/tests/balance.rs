//! Measures generated runs with the automatic player, and holds them to their aims.

use rayon::prelude::*;

use super::human::{Human, SKILLS, Skill, built_in};
use crate::breakout::rules::runs::run::{Phase, Run};
use crate::breakout::rules::runs::upgrades::{UPGRADES, Unlocked, Upgrade};
use crate::engine::prelude::*;

const RUNS: u64 = 500;
/// The time allowed for reading and choosing between two levels.
const CHOOSING_SECONDS: f64 = 8.0;

struct Played {
    is_won: bool,
    score: f64,
    /// The length of each level that was cleared, with its serves.
    seconds: Vec<f64>,
    longest_level: f64,
    stars: u32,
}

/// What is taken after the first level. Later upgrades are always chosen at random.
#[derive(Clone, Copy)]
enum FirstUpgrade {
    AtRandom,
    Nothing,
    Given(&'static Upgrade),
}

fn play(skill: Skill, seed: u64, unlocked: Unlocked, first: FirstUpgrade) -> Played {
    let mut run = Run::new(built_in().generated(seed, unlocked));
    let mut human = Human::new(skill, seed);
    let mut played = Played { is_won: false, score: 0.0, seconds: Vec::new(), longest_level: 0.0, stars: 0 };
    loop {
        human.play_level(&mut run, &mut |_| {});
        let seconds = f64::from(run.field.now_ms) / 1000.0;
        played.longest_level = played.longest_level.max(seconds);
        if run.phase != Phase::Over {
            played.seconds.push(seconds);
            played.stars += run.stars().count();
        }
        if run.has_ended() {
            return Played { is_won: run.phase == Phase::Won, score: run.score.into(), ..played };
        }
        let mut offers = run.offers();
        Random::new(seed, "choice", run.level_index as u64).shuffle(&mut offers);
        offers.retain(|offer| run.upgrades.iter().all(|had| had.id != offer.id));
        match (run.level_index, first) {
            (0, FirstUpgrade::Nothing) => run.go_to_next_level(),
            (0, FirstUpgrade::Given(upgrade)) => run.choose_upgrade(upgrade),
            _ => run.choose_upgrade(offers[0]),
        }
    }
}

fn play_all(play_one: impl Fn(u64) -> Played + Send + Sync) -> Vec<Played> {
    (0..RUNS).into_par_iter().map(play_one).collect()
}

fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get((values.len().saturating_sub(1) as f64 * share) as usize).copied().unwrap_or(f64::NAN)
}

/// A mean and its standard error.
struct Estimate {
    mean: f64,
    error: f64,
}

fn estimate(values: Vec<f64>) -> Estimate {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    Estimate { mean, error: (variance / count).sqrt() }
}

/// What an upgrade gains on the same seeds: points of winning chance, seconds saved in a level, and thousands of score.
fn gains(with: &[Played], without: &[Played]) -> [Estimate; 3] {
    let pairs = || with.iter().zip(without);
    let levels = pairs().flat_map(|(with, without)| with.seconds.iter().zip(&without.seconds).skip(1));
    [
        estimate(pairs().map(|(with, without)| 100.0 * (f64::from(with.is_won) - f64::from(without.is_won))).collect()),
        estimate(levels.map(|(with, without)| without - with).collect()),
        estimate(pairs().map(|(with, without)| (with.score - without.score) / 1000.0).collect()),
    ]
}

mod benchmarks {
    use super::*;

    #[test]
    #[ignore = "a benchmark"]
    fn levels_are_short_and_skill_decides() {
        println!(
            "\nBreakout, {RUNS} runs: won; median and longest level; a won run's minutes, 10th to 90th centile; stars"
        );
        let measure = |skill: Skill, unlocked: Unlocked| {
            let runs = play_all(|seed| play(skill, seed, unlocked, FirstUpgrade::AtRandom));
            let won = || runs.iter().filter(|run| run.is_won);
            let median = quantile(runs.iter().flat_map(|run| run.seconds.clone()), 0.5);
            let longest = quantile(runs.iter().map(|run| run.longest_level), 1.0);
            let minutes = |share| {
                quantile(won().map(|run| (run.seconds.iter().sum::<f64>() + 7.0 * CHOOSING_SECONDS) / 60.0), share)
            };
            let by_level: Vec<_> = (0..8)
                .map(|level_index| {
                    quantile(runs.iter().filter_map(|run| run.seconds.get(level_index).copied()), 0.5).round()
                })
                .collect();
            let share = won().count() as f64 / RUNS as f64;
            println!(
                "{:8} {:3.0}%  {median:.0} s  {longest:.0} s  {:.1} {:.1} {:.1}  {} stars; median levels cleared {}, their seconds {by_level:?}",
                skill.name,
                100.0 * share,
                minutes(0.1),
                minutes(0.5),
                minutes(0.9),
                quantile(runs.iter().map(|run| run.stars.into()), 0.5),
                quantile(runs.iter().map(|run| run.seconds.len() as f64), 0.5),
            );
            assert!((25.0..=50.0).contains(&median) && longest <= 120.0 && (5.0..=8.0).contains(&minutes(0.5)));
            share
        };
        for (feats, unlocked) in [("no", Unlocked::default()), ("all", Unlocked::earned_by(|_| u32::MAX))] {
            println!("with {feats} feats done");
            let [weakest, _, best] = SKILLS.map(|skill| measure(skill, unlocked));
            assert!(weakest < 0.2 && best > 0.7);
        }
    }

    /// Compares taking each upgrade after the first level with taking none. A star marks three standard errors.
    #[test]
    #[ignore = "a benchmark"]
    fn every_upgrade_matters_and_none_is_best_for_all() {
        let runs = |first| play_all(|seed| play(SKILLS[1], seed, Unlocked::default(), first));
        let without = runs(FirstUpgrade::Nothing);
        println!(
            "\nBreakout, {RUNS} runs each: points of winning chance, seconds saved in a level, thousands of score"
        );
        let measure = |upgrade: &'static Upgrade| {
            let gains = gains(&runs(FirstUpgrade::Given(upgrade)), &without);
            let is_sure = |gain: &Estimate| gain.mean > 3.0 * gain.error;
            let columns =
                gains.each_ref().map(|gain| format!("{:+7.1}{}", gain.mean, if is_sure(gain) { '*' } else { ' ' }));
            println!("{:10}{}", upgrade.id, columns.concat());
            (upgrade.id, gains.iter().any(is_sure), gains.map(|gain| gain.mean))
        };
        let results: Vec<_> = UPGRADES.iter().map(measure).collect();
        let best = [0, 1, 2].map(|aim| results.iter().max_by(|a, b| a.2[aim].total_cmp(&b.2[aim])).unwrap().0);
        println!("best for winning, for time and for score: {best:?}");
        assert!(results.iter().all(|&(_, matters, _)| matters));
        assert!(best[0] != best[1] && best[0] != best[2]);
    }
}
