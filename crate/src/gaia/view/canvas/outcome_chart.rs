//! The chart of an experiment: a dot for each run, a line through their means, and a band from the least to the most.

use super::charts::CURVE_COLOR;
use super::plot::{Axis, Plot, rounded, title, with_unit};
use crate::engine::prelude::*;
use crate::engine::text::decimal;
use crate::gaia::session::results::Results;

/// More dots than this would only darken the band.
const MOST_DOTS: usize = 1500;

fn from_thousandths(thousandths: u32) -> f64 {
    f64::from(thousandths) / 1000.0
}

fn plot(results: &Results, size: Vec2) -> Plot {
    let values = &results.experiment.values;
    let highest = results.points().map(|(_, figure)| figure).fold(0.0, f64::max);
    Plot::new(
        size,
        0.0,
        Axis::between(from_thousandths(values[0]), from_thousandths(values[values.len() - 1])),
        Axis::between(0.0, highest),
    )
}

/// Of the runs of the value that is nearest to a point, the nearest, with its figure. A thumb is not exact.
pub(crate) fn run_near(results: &Results, size: Vec2, pointer: Vec2) -> Option<(usize, f64)> {
    let plot = plot(results, size);
    let distance =
        |&(run, figure): &(usize, f64)| (plot.point(from_thousandths(results.runs[run].value), figure) - pointer).abs();
    results
        .points()
        .min_by(|a, b| distance(a).x.total_cmp(&distance(b).x).then(distance(a).y.total_cmp(&distance(b).y)))
}

pub(crate) fn draw(results: &Results, pointer: Option<Vec2>, painter: &mut dyn Painter) {
    let experiment = &results.experiment;
    let Some(column) = experiment.columns.get(results.column) else { return };
    let plot = plot(results, painter.size());
    let (slider, unit) = (&experiment.setup.slider, experiment.unit());
    plot.draw_axes(painter, &title(slider, unit), &title(&format!("{} at the end", column.name), &column.unit));

    let spreads = results.spreads();
    let tops = spreads.iter().map(|spread| plot.point(from_thousandths(spread.value), spread.most));
    let bottoms = spreads.iter().rev().map(|spread| plot.point(from_thousandths(spread.value), spread.least));
    painter.fill(Shape::Polygon(&tops.chain(bottoms).collect::<Vec<_>>()), CURVE_COLOR.alpha(0.2));
    let dot = |(run, figure): (usize, f64)| plot.point(from_thousandths(results.runs[run].value), figure);
    let ink = painter.theme().ink();
    for point in results.points().step_by(results.runs.len().div_ceil(MOST_DOTS)) {
        painter.fill(Shape::Circle(dot(point), 2.2), ink.alpha(0.4));
    }
    let means: Vec<_> = spreads.iter().map(|spread| plot.point(from_thousandths(spread.value), spread.mean)).collect();
    painter.stroke(Shape::Line(&means), CURVE_COLOR, 2.5);
    if let Some(point) = results.points().find(|&(run, _)| Some(run) == results.opened_run) {
        painter.stroke(Shape::Circle(dot(point), 6.0), ink, 2.0);
    }

    let Some((run, figure)) = pointer.and_then(|pointer| run_near(results, painter.size(), pointer)) else { return };
    let value = results.runs[run].value;
    let Some(spread) = spreads.iter().find(|spread| spread.value == value) else { return };
    let reading = |figure: f64| with_unit(&rounded(figure), &column.unit);
    let lines = [
        format!("{slider} {}", with_unit(&decimal(value), unit)),
        format!("mean: {}", reading(spread.mean)),
        format!("{} to {}", rounded(spread.least), reading(spread.most)),
        format!("this run: {}", reading(figure)),
    ];
    painter.fill(Shape::Circle(dot((run, figure)), 4.5), ink);
    plot.draw_readout(painter, dot((run, figure)).x, &lines);
}
