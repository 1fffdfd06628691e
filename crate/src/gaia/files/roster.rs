//! Which of a world's kinds have a part in it. Every world has all the stock ones, but few use them.

use super::library::{Model, STOCK_RULES};
use super::origin::Origin;
use super::stock::{STOCK, cast_of, is_invented};
use crate::gaia::rules::language::Act;
use crate::gaia::rules::rulebook::Kind;
use crate::gaia::rules::sandbox::Action;
use crate::gaia::rules::world::World;

/// These kinds, and all that they can bring about, in order.
pub(crate) fn with_offspring(world: &World, is_in: &dyn Fn(usize) -> bool) -> Vec<usize> {
    let mut are_in: Vec<_> = (0..world.kinds().len()).map(is_in).collect();
    let mut unseen: Vec<_> = (0..are_in.len()).filter(|&kind| are_in[kind]).collect();
    while let Some(kind) = unseen.pop() {
        let products = world.kinds()[kind].acts().filter_map(Act::product);
        unseen.extend(products.filter(|&product| !std::mem::replace(&mut are_in[product], true)));
    }
    (0..are_in.len()).filter(|&kind| are_in[kind]).collect()
}

/// Its own kinds populate it, and its file had none of a cast.
pub(crate) fn is_made_of_rules(world: &World, origin: &Origin) -> bool {
    let is_of_a_cast = |kind: usize| cast_of(kind).is_some() && origin.sample(STOCK[kind].name).is_some();
    world.kinds()[STOCK.len()..].iter().any(|kind| kind.share > 0) && !(0..STOCK.len()).any(is_of_a_cast)
}

/// Whether its rules are other than every world has.
pub(crate) fn is_custom(world: &World, kind: usize) -> bool {
    STOCK_RULES.get(kind) != Some(&world.rulebook().definitions[kind])
}

/// The kinds to show and to offer: the world's cast and ours, and any other that it has had or has rules for.
/// Where none of a cast lives, the world's own come first.
pub(crate) fn listed(world: &World, origin: &Origin) -> Vec<usize> {
    let has_cast = !is_made_of_rules(world, origin);
    let mut kinds = with_offspring(world, &|kind| {
        let name = &world.kinds()[kind].name;
        let is_usual = name == "obstacle" || (has_cast && cast_of(kind).is_none_or(|cast| cast == world.cast()));
        is_usual || world.counts()[kind] > 0 || is_custom(world, kind) || origin.sample(name).is_some()
    });
    if !has_cast || (0..STOCK.len()).all(|kind| cast_of(kind).is_none() || world.counts()[kind] == 0) {
        let (stock, own) = kinds.split_at(kinds.partition_point(|&kind| !is_invented(kind)));
        kinds = [own, stock].concat();
    }
    kinds
}

/// The kinds with which to populate it.
pub(crate) fn settlers(world: &World, origin: &Origin) -> Vec<usize> {
    let has_cast = !is_made_of_rules(world, origin);
    let settles = |&kind: &usize| is_invented(kind) || (has_cast && cast_of(kind) == Some(world.cast()));
    (0..world.kinds().len()).filter(settles).filter(|&kind| world.kinds()[kind].share > 0).collect()
}

/// The kind that the user is meant to steer: one that the world began with, if any is.
pub(crate) fn hero(world: &World, origin: &Origin) -> Option<usize> {
    let began = |kind: &Kind| kind.share > 0 || origin.sample(&kind.name).is_some();
    let steered = (0..world.kinds().len()).rev().filter(|&kind| world.kinds()[kind].habits.is_steered);
    steered.max_by_key(|&kind| began(&world.kinds()[kind]))
}

/// Its own kinds begin again, among what has been built. None where nothing would.
pub(crate) fn restart(world: &World, origin: &Origin) -> Option<Action> {
    let own = || STOCK.len()..world.kinds().len();
    let hero = hero(world, origin);
    let settlers: Vec<_> = own().filter(|&kind| world.kinds()[kind].share > 0 && Some(kind) != hero).collect();
    let settlers = [hero.as_slice(), &settlers].concat();
    let mut cleared = settlers.clone();
    let products = own().flat_map(|kind| world.kinds()[kind].acts()).filter_map(Act::product);
    cleared.extend(products.filter(|&kind| is_invented(kind)));
    let renewed = own().filter(|kind| !cleared.contains(kind) && !world.kinds()[*kind].counters.is_empty()).collect();
    (!settlers.is_empty()).then_some(Action::Restart { cleared, renewed, settlers })
}

/// What a kind can be made like: the starters, the kinds that are listed, and then the other casts.
pub(crate) fn models<'a>(world: &'a World, listed: &[usize]) -> Vec<Model<'a>> {
    let unlisted = (0..STOCK.len()).filter(|kind| !listed.contains(kind));
    let kinds = listed
        .iter()
        .copied()
        .chain(unlisted)
        .map(|kind| Model { definition: &world.rulebook().definitions[kind], is_real: true });
    let is_distinct = |model: &Model| Model::starters().all(|starter| starter.definition.name != model.definition.name);
    Model::starters().chain(kinds.filter(is_distinct)).collect()
}

/// The starter or the stock kind that an invented one is a copy of, those of the world's cast first.
pub(crate) fn model_of(world: &World, kind: usize) -> Option<&str> {
    let definitions = &world.rulebook().definitions;
    let stock = |is_own: bool| (0..STOCK.len()).filter(move |&kind| (cast_of(kind) == Some(world.cast())) == is_own);
    let real = stock(true).chain(stock(false)).map(|kind| Model { definition: &definitions[kind], is_real: true });
    let mut models = Model::starters().chain(real).take_while(|_| is_invented(kind));
    models.find(|model| model.is_model_of(&definitions[kind])).map(|model| model.definition.name.as_str())
}
