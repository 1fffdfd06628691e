//! Builds the views of a world's sliders, its charts and its experiment.

use serde::Serialize;

use crate::engine::diagnostic::{grouped, plural};
use crate::engine::text::decimal;
use crate::gaia::files::experiment::{Request, USUAL_REPEATS, USUAL_SECONDS};
use crate::gaia::rules::figures::figure;
use crate::gaia::rules::kinds::settings::{Chart, Slider};
use crate::gaia::rules::world::World;
use crate::gaia::session::results::{Results, Spread};
use crate::gaia::view::canvas::charts::charted_kinds;
use crate::gaia::view::canvas::plot::{rounded, with_unit};
use crate::gaia::view::canvas::terrain::SCENT_COLORS;

/// An experiment is first offered with no more steps than this.
const USUAL_STEPS: u32 = 25;
/// By chance alone, the highest and the lowest of some twenty means differ by about this many of their difference's
/// standard errors.
const RANGE_BY_CHANCE: f64 = 3.0;
const LACKS_BUILDING: &str = "Every run begins at the start, without what you have built. To include that, press “Make this the start”, and run again.";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SliderEntry {
    pub name: String,
    pub value: String,
    pub least: String,
    pub most: String,
    pub step: String,
    /// As it follows a number.
    pub unit: &'static str,
    /// The experiment that “Try every value” begins with.
    pub experiment: Request,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ChartEntry {
    /// Its index among the world's charts, as in `Surface::Chart`.
    pub index: usize,
    pub title: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LabPanel {
    /// What to watch, and what to try.
    pub notes: Vec<String>,
    pub sliders: Vec<SliderEntry>,
    pub charts: Vec<ChartEntry>,
    /// False where the author has chosen charts, and none is of a kind's number.
    pub charts_populations: bool,
    /// Each scent's name and CSS colour.
    pub scents: Vec<(String, String)>,
}

/// One value's line in the table of an experiment.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ValueEntry {
    pub value: String,
    pub mean: String,
    pub range: String,
    pub typical_run: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ExperimentPanel {
    pub id: u32,
    pub request: Request,
    pub is_running: bool,
    pub runs: usize,
    pub runs_done: usize,
    /// Says how far it has got, or what was run.
    pub status: String,
    /// Says what the means do. Empty until all runs are done.
    pub finding: String,
    pub note: Option<String>,
    pub columns: Vec<String>,
    pub column: usize,
    /// Empty while it runs.
    pub values: Vec<ValueEntry>,
}

fn slider_entry(&Slider { ref name, value, least, most, step, unit, .. }: &Slider) -> SliderEntry {
    let strides = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    let stride = strides.into_iter().find(|&stride| (most - least) / step <= stride * USUAL_STEPS).unwrap_or(1);
    let vary = format!("{name}={}:{}:{}", decimal(least), decimal(most), decimal(step * stride));
    let [value, least, most, step] = [value, least, most, step].map(decimal);
    let experiment = Request { vary, repeats: USUAL_REPEATS, seconds: USUAL_SECONDS.into() };
    SliderEntry { name: name.clone(), value, least, most, step, unit: unit.unwrap_or_default(), experiment }
}

pub(crate) fn lab_panel(world: &World) -> LabPanel {
    let rulebook = world.rulebook();
    let settings = &rulebook.settings;
    let entry = |(index, chart): (usize, &Chart)| {
        let title = match *chart {
            Chart::Histogram(counter) => format!("{}, now", rulebook.counter_name(counter)),
            _ => figure(world, chart)?.name,
        };
        Some(ChartEntry { index, title })
    };
    LabPanel {
        notes: settings.notes.clone(),
        sliders: settings.sliders.iter().map(slider_entry).collect(),
        charts: settings.charts.iter().enumerate().filter_map(entry).collect(),
        charts_populations: settings.charts.is_empty() || !charted_kinds(world).is_empty(),
        scents: settings
            .scents
            .iter()
            .zip(SCENT_COLORS)
            .map(|(scent, color)| (scent.name.clone(), color.css()))
            .collect(),
    }
}

/// The value at which the means pass this level, on the straight line between two of them. Where they pass it several
/// times, it is midway between the first time and the last.
fn crossing(spreads: &[Spread], level: f64) -> Option<f64> {
    let passes = |pair: &[Spread]| {
        let [a, b] = [&pair[0], &pair[1]];
        let share = (level - a.mean) / (b.mean - a.mean);
        ((a.mean < level) != (b.mean < level)).then(|| f64::from(a.value) + share * f64::from(b.value - a.value))
    };
    let crossings: Vec<_> = spreads.windows(2).filter_map(passes).collect();
    Some(crossings.first()?.midpoint(*crossings.last()?) / 1000.0)
}

fn finding(results: &Results, spreads: &[Spread]) -> Option<String> {
    let experiment = &results.experiment;
    let column = experiment.columns.get(results.column)?;
    let [first, .., last] = spreads else { return None };
    let by_mean = |a: &&Spread, b: &&Spread| a.mean.total_cmp(&b.mean);
    let (lowest, highest) = (spreads.iter().min_by(by_mean)?, spreads.iter().max_by(by_mean)?);
    let figure = |figure: f64| with_unit(&rounded(figure), &column.unit);
    let at = |value: &str| format!("{} {}", experiment.setup.slider, with_unit(value, experiment.unit()));
    let range = highest.mean - lowest.mean;
    let standard_error = (lowest.variance_of_mean + highest.variance_of_mean).sqrt();
    Some(if range == 0.0 {
        format!("The mean is {} at every value.", figure(first.mean))
    } else if range <= RANGE_BY_CHANCE * standard_error {
        "These runs show no clear difference between the values. More repeats may.".into()
    } else if (last.mean - first.mean).abs() >= 0.8 * range {
        let verb = if last.mean > first.mean { "rises" } else { "falls" };
        let half_way = rounded(crossing(spreads, first.mean.midpoint(last.mean))?);
        format!(
            "The mean {verb} from {} to {}, and is half-way at about {}.",
            figure(first.mean),
            figure(last.mean),
            at(&half_way)
        )
    } else {
        let [highest, lowest] =
            [highest, lowest].map(|spread| format!("{} at {}", figure(spread.mean), at(&decimal(spread.value))));
        format!("The highest mean is {highest}, and the lowest is {lowest}.")
    })
}

fn status(results: &Results) -> String {
    let experiment = &results.experiment;
    let (done, runs) = (results.runs_done(), results.runs.len());
    let others =
        experiment.start.rulebook.settings.sliders.iter().filter(|other| other.name != experiment.setup.slider);
    let setting = |slider: &Slider| {
        format!(", {} {}", slider.name, with_unit(&decimal(slider.value), slider.unit.unwrap_or_default()))
    };
    let progress = format!("{} of {}", grouped(done as u64), plural(runs, "run"));
    if results.is_running {
        return progress + "…";
    }
    let extent = if done < runs { format!("Stopped after {progress}") } else { plural(runs, "run") };
    format!(
        "{extent} of {} s, from seed {}{}.",
        decimal(experiment.setup.ms),
        experiment.start.seed,
        others.map(setting).collect::<String>()
    )
}

pub(crate) fn experiment_panel(results: &Results) -> ExperimentPanel {
    let experiment = &results.experiment;
    let spreads = if results.is_running { Vec::new() } else { results.spreads() };
    let entry = |spread: &Spread| ValueEntry {
        value: with_unit(&decimal(spread.value), experiment.unit()),
        mean: rounded(spread.mean),
        range: format!("{} to {}", rounded(spread.least), rounded(spread.most)),
        typical_run: spread.typical_run,
    };
    let is_complete = results.runs_done() == results.runs.len();
    ExperimentPanel {
        id: results.id,
        request: experiment.request.clone(),
        is_running: results.is_running,
        runs: results.runs.len(),
        runs_done: results.runs_done(),
        status: status(results),
        finding: finding(results, &spreads).filter(|_| is_complete).unwrap_or_default(),
        columns: experiment.columns.iter().map(|column| column.name.clone()).collect(),
        note: results.note.clone().or_else(|| results.lacks_building.then(|| LACKS_BUILDING.into())),
        column: results.column,
        values: spreads.iter().map(entry).collect(),
    }
}
