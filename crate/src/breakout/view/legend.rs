//! What each brick and bonus does, for the legend and for the editor's palette.

use super::contract::{LegendEntry, Surface};
use super::looks;
use crate::breakout::files::letters;
use crate::breakout::rules::kinds::{BONUSES, BrickKind, Nature, Power};

/// One of each nature.
const LISTED_BRICKS: &str = "hcy*!v#@E";
const COLORS: [&str; 8] = ["Red", "Orange", "Yellow", "Green", "Cyan", "Blue", "Violet", "White"];

pub(super) fn brick_meaning(BrickKind { nature, hits, variety }: BrickKind) -> String {
    let hits = ["one hit", "two hits", "three hits", "four hits"][usize::from(hits) - 1];
    match nature {
        Nature::Plain => [COLORS[usize::from(variety)], ", regular: ", hits].concat(),
        Nature::Strong => ["Strong: ", hits, ", a dot for each"].concat(),
        Nature::Healing => ["Healing: ", hits, ", and one more every 4 s"].concat(),
        Nature::Bomb => "Blows up its neighbours".into(),
        Nature::Seed => "Grows bricks around it".into(),
        Nature::Hidden => "Invisible until hit, then strong".into(),
        Nature::Steel => "Steel: only a blazing ball breaks it".into(),
        Nature::Bumper => "Steel that bounces at random".into(),
        Nature::Wall => "Wall".into(),
    }
}

pub(crate) fn entries() -> Vec<LegendEntry> {
    let bricks = letters::BRICKS.iter().map(|&(letter, kind)| LegendEntry {
        icon: Surface::Brick(letter),
        meaning: brick_meaning(kind),
        is_listed: LISTED_BRICKS.chars().any(|listed| listed == letter),
    });
    let bonuses = BONUSES.iter().map(|bonus| bonus.power).map(|power| {
        let duration = if power.seconds() > 0 { format!(" ({} s)", power.seconds()) } else { String::new() };
        LegendEntry {
            icon: Surface::Bonus(letters::of_bonus(power)),
            meaning: format!("{}{duration}", looks::words(power).meaning),
            is_listed: !matches!(power, Power::Points(points) if points != 1000),
        }
    });
    bricks.chain(bonuses).collect()
}
