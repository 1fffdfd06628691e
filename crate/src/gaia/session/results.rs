//! An experiment's results, as they come in.

use super::open_world::OpenWorld;
use crate::engine::diagnostic::Outcome;
use crate::gaia::files::experiment::{Experiment, Request, Row, Run, RunResult};
use crate::gaia::rules::figures::{charted_kind, figure};
use crate::gaia::rules::kinds::settings::Chart;
use crate::gaia::rules::start::Start;

/// The runs of one value, in the column on show.
pub(crate) struct Spread {
    /// In thousandths.
    pub value: u32,
    pub mean: f64,
    /// The square of the mean's standard error. It is 0 for a single run.
    pub variance_of_mean: f64,
    pub least: f64,
    pub most: f64,
    /// The index of the run that is nearest to the mean.
    pub typical_run: usize,
}

/// An experiment, and the rows that have come in so far.
pub(crate) struct Results {
    /// Tells this experiment's rows from those of an earlier one.
    pub id: u32,
    pub experiment: Experiment,
    pub runs: Vec<Run>,
    rows: Vec<Option<Row>>,
    /// The first note from any run, such as that it reached a limit.
    pub note: Option<String>,
    /// The user had built on the open run, and the experiment, which begins at the start, lacks that building.
    pub lacks_building: bool,
    pub is_running: bool,
    /// The column on show.
    pub column: usize,
    /// The run that was last opened.
    pub opened_run: Option<usize>,
}

/// The column of the author's first chart, or else the first.
fn likeliest_column(experiment: &Experiment, open: &OpenWorld) -> usize {
    let world = open.world();
    let name = |chart: &Chart| match charted_kind(world, chart) {
        Some(kind) => Some(world.kinds()[kind].name.clone()),
        None => figure(world, chart).map(|figure| figure.name),
    };
    let first = world.rulebook().settings.charts.iter().find_map(name);
    experiment.columns.iter().position(|column| Some(&column.name) == first.as_ref()).unwrap_or(0)
}

impl Results {
    pub(super) fn new(id: u32, open: &OpenWorld, request: Request) -> Outcome<Self> {
        let experiment = Experiment::new(Start::of(open.world()), open.origin(), request)?;
        let runs = experiment.runs();
        let column = likeliest_column(&experiment, open);
        Ok(Self {
            id,
            rows: vec![None; runs.len()],
            runs,
            experiment,
            note: None,
            lacks_building: open.world().progress.is_built_on,
            is_running: true,
            column,
            opened_run: None,
        })
    }

    pub(crate) fn runs_done(&self) -> usize {
        self.rows.iter().flatten().count()
    }

    pub(crate) fn add(&mut self, run: usize, RunResult { row, note }: RunResult) {
        self.note = self.note.take().or(note);
        if let Some(place) = self.rows.get_mut(run) {
            *place = Some(row);
        }
        self.is_running &= self.rows.contains(&None);
    }

    /// Each run that has a figure in the column on show, by its index.
    pub(crate) fn points(&self) -> impl Iterator<Item = (usize, f64)> {
        self.rows.iter().enumerate().filter_map(|(run, row)| Some((run, (*row.as_ref()?.get(self.column)?)?)))
    }

    pub(crate) fn spreads(&self) -> Vec<Spread> {
        let points: Vec<_> = self.points().collect();
        let spread = |points: &[(usize, f64)]| {
            let figures = || points.iter().map(|&(_, figure)| figure);
            let runs = points.len() as f64;
            let mean = figures().sum::<f64>() / runs;
            let squares: f64 = figures().map(|figure| (figure - mean) * (figure - mean)).sum();
            let variance_of_mean = squares / (runs - 1.0).max(1.0) / runs;
            let &(typical_run, _) = points.iter().min_by(|a, b| (a.1 - mean).abs().total_cmp(&(b.1 - mean).abs()))?;
            let (least, most) = (figures().reduce(f64::min)?, figures().reduce(f64::max)?);
            Some(Spread { value: self.runs[typical_run].value, mean, variance_of_mean, least, most, typical_run })
        };
        points.chunk_by(|a, b| self.runs[a.0].value == self.runs[b.0].value).filter_map(spread).collect()
    }

    /// Has the runs that are done.
    pub(crate) fn csv(&self) -> String {
        self.experiment.csv(self.runs.iter().zip(&self.rows).filter_map(|(&run, row)| Some((run, row.as_ref()?))))
    }
}
