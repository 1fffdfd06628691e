//! A tick: the empty cells take their turns, and so do all entities in a world where all act at once.

use super::acts::take_turn;
use super::conditions::TurnContext;
use crate::gaia::rules::events::EventListener;
use crate::gaia::rules::kinds::language::{Act, Rule};
use crate::gaia::rules::lifecycle::{appear, fresh_entity};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::world::World;
use crate::gaia::rules::world::cell_kind::CellKind;

pub(super) fn tick(world: &mut World, tick_ms: u64, listener: EventListener) {
    let rulebook = world.rulebook().clone();
    let empty_cell_rules = rulebook.empty_cell.map_or(&[][..], |kind| &rulebook.kinds[kind].rules);
    let has_generations = world.generation_ms().is_some();
    for cell in world.begin_tick(tick_ms) {
        let seen = world.seen_kinds()[cell.index()];
        if seen == CellKind::EMPTY {
            empty_cells_turn(world, cell, empty_cell_rules);
        } else if has_generations && seen.kind().is_some_and(|kind| !rulebook.kinds[kind].rules.is_empty()) {
            occupants_turn(world, cell);
        }
        world.flush_events(listener);
    }
    world.end_tick();
}

/// An entity that another has destroyed or transformed in this generation has lost its turn.
fn occupants_turn(world: &mut World, cell: Cell) {
    let Some((id, entity)) = world.seen_id(cell).and_then(|id| Some((id, world.entities().get(id)?))) else { return };
    let has_turn = entity.due_ms <= world.now_ms() && entity.state.born_ms < world.now_ms();
    if !has_turn || take_turn(world, id).is_restless {
        world.wake(cell);
    }
}

fn empty_cells_turn(world: &mut World, cell: Cell, rules: &[Rule]) {
    let mut context = TurnContext::new(None, cell);
    for Rule { conditions, acts, .. } in rules {
        if context.all_hold(world, conditions) {
            context.is_restless = true;
            if act(world, &context, &acts[0]).is_some() {
                acts[1..].iter().for_each(|later| _ = act(world, &context, later));
                if !acts.iter().any(|act| matches!(act, Act::GoOn)) {
                    break;
                }
            }
        }
    }
    if context.is_restless {
        world.wake(cell);
    }
}

/// Does one of the few acts that an empty cell has. Returns None if it can't be done.
fn act(world: &mut World, context: &TurnContext, act: &Act) -> Option<()> {
    let cell = context.here;
    match *act {
        Act::Become { kind, .. } if world.suits(&world.kinds()[kind], cell) => {
            let entity = fresh_entity(world, kind, cell);
            appear(world, entity)?;
        }
        Act::Paint { ref ground, for_ms } => world.paint(cell, ground, for_ms)?,
        Act::Leave { scent, amount } => world.leave_scent(scent, cell, context.value(world, amount) as f32),
        Act::GoOn => {}
        _ => return None,
    }
    Some(())
}
