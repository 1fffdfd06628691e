//! An entity's turn: the first rule that holds and can be done is done.

use super::changes::{advance, appear, destroy, glimpse, newborn, recount, transform, turn_into, vanish};
use super::conditions::{Mind, all_hold, count, reach, value};
use super::entity::{Id, Walk};
use super::grid::{Cell, Step};
use super::happening::Event;
use super::language::{Act, Amount, CounterId, Move, Rule};
use super::roaming::{step_by, stroll, wander};
use super::walking::{back_off, make_way, seek};
use super::world::World;

#[derive(Clone, Copy, PartialEq)]
enum Legs {
    /// It has yet to see whether it must make way.
    Fresh,
    Ready,
    /// A turn has one step.
    Spent,
}

struct Turn<'a> {
    world: &'a mut World,
    mind: Mind,
    legs: Legs,
    has_searched_in_vain: bool,
    /// Until its next turn.
    periods: u32,
    goes_on: bool,
}

pub(crate) fn take_turn(world: &mut World, id: Id) {
    let (rulebook, number) = (world.rulebook().clone(), world.entities()[id].kind);
    let kind = &rulebook.kinds[number];
    let key = kind.habits.is_steered.then(|| world.key_for(id)).flatten();
    let mind = Mind { id, it: None, key };
    let mut turn = Turn { world, mind, legs: Legs::Fresh, has_searched_in_vain: false, periods: 1, goes_on: false };
    let is_itself = |turn: &Turn| turn.world.entities().get(id).is_some_and(|entity| entity.kind == number);
    let taken = kind.rules.iter().position(|rule| turn.follow(rule) && !(turn.goes_on && is_itself(&turn)));
    if taken.is_none() && kind.habits.walks {
        turn.go(Move::Stroll);
    }
    let Turn { world, has_searched_in_vain, periods, .. } = turn;
    let Some(entity) = world.entities().get(id) else { return };
    let (due_ms, is_itself) = (world.next_turn_ms(entity, periods), entity.kind == number);
    world.set_timer(id, due_ms);
    if is_itself {
        world.state_mut(id).rule = taken.map(|rule| rule as u8);
        if has_searched_in_vain {
            back_off(world, id);
        }
    }
}

impl Turn<'_> {
    /// Returns whether the rule holds and its first act can be done. The others are then done if they can be.
    fn follow(&mut self, Rule { conditions, acts, .. }: &Rule) -> bool {
        self.goes_on = false;
        let is_followed = all_hold(self.world, &mut self.mind, conditions) && self.act(&acts[0]).is_some();
        if is_followed {
            for act in &acts[1..] {
                if self.world.entities().contains_key(self.mind.id) {
                    self.act(act);
                }
            }
        }
        is_followed
    }

    /// None once it has gone.
    fn it(&self) -> Option<Id> {
        self.mind.it.filter(|&it| self.world.entities().contains_key(it))
    }

    fn value(&self, amount: Amount) -> u32 {
        value(self.world, self.mind.id, amount)
    }

    /// None where it can't be done.
    fn act(&mut self, act: &Act) -> Option<()> {
        let (id, here) = (self.mind.id, self.world.cell(self.mind.id));
        match *act {
            Act::Move(how) => self.go(how).then_some(())?,
            Act::Eat => {
                let it = self.attend()?;
                destroy(self.world, it, Event::Eaten { prey: glimpse(self.world, it), by: here });
            }
            Act::Take => {
                let it = self.attend()?;
                self.world.stats.gathered += 1;
                destroy(self.world, it, Event::Gathered { taken: glimpse(self.world, it), by: here });
            }
            Act::TakeSome { counter, amount } => {
                let taken = self.hand(counter, self.value(amount), self.it()?, id)?;
                let it = self.attend()?;
                self.world.stats.gathered += u64::from(taken);
                self.world.note(Event::Gathered { taken: glimpse(self.world, it), by: here }, self.world.cell(it));
            }
            Act::Give(counter) => {
                let load = self.hand(counter, u32::MAX, id, self.it()?)?;
                let it = self.attend()?;
                self.score(load, self.world.cell(it));
            }
            Act::TurnInto { kind } => {
                let it = self.attend()?;
                self.mind.it = Some(turn_into(self.world, it, kind)?);
            }
            Act::Become { kind, speed } => transform(self.world, id, kind, speed).then_some(())?,
            Act::Make { kind, ref ground, reach } => {
                self.mind.it = self.make(kind, ground, reach);
                self.it()?;
            }
            Act::Spread { ref ground } => {
                self.mind.it = self.spread(ground);
                self.it()?;
            }
            Act::Paint { ref ground, for_ms } => self.world.paint(here, ground, for_ms)?,
            Act::Raise { counter, amount } => self.recount(id, counter, amount, u32::saturating_add)?,
            Act::RaiseIts { counter, amount } => self.recount(self.it()?, counter, amount, u32::saturating_add)?,
            Act::Lower { counter, amount } => self.recount(id, counter, amount, u32::saturating_sub)?,
            Act::Set { counter, amount } => self.recount(id, counter, amount, |_, new| new)?,
            Act::Score(amount) => self.score(self.value(amount), here),
            Act::Rest { turns } => self.periods = turns,
            Act::Vanish => vanish(self.world, id),
            Act::GoOn => self.goes_on = true,
        }
        Some(())
    }

    fn go(&mut self, how: Move) -> bool {
        let (id, it) = (self.mind.id, self.it().map(|it| self.world.cell(it)));
        let habits = &self.world.kind_of(id).habits;
        // It may just have become something that stands still.
        let is_able = if how == Move::FollowKeys { habits.is_steered } else { habits.walks };
        if self.legs == Legs::Spent || !is_able {
            return false;
        }
        let makes_way = self.legs == Legs::Fresh && habits.walks && make_way(self.world, id);
        let has_gone = makes_way
            || match how {
                Move::Seek(errand) => seek(self.world, id, errand, &mut self.has_searched_in_vain),
                Move::Chase | Move::Flee => it.is_some_and(|it| step_by(self.world, id, it, how == Move::Chase)),
                Move::Wander => {
                    wander(self.world, id);
                    true
                }
                Move::Stroll => {
                    stroll(self.world, id);
                    true
                }
                Move::FollowKeys => self.mind.key.is_some_and(|step| {
                    self.world.state_mut(id).walk.stop();
                    advance(self.world, id, step)
                }),
            };
        self.legs = if has_gone { Legs::Spent } else { Legs::Ready };
        has_gone
    }

    /// Stops, and faces “it”. A target that takes several turns, as a tree does, stays this one's meanwhile.
    fn attend(&mut self) -> Option<Id> {
        let (it, grid) = (self.it()?, self.world.grid());
        let (here, there) = (self.world.cell(self.mind.id), self.world.cell(it));
        let state = self.world.state_mut(self.mind.id);
        state.walk = Walk { target: state.walk.target.filter(|target| target.cell == there), ..Walk::default() };
        Step::along((grid.position(there) - grid.position(here)).signum().with_y(0)).inspect(|&way| state.face(way));
        Some(it)
    }

    fn recount(&mut self, whose: Id, counter: CounterId, amount: Amount, combine: fn(u32, u32) -> u32) -> Option<()> {
        let amount = self.value(amount);
        recount(self.world, whose, counter, &|old| combine(old, amount)).then_some(())
    }

    /// Moves up to `most` from one's counter to the other's, if that has one. None if there is nothing to move.
    fn hand(&mut self, counter: CounterId, most: u32, from: Id, to: Id) -> Option<u32> {
        let amount = Some(count(self.world, from, counter).min(most)).filter(|&amount| amount > 0)?;
        recount(self.world, from, counter, &|old| old - amount);
        recount(self.world, to, counter, &|old| old + amount);
        Some(amount)
    }

    fn score(&mut self, load: u32, cell: Cell) {
        self.world.stats.delivered += u64::from(load);
        self.world.note(Event::Delivered { load, by: self.world.cell(self.mind.id) }, cell);
    }

    fn has_room(&self, kind: usize, ground: &str, cell: Cell) -> bool {
        let world = &*self.world;
        world.is_free(cell) && world.terrain().is(cell, ground) && world.suits(&world.kinds()[kind], cell)
    }

    fn make(&mut self, kind: usize, ground: &str, amount: Amount) -> Option<Id> {
        let (here, reach) = (self.world.cell(self.mind.id), reach(self.world, self.mind.id, amount));
        let free: Vec<_> =
            self.world.grid().around(here, reach).filter(|&at| self.has_room(kind, ground, at)).collect();
        let cell = (!free.is_empty()).then(|| self.world.chance().pick(&free))?;
        let made = newborn(self.world, kind, cell);
        appear(self.world, made)
    }

    /// Tries one neighbouring cell for a copy of itself.
    fn spread(&mut self, ground: &str) -> Option<Id> {
        let cell = self.world.chance().pick(&self.world.grid().neighbours(self.world.cell(self.mind.id)));
        let parent = &self.world.entities()[self.mind.id];
        let mut child = self.has_room(parent.kind, ground, cell).then(|| self.world.stock_entity(parent.kind, cell))?;
        child.state.period_ms = parent.state.period_ms;
        child.state.counters = parent.state.counters;
        appear(self.world, child)
    }
}
