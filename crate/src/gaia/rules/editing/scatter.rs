//! Chooses the cells on which kinds start.

use crate::engine::random::Random;
use crate::gaia::rules::kinds::language::{KindId, WHOLE};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::world::{MOST_ENTITIES, World};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shortage {
    FreeCells,
    EntityLimit,
}

/// A kind that got fewer cells than its share asks for.
#[derive(Clone)]
pub(crate) struct Shortfall {
    pub kind: String,
    pub asked: u64,
    pub placed: u64,
    pub cause: Shortage,
}

#[derive(Default)]
pub(crate) struct Scattering {
    pub places: Vec<(KindId, Cell)>,
    pub shortfalls: Vec<Shortfall>,
}

/// Picks random free cells that suit each kind: as many as its share asks for, or else one. Where the world has
/// no room for them all, every kind is cut in the same proportion.
pub(crate) fn choose_cells(world: &World, kinds: &[KindId], random: &mut Random) -> Scattering {
    let area = world.grid().size.element_product() as u64;
    let asked_by = |kind: KindId| {
        let kind = &world.kinds()[kind];
        if kind.has_share() { (area * u64::from(kind.share)).div_ceil(WHOLE.into()) } else { 1 }
    };
    let mut free: Vec<_> = world.grid().cells().filter(|&cell| world.is_free(cell)).collect();
    let below_limit = MOST_ENTITIES - world.entities().len();
    let mut room = free.len().min(below_limit) as u64;
    let limit = if below_limit < free.len() { Shortage::EntityLimit } else { Shortage::FreeCells };
    let mut still_asked: u64 = kinds.iter().map(|&kind| asked_by(kind)).sum();

    // The rarest kinds choose first, so that rounding leaves none of them out.
    let mut kinds: Vec<_> = kinds.iter().copied().filter(|&kind| asked_by(kind) > 0).collect();
    kinds.sort_by_key(|&kind| asked_by(kind));
    let mut scattering = Scattering::default();
    for kind in kinds {
        let asked = asked_by(kind);
        let allowed = asked.min((asked * room).div_ceil(still_asked));
        let cells = take_suitable(&mut free, allowed as usize, random, |cell| world.suits(&world.kinds()[kind], cell));
        let placed = cells.len() as u64;
        if placed < asked {
            let cause = if placed < allowed { Shortage::FreeCells } else { limit };
            scattering.shortfalls.push(Shortfall { kind: world.kinds()[kind].name.clone(), asked, placed, cause });
        }
        scattering.places.extend(cells.into_iter().map(|cell| (kind, cell)));
        room -= placed;
        still_asked -= asked;
    }
    scattering
}

/// Takes up to `count` suitable cells out of `free`, at random.
fn take_suitable(free: &mut Vec<Cell>, count: usize, random: &mut Random, suits: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut taken = Vec::new();
    let mut unsuitable = Vec::new();
    while taken.len() < count && !free.is_empty() {
        let cell = free.swap_remove(random.index(free.len()));
        if suits(cell) { taken.push(cell) } else { unsuitable.push(cell) }
    }
    free.append(&mut unsuitable);
    taken
}
