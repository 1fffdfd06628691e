//! Perks: the parts that upgrades are made of. A field without perks plays by the campaign's rules.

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
    /// Above 0, good drops are pulled towards the paddle.
    Magnet,
    /// Cells that a blast reaches beyond its neighbours.
    BlastReach,
    /// Further shots each time that the paddle fires.
    ExtraBarrels,
    /// The share of a combo that is kept when a ball meets the paddle.
    ComboPercent,
    /// Shortens the wait for the lightning that helps with the last bricks.
    HelpSoonerMs,
    /// Lives that are given once, when the upgrade is chosen.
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
    BrickBroken,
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
    DropGood,
    DropBad,
    GrowPaddle,
    /// The balls go through bricks for a moment.
    Blaze,
}

#[derive(Clone, Copy)]
pub(crate) enum Perk {
    Add(Modifier, i32),
    /// Reacts to every nth firing of a trigger.
    Every(u32, Trigger, Reaction),
}

/// A `Perk::Every`, with how often its trigger has fired.
#[derive(Clone)]
struct Counter {
    trigger: Trigger,
    reaction: Reaction,
    period: u32,
    count: u32,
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
                    self.counters.push(Counter { trigger, reaction, period, count: 0 })
                }
            }
        }
    }

    pub(crate) fn get(&self, modifier: Modifier) -> i32 {
        self.modifiers[modifier as usize]
    }

    /// A percentage modifier as a factor: 25 gives 1.25.
    pub(crate) fn factor(&self, percent: Modifier) -> f64 {
        f64::from(100 + self.get(percent)) / 100.0
    }

    /// How often the trigger of each `Perk::Every` has fired, in the order in which they were added.
    pub(crate) fn trigger_counts(&self) -> impl Iterator<Item = u32> {
        self.counters.iter().map(|counter| counter.count)
    }

    pub(crate) fn set_trigger_counts(&mut self, counts: impl Iterator<Item = u32>) {
        for (counter, count) in self.counters.iter_mut().zip(counts) {
            counter.count = count;
        }
    }

    /// Counts one firing of a trigger, and returns the reactions that are due.
    pub(crate) fn count_trigger(&mut self, trigger: Trigger) -> Vec<Reaction> {
        let mut reactions = Vec::new();
        for counter in self.counters.iter_mut().filter(|counter| counter.trigger == trigger) {
            counter.count += 1;
            if counter.count.is_multiple_of(counter.period) {
                reactions.push(counter.reaction);
            }
        }
        reactions
    }
}
