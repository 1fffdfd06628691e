//! Measures generated runs with the automatic player, and holds them to their aims.

use rayon::prelude::*;

use super::human::{Human, SKILLS, Skill, built_in};
use crate::breakout::rules::runs::generated::RunOptions;
use crate::breakout::rules::runs::handicaps::HIGHEST_RANK;
use crate::breakout::rules::runs::run::{Phase, Run};
use crate::breakout::rules::runs::upgrades::{Family, UPGRADES, Unlocked, Upgrade};
use crate::engine::daily::calibration::{self, quantile};
use crate::engine::daily::twists::breakout::BREAKOUT;
use crate::engine::prelude::*;

const RUNS: u64 = 500;
/// Endless runs are long, so there are fewer.
const ENDLESS_RUNS: u64 = 200;
/// The time allowed for reading and choosing between two levels.
const CHOOSING_SECONDS: f64 = 8.0;
const BUILDS: [Family; 4] = [Family::Balls, Family::Blasts, Family::Guns, Family::Greed];

#[derive(Default)]
struct Played {
    is_won: bool,
    score: f64,
    /// The length of each level that was cleared, with its serves.
    seconds: Vec<f64>,
    longest_level: f64,
    /// The whole run, with the time for choosing.
    minutes: f64,
    stars: u32,
}

/// How upgrades are chosen. Where a policy has no preference, it chooses at random.
#[derive(Clone, Copy)]
enum Policy {
    AtRandom,
    Prefers(Family),
    /// Takes this after the first level, whatever is offered.
    First(Option<&'static Upgrade>),
}

fn play(skill: Skill, seed: u64, options: RunOptions, policy: Policy) -> Played {
    let mut run = Run::new(built_in().generated(seed, options));
    let mut human = Human::new(skill, seed);
    let mut played = Played::default();
    loop {
        human.play_level(&mut run, &mut |_| {});
        let seconds = f64::from(run.field.now_ms) / 1000.0;
        played.longest_level = played.longest_level.max(seconds);
        played.minutes += seconds / 60.0;
        if run.phase != Phase::Over {
            played.seconds.push(seconds);
            played.stars += run.stars().count();
        }
        assert!(run.level_index < 100, "seed {seed} has a build that nothing ends");
        if run.has_ended() {
            return Played { is_won: run.phase == Phase::Won, score: run.score.into(), ..played };
        }
        played.minutes += CHOOSING_SECONDS / 60.0;
        let mut offers = run.offers();
        Random::new(seed, "choice", run.level_index as u64).shuffle(&mut offers);
        let choice = match policy {
            Policy::First(first) if run.level_index == 0 => first,
            Policy::Prefers(family) => offers.iter().find(|offer| offer.family == family).or(offers.first()).copied(),
            Policy::AtRandom | Policy::First(_) => Some(offers[0]),
        };
        match choice {
            Some(upgrade) => run.choose_upgrade(upgrade),
            None => run.go_to_next_level(),
        }
    }
}

fn play_all(skill: Skill, options: RunOptions, policy: Policy) -> Vec<Played> {
    (0..RUNS).into_par_iter().map(|seed| play(skill, seed, options, policy)).collect()
}

fn percent_won(runs: &[Played]) -> f64 {
    100.0 * runs.iter().filter(|run| run.is_won).count() as f64 / runs.len() as f64
}

fn with_all_feats() -> RunOptions {
    RunOptions { unlocked: Unlocked::earned_by(|_| u32::MAX), ..RunOptions::default() }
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
        println!("\nBreakout, {RUNS} runs: won; median and longest level; a won run's minutes, 10th to 90th centile");
        let measure = |skill: Skill, options: RunOptions| {
            let runs = play_all(skill, options, Policy::AtRandom);
            let median = quantile(runs.iter().flat_map(|run| run.seconds.clone()), 0.5);
            let longest = quantile(runs.iter().map(|run| run.longest_level), 1.0);
            let won = runs.iter().filter(|run| run.is_won).map(|run| run.minutes);
            let minutes = [0.1, 0.5, 0.9].map(|share| quantile(won.clone(), share));
            println!("{:8} {:3.0}%  {median:.0} s  {longest:.0} s  {minutes:.1?}", skill.name, percent_won(&runs));
            assert!((25.0..=50.0).contains(&median) && longest <= 120.0 && (5.0..=8.0).contains(&minutes[1]));
            percent_won(&runs)
        };
        for (feats, options) in [("no", RunOptions::default()), ("all", with_all_feats())] {
            println!("with {feats} feats done");
            let [weakest, _, best] = SKILLS.map(|skill| measure(skill, options));
            assert!(weakest < 20.0 && best > 70.0);
        }
    }

    #[test]
    #[ignore = "a benchmark"]
    fn four_builds_win_alike() {
        println!(
            "\nBreakout, {RUNS} runs by the regular player, who prefers one family: won; median level; median score"
        );
        let spreads = [("no", RunOptions::default()), ("all", with_all_feats())].map(|(feats, options)| {
            println!("with {feats} feats done");
            let won = Family::ALL.map(|family| {
                let runs = play_all(SKILLS[1], options, Policy::Prefers(family));
                let seconds = quantile(runs.iter().flat_map(|run| run.seconds.clone()), 0.5);
                let score = quantile(runs.iter().map(|run| run.score), 0.5);
                println!("{:8} {:3.0}%  {seconds:.0} s  {score:.0}", format!("{family:?}"), percent_won(&runs));
                percent_won(&runs)
            });
            quantile(won.into_iter(), 1.0) - quantile(won.into_iter(), 0.0)
        });
        assert!(spreads.iter().all(|&spread| spread <= 12.0), "{spreads:?}");
    }

    #[test]
    #[ignore = "a benchmark"]
    fn each_rank_is_harder() {
        println!("\nBreakout, {RUNS} runs at each rank from 0 up: percent won");
        for skill in &SKILLS[1..] {
            let at_rank =
                |rank| percent_won(&play_all(*skill, RunOptions { rank, ..with_all_feats() }, Policy::AtRandom));
            let won: Vec<_> = (0..=HIGHEST_RANK).map(at_rank).collect();
            println!("{:8} {won:.0?}", skill.name);
            // A step may be hidden by chance: a share of 500 runs has a standard error of up to 2.2 points.
            assert!(won.windows(2).all(|pair| pair[1] < pair[0] + 4.0) && won[HIGHEST_RANK] < won[0] / 2.0);
        }
    }

    #[test]
    #[ignore = "a benchmark"]
    fn an_endless_run_ends_every_player() {
        println!(
            "\nBreakout, {ENDLESS_RUNS} endless runs: minutes and depth, each at the 10th, 50th, 90th and 100th centile"
        );
        let options = RunOptions { is_endless: true, ..with_all_feats() };
        let measure = |name: String, skill, policy| {
            let runs: Vec<_> =
                (0..ENDLESS_RUNS).into_par_iter().map(|seed| play(skill, seed, options, policy)).collect();
            let centiles =
                |of: fn(&Played) -> f64| [0.1, 0.5, 0.9, 1.0].map(|share| quantile(runs.iter().map(of), share));
            let minutes = centiles(|run| run.minutes);
            println!("{name:16} {minutes:.1?}  {:.0?}", centiles(|run| run.seconds.len() as f64 + 1.0));
            minutes[1]
        };
        let [.., at_random] = SKILLS.map(|skill| measure(skill.name.into(), skill, Policy::AtRandom));
        for family in BUILDS {
            measure(format!("expert, {family:?}"), SKILLS[2], Policy::Prefers(family));
        }
        assert!((10.0..=25.0).contains(&at_random));
    }

    /// Compares taking each upgrade after the first level with taking none. A star marks three standard errors.
    #[test]
    #[ignore = "a benchmark"]
    fn every_upgrade_matters_and_none_is_best_for_all() {
        let runs = |first| play_all(SKILLS[1], RunOptions::default(), Policy::First(first));
        let without = runs(None);
        println!(
            "\nBreakout, {RUNS} runs each: points of winning chance, seconds saved in a level, thousands of score"
        );
        let measure = |upgrade: &'static Upgrade| {
            let gains = gains(&runs(Some(upgrade)), &without);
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

    #[test]
    #[ignore = "a benchmark"]
    fn twist_stars() {
        calibration::check("Breakout", &BREAKOUT, 2, |day| {
            SKILLS.map(|skill| {
                let played = play(skill, day.seed(), RunOptions::default(), Policy::AtRandom);
                calibration::Try { score: played.stars, seconds: played.minutes * 60.0 }
            })
        });
    }
}
