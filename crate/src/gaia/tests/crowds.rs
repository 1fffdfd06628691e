//! Movement: choosing targets, going round, and getting past each other.

use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;

use super::{counter, diagram, load_diagram, members, run_to, world_from_diagram};
use crate::engine::prelude::*;
use crate::engine::testing::seeded;
use crate::gaia::files::stored::{save, save_writer};
use crate::gaia::rules::entity::{Entity, Id};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::world::World;

/// A maze of one-cell corridors with `gaps` percent of its walls knocked out, and `marks` strewn over it.
fn maze(seed: u64, size: IVec2, gaps: u32, marks: &str) -> String {
    let mut random = Random::new(seed, "maze", 0);
    let side = size * 2 + 1;
    let mut cells = vec![vec!['#'; side.x as usize]; side.y as usize];
    let mut trail = vec![ivec2(1, 1)];
    while let Some(&at) = trail.last() {
        cells[at.y as usize][at.x as usize] = '.';
        let is_new =
            |to: &IVec2| to.min_element() > 0 && to.cmplt(side).all() && cells[to.y as usize][to.x as usize] == '#';
        let ways: Vec<_> =
            [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].iter().map(|&way| at + 2 * way).filter(is_new).collect();
        if ways.is_empty() {
            trail.pop();
        } else {
            let to = random.pick(&ways);
            cells[(at.y + to.y) as usize / 2][(at.x + to.x) as usize / 2] = '.';
            trail.push(to);
        }
    }
    cells.iter_mut().flatten().filter(|_| random.below(100) < gaps).for_each(|cell| *cell = '.');
    for mark in marks.chars() {
        // A depot goes in a wall, where it shuts no corridor. Nothing goes where two walls meet, which may be shut in.
        let wanted = if mark == 'B' { '#' } else { '.' };
        let mut places =
            std::iter::repeat_with(|| (1 + random.index(side.x as usize - 2), 1 + random.index(side.y as usize - 2)));
        let (x, y) = places
            .by_ref()
            .take(999)
            .find(|&(x, y)| cells[y][x] == wanted && (x % 2 == 1 || y % 2 == 1))
            .unwrap_or((1, 1));
        cells[y][x] = mark;
    }
    cells.iter().map(|row| row.iter().chain(&['\n']).collect::<String>()).collect()
}

/// Worlds in which a miner's searches would cost more as miners are added, if each miner searched for itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HardWorld {
    OneDepot,
    /// Miners on 55% of the cells.
    Crowd,
    SealedDepot,
}

impl HardWorld {
    pub(super) const ALL: [HardWorld; 3] = [HardWorld::OneDepot, HardWorld::Crowd, HardWorld::SealedDepot];

    /// The area and the veins grow with the miners, of whom a fifth start with a full load.
    pub(super) fn diagram(self, miners: usize) -> String {
        let (cells, veins, more_depots) = match self {
            HardWorld::OneDepot | HardWorld::SealedDepot => (40 * miners, 2 * miners / 5, 0),
            HardWorld::Crowd => (100 * miners / 55, miners / 10, miners / 100),
        };
        let side = cells.isqrt() + 1;
        let shares = [("M", miners / 5), ("m", miners - miners / 5), ("v", veins), ("B", more_depots)];
        let mut marks = shares.map(|(mark, count)| mark.repeat(count)).concat().into_bytes();
        marks.resize(side * side, b'.');
        Random::new(1, "hard world", 0).shuffle(&mut marks);
        let middle = side / 2 * (side + 1);
        marks[middle] = b'B';
        for beside in [middle - side, middle - 1, middle + 1, middle + side] {
            marks[beside] = if self == HardWorld::SealedDepot { b'#' } else { b'.' };
        }
        marks.chunks(side).map(|row| String::from_utf8_lossy(row) + "\n").collect()
    }
}

/// The steps of the shortest route through free cells, by a plain breadth-first search.
fn open_distance(world: &World, from: Cell, is_goal: impl Fn(Cell) -> bool) -> Option<u32> {
    let mut queue = VecDeque::from([(from, 0)]);
    let mut seen = vec![false; world.grid().len()];
    while let Some((cell, steps)) = queue.pop_front() {
        for side in world.grid().neighbours(cell) {
            if is_goal(side) {
                return Some(steps);
            } else if world.is_free(side) && !std::mem::replace(&mut seen[side.index()], true) {
                queue.push_back((side, steps + 1));
            }
        }
    }
    None
}

fn targets(world: &World) -> Vec<Option<IVec2>> {
    let miners = members(world, "miner");
    miners.map(|miner| miner.state.walk.target.map(|target| world.grid().position(target.cell))).collect()
}

fn assert_all_deliver(diagram_at_start: &str, seed: u64, seconds: u64) {
    let mut world = world_from_diagram(diagram_at_start, seed);
    let loads = 2 * diagram_at_start.matches('M').count() as u64;
    run_to(&mut world, seconds * 1000);
    assert_eq!(world.stats.delivered, loads, "seed {seed}\n{diagram_at_start}\n{}", diagram(&world));
}

#[test]
fn the_nearest_target_is_by_real_distance_and_two_miners_take_one_each() {
    let mut world = world_from_diagram("o#m.....o .#....... .#....... .#....... .........", 1);
    run_to(&mut world, 1000);
    assert_eq!(targets(&world), [Some(ivec2(8, 0))]);
    let mut world = world_from_diagram("m.........o... m............o", 1);
    run_to(&mut world, 3000);
    assert!(targets(&world)[0] != targets(&world)[1] && !targets(&world).contains(&None));
}

#[test]
fn what_cannot_be_reached_is_not_searched_for_again_and_again() {
    let field = format!("{} ", ".".repeat(200)).repeat(100);
    // Shut in by walls, and by things that might go away.
    for fence in ["#", "v"] {
        let mut world = world_from_diagram(&format!("M.{fence} ..{fence} {} {field} B", fence.repeat(3)), 1);
        let ids: Vec<_> = world.entities().keys().filter(|&id| world.state(id).period_ms > 1000).collect();
        for vein in ids {
            let barren = Entity { due_ms: 0, ..world.remove(vein).unwrap() };
            world.insert(barren).unwrap();
        }
        run_to(&mut world, 60_000);
        assert!(world.stats.delivered == 0 && world.search_work() < 5000, "{}", world.search_work());
    }
}

#[test]
fn ten_times_the_miners_search_at_most_fourteen_times_as_much() {
    for hard in HardWorld::ALL {
        let [few, many] = [1000, 10_000].map(|miners| {
            let mut world = world_from_diagram(&hard.diagram(miners), 1);
            run_to(&mut world, 20_000);
            assert_eq!(world.stats.delivered == 0, hard == HardWorld::SealedDepot);
            world.search_work()
        });
        assert!(many <= 14 * few, "{hard:?}: {few}, then {many}");
    }
}

#[test]
fn a_hard_world_goes_on_from_a_save_as_if_it_had_never_stopped() {
    for hard in HardWorld::ALL {
        let [mut straight, mut stopped] = [(); 2].map(|()| load_diagram(&hard.diagram(300), 1));
        run_to(&mut straight.world, 60_000);
        for now_ms in (5000..=60_000).step_by(5000) {
            run_to(&mut stopped.world, now_ms);
            stopped = save::read(&save_writer::write(&stopped.world, &stopped.origin)).unwrap();
        }
        let [straight, stopped] = [straight, stopped].map(|loaded| save_writer::write(&loaded.world, &loaded.origin));
        assert!(straight == stopped, "{hard:?}");
    }
}

#[test]
fn one_with_far_to_go_passes_another_without_searching_the_whole_way() {
    let road = ".".repeat(1000);
    let mut world = world_from_diagram(&format!("M..m{road}B ....{road}."), 1);
    let miner = world.entities().iter().find(|(_, entity)| entity.state.is_full(world.kind(entity))).unwrap().0;
    // The length of the road, two steps aside and back, and the turn in which it unloads.
    let arrival_ms = u64::from(world.state(miner).period_ms) * (1003 + 2 + 1);
    run_to(&mut world, arrival_ms);
    assert!(world.stats.delivered == 2 && world.search_work() < 500, "{}", world.search_work());
}

#[test]
fn the_way_to_a_depot_opens_when_ore_is_taken_out_of_it() {
    assert_all_deliver("M.o.B ##.## ##m##", 1, 30);
}

#[test]
fn where_there_is_no_room_to_pass_loads_are_handed_along() {
    for seed in 0..20 {
        assert_all_deliver("B..M.M.mM..M", seed, 400);
    }
}

/// When a walker with an open route last got closer to its target, and how it stood then.
#[derive(Clone, Copy)]
struct Progress {
    target: Cell,
    load: u32,
    steps: u32,
    at_ms: u64,
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_route_is_as_short_as_any(seed: u64, gaps in 0..60u32) {
        let mut world = world_from_diagram(&maze(seed, ivec2(24, 18), gaps, "MBBBB"), seed);
        let miner = world.entities().iter().find(|(_, entity)| world.kind(entity).name == "miner").unwrap().0;
        let is_depot = |cell| world.at(cell).is_some_and(|entity| world.kind(entity).name == "blacksmith");
        let shortest = open_distance(&world, world.cell(miner), is_depot);
        let turns = (1..2000).find(|_| {
            let due_ms = world.entities()[miner].due_ms;
            run_to(&mut world, due_ms);
            world.stats.delivered > 0
        });
        prop_assert_eq!(turns, shortest.map(|steps| steps + 1));
    }

    #[test]
    fn in_a_dead_end_corridor_every_loaded_mover_backs_out_and_delivers_its_own_load(seed: u64, length in 1..14usize, loaded in 1..7usize) {
        let wall = "#".repeat(length + 1);
        let start = format!("{wall}.{:.<6}\nB{}.......\n{wall}.......\n{wall}....m..", "M".repeat(loaded), ".".repeat(length));
        let mut world = world_from_diagram(&start, seed);
        let carriers = world.entities().iter().filter(|(_, entity)| counter(&world, entity, "load") > 0);
        let mut loaded: Vec<_> = carriers.map(|(id, _)| id).collect();
        while !loaded.is_empty() {
            let next_ms = world.now_ms() + 100;
            run_to(&mut world, next_ms);
            for id in loaded.extract_if(.., |id| counter(&world, &world.entities()[*id], "load") == 0) {
                prop_assert_eq!(world.grid().position(world.entities()[id].cell), ivec2(1, 1));
            }
            prop_assert!(next_ms < 600_000, "{}", diagram(&world));
        }
    }

    #[test]
    fn in_a_maze_of_corridors_every_load_is_delivered(seed: u64, gaps in prop_oneof![Just(0), 0..25u32], loaded in 1..9usize, idle in 0..5usize) {
        assert_all_deliver(&maze(seed, ivec2(7, 5), gaps, &format!("B{}{}", "M".repeat(loaded), "m".repeat(idle))), seed, 1800);
    }

    #[test]
    fn a_crowd_never_collides_and_one_with_an_open_route_gets_on(seed: u64, gaps in 0..90u32, crowd in 1..10usize) {
        let mut world = world_from_diagram(&maze(seed, ivec2(8, 6), gaps, &format!("BBb{}", "mMvom".repeat(crowd))), seed);
        let walls = |world: &World| diagram(world).replace(|mark| !matches!(mark, '#' | 'B'), ".");
        let walls_at_start = walls(&world);
        let mut progress: HashMap<Id, Progress> = HashMap::new();
        for now_ms in (100..90_000).step_by(100) {
            let before: HashMap<Id, Cell> = world.entities().iter().map(|(id, entity)| (id, entity.cell)).collect();
            run_to(&mut world, now_ms);
            for (id, entity) in world.entities() {
                let from = before.get(&id).copied().unwrap_or(entity.cell);
                prop_assert_eq!(world.id_at(entity.cell), Some(id));
                prop_assert!(world.grid().distance(from, entity.cell) <= 1);
                prop_assert!(world.id_at(from).is_none_or(|other| other == id || before.get(&other) != Some(&entity.cell)));

                let walk = &entity.state.walk;
                let target = walk.target.filter(|_| !walk.route.is_empty()).map(|target| target.cell);
                let steps = target.and_then(|target| open_distance(&world, entity.cell, |cell| cell == target));
                let Some((target, steps)) = target.zip(steps) else {
                    progress.remove(&id);
                    continue;
                };
                let now = Progress { target, load: counter(&world, entity, "load"), steps, at_ms: now_ms };
                let best = progress.entry(id).or_insert(now);
                let has_moved_on_shortest_route = from != entity.cell && steps >= walk.route.len() as u32;
                if best.target != target || best.load != now.load || steps < best.steps || has_moved_on_shortest_route {
                    *best = now;
                }
                let longest_wait_ms = 5 * u64::from(entity.state.period_ms) + 5000;
                prop_assert!(now_ms - best.at_ms <= longest_wait_ms, "{:?} at {now_ms}\n{}", entity, diagram(&world));
            }
        }
        prop_assert_eq!(walls(&world), walls_at_start);
    }
}
