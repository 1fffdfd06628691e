//! The kinds of brick and bonus.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nature {
    Plain,
    Strong,
    /// Unseen until its first hit, then strong.
    Hidden,
    Healing,
    Bomb,
    Seed,
    /// Only an energy ball breaks it.
    Steel,
    /// Steel that reflects at random.
    Bumper,
    Wall,
}

impl Nature {
    /// A level is won when none of these is left.
    pub(crate) fn is_breakable(self) -> bool {
        !matches!(self, Nature::Steel | Nature::Bumper | Nature::Wall)
    }
}

/// Plain bricks come in so many varieties, which all play alike.
pub(crate) const VARIETIES: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BrickKind {
    pub nature: Nature,
    pub hits: u8,
    pub variety: u8,
}

impl BrickKind {
    pub(crate) const fn new(nature: Nature, hits: u8) -> Self {
        Self { nature, hits, variety: 0 }
    }

    pub(crate) const fn plain(variety: u8) -> Self {
        Self { nature: Nature::Plain, hits: 1, variety }
    }

    pub(crate) fn score(self) -> u32 {
        let for_each_hit = match self.nature {
            Nature::Plain | Nature::Strong | Nature::Hidden => 100,
            Nature::Healing | Nature::Bomb | Nature::Seed => 200,
            Nature::Steel | Nature::Bumper => 1000,
            Nature::Wall => 0,
        };
        for_each_hit * u32::from(self.hits)
    }

    /// The kind that a brick of this kind passes for with that many hits left.
    pub(crate) fn worn_to(self, hits: u8) -> Self {
        // A plain brick's further hits are its armour's.
        let hits = if self.nature == Nature::Plain { self.hits } else { hits };
        let is_found = self.nature == Nature::Hidden && hits < self.hits;
        Self { nature: if is_found { Nature::Strong } else { self.nature }, hits, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Power {
    Points(u16),
    Gold,
    Longer,
    Life,
    Sticky,
    Energy,
    ExtraBall,
    Floor,
    Gun,
    Slow,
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
    Ghost,
    Cancel,
    BadMagnet,
    Weak,
}

pub(crate) struct Bonus {
    pub power: Power,
    is_good: bool,
    seconds: u32,
}

const fn good(power: Power, seconds: u32) -> Bonus {
    Bonus { power, is_good: true, seconds }
}

const fn bad(power: Power, seconds: u32) -> Bonus {
    Bonus { power, is_good: false, seconds }
}

/// A seed picks from these by place, so their order is part of the rules.
pub(crate) static BONUSES: [Bonus; 29] = [
    good(Power::Points(200), 0),
    good(Power::Points(500), 0),
    good(Power::Points(1000), 0),
    good(Power::Points(2000), 0),
    good(Power::Points(5000), 0),
    good(Power::Points(10_000), 0),
    good(Power::Gold, 20),
    good(Power::Longer, 0),
    good(Power::Life, 0),
    good(Power::Sticky, 20),
    good(Power::Energy, 5),
    good(Power::ExtraBall, 0),
    good(Power::Floor, 10),
    good(Power::Gun, 5),
    good(Power::Slow, 20),
    good(Power::Joker, 0),
    good(Power::MoreTime, 0),
    good(Power::Explosive, 10),
    good(Power::GoodMagnet, 20),
    good(Power::Any, 0),
    bad(Power::Shorter, 0),
    bad(Power::Frozen, 1),
    bad(Power::Fast, 20),
    bad(Power::Dark, 20),
    bad(Power::Chaos, 10),
    bad(Power::Ghost, 20),
    bad(Power::Cancel, 0),
    bad(Power::BadMagnet, 20),
    bad(Power::Weak, 10),
];

impl Power {
    fn bonus(self) -> &'static Bonus {
        BONUSES.iter().find(|bonus| bonus.power == self).expect("every power is in the table")
    }

    pub(crate) fn is_good(self) -> bool {
        self.bonus().is_good
    }

    /// 0 for one that acts once.
    pub(crate) fn seconds(self) -> u32 {
        self.bonus().seconds
    }
}
