//! The figures that an author can chart, as a world now has them.

use super::kinds::language::{CounterId, KindId, Subject};
use super::kinds::settings::Chart;
use super::map::heading::FINE;
use super::world::World;
use crate::engine::geometry::IVec2;

/// A number that is charted over time, and that an experiment reports.
pub(crate) struct Figure {
    /// Such as `mean speed`. It has a space, and so is no kind's name.
    pub name: String,
    pub unit: String,
    /// None while there is nothing to measure.
    pub value: Option<f64>,
}

/// A counter's value in every entity that has it.
pub(crate) fn counter_values(world: &World, counter: CounterId) -> impl Iterator<Item = u32> {
    let slots: Vec<_> = world.kinds().iter().map(|kind| kind.slot(counter)).collect();
    world.entities().values().filter_map(move |entity| Some(entity.state.counters[slots[entity.kind]?]))
}

fn mean(world: &World, counter: CounterId) -> Option<f64> {
    let (count, sum) =
        counter_values(world, counter).fold((0, 0), |(count, sum), value| (count + 1, sum + u64::from(value)));
    (count > 0).then(|| sum as f64 / f64::from(count))
}

/// The length of the mean of their headings, in percent: 100 if all face one way, and near 0 if they face any.
fn alignment(world: &World, subject: Subject) -> Option<f64> {
    let members = world.entities().values().filter(|entity| world.kind(entity).is(subject));
    let sum: IVec2 = members.map(|entity| entity.state.heading.vector()).sum();
    let count = world.population(subject);
    (count > 0).then(|| (100.0 * sum.as_dvec2().length() / (f64::from(FINE) * count as f64)).min(100.0))
}

/// The kind whose number a chart shows, if it is that of one kind and not of a group.
pub(crate) fn charted_kind(world: &World, chart: &Chart) -> Option<KindId> {
    let Chart::Number(subject) = *chart else { return None };
    world.kind_named(world.rulebook().subject_name(subject))
}

/// None for a histogram, which is no one number, and for the number of a kind, which every census has.
pub(crate) fn figure(world: &World, chart: &Chart) -> Option<Figure> {
    let rulebook = world.rulebook();
    let (name, unit, value) = match *chart {
        Chart::Histogram(_) => return None,
        Chart::Number(_) if charted_kind(world, chart).is_some() => return None,
        Chart::Number(subject) => {
            (format!("number of {}", rulebook.subject_name(subject)), "", Some(world.population(subject) as f64))
        }
        Chart::Mean { counter, ref unit } => {
            (format!("mean {}", rulebook.counter_name(counter)), unit.as_str(), mean(world, counter))
        }
        Chart::Alignment(subject) => {
            (format!("{} alignment", rulebook.subject_name(subject)), "%", alignment(world, subject))
        }
    };
    Some(Figure { name, unit: unit.into(), value: value.map(|value| (value * 1000.0).round() / 1000.0) })
}

pub(crate) fn figures(world: &World) -> Vec<Figure> {
    world.rulebook().settings.charts.iter().filter_map(|chart| figure(world, chart)).collect()
}
