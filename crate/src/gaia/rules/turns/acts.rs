//! An entity's turn: it follows the first rule whose conditions hold and whose first act can be done.

use super::conditions::{Found, TurnContext, counter_value};
use super::turning::new_heading;
use crate::engine::geometry::ivec2;
use crate::gaia::rules::entity::{Entity, Id, Walk};
use crate::gaia::rules::events::Event;
use crate::gaia::rules::keys::Pressed;
use crate::gaia::rules::kinds::language::{Act, Amount, CounterId, KindId, Move, Rule};
use crate::gaia::rules::lifecycle::{
    advance, appear, appearance, change_counter, destroy, fresh_entity, inherit, transform, turn_into, vanish,
};
use crate::gaia::rules::map::grid::{Cell, Step};
use crate::gaia::rules::map::neighbourhood::LONGEST_REACH;
use crate::gaia::rules::movement::headed::{cell_ahead, go_ahead, jump};
use crate::gaia::rules::movement::roaming::{step_towards_or_away, stroll, wander};
use crate::gaia::rules::movement::walking::{back_off, make_way, seek};
use crate::gaia::rules::progress::Saying;
use crate::gaia::rules::world::World;
use crate::gaia::rules::world::surroundings::Tally;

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
    id: Id,
    context: TurnContext,
    step_state: StepState,
    has_failed_search: bool,
    /// How many periods pass before the entity's next turn.
    periods: u32,
    goes_on: bool,
}

/// Returns the context as the turn left it.
pub(super) fn take_turn(world: &mut World, id: Id) -> TurnContext {
    let rulebook = world.rulebook().clone();
    let kind_id = world.entities()[id].kind;
    let kind = &rulebook.kinds[kind_id];
    let pressed = if kind.behavior.is_steered { world.take_pressed(id) } else { Pressed::default() };
    if let Some(step) = pressed.arrow {
        world.state_mut(id).face(step);
    }
    let context = TurnContext { pressed, ..TurnContext::new(Some(id), world.cell(id)) };
    let mut turn =
        Turn { world, id, context, step_state: StepState::Fresh, has_failed_search: false, periods: 1, goes_on: false };
    let has_kept_kind = |turn: &Turn| turn.world.entities().get(id).is_some_and(|entity| entity.kind == kind_id);
    let taken = kind.rules.iter().position(|rule| turn.follow_rule(rule) && !(turn.goes_on && has_kept_kind(&turn)));
    if taken.is_none() && kind.behavior.walks {
        turn.make_move(Move::Stroll);
    }
    let Turn { world, mut context, has_failed_search, periods, .. } = turn;
    let Some(entity) = world.entities().get(id) else { return context };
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
    context.is_restless |= due_ms > 0 || kind.behavior.walks;
    context
}

impl Turn<'_> {
    /// Returns whether the rule holds and its first act can be done. The others are then done if they can be.
    fn follow_rule(&mut self, Rule { conditions, acts, .. }: &Rule) -> bool {
        // Talk doesn't take the turn, or a player who is being told something could never walk away.
        self.goes_on = acts.iter().all(|act| matches!(act, Act::Say(_)));
        self.context.here = self.world.cell(self.id);
        let is_followed = self.context.all_hold(self.world, conditions) && self.act(&acts[0]).is_some();
        if is_followed {
            for act in &acts[1..] {
                if self.world.entities().contains_key(self.id) {
                    self.act(act);
                }
            }
        }
        is_followed
    }

    /// The entity that the rule calls “it”, unless that has been removed.
    fn it(&self) -> Option<Id> {
        self.context.it.map(|it| it.id).filter(|&it| self.world.entities().contains_key(it))
    }

    /// Makes what an act has made “it”. Returns None if the act made nothing.
    fn note_made(&mut self, made: Option<Id>) -> Option<()> {
        self.context.it = made.map(|id| Found { id, cell: self.world.cell(id) });
        made.map(|_| ())
    }

    fn value(&self, amount: Amount) -> u32 {
        self.context.value(self.world, amount)
    }

    /// Does one act. Returns None if the act can't be done.
    fn act(&mut self, act: &Act) -> Option<()> {
        let id = self.id;
        let here = self.world.cell(self.id);
        self.context.here = here;
        self.context.is_restless |= !act.only_counts();
        match *act {
            Act::Move(how) => self.make_move(how).then_some(())?,
            Act::Turn(turning) => {
                let heading = new_heading(self.world, id, &self.context, turning)?;
                self.world.state_mut(id).face(heading);
            }
            Act::Jump => {
                (self.step_state != StepState::Spent && jump(self.world, id)).then_some(())?;
                self.step_state = StepState::Spent;
            }
            Act::Push => {
                let it = self.it()?;
                let away = Step::along(self.world.offset_between(here, self.world.cell(it)))?;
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
                let turned = turn_into(self.world, it, kind)?;
                self.note_made(Some(turned))?;
            }
            Act::Become { kind, speed } => transform(self.world, id, kind, speed).then_some(())?,
            Act::Make { kind, ref ground, reach } => {
                let made = self.make(kind, ground, reach);
                self.note_made(made)?;
            }
            Act::MakeAhead { kind } => {
                let made = self.make_ahead(kind);
                self.note_made(made)?;
            }
            Act::Spread { ref ground } => {
                let made = self.spread(ground);
                self.note_made(made)?;
            }
            Act::Paint { ref ground, for_ms } => self.world.paint(here, ground, for_ms)?,
            Act::Raise { counter, amount } => self.change_counter(id, counter, amount, u32::saturating_add)?,
            Act::RaiseIts { counter, amount } => {
                self.change_counter(self.it()?, counter, amount, u32::saturating_add)?
            }
            Act::Lower { counter, amount } => self.change_counter(id, counter, amount, u32::saturating_sub)?,
            Act::Set { counter, amount } => self.change_counter(id, counter, amount, |_, new| new)?,
            Act::SetToGap(counter) => {
                let gap = self.world.offset_between(here, self.context.it?.cell).abs().max_element() - 1;
                change_counter(self.world, id, counter, &|_| gap.max(0) as u32).then_some(())?;
            }
            Act::SetToShare { counter, subject, around } => {
                let Tally { matching, occupied } = self.context.tally(self.world, subject, around);
                // With no neighbours every share is met, as it is in a condition.
                let percent = (100 * matching + occupied / 2).checked_div(occupied).unwrap_or(100);
                change_counter(self.world, id, counter, &|_| percent).then_some(())?;
            }
            Act::Leave { scent, amount } => self.world.leave_scent(scent, here, self.value(amount) as f32),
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
        let id = self.id;
        let it = self.it().map(|it| self.world.cell(it));
        let behavior = &self.world.kind_of(id).behavior;
        // An earlier act may have turned the entity into a kind that stands still.
        let is_able = match how {
            Move::FollowKeys => behavior.is_steered,
            Move::Ahead(_) => behavior.goes_ahead,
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
                Move::Ahead(cells) => {
                    go_ahead(self.world, id, self.context.value(self.world, cells).min(LONGEST_REACH))
                }
            };
        self.step_state = if has_moved { StepState::Spent } else { StepState::Ready };
        has_moved
    }

    /// Leaves any route, for a step in this direction.
    fn step(&mut self, step: Step) -> bool {
        self.world.state_mut(self.id).walk.stop();
        advance(self.world, self.id, step)
    }

    /// Stops the entity and turns it to face “it”. It keeps its claim on a target that takes several turns, such as a
    /// tree.
    fn face_it(&mut self) -> Option<Id> {
        let it = self.it()?;
        let there = self.world.cell(it);
        let eastward = self.world.offset_between(self.context.here, there).x;
        let state = self.world.state_mut(self.id);
        state.walk = Walk { target: state.walk.target.filter(|target| target.cell == there), ..Walk::default() };
        state.turn_picture(eastward);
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
        self.world.record_event(Event::Delivered { load, by: self.world.cell(self.id) }, cell);
    }

    fn has_room(&self, kind: KindId, ground: &str, cell: Cell) -> bool {
        let world = &*self.world;
        world.is_free(cell) && world.terrain().is(cell, ground) && world.suits(&world.kinds()[kind], cell)
    }

    fn make(&mut self, kind: KindId, ground: &str, amount: Amount) -> Option<Id> {
        let reach = self.context.reach(self.world, amount) as i32;
        let square = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| ivec2(x, y)));
        let cells = self.world.cells_around(self.context.here, square);
        let free: Vec<_> = cells.filter(|&at| self.has_room(kind, ground, at)).collect();
        let cell = (!free.is_empty()).then(|| self.world.next_random().pick(&free))?;
        let made = fresh_entity(self.world, kind, cell);
        self.bear(made)
    }

    fn bear(&mut self, child: Entity) -> Option<Id> {
        let child = inherit(self.world, self.id, child);
        appear(self.world, child)
    }

    /// What is made faces the same way as its maker.
    fn make_ahead(&mut self, kind: KindId) -> Option<Id> {
        let heading = self.world.state(self.id).heading;
        let cell = cell_ahead(self.world, self.id, heading);
        let mut made = self.has_room(kind, "", cell).then(|| fresh_entity(self.world, kind, cell))?;
        made.state.face(heading);
        self.bear(made)
    }

    /// Tries to put a copy of the entity on one random neighbouring cell.
    fn spread(&mut self, ground: &str) -> Option<Id> {
        let cell = self.world.next_random().pick(&self.world.neighbours(self.context.here));
        let parent = &self.world.entities()[self.id];
        let mut child = self.has_room(parent.kind, ground, cell).then(|| self.world.stock_entity(parent.kind, cell))?;
        child.state.period_ms = parent.state.period_ms;
        child.state.counters = parent.state.counters;
        self.bear(child)
    }
}
