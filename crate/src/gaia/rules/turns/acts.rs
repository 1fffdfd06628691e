//! An entity's turn: it follows the first rule whose conditions hold and whose first act can be done.

use super::conditions::{TurnContext, all_hold, counter_value, reach, value};
use crate::gaia::rules::entity::{Id, Walk};
use crate::gaia::rules::events::Event;
use crate::gaia::rules::keys::Pressed;
use crate::gaia::rules::kinds::language::{Act, Amount, CounterId, KindId, Move, Rule};
use crate::gaia::rules::lifecycle::{
    advance, appear, appearance, change_counter, destroy, fresh_entity, transform, turn_into, vanish,
};
use crate::gaia::rules::map::grid::{Cell, Step};
use crate::gaia::rules::movement::roaming::{step_towards_or_away, stroll, wander};
use crate::gaia::rules::movement::walking::{back_off, make_way, seek};
use crate::gaia::rules::progress::Saying;
use crate::gaia::rules::world::World;

#[derive(Clone, Copy, PartialEq)]
enum StepState {
    /// The entity has not yet checked whether it must make way for another.
    Fresh,
    Ready,
    /// The entity has taken the one step that a turn allows.
    Spent,
}

struct Turn<'a> {
    world: &'a mut World,
    context: TurnContext,
    step_state: StepState,
    has_failed_search: bool,
    /// How many periods pass before the entity's next turn.
    periods: u32,
    goes_on: bool,
}

pub(crate) fn take_turn(world: &mut World, id: Id) {
    let rulebook = world.rulebook().clone();
    let kind_id = world.entities()[id].kind;
    let kind = &rulebook.kinds[kind_id];
    let pressed = if kind.behavior.is_steered { world.take_pressed(id) } else { Pressed::default() };
    if let Some(step) = pressed.arrow {
        world.state_mut(id).face(step);
    }
    let context = TurnContext { id, it: None, pressed };
    let mut turn =
        Turn { world, context, step_state: StepState::Fresh, has_failed_search: false, periods: 1, goes_on: false };
    let has_kept_kind = |turn: &Turn| turn.world.entities().get(id).is_some_and(|entity| entity.kind == kind_id);
    let taken = kind.rules.iter().position(|rule| turn.follow_rule(rule) && !(turn.goes_on && has_kept_kind(&turn)));
    if taken.is_none() && kind.behavior.walks {
        turn.make_move(Move::Stroll);
    }
    let Turn { world, has_failed_search, periods, .. } = turn;
    let Some(entity) = world.entities().get(id) else { return };
    let mut due_ms = world.next_turn_ms(entity, periods);
    let has_kept_kind = entity.kind == kind_id;
    if world.kind(entity).behavior.is_steered {
        due_ms = world.end_players_turn(id, pressed, periods > 1, due_ms);
    }
    world.set_timer(id, due_ms);
    if has_kept_kind {
        world.state_mut(id).rule = taken.map(|rule| rule as u8);
        if has_failed_search {
            back_off(world, id);
        }
    }
}

impl Turn<'_> {
    /// Returns whether the rule holds and its first act can be done. The others are then done if they can be.
    fn follow_rule(&mut self, Rule { conditions, acts, .. }: &Rule) -> bool {
        // Talk doesn't take the turn, or a player who is being told something could never walk away.
        self.goes_on = acts.iter().all(|act| matches!(act, Act::Say(_)));
        let is_followed = all_hold(self.world, &mut self.context, conditions) && self.act(&acts[0]).is_some();
        if is_followed {
            for act in &acts[1..] {
                if self.world.entities().contains_key(self.context.id) {
                    self.act(act);
                }
            }
        }
        is_followed
    }

    /// The entity that the rule calls “it”, unless that has been removed.
    fn it(&self) -> Option<Id> {
        self.context.it.filter(|&it| self.world.entities().contains_key(it))
    }

    fn value(&self, amount: Amount) -> u32 {
        value(self.world, self.context.id, amount)
    }

    /// Does one act. Returns None if the act can't be done.
    fn act(&mut self, act: &Act) -> Option<()> {
        let id = self.context.id;
        let here = self.world.cell(self.context.id);
        match *act {
            Act::Move(how) => self.make_move(how).then_some(())?,
            Act::TurnRound => {
                let state = self.world.state_mut(id);
                state.face(state.heading.back());
            }
            Act::Push => {
                let it = self.it()?;
                let grid = self.world.grid();
                let away = Step::along(grid.position(self.world.cell(it)) - grid.position(here))?;
                self.world.push_entity(id, it, away).then_some(())?;
            }
            Act::Eat => {
                let it = self.face_it()?;
                destroy(self.world, it, Event::Eaten { prey: appearance(self.world, it), by: here });
            }
            Act::Take => {
                let it = self.face_it()?;
                self.world.stats.gathered += 1;
                destroy(self.world, it, Event::Gathered { taken: appearance(self.world, it), by: here });
            }
            Act::TakeSome { counter, amount } => {
                let taken = self.transfer(counter, self.value(amount), self.it()?, id)?;
                let it = self.face_it()?;
                self.world.stats.gathered += u64::from(taken);
                self.world
                    .record_event(Event::Gathered { taken: appearance(self.world, it), by: here }, self.world.cell(it));
            }
            Act::Give(counter) => {
                let load = self.transfer(counter, u32::MAX, id, self.it()?)?;
                let it = self.face_it()?;
                self.score(load, self.world.cell(it));
            }
            Act::TurnInto { kind } => {
                let it = self.face_it()?;
                self.context.it = Some(turn_into(self.world, it, kind)?);
            }
            Act::Become { kind, speed } => transform(self.world, id, kind, speed).then_some(())?,
            Act::Make { kind, ref ground, reach } => {
                self.context.it = self.make(kind, ground, reach);
                self.it()?;
            }
            Act::MakeAhead { kind } => {
                self.context.it = self.make_ahead(kind);
                self.it()?;
            }
            Act::Spread { ref ground } => {
                self.context.it = self.spread(ground);
                self.it()?;
            }
            Act::Paint { ref ground, for_ms } => self.world.paint(here, ground, for_ms)?,
            Act::Raise { counter, amount } => self.change_counter(id, counter, amount, u32::saturating_add)?,
            Act::RaiseIts { counter, amount } => {
                self.change_counter(self.it()?, counter, amount, u32::saturating_add)?
            }
            Act::Lower { counter, amount } => self.change_counter(id, counter, amount, u32::saturating_sub)?,
            Act::Set { counter, amount } => self.change_counter(id, counter, amount, |_, new| new)?,
            Act::Score(amount) => self.score(self.value(amount), here),
            Act::Rest { turns } => self.periods = turns,
            Act::Vanish => vanish(self.world, id),
            Act::GoOn => self.goes_on = true,
            Act::Say(ref text) => {
                self.world.progress.saying = Some(Saying { text: text.clone(), at_ms: self.world.now_ms() });
            }
            Act::End(ending) => self.world.end(ending),
        }
        Some(())
    }

    fn make_move(&mut self, how: Move) -> bool {
        let id = self.context.id;
        let it = self.it().map(|it| self.world.cell(it));
        let behavior = &self.world.kind_of(id).behavior;
        // An earlier act may have turned the entity into a kind that stands still.
        let is_able = match how {
            Move::FollowKeys => behavior.is_steered,
            Move::Ahead => behavior.goes_ahead,
            Move::Seek(_) | Move::Chase | Move::Flee | Move::Wander | Move::Stroll => behavior.walks,
        };
        if self.step_state == StepState::Spent || !is_able {
            return false;
        }
        let makes_way = self.step_state == StepState::Fresh && behavior.walks && make_way(self.world, id);
        let has_moved = makes_way
            || match how {
                Move::Seek(task) => seek(self.world, id, task, &mut self.has_failed_search),
                Move::Chase | Move::Flee => {
                    it.is_some_and(|it| step_towards_or_away(self.world, id, it, how == Move::Chase))
                }
                Move::Wander => {
                    wander(self.world, id);
                    true
                }
                Move::Stroll => {
                    stroll(self.world, id);
                    true
                }
                Move::FollowKeys => {
                    let has_stepped = self.context.pressed.arrow.is_some_and(|step| self.step(step));
                    self.world.progress.moves += u64::from(has_stepped);
                    has_stepped
                }
                Move::Ahead => self.step(self.world.state(id).heading),
            };
        self.step_state = if has_moved { StepState::Spent } else { StepState::Ready };
        has_moved
    }

    /// Leaves any route, for a step in this direction.
    fn step(&mut self, step: Step) -> bool {
        self.world.state_mut(self.context.id).walk.stop();
        advance(self.world, self.context.id, step)
    }

    /// Stops the entity and turns it to face “it”. It keeps its claim on a target that takes several turns, such as a
    /// tree.
    fn face_it(&mut self) -> Option<Id> {
        let it = self.it()?;
        let grid = self.world.grid();
        let here = self.world.cell(self.context.id);
        let there = self.world.cell(it);
        let state = self.world.state_mut(self.context.id);
        state.walk = Walk { target: state.walk.target.filter(|target| target.cell == there), ..Walk::default() };
        if let Some(direction) = Step::along((grid.position(there) - grid.position(here)).signum().with_y(0)) {
            state.turn_picture(direction);
        }
        Some(it)
    }

    fn change_counter(
        &mut self,
        whose: Id,
        counter: CounterId,
        amount: Amount,
        combine: fn(u32, u32) -> u32,
    ) -> Option<()> {
        let amount = self.value(amount);
        change_counter(self.world, whose, counter, &|old| combine(old, amount)).then_some(())
    }

    /// Moves up to `most` from one entity's counter to the other's, if the other has that counter. None if there is
    /// nothing to move.
    fn transfer(&mut self, counter: CounterId, most: u32, from: Id, to: Id) -> Option<u32> {
        let amount = Some(counter_value(self.world, from, counter).min(most)).filter(|&amount| amount > 0)?;
        change_counter(self.world, from, counter, &|old| old - amount);
        change_counter(self.world, to, counter, &|old| old + amount);
        Some(amount)
    }

    fn score(&mut self, load: u32, cell: Cell) {
        self.world.stats.delivered += u64::from(load);
        self.world.record_event(Event::Delivered { load, by: self.world.cell(self.context.id) }, cell);
    }

    fn has_room(&self, kind: KindId, ground: &str, cell: Cell) -> bool {
        let world = &*self.world;
        world.is_free(cell) && world.terrain().is(cell, ground) && world.suits(&world.kinds()[kind], cell)
    }

    fn make(&mut self, kind: KindId, ground: &str, amount: Amount) -> Option<Id> {
        let here = self.world.cell(self.context.id);
        let reach = reach(self.world, self.context.id, amount);
        let free: Vec<_> =
            self.world.grid().around(here, reach).filter(|&at| self.has_room(kind, ground, at)).collect();
        let cell = (!free.is_empty()).then(|| self.world.next_random().pick(&free))?;
        let made = fresh_entity(self.world, kind, cell);
        appear(self.world, made)
    }

    /// What is made faces the same way as its maker.
    fn make_ahead(&mut self, kind: KindId) -> Option<Id> {
        let heading = self.world.state(self.context.id).heading;
        let cell = self.world.grid().step(self.world.cell(self.context.id), heading);
        let mut made = self.has_room(kind, "", cell).then(|| fresh_entity(self.world, kind, cell))?;
        made.state.face(heading);
        appear(self.world, made)
    }

    /// Tries to put a copy of the entity on one random neighbouring cell.
    fn spread(&mut self, ground: &str) -> Option<Id> {
        let cell = self.world.next_random().pick(&self.world.grid().neighbours(self.world.cell(self.context.id)));
        let parent = &self.world.entities()[self.context.id];
        let mut child = self.has_room(parent.kind, ground, cell).then(|| self.world.stock_entity(parent.kind, cell))?;
        child.state.period_ms = parent.state.period_ms;
        child.state.counters = parent.state.counters;
        appear(self.world, child)
    }
}
