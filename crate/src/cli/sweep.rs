//! `quad sweep`.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Map, Value};

use super::gaia_source::Source;
use super::io::{FileError, warn};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::json;
use crate::gaia::files::experiment::{Experiment, Request, Row, Run, RunResult, Setup, USUAL_REPEATS, USUAL_SECONDS};
use crate::gaia::rules::start::Start;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The slider to try, and its values
    #[arg(long, value_name = "NAME=FROM:TO:STEP")]
    vary: String,
    /// How many runs each value gets, each with a seed of its own
    #[arg(long, value_name = "N", default_value_t = USUAL_REPEATS)]
    repeats: u32,
    /// How long each run lasts, in the world's time
    #[arg(long, value_name = "S", default_value = USUAL_SECONDS)]
    seconds: String,
    /// The seed of each value's first run; the others count up from it [default: a save's or link's own, or random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

/// The bar is on standard error, and only where that is a terminal.
fn run_all(setup: &Setup, runs: &[Run]) -> Outcome<Vec<RunResult>> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left").expect("the template is valid");
    let bar = ProgressBar::new(runs.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    // A start can't be shared between threads, so each reads its own.
    let read_start = || setup.read_start().expect("the start has just been written");
    let row = |start: &mut Start, &run: &Run| {
        let row = setup.run(start, run);
        bar.inc(1);
        row
    };
    runs.par_iter().map_init(read_start, row).collect()
}

fn json_row(experiment: &Experiment, run: Run, row: &Row) -> Map<String, Value> {
    let value = (experiment.setup.slider.clone(), Value::from(f64::from(run.value) / 1000.0));
    let seed = ("seed".into(), run.seed(&experiment.start).into());
    let figures = experiment.columns.iter().zip(row).map(|(column, &figure)| (column.name.clone(), figure.into()));
    [value, seed].into_iter().chain(figures).collect()
}

pub(crate) fn run(arguments: &Arguments, fresh_seed: u64, as_json: bool) -> Result<String, FileError> {
    let Arguments { ref source, ref vary, repeats, ref seconds, seed } = *arguments;
    let (_, loaded) = source.open(seed.unwrap_or(fresh_seed), |_| Ok(()))?;
    let mut start = Start::of(&loaded.world);
    start.seed = seed.unwrap_or(start.seed);
    let request = Request { vary: vary.clone(), repeats, seconds: seconds.clone() };
    let experiment = Experiment::new(start, &loaded.origin, request).map_err(|fault| source.blame(fault))?;
    let runs = experiment.runs();
    let results = run_all(&experiment.setup, &runs).map_err(|fault| source.blame(fault))?;
    if let Some(note) = results.iter().find_map(|result| result.note.as_ref()) {
        warn(source.name(), &[Diagnostic::new(note)]);
    }
    let rows = runs.into_iter().zip(results.iter().map(|result| &result.row));
    Ok(if as_json {
        json::write(&rows.map(|(run, row)| json_row(&experiment, run, row)).collect::<Vec<_>>())
    } else {
        experiment.csv(rows)
    })
}
