//! The rows of Gaia's `sprites.svg`, and which kind looks like which.

use crate::engine::paint::{SHEET_FRAMES, Sprite};
use crate::engine::prelude::*;
use crate::engine::random::{hash, mix};
use crate::gaia::rules::cast::{Cast, Kind, RUBBLE, Role};
use crate::gaia::rules::happening::Glimpse;
use crate::gaia::rules::world::World;

/// Names each row, in the sheet's order, with the colour that stands for it on maps and charts.
macro_rules! rows {
    ($($name:ident $color:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Art { $($name),* }
        const COLORS: &[u32] = &[$($color),*];
        #[cfg(test)]
        pub(crate) const ALL: &[Art] = &[$(Art::$name),*];
    };
}

rows! {
    Miner 0x2f6fde, MinerFull 0x2f6fde, Vein 0x8a6a4f, Ore 0xe9a400, Smithy 0xc2412d, Blob 0xa23fd6, Quake 0xff7a1a, Boulder 0x6c7480,
    Octo 0xe5588f, OctoFull 0xe5588f, SeaGrass 0x1f9d55, Fish 0xff9420, Atlantis 0xd9c26a, Crab 0xdb3a2e, Coral 0x5b4b8a,
    Dude 0xd6403a, DudeFull 0xd6403a, Tree 0x1f7a3f, Sapling 0x7bbf2a, Stump 0x9a6a3c, Fairy 0xe870d8, House 0xb5562d, Mushroom 0xe0862f, Water 0x4aa8dc,
    Gatherer 0xf08a24, Generator 0x5a67d8, Crystal 0x12b5cb, Rubble 0x7a6a58,
    Adventurer 0xb7791f, Gorgon 0x0f8f7a, Statue 0x9aa3af,
    Imp 0xe2574c, Ghost 0x8fa3d9, Bug 0x2aa198, Owl 0xa9743f, Totem 0xb0552f, Chest 0xd69e2e, Portal 0x8b5cf6,
    Tufts 0, Flowers 0, Pebbles 0, Ripples 0, Planks 0, Fence 0, Bush 0, Bubbles 0,
}

const LADEN: [(Art, Art); 3] = [(Art::Miner, Art::MinerFull), (Art::Octo, Art::OctoFull), (Art::Dude, Art::DudeFull)];

/// The look of each of a world's kinds.
pub(crate) struct Looks(Vec<Art>);

impl Looks {
    pub(crate) fn of(world: &World) -> Self {
        Self(world.kinds().iter().map(Art::of).collect())
    }

    pub(crate) fn kind(&self, kind: usize) -> Art {
        self.0[kind]
    }

    pub(crate) fn glimpse(&self, Glimpse { kind, is_full }: Glimpse) -> Art {
        if is_full { self.0[kind].laden() } else { self.0[kind] }
    }
}

impl Art {
    fn of(kind: &Kind) -> Art {
        match kind.name.as_str() {
            "miner" => Art::Miner,
            "vein" => Art::Vein,
            "ore" => Art::Ore,
            "blacksmith" => Art::Smithy,
            "blob" => Art::Blob,
            "octo" => Art::Octo,
            "seaGrass" => Art::SeaGrass,
            "fish" => Art::Fish,
            "atlantis" => Art::Atlantis,
            "crab" => Art::Crab,
            "dude" => Art::Dude,
            "tree" => Art::Tree,
            "stump" => Art::Stump,
            "sapling" => Art::Sapling,
            "fairy" => Art::Fairy,
            "house" => Art::House,
            "mushroom" => Art::Mushroom,
            "water" => Art::Water,
            "gatherer" => Art::Gatherer,
            "generator" => Art::Generator,
            "resource" => Art::Crystal,
            RUBBLE => Art::Rubble,
            "obstacle" if kind.cast == Cast::Ocean => Art::Coral,
            "obstacle" if kind.cast == Cast::Forest => Art::Water,
            "obstacle" => Art::Boulder,
            "quake" => Art::Quake,
            "adventurer" => Art::Adventurer,
            "gorgon" => Art::Gorgon,
            "statue" => Art::Statue,
            invented => Art::for_invented(invented, kind.role),
        }
    }

    pub(crate) fn sprite(self, frame: u64) -> Sprite {
        Sprite::Sheet { row: self as u32, frame: (frame % u64::from(SHEET_FRAMES)) as u32 }
    }

    pub(crate) fn color(self) -> Color {
        Color::hex(COLORS[self as usize])
    }

    /// How a gatherer looks with a full load.
    fn laden(self) -> Art {
        LADEN.iter().find(|(empty, _)| *empty == self).map_or(self, |&(_, full)| full)
    }

    /// The same name always gets the same look: a creature if it moves, else a landmark.
    fn for_invented(name: &str, role: Role) -> Art {
        let moves = role.walks() || role == Role::Player;
        let looks: &[Art] =
            if moves { &[Art::Imp, Art::Ghost, Art::Bug, Art::Owl] } else { &[Art::Totem, Art::Chest, Art::Portal] };
        looks[(mix(hash(&name.to_ascii_lowercase())) % looks.len() as u64) as usize]
    }
}
