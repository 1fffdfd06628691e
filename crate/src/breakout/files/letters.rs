//! The letters of bricks and bonuses in a level file.

use crate::breakout::rules::kinds::{BrickKind, Nature, Power};

pub(crate) const EMPTY: char = '.';

/// Links and stored sets name these and the bonuses by place.
pub(crate) static BRICKS: [(char, BrickKind); 20] = [
    ('d', BrickKind::plain(0)),
    ('e', BrickKind::plain(1)),
    ('f', BrickKind::plain(2)),
    ('g', BrickKind::plain(3)),
    ('h', BrickKind::plain(4)),
    ('i', BrickKind::plain(5)),
    ('j', BrickKind::plain(6)),
    ('k', BrickKind::plain(7)),
    ('a', BrickKind::new(Nature::Strong, 1)),
    ('b', BrickKind::new(Nature::Strong, 2)),
    ('c', BrickKind::new(Nature::Strong, 3)),
    ('v', BrickKind::new(Nature::Hidden, 4)),
    ('x', BrickKind::new(Nature::Healing, 1)),
    ('y', BrickKind::new(Nature::Healing, 2)),
    ('z', BrickKind::new(Nature::Healing, 3)),
    ('*', BrickKind::new(Nature::Bomb, 1)),
    ('!', BrickKind::new(Nature::Seed, 1)),
    ('#', BrickKind::new(Nature::Steel, 1)),
    ('@', BrickKind::new(Nature::Bumper, 1)),
    ('E', BrickKind::new(Nature::Wall, 1)),
];

pub(super) static BONUSES: [(char, Power); 29] = [
    ('0', Power::Points(200)),
    ('1', Power::Points(500)),
    ('2', Power::Points(1000)),
    ('3', Power::Points(2000)),
    ('4', Power::Points(5000)),
    ('5', Power::Points(10_000)),
    ('g', Power::Gold),
    ('+', Power::Longer),
    ('l', Power::Life),
    ('s', Power::Sticky),
    ('m', Power::Energy),
    ('b', Power::ExtraBall),
    ('w', Power::Floor),
    ('p', Power::Gun),
    ('<', Power::Slow),
    ('j', Power::Joker),
    ('&', Power::MoreTime),
    ('*', Power::Explosive),
    ('}', Power::GoodMagnet),
    ('?', Power::Any),
    ('-', Power::Shorter),
    ('f', Power::Frozen),
    ('>', Power::Fast),
    ('d', Power::Dark),
    ('c', Power::Chaos),
    ('~', Power::Ghost),
    ('!', Power::Cancel),
    ('{', Power::BadMagnet),
    ('W', Power::Weak),
];

pub(crate) fn brick(letter: char) -> Option<BrickKind> {
    let letter = if ('F'..='K').contains(&letter) { letter.to_ascii_lowercase() } else { letter };
    BRICKS.iter().find(|(known, _)| *known == letter).map(|&(_, kind)| kind)
}

pub(crate) fn bonus(letter: char) -> Option<Power> {
    BONUSES.iter().find(|(known, _)| *known == letter).map(|&(_, power)| power)
}

pub(crate) fn of_brick(kind: BrickKind) -> char {
    BRICKS.iter().find(|(_, known)| *known == kind).map_or(EMPTY, |&(letter, _)| letter)
}

pub(crate) fn of_bonus(power: Power) -> char {
    BONUSES.iter().find(|(_, known)| *known == power).map_or(EMPTY, |&(letter, _)| letter)
}
