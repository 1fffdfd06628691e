//! The kinds of brick and bonus.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Behavior {
    Plain,
    Strong,
    /// Unseen until its first hit, then strong.
    Hidden,
    Healing,
    Bomb,
    /// When it breaks, plain bricks grow in the empty cells around it.
    Growing,
    /// Only a ball under `Bonus::Blaze` breaks it.
    Steel,
    /// Steel that reflects at random.
    Bumper,
    Wall,
}

impl Behavior {
    /// A level is cleared when no breakable brick is left.
    pub(crate) fn is_breakable(self) -> bool {
        !matches!(self, Behavior::Steel | Behavior::Bumper | Behavior::Wall)
    }
}

/// Plain bricks come in this many colours, which all play alike.
pub(crate) const VARIETIES: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BrickKind {
    pub behavior: Behavior,
    pub hits: u8,
    /// The colour of a plain brick. 0 for any other.
    pub variety: u8,
}

impl BrickKind {
    pub(crate) const fn new(behavior: Behavior, hits: u8) -> Self {
        Self { behavior, hits, variety: 0 }
    }

    pub(crate) const fn plain(variety: u8) -> Self {
        Self { behavior: Behavior::Plain, hits: 1, variety }
    }

    pub(crate) fn score(self) -> u32 {
        let for_each_hit = match self.behavior {
            Behavior::Plain | Behavior::Strong | Behavior::Hidden => 100,
            Behavior::Healing | Behavior::Bomb | Behavior::Growing => 200,
            Behavior::Steel | Behavior::Bumper => 1000,
            Behavior::Wall => 0,
        };
        for_each_hit * u32::from(self.hits)
    }

    /// The kind that this one is drawn as when it has that many hits left.
    pub(crate) fn with_hits_left(self, hits: u16) -> Self {
        // A plain brick's further hits are its armour's.
        let hits = if self.behavior == Behavior::Plain { self.hits } else { hits as u8 };
        let is_found = self.behavior == Behavior::Hidden && hits < self.hits;
        Self { behavior: if is_found { Behavior::Strong } else { self.behavior }, hits, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bonus {
    Points(u16),
    /// Every brick that breaks drops points.
    Gold,
    Longer,
    Life,
    Sticky,
    /// The balls go through bricks, and break steel.
    Blaze,
    ExtraBall,
    Floor,
    Gun,
    Slow,
    /// Catches all the good drops that are falling, and removes the bad ones.
    Joker,
    MoreTime,
    Explosive,
    GoodMagnet,
    Any,
    Shorter,
    Frozen,
    Fast,
    Dark,
    Chaos,
    /// The paddle is solid only while it moves.
    Ghost,
    Cancel,
    BadMagnet,
    Weak,
}

pub(crate) struct BonusInfo {
    pub bonus: Bonus,
    is_good: bool,
    seconds: u32,
}

const fn good(bonus: Bonus, seconds: u32) -> BonusInfo {
    BonusInfo { bonus, is_good: true, seconds }
}

const fn bad(bonus: Bonus, seconds: u32) -> BonusInfo {
    BonusInfo { bonus, is_good: false, seconds }
}

/// A seed picks bonuses by index, so this order is part of the rules.
pub(crate) static BONUSES: [BonusInfo; 29] = [
    good(Bonus::Points(200), 0),
    good(Bonus::Points(500), 0),
    good(Bonus::Points(1000), 0),
    good(Bonus::Points(2000), 0),
    good(Bonus::Points(5000), 0),
    good(Bonus::Points(10_000), 0),
    good(Bonus::Gold, 20),
    good(Bonus::Longer, 0),
    good(Bonus::Life, 0),
    good(Bonus::Sticky, 20),
    good(Bonus::Blaze, 5),
    good(Bonus::ExtraBall, 0),
    good(Bonus::Floor, 10),
    good(Bonus::Gun, 5),
    good(Bonus::Slow, 20),
    good(Bonus::Joker, 0),
    good(Bonus::MoreTime, 0),
    good(Bonus::Explosive, 10),
    good(Bonus::GoodMagnet, 20),
    good(Bonus::Any, 0),
    bad(Bonus::Shorter, 0),
    bad(Bonus::Frozen, 1),
    bad(Bonus::Fast, 20),
    bad(Bonus::Dark, 20),
    bad(Bonus::Chaos, 10),
    bad(Bonus::Ghost, 20),
    bad(Bonus::Cancel, 0),
    bad(Bonus::BadMagnet, 20),
    bad(Bonus::Weak, 10),
];

impl Bonus {
    fn info(self) -> &'static BonusInfo {
        BONUSES.iter().find(|info| info.bonus == self).expect("every bonus is in the table")
    }

    pub(crate) fn is_good(self) -> bool {
        self.info().is_good
    }

    /// How long the bonus lasts. 0 for a bonus that acts once.
    pub(crate) fn seconds(self) -> u32 {
        self.info().seconds
    }
}
