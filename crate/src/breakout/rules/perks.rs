//! The parts that upgrades are made of. A field with none plays by the campaign's rules.

/// Each is 0 unless a perk adds to it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stat {
    PaddlePercent,
    SpeedPercent,
    ScorePercent,
    /// Of the time for which a bonus lasts.
    DurationPercent,
    /// How much slower a ball falls as it nears the paddle.
    CushionPercent,
    /// At each serve.
    ExtraBalls,
    /// That a ball takes off a brick.
    ExtraHits,
    /// Bricks that a ball goes through after it leaves the paddle.
    Pierces,
    /// And after each side wall.
    BankPierces,
    /// How hard a rising ball bends to the last bricks, and a falling one to the paddle, in degrees a second.
    Homing,
    Tractor,
    /// Times in a level that the floor saves the last ball.
    Nets,
    Magnet,
    /// Cells that a blast reaches beyond its neighbours.
    BlastReach,
    ExtraBarrels,
    /// Of the combo, that outlasts the paddle.
    ComboPercent,
    /// Of the lightning that helps with the last bricks.
    HelpSoonerMs,
    /// Given once, as the upgrade is chosen.
    Lives,
    /// For each level that is cleared with all of its stars.
    LivesForStars,
}

const STATS: usize = Stat::LivesForStars as usize + 1;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cue {
    /// Once, just after a level's first serve.
    Opening,
    HalfSecond,
    /// A half second of a level that has gone on too long.
    Overtime,
    PaddleHit,
    /// By the paddle's middle.
    SweetSpot,
    CeilingHit,
    BrickBroken,
    Explosion,
    Lightning,
    Caught,
    BallFell,
}

/// What needs a place happens where its cue did.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Deed {
    /// Both strike a brick at random, and the second goes through its armour.
    Lightning,
    Smite,
    Explode,
    Shoot,
    LaunchBall,
    DropGood,
    DropBad,
    GrowPaddle,
    /// The balls go through bricks for a moment.
    Flare,
}

#[derive(Clone, Copy)]
pub(crate) enum Perk {
    Add(Stat, i32),
    /// At every so many of a cue.
    Every(u32, Cue, Deed),
}

#[derive(Clone)]
struct Trigger {
    cue: Cue,
    deed: Deed,
    period: u32,
    count: u32,
}

/// The perks in force on a field.
#[derive(Clone, Default)]
pub(crate) struct Kit {
    stats: [i32; STATS],
    triggers: Vec<Trigger>,
}

impl Kit {
    pub(crate) fn add(&mut self, perks: &[Perk]) {
        for &perk in perks {
            match perk {
                Perk::Add(stat, amount) => self.stats[stat as usize] += amount,
                Perk::Every(period, cue, deed) => self.triggers.push(Trigger { cue, deed, period, count: 0 }),
            }
        }
    }

    pub(crate) fn get(&self, stat: Stat) -> i32 {
        self.stats[stat as usize]
    }

    /// What a percentage multiplies by.
    pub(crate) fn factor(&self, percent: Stat) -> f64 {
        f64::from(100 + self.get(percent)) / 100.0
    }

    /// Counts a cue, and returns what it sets off.
    pub(crate) fn answer(&mut self, cue: Cue) -> Vec<Deed> {
        let mut deeds = Vec::new();
        for trigger in self.triggers.iter_mut().filter(|trigger| trigger.cue == cue) {
            trigger.count += 1;
            if trigger.count.is_multiple_of(trigger.period) {
                deeds.push(trigger.deed);
            }
        }
        deeds
    }
}
