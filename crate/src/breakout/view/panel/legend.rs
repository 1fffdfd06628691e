//! What each brick and bonus does, for the legend and for the editor's palette.

use crate::breakout::files::letters::{self, EMPTY};
use crate::breakout::rules::levels::editing::Brush;
use crate::breakout::rules::levels::kinds::Bonus;
use crate::breakout::view::contract::{LegendEntry, Surface};
use crate::breakout::view::words::{bonus_words, brick_meaning};

/// The legend lists one brick of each behaviour.
const LISTED_BRICKS: &str = "hcy*!v#@E";

pub(crate) fn entries() -> Vec<LegendEntry> {
    Brush::all(letters::BRICKS.iter().map(|&(_, kind)| kind)).into_iter().map(entry).collect()
}

pub(crate) fn entry(brush: Brush) -> LegendEntry {
    let eraser = |icon, meaning: &str| LegendEntry { icon, meaning: meaning.into(), is_listed: false, is_eraser: true };
    match brush {
        Brush::Brick(None) => eraser(Surface::Brick(EMPTY), "Erase bricks"),
        Brush::Bonus(None) => eraser(Surface::Bonus(EMPTY), "Erase bonuses"),
        Brush::Brick(Some(kind)) => LegendEntry {
            icon: Surface::Brick(letters::of_brick(kind)),
            meaning: brick_meaning(kind),
            is_listed: LISTED_BRICKS.contains(letters::of_brick(kind)),
            is_eraser: false,
        },
        Brush::Bonus(Some(bonus)) => {
            let duration = if bonus.seconds() > 0 { format!(" ({} s)", bonus.seconds()) } else { String::new() };
            LegendEntry {
                icon: Surface::Bonus(letters::of_bonus(bonus)),
                meaning: format!("{}{duration}", bonus_words(bonus).meaning),
                is_listed: !matches!(bonus, Bonus::Points(points) if points != 1000),
                is_eraser: false,
            }
        }
    }
}
