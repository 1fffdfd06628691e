//! Perks: the parts that upgrades are made of. A field without perks plays by the campaign's rules.

use super::levels::kinds::Bonus;

/// A number that changes how a field plays. Each is 0 unless a perk adds to it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Modifier {
    PaddlePercent,
    SpeedPercent,
    ScorePercent,
    /// Changes how long a bonus lasts.
    DurationPercent,
    /// How much slower a ball falls as it nears the paddle.
    CushionPercent,
    /// Further balls at each serve.
    ExtraBalls,
    /// Further hits that a ball takes off a brick.
    ExtraHits,
    /// Bricks that a ball goes through after it leaves the paddle.
    Pierces,
    /// Bricks that a ball goes through after it bounces off a side wall.
    BankPierces,
    /// How fast a rising ball turns towards the last bricks, in degrees a second.
    Homing,
    /// How fast a falling ball turns towards the paddle, in degrees a second.
    Tractor,
    /// Times in a level that the floor saves the last ball.
    Nets,
    /// How strongly good drops are pulled towards the paddle, where the bonus PULL is 1.
    Magnet,
    /// Cells that a blast reaches beyond its neighbours.
    BlastReach,
    /// Further shots each time that the paddle fires.
    ExtraBarrels,
    /// Further hits that a shot takes off a brick.
    ShotHits,
    /// Further balls that may be in play at once.
    RoomForBalls,
    /// How many of the lowest rows have one more armour.
    ArmouredRows,
    /// The share of a combo that is kept when a ball meets the paddle.
    ComboPercent,
    /// Shortens the wait for the lightning that helps with the last bricks.
    HelpSoonerMs,
    /// Lives that are given once: when the upgrade is chosen, or the run begins.
    Lives,
    /// Lives that are given for each level that is cleared with all of its stars.
    LivesForStars,
}

const MODIFIERS: usize = Modifier::LivesForStars as usize + 1;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trigger {
    /// Fires once, just after a level's first serve.
    Opening,
    HalfSecond,
    /// Fires every half second of a level that has gone on too long.
    Overtime,
    PaddleHit,
    /// A ball met the middle of the paddle.
    SweetSpot,
    CeilingHit,
    /// A ball hit a brick, and didn't break it. If blasts counted too, they could set each other off without end.
    Dent,
    BrickBroken,
    ShotHit,
    /// A blast broke a brick. If any blast counted, thick armour could be a source of balls without end.
    Explosion,
    Lightning,
    /// The paddle caught a bonus.
    Caught,
    BallFell,
}

/// What a perk does. A reaction that needs a position happens where its trigger did.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reaction {
    /// Strikes a random brick.
    Lightning,
    /// Breaks a random brick, whatever its armour.
    PiercingLightning,
    Explode,
    Shoot,
    LaunchBall,
    /// A new ball flies up from where the trigger fired.
    SplitBall,
    DropCoin,
    AddNet,
    DropGood,
    DropBad,
    GrowPaddle,
    /// Keeps a timed bonus active for a second.
    Grant(Bonus),
}

#[derive(Clone, Copy)]
pub(crate) enum Perk {
    Add(Modifier, i32),
    /// Reacts to every nth firing of a trigger.
    Every(u32, Trigger, Reaction),
}

/// The charge at which a reaction is due.
const FULL_CHARGE: u32 = 1_000_000;

/// All the `Perk::Every`s of one trigger and reaction. Their rates add up, so two of “every 10th” make “every 5th”.
#[derive(Clone)]
struct Counter {
    trigger: Trigger,
    reaction: Reaction,
    /// What each firing of the trigger adds to the charge.
    rate: u32,
    charge: u32,
}

/// The perks in force on a field.
#[derive(Clone, Default)]
pub(crate) struct ActivePerks {
    modifiers: [i32; MODIFIERS],
    counters: Vec<Counter>,
}

impl ActivePerks {
    pub(crate) fn add(&mut self, perks: &[Perk]) {
        for &perk in perks {
            match perk {
                Perk::Add(modifier, amount) => self.modifiers[modifier as usize] += amount,
                Perk::Every(period, trigger, reaction) => {
                    let rate = FULL_CHARGE.div_ceil(period);
                    match self.position(trigger, reaction) {
                        Some(index) => self.counters[index].rate += rate,
                        None => self.counters.push(Counter { trigger, reaction, rate, charge: 0 }),
                    }
                }
            }
        }
    }

    fn position(&self, trigger: Trigger, reaction: Reaction) -> Option<usize> {
        self.counters.iter().position(|counter| (counter.trigger, counter.reaction) == (trigger, reaction))
    }

    pub(crate) fn has_reaction(&self, reaction: Reaction) -> bool {
        self.counters.iter().any(|counter| counter.reaction == reaction)
    }

    /// How many times the reaction follows each firing of the trigger, on average.
    pub(crate) fn rate(&self, trigger: Trigger, reaction: Reaction) -> f64 {
        let rate = self.position(trigger, reaction).map_or(0, |index| self.counters[index].rate);
        f64::from(rate) / f64::from(FULL_CHARGE)
    }

    pub(crate) fn get(&self, modifier: Modifier) -> i32 {
        self.modifiers[modifier as usize]
    }

    /// A percentage modifier as a factor: 25 gives 1.25.
    pub(crate) fn factor(&self, percent: Modifier) -> f64 {
        f64::from(100 + self.get(percent)) / 100.0
    }

    /// How near each reaction is to being due, in the order in which they were first added.
    pub(crate) fn charges(&self) -> impl Iterator<Item = u32> {
        self.counters.iter().map(|counter| counter.charge)
    }

    pub(crate) fn set_charges(&mut self, charges: impl Iterator<Item = u32>) {
        for (counter, charge) in self.counters.iter_mut().zip(charges) {
            counter.charge = charge % FULL_CHARGE;
        }
    }

    /// Counts one firing of a trigger, and returns the reactions that are due.
    pub(crate) fn count_trigger(&mut self, trigger: Trigger) -> Vec<Reaction> {
        let mut reactions = Vec::new();
        for counter in self.counters.iter_mut().filter(|counter| counter.trigger == trigger) {
            counter.charge += counter.rate;
            reactions.extend((0..counter.charge / FULL_CHARGE).map(|_| counter.reaction));
            counter.charge %= FULL_CHARGE;
        }
        reactions
    }
}
